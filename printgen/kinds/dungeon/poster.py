"""The `poster` style: splits the map on grid lines over as few sheets as possible, with glue margins at joins."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from printgen.kinds import Context
from printgen.kinds.dungeon.artist import Artist
from printgen.kinds.dungeon.blocks import side_cells
from printgen.kinds.dungeon.layout import Layout
from printgen.kinds.dungeon.look import Look
from printgen.kinds.dungeon.scene import Scene, box_of
from printgen.kinds.dungeon.shapes import outline_of, points_of, solid
from printgen.kinds.dungeon.splitting import in_grid, staggered
from printgen.model.diagnostic import Position, Problem
from printgen.model.drawing import Item, group
from printgen.model.geometry import TOLERANCE, Box, Edge, Point, Size, mm
from printgen.model.lines import Lines
from printgen.model.outline import polygon
from printgen.model.piece import Piece
from printgen.sheets.tiling import GLUE, NOTE, edge_note, glue_margin, margin_area
from printgen.source import limits
from printgen.source.maps.plan import EAST, SOUTH, WAYS, Area, Cell, step

# A sheet's name and scale bar need this much of its width or of its height.
_CAPTION = 7.4
# The hatching reaches no further than this share of a square.
_FRINGE = 0.7
_SLIVER = 0.6


class _Stretch(NamedTuple):
    """A run of squares along one side of a sheet that all border the same sheet, or none."""

    way: Cell
    area: Area
    neighbour: int | None


def poster(scene: Scene, look: Look, square: float, context: Context, at: Position | None) -> Layout:
    """Make a piece for each sheet of the poster."""
    areas, room = _split(scene, square, context, at)
    limits.enforce(len(areas), limits.PIECES, "this poster", "sheets", at, "make square smaller, or use larger paper")
    owner = {cell: index for index, area in enumerate(areas) for cell in area.cells()}
    floor_painter, ground = Artist(scene, look, square), set(scene.ground)
    labels = tuple(str(number) for number in range(1, len(areas) + 1))
    pieces = []
    for area, label in zip(areas, labels, strict=True):
        stretches = list(_stretches(area, owner))
        joins = [each for each in stretches if each.neighbour is not None]
        # Where floor lies against a free edge, the piece is extended to show the wall and its hatching.
        walled = [each for each in stretches if each.neighbour is None and not ground.isdisjoint(each.area.cells())]
        fringes = list(_fringes(area, walled, joins, square, room, owner))
        drawn = _united([solid(box) for box in (box_of(area, square), *fringes)])
        front: list[Item] = [
            group(
                [floor_painter.draw(area, _FRINGE * square + _SLIVER)],
                clip=outline_of(drawn.buffer(_SLIVER, join_style="mitre")),
            )
        ]
        margins = []
        reach: list[Point] = []
        for join in joins:
            edge, neighbour = _edge(join, square), labels[join.neighbour or 0]
            if join.way in (EAST, SOUTH):
                front += glue_margin(edge, label, neighbour, context.studio)
                margins.append(shapely.Polygon(margin_area(edge)))
            else:
                front += edge_note(edge, label, neighbour, context.studio)
                reach += margin_area(edge, NOTE)
        whole = _united([drawn, *margins])
        ring = tuple(points_of(whole.boundary))
        box = Box.around([*ring, *reach])
        name = f"{context.name} {label}"
        pieces.append(Piece(name, box, tuple(front), Lines(cut=(ring,)), shape=polygon(ring[:-1]), at=at))
    return Layout(tuple(pieces), tuple(areas), labels)


def _united(shapes: list[BaseGeometry]) -> BaseGeometry:
    """Return the union of `shapes`, snapped to a fine grid so that rounding leaves no cracks."""
    snapped = shapely.set_precision(shapes, 1e-4)
    return shapely.union_all(snapped).simplify(0.001)


def _split(scene: Scene, square: float, context: Context, at: Position | None) -> tuple[list[Area], Size]:
    """Return the squares of each sheet, and the space that a sheet has for them."""
    cells = scene.ground
    bounds = Area.around(cells)
    short, long = context.press.area
    rooms = [(short - _CAPTION, long), (short, long - _CAPTION)]

    def most(length: float, needed: int) -> int:
        """Return how many squares fit in `length`, allowing for margins only if the map needs a join."""
        alone = int((length + TOLERANCE) / square)
        return min(alone, needed + 2) if alone >= needed else int((length - GLUE - NOTE + TOLERANCE) / square)

    sizes: dict[Cell, Size] = {}
    for room in rooms + [(h, w) for w, h in rooms]:
        sizes.setdefault((most(room[0], bounds.w), most(room[1], bounds.h)), room)
    sizes = {size: room for size, room in sizes.items() if min(size) > 0}
    if not sizes:
        message = f"a square of {mm(square)} mm does not fit on {context.press.paper.name} paper with its glue margin"
        raise Problem("too-large", message, at, "make square smaller, or use larger paper")
    splits = [(in_grid(cells, w, h), room) for (w, h), room in sizes.items()]
    for (w, h), room in sizes.items():
        # Staggered sheets may have a join on any side, so always allow for margins.
        w, h = (min(most, int((side - GLUE - NOTE) / square)) for most, side in zip((w, h), room, strict=True))
        if min(w, h) > 0:
            splits.append((staggered(cells, w, h), room))
    areas, room = min(splits, key=lambda split: len(split[0]))
    return [area.within(bounds.grown(1)) for area in areas], room


def _stretches(area: Area, owner: dict[Cell, int]) -> Iterator[_Stretch]:
    for side, way in enumerate(WAYS):
        beyond = [(owner.get(step(cell, way)), cell) for cell in sorted(side_cells(area, side))]
        for neighbour, pairs in groupby(beyond, key=lambda pair: pair[0]):
            yield _Stretch(way, Area.around(cell for _, cell in pairs), neighbour)


def _edge(stretch: _Stretch, square: float) -> Edge:
    corners, index = box_of(stretch.area, square).corners, WAYS.index(stretch.way)
    return corners[index], corners[(index + 1) % 4]


def _fringes(
    area: Area, walled: list[_Stretch], joins: list[_Stretch], square: float, room: Size, owner: dict[Cell, int]
) -> Iterator[Box]:
    """Return the strips outside `area` that show its walls and hatching, as deep as the sheet allows."""
    wanted, joined = {each.way for each in walled}, {each.way for each in joins}
    depths = []
    for axis in (0, 1):
        ways = [way for way in WAYS if way[axis]]
        taken = [(GLUE if way in (EAST, SOUTH) else NOTE) * (way in joined) for way in ways]
        spare = room[axis] - area[2 + axis] * square + TOLERANCE / 2
        tries = (_FRINGE * square * (20 - n) / 20 for n in range(20))
        fitting = (
            d for d in tries if sum(max(t, d * (w in wanted)) for t, w in zip(taken, ways, strict=True)) <= spare
        )
        depths.append(round(next(fitting, 0), 3))

    def outside(cells: Area, way: Cell) -> Box:
        box = box_of(cells, square)
        x, w = ((box.x - depths[0], depths[0]), (box.x, box.w), (box.right, depths[0]))[way[0] + 1]
        y, h = ((box.y - depths[1], depths[1]), (box.y, box.h), (box.bottom, depths[1]))[way[1] + 1]
        return Box(x, y, w, h)

    boxes = [outside(each.area, each.way) for each in walled]
    for dx, dy in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
        corner = (area.x if dx < 0 else area.right - 1, area.y if dy < 0 else area.bottom - 1)
        if step(corner, (dx, dy)) not in owner and {(dx, 0), (0, dy)} <= {
            s.way for s in walled if s.area.holds(corner)
        }:
            boxes.append(outside(area, (dx, dy)))
    return (box for box in boxes if box.w and box.h)
