"""Works out a map's rooms, connected regions, and the directions of its doors and stairs."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from printgen.source.maps.grid_map import (
    DIRECTIONS,
    DOORS,
    EAST,
    NORTH,
    SOUTH,
    STAIRS,
    WEST,
    Cell,
    CellRect,
    GridMap,
    move_cell,
)

_LONGEST_RUN = 8


class GridRoom(NamedTuple):
    """A room's cells in reading order, its bounding rectangle, and whether it is round."""

    cells: list[Cell]
    area: CellRect
    round: bool


def find_regions(cells: Iterable[Cell]) -> Iterator[list[Cell]]:
    """Yield each group of cells that are joined by their sides, in breadth-first order from its first cell."""
    # `iter_connected` would take twice as long, and a map may have very many squares.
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


def find_rooms(grid: GridMap) -> list[GridRoom]:
    """Return the rooms: any floor that is at least two squares wide. The rest is corridors and doors."""
    clear = {cell for cell, square in grid.squares.items() if square.type not in DOORS}
    wide: set[Cell] = set()
    for x, y in clear:
        if (x + 1, y) in clear and (x, y + 1) in clear and (x + 1, y + 1) in clear:
            wide.update(((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)))
    return [
        GridRoom(
            sorted(cells, key=lambda cell: (cell[1], cell[0])),
            CellRect.around(cells),
            any(grid.squares[cell].shape == "round" for cell in cells),
        )
        for cells in find_regions(cell for cell in grid.squares if cell in wide)
    ]


def _opens_onto_floor(grid: GridMap, door: Cell, way: Cell) -> bool:
    """Return whether there is floor in that direction from a door, beyond any further doors."""
    types = (grid.get_terrain(move_cell(door, way, far)) for far in range(1, _LONGEST_RUN))
    return next((type for type in types if type not in DOORS), "floor") != "rock"


def leads_somewhere(grid: GridMap, door: Cell) -> bool:
    """Return whether a door has floor on two sides."""
    north, east, south, west = (_opens_onto_floor(grid, door, way) for way in DIRECTIONS)
    beside = sum(grid.get_terrain(move_cell(door, way)) not in (*DOORS, "rock") for way in DIRECTIONS)
    return (north and south) or (east and west) or beside > 1


def find_door_direction(grid: GridMap, door: Cell) -> Cell:
    """Return the direction in which one walks through a door: south or east.

    With floor on every side, it is the direction in which the door closes a passage.
    """

    def score_axis(ways: tuple[Cell, Cell]) -> tuple[int, int, int]:
        types = [grid.get_terrain(move_cell(door, way)) for way in ways]
        narrow = sum(
            all(move_cell(move_cell(door, way), (way[1], way[0]), far) not in grid.squares for far in (-1, 1))
            for way in ways
        )
        return sum(_opens_onto_floor(grid, door, way) for way in ways), -sum(type in DOORS for type in types), narrow

    return max(((SOUTH, NORTH), (EAST, WEST)), key=score_axis)[0]


class StairFlight(NamedTuple):
    """A square's place in a flight of stairs.

    The stairs run in the direction `way`, away from the floor that they start on. This square is number `place`, from
    0, of `length`.
    """

    way: Cell
    place: int
    length: int


def find_stair_flight(grid: GridMap, cell: Cell) -> StairFlight:
    """Return the direction and length of the stairs at `cell`."""
    square = grid.squares[cell]

    def count_steps(way: Cell) -> int:
        return next((n for n in range(_LONGEST_RUN) if grid.get_terrain(move_cell(cell, way, n + 1)) != square.type), 0)

    def score_direction(way: Cell) -> tuple[bool, bool, int]:
        back = (-way[0], -way[1])
        foot = grid.get_terrain(move_cell(cell, back, count_steps(back) + 1))
        head = grid.get_terrain(move_cell(cell, way, count_steps(way) + 1))
        return foot != "rock", head == "rock", (foot not in STAIRS) * (1 + count_steps(way) + count_steps(back))

    way = max(DIRECTIONS, key=score_direction) if square.rotate is None else DIRECTIONS[round(square.rotate / 90) % 4]
    behind = count_steps((-way[0], -way[1]))
    return StairFlight(way, behind, behind + 1 + count_steps(way))
