"""Maps drawn as shapes, secrets, levels and looks."""

import json
from itertools import combinations

import pytest
import shapely

from printgen.formats.png import render_figure_png
from printgen.model.drawing import Figure, Text, group, iter_leaves
from printgen.model.shapes import box_to_shape
from tests.kinds.test_dungeon import PDF, STYLES, part, pictures, texts, typed
from tests.kinds.test_dungeon_properties import made
from tests.reading import raster

HALL, STUDY = "hall: {rect: [0, 0, 5, 3]}", "study: {rect: [5, 0, 2, 3], floor: planks, note: Gold}"
WAY_IN = "{at: [0, 1.5], type: entrance}"


def view_of(folder, kit):
    compiled = made(folder, kit)
    assert not [each for each in compiled.report if each.severity == "error"]
    return compiled.imposed_parts[0].part.maps[0]


def seen_by_players(build, kit, style="poster"):
    """The pixels of the players' sheets, and of the preview."""
    run = build(kit + f"    style: {style}\n", *PDF, "--format", "png").clean()
    count = next(index for index, page in enumerate(texts(run.out / "map.pdf")) if "game master" in page)
    return pictures(run.out / "map.pdf", 14)[:count], (run.out / "preview" / "map.png").read_bytes()


def test_rooms_that_touch_share_a_wall_and_rooms_that_overlap_do_not(tmp_path):
    rooms = f"{{{HALL}, {STUDY}, bay: {{circle: [2.5, 3, 1]}}}}"
    plan = view_of(tmp_path, part(rooms=rooms, doors="[[5.2, 0.1]]")).plan
    assert [line.bounds for line in plan.partitions] == [(5, 0, 5, 3)]
    assert plan.floor.area == pytest.approx(21 + 3.1416 / 2, abs=0.01)
    assert sum(room.shape.area for room in plan.rooms) == pytest.approx(plan.floor.area)


@pytest.mark.parametrize(
    ("door", "ends"),
    [
        ("[5.2, 1.5]", {(5, 1), (5, 2)}),
        ("{at: [2, -0.3], width: 2}", {(1, 0), (3, 0)}),
        ("[0, 0.2]", {(0, 0), (0, 1)}),
    ],
)
def test_a_door_goes_on_the_nearest_wall(tmp_path, door, ends):
    (opening,) = view_of(tmp_path, part(rooms=f"{{{HALL}, {STUDY}}}", doors=f"[{door}]")).plan.openings
    assert {opening.start, opening.end} == ends


def test_a_door_is_dug_through_a_thick_wall(check):
    rooms = "{a: {rect: [0, 0, 3, 3]}, b: {rect: [4, 0, 3, 3]}}"
    assert check(part(rooms=rooms)).codes == ["unreachable-room"]
    assert check(part(rooms=rooms, doors="[[3, 1.5]]")).clean().parts["map"]["floor_squares"] == 19


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ({"rooms": "{}"}, "missing-key"),
        ({"rooms": "{a: {note: Hello}}"}, "bad-value"),
        ({"rooms": "{a: {rect: [0, 0, 2, 2], circle: [1, 1, 1]}}"}, "bad-value"),
        ({"rooms": "{a: {rect: [0, 0, 2]}}"}, "bad-value"),
        ({"rooms": "{a: {rect: [0, 0, 0, 2]}}"}, "bad-value"),
        ({"rooms": "{a: {rect: [0, 0, 900, 2]}}"}, "limit"),
        ({"rooms": "{a: {polygon: [[0, 0], [1, 1], [2, 2]]}}"}, "bad-value"),
        ({"rooms": "{a: {corridor: [[1, 1], [1, 1]]}}"}, "bad-value"),
        ({"rooms": "{a: {rect: [0, 0, 2, 2], secret: true}}"}, "empty-part"),
        ({"rooms": f"{{{HALL}}}", "places": "{K9: chest}"}, "bad-value"),
        ({"rooms": f"{{{HALL}}}", "doors": "[[2.5, 1.5]]"}, "misplaced-door"),
        ({"rooms": f"{{{HALL}}}", "partitions": "[[[8, 8], [9, 9]]]"}, "in-rock"),
        ({"rooms": f"{{{HALL}}}", "generate": 1}, "bad-value"),
        ({"rooms": f"{{{HALL}}}", "levels": "[{generate: 1}]"}, "bad-value"),
    ],
    ids=str,
)
def test_mistakes(check, keys, code):
    assert check(part(**keys)).only(code)["line"] > 1


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("secret", ["door", "room"])
def test_a_secret_room_leaves_no_trace_for_the_players(build, style, secret):
    study = STUDY.replace("}", ", secret: true}") if secret == "room" else STUDY
    doors = f"[{WAY_IN}, {{at: [5, 1.5], type: {'secret-' * (secret == 'door')}door}}]"
    kit = part(rooms=f"{{{HALL}, {study}}}", doors=doors, places="{G2: chest}", scenery="standing")
    assert seen_by_players(build, kit, style) == seen_by_players(
        build, part(rooms=f"{{{HALL}}}", doors=f"[{WAY_IN}]"), style
    )


@pytest.mark.parametrize("style", STYLES)
def test_a_secret_room_comes_on_the_game_masters_sheets(tmp_path, style):
    doors = f"[{WAY_IN}, {{at: [5, 1.5], type: secret-door}}]"
    (imposed,) = made(tmp_path, part(rooms=f"{{{HALL}, {STUDY}}}", doors=doors, style=style)).imposed_parts
    assert imposed.part.facts["secret_rooms"] == 1
    assert any(piece.secret and piece.lines.cut for piece in (*imposed.part.pieces, *imposed.part.extras))
    for sheet in imposed.sheets:
        (secret,) = {each.piece.secret for each in sheet.placements}
        words = "".join(item.string for item, _ in iter_leaves(sheet.front) if isinstance(item, Text))
        assert ("forthegamemaster" in words.replace(" ", "")) == secret


def test_a_secret_behind_a_secret_is_not_on_the_first_piece(tmp_path):
    (imposed,) = made(tmp_path, typed("@....S..S..", ".....#..#..")).imposed_parts
    first, second, _ = imposed.part.extras
    assert first.silhouette.bounds.right < 8.5 * 22 < 11 * 22 < second.silhouette.bounds.right


def test_a_secrets_piece_does_not_show_the_secret_next_door(tmp_path):
    def draw_first_piece(floor):
        rooms = f"{{{HALL}, a: {{rect: [5, 0, 2, 1]}}, b: {{rect: [5, 1, 2, 2], floor: {{color: '{floor}'}}}}}}"
        doors = f"[{WAY_IN}, {{at: [5, 0.5], type: secret-door}}, {{at: [5, 2.5], type: secret-door}}]"
        piece = made(tmp_path, part(rooms=rooms, doors=doors)).imposed_parts[0].part.extras[0]
        return render_figure_png(Figure((group(piece.front, clip=piece.silhouette),), piece.box), 200)

    assert draw_first_piece("#ff0000") == draw_first_piece("#0000ff")


def test_secrets_may_be_shown(tmp_path):
    (imposed,) = made(tmp_path, typed("@..S..", "...#..", secrets="shown")).imposed_parts
    assert [piece.name for piece in imposed.part.extras] == ["map key"]
    assert imposed.part.pieces[0].box.w > 6 * 22


@pytest.mark.parametrize(
    ("square", "rows", "plain"),
    [
        ("{type: floor, secret: true}", ("@..xxx", "...#xx"), ("@..", "...")),
        ("{type: water, secret: true}", ("@..xxx", "...###"), ("@..", "...")),
        ("{type: water, secret: true}", ("@...", ".xx.", "...."), ("@...", "....", "....")),
        ("{type: stairs-down, secret: true}", ("@..", "..x"), ("@..", "...")),
    ],
)
def test_secret_squares_are_hidden(build, square, rows, plain):
    assert seen_by_players(build, typed(*rows, legend=f"{{x: {square}}}")) == seen_by_players(build, typed(*plain))


@pytest.mark.parametrize("turn", range(4))
def test_a_door_at_a_corridors_end_lies_across_it(tmp_path, turn):
    rows, door = ["####...#", "@...+..#", "####...#"], shapely.LineString([(4, 1), (4, 2)])
    for _ in range(turn):
        door = shapely.LineString([(len(rows) - y, x) for x, y in door.coords])
        rows = ["".join(each) for each in zip(*reversed(rows), strict=True)]
    (opening,) = (each for each in view_of(tmp_path, typed(*rows)).plan.openings if each.type == "door")
    assert door.equals(shapely.LineString([opening.start, opening.end]))


def test_a_watabou_map_is_numbered_from_its_front_door(tmp_path):
    rects = [(0, 0, 1, 1), (-1, -3, 3, 3), (0, -4, 1, 1), (-1, -7, 3, 3), (0, -8, 1, 1)]
    doors = [{"x": 0, "y": y, "type": type} for y, type in ((-8, 3), (-4, 1), (0, 3))]
    data = {"rects": [dict(zip("xywh", each, strict=True)) for each in rects], "doors": doors}
    (tmp_path / "a.json").write_text(json.dumps(data))
    numbers = view_of(tmp_path, part(import_="a.json")).numbers
    assert {number: room.shape.bounds[1] for room, number in numbers.items()} == {"1": 5, "2": 1}


def test_a_legend_gives_caves_and_a_second_floor(tmp_path):
    legend = '{",": {shape: cave, floor: dirt}, c: chest}'
    plan = view_of(tmp_path, typed("...#,,,,,", "...+,,c,,", "...#,,,,,", legend=legend)).plan
    hall, cave = (room.shape for room in plan.rooms if not room.passage)
    assert len(hall.exterior.coords) == 5 < 30 < len(cave.exterior.coords) and 12 < cave.area < 15
    ((area, flooring),) = plan.floorings
    assert flooring.texture == "dirt" and area.covers(cave) and not area.intersects(hall)


@pytest.mark.parametrize(
    "source", [{"rooms": f"{{{HALL}}}"}, {"map": '".....\\n.....\\n....."'}], ids=["rooms", "typed"]
)
def test_furniture_fills_its_block(build, source):
    kit = part(**source, floor="blank", grid="none", places="{B2:D2: {draw: table, color: '#ff0000'}}")
    page = raster(build(kit, *PDF).clean().out / "map.pdf", dpi=50.8).convert("RGB")
    red = [
        index % page.width
        for index, pixel in enumerate(page.tobytes()[1::3])
        if pixel < 9 and page.getpixel((index % page.width, index // page.width))[0] > 240
    ]
    assert 2.6 * 22 < (max(red) - min(red)) / 2 < 3 * 22


def test_standing_scenery_stands_on_its_squares(tmp_path):
    kit = part(
        rooms=f"{{{HALL}}}",
        scenery="standing",
        places="{B2: pillar, D2: pillar, E1: bones}",
        furniture="[{at: [0.5, 0.5], size: [0.3, 0.3], draw: chest}]",
    )
    compiled = made(tmp_path, kit)
    part_ = compiled.imposed_parts[0].part
    assert [each.code for each in compiled.report] == ["stays-flat"]
    assert {piece.copies for piece in part_.pieces[1:]} == {2} and len(part_.assembly.objects) == 3


def test_levels_share_a_numbering_and_link_their_stairs(build):
    levels = '[{map: "@..+..\\n...#.>"}, {title: Deep, rooms: {a: {rect: [0, 0, 3, 3]}}, places: {B2: stairs-up}}]'
    run = build(part(levels=levels), *PDF).clean()
    *_, first, second = texts(run.out / "map.pdf")
    assert run.parts["map"]["floor_squares"] == 20 and not run.diagnostics
    assert "Stairs down to level 2, room 3, at B2" in first and "Stairs up to level 1, room 2, at F2" in second


@pytest.mark.parametrize("seed", range(6))
def test_generated_caves_are_joined_and_fit(tmp_path, seed):
    columns, rows, count = 12 + 5 * seed, 9 + 2 * seed, 2 + seed
    compiled = made(
        tmp_path,
        part(generate=f"{{style: caves, seed: {seed}, squares: [{columns}, {rows}], rooms: {count}}}", textures=False),
    )
    view = compiled.imposed_parts[0].part.maps[0]
    assert not list(compiled.report) and len(view.numbers) == count
    assert view.plan.floor.geom_type == "Polygon" and shapely.box(0, 0, columns, rows).covers(view.plan.floor)


@pytest.mark.parametrize("look", ["ink", "blueprint"])
def test_the_looks_have_one_ink(build, look):
    kit = typed("@.c~~", "..+.>", legend="{c: chest}", look=look)
    page = raster(build(kit, *PDF).clean().out / "map.pdf", dpi=40).convert("RGB")
    colors = [color for _, color in page.getcolors(1 << 20)]
    assert all(red - blue < 14 for red, _, blue in colors)
    assert any(blue - red > 100 for red, _, blue in colors) == (look == "blueprint")


def test_no_label_on_the_key_covers_another(tmp_path):
    (imposed,) = made(
        tmp_path, part(generate="{seed: 5, squares: [30, 22]}", style="rooms", textures=False)
    ).imposed_parts
    words = [
        box_to_shape(place.map_box(item.box))
        for item, place in iter_leaves(imposed.part.extras[-1].front)
        if isinstance(item, Text)
    ]
    assert (
        len(words) > 60
        and [(a.bounds, b.bounds) for a, b in combinations(words, 2) if a.intersection(b).area > 0.01] == []
    )


@pytest.mark.parametrize(
    "keys",
    [
        {
            "rooms": f"{{{HALL}, {STUDY}, den: {{cave: [[1, 2], [5, 5], [0, 6]]}}}}",
            "doors": "[[5, 1.5]]",
            "places": "{B2:C2: table}",
        },
        {"generate": "{style: caves, seed: 2, squares: [14, 9]}", "look": "ink"},
        {
            "map": '"...x\\n.,,x"',
            "legend": '{x: {type: floor, secret: true}, ",": {floor: sand}}',
            "places": "{A1:B1: bed}",
        },
        {"levels": '[{map: "@.>"}, {generate: {seed: 1, squares: [9, 7]}, grid: hexes}]'},
    ],
    ids=["rooms", "caves", "typed", "levels"],
)
def test_the_exported_map_builds_the_same_dungeon(build, keys):
    first = build(part(**keys), *PDF).clean()
    before, text = pictures(first.out / "map.pdf"), (first.out / "map.map.yaml").read_text("utf-8")
    second = build("parts: {map: map.map.yaml}", *PDF, files={"map.map.yaml": text}).clean()
    assert (second.out / "map.map.yaml").read_text("utf-8") == text
    assert pictures(second.out / "map.pdf") == before
