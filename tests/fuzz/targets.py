"""What is fuzzed. Each target takes a seeded generator and an empty folder, and raises if it finds a fault."""

import json
import re
import shutil
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import yaml

from printgen import api
from printgen.source.spec import Invalid
from printgen.source.values import parse_length
from tests.fuzz.mutate import mutate, mutate_letters, mutate_values
from tests.source.test_maps import DONJON, TSV, WATABOU
from tests.workbooks import ods, xlsx

TESTS = Path(__file__).parent.parent
MAPS = {"watabou.json": json.dumps(WATABOU), "donjon.json": json.dumps(DONJON), "donjon.txt": TSV}
ROWS = [["Title", "Text", "Qty"], ["Épée", "Frappe", 3], ["Écu", 0.5, None]]
CSV = 'Mes cartes\n\nTitle,Text,Qty\nÉpée,"Frappe, puis ""recule""\nd\'un pas",3\nÉcu,0,\n'


def _run(folder, kit, random, build=False):
    (folder / "kit.yaml").write_text(kit, "utf-8")
    options = api.Options(
        output=folder / "out",
        formats=("pdf", random.choice(("svg", "png", "dxf"))),
        paper=random.choice((None, None, "letter", "a3")),
        sides=random.choice(("long", "short", "single", "fold")),
        ink_saver=random.random() < 0.1,
    )
    result = (api.build if build else api.check)(folder, options)
    for diagnostic in result.diagnostics:
        assert diagnostic.at and diagnostic.at.line >= 1 and diagnostic.code != "internal", diagnostic
    assert bool(result.written) == (build and result.ok)


def lengths(random, folder):
    text = mutate_letters(random.choice(("22", "2,5 cm", "-0.5in", '1"', "72 pt")), random)
    (folder / "length.txt").write_text(text, "utf-8")
    with suppress(Invalid):
        assert abs(parse_length(text)) <= 5000


def markup(random, folder):
    text = mutate_letters("« **Halte !** » *l'épée* :flame: <b>2*3</b><br>-1 demi-tour\\n{x} : fin", random)
    card = json.dumps({"title": "A", "text": text}, ensure_ascii=False)
    _run(folder, f"language: fr\nparts: {{d: {{kind: deck, cards: [{card}]}}}}", random, build=random.random() < 0.1)


def markdown(random, folder):
    (folder / "rules.md").write_text(mutate_letters((TESTS / "format1/rules.md").read_text("utf-8"), random), "utf-8")
    shutil.copytree(TESTS / "format1/art", folder / "art")
    _run(folder, "parts: {s: {kind: sheet, text: rules.md}}", random)


def maps(random, folder):
    rows = mutate_letters("#########\n#..o#~~.#\n#...+.<.#\n##@###S##\n   ...>", random).split("\n")
    style = random.choice(("poster", "rooms", "cards"))
    kit = f"parts:\n  m:\n    kind: dungeon\n    style: {style}\n    map: |2\n" + "".join(f"      {r}\n" for r in rows)
    _run(folder, kit, random, build=random.random() < 0.1)


def imports(random, folder):
    name = random.choice(list(MAPS))
    (folder / name).write_text(mutate(MAPS[name], random), "utf-8")
    style = random.choice(("poster", "rooms", "cards"))
    _run(folder, f"parts: {{m: {{kind: dungeon, style: {style}, import: {name}}}}}", random)


def lists(random, folder):
    name = random.choice(("cards.csv", "cards.csv", "cards.xlsx", "cards.ods"))
    if name == "cards.csv":
        text = mutate_letters(CSV.replace(",", random.choice(",;\t")), random)
        data = bytearray(text.encode(random.choice(("utf-8", "utf-8-sig", "utf-16", "cp1252")), "replace"))
    else:
        data = bytearray(_mutate_archive(ods(ROWS) if name == "cards.ods" else xlsx({"Cards": ROWS}), random))
    if random.random() < 0.2:
        data[random.randrange(len(data))] = random.randrange(256)
    (folder / name).write_bytes(data)
    _run(folder, f"parts: {{d: {{kind: deck, cards: {name}}}}}", random)


def _mutate_archive(data, random):
    with ZipFile(BytesIO(data)) as old, ZipFile(result := BytesIO(), "w") as new:
        chosen = random.choice([name for name in old.namelist() if name.endswith(".xml")])
        for name in old.namelist():
            content = old.read(name).decode()
            new.writestr(name, mutate(content, random) if name == chosen else content)
    return result.getvalue()


def kits(random, folder):
    """One part of a sound kit, damaged."""
    source = random.choice([*sorted(TESTS.glob("examples/*.yaml")), *[TESTS / "format1/kit.yaml"] * 5])
    shutil.copytree(TESTS / "format1", folder, dirs_exist_ok=True)
    kit = yaml.load(source.read_text("utf-8"), yaml.BaseLoader)
    name = random.choice(list(kit["parts"]))
    needed = name, isinstance(kit["parts"][name], dict) and kit["parts"][name].get("deck")
    if name == "boards":
        kit["parts"][name] = yaml.load((folder / "boards.yaml").read_text("utf-8"), yaml.BaseLoader)
    kit["parts"] = {each: part for each, part in kit["parts"].items() if each in needed}
    if random.random() < 0.85:
        kit = {"parts": kit["parts"]} | ({"fonts": kit["fonts"]} if name == "spells" else {})
    text = yaml.dump(kit, allow_unicode=True, sort_keys=False, default_flow_style=None, width=200)
    text = re.sub(r"'([\w.+-]+)'", r"\1", text)
    _run(
        folder,
        (mutate_values if random.random() < 0.9 else mutate_letters)(text, random),
        random,
        random.random() < 0.3,
    )


TARGETS = {target.__name__: target for target in (lengths, markup, markdown, maps, imports, lists, kits)}
