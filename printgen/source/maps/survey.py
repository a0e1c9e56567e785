"""Works out a map's rooms, connected regions, and the directions of its doors and stairs."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from printgen.source.maps.plan import DOORS, EAST, NORTH, SOUTH, STAIRS, WAYS, WEST, Area, Cell, Plan, step

_LONGEST_RUN = 8


class Room(NamedTuple):
    """A room's cells in reading order, its bounding rectangle, and whether it is round."""

    cells: list[Cell]
    area: Area
    round: bool


def regions(cells: Iterable[Cell]) -> Iterator[list[Cell]]:
    """Yield each group of cells that are joined by their sides, in breadth-first order from its first cell."""
    left = dict.fromkeys(cells)
    for first in list(left):
        if first in left:
            del left[first]
            region = [first]
            for x, y in region:
                for near in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)):
                    if near in left:
                        del left[near]
                        region.append(near)
            yield region


def find_rooms(plan: Plan) -> list[Room]:
    """Return the rooms: any floor that is at least two squares wide. The rest is corridors and doors."""
    clear = {cell for cell, mark in plan.squares.items() if mark.type not in DOORS}
    wide: set[Cell] = set()
    for x, y in clear:
        if (x + 1, y) in clear and (x, y + 1) in clear and (x + 1, y + 1) in clear:
            wide.update(((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)))
    return [
        Room(
            sorted(cells, key=lambda cell: (cell[1], cell[0])),
            Area.around(cells),
            any(plan.squares[cell].shape == "round" for cell in cells),
        )
        for cells in regions(cell for cell in plan.squares if cell in wide)
    ]


def _opens(plan: Plan, door: Cell, way: Cell) -> bool:
    """Return whether there is floor in that direction from a door, beyond any further doors."""
    types = (plan.type_at(step(door, way, far)) for far in range(1, _LONGEST_RUN))
    return next((type for type in types if type not in DOORS), "floor") != "rock"


def leads_somewhere(plan: Plan, door: Cell) -> bool:
    """Return whether a door has floor on two sides."""
    north, east, south, west = (_opens(plan, door, way) for way in WAYS)
    beside = sum(plan.type_at(step(door, way)) not in (*DOORS, "rock") for way in WAYS)
    return (north and south) or (east and west) or beside > 1


def passage(plan: Plan, door: Cell) -> Cell:
    """Return the direction in which one walks through a door: south or east."""

    def likelihood(ways: tuple[Cell, Cell]) -> tuple[int, int]:
        types = [plan.type_at(step(door, way)) for way in ways]
        return sum(_opens(plan, door, way) for way in ways), -sum(type in DOORS for type in types)

    return max(((SOUTH, NORTH), (EAST, WEST)), key=likelihood)[0]


class Flight(NamedTuple):
    """A square's place in a flight of stairs.

    The stairs run in the direction `way`, away from the floor that they start on. This square is number `place`, from
    0, of `length`.
    """

    way: Cell
    place: int
    length: int


def flight(plan: Plan, cell: Cell) -> Flight:
    """Return the direction and length of the stairs at `cell`."""
    mark = plan.squares[cell]

    def run(way: Cell) -> int:
        return next((n for n in range(_LONGEST_RUN) if plan.type_at(step(cell, way, n + 1)) != mark.type), 0)

    def likelihood(way: Cell) -> tuple[bool, bool, int]:
        back = (-way[0], -way[1])
        foot, head = plan.type_at(step(cell, back, run(back) + 1)), plan.type_at(step(cell, way, run(way) + 1))
        return foot != "rock", head == "rock", (foot not in STAIRS) * (1 + run(way) + run(back))

    way = max(WAYS, key=likelihood) if mark.rotate is None else WAYS[round(mark.rotate / 90) % 4]
    behind = run((-way[0], -way[1]))
    return Flight(way, behind, behind + 1 + run(way))
