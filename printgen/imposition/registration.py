"""The marks by which a cutting machine finds a printed sheet: a square in one corner and a bracket in two others."""

from printgen.model.color import BLACK
from printgen.model.drawing import Drawing, PathItem
from printgen.model.geometry import Box, Polyline, Size, mirror_x, mirror_y
from printgen.model.lines import close_polygon
from printgen.model.outline import join_outlines, polygon

INSET = 10.0
SQUARE = 5.0
ARM = 20.0
THICKNESS = 0.5
CLEAR = 3.0

_SQUARE = Box(INSET, INSET, SQUARE, SQUARE)
_ARMS = Box(INSET, INSET, ARM, THICKNESS), Box(INSET, INSET, THICKNESS, ARM)
_EDGE, _END = INSET + THICKNESS, INSET + ARM
_BRACKET = (INSET, INSET), (_END, INSET), (_END, _EDGE), (_EDGE, _EDGE), (_EDGE, _END), (INSET, _END)


def make_mark_outlines(size: Size) -> tuple[Polyline, ...]:
    """Return the marks' outlines: the square at the top left, then the brackets at the top right and bottom left."""
    brackets = (close_polygon(flip.map_points(_BRACKET)) for flip in (mirror_x(size[0]), mirror_y(size[1])))
    return close_polygon(_SQUARE.corners), *brackets


def get_clear_zones(size: Size) -> list[Box]:
    """Return the boxes round the marks that must stay blank, so that the sensor finds nothing else."""
    arms = (flip.map_box(arm) for flip in (mirror_x(size[0]), mirror_y(size[1])) for arm in _ARMS)
    return [box.inset(-CLEAR) for box in (_SQUARE, *arms)]


def draw_marks(outlines: tuple[Polyline, ...]) -> Drawing:
    return (PathItem(join_outlines(polygon(mark[:-1]) for mark in outlines), BLACK, role="mark"),) if outlines else ()
