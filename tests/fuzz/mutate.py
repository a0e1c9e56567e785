"""Seeded damage to text, of the kinds that people and programs do."""

import re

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


def _mutate_lines(text, random):
    lines = text.split("\n")
    index = random.randrange(len(lines))
    lines[index : index + 1] = random.choice(([], [], [lines[index]] * 2, [random.choice(lines)]))
    return "\n".join(lines)
