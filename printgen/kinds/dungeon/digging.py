"""Generates rooms and corridors at random.

It works on knots: the squares with an odd column and an odd row. That leaves a square of rock between any two things
that are not joined, and gives every room a middle square. Each room lies in its own plot, a rectangle of knots.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from printgen.source.maps.plan import EAST, NORTH, SOUTH, WAYS, WEST, Area, Cell, Terrain, step

_WIDEST = 5
_LOOPS = 0.3
_DOORS: dict[Terrain, int] = {"door": 11, "arch": 3, "double-door": 2, "portcullis": 2, "locked-door": 1}
_LOOP_DOORS: dict[Terrain, int] = {"door": 3, "portcullis": 1, "locked-door": 1, "barred-door": 1, "trapped-door": 1}


@dataclass
class Diggings:
    """A generated map before it is furnished.

    `rooms` are measured in squares, and ordered from the entrance to the furthest.
    """

    squares: dict[Cell, Terrain] = field(default_factory=dict)
    rooms: list[Area] = field(default_factory=list)


def most_rooms(columns: int, rows: int) -> int:
    """Return the most rooms that fit a map of this size."""
    return _room_for(_knots(columns, rows))


def _knots(columns: int, rows: int) -> Area:
    return Area(0, 0, (columns - 1) // 2, (rows - 1) // 2)


def _room_for(plot: Area) -> int:
    """Return the most rooms that fit `plot`."""
    return (plot.w // 2) * (plot.h // 2)


def _square(knot: Cell) -> Cell:
    return 2 * knot[0] + 1, 2 * knot[1] + 1


def dig(columns: int, rows: int, count: int, rng: Random) -> Diggings:
    """Generate `count` rooms and their corridors. Every room can be reached without finding a secret door."""
    land = _knots(columns, rows)
    plots = list(_plots(land, count, rng))
    rooms = [_room(plot, rng) for plot in plots]
    areas = [Area(*_square(room[:2]), 2 * room.w - 1, 2 * room.h - 1) for room in rooms]
    squares: dict[Cell, Terrain] = {cell: "floor" for area in areas for cell in area.cells()}

    def tunnel(index: int, knot: Cell, outwards: Cell, door: Terrain) -> None:
        """Dig from a knot on the edge of a plot to that plot's room, ending in `door`."""
        room = rooms[index]
        cell = step(_square(knot), outwards)
        while not room.holds(knot):
            squares.setdefault(cell, "floor")
            squares.setdefault(_square(knot), "floor")
            ways = [way for way in WAYS if _distance(step(knot, way), room) < _distance(knot, room)]
            way = next((way for way in ways if way == (-outwards[0], -outwards[1])), ways[0])
            cell, knot = step(_square(knot), way), step(knot, way)
        if squares.get(cell, "floor") == "floor":
            squares[cell] = door

    def join(a: int, b: int, doors: dict[Terrain, int]) -> None:
        knot, way = min(borders[a, b], key=lambda each: _detour(each[0], each[1], rooms[a], rooms[b]) + rng.random())
        door = rng.choices(list(doors), list(doors.values()))[0]
        tunnel(a, knot, way, door)
        tunnel(b, step(knot, way), (-way[0], -way[1]), _far_door(rng))

    borders = _borders(plots)
    tree, spare = _spanning(list(borders), len(plots), rng)
    for a, b in tree:
        join(a, b, _DOORS)
    start, knot, way = rng.choice(list(_approaches(plots, rooms, land)))
    squares[step(_square(knot), way)] = "entrance"
    tunnel(start, knot, way, "door")
    # Secret doors go between adjoining rooms if possible, since a corridor would give them away.
    thin = [
        (a, b) for a, b in spare[1:] if any(rooms[a].holds(k) and rooms[b].holds(step(k, w)) for k, w in borders[a, b])
    ]
    secrets = dict.fromkeys(thin[: 1 + count // 8] or spare[1:2])
    for a, b in secrets:
        join(a, b, {"secret-door": 1})
    for a, b in spare[: max(1, round(_LOOPS * len(spare)))]:
        if (a, b) not in secrets:
            join(a, b, _LOOP_DOORS)
    return Diggings(squares, [areas[index] for index in _outwards(start, tree)])


def _far_door(rng: Random) -> Terrain:
    return "door" if rng.random() < 0.35 else "arch"


def _plots(land: Area, count: int, rng: Random) -> Iterator[Area]:
    """Split `land` recursively into `count` plots, one for each room."""
    if count == 1:
        yield land
        return
    x, y, w, h = land
    across = [(Area(x, y, n, h), Area(x + n, y, w - n, h)) for n in range(2, w - 1)]
    down = [(Area(x, y, w, n), Area(x, y + n, w, h - n)) for n in range(2, h - 1)]
    share = (count // 2 if rng.random() < 0.5 else (count + 1) // 2) / count

    def misfit(halves: tuple[Area, Area]) -> float:
        first = halves[0]
        along = first.w / w * first.h / h
        return abs(along - share) + (first.h == h) * (h - w) / (w + h) + rng.uniform(0, 0.12)

    first, second = min((pair for pair in across + down if sum(map(_room_for, pair)) >= count), key=misfit)
    fair = round(count * first.w * first.h / (w * h))
    mine = max(1, count - _room_for(second), min(fair, count - 1, _room_for(first)))
    yield from _plots(first, mine, rng)
    yield from _plots(second, count - mine, rng)


def _room(plot: Area, rng: Random) -> Area:
    """Choose a room's size and position within its plot, in knots."""
    w, h = (max(rng.randint(2, min(side, _WIDEST)), rng.randint(2, min(side, 3))) for side in plot[2:])
    w, h = min(w, h + 2), min(h, w + 2)
    return Area(plot.x + rng.randint(0, plot.w - w), plot.y + rng.randint(0, plot.h - h), w, h)


def _distance(knot: Cell, room: Area) -> int:
    """Return the number of steps from `knot` to `room`."""
    x, y = knot
    return max(room.x - x, 0, x - room.right + 1) + max(room.y - y, 0, y - room.bottom + 1)


def _detour(knot: Cell, way: Cell, a: Area, b: Area) -> float:
    """Return the cost of joining two rooms through `knot`.

    Short corridors, and doors in the middle of a wall, cost least.
    """
    across = way == SOUTH
    aside = sum(abs(knot[not across] - room[not across] - (room[2 + (not across)] - 1) / 2) for room in (a, b))
    length = _distance(knot, a) + _distance(step(knot, way), b)
    return 2 * length + 3 * bool(length) + 0.4 * aside


def _borders(plots: list[Area]) -> dict[tuple[int, int], list[tuple[Cell, Cell]]]:
    """Map each pair of touching plots to its crossings: a knot of the first, and the step into the second."""
    owner = {knot: index for index, plot in enumerate(plots) for knot in plot.cells()}
    borders: dict[tuple[int, int], list[tuple[Cell, Cell]]] = {}
    for knot, index in owner.items():
        for way in (EAST, SOUTH):
            if (other := owner.get(step(knot, way), index)) != index:
                borders.setdefault((index, other), []).append((knot, way))
    return borders


def _spanning(pairs: list[Cell], count: int, rng: Random) -> tuple[list[Cell], list[Cell]]:
    """Split `pairs` into a random spanning tree and the pairs left over."""
    leaders = list(range(count))

    def leader(index: int) -> int:
        while leaders[index] != index:
            leaders[index] = leaders[leaders[index]]
            index = leaders[index]
        return index

    rng.shuffle(pairs)
    tree: list[Cell] = []
    spare: list[Cell] = []
    for a, b in pairs:
        (spare if leader(a) == leader(b) else tree).append((a, b))
        leaders[leader(a)] = leader(b)
    return tree, spare


def _approaches(plots: list[Area], rooms: list[Area], land: Area) -> Iterator[tuple[int, Cell, Cell]]:
    """Yield each room whose plot is on the map's edge, with the knot there and the direction out."""
    for index, (plot, room) in enumerate(zip(plots, rooms, strict=True)):
        x, y = room.middle
        ends = (x, plot.y), (plot.right - 1, y), (x, plot.bottom - 1), (plot.x, y)
        for knot, way in zip(ends, (NORTH, EAST, SOUTH, WEST), strict=True):
            if not land.holds(step(knot, way)):
                yield index, knot, way


def _outwards(start: int, tree: list[Cell]) -> list[int]:
    """Return the rooms' indices in breadth-first order from `start`."""
    joined: dict[int, list[int]] = {start: []}
    for a, b in tree:
        joined.setdefault(a, []).append(b)
        joined.setdefault(b, []).append(a)
    order, seen = [start], {start}
    for index in order:
        order += [other for other in joined[index] if other not in seen]
        seen.update(joined[index])
    return order
