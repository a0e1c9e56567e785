"""Seeded damage to text, of the kinds that people and programs do."""

import re
from copy import deepcopy
from io import BytesIO
from zipfile import ZipFile

VALUES = [
    *("", "0", "-1", "1", "2", "3", "0.01", "0,5", "7", "45", "180", "360", "499", "4999", "1e9", "nan", "99999999999"),
    *("null", "true", "none", "auto", "A1", "Z99", "1in", "white", "black", "'#fff'", "bleed", "default", "left"),
    *("[]", "{}", "[1]", "[0, 0]", "[1, 1]", "[300, 2]", "[[1]]", "[a, b, c, d]", "[0, 0, 0.1, 0.1]", "{a: b}"),
    *("{fr: a}", "{fr: [a]}", '""', '" "', '"{x}"', '"\\0"', '"**"', '":x-y:"', '"<br>"', '"a\\nb"', "剣", "é", "🎲"),
    *("kit.yaml", ".", "a" * 300, "word " * 200),
]
FRAGMENTS = [*"\"'\\*:;,.#{}[]<>|&!-+@~ \t\n\r\0\u00a0\u202f\ufeff\u0301«»S²٣ß", "**", "<b>", "<br>", ":flame:", "\\n"]
_SLIPS = [
    *(
        ("^", " "),
        ("^", "  "),
        ("^ ", ""),
        ("^  ", ""),
        ("^ +", ""),
        ("^  ", "\t"),
        ("- ", "– "),
        ("- ", ""),
        ("- ", "-"),
    ),
    *((": ", ":"), (": ", " "), (": ", "\u00a0: "), (": ", ": - "), (": ", ": Effet : "), (": ", ": “"), (": ", ": *")),
    *((", ", ","), (", ", ", et, "), (r"\d", "2,5"), (r"\w+", "taille"), (r"\w+", "kind"), (r"\w+", "PARTS")),
    *((r"[\]}]", ""), (r"[\[{]", ""), ("$", ","), ("$", " #3"), (".*", ""), (" ", "\u2028"), (r"\w+", "<<")),
]
_DATA = (None, True, 0, -1, 1e-300, 1e30, 1e308, 10**400, float("nan"), "", "x", "\0", "²", [], {}, [[]], [0, 0])
_VALUE = re.compile(r'"[^"\n]*"|\[[^\[\]\n]*\]|(?<=: )[^\s,{}\[\]|][^,{}\n]*|-?\b\d[\d.]*')


def mutate_values(text, random):
    """Keeps the syntax sound, mostly, so that the damage reaches the later stages."""
    for _ in range(random.choice((1, 1, 2, 3))):
        spots = list(_VALUE.finditer(text))
        if not spots or random.random() < 0.15:
            text = _mutate_lines(text, random)
            continue
        spot = random.choice(spots)
        if re.fullmatch(r"-?\d+", spot[0]) and random.random() < 0.6:
            value = str(
                round(int(spot[0]) * random.choice((0.1, 0.3, 0.5, 0.8, 1.3, 2, 5)) + random.choice((-1, 0, 1)))
            )
        else:
            value = random.choice(spots)[0] if random.random() < 0.25 else random.choice(VALUES)
        text = text[: spot.start()] + value + text[spot.end() :]
    return text


def mutate_letters(text, random):
    for _ in range(random.randint(1, 5)):
        start = random.randint(0, len(text))
        end = start + random.choice((0, 0, 1, 1, 2, 8))
        new = random.choice((random.choice(FRAGMENTS), "", text[start:end] * 3, random.choice(text or "x")))
        text = text[:start] + new + text[end:]
    return text


def mutate_attributes(text, random):
    """Of XML: a number in one, or one as a whole."""
    for _ in range(random.choice((1, 2, 3))):
        spot = random.choice(list(re.finditer(random.choice((r"(?<![\w#/])\d[\d.]*", r'(?<==")[^"]*')), text)))
        value = random.choice(
            ("", "0", "-1", "1e-300", "1e30", "1e308", "1e999", "nan", "50%", "2em", "none", "(", "z")
        )
        text = text[: spot.start()] + value + text[spot.end() :]
    return text


def mistype(text, random):
    """What a word processor, or someone new to YAML, does to a line."""
    lines = text.split("\n")
    for _ in range(random.choice((1, 1, 2, 4))):
        index = random.randrange(len(lines))
        old, new = random.choice(_SLIPS)
        spots = [spot.span() for spot in re.finditer(old, lines[index])] or [(0, 0)]
        start, end = random.choice(spots)
        lines[index] = lines[index][:start] + new + lines[index][end:]
    return "\n".join(lines)


def mutate(text, random):
    return (mutate_values if random.random() < 0.75 else mutate_letters)(text, random)


def mutate_archive(data, random):
    with ZipFile(BytesIO(data)) as old, ZipFile(result := BytesIO(), "w") as new:
        chosen = random.choice([name for name in old.namelist() if name.endswith(".xml")])
        for name in old.namelist():
            content = old.read(name).decode()
            new.writestr(name, mutate(content, random) if name == chosen else content)
    return result.getvalue()


def mutate_bytes(data, random):
    """Of a binary file: a few bytes, most often in its header, or its end."""
    data = bytearray(data)
    if random.random() < 0.1:
        return bytes(data[: random.randrange(len(data))])
    for _ in range(random.choice((1, 1, 2, 5))):
        index = random.randrange(min(len(data), random.choice((40, 200, len(data)))))
        data[index] = random.choice((0, 1, 127, 255, random.randrange(256)))
    return bytes(data)


def list_places(node, path=()):
    """Every value in parsed JSON or YAML, as (its container, its key or index, its path)."""
    for key in list(node) if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key, [*path, key]
        yield from list_places(node[key], (*path, key))


def mutate_data(data, random):
    """Of parsed JSON or YAML: a number nudged, or a value lost, doubled or replaced."""
    data = deepcopy(data)
    for _ in range(random.choice((1, 1, 1, 2, 4))):
        places = list(list_places(data)) or [([0], 0, ())]
        (node, key, _), (other, other_key, _) = random.choice(places), random.choice(places)
        numbers = [place for place in places if type(place[0][place[1]]) in (int, float)]
        node, key, _ = random.choice(numbers) if numbers and random.random() < 0.5 else (node, key, ())
        if type(node[key]) in (int, float) and abs(node[key]) < 1e9 and random.random() < 0.75:
            node[key] = node[key] * random.choice((1, 1, 1, 0, -1, 2)) + random.choice((0, 1, -1, 0.5, 0.001, -0.04, 3))
        elif (luck := random.random()) < 0.2:
            del node[key]
        elif luck < 0.35 and isinstance(node, list):
            node.insert(key, deepcopy(node[key]))
        else:
            node[key] = deepcopy(other[other_key] if luck < 0.55 else random.choice(_DATA))
    return data


def _mutate_lines(text, random):
    lines = text.split("\n")
    index = random.randrange(len(lines))
    lines[index : index + 1] = random.choice(([], [], [lines[index]] * 2, [random.choice(lines)]))
    return "\n".join(lines)
