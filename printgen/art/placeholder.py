"""Draws what stands in for a missing picture in a draft."""

import math
import textwrap

from printgen.model.color import GREY, INK, WHITE
from printgen.model.drawing import Drawing, PathItem
from printgen.model.geometry import Box
from printgen.model.outline import line, rect
from printgen.text.markup import TextSpan
from printgen.text.typesetter import MIN_FONT_SIZE, TextStyle, Typesetter

_PAPER, _LINES = GREY.lighten(0.85), GREY.lighten(0.45)


def draw_placeholder(typesetter: Typesetter, name: str, box: Box) -> Drawing:
    """Draw a crossed box, labelled with as much of the picture's `name` as fits."""
    cross = line(*box.corners[::2]) + line(*box.corners[1::2])
    frame = PathItem(rect(box), _PAPER, _LINES, 0.2), PathItem(cross, None, _LINES, 0.2)
    lacking = typesetter.find_missing_letters(name, TextStyle(MIN_FONT_SIZE))
    name = "".join("?" if letter in lacking else letter for letter in name[-200:])
    for words in (name, name.replace("\\", "/").rpartition("/")[2]):
        for size in (9, MIN_FONT_SIZE):
            # As spans, since a file's name is not markup. A letter is about a fifth of a millimetre wide per point.
            lines = [[TextSpan(each)] for each in textwrap.wrap(words, max(1, int((box.w - 3) / size * 5)))]
            label = typesetter.wrap(lines, math.inf, TextStyle(size, color=INK, align="center", valign="middle"))
            if label.width + 1 <= box.w and label.height + 1 <= box.h:
                plate = Box.centered(box.center, label.width + 1, label.height + 0.6)
                return *frame, PathItem(rect(plate, 0.6), WHITE), *label.draw(plate)
    return frame
