"""Lays out numbered steps in rows of framed pictures."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from printgen.guide.step_pictures import StepPicture
from printgen.layout.blocks import Slice
from printgen.layout.style import DocumentStyle
from printgen.model.color import INK, WHITE
from printgen.model.drawing import Drawing, Item, PathItem, group
from printgen.model.geometry import Box, scale_to_fit
from printgen.model.outline import circle, line, rect
from printgen.text.typesetter import MIN_FONT_SIZE, TextStyle

_GAP = 2
_BADGE = 4.6
_CALLOUT = TextStyle(MIN_FONT_SIZE + 0.5, bold=True, align="center", valign="middle")


@dataclass(frozen=True)
class StepGrid:
    """Steps, `across` to a row, each with its number in a corner and its caption beneath."""

    steps: Sequence[StepPicture]
    across: int

    def make_slices(self, doc_style: DocumentStyle, width: float) -> list[Slice]:
        side = (width + _GAP) / self.across - _GAP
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
    for text, point in step.callouts:
        # The number stands a little outside its tab, so as not to hide it.
        (x, y), (cx, cy) = place(point), frame.center
        reach = 3.4 / (abs(complex(x - cx, y - cy)) or 1)
        spot = (
            min(max(x + (x - cx) * reach, frame.x + 2), frame.right - 2),
            min(max(y + (y - cy) * reach, 2), frame.bottom - 2),
        )
        items += PathItem(line((x, y), spot), None, INK, 0.2, "mark"), PathItem(circle(spot, 1.75), WHITE, INK, 0.2)
        items += typesetter.draw_label(text, spot, _CALLOUT)
    badge = Box(frame.x, frame.y, _BADGE, _BADGE)
    items.append(PathItem(rect(badge, 1.2), doc_style.dark))
    return *items, *typesetter.draw_label(str(number), badge.center, replace(_CALLOUT, size=8.5, color=WHITE))
