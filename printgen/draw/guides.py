"""Draws cut lines, fold lines and glue tabs as they look on paper."""

import math

from printgen.draw.joins import NUMBER_RADIUS
from printgen.draw.text import SMALLEST, Style, Typesetter
from printgen.model.bearings import middle
from printgen.model.color import GREY, INK, WHITE, Color
from printgen.model.drawing import Drawing, Path, group
from printgen.model.geometry import Box, Point, Polyline, turn
from printgen.model.lines import Lines
from printgen.model.outline import Outline, circle, joined, line, polygon, polyline

STROKES = {
    "cut": Path(Outline(), None, Color.of("#3a3430"), 0.16, "mark"),
    "valley": Path(Outline(), None, Color.of("#34506e"), 0.2, "mark", (2.0, 1.2)),
    "mountain": Path(Outline(), None, Color.of("#8a3a2c"), 0.2, "mark", (3.0, 0.9, 0.4, 0.9)),
}


def guide(role: str, outline: Outline) -> Path:
    """Stroke `outline` in the style of `role`: cut, valley or mountain."""
    stroke = STROKES[role]
    return Path(outline, None, stroke.stroke, stroke.width, "mark", stroke.dash)


def guides(lines: Lines) -> Drawing:
    return tuple(guide(role, joined(map(polyline, layer))) for role, layer in lines.layers().items() if layer)


def hatching(area: Polyline, color: Color, gap: float = 1.4, width: float = 0.12) -> Drawing:
    """Fill the polygon `area` with diagonal lines."""
    box = Box.around(area)
    starts = (box.x - box.h + gap * 1.414 * i for i in range(math.ceil((box.w + box.h) / gap / 1.414) + 1))
    strokes = joined(line((x, box.bottom), (x + box.h, box.y)) for x in starts)
    return (group([Path(strokes, None, color, width)], clip=polygon(area)),)


def glue_tab(area: Polyline, number: str, typesetter: Typesetter, angle: float = 0) -> Drawing:
    """Draw a white, hatched tab, with its number (if any) turned by `angle`."""
    mark = join_number(number, middle(area), typesetter, angle)
    return Path(polygon(area), WHITE), *hatching(area, GREY.lighter(0.35)), *mark


def join_number(number: str, center: Point, typesetter: Typesetter, angle: float = 0) -> Drawing:
    """Draw the numbered disc that pairs a tab with the place where it is glued."""
    if not number:
        return ()
    style = Style(SMALLEST, color=INK, bold=True, align="center", valign="middle")
    disc = Path(circle(center, NUMBER_RADIUS), WHITE, role="decor")
    return disc, group(typesetter.label(number, center, style), turn(angle, center))
