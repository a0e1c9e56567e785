"""Divides the floor into rectangles that fit a sheet, and finds the walls and doorways of each."""

import math
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from printgen.kinds.dungeon.rect_cover import split_evenly, split_into_rectangles
from printgen.kinds.dungeon.scene import DungeonScene
from printgen.model.geometry import TOLERANCE, Size
from printgen.source.maps.grid_map import DIRECTIONS, DOORS, Cell, CellRect, Terrain, move_cell
from printgen.source.maps.topology import find_door_direction


class Doorway(NamedTuple):
    """An opening in a wall, `place` squares from the wall's start.

    `type` is the type of the door that stands in it, or `arch` if there is none.
    """

    place: int
    type: Terrain


class BlockWall(NamedTuple):
    """A run of wall on the side `WAYS[side]` of a block.

    `start` counts squares clockwise from that side's first corner.
    """

    side: int
    start: int
    length: int
    doorways: tuple[Doorway, ...]


class FloorBlock(NamedTuple):
    """A rectangle of floor and its walls, printed as one piece."""

    area: CellRect
    walls: tuple[BlockWall, ...]


def divide_floor(scene: DungeonScene, square: float, wall: float, room: Size) -> list[CellRect] | None:
    """Divide the floor into rectangles that fit a sheet, keeping rooms whole where they fit.

    Return None if even one square, with its walls, is too large.
    """
    squares = scene.plan.squares
    roomy = {cell for each in scene.rooms for cell in each.cells}
    parts = [each.cells for each in scene.rooms] + [[cell for cell in squares if cell not in roomy]]
    areas: list[CellRect] = []
    for area in (area for cells in parts for area in split_into_rectangles(cells)):
        north, east, south, west = (
            any(
                move_cell(cell, way) not in squares or squares[move_cell(cell, way)].type in DOORS
                for cell in list_side_cells(area, index)
            )
            for index, way in enumerate(DIRECTIONS)
        )
        ways = [
            (_count_pieces(area.w, square, wall, east + west, w), _count_pieces(area.h, square, wall, north + south, h))
            for w, h in (room, room[::-1])
        ]
        if not (ways := [way for way in ways if min(way)]):
            return None
        areas += split_evenly(area, *min(ways, key=lambda way: way[0] * way[1]))
    return sorted(areas, key=lambda area: (area.y, area.x))


def _count_pieces(length: int, square: float, wall: float, walls: int, room: float) -> int:
    """Return how many pieces a length needs, or 0 if it cannot fit.

    Once it is divided, no piece has a wall at both ends.
    """
    if length * square + walls * wall <= room + TOLERANCE:
        return 1
    most = int((room + TOLERANCE - min(walls, 1) * wall) / square)
    return max(2, math.ceil(length / most)) if most > 0 and length > 1 else 0


def list_side_cells(area: CellRect, side: int) -> list[Cell]:
    """Return the cells along one side of `area`, clockwise."""
    x, y, w, h = area
    strip = (CellRect(x, y, w, 1), CellRect(x + w - 1, y, 1, h), CellRect(x, y + h - 1, w, 1), CellRect(x, y, 1, h))[
        side
    ]
    return list(strip.cells())[:: 1 if side < 2 else -1]


def build_blocks(scene: DungeonScene, areas: list[CellRect], doorways: bool) -> tuple[list[FloorBlock], set[Cell]]:
    """Return a block for each area, and the door squares whose door now stands in a wall.

    Without `doorways`, walls just stop at doors.
    """
    standing: set[Cell] = set()
    found = {}
    # A door stands in the wall of the larger of the two rooms.
    for area in sorted(areas, key=lambda area: -area.w * area.h):
        walls = (wall for side in range(4) for wall in _find_walls(scene, area, side, doorways, standing))
        found[area] = FloorBlock(area, tuple(walls))
    return [found[area] for area in areas], standing


def _find_walls(
    scene: DungeonScene, area: CellRect, side: int, doorways: bool, standing: set[Cell]
) -> Iterator[BlockWall]:
    """Yield the walls on one side of `area`, and add the squares of their doors to `standing`."""
    plan, way = scene.plan, DIRECTIONS[side]
    kinds: list[Terrain] = []
    for cell in list_side_cells(area, side):
        beyond = move_cell(cell, way)
        type = plan.get_terrain(beyond)
        if scene.find_exit_direction(cell) == way:
            kinds.append("arch" if doorways else "floor")
        elif type == "rock":
            kinds.append("rock")
        elif (
            doorways
            and type in DOORS
            and plan.get_terrain(cell) not in DOORS
            and find_door_direction(plan, beyond)[0] == abs(way[0])
        ):
            kinds.append("arch" if beyond in standing else type)
            standing.add(beyond)
        else:
            kinds.append("floor")
    start = 0
    for open, each in groupby(kinds, key=lambda kind: kind == "floor"):
        run = list(each)
        if not open:
            yield BlockWall(
                side, start, len(run), tuple(Doorway(n, kind) for n, kind in enumerate(run) if kind != "rock")
            )
        start += len(run)
