"""Targets that damage a file which another program made: maps, meshes, pictures and the record of what was printed."""

import json
from functools import cache

from PIL import Image

from printgen import api
from tests.fuzz.judge import judge_result, run_kit
from tests.fuzz.mutate import mutate, mutate_attributes, mutate_bytes, mutate_data, mutate_letters
from tests.kinds.test_dungeon_imports import IDS, OLD_SCRAWL, PACKED, SCRAWL, TILED_FILES, UVTT, zipped
from tests.meshes import cubes, globe, to_binary_stl, to_obj
from tests.pictures import halves, saved

TMX = f"""<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8" hexsidelength="4"
 staggeraxis="x" backgroundcolor="#203040"><tileset firstgid="1" source="sets/a.tsx"/>
<group name="All" offsetx="1" opacity="0.9"><layer name="Ground" width="3" height="2">
<data encoding="base64" compression="zlib">{PACKED}</data></layer></group>
<imagelayer offsety="2"><image source="art/tiles.png" trans="ff00ff"/></imagelayer>
<objectgroup name="Walls"><object x="8" y="0"><polyline points="0,0 0,16"/></object>
<object gid="2" x="16" y="8" width="8" height="8" rotation="30"/></objectgroup>
<objectgroup name="Doors"><object x="7" y="4" width="2" height="8"/></objectgroup></map>"""
TSX = """<tileset tilewidth="8" tileheight="8" columns="2" margin="0" spacing="0"><tileoffset x="1" y="0"/>
<image source="../art/tiles.png"/><tile id="1"><image source="../art/tiles.png" trans="00ff00"/></tile></tileset>"""
TMJ = {
    "orientation": "orthogonal",
    "infinite": True,
    "tilewidth": 8,
    "tileheight": 8,
    "hexsidelength": 4,
    "tilesets": [{"firstgid": 1, "image": "art/tiles.png", "tilewidth": 8, "tileheight": 8, "margin": 0}],
    "layers": [
        {"type": "tilelayer", "name": "Ground", "chunks": [{"x": 0, "y": 0, "width": 3, "height": 2, "data": IDS}]},
        {"name": "Walls", "opacity": 0.5, "objects": [{"gid": 1, "x": 16, "y": 8, "width": 8, "height": 8}]},
        {"name": "Doors", "objects": [{"x": 8, "y": 0, "polyline": [{"x": 0, "y": 0}, {"x": 0, "y": 8}]}]},
    ],
}
MTL = "newmtl wood\nKd 0.6 0.4 0.2\nmap_Kd wood.png\nnewmtl iron\nKd 0.3\n"
SHEET = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10"><style>.a{fill:#d90;opacity:0.8}</style>
<defs><linearGradient id="g" x2="1"><stop offset="0" stop-color="red"/><stop offset="1" stop-color="blue"/>
</linearGradient><clipPath id="c"><rect width="9" height="9"/></clipPath></defs>
<g transform="translate(1 0)"><circle id="sun" class="a" cx="5" cy="5" r="5" clip-path="url(#c)"/></g>
<symbol id="peak" viewBox="20 0 10 10"><path d="M20 10l5-10 5 10z" fill="url(#g)"/></symbol>
<use id="hill" href="#peak" x="12" width="8" height="8"/></svg>"""
OUTLINE = """<svg xmlns="http://www.w3.org/2000/svg" width="60mm" height="80mm" viewBox="0 0 60 80">
<path transform="scale(1)" d="M0 0H60V50Q60 70 30 80A40 40 0 0 1 0 50z M25 5h10v4h-10z"/></svg>"""
_FORMATS = ("GIF", "BMP", "TIFF", "AVIF", "WEBP", "PNG", "JPEG")


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)


def _run_map(folder, files, source, random):
    write_files(folder, files)
    style = random.choice(("poster", "poster", "rooms", "cards"))
    kit = f"parts: {{m: {{kind: dungeon, style: {style}, square: 12, textures: false, import: {source}}}}}"
    return run_kit(folder, kit, random, build=random.random() < 0.05)


@cache
def _make_picture(form, mode="RGB"):
    return saved(halves((60, 50)).convert(mode), form)


def _damage_picture(random):
    form = random.choice(_FORMATS)
    modes = {"TIFF": ("RGB", "CMYK", "1", "LA", "F", "LAB"), "PNG": ("RGBA", "P", "I;16")}.get(form, ("RGB", "L"))
    data = _make_picture(form, random.choice(modes))
    return mutate_bytes(data, random) if random.random() < 0.9 else data


def uvtt(random, folder):
    data = {key: value for key, value in UVTT.items() if key != "image" or random.random() < 0.3}
    return _run_map(folder, {"a.dd2vtt": json.dumps(mutate_data(data, random))}, "a.dd2vtt", random)


def scrawl(random, folder):
    if random.random() < 0.25:
        return _run_map(folder, {"a.ds": json.dumps(mutate_data(OLD_SCRAWL, random))}, "a.ds", random)
    data = zipped("map", json.dumps(mutate_data(SCRAWL, random)))
    return _run_map(folder, {"a.ds": mutate_bytes(data, random) if random.random() < 0.2 else data}, "a.ds", random)


def tiled(random, folder):
    way = random.choice(("orthogonal", "orthogonal", "hexagonal"))
    files = TILED_FILES | {"a.tmx": TMX.replace("orthogonal", way), "sets/a.tsx": TSX}
    name = random.choice(("a.tmx", "a.tmx", "a.tmj", "a.tmj", "sets/a.tsx", "art/tiles.png"))
    if name == "a.tmj":
        files[name] = json.dumps(mutate_data(TMJ | {"orientation": way}, random))
    elif name == "art/tiles.png":
        files[name] = _damage_picture(random)
    else:
        files[name] = random.choice((mutate_attributes, mutate_attributes, mutate_letters))(files[name], random)
    roles = random.choice(("", ", floor: Ground, walls: Walls, doors: Doors"))
    return _run_map(folder, files, f"{{file: {name if name == 'a.tmj' else 'a.tmx'}{roles}}}", random)


def picture_maps(random, folder):
    squares = random.choice(("", "", f", squares: {json.dumps(mutate_data([6, 5], random))}"))
    return _run_map(folder, {"a_6x5.png": _damage_picture(random)}, f"{{file: a_6x5.png{squares}}}", random)


def mesh_files(random, folder):
    """A binary STL, or an OBJ with its materials."""
    mesh = random.choice((globe(4, 2), cubes([(0, 0, 0), (1, 0, 0)])))
    files = {"m.stl": to_binary_stl(mesh), "m.obj": f"mtllib m.mtl\nusemtl wood\n{to_obj(mesh)}", "m.mtl": MTL}
    name = random.choice(list(files))
    files[name] = (mutate_bytes if name == "m.stl" else mutate)(files[name], random)
    write_files(folder, files)
    return run_kit(folder, f"parts: {{m: {{kind: scenery, items: [{name.replace('mtl', 'obj')}]}}}}", random)


def pictures(random, folder):
    write_files(folder, {"a.png": _damage_picture(random)})
    card = random.choice(("cards: [{title: A, image: a.png}]", "cards: [{image: a.png}], front: picture"))
    return run_kit(folder, f"parts: {{d: {{kind: deck, back: none, {card}}}}}", random, build=random.random() < 0.5)


def svg_sheets(random, folder):
    write_files(folder, {"a.svg": mutate_attributes(SHEET, random)})
    card = '{title: A, icon: sun, text: ":a.svg#peak: :a.svg#hill:"}'
    kit = f'symbols: {{sun: "a.svg#sun"}}\nparts: {{d: {{kind: deck, back: none, cards: [{card}]}}}}'
    return run_kit(folder, kit, random, build=random.random() < 0.2)


def card_pdfs(random, folder):
    pages = [Image.new("RGB", (63, 88), color) for color in ("red", "blue")]
    data = saved(pages[0], "PDF", save_all=True, append_images=pages[1:], resolution=25.4, creationDate="", modDate="")
    if random.random() < 0.6:
        box = " ".join(map(str, mutate_data([0, 0, 178, 249], random)))
        more = random.choice((f"/CropBox [{box}]", f"/TrimBox [{box}]", "/Rotate 90", "/UserUnit 900"))
        data = data.replace(b"/Contents", f"{more} /Contents".encode(), random.choice((1, 2)))
    write_files(folder, {"a.pdf": mutate_bytes(data, random) if random.random() < 0.5 else data})
    return run_kit(folder, "parts: {d: {kind: deck, back: none, cards: a.pdf}}", random, build=random.random() < 0.2)


def card_shapes(random, folder):
    write_files(folder, {"a.svg": mutate_attributes(OUTLINE, random)})
    front = random.choice(("", ", front: [{path: card, margin: 3, stroke: ink}]"))
    kit = f"parts: {{d: {{kind: deck, shape: a.svg, cards: [{{title: A}}]{front}}}}}"
    return run_kit(folder, kit, random, build=random.random() < 0.2)


def records(random, folder):
    cards = "[{title: A, copies: 2}, {title: B}]"
    write_files(folder, {"kit.yaml": f"parts: {{d: {{kind: deck, back: none, cards: {cards}}}}}"})
    options = api.Options(output=folder / "out", formats=("pdf",), changed=True)
    assert api.record_printed(folder).ok
    text = (folder / "printed.json").read_text("utf-8")
    damaged = json.dumps(mutate_data(json.loads(text), random)) if random.random() < 0.8 else mutate(text, random)
    write_files(folder, {"printed.json": damaged})
    return judge_result(api.build(folder, options), options)


TARGETS = uvtt, scrawl, tiled, picture_maps, mesh_files, pictures, svg_sheets, card_pdfs, card_shapes, records
