"""Generates rooms and corridors at random.

It works on knots: the squares with an odd column and an odd row. That leaves a square of rock between any two things
that are not joined, and gives every room a middle square. Each room lies in its own plot, a rectangle of knots.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from printgen.model.graphs import iter_connected
from printgen.source.maps.grid_map import DIRECTIONS, EAST, NORTH, SOUTH, WEST, Cell, CellRect, Terrain, move_cell

_WIDEST = 5
_LOOPS = 0.3
_DOORS: dict[Terrain, int] = {"door": 11, "arch": 3, "double-door": 2, "portcullis": 2, "locked-door": 1}
_LOOP_DOORS: dict[Terrain, int] = {"door": 3, "portcullis": 1, "locked-door": 1, "barred-door": 1, "trapped-door": 1}


@dataclass
class GeneratorState:
    """A generated map before it is furnished.

    `rooms` are measured in squares, and ordered from the entrance to the furthest.
    """

    squares: dict[Cell, Terrain] = field(default_factory=dict)
    rooms: list[CellRect] = field(default_factory=list)


def count_max_rooms(columns: int, rows: int) -> int:
    """Return the most rooms that fit a map of this size."""
    return _count_capacity(measure_in_knots(columns, rows))


def measure_in_knots(columns: int, rows: int) -> CellRect:
    return CellRect(0, 0, (columns - 1) // 2, (rows - 1) // 2)


def _count_capacity(plot: CellRect) -> int:
    """Return the most rooms that fit `plot`."""
    return (plot.w // 2) * (plot.h // 2)


def _knot_to_cell(knot: Cell) -> Cell:
    return 2 * knot[0] + 1, 2 * knot[1] + 1


def generate_map(columns: int, rows: int, count: int, rng: Random) -> GeneratorState:
    """Generate `count` rooms and their corridors. Every room can be reached without finding a secret door."""
    land = measure_in_knots(columns, rows)
    plots = list(split_into_plots(land, count, rng))
    rooms = [_place_room(plot, rng) for plot in plots]
    areas = [CellRect(*_knot_to_cell(room[:2]), 2 * room.w - 1, 2 * room.h - 1) for room in rooms]
    squares: dict[Cell, Terrain] = {cell: "floor" for area in areas for cell in area.cells()}

    def dig_tunnel(index: int, knot: Cell, outwards: Cell, door: Terrain) -> None:
        """Dig from a knot on the edge of a plot to that plot's room, ending in `door`."""
        room = rooms[index]
        cell = move_cell(_knot_to_cell(knot), outwards)
        while not room.contains(knot):
            squares.setdefault(cell, "floor")
            squares.setdefault(_knot_to_cell(knot), "floor")
            ways = [
                way
                for way in DIRECTIONS
                if _measure_distance(move_cell(knot, way), room) < _measure_distance(knot, room)
            ]
            way = next((way for way in ways if way == (-outwards[0], -outwards[1])), ways[0])
            cell, knot = move_cell(_knot_to_cell(knot), way), move_cell(knot, way)
        if squares.get(cell, "floor") == "floor":
            squares[cell] = door

    def join_rooms(a: int, b: int, doors: dict[Terrain, int]) -> None:
        knot, way = min(
            borders[a, b], key=lambda each: _score_crossing(each[0], each[1], rooms[a], rooms[b]) + rng.random()
        )
        door = rng.choices(list(doors), list(doors.values()))[0]
        dig_tunnel(a, knot, way, door)
        dig_tunnel(b, move_cell(knot, way), (-way[0], -way[1]), _choose_far_door(rng))

    borders = find_borders(plots)
    tree, spare = pick_spanning_tree(list(borders), len(plots), rng)
    for a, b in tree:
        join_rooms(a, b, _DOORS)
    start, knot, way = rng.choice(list(_find_entrance_sites(plots, rooms, land)))
    squares[move_cell(_knot_to_cell(knot), way)] = "entrance"
    dig_tunnel(start, knot, way, "door")
    # Secret doors go between adjoining rooms if possible, since a corridor would give them away.
    thin = [
        (a, b)
        for a, b in spare[1:]
        if any(rooms[a].contains(k) and rooms[b].contains(move_cell(k, w)) for k, w in borders[a, b])
    ]
    secrets = dict.fromkeys(thin[: 1 + count // 8] or spare[1:2])
    for a, b in secrets:
        join_rooms(a, b, {"secret-door": 1})
    for a, b in spare[: max(1, round(_LOOPS * len(spare)))]:
        if (a, b) not in secrets:
            join_rooms(a, b, _LOOP_DOORS)
    return GeneratorState(squares, [areas[index] for index in order_breadth_first(start, tree)])


def _choose_far_door(rng: Random) -> Terrain:
    return "door" if rng.random() < 0.35 else "arch"


def split_into_plots(land: CellRect, count: int, rng: Random) -> Iterator[CellRect]:
    """Split `land` recursively into `count` plots, one for each room."""
    if count == 1:
        yield land
        return
    x, y, w, h = land
    across = [(CellRect(x, y, n, h), CellRect(x + n, y, w - n, h)) for n in range(2, w - 1)]
    down = [(CellRect(x, y, w, n), CellRect(x, y + n, w, h - n)) for n in range(2, h - 1)]
    share = (count // 2 if rng.random() < 0.5 else (count + 1) // 2) / count

    def score_split(halves: tuple[CellRect, CellRect]) -> float:
        first = halves[0]
        along = first.w / w * first.h / h
        return abs(along - share) + (first.h == h) * (h - w) / (w + h) + rng.uniform(0, 0.12)

    first, second = min((pair for pair in across + down if sum(map(_count_capacity, pair)) >= count), key=score_split)
    fair = round(count * first.w * first.h / (w * h))
    mine = max(1, count - _count_capacity(second), min(fair, count - 1, _count_capacity(first)))
    yield from split_into_plots(first, mine, rng)
    yield from split_into_plots(second, count - mine, rng)


def _place_room(plot: CellRect, rng: Random) -> CellRect:
    """Choose a room's size and position within its plot, in knots."""
    w, h = (max(rng.randint(2, min(side, _WIDEST)), rng.randint(2, min(side, 3))) for side in plot[2:])
    w, h = min(w, h + 2), min(h, w + 2)
    return CellRect(plot.x + rng.randint(0, plot.w - w), plot.y + rng.randint(0, plot.h - h), w, h)


def _measure_distance(knot: Cell, room: CellRect) -> int:
    """Return the number of steps from `knot` to `room`."""
    x, y = knot
    return max(room.x - x, 0, x - room.right + 1) + max(room.y - y, 0, y - room.bottom + 1)


def _score_crossing(knot: Cell, way: Cell, a: CellRect, b: CellRect) -> float:
    """Return the cost of joining two rooms through `knot`.

    Short corridors, and doors in the middle of a wall, cost least.
    """
    across = way == SOUTH
    aside = sum(abs(knot[not across] - room[not across] - (room[2 + (not across)] - 1) / 2) for room in (a, b))
    length = _measure_distance(knot, a) + _measure_distance(move_cell(knot, way), b)
    return 2 * length + 3 * bool(length) + 0.4 * aside


def find_borders(plots: list[CellRect]) -> dict[tuple[int, int], list[tuple[Cell, Cell]]]:
    """Map each pair of touching plots to its crossings: a knot of the first, and the step into the second."""
    owner = {knot: index for index, plot in enumerate(plots) for knot in plot.cells()}
    borders: dict[tuple[int, int], list[tuple[Cell, Cell]]] = {}
    for knot, index in owner.items():
        for way in (EAST, SOUTH):
            if (other := owner.get(move_cell(knot, way), index)) != index:
                borders.setdefault((index, other), []).append((knot, way))
    return borders


def pick_spanning_tree(pairs: list[Cell], count: int, rng: Random) -> tuple[list[Cell], list[Cell]]:
    """Split `pairs` into a random spanning tree and the pairs left over."""
    leaders = list(range(count))

    def find_leader(index: int) -> int:
        while leaders[index] != index:
            leaders[index] = leaders[leaders[index]]
            index = leaders[index]
        return index

    rng.shuffle(pairs)
    tree: list[Cell] = []
    spare: list[Cell] = []
    for a, b in pairs:
        (spare if find_leader(a) == find_leader(b) else tree).append((a, b))
        leaders[find_leader(a)] = find_leader(b)
    return tree, spare


def _find_entrance_sites(
    plots: list[CellRect], rooms: list[CellRect], land: CellRect
) -> Iterator[tuple[int, Cell, Cell]]:
    """Yield each room whose plot is on the map's edge, with the knot there and the direction out."""
    for index, (plot, room) in enumerate(zip(plots, rooms, strict=True)):
        x, y = room.middle
        ends = (x, plot.y), (plot.right - 1, y), (x, plot.bottom - 1), (plot.x, y)
        for knot, way in zip(ends, (NORTH, EAST, SOUTH, WEST), strict=True):
            if not land.contains(move_cell(knot, way)):
                yield index, knot, way


def order_breadth_first(start: int, tree: list[Cell]) -> list[int]:
    """Return the rooms' indices in breadth-first order from `start`."""
    joined: dict[int, list[int]] = {start: []}
    for a, b in tree:
        joined.setdefault(a, []).append(b)
        joined.setdefault(b, []).append(a)
    return next(iter_connected([start], joined.__getitem__))
