import json
from collections import Counter
from itertools import combinations, product
from pathlib import Path
from random import Random

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from printgen.kinds.dungeon.generation.corridors import count_max_rooms, generate_map
from printgen.kinds.dungeon.generation.room_contents import furnish_map
from printgen.kinds.dungeon.rect_cover import FloorMask, cover_staggered, cover_with_grid
from printgen.model.drawing import PathItem, iter_leaves, measure_scale
from printgen.pipeline.compiler import compile_kit
from printgen.pipeline.options import Options
from printgen.source.maps.grid_map import DOORS, SYMBOLS, CellRect, GridMap
from printgen.source.maps.topology import find_regions, find_rooms, leads_somewhere
from tests.kinds.test_dungeon import PDF, STYLES, part, typed

ROWS = st.lists(st.text("....##+@~o>", min_size=1, max_size=18), min_size=1, max_size=14).filter(
    lambda rows: "." in "".join(rows)
)
# What the first release wrote in the text map of each seed.
RELEASED = json.loads((Path(__file__).parent / "dungeon_seeds.json").read_text("utf-8"))
CELLS = st.sets(st.tuples(st.integers(0, 20), st.integers(0, 20)), min_size=1, max_size=60)


def plan_of(rows):
    return GridMap({(x, y): SYMBOLS[each] for y, row in enumerate(rows) for x, each in enumerate(row) if each != "#"})


def made(folder, text, **options):
    (folder / "kit.yaml").write_text(text, "utf-8")
    return compile_kit(folder, Options(only=("map",), **options))


@given(CELLS, st.integers(1, 7), st.integers(1, 7))
def test_no_offset_needs_fewer_sheets(cells, w, h):
    fewest = min(len({((x + i) // w, (y + j) // h) for x, y in cells}) for i, j in product(range(w), range(h)))
    assert len(cover_with_grid(FloorMask.of(cells), w, h)) == fewest >= len(cover_staggered(FloorMask.of(cells), w, h))
    for areas in (cover_with_grid(FloorMask.of(cells), w, h), cover_staggered(FloorMask.of(cells), w, h)):
        covered = Counter(cell for area in areas for cell in area.cells())
        assert set(covered.values()) == {1} and cells <= covered.keys()
        assert all(area.w <= w and area.h <= h and not cells.isdisjoint(area.cells()) for area in areas)


@settings(max_examples=25)
@given(ROWS, st.sampled_from([15, 22, 25.4, 40]), st.sampled_from(["a4", "letter"]))
def test_a_poster_shows_every_square_once_at_true_size(tmp_path_factory, rows, square, paper):
    kit = made(tmp_path_factory.mktemp("kit"), typed(*rows, square=square), paper=paper)
    assert {each.code for each in kit.report} <= {"unreachable-room", "door-to-nowhere"}
    (imposed,) = kit.imposed_parts
    placed = [each for sheet in imposed.sheets for each in sheet.placements if each.piece in imposed.part.pieces]
    assert len(placed) == len(imposed.part.pieces) and {measure_scale(each.transform) for each in placed} == {1}
    # A sheet's first item is its share of the map.
    shown = [shapely.Polygon(each.piece.front[0].clip.points) for each in placed]
    cut = [shapely.Polygon(each.piece.lines.cut[0]) for each in placed]
    for x, y in plan_of(rows).squares:
        box = shapely.box(x * square, y * square, (x + 1) * square, (y + 1) * square).buffer(-0.01)
        assert sum(shape.intersects(box.buffer(-0.7)) for shape in shown) == 1
        assert sum(shape.contains(box) and inside.contains(box) for shape, inside in zip(shown, cut, strict=True)) == 1


@settings(max_examples=150)
@given(st.integers(), st.integers(5, 40), st.integers(5, 40), st.floats(0, 1))
def test_generated_dungeons_are_sound(seed, columns, rows, crowding):
    count = max(1, round(crowding * count_max_rooms(columns, rows)))
    plan, again = (
        furnish_map(generate_map(columns, rows, count, rng), rng, "en") for rng in (Random(seed), Random(seed))
    )
    types = Counter(mark.type for mark in plan.squares.values())
    assert plan == again and all(map(CellRect(0, 0, columns, rows).contains, plan.squares))
    assert (len(find_rooms(plan)), types["entrance"], types["stairs-down"]) == (count, 1, 1)
    passable = [cell for cell, mark in plan.squares.items() if mark.type not in ("secret-door", "pillar")]
    assert len(list(find_regions(passable))) == 1
    assert all(leads_somewhere(plan, cell) for cell, mark in plan.squares.items() if mark.type in DOORS)


@pytest.mark.parametrize("seed", range(8))
def test_generated_dungeons_have_loops(seed):
    squares = generate_map(24, 16, 7, Random(seed)).squares
    floor = shapely.union_all([shapely.box(x, y, x + 1, y + 1) for x, y in squares if squares[x, y] != "secret-door"])
    assert floor.interiors


@pytest.mark.parametrize("style", STYLES)
@settings(max_examples=4)
@given(seed=st.integers(0, 10**9), columns=st.integers(5, 24), rows=st.integers(5, 16))
def test_generated_dungeons_pass_strict(tmp_path_factory, style, seed, columns, rows):
    kit = part(style=style, generate=f"{{seed: {seed}, squares: [{columns}, {rows}]}}")
    assert not list(made(tmp_path_factory.mktemp("kit"), kit).report)


@pytest.mark.parametrize(("seed", "rows"), RELEASED.items())
def test_a_released_seed_gives_the_same_rooms(tmp_path, seed, rows):
    (imposed,) = made(tmp_path, part(generate=f"{{seed: {seed}}}", floor="blank")).imposed_parts
    assert list(imposed.part.maps[0].rows) == rows


def test_no_sheet_holds_a_sliver_that_a_shift_would_save():
    cells = {*CellRect(0, 0, 9, 5).cells(), *CellRect(0, 5, 3, 8).cells()}
    for areas in (cover_with_grid(FloorMask.of(cells), 8, 12), cover_staggered(FloorMask.of(cells), 8, 12)):
        held = [CellRect.around(cells.intersection(area.cells())) for area in areas]
        assert min(min(each.w, each.h) for each in held) > 1


def test_a_seed_always_gives_the_same_dungeon(build):
    def built(seed):
        out = build(part(generate=f"{{seed: {seed}, squares: [13, 7], rooms: 2}}"), *PDF).clean().out
        return (out / "map.pdf").read_bytes(), (out / "map.map.yaml").read_text("utf-8")

    first, again, *others = map(built, (7, 7, 8, -7))
    assert first == again and all(a != b for a, b in combinations([first, *others], 2))
    assert first[1].split("map: |")[1].split("legend:")[0].split() == [
        "###@########",
        "#.....######",
        "#.o.o.######",
        "#..1..l...>#",
        "#.o.or#.2.##",
        "#...b.#.ct##",
        "############",
    ]


def test_tiles_have_bleed_a_back_and_no_transparency(tmp_path):
    legend = "{a: altar, b: brazier, r: rubble, i: {icon: torch}}"
    (imposed,) = made(tmp_path, typed("@ab.+ri~~", style="cards", legend=legend)).imposed_parts
    assert (imposed.part.arrange, len(imposed.part.pieces)) == ("grid", 3)
    for tile in imposed.part.pieces:
        assert tile.box[2:] == (88, 88) and tile.front[0].clip.bounds == tile.box.inset(-4) and tile.bleed == 4
        assert {item.opacity for item, _ in iter_leaves(tile.front + tile.back) if isinstance(item, PathItem)} == {1}
