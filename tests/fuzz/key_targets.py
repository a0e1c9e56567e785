"""Targets for the keys of a kit that are small languages: rooms, blocks, symbols, layouts and expressions."""

import json
import shutil

import yaml

from tests.fuzz.invent import change
from tests.fuzz.judge import TESTS, run_kit, type_yaml
from tests.fuzz.mutate import mutate_data, mutate_letters, mutate_values

_OPERANDS = (
    *("0", "1", "-3", "2.5", "360", "1e308", "1e-320", "9" * 30, "cost", "title", "empty", "tags", "half", "missing"),
    *('""', '"a"', '"nan"', '"²"', '"1e999"', "[]", '[1, "a"]', "True", "None", "card_number", 'field("cost")'),
)
_OPERATORS = ("+", "-", "*", "/", "//", "%", "**", "==", "!=", "<", ">=", "in", "not in", "and", "or")
_FUNCTIONS = {
    **dict.fromkeys(("abs", "round", "floor", "ceil", "sin", "cos", "len", "upper", "letters", "count", "field"), 1),
    **dict.fromkeys(("min", "max", "round", "pad", "has", "entry"), 2),
    **dict.fromkeys(("lower", "is_number"), 1),
}
_USES = ("text", "when", "repeat", "each", "size", "color", "rotate", "opacity", "arc", "spacing")


def _load_part(example, names, random, folder):
    """One part of a sound kit, beside the files that it needs, and that part's name."""
    shutil.copytree(TESTS / example, folder, dirs_exist_ok=True)
    kit, name = yaml.safe_load((folder / "kit.yaml").read_text("utf-8")), random.choice(names)
    kit["parts"] = {name: kit["parts"][name]}
    return kit, name


def _run_damaged(kit, holder, keys, random, folder):
    """Damages these keys of `holder`, which is within `kit`, and runs that."""
    if (luck := random.random()) < 0.3 and "kind" in holder:
        change(holder, random)
    else:
        chosen = {key: holder.pop(key) for key in keys if key in holder}
        if luck < 0.8:
            holder |= mutate_data(chosen, random)
        else:
            key = random.choice(list(chosen))
            holder |= chosen | {key: "DAMAGED"}
            damaged = mutate_values(json.dumps(chosen[key], ensure_ascii=False), random)
            return run_kit(folder, type_yaml(kit).replace("DAMAGED", damaged), random)
    return run_kit(folder, type_yaml(kit), random, build=random.random() < 0.05)


def rooms(random, folder):
    kit, name = _load_part("format1_dungeons", ["shapes"], random, folder)
    part = kit["parts"][name]
    part |= {"style": random.choice(("poster", "rooms", "cards")), "textures": False}
    return _run_damaged(kit, part, ("rooms", "doors", "partitions", "furniture"), random, folder)


def blocks(random, folder):
    kit, name = _load_part("format1_folds", ["yard"], random, folder)
    part = kit["parts"][name]
    part["blocks"] = [part["blocks"][0], *random.sample(part["blocks"][1:], 2)]
    block = random.choice(part["blocks"])
    block[next(iter(block))] = ":".join(random.choice("ABCD") + random.choice("123") for _ in range(2))
    return (
        _run_damaged(kit, part, ("blocks", "props"), random, folder)
        if random.random() < 0.7
        else run_kit(folder, type_yaml(kit), random)
    )


def symbols(random, folder):
    kit, _ = _load_part("format1_text", ["cards", "cards", "rules"], random, folder)
    if random.random() < 0.4:
        kit["symbols"]["break"] = {"text": mutate_letters(":gold: <key>%n</key>", random), "aliases": ["%n"]}
        kit["symbols"]["gold"]["aliases"].append(mutate_letters("{G}", random))
        kit["styles"]["key"]["matches"].append(mutate_letters("Nimm", random))
        return run_kit(folder, type_yaml(kit), random)
    return _run_damaged(kit, kit, ("symbols", "styles", "labels"), random, folder)


def layouts(random, folder):
    kit, name = _load_part("format1_cards", ["ships", "ships", "ships", "seas", "chits"], random, folder)
    return _run_damaged(kit, kit["parts"][name], ("front", "back", "cards"), random, folder)


def _invent_expression(random, depth):
    def invent():
        return _invent_expression(random, depth - 1)

    if depth == 0 or (luck := random.random()) < 0.15:
        return random.choice(_OPERANDS)
    if luck < 0.55:
        return f"({invent()} {random.choice(_OPERATORS)} {invent()})"
    if luck < 0.9:
        name = random.choice(list(_FUNCTIONS))
        count = _FUNCTIONS[name] if random.random() < 0.85 else random.randrange(4)
        return f"{name}({', '.join(invent() for _ in range(count))})"
    return random.choice((f"-{invent()}", f"(not {invent()})", f"({invent()} if {invent()} else {invent()})"))


def expressions(random, folder):
    text, use = _invent_expression(random, random.choice((1, 1, 2, 3))), random.choice((*_USES, "box"))
    text = mutate_letters(text, random) if random.random() < 0.15 else text
    value = text if use == "when" else f"{{= {text}}}"
    element = {"text": "{title}", "box": [30, 8]} | {use: [value, 8] if use == "box" else value}
    card = {"title": "A", "cost": 3, "empty": "", "tags": "a, b", "half": "2,5"}
    deck = {"kind": "deck", "back": "none", "cards": [card], "front": [{"box": "card", "column": [element]}]}
    return run_kit(folder, json.dumps({"parts": {"d": deck}}, ensure_ascii=False), random)


TARGETS = rooms, blocks, symbols, layouts, expressions
