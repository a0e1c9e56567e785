"""The style of a whole text, and the named styles of phrases within one."""

import math
import re
from typing import Literal, NamedTuple

from printgen.model.color import INK
from printgen.model.geometry import PT
from printgen.model.paint import Paint
from printgen.model.records import value_record
from printgen.source.kit import TextCase

MIN_FONT_SIZE = 6.0
SIZE_STEP = 0.25
Align = Literal["left", "center", "right", "justify"]
VAlign = Literal["top", "middle", "bottom"]
_OUTLINE_SHARE = 0.07


@value_record
class TextStyle:
    """The font, size, colour and alignment of text.

    Sizes are in points. With no `min_size`, text shrinks to 70% of `size`, though never below 6 points.
    `spacing` is added after each letter, in ems. `outline_width` is in millimetres, outside the letters.
    `arc` is the angle in degrees through which the box's width is bent: upwards in the middle if it is positive.
    """

    size: float = 9
    font: str = "text"
    color: Paint = INK
    bold: bool = False
    italic: bool = False
    align: Align = "left"
    valign: VAlign = "top"
    leading: float = 1.2
    min_size: float | None = None
    spacing: float = 0
    case: TextCase | None = None
    outline: Paint | None = None
    outline_width: float | None = None
    arc: float = 0

    @property
    def smallest_size(self) -> float:
        return min(self.size, self.min_size or max(MIN_FONT_SIZE, math.floor(self.size * 0.7 / SIZE_STEP) * SIZE_STEP))

    @property
    def line_height(self) -> float:
        return self.size * self.leading * PT

    @property
    def stroke_width(self) -> float:
        """How far the outline shows outside the letters, in millimetres."""
        return _OUTLINE_SHARE * self.size * PT if self.outline_width is None else self.outline_width


class SpanStyle(NamedTuple):
    """What a named style changes, beside bold and italic. None leaves a value as the text has it."""

    color: Paint | None = None
    font: str | None = None
    scale: float | None = None
    spacing: float | None = None
    case: TextCase | None = None

    def overlay(self, inner: "SpanStyle") -> "SpanStyle":
        return SpanStyle._make(old if new is None else new for old, new in zip(self, inner, strict=True))


def change_case(text: str, case: TextCase, language: str, starts_word: bool = True) -> str:
    """Return `text` in capitals, in small letters, or with a capital at the start of each word."""
    turkish = language.partition("-")[0] in ("tr", "az")
    if case == "lower":
        return (text.replace("I", "ı").replace("İ", "i") if turkish else text).lower()
    if case == "upper":
        return (text.replace("i", "İ") if turkish else text).upper()
    first_letter = r"(?<![\w’'\u00ad\u0300-\u036f])\w" if starts_word else r"(?<=[^\w’'\u00ad\u0300-\u036f])\w"
    return re.sub(first_letter, lambda letter: change_case(letter[0], "upper", language), text)
