"""Draws the short marks that stand in line with straight cuts."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from printgen.imposition.card_grid import GRID_BLEED
from printgen.model.color import INK, WHITE
from printgen.model.drawing import Drawing, PathItem
from printgen.model.geometry import Affine, Box, Edge, Size
from printgen.model.outline import join_outlines, line, rect

_LENGTH = 5
# Beside a loose piece there is less room.
_LOOSE_LENGTH = 0.5
_CLEAR = 0.5
_SHORTEST = 0.2
# A corner mark starts this far from its corner, so that a crooked cut leaves none of it on the piece.
_CORNER_CLEAR = 1


class MarkedPiece(NamedTuple):
    """What marks need to know of a placement. `has_corners` asks for a mark at each of its corners."""

    box: Box
    transform: Affine
    window: Box
    bleed: float
    grid: int
    has_corners: bool


@lru_cache(maxsize=4)
def draw_crop_marks(
    placed: tuple[MarkedPiece, ...], size: Size, around_grids: bool, spared: tuple[Box, ...] = ()
) -> tuple[Drawing, tuple[Box, ...]]:
    """Return the marks, and the boxes that captions must avoid. No mark enters a `spared` box.

    Cached, since every full sheet of a deck has the same.
    """
    boxes = [each.transform.map_box(each.box) for each in placed]
    windows = [each.transform.map_box(each.window) for each in placed]
    paper = Box(0, 0, *size).inset(1)
    marks: list[Edge] = []
    for number in sorted({each.grid for each in placed if each.grid and around_grids}):
        cards = [box for box, each in zip(boxes, placed, strict=True) if each.grid == number]
        others = [box.inset(-_CLEAR) for box, each in zip(windows, placed, strict=True) if each.grid != number]
        start = min(GRID_BLEED, max(each.bleed for each in placed if each.grid == number)) + _CLEAR
        marks += _trim_marks(_iter_rays(cards, start, start + _LENGTH), [*others, *spared], paper)
    corners: list[Edge] = []
    obstacles = [*(box.inset(-_CORNER_CLEAR) for box in boxes), *spared]
    for box, each in zip(boxes, placed, strict=True):
        if each.has_corners:
            end = min(GRID_BLEED, each.bleed) + _CORNER_CLEAR + _LOOSE_LENGTH
            near = [other for other in obstacles if other.overlaps(box.inset(-end - 1))]
            corners += _trim_marks(_iter_rays([box], _CORNER_CLEAR, end), near, paper)
    # Corner marks lie on the bleed, which may be as dark as they are.
    halos = join_outlines(rect(Box.around(mark).inset(-0.2)) for mark in corners)
    strokes = join_outlines(line(*mark) for mark in marks + corners)
    paths = PathItem(halos, WHITE, role="decor"), PathItem(strokes, None, INK, 0.15, "mark")
    taken = Box.enclosing(windows), *(Box.around(mark).inset(-0.2) for mark in marks + corners)
    return tuple(path for path in paths if path.outline), taken


def _iter_rays(boxes: Sequence[Box], start: float, end: float) -> Iterator[Edge]:
    """Yield a line pointing away from the boxes at both ends of each of their cuts."""
    block = Box.enclosing(boxes)
    xs = sorted({round(x, 4) for box in boxes for x in (box.x, box.right)})
    ys = sorted({round(y, 4) for box in boxes for y in (box.y, box.bottom)})
    for edge, way in ((block.y, -1), (block.bottom, 1)):
        yield from (((x, edge + way * start), (x, edge + way * end)) for x in xs)
    for edge, way in ((block.x, -1), (block.right, 1)):
        yield from (((edge + way * start, y), (edge + way * end, y)) for y in ys)


def _trim_marks(marks: Iterator[Edge], obstacles: Sequence[Box], paper: Box) -> Iterator[Edge]:
    """Stop each mark at the first obstacle, or at the edge of the paper."""
    for start, end in marks:
        axis = int(start[0] == end[0])
        way, reach = (1 if end[axis] > start[axis] else -1), Box.around((start, end)).inset(-0.02)
        stops = [end[axis], paper[axis] + paper[axis + 2] * (way > 0)]
        stops += (
            box[axis] + box[axis + 2] * (way < 0)
            for box in obstacles
            if box.overlaps(reach) and way * (box[axis] + box[axis + 2] * (way > 0) - start[axis]) > 0.01
        )
        if (length := min(way * (stop - start[axis]) for stop in stops)) > _SHORTEST:
            yield start, (start[0] + way * length * (1 - axis), start[1] + way * length * axis)
