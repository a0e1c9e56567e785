"""Maps from other programs, written here in their formats, and the export to Universal VTT."""

import base64
import json
import struct
import zipfile
import zlib
from io import BytesIO

import pytest
import shapely
from PIL import Image, ImageDraw

from tests.kinds.test_dungeon import PDF, part, pictures
from tests.kinds.test_dungeon_plans import view_of
from tests.reading import raster

RED, BLUE, GREEN = (255, 0, 0), (0, 0, 255), (0, 255, 0)


def encode(image):
    image.save(data := BytesIO(), "PNG")
    return data.getvalue()


def picture(columns, rows, grid=False, side=100):
    """A grey map whose square B2 is red."""
    image = Image.new("RGB", (columns * side, rows * side), (200, 200, 200))
    draw = ImageDraw.Draw(image)
    draw.rectangle((side, side, 2 * side - 1, 2 * side - 1), RED)
    for step in range(0, max(image.size), side) if grid else ():
        draw.line((step, 0, step, image.height), "gray", 2)
        draw.line((0, step, image.width, step), "gray", 2)
    return encode(image)


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


UVTT = {
    "format": 0.3,
    "resolution": {"map_origin": {"x": 10, "y": 20}, "map_size": {"x": 6, "y": 5}, "pixels_per_grid": 100},
    "line_of_sight": [
        points((11, 21), (15, 21), (15, 24), (11, 24), (11, 21)),
        points((13, 21.05), (13, 22)),
        points((13, 23), (13, 24)),
        points((40, 40), (41, 41)),
    ],
    "portals": [{"bounds": points((13, 22), (13, 23)), "closed": [True]}],
    "lights": [{}],
    "image": "data:image/png;base64," + base64.encodebytes(picture(6, 5)).decode(),
}


def box(x, y, w, h):
    return [[[x, y], [x + w, y], [x + w, y + h], [x, y + h]]]


def zipped(name, content):
    with zipfile.ZipFile(data := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return data.getvalue()


NODES = {
    "document": {"children": ["page"]},
    "page": {"grid": {"cellDiameter": 36}, "children": ["floor", "unseen", "door", "slip", "chest", "odd", "number"]},
    "floor": {"type": "GEOMETRY", "geometryId": "rooms"},
    "unseen": {"type": "GEOMETRY", "geometryId": "far", "visible": False},
    "door": {"type": "DUNGEON_ASSET", "name": "Door", "transform": [1, 0, 0, 1, 0, 36], "children": ["leaf"]},
    "leaf": {"type": "GEOMETRY", "geometryId": "leaf"},
    "slip": {"type": "DUNGEON_ASSET", "name": "Door", "children": ["nothing"]},
    "nothing": {"type": "GEOMETRY", "geometryId": "dot"},
    "chest": {"type": "ASSET", "name": "Chest", "transform": [1, 0, 0, 1, -72, 0]},
    "odd": {"type": "ASSET", "name": "Harpsichord"},
    "number": {"type": "ASSET", "name": "number_07", "transform": [1, 0, 0, 1, 72, 36]},
}
GEOMETRY = {
    "rooms": {
        "polygons": [box(-72, 0, 107.99, 108), box(36.01, 0, 71.99, 108)],
        "polylines": [[[-36, 72], [-36, 108]]],
    },
    "far": {"polygons": [box(500, 500, 36, 36)]},
    "leaf": {"polygons": [box(32, 0, 8, 36)]},
    "dot": {"polygons": [box(0, 0, 0, 0)]},
}
SCRAWL = {"version": 1, "state": {"document": {"nodes": NODES}}, "data": {"geometry": GEOMETRY}}
HISTORY = {"shapeMemory": [[box(0, 0, 36, 36)], [box(-18, 0, 108, 72)]], "currentShapeIndex": 1}
OLD_SCRAWL = {"version": 5, "layerController": {"config": {"gridCellSize": 36}, "layers": [{"shape": HISTORY}]}}

TILES = Image.new("RGB", (16, 8), GREEN)
TILES.paste(RED, (0, 0, 4, 8))
TILES.paste(BLUE, (4, 0, 8, 8))
TILE_SET = '<tileset tilewidth="8" tileheight="8" columns="2"><image source="../art/tiles.png"/></tileset>'
IDS = [1, 1 | 1 << 31, 2, 2, 2, 2]
CSV = f'<data encoding="csv">{",".join(map(str, IDS))}</data>'


def tmx(data=CSV, more='orientation="orthogonal"'):
    return (
        f'<?xml version="1.0"?>\n<map {more} width="3" height="2" tilewidth="8" tileheight="8">'
        f'<tileset firstgid="1" source="sets/a.tsx"/><layer name="Ground" width="3" height="2">{data}</layer></map>'
    )


FAR_DOOR = '<objectgroup name="d"><object x="7" y="1e308" width="2" height="8"/></objectgroup>'
TILED_FILES = {"sets/a.tsx": TILE_SET, "art/tiles.png": encode(TILES)}
PACKED = base64.b64encode(zlib.compress(struct.pack("<6I", *IDS))).decode()
TMJ = {
    "orientation": "orthogonal",
    "infinite": True,
    "tilewidth": 8,
    "tileheight": 8,
    "tilesets": [{"firstgid": 1, "source": "sets/a.tsx"}],
    "layers": [{"type": "tilelayer", "chunks": [{"x": -16, "y": -2, "width": 3, "height": 2, "data": IDS}]}],
}
SAMPLES = {
    "uvtt": {"a": json.dumps(UVTT)},
    "scrawl": {"a": zipped("map", json.dumps(SCRAWL))},
    "old scrawl": {"a": json.dumps(OLD_SCRAWL)},
    "tiled": {"a": tmx(), **TILED_FILES},
}


def figures(run):
    return [run.parts["map"][name] for name in ("floor_squares", "doors", "columns", "rows")]


def measure(page, color):
    """The box, in millimetres, round one colour on a page of 2 pixels to the millimetre."""
    bands = [
        band.point(lambda level, want=want: 255 * (abs(level - want) < 40))
        for band, want in zip(page.convert("RGB").split(), color, strict=True)
    ]
    mask = Image.composite(Image.composite(bands[0], bands[1], bands[1]), bands[2], bands[2])
    return [each / 2 for each in mask.getbbox()]


@pytest.mark.parametrize("style", ["poster", "rooms"])
def test_universal_vtt(build, style):
    run = build(part(import_="a", style=style), *PDF, files=SAMPLES["uvtt"]).clean()
    assert figures(run) == [12, 1, 6, 5] and run.parts["map"]["pieces"] == (2 if style == "rooms" else 1)
    assert "lights (1)" in run.diagnostics[0]["message"]
    left, top, right, bottom = measure(raster(run.out / "map.pdf", dpi=50.8), RED)
    assert (right - left, bottom - top) == pytest.approx((22, 22), abs=1.1)


def test_universal_vtt_without_its_picture_is_drawn(check):
    run = check(part(import_="a"), files={"a": json.dumps(UVTT | {"image": "map.png"})}).clean()
    assert figures(run) == [12, 1, 4, 3] and "holds no picture" in run.stderr


def test_walls_in_the_open_stand_on_the_whole_picture(check):
    data = UVTT | {"line_of_sight": [points((11, 21), (15, 21))], "portals": []}
    assert figures(check(part(import_="a", style="rooms"), files={"a": json.dumps(data)}).clean()) == [30, 0, 6, 5]


def test_dungeon_scrawl(tmp_path, check):
    run = check(part(import_="a"), files=SAMPLES["scrawl"])
    assert figures(run) == [15, 1, 5, 3]
    assert "doors of no size (1), Harpsichord (1)" in run.only("not-imported")["message"]
    (tmp_path / "a").write_bytes(SAMPLES["scrawl"]["a"])
    view = view_of(tmp_path, part(import_="a"))
    assert sorted(line.bounds for line in view.plan.partitions) == [(1, 2, 1, 3), (3, 0, 3, 3)]
    assert view.plan.openings[0].middle == (3, 1.5) and sorted(view.numbers.values()) == ["1", "7"]
    assert [(each.draw, each.center) for each in view.plan.fixtures if each.draw] == [("chest", (0.5, 0.5))]


def test_dungeon_scrawls_old_form(check):
    assert figures(check(part(import_="a"), files=SAMPLES["old scrawl"]).clean()) == [6, 0, 3, 2]


@pytest.mark.parametrize(
    "content",
    [
        tmx(),
        tmx(f'<data encoding="base64" compression="zlib">{PACKED}</data>'),
        tmx("<data>" + "".join(f'<tile gid="{id}"/>' for id in IDS) + "</data>"),
        "\ufeff" + json.dumps(TMJ),
    ],
    ids=["csv", "zlib", "elements", "json"],
)
def test_tiled(build, content):
    run = build(part(import_="a", grid="none"), *PDF, files={"a": content, **TILED_FILES}).clean()
    page = raster(run.out / "map.pdf", dpi=50.8)
    (left, _, right, _), (start, _, end, _) = measure(page, RED), measure(page, BLUE)
    # The second tile is the first, mirrored.
    assert figures(run) == [6, 0, 3, 2] and (right - left, end - start) == pytest.approx((44, 22), abs=1.1)


def test_tiled_hexagons(check):
    hexes = tmx(more='orientation="hexagonal" hexsidelength="4" staggeraxis="x" staggerindex="odd"')
    assert figures(check(part(import_="a"), files={"a": hexes, **TILED_FILES}).clean()) == [6, 0, 3, 2]


def test_named_layers_of_a_tiled_map_stand_up(check):
    walls = '<layer name="Walls" width="3" height="2"><data encoding="csv">0,2,0,0,0,0</data></layer>'
    door = '<objectgroup><object class="Door" x="8" y="8" width="8" height="8"/></objectgroup>'
    files = {"a": tmx().replace("</map>", f"{walls}{door}</map>"), **TILED_FILES}
    run = check(part(import_="{file: a, walls: walls, doors: door}", style="rooms"), files=files).clean()
    assert figures(run) == [5, 1, 3, 2]
    assert "walls" in check(part(import_="{file: a, walls: wals}")).only("bad-value")["hint"]


@pytest.mark.parametrize("grid", [True, False])
def test_a_picture_is_at_true_scale_and_has_one_grid(build, grid):
    run = build(part(import_="cave_10x5.png"), *PDF, files={"cave_10x5.png": picture(10, 5, grid)})
    assert figures(run) == [50, 0, 10, 5] and ("none is added" in run.only("guessed-grid")["message"]) == grid
    page = raster(run.out / "map.pdf", dpi=50.8)
    left, top, right, bottom = measure(page, RED)
    assert (right - left, bottom - top) == pytest.approx((22, 22), abs=1.1)


def test_rooms_may_be_drawn_on_a_picture(check):
    kit = part(import_="{file: a, squares: [6, 5]}", rooms="{a: {rect: [1, 1, 3, 2]}}", style="rooms")
    assert figures(check(kit, files={"a": picture(6, 5)}).clean()) == [6, 0, 6, 5]


@pytest.mark.parametrize(
    ("name", "content", "code", "words"),
    [
        ("a", b"\0\1\2\xff" * 50, "bad-map", "Universal VTT"),
        ("a", b"%PDF-1.7\n\xe2\xe3", "bad-map", "Dungeon Scrawl"),
        ("a", zipped("other", "x"), "bad-map", "unpack"),
        ("a", SAMPLES["scrawl"]["a"][:200], "bad-map", "cut short"),
        ("a", json.dumps(UVTT)[:400], "bad-map", "cut short"),
        ("a", json.dumps(UVTT | {"resolution": {"map_size": {"x": 900, "y": 5}}}), "limit", "500"),
        ("a", picture(2, 2), "missing-key", "squares"),
        ("{file: a, squares: [2, 2]}", picture(2, 2)[:90], "bad-image", "damaged"),
        ("{file: a, squares: [2, 3]}, grid: none", picture(2, 2, side=200), "map-stretched", "2 rows"),
        ("a", json.dumps(TMJ).replace("-16", "1e30"), "bad-map", "save it again"),
        ("a", tmx().replace('tileheight="8"', 'tileheight="1e30"'), "limit", "8 times as long"),
        ("{file: a, doors: d}", tmx().replace("</map>", FAR_DOOR + "</map>"), "bad-map", "outside"),
        ("a", tmx(more='orientation="isometric"'), "bad-map", "Export As Image"),
        ("a", tmx('<data encoding="base64" compression="zstd">AAAA</data>'), "bad-map", "CSV"),
        ("a", tmx('<data encoding="csv">1,2</data>'), "bad-map", "Ground"),
        ("a", tmx().replace("sets/a.tsx", "../a.tsx"), "outside-kit", "a.tsx"),
        ("a", tmx().replace("sets/a.tsx", "gone.tsx"), "missing-file", "gone.tsx"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "bytes",
)
def test_what_cannot_be_read_says_why(check, name, content, code, words):
    found = check(f"parts:\n  map: {{kind: dungeon, import: {name}}}", files={"a": content, **TILED_FILES}).only(code)
    assert words in found["message"] + found["hint"]


def test_an_archive_has_a_limit(check, monkeypatch):
    monkeypatch.setattr("printgen.source.limits.UNPACKED_BYTES", 500)
    check(part(import_="a"), files=SAMPLES["scrawl"]).only("limit")


@pytest.mark.parametrize("name", SAMPLES)
def test_the_exported_map_builds_the_same_dungeon(build, name):
    first = build(part(import_="a"), *PDF, files=SAMPLES[name]).clean()
    before, text = pictures(first.out / "map.pdf"), (first.out / "map.map.yaml").read_text("utf-8")
    second = build("parts: {map: map.map.yaml}", *PDF, files={"map.map.yaml": text}).clean()
    assert pictures(second.out / "map.pdf") == before


@pytest.mark.parametrize(
    "keys",
    [
        {"generate": "{seed: 7, squares: [16, 12]}"},
        {
            "rooms": "{a: {rect: [0, 0, 4, 3]}, b: {rect: [4, 0, 2, 3]}, c: {circle: [2, 4.5, 2]}}",
            "doors": "[{at: [4, 1.5], type: secret-door}, {at: [0, 1], type: entrance}, [2, 6.5]]",
            "partitions": "[[[2, 0], [2, 1.5]]]",
        },
    ],
    ids=["generated", "rooms"],
)
def test_universal_vtt_comes_back_with_the_same_walls_and_doors(tmp_path, build, keys):
    kit = part(**keys, textures=False)
    data = (build(kit, "--shop", "uvtt", command="export").clean().out / "uvtt/map/map.uvtt").read_bytes()
    size, image = json.loads(data)["resolution"], Image.open(BytesIO(base64.b64decode(json.loads(data)["image"])))
    assert image.size == tuple(size["map_size"][axis] * size["pixels_per_grid"] for axis in "xy")
    (tmp_path / "a").write_bytes(data)
    plans = [view_of(tmp_path, each).plan for each in (kit, part(import_="a"))]
    # The export has a margin of one square.
    corners = [shapely.total_bounds(plan.walls)[:2] for plan in plans]
    walls = [
        shapely.transform(shapely.MultiLineString(p.walls), lambda xy, c=c: xy - c)
        for p, c in zip(plans, corners, strict=True)
    ]
    doors = [
        sorted((round(o.middle[0] - x, 1), round(o.middle[1] - y, 1), round(o.width, 1), o.type) for o in p.openings)
        for p, (x, y) in zip(plans, corners, strict=True)
    ]
    assert walls[0].hausdorff_distance(walls[1]) < 0.07 and walls[0].length == pytest.approx(walls[1].length, abs=0.05)
    assert doors[0] == doors[1]


def test_a_secret_room_on_a_picture_cannot_be_told_from_the_rock(build):
    Image.new("RGB", (800, 400), "#00c000").save(picture := BytesIO(), "PNG")
    rooms = "{a: {rect: [0, 0, 3, 4]}, b: {rect: [3, 0, 2, 2]}}"
    doors = "[{at: [0, 1.5], type: entrance}, {at: [3, 0.5], type: secret-door}]"
    kit = part(import_="a_8x4.png", rooms=rooms, doors=doors, grid="none")
    out = build(kit, "--format", "png", files={"a_8x4.png": picture.getvalue()}).clean().out
    shown = Image.open(out / "preview/map.png").convert("RGB")
    green = [
        x
        for x in range(shown.width)
        if shown.getpixel((x, shown.height // 3))[1] > 150 > shown.getpixel((x, shown.height // 3))[0]
    ]
    square = (green[-1] - green[0]) / 3.08
    # One spot is in the secret room, and the others are in the rock beside it and below it.
    spots = [(green[0] + x * square, shown.height / 2 + y * square) for x, y in ((4, -1), (6, -1), (4, 1))]
    assert {shown.getpixel(spot) for spot in spots} == {(58, 54, 51)}


def test_only_maps_go_to_universal_vtt(build):
    build("parts: {a: {kind: tokens, tokens: [1]}}", "--shop", "uvtt", command="export").only("not-a-map")


def test_an_empty_file_is_called_empty(check):
    assert "is empty" in check(part(import_="a.tmx"), files={"a.tmx": ""}).only("bad-map")["message"]


def test_a_name_with_two_sizes_says_which_was_taken(check):
    run = check(part(import_="2x2 hall 6x6.png", grid="none"), files={"2x2 hall 6x6.png": picture(6, 6)})
    assert "2 × 2 squares" in run.only("guessed-grid")["message"]


def test_a_tiled_ellipse_is_a_round_floor_and_a_groups_tint_is_pointed_out(check):
    room = '<objectgroup name="Floor"><object width="24" height="16"><ellipse/></object></objectgroup>'
    files = {"a": tmx().replace("</map>", f'<group tintcolor="#ff0000">{room}</group></map>'), **TILED_FILES}
    run = check(part(import_="{file: a, floor: Floor}"), files=files).clean()
    assert figures(run)[0] == 5 and "tints of layers" in str(run.diagnostics)


@pytest.mark.parametrize(("fit", "width"), [("", 11), ("stretch", 22), ("preserve-aspect-fit", 11)])
def test_a_tile_may_be_part_of_a_picture_and_scaled_to_the_grid(build, fit, width):
    tile = '<tile id="0" x="4" y="0" width="4" height="8"><image source="../art/tiles.png"/></tile>'
    keys = f'tilerendersize="grid" fillmode="{fit}"' * bool(fit)
    files = TILED_FILES | {"sets/a.tsx": f"<tileset {keys}>{tile}</tileset>"}
    run = build(
        part(import_="a", grid="none"), *PDF, files=files | {"a": tmx('<data encoding="csv">1,0,0,0,0,0</data>')}
    )
    page = raster(run.clean().out / "map.pdf", dpi=50.8)
    left, _, right, _ = measure(page, BLUE)
    assert right - left == pytest.approx(width, abs=1.1) and GREEN not in {color for _, color in page.getcolors(10**6)}
