"""Draws cut lines, fold lines and glue tabs as they look on paper."""

import math
from functools import lru_cache

from printgen.art.joins import NUMBER_RADIUS
from printgen.model.color import GREY, WHITE, Color
from printgen.model.drawing import Drawing, PathItem, group
from printgen.model.geometry import Box, Point, Polyline, rotate, translate
from printgen.model.lines import CutFoldLines
from printgen.model.outline import Outline, circle, join_outlines, line, polygon, polyline
from printgen.model.polar import average_points
from printgen.text.typesetter import MIN_FONT_SIZE, TextStyle, Typesetter

_GLUE_HATCHING = GREY.lighten(0.35)
_HATCH_GAP, _HATCH_WIDTH = 1.4, 0.12
LINE_STYLES = {
    "cut": PathItem(Outline(), None, Color.from_hex("#3a3430"), 0.16, "mark"),
    "valley": PathItem(Outline(), None, Color.from_hex("#34506e"), 0.2, "mark", (2.0, 1.2)),
    "mountain": PathItem(Outline(), None, Color.from_hex("#8a3a2c"), 0.2, "mark", (3.0, 0.9, 0.4, 0.9)),
}


def draw_styled_line(role: str, outline: Outline) -> PathItem:
    """Stroke `outline` in the style of `role`: cut, valley or mountain."""
    stroke = LINE_STYLES[role]
    return PathItem(outline, None, stroke.stroke, stroke.width, "mark", stroke.dash)


def draw_cuts_and_folds(lines: CutFoldLines) -> Drawing:
    return tuple(
        draw_styled_line(role, join_outlines(map(polyline, layer)))
        for role, layer in lines.group_by_role().items()
        if layer
    )


def draw_hatching(area: Polyline, color: Color = _GLUE_HATCHING) -> Drawing:
    """Fill the polygon `area` with diagonal lines."""
    box = Box.around(area)
    strokes = _make_hatch_strokes(round(box.w, 4), round(box.h, 4), color)
    return (group([group([strokes], translate(box.x, box.y))], clip=polygon(area)),)


# A large poster has thousands of glue margins, in a few sizes.
@lru_cache(maxsize=256)
def _make_hatch_strokes(w: float, h: float, color: Color) -> PathItem:
    # The lines slope at 45 degrees, so they start the square root of 2 gaps apart.
    starts = (_HATCH_GAP * 1.414 * i - h for i in range(math.ceil((w + h) / _HATCH_GAP / 1.414) + 1))
    return PathItem(join_outlines(line((x, h), (x + h, 0)) for x in starts), None, color, _HATCH_WIDTH)


def draw_glue_tab(area: Polyline, number: str, typesetter: Typesetter) -> Drawing:
    """Draw a white, hatched tab, with its number if it has one."""
    mark = draw_join_number(number, average_points(area), typesetter)
    return PathItem(polygon(area), WHITE), *draw_hatching(area), *mark


def draw_join_number(number: str, center: Point, typesetter: Typesetter, angle: float = 0) -> Drawing:
    """Draw the numbered disc that pairs a tab with the place where it is glued."""
    if not number:
        return ()
    style = TextStyle(MIN_FONT_SIZE, bold=True, align="center", valign="middle")
    disc = PathItem(circle(center, NUMBER_RADIUS), WHITE, role="decor")
    return disc, group(typesetter.draw_label(number, center, style), rotate(angle, center))
