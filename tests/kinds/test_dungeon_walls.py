"""Standing walls, for seeded random plans: the folded pieces are measured against the plan."""

import json
import math
from collections import Counter
from random import Random

import pytest
import shapely

from printgen.nets.fold import fold_net
from printgen.nets.proof import prove_net
from tests.kinds.test_dungeon import part, typed
from tests.kinds.test_dungeon_properties import made

MESSAGES = {"unreachable-room", "door-to-nowhere", "misplaced-door", "in-rock", "mostly-secret"}


def draw_rooms(rng, curves):
    rooms = {}
    for number in range(rng.randint(1, 6)):
        x, y, w, h = rng.randint(0, 10), rng.randint(0, 10), rng.randint(1, 9), rng.randint(1, 7)
        ring = [
            [round(x + 3 + reach * math.cos(angle), 1), round(y + 3 + reach * math.sin(angle), 1)]
            for step in range(7)
            for angle, reach in [(step * math.tau / 7, rng.uniform(1.2, 3))]
        ]
        shapes = [{"rect": [x, y, w, h]}] * 3 + [{"polygon": ring}]
        shapes += [{"corridor": [[x + 0.5, y], [x + 0.5, y + h + 0.5], [x + w + 1, y + h + 0.5]]}]
        shapes += [{"circle": [x + 2, y + 2, rng.choice([1, 1.5, 2.5, 4])]}, {"cave": ring}] * curves
        rooms[f"r{number}"] = rng.choice(shapes)
    doors = [
        {"at": [rng.randint(0, 28) / 2, rng.randint(0, 28) / 2], "type": rng.choice(["door", "arch", "window"])}
        for _ in range(rng.randint(0, 4))
    ]
    lines = [
        [[x, y], [x + rng.randint(0, 3), y + rng.randint(1, 3)]] for x, y in [(rng.randint(2, 9), rng.randint(2, 9))]
    ]
    return {"rooms": json.dumps(rooms), "doors": json.dumps(doors), "partitions": json.dumps(lines)}


def type_rows(rng):
    return ["".join(rng.choices(".....##+~", k=rng.randint(3, 13))) + "." for _ in range(rng.randint(2, 9))]


def stand_up(imposed, square):
    """Return the floors, and the line under each wall, in squares, once the pieces are folded and in place."""
    floors, walls = [], []
    for index, place, _ in imposed.part.assembly.placements:
        net = imposed.part.pieces[index].net
        assert not prove_net(net)
        frames = fold_net(net, net.poses[0].angles)
        for panel in net.panels:
            rings = [[(place @ frames[panel.name])(point) for point in ring] for ring in (panel.outline, *panel.holes)]
            flat = [[(x / square, y / square) for x, y, _ in ring] for ring in rings]
            if panel.name == "floor":
                floors.append(shapely.Polygon(flat[0], flat[1:]))
            elif panel.name.startswith("wall"):
                assert [round(z, 3) for _, _, z in rings[0][:4:3]] == [0, 0] and rings[0][1][2] < -4
                walls.append(shapely.LineString(flat[0][:4:3]))
    return floors, walls


def check_plan(folder, kit, square, stray):
    compiled = made(folder, kit)
    assert {each.code for each in compiled.report} <= MESSAGES
    (imposed,) = compiled.imposed_parts
    plan = imposed.part.maps[0].plan
    floors, walls = stand_up(imposed, square)
    # The pieces cover the floor exactly once.
    whole = shapely.union_all(floors, grid_size=1e-6)
    assert sum(each.area for each in floors) == pytest.approx(whole.area, abs=0.005)
    assert plan.floor.difference(whole.buffer(stray)).area < 0.01 > whole.difference(plan.floor.buffer(stray)).area
    # Every wall stands, nothing else does, and none stands twice.
    wanted, standing = shapely.MultiLineString(plan.walls), shapely.MultiLineString(walls)
    assert wanted.difference(standing.buffer(stray + 0.03)).length < 0.02
    assert standing.difference(wanted.buffer(stray)).length < 0.02
    assert standing.length == pytest.approx(shapely.union_all(walls, grid_size=1e-3).length, abs=0.05)
    return imposed


@pytest.mark.parametrize("seed", range(12))
def test_drawn_plans(tmp_path, seed):
    rng, curves = Random(seed), seed % 2
    square, wall = rng.choice([15, 22, 25.4, 35]), rng.choice([12, 20, 30])
    kit = part(style="rooms", square=square, wall=wall, floor="blank", walls="blank", **draw_rooms(rng, curves))
    check_plan(tmp_path, kit, square, 0.23 if curves else 0.125)


@pytest.mark.parametrize("seed", range(6))
def test_typed_plans(tmp_path, seed):
    rng = Random(seed)
    square, wall = rng.choice([12, 22, 40]), rng.choice([12, 20, 45])
    kit = typed(*type_rows(rng), style="rooms", square=square, wall=wall, floor="blank", walls="blank")
    check_plan(tmp_path, kit, square, 0.001)


@pytest.mark.parametrize(
    "room",
    [
        "{polygon: [[0, 0], [3, 0], [3, 2], [5, 2], [5, 5], [0, 5]]}",
        "{circle: [3, 3, 3]}",
        "{polygon: [[1, 0], [4, 0], [5, 1], [5, 4], [0, 4], [0, 1]]}",
    ],
    ids=["L", "round", "chamfered"],
)
def test_a_room_that_fits_the_paper_is_one_piece(tmp_path, room):
    imposed = check_plan(tmp_path, part(style="rooms", rooms=f"{{a: {room}}}"), 22, 0.125)
    assert len(imposed.part.pieces) == 1


def test_a_thin_wall_stands_once_with_its_door(tmp_path):
    rooms = "{a: {rect: [0, 0, 3, 2]}, b: {rect: [3, 0, 2, 2]}}"
    imposed = check_plan(tmp_path, part(style="rooms", rooms=rooms, doors="[[3, 0.5]]"), 22, 0.001)
    counts = [Counter(panel.name.split()[0] for panel in piece.net.panels) for piece in imposed.part.pieces]
    assert [(each["wall"], each["door"]) for each in counts] == [(4, 1), (3, 0)]


def test_low_walls_stop_at_a_door(tmp_path):
    rooms = "{a: {rect: [0, 0, 3, 3]}}"
    (imposed,) = made(tmp_path, part(style="rooms", wall=8, rooms=rooms, doors="[[1.5, 0]]")).imposed_parts
    assert sum(wall.length for wall in stand_up(imposed, 22)[1]) == pytest.approx(11)
