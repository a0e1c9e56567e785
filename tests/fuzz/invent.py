"""Changes that the kit format allows, drawn from its schema, so that they reach the drawing code."""

from functools import cache

from printgen.schema import make_schema

LENGTHS = (0.02, 0.5, 1, 2, 3, 5, 8, 10, 12, 15, 18, 22, 25.4, 30, 40, 55, 70, 90, 120, 180, 199, 280, 450, 1200)
COUNTS = (0, 1, 1, 2, 2, 3, 4, 5, 6, 8, 10, 12, 13, 20, 27, 50)
TEXTS = (
    *("A", "7", "-1", " ", "É\u0301", "\u200b", "\u00ad", "<br>", "**", "***a***", ":flame:", ":flame::flame: 2", "«»"),
    *("Le dragon d'or", "« Halte ! »", "a\nb\n\nc", "Ñu Żółw Меч", '</svg> & "x" {title}', "W" * 14, "mot " * 25),
)
_ICONS = ("flame", "castle", "rat", "art/star.svg")
_COLORS = ("white", "black", "yellow", "#808080", "red 0%", "blue 200%")
_SQUARES = ("A1", "B2", "C2", "D4", "H1", "A9")
# The schema says only that these are text. Each is found by the end of its key's name.
_BY_KEY = {
    "icon": _ICONS,
    "image": ("art/star.svg", "art/dot.png", "art/strip.png", "art/clear.png"),
    "color": _COLORS,
    "fill": _COLORS,
    "stroke": _COLORS,
    "texture": ("flagstones", "water", "stars", "grass", "blank"),
    "font": ("title", "text", "serif", "pirata"),
    "numbers": ("1..3", "3..1", "0..0", "-2..2", "99..101"),
    "spaces": ("1..3", "9..0", "0..0", "-2..40"),
    "faces": ("1..6", "0..9", "-1..2"),
    "when": ("title", "note"),
    "unless": ("title", "note"),
    "use": ("default", "art/strip.png"),
    "back": ("default", "same", "art/dot.png", "moon"),
    "at": _SQUARES,
    "places": _SQUARES,
    "legend": tuple("T.#X+"),
    "marks": ("0", "1", "2", "1..2"),
}
_FIELDS = ("title", "type", "text", "flavor", "cost", "icon", "image", "color")


@cache
def _definitions():
    return make_schema()["definitions"]


def _forms(rules):
    """The alternatives, less those that only spell another in some other way."""
    if "$ref" in rules:
        return _forms(_definitions()[rules["$ref"].rpartition("/")[2]])
    if "anyOf" in rules:
        return [form for each in rules["anyOf"] for form in _forms(each)]
    return [] if "pattern" in rules or "propertyNames" in rules or rules.get("type") == "null" else [rules]


def _word(key, random):
    return random.choice(next((words for end, words in _BY_KEY.items() if key.endswith(end)), TEXTS))


def _keys(form, key, random):
    """The keys that a group may have, with their rules."""
    if "properties" in form:
        return {name: rules for name, rules in form["properties"].items() if name != "kind"}
    names = _FIELDS if key in ("cards", "defaults") else [_word(key, random)]
    return dict.fromkeys(names, form.get("additionalProperties", {}))


def _value(rules, key, random, depth=0):
    form = random.choice(_forms(rules) or [{}])
    type = form.get("type")
    if "enum" in form:
        return random.choice(form["enum"])
    if type == "boolean":
        return random.choice(("true", "false"))
    if type in ("integer", "number"):
        low, high = form.get("minimum", 0), form.get("maximum")
        return random.choice((low, high, random.randint(int(low), int(high))) if high else COUNTS)
    if type == "array":
        count = min(max(random.choice((1, 2, 3, 4, 6)), form.get("minItems", 0)), form.get("maxItems", 6))
        items = form.get("items", {"type": ["number", "string"]})
        return [_value(items, key, random, depth + 1) for _ in range(count if depth < 4 else 0)]
    if type == "object":
        keys = _keys(form, key, random)
        names = [*form.get("else", {}).get("required", ()), *random.sample(list(keys), min(len(keys), 2))]
        return {name: _value(keys[name], name, random, depth + 1) for name in names}
    if type == ["number", "string"] and (key != "at" or random.random() < 0.5):
        return random.choice(LENGTHS)
    return _word(key, random)


def _spots(node, rules, key, random):
    """Every place that can take a value: (container, its key or index, the value's rules, the key's name)."""
    if isinstance(node, list):
        for form in (form for form in _forms(rules) if form.get("type") == "array"):
            items = form.get("items", {"type": ["number", "string"]})
            for index, item in enumerate(node):
                yield node, index, items, key
                yield from _spots(item, items, key, random)
    elif isinstance(node, dict):
        for form in (form for form in _forms(rules) if form.get("type") == "object"):
            if "properties" in form and not set(node) <= set(form["properties"]):
                continue
            keys = _keys(form, key, random)
            yield from ((node, name, each, name) for name, each in keys.items())
            for name, item in node.items():
                yield from _spots(item, keys.get(name) or form["additionalProperties"] or {}, name, random)


def change(part, random):
    """Sets, scales or removes one value somewhere in `part`."""
    kinds = _definitions()["part"]["allOf"]
    rules = next(each["then"] for each in kinds if each["if"]["properties"]["kind"]["const"] == part["kind"])
    node, place, rules, key = random.choice(list(_spots(part, rules, "", random)))
    old = node.get(place) if isinstance(node, dict) else node[place]
    if old is not None and random.random() < 0.15:
        del node[place]
    elif str(old).isdecimal() and random.random() < 0.6:
        node[place] = round(int(old) * random.choice((0.1, 0.3, 0.5, 0.8, 1.3, 2, 5)) + random.choice((-1, 0, 1)))
    else:
        node[place] = _value(rules, key, random)
