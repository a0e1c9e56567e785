"""The `poster` style: splits the map on grid lines over as few sheets as possible, with glue margins at joins."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from printgen.imposition.tiling import GLUE_DEPTH, NOTE_DEPTH, draw_edge_note, draw_glue_margin, get_margin_corners
from printgen.kinds import PartContext
from printgen.kinds.dungeon.painting.floor_painter import FloorPainter
from printgen.kinds.dungeon.pieces import PlacedPiece
from printgen.kinds.dungeon.rect_cover import (
    FloorMask,
    cells_to_box,
    cover_staggered,
    cover_with_grid,
    list_floor_cells,
    score_cover,
)
from printgen.model.diagnostic import KitError, Position
from printgen.model.drawing import Item, group
from printgen.model.floor_plan import FloorPlan
from printgen.model.geometry import TOLERANCE, Box, Edge, Point, Size, format_mm
from printgen.model.layers import intersect_boxes
from printgen.model.lines import CutFoldLines
from printgen.model.outline import polygon
from printgen.model.piece import Piece
from printgen.model.shapes import box_to_shape, measure_bounds, shape_to_outline, shape_to_points
from printgen.source import limits
from printgen.source.maps.grid_map import DIRECTIONS, EAST, SOUTH, Cell, CellRect, move_cell

# A sheet's name and scale bar need this much of its width or of its height.
_CAPTION = 7.4
# The hatching reaches no further than this share of a square.
_FRINGE = 0.7
_SLIVER = 0.6


class _EdgeRun(NamedTuple):
    """A run of squares along one side of a sheet that all border the same sheet, or none."""

    way: Cell
    area: CellRect
    neighbour: int | None


def make_poster(
    floor_painter: FloorPainter, prefix: str, context: PartContext, at: Position | None
) -> list[PlacedPiece]:
    """Make a piece for each sheet of the poster. Their numbers start with `prefix`."""
    plan, square = floor_painter.plan, floor_painter.square
    ground = list_floor_cells(plan)
    areas, room = _split_into_sheets(ground, plan, square, context, at)
    limits.enforce(len(areas), limits.PIECES, "this poster", "sheets", at, "make square smaller, or use larger paper")
    # Only the squares along a sheet's sides are ever asked for.
    owner = {cell: index for index, area in enumerate(areas) for side in _list_sides(area) for cell in side.cells()}
    labels = tuple(f"{prefix}{number}" for number in range(1, len(areas) + 1))
    pieces = []
    for area, label in zip(areas, labels, strict=True):
        context.editor.checkpoint()
        stretches = list(_find_edge_runs(area, owner))
        joins = [each for each in stretches if each.neighbour is not None]
        # Where floor lies by a free edge, the piece is extended to show the wall and its hatching.
        free = (each for each in stretches if each.neighbour is None)
        walled = [each for each in free if not ground.isdisjoint(each.area.grow(1).cells())]
        fringes = [] if plan.picture else list(_find_fringe_boxes(area, walled, joins, square, room, owner))
        body = intersect_boxes(Box(*area), plan.bounds) if plan.picture else None
        drawn = _unite_and_simplify([box_to_shape(box) for box in (cells_to_box(body or area, square), *fringes)])
        front: list[Item] = [
            group(
                [floor_painter.draw(cells_to_box(measure_bounds(drawn).inset(-_SLIVER), 1 / square))],
                clip=shape_to_outline(drawn.buffer(_SLIVER, join_style="mitre")),
            )
        ]
        margins = []
        reach: list[Point] = []
        for join in joins:
            edge, neighbour = _run_to_edge(join, body, square), labels[join.neighbour or 0]
            if join.way in (EAST, SOUTH):
                front += draw_glue_margin(edge, label, neighbour, context.render)
                margins.append(shapely.Polygon(get_margin_corners(edge)))
            else:
                front += draw_edge_note(edge, label, neighbour, context.render)
                reach += get_margin_corners(edge, NOTE_DEPTH)
        whole = _unite_and_simplify([drawn, *margins])
        ring = tuple(shape_to_points(whole.boundary))
        box = Box.around([*ring, *reach])
        name = f"{context.name} {label}"
        piece = Piece(name, box, tuple(front), CutFoldLines(cut=(ring,)), shape=polygon(ring[:-1]), at=at)
        pieces.append(PlacedPiece(piece, label, box_to_shape(body or Box(*area))))
    return pieces


def _unite_and_simplify(shapes: list[BaseGeometry]) -> BaseGeometry:
    """Return the union of `shapes`, snapped to a fine grid so that rounding leaves no cracks."""
    snapped = shapely.set_precision(shapes, 1e-4)
    return shapely.union_all(snapped).simplify(0.001)


def _split_into_sheets(
    cells: set[Cell], plan: FloorPlan, square: float, context: PartContext, at: Position | None
) -> tuple[list[CellRect], Size]:
    """Return the squares of each sheet, and the space that a sheet has for them."""
    floor = FloorMask.of(cells)
    bounds = floor.bounds
    short, long = context.settings.printable_size
    rooms = [(short - _CAPTION, long), (short, long - _CAPTION)]

    def count_squares_per_sheet(length: float, needed: int) -> int:
        """Return how many squares fit in `length`, allowing for margins only if the map needs a join."""
        alone = int((length + TOLERANCE) / square)
        return (
            min(alone, needed + 2) if alone >= needed else int((length - GLUE_DEPTH - NOTE_DEPTH + TOLERANCE) / square)
        )

    sizes: dict[Cell, Size] = {}
    for room in rooms + [(h, w) for w, h in rooms]:
        sizes.setdefault((count_squares_per_sheet(room[0], bounds.w), count_squares_per_sheet(room[1], bounds.h)), room)
    sizes = {size: room for size, room in sizes.items() if min(size) > 0}
    if not sizes:
        paper = context.settings.paper.name
        message = f"a square of {format_mm(square)} mm does not fit on {paper} paper with its glue margin"
        raise KitError("too-large", message, at, "make square smaller, or use larger paper")
    splits = [(cover_with_grid(floor, w, h), room) for (w, h), room in sizes.items()]
    for (w, h), room in sizes.items():
        # Staggered sheets may have a join on any side, so always allow for margins.
        w, h = (
            min(count, int((side - GLUE_DEPTH - NOTE_DEPTH) / square)) for count, side in zip((w, h), room, strict=True)
        )
        if min(w, h) > 0 and not plan.picture:
            splits.append((cover_staggered(floor, w, h), room))
    areas, room = min(splits, key=lambda split: score_cover(floor, split[0]))
    return [area.intersect(bounds.grow(0 if plan.picture else 1)) for area in areas], room


def _list_sides(area: CellRect) -> tuple[CellRect, ...]:
    x, y, w, h = area
    return CellRect(x, y, w, 1), CellRect(x + w - 1, y, 1, h), CellRect(x, y + h - 1, w, 1), CellRect(x, y, 1, h)


def _find_edge_runs(area: CellRect, owner: dict[Cell, int]) -> Iterator[_EdgeRun]:
    for side, way in zip(_list_sides(area), DIRECTIONS, strict=True):
        beyond = [(owner.get(move_cell(cell, way)), cell) for cell in side.cells()]
        for neighbour, pairs in groupby(beyond, key=lambda pair: pair[0]):
            yield _EdgeRun(way, CellRect.around(cell for _, cell in pairs), neighbour)


def _run_to_edge(stretch: _EdgeRun, body: Box | None, square: float) -> Edge:
    """Return a run's edge in millimetres. A picture may stop short of whole squares, at the sides of `body`."""
    box = (body and intersect_boxes(Box(*stretch.area), body)) or stretch.area
    corners, index = cells_to_box(box, square).corners, DIRECTIONS.index(stretch.way)
    return corners[index], corners[(index + 1) % 4]


def _find_fringe_boxes(
    area: CellRect, walled: list[_EdgeRun], joins: list[_EdgeRun], square: float, room: Size, owner: dict[Cell, int]
) -> Iterator[Box]:
    """Return the strips outside `area` that show its walls and hatching, as deep as the sheet allows."""
    wanted, joined = {each.way for each in walled}, {each.way for each in joins}
    depths = []
    for axis in (0, 1):
        ways = [way for way in DIRECTIONS if way[axis]]
        taken = [(GLUE_DEPTH if way in (EAST, SOUTH) else NOTE_DEPTH) * (way in joined) for way in ways]
        spare = room[axis] - area[2 + axis] * square + TOLERANCE / 2
        tries = (_FRINGE * square * (20 - n) / 20 for n in range(20))
        fitting = (
            d for d in tries if sum(max(t, d * (w in wanted)) for t, w in zip(taken, ways, strict=True)) <= spare
        )
        depths.append(round(next(fitting, 0), 3))

    def make_strip(cells: CellRect, way: Cell) -> Box:
        box = cells_to_box(cells, square)
        x, w = ((box.x - depths[0], depths[0]), (box.x, box.w), (box.right, depths[0]))[way[0] + 1]
        y, h = ((box.y - depths[1], depths[1]), (box.y, box.h), (box.bottom, depths[1]))[way[1] + 1]
        return Box(x, y, w, h)

    boxes = [make_strip(each.area, each.way) for each in walled]
    for dx, dy in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
        corner = (area.x if dx < 0 else area.right - 1, area.y if dy < 0 else area.bottom - 1)
        if move_cell(corner, (dx, dy)) not in owner and {(dx, 0), (0, dy)} <= {
            s.way for s in walled if s.area.contains(corner)
        }:
            boxes.append(make_strip(area, (dx, dy)))
    return (box for box in boxes if box.w and box.h)
