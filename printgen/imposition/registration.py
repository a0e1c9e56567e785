"""The marks by which a cutting machine finds a printed sheet: a square in one corner and a bracket in two others."""

from printgen.model.color import BLACK
from printgen.model.drawing import Drawing, PathItem
from printgen.model.geometry import Box, Polyline, Size, mirror_x, mirror_y
from printgen.model.lines import close_polygon, iter_segments
from printgen.model.outline import join_outlines, rect
from printgen.model.sheet import REGISTRATION_STROKE

INSET = 10.0
SQUARE = 5.0
ARM = 20.0
CLEAR = 3.0

_BRACKET = (INSET + ARM, INSET), (INSET, INSET), (INSET, INSET + ARM)


def make_mark_lines(size: Size) -> tuple[Polyline, ...]:
    """Return the lines on which the marks' strokes are centred: top left, top right, then bottom left."""
    brackets = (flip.map_points(_BRACKET) for flip in (mirror_x(size[0]), mirror_y(size[1])))
    return close_polygon(Box(INSET, INSET, SQUARE, SQUARE).corners), *brackets


def get_clear_zones(size: Size) -> list[Box]:
    """Return the three corners, which must stay blank so that the sensor finds nothing but its marks."""
    corner = Box(0, 0, INSET + ARM + CLEAR, INSET + ARM + CLEAR)
    return [corner, *(flip.map_box(corner) for flip in (mirror_x(size[0]), mirror_y(size[1])))]


def draw_marks(marks: tuple[Polyline, ...]) -> Drawing:
    """Draw the marks as fills: cutter software that reads the PDF would take a stroke for a cut."""
    if not marks:
        return ()
    boxes = Box.around(marks[0]), *map(Box.around, iter_segments(marks[1:]))
    return (PathItem(join_outlines(rect(box.inset(-REGISTRATION_STROKE / 2)) for box in boxes), BLACK, role="mark"),)
