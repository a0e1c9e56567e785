"""Lays out numbered steps in rows of framed pictures."""

import math
from collections.abc import Sequence
from dataclasses import replace

from printgen.guide.step_pictures import StepPicture
from printgen.layout.blocks import Slice
from printgen.layout.columns import measure_column
from printgen.layout.style import DocumentStyle
from printgen.model.color import INK, WHITE
from printgen.model.drawing import Drawing, Item, PathItem, group
from printgen.model.geometry import Box, Point, scale_to_fit
from printgen.model.outline import circle, line, rect
from printgen.model.polar import measure_angle, move_point
from printgen.model.records import value_record
from printgen.text.typesetter import MIN_FONT_SIZE, TextStyle

_GAP = 2
_BADGE = 4.6
_RADIUS = 1.75
_CALLOUT = TextStyle(MIN_FONT_SIZE + 0.5, bold=True, align="center", valign="middle")


@value_record
class StepGrid:
    """Steps, `across` to a row, each with its number in a corner and its caption beneath."""

    steps: Sequence[StepPicture]
    across: int

    def make_slices(self, doc_style: DocumentStyle, width: float) -> list[Slice]:
        side = measure_column(width, self.across, _GAP)
        style = replace(doc_style.small, size=min(8, doc_style.small.size), align="center", leading=1.12)
        slices = []
        for first in range(0, len(self.steps), self.across):
            items, height = list[Item](), 0.0
            for column, step in enumerate(self.steps[first : first + self.across]):
                frame = Box(column * (side + _GAP), 0, side, min(0.88 * side, 36))
                words = doc_style.wrap_text(step.caption, side, style)
                items += _draw_step(step, first + column + 1, frame, doc_style)
                items += words.draw(frame._replace(y=frame.h + 0.7, h=words.height))
                height = max(height, frame.h + 0.7 + words.height)
            slices.append(Slice(height, tuple(items), _GAP))
        return slices


def _draw_step(step: StepPicture, number: int, frame: Box, doc_style: DocumentStyle) -> Drawing:
    typesetter, place = doc_style.render.typesetter, scale_to_fit(step.figure.box, frame.inset(2.2))
    items: list[Item] = [PathItem(rect(frame, 1.2), None, doc_style.rule, 0.2), group(step.figure.drawing, place)]
    taken = [(frame.x + _BADGE / 2, frame.y + _BADGE / 2)]
    for text, point in step.callouts:
        taken.append(spot := _place_callout(place(point), frame, taken))
        items += (
            PathItem(line(place(point), spot), None, INK, 0.2, "mark"),
            PathItem(circle(spot, _RADIUS), WHITE, INK, 0.2),
        )
        items += typesetter.draw_label(text, spot, _CALLOUT)
    badge = Box(frame.x, frame.y, _BADGE, _BADGE)
    items.append(PathItem(rect(badge, 1.2), doc_style.dark))
    return *items, *typesetter.draw_label(str(number), badge.center, replace(_CALLOUT, size=8.5, color=WHITE))


def _place_callout(tab: Point, frame: Box, taken: Sequence[Point]) -> Point:
    """Return a spot for a number a little outside its tab, so as not to hide it, and clear of those `taken`."""
    outwards, room = measure_angle((frame.center, tab)), frame.inset(_RADIUS + 0.2)
    spots = [move_point(tab, outwards + turn, reach) for reach in (3.6, 6) for turn in (0, 45, -45, 90, -90, 135, -135)]
    inside = (spot for spot in spots if room.contains(Box(*spot, 0, 0)))
    return next((spot for spot in inside if all(math.dist(spot, other) > 2.3 * _RADIUS for other in taken)), tab)
