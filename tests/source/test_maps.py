"""Dungeon maps: importing them, and working out their rooms, doors and stairs."""

import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printgen.model.diagnostic import KitError, LocatedStr, Position, Report, Source
from printgen.source.file_access import Files
from printgen.source.maps.grid_map import DOORS, EAST, NORTH, SOUTH, SYMBOLS, WEST, GridMap
from printgen.source.maps.importers import import_map
from printgen.source.maps.topology import find_door_direction, find_rooms, find_stair_flight, leads_somewhere

WATABOU = {
    "title": "The Drowned Tower",
    "story": "It leans.",
    "rects": [
        {"x": -3, "y": -2, "w": 3, "h": 3},
        {"x": -2, "y": -1, "w": 2, "h": 2},
        {"x": 1, "y": -3, "w": 5, "h": 5, "rotunda": True},
        {"x": 0, "y": -1, "w": 1, "h": 1},
        {"x": -4, "y": -1, "w": 1, "h": 1},
    ],
    "doors": [{"x": 0, "y": -1, "type": 6}, {"x": 0, "y": -1, "type": 0}, {"x": -4, "y": -1, "type": 3}],
    "notes": [{"text": "A key.", "ref": "2", "pos": {"x": -1.5, "y": -0.5}}],
    "columns": [{"x": 2.5, "y": -1.25}],
    "water": [{"x": -3, "y": 0}, {"x": -3, "y": 1}, {"x": 40, "y": 40}],
}
# A table of its own, unlike the usual one, and a border of one square that most positions leave out.
DONJON = {
    "cell_bit": {"room": 1, "corridor": 2, "perimeter": 4, "locked": 8, "stair_up": 16, "room_id": 0xF00},
    "settings": {"bleed": "1", "map_cols": "99", "name": "The Pit"},
    "cells": [[4, 4, 4, 4, 0, 0], [4, 0x301, 0x301, 10, 2, 18], [4, 0x301, 0x301, 4], [0, 2], [0, 2]],
    "rooms": [
        None,
        {
            "id": 3,
            "contents": {"detail": {"monster": ["1 x Rat", "--", "No treasure"]}},
            "doors": {"east": [{"col": 2, "row": 0, "desc": "Iron door", "trap": "Darts"}]},
        },
    ],
    "corridor_features": {"a": {"detail": "A draught", "marks": [{"col": 4, "row": 1}]}},
    "egress": [{"col": 0, "row": 2, "dir": "south"}],
}
TSV = "\t\t\t\t\n\tF\tF\tDSL\tF\n\tF\tF\t\tDPT\n\t\tSU\t\tX\n"


def imported(folder, content, report=None):
    content = content if isinstance(content, str | bytes) else json.dumps(content)
    (folder / "map.txt").write_bytes(content.encode() if isinstance(content, str) else content)
    name = LocatedStr.of("map.txt", Position(Source("kit.yaml", folder / "kit.yaml")))
    return import_map(name, Files(folder, report or Report()))


def types(plan):
    return Counter(mark.type for mark in plan.squares.values())


def drawn(*rows):
    return GridMap({(x, y): SYMBOLS[each] for y, row in enumerate(rows) for x, each in enumerate(row) if each != "#"})


def test_watabou(tmp_path):
    plan = imported(tmp_path, WATABOU)
    assert types(plan) == {"floor": 33, "water": 1, "secret-door": 1, "entrance": 1}
    assert plan.bounds == (0, 0, 10, 5)
    assert (plan.title, plan.text, plan.pillars) == ("The Drowned Tower", "It leans.", ((6.5, 1.75),))
    assert (plan.squares[2, 2].note, plan.squares[2, 2].number) == ("A key.", "2")
    assert [(room.area, room.round) for room in find_rooms(plan)] == [((5, 0, 5, 5), True), ((1, 1, 3, 3), False)]


def test_an_unknown_door_is_floor_with_one_warning(tmp_path):
    doors = [{"x": 0, "y": -1, "type": 12}, {"x": -4, "y": -1, "type": 12}]
    plan = imported(tmp_path, WATABOU | {"doors": doors}, report := Report())
    assert types(plan) == {"floor": 35, "water": 1}
    assert [(each.severity, each.code) for each in report] == [("warning", "unknown-door")]


def test_donjon_json(tmp_path):
    plan = imported(tmp_path, DONJON)
    assert types(plan) == {"floor": 6, "locked-door": 1, "stairs-up": 1, "entrance": 1}
    assert plan.get_terrain((1, 4)) == "entrance"
    assert {cell: (mark.number, mark.note) for cell, mark in plan.squares.items() if mark.note} == {
        (1, 1): ("3", "1 x Rat. No treasure."),
        (3, 1): ("", "Iron door. Darts."),
        (4, 1): ("", "A draught."),
    }


@pytest.mark.parametrize(
    "content",
    [TSV, TSV.replace("\n", "\r\n"), TSV.encode("utf-16"), "sep=;\n" + TSV.replace("\t", ";"), TSV.lower() + "\n\n"],
)
def test_donjon_tsv_however_it_was_saved(tmp_path, content):
    plan = imported(tmp_path, content)
    assert types(plan) == {"floor": 6, "secret-door": 1, "portcullis": 1, "stairs-up": 1}
    assert plan.bounds == (1, 1, 4, 3)


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("", "bad-map"),
        ("####\n#..#", "bad-map"),
        ('{"rects": [', "bad-map"),
        ("[" * 100_000, "bad-map"),
        ({"name": "x"}, "bad-map"),
        ({"rects": [{"x": 0, "y": 0, "w": "wide", "h": 1}]}, "bad-map"),
        ({"cells": [[2, "two"]]}, "bad-map"),
        ("My first dungeon\n" + TSV, "bad-map"),
        ({"rects": [{"x": 0, "y": 0, "w": 10**9, "h": 10**9}]}, "limit"),
        ({"rects": [{"x": x, "y": 0, "w": 1, "h": 1} for x in (0, 500)]}, "limit"),
        ({"cells": [[2] * 501]}, "limit"),
        ("F\n" * 501, "limit"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_be_read_says_so(tmp_path, content, code):
    with pytest.raises(KitError) as raised:
        imported(tmp_path, content)
    assert raised.value.diagnostic.code == code and raised.value.diagnostic.at


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-9, 9) | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["x", "y", "room", "id"]), inner),
    max_leaves=6,
)


def places(value):
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from places(value[key])


@pytest.mark.parametrize("sample", [WATABOU, DONJON], ids=["watabou", "donjon"])
@settings(max_examples=15)
@given(junk=JSON)
def test_any_value_anywhere_gives_a_plan_or_a_message(tmp_path_factory, sample, junk):
    folder, data = tmp_path_factory.mktemp("junk"), json.loads(json.dumps(sample))
    for holder, key in list(places(data)):
        kept, holder[key] = holder[key], junk
        try:
            assert all(min(cell) >= 0 for cell in imported(folder, data).squares)
        except KitError as problem:
            assert problem.diagnostic.code in ("bad-map", "limit")
        holder[key] = kept


@pytest.mark.parametrize(
    ("rows", "leads"),
    [
        ((".+.",), True),
        ((".+++.",), True),
        (("..", "++", ".."), True),
        ((".+", "#."), True),
        (("..+",), False),
        (("...", "+++"), False),
    ],
)
def test_where_doors_lead(rows, leads):
    plan = drawn(*rows)
    assert {leads_somewhere(plan, cell) for cell, mark in plan.squares.items() if mark.type in DOORS} == {leads}


def test_which_way_doors_and_stairs_face():
    assert find_door_direction(drawn(".+."), (1, 0)) == EAST
    assert find_door_direction(drawn("...", "+++", "..."), (1, 1)) == SOUTH
    assert find_stair_flight(drawn(">.."), (0, 0)) == (WEST, 0, 1)
    assert [find_stair_flight(drawn("<", "<", "."), (0, y)) for y in (0, 1)] == [(NORTH, 1, 2), (NORTH, 0, 2)]
