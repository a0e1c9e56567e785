"""Divides a faceted floor into blocks that fit a sheet, and gives each its walls and doorways."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import shapely

from printgen.kinds.dungeon.rooms.facets import FloorFace, WallLedger
from printgen.model.floor_plan import FloorPlan, Opening
from printgen.model.geometry import TOLERANCE, Box, Edge, Point, Size, fits_either_way, interpolate
from printgen.model.polar import project_on_edge
from printgen.model.shapes import (
    PRECISION,
    ShapeIndex,
    box_to_shape,
    iter_edges,
    list_lines,
    list_polygons,
    measure_bounds,
    unite_shapes,
)
from printgen.nets.tabs import offset_from_edge

# A wall shorter than this many millimetres could not be folded.
_SHORTEST = 0.6


class Doorway(NamedTuple):
    """An opening that runs from `start` to `end` squares along its wall."""

    start: float
    end: float
    type: str


class BlockWall(NamedTuple):
    """A straight wall, with its floor on its right. A `rough` one is a cave's."""

    start: Point
    end: Point
    doorways: tuple[Doorway, ...] = ()
    rough: bool = False

    @property
    def edge(self) -> Edge:
        return self.start, self.end

    @property
    def length(self) -> float:
        return math.dist(self.start, self.end)


class FloorBlock(NamedTuple):
    """A floor and its walls, in squares. With no floor, the walls stand free on other blocks."""

    floor: shapely.Polygon | None
    walls: tuple[BlockWall, ...]
    depth: int


class TooLargeError(Exception):
    """Even one square, with its walls, does not fit a sheet."""


class BlockCutter:
    """Cuts faces into blocks. `room` is the space on a sheet and `height` that of the walls, both in squares.

    `plans` are what the players see at each depth of secrecy. Without `doorways`, a wall just stops at a door.
    """

    def __init__(
        self, plans: Sequence[FloorPlan], walls: list[Edge], room: Size, height: float, square: float, doorways: bool
    ) -> None:
        self._ledger = WallLedger(walls)
        self._room = room
        self._height = height
        self._square = square
        self._doorways = doorways
        self._plans, self._caves = plans, ShapeIndex(plans[0].caves)
        self._doors = [ShapeIndex(shapely.LineString(each.edge) for each in plan.openings) for plan in plans]
        self.hung: set[Point] = set()

    def cut_blocks(self, faces: list[FloorFace]) -> list[FloorBlock]:
        """Return the blocks. A wall between two stands on the less secret, and then on a room before a passage."""
        blocks = []
        for face in sorted(faces, key=lambda face: (face.depth, face.room.passage, -round(face.shape.area, 3))):
            for floor in self._split_to_fit(face.shape, face.depth):
                found = [wall for edge in _list_sides(floor) for wall in self._ledger.find_walls(edge, take=True)]
                blocks.append(FloorBlock(floor, self._make_walls(found, face.depth), face.depth))
        index = ShapeIndex(face.shape for face in faces)
        free: dict[int, list[shapely.LineString]] = {}
        for wall in self._ledger.list_free_walls():
            if near := index.find_near(shapely.Point(interpolate(*wall)), 0.05):
                free.setdefault(min(faces[each].depth for each in near), []).append(shapely.LineString(wall))
        for depth, lines in free.items():
            for line in list_lines(shapely.line_merge(unite_shapes(lines)).simplify(2 * PRECISION)):
                longest = 0.8 * max(self._room)
                if walls := self._make_walls(list(iter_edges([shapely.segmentize(line, longest)])), depth):
                    blocks.append(FloorBlock(None, walls, depth))
        return blocks

    def _split_to_fit(self, shape: shapely.Polygon, depth: int) -> Iterator[shapely.Polygon]:
        """Yield `shape` if it fits a sheet with its walls lying flat, and else its parts."""
        (floor,) = list_polygons(shapely.orient_polygons(shape.simplify(2 * PRECISION).normalize()))
        box = measure_bounds(floor)
        flat = box.inset(-self._height)
        if max(box.w, box.h) <= max(self._room):
            walls = [wall for edge in _list_sides(floor) for wall in self._ledger.find_walls(edge)]
            flat = Box.around(
                [*box.corners, *(offset_from_edge(wall, share, self._height) for wall in walls for share in (0, 1))]
            )
        if fits_either_way(flat.size, self._room, TOLERANCE / self._square):
            yield floor
            return
        for part in self._cut_in_two(floor, box, flat, depth):
            yield from self._split_to_fit(part, depth)

    def _cut_in_two(self, floor: shapely.Polygon, box: Box, flat: Box, depth: int) -> list[shapely.Polygon]:
        """Cut on the grid line that leaves whole sheets on both sides, and misses doors and thin strips if it can."""

        def count_parts(axis: int, room: float) -> float:
            most = math.floor(room - self._height + 1e-6)
            if flat[2 + axis] <= room + 1e-6:
                return 1
            return max(2, math.ceil(box[2 + axis] / most - 0.01)) if most > 0 and box[2 + axis] > 1.02 else math.inf

        ways = [(count_parts(0, w), count_parts(1, h), (w, h)) for w, h in (self._room, self._room[::-1])]
        *counts, room = min(ways, key=lambda way: way[0] * way[1])
        if math.inf in counts:
            raise TooLargeError
        axis = int(counts[1] > counts[0])
        low, size, count = box[axis], box[2 + axis], counts[axis]
        best, most = low + size * (count // 2) / count, math.floor(room[axis] - self._height + 1e-6)

        def cut(at: float) -> list[shapely.Polygon]:
            wide = box.inset(-1)
            first = wide._replace(h=at - wide.y) if axis else wide._replace(w=at - wide.x)
            second = wide._replace(y=at) if axis else wide._replace(x=at)
            halves = (shapely.intersection(floor, box_to_shape(half), grid_size=PRECISION) for half in (first, second))
            return [part for half in halves for part in list_polygons(half)]

        def score(at: float) -> float:
            line = shapely.LineString([(box.x, at), (box.right, at)] if axis else [(at, box.y), (at, box.bottom)])
            doors = (self._doors[depth].shapes[n] for n in self._doors[depth].find_near(line))
            through = any(
                door.bounds[axis] + 0.01 < at < door.bounds[2 + axis] - 0.01 and door.distance(floor) < 0.2
                for door in doors
            )
            wasteful = at - low > most * (count // 2) + 0.01 or low + size - at > most * (count - count // 2) + 0.01
            parts = cut(at)
            scraps = sum(part.area < 0.9 for part in parts)
            return (
                20 * through
                + 6 * wasteful
                + 8 * scraps
                + len(parts)
                + 0.2 * line.intersection(floor).length
                + 0.3 * abs(at - best)
            )

        lines = [at for at in range(round(best) - 2, round(best) + 3) if low + 0.01 < at < low + size - 0.01]
        return cut(min(lines, key=score) if lines else low + size / 2)

    def _make_walls(self, edges: list[Edge], depth: int) -> tuple[BlockWall, ...]:
        walls = []
        for edge in edges:
            length, rough = math.dist(*edge), self._caves.find_at(interpolate(*edge)) is not None
            near = self._doors[depth].find_near(shapely.LineString(edge), 0.2)
            doorways: list[Doorway] = []
            for start, end, opening in sorted(
                filter(None, (_place_door(self._plans[depth].openings[n], edge) for n in near)),
                key=lambda each: each[0],
            ):
                start = max(start, doorways[-1].end if doorways else 0)
                if opening.middle not in self.hung and (end - start) * self._square > 3:
                    self.hung.add(opening.middle)
                    doorways.append(Doorway(round(start, 4), round(end, 4), opening.type))
            if self._doorways:
                walls.append(BlockWall(*edge, tuple(doorways), rough))
                continue
            stops = [0, *(each for door in doorways if door.type != "window" for each in door[:2]), length]
            for start, end in zip(stops[::2], stops[1::2], strict=True):
                walls.append(BlockWall(interpolate(*edge, start / length), interpolate(*edge, end / length), (), rough))
        return tuple(wall for wall in walls if wall.length * self._square >= _SHORTEST)


def _list_sides(floor: shapely.Polygon) -> list[Edge]:
    return [edge for edge in iter_edges(shapely.get_rings(floor)) if edge[0] != edge[1]]


def _place_door(opening: Opening, wall: Edge) -> tuple[float, float, Opening] | None:
    """Return where an opening starts and ends along a wall, or None if its middle is on another."""
    (first, _), (second, _), (middle, aside) = (
        project_on_edge(each, wall) for each in (opening.start, opening.end, opening.middle)
    )
    start, end = max(0, min(first, second)), min(math.dist(*wall), max(first, second))
    on_wall = abs(aside) < 0.16 and start - 0.01 <= middle <= end + 0.01 and abs(second - first) > 0.8 * opening.width
    return (start, end, opening) if on_wall else None
