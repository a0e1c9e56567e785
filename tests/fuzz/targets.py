"""What is fuzzed. A target takes a seeded generator and an empty folder. It raises, or says how far its input got."""

import json
import shutil
from contextlib import suppress
from copy import deepcopy
from functools import cache
from itertools import combinations

import yaml
from PIL import Image

from printgen import api
from printgen.kinds import KINDS
from printgen.model.drawing import Text
from printgen.model.geometry import Box
from printgen.model.layers import iter_layers
from printgen.nets.solid import Mesh
from printgen.pipeline.compiler import compile_kit
from printgen.shops import find_bundled_shops
from printgen.source.quantities import parse_length
from printgen.source.validation import InvalidValue
from tests.fuzz import edit_targets, file_targets, key_targets
from tests.fuzz.invent import change
from tests.fuzz.judge import TESTS, draw_options, judge_result, run_kit, type_yaml
from tests.fuzz.mutate import mistype, mutate, mutate_archive, mutate_attributes, mutate_letters, mutate_values
from tests.meshes import globe, ring, terrain, to_obj, to_text_stl
from tests.source.test_maps import DONJON, TSV, WATABOU
from tests.workbooks import ods, xlsx

MAPS = {"watabou.json": json.dumps(WATABOU), "donjon.json": json.dumps(DONJON), "donjon.txt": TSV}
ROWS = [["Title", "Text", "Qty"], ["Épée", "Frappe", 3], ["Écu", 0.5, None]]
CSV = 'Mes cartes\n\nTitle,Text,Qty\nÉpée,"Frappe, puis ""recule""\nd\'un pas",3\nÉcu,0,\n'
SVG = """<svg xmlns="http://www.w3.org/2000/svg" width="60mm" height="40mm" viewBox="0 0 60 40">
<g transform="translate(2 3) scale(1.5) rotate(10)" stroke="#123" stroke-width="0.5" fill-rule="evenodd">
<path d="M1 1h9v9l-4 2C3 9 2 8 1 7Q0 5 1 4A3 2 30 0 1 5 5z" fill="red"/><circle id="c" cx="20" cy="9" r="4"/>
<rect x="3" y="14" width="9" height="5" rx="1" style="fill:none"/><polygon points="20,15 25,20 15,20"/>
<use href="#c" x="9"/></g></svg>"""


def lengths(random, folder):
    text = mutate_letters(random.choice(("22", "2,5 cm", "-0.5in", '1"', "72 pt")), random)
    (folder / "length.txt").write_text(text, "utf-8")
    with suppress(InvalidValue):
        assert abs(parse_length(text)) <= 5000
        return "passed"
    return "invalid"


def markup(random, folder):
    text = mutate_letters("« **Halte !** » *l'épée* :flame: <b>2*3</b><br>-1 demi-tour\\n{x} : fin", random)
    card = json.dumps({"title": "A", "text": text}, ensure_ascii=False)
    return run_kit(
        folder, f"language: fr\nparts: {{d: {{kind: deck, cards: [{card}]}}}}", random, build=random.random() < 0.1
    )


def markdown(random, folder):
    (folder / "rules.md").write_text(mutate_letters((TESTS / "format1/rules.md").read_text("utf-8"), random), "utf-8")
    shutil.copytree(TESTS / "format1/art", folder / "art")
    return run_kit(folder, "parts: {s: {kind: sheet, text: rules.md}}", random)


def art(random, folder):
    (folder / "a.svg").write_text(mutate_attributes(SVG, random), "utf-8")
    card = random.choice(("cards: [{title: A, image: a.svg}]", "cards: [{image: a.svg}], front: picture"))
    return run_kit(folder, f"parts: {{d: {{kind: deck, {card}}}}}", random, build=random.random() < 0.3)


def maps(random, folder):
    rows = mutate_letters("#########\n#..o#~~.#\n#...+.<.#\n##@###S##\n   ...>", random).split("\n")
    style = random.choice(("poster", "rooms", "cards"))
    kit = f"parts:\n  m:\n    kind: dungeon\n    style: {style}\n    map: |2\n" + "".join(f"      {r}\n" for r in rows)
    return run_kit(folder, kit, random, build=random.random() < 0.1)


def imports(random, folder):
    name = random.choice(list(MAPS))
    (folder / name).write_text(mutate(MAPS[name], random), "utf-8")
    style = random.choice(("poster", "rooms", "cards"))
    return run_kit(folder, f"parts: {{m: {{kind: dungeon, style: {style}, import: {name}}}}}", random)


def meshes(random, folder):
    """Corners moved or merged, and faces lost or doubled, in a file that may be damaged too."""
    corners, polygons = map(list, random.choice((globe(5, 3), terrain(1, 2), ring(4, 3))))
    for _ in range(random.randint(0, 2)):
        near = random.choice((0, 0.003, 0.02, 0.3, 9))
        old, index = corners[random.randrange(len(corners))], random.randrange(len(corners))
        moved = tuple(value + random.uniform(-near, near) for value in random.choice((old, corners[index])))
        corners = [moved if corner == old else corner for corner in corners]
    if random.random() < 0.2:
        polygons[random.randrange(len(polygons))] = random.choice(polygons)
    name, save = random.choice((("m.obj", to_obj), ("m.stl", to_text_stl)))
    text = save(Mesh(corners, polygons))
    (folder / name).write_text(mutate_letters(text, random) if random.random() < 0.3 else text, "utf-8")
    return run_kit(folder, f"parts: {{m: {{kind: scenery, items: [{name}]}}}}", random)


def lists(random, folder):
    name = random.choice(("cards.csv", "cards.csv", "cards.xlsx", "cards.ods"))
    if name == "cards.csv":
        text = mutate_letters(CSV.replace(",", random.choice(",;\t")), random)
        data = bytearray(text.encode(random.choice(("utf-8", "utf-8-sig", "utf-16", "cp1252")), "replace"))
    else:
        data = bytearray(mutate_archive(ods(ROWS) if name == "cards.ods" else xlsx({"Cards": ROWS}), random))
    if random.random() < 0.2:
        data[random.randrange(len(data))] = random.randrange(256)
    (folder / name).write_bytes(data)
    return run_kit(folder, f"parts: {{d: {{kind: deck, cards: {name}}}}}", random)


def _one_part(random, folder, kind=None):
    """A sound kit with one part and any that it needs, and that part's name."""
    shutil.copytree(TESTS / "format1", folder, dirs_exist_ok=True)
    kit, name = deepcopy(
        random.choice([each for each in _parts() if kind in (None, each[0]["parts"][each[1]]["kind"])])
    )
    needed = name, kit["parts"][name].get("deck")
    kit["parts"] = {each: part for each, part in kit["parts"].items() if each in needed}
    return kit, name


@cache
def _parts():
    def read(path):
        return yaml.load(path.read_text("utf-8"), yaml.BaseLoader)

    found = []
    for path in (*sorted(TESTS.glob("examples/*.yaml")), TESTS / "format1/kit.yaml"):
        kit = read(path)
        for name, part in kit["parts"].items():
            kit["parts"][name] = read(path.parent / part) if isinstance(part, str) else part
            found.append((kit, name))
    return found


def kits(random, folder):
    """One part of a sound kit, damaged."""
    kit, name = _one_part(random, folder)
    if random.random() < 0.85:
        kit = {"parts": kit["parts"]} | ({"fonts": kit["fonts"]} if name == "spells" else {})
    damage = mutate_values if random.random() < 0.9 else mutate_letters
    return run_kit(folder, damage(type_yaml(kit), random), random, random.random() < 0.3)


def slips(random, folder):
    kit, _ = _one_part(random, folder)
    return run_kit(folder, mistype(type_yaml(kit), random), random)


def _drifted(random, folder, kind, steps):
    """A kit after several changes, each of which is checked, and kept only if the kit still passes."""
    kit, name = _one_part(random, folder, kind)
    for file, size, alpha in (("dot", (1, 1), 255), ("strip", (900, 7), 255), ("clear", (300, 400), 0)):
        Image.new("RGBA", size, (200, 30, 30, alpha)).save(folder / f"art/{file}.png")
    for _ in range(steps):
        changed = deepcopy(kit)
        for _ in range(random.choice((1, 2, 3))):
            change(changed["parts"][name], random)
        if run_kit(folder, type_yaml(changed), random) == "passed":
            kit = changed
    return type_yaml(kit)


def extremes(random, folder):
    """Any kind of part, with keys and values that are allowed but unusual."""
    outcome = run_kit(folder, _drifted(random, folder, random.choice(list(KINDS)), 6), random, build=True)
    kit = compile_kit(folder, draw_options(folder, random))
    for sheet in (*kit.guide, *kit.printed_sheets):
        boxes = [placement.box.inset(0.001) for placement in sheet.placements]
        assert all(Box(0, 0, *sheet.size).contains(box) for box in boxes), "a piece leaves its sheet"
        assert not any(a.overlaps(b) for a, b in combinations(boxes[:300], 2)), "two pieces overlap"
        for piece, _, window, *_ in sheet.placements[:50]:
            texts = (each for each in iter_layers(piece.front) if isinstance(each.item, Text) and not each.clips)
            for text, transform, *_ in texts:
                assert window.inset(-0.3).contains(transform.map_box(text.box)), f"{text.string} leaves {piece.name}"
    return outcome


def exports(random, folder):
    (folder / "kit.yaml").write_text(_drifted(random, folder, "deck", 6), "utf-8")
    options, shop = draw_options(folder, random), random.choice(list(find_bundled_shops()))
    (folder / "options.txt").write_text(f"{shop} {options!r}", "utf-8")
    result = api.export(folder, shop, options)
    assert bool(result.written) == result.ok
    return judge_result(result, options)


TARGETS = {
    target.__name__: target
    for target in (
        *(lengths, markup, markdown, art, maps, imports, meshes, lists, kits, slips, extremes, exports),
        *file_targets.TARGETS,
        *key_targets.TARGETS,
        *edit_targets.TARGETS,
    )
}
