"""Turns a grid map into shapes. Artwork is drawn for squares of side `UNIT`, then scaled to the kit's own."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from printgen.kinds.dungeon.shapely_conversion import box_to_shape, shape_to_points
from printgen.model.geometry import Box, Point
from printgen.source.maps.grid_map import DIRECTIONS, Cell, CellRect, GridMap, MapSquare, move_cell
from printgen.source.maps.topology import Room, find_rooms, find_stair_flight

UNIT = 22.0
_PLAIN_DOORS = ("locked-door", "trapped-door")


def cells_to_box(area: CellRect, square: float = UNIT) -> Box:
    """Return the box that `area` covers, with squares of the given side."""
    return Box(area.x * square, area.y * square, area.w * square, area.h * square)


def cell_to_center(cell: Cell) -> Point:
    """Return the centre of `cell`, with squares of side `UNIT`."""
    return (cell[0] + 0.5) * UNIT, (cell[1] + 0.5) * UNIT


def _roughen_shore(ring: BaseGeometry) -> list[Point]:
    """Return the points of `ring`, displaced in waves.

    The displacement depends only on position, so that a shore is the same on every sheet that shows it.
    """
    return [
        (x + 1.1 * math.sin(y / 4.3 + x / 11) + 0.7 * math.sin(y / 9), y + 1.1 * math.sin(x / 4.7 - y / 13))
        for x, y in shape_to_points(ring.segmentize(2.4))
    ]


def group_into_runs(cells: Iterable[Cell]) -> Iterator[CellRect]:
    """Gather cells, given in reading order, into horizontal strips."""
    x = y = w = 0
    for cell in cells:
        if w and cell == (x + w, y):
            w += 1
            continue
        if w:
            yield CellRect(x, y, w, 1)
        (x, y), w = cell, 1
    if w:
        yield CellRect(x, y, w, 1)


def is_occupied(mark: MapSquare) -> bool:
    """Return whether something is drawn on the square."""
    return bool(mark.draw or mark.icon or mark.type not in ("floor", "water"))


def hide_secrets(plan: GridMap) -> GridMap:
    """Return the map as the players see it, without notes or secrets.

    Secret doors become rock, and locked or trapped doors become plain ones.
    """

    def hide_square_secrets(mark: MapSquare) -> MapSquare:
        if mark.secret:
            return MapSquare("water" if mark.type == "water" else "floor", shape=mark.shape)
        return mark._replace(type="door" if mark.type in _PLAIN_DOORS else mark.type, note="", number="")

    marks = {mark: hide_square_secrets(mark) for mark in set(plan.squares.values()) if mark.type != "secret-door"}
    squares = {cell: marks[mark] for cell, mark in plan.squares.items() if mark in marks}
    return replace(plan, squares=squares, title="", text="")


class DungeonScene:
    """A grid map, and the shapes of its rooms, floor and water."""

    def __init__(self, plan: GridMap) -> None:
        self.plan = plan

    @cached_property
    def rooms(self) -> list[Room]:
        return find_rooms(self.plan)

    @cached_property
    def round_outlines(self) -> dict[Cell, BaseGeometry]:
        """The outline of a round room, keyed by each of its squares and each square of rock that it cuts into."""
        found: dict[Cell, BaseGeometry] = {}
        for room in self.rooms:
            if room.round:
                shape, own = self._build_round_room(room), set(room.cells)
                shapely.prepare(shape)
                for cell in room.area.cells():
                    rock = cell not in self.plan.squares
                    if cell in own or (
                        rock and shape.intersects(box_to_shape(cells_to_box(CellRect(*cell, 1, 1)).inset(0.1)))
                    ):
                        found[cell] = shape
        return found

    @cached_property
    def floor_cells(self) -> list[Cell]:
        """Every square on which some floor is drawn, or which counts as floor."""
        return list({**self.plan.squares, **self.round_outlines})

    @cached_property
    def pillars(self) -> dict[Cell, list[Point]]:
        """The centres of the pillars that are placed by coordinates, keyed by the square that each is in."""
        found: dict[Cell, list[Point]] = {}
        for x, y in self.plan.pillars:
            found.setdefault((math.floor(x), math.floor(y)), []).append((x * UNIT, y * UNIT))
        return found

    def _build_round_room(self, room: Room) -> BaseGeometry:
        """Return a round room's shape: an ellipse, extended to reach its passages and furniture."""
        box, own = cells_to_box(room.area), set(room.cells)
        disc = affinity.scale(shapely.Point(box.center).buffer(1, quad_segs=24), box.w / 2, box.h / 2)
        parts: list[BaseGeometry] = [disc]
        for cell in room.cells:
            square = box_to_shape(cells_to_box(CellRect(*cell, 1, 1)))
            for way in DIRECTIONS:
                # A passage runs on inwards until it meets the curve.
                if (beyond := move_cell(cell, way)) in self.plan.squares and beyond not in own:
                    inner = (room.area.middle[0], cell[1]) if way[0] else (cell[0], room.area.middle[1])
                    parts.append(box_to_shape(cells_to_box(CellRect.around([cell, inner]))))
            mark = self.plan.squares[cell]
            if is_occupied(mark) and not disc.contains(square.centroid):
                parts.append(square.union(box_to_shape(cells_to_box(CellRect(*room.area.middle, 1, 1)))).convex_hull)
        return shapely.union_all(parts)

    def build_floor_shape(self, area: CellRect) -> BaseGeometry:
        """Return the floor's shape within `area`. It is cut off at the edge, so the outline there is not a wall."""
        squares, rounds = self.plan.squares, self.round_outlines
        plain = [
            box_to_shape(cells_to_box(run))
            for run in group_into_runs(c for c in area.cells() if c in squares and c not in rounds)
        ]
        curved = {id(rounds[cell]): rounds[cell] for cell in area.cells() if cell in rounds} if rounds else {}
        window = box_to_shape(cells_to_box(area))
        parts = [part for shape in curved.values() for part in shapely.get_parts(shape.intersection(window))]
        return shapely.union_all(plain + [part for part in parts if part.area]).simplify(0.001)

    def build_water_shape(self, area: CellRect) -> BaseGeometry | None:
        """Return the pools in `area`, or None. Their shores are wavy, and they run on under the walls."""
        if self._wet_cells.isdisjoint(area.cells()):
            return None
        boxes = []
        for cell in area.grow(1).cells():
            if cell in self._wet_cells:
                north, east, south, west = (
                    0.45 * UNIT * (self.plan.get_terrain(move_cell(cell, w)) == "rock") for w in DIRECTIONS
                )
                x, y, w, h = cells_to_box(CellRect(*cell, 1, 1))
                boxes.append(shapely.box(x - west, y - north, x + w + east, y + h + south))
        pools = shapely.union_all(boxes).buffer(-8, quad_segs=5).buffer(14, quad_segs=5).buffer(-6, quad_segs=5)
        rings = [[_roughen_shore(ring) for ring in shapely.get_rings(part)] for part in shapely.get_parts(pools)]
        return shapely.union_all([shapely.Polygon(each[0], each[1:]).buffer(0) for each in rings if each])

    @cached_property
    def _wet_cells(self) -> set[Cell]:
        """The water squares, and each pillar, door or step that has water on two or more sides."""
        water = {cell for cell, mark in self.plan.squares.items() if mark.type == "water"}
        things = (cell for cell, mark in self.plan.squares.items() if mark.type not in ("floor", "water"))
        return water | {cell for cell in things if sum(move_cell(cell, way) in water for way in DIRECTIONS) > 1}

    def find_exit_direction(self, cell: Cell) -> Cell | None:
        """Return the direction in which an entrance opens to the outside, or None for any other cell."""
        if self.plan.get_terrain(cell) != "entrance":
            return None
        way = find_stair_flight(self.plan, cell).way
        return way if move_cell(cell, way) not in self.plan.squares else None
