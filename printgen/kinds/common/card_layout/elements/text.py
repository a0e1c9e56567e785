"""The text of a layout."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, ClassVar, Literal, TypeVar

from printgen.kinds.common.card_layout.canvas import CardCanvas
from printgen.kinds.common.card_layout.elements.base import ElementPainter
from printgen.kinds.common.card_layout.elements.values import MAX_LISTED_ERRORS
from printgen.kinds.common.card_layout.scope import CardScope
from printgen.kinds.common.card_layout.specs.areas import AUTO, ElementArea
from printgen.kinds.common.card_layout.specs.base_element import AREA_HELP, BaseElement
from printgen.model.color import INK
from printgen.model.diagnostic import LocatedStr, Position, Report, quote_text
from printgen.model.drawing import Drawing
from printgen.model.geometry import PT, Box, Size
from printgen.source.bundled import CONTENT
from printgen.source.field_types import Choice, Flag, Length, Name, Number, TypeSize, Words
from printgen.source.paint import PaintValue
from printgen.source.validation import REQUIRED, key
from printgen.text.typesetter import Align, Paragraph, TextStyle, VAlign, describe_overflow, fits_in_box

# A full row or column shrinks its texts in this many steps. Texts of one line give way only at the last.
FULL_SQUEEZE = 17
_ENDLESS = 1e6
# A paragraph is asked for again while its card is laid out, and seldom afterwards.
_RECENT_PARAGRAPHS = 128


class LetteringElement(BaseElement):
    NEEDS_BOX: ClassVar[bool] = True
    box: ElementArea = key(AUTO, AREA_HELP + " Turned a quarter, lines run along its height.")
    size: TypeSize = key(9, "The type size, in points.")
    min_size: TypeSize | None = key(None, "How far it may shrink. 70% of `size`, and at least 6, if left out.")
    font: Name | None = key(None, "`text` (the default), `title`, a bundled family, one of `fonts`, or a file.")
    color: PaintValue | None = key(None, "The colour or the gradient of the letters. Ink if left out.")
    bold: Flag = key(False, "Bold letters.")
    italic: Flag = key(False, "Italic letters.")
    align: Choice[Align] = key("left", "Where lines sit across the box.")
    valign: Choice[VAlign] = key("top", "Where the text sits in the box's height.")
    leading: Number = key(1.2, "The distance between lines, as a multiple of the size.", ge=0.7, le=4)
    outline: PaintValue | None = key(None, "The colour of an outline round the letters.")
    outline_width: Length | None = key(None, "The thickness of that outline. 7% of the size if left out.", le=20)
    spacing: Number = key(0, "Extra room between letters, as a share of the size: 0.1 is wide.", ge=-0.3, le=3)
    case: Choice[Literal["upper", "lower", "title"]] | None = key(None, "Changes the letters' case.")


class TextElement(LetteringElement):
    """Text, wrapped in a box and shrunk if it must be."""

    text: Words = key(REQUIRED, "The text, in which each {field} and {= expression} is replaced.")
    arc: Number = key(0, "Bends it through that many degrees: an arch, or a smile if negative.", ge=-180, le=180)


L = TypeVar("L", bound=LetteringElement)


class OverflowReporter:
    """Reports one element's overflows: each distinct one once, and after the first few only their number."""

    def __init__(self, report: Report, box_at: Position | None) -> None:
        self._report, self._seen = report, set[str]()
        self._hint = f"shorten it, enlarge the box ({box_at}), or lower min_size"
        if box_at and box_at.source.path.parent.is_relative_to(CONTENT) and "kits" not in box_at.source.path.parts:
            self._hint = "shorten it, use a larger card, or write a front: layout of your own"

    def report(self, content: str, message: str, at: Position | None, hint: str = "") -> None:
        if content not in self._seen:
            self._seen.add(content)
            cause = self if len(self._seen) >= MAX_LISTED_ERRORS else None
            self._report.error("text-overflow", message, at, hint or self._hint, cause)


class LetteringPainter(ElementPainter[L]):
    """What the painters of texts and of tables share."""

    CAN_OVERFLOW: ClassVar[bool] = True

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._overflows = OverflowReporter(self._render.report, self.element.at("box"))
        self._styles: dict[tuple[float, int], TextStyle] = {}
        # Each entry holds the style that its key's id belongs to, so that the id is not used again.
        self._painted: dict[tuple[object, ...], tuple[TextStyle, TextStyle]] = {}

    def _get_style(self, canvas: CardCanvas, squeeze: int = 0) -> TextStyle:
        """Return the element's style, in ink, at the size that it has on this canvas."""
        if (style := self._styles.get((canvas.zoom, squeeze))) is None:
            element = self.element
            style = TextStyle(
                canvas.scale_type_size(element.size),
                element.font or "text",
                bold=element.bold,
                italic=element.italic,
                align=element.align,
                valign=element.valign,
                leading=element.leading,
                min_size=element.min_size,
                spacing=element.spacing,
                case=element.case,
                outline=INK if element.outline else None,
                outline_width=element.outline_width and element.outline_width * canvas.zoom,
                arc=getattr(element, "arc", 0),
            )
            if squeeze:
                least, share = style.smallest_size, min(1, squeeze / (FULL_SQUEEZE - 1))
                size = (
                    least if share == 1 else max(least, math.floor(4 * (style.size + (least - style.size) * share)) / 4)
                )
                style = replace(style, size=size, min_size=least)
            self._styles[canvas.zoom, squeeze] = style
        return style

    def _paint_style(self, style: TextStyle, scope: CardScope, box: Box) -> TextStyle:
        """Return the style with the colours that it has on this card."""
        if not (self.element.color or self.element.outline):
            return style
        color, outline = self._values.get_paint("color", scope, box), self._values.get_paint("outline", scope, box)
        if (key := (id(style), color, outline)) not in self._painted:
            self._painted[key] = style, replace(style, color=color or INK, outline=outline)
        return self._painted[key][1]


class TextPainter(LetteringPainter[TextElement]):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._template = self._values.templates.get("text")
        self._paragraphs: dict[tuple[Any, ...], Paragraph | None] = {}

    def is_empty(self, scope: CardScope) -> bool:
        return self._template is None or self._template.is_blank(scope.fields)

    def list_causes(self, scope: CardScope) -> Iterator[tuple[int, str, LocatedStr]]:
        names = self._template.fields if self._template else ()
        return ((len(cell), name, cell) for name in names if (cell := scope.fields.get(name)))

    def _measure(self, scope: CardScope, canvas: CardCanvas, offered: float, given: tuple[Any, Any]) -> Size:
        if (paragraph := self._set_in_width(scope, canvas, min(offered, _ENDLESS))) is None:
            return 0, 0
        width = paragraph.width + 0.001
        return width, max(paragraph.measure_height(max(width, min(offered, 1000))), paragraph.style.size * PT)

    def _fits(self, scope: CardScope, canvas: CardCanvas, box: Box, slotted: bool) -> bool:
        if self._template is None or not (text := self._template.compose(scope.fields)).strip():
            return True
        # Whatever fits at all fits at the smallest size, and finding the largest can wait until it is drawn.
        return fits_in_box(self._render.typesetter.wrap(text, box.w, self._get_style(canvas, FULL_SQUEEZE)), box)

    def _paint(self, scope: CardScope, canvas: CardCanvas, box: Box, slotted: bool) -> Drawing:
        if (paragraph := self._set_in_box(scope, canvas, box, slotted)) is None:
            return ()
        style = self._paint_style(paragraph.style, scope, box)
        if fits_in_box(paragraph, box):
            return (paragraph if style is paragraph.style else paragraph.with_style(style)).draw(box)
        assert self._template
        text = self._template.fill(scope.fields)
        what = " and ".join(name for name in self._template.fields if name in scope.fields) or "text"
        message = f"the {what} of {quote_text(scope.card.name)} {describe_overflow(paragraph, box)}"
        self._overflows.report(text, message, text.at)
        return ()

    def _set_in_width(self, scope: CardScope, canvas: CardCanvas, width: float) -> Paragraph | None:
        """Set the text at its full size, or as far below it as a long word or a full column makes it go."""
        paragraph = self._set(scope, self._get_style(canvas), width, _ENDLESS)
        if paragraph and scope.squeeze and (len(paragraph.lines) > 1 or scope.squeeze == FULL_SQUEEZE):
            return self._set(scope, self._get_style(canvas, scope.squeeze), width, _ENDLESS)
        return paragraph

    def _set_in_box(self, scope: CardScope, canvas: CardCanvas, box: Box, slotted: bool) -> Paragraph | None:
        if slotted and ((paragraph := self._set_in_width(scope, canvas, box.w)) is None or fits_in_box(paragraph, box)):
            return paragraph
        return self._set(scope, self._get_style(canvas), box.w, box.h)

    def _set(self, scope: CardScope, style: TextStyle, width: float, height: float) -> Paragraph | None:
        """Return the text at the largest size that fits, or at the smallest if none does. None if it is blank."""
        if self._template is None:
            return None
        key = (id(style), round(width, 6), height, *map(scope.fields.get, self._template.fields))
        if key not in self._paragraphs:
            if len(self._paragraphs) >= _RECENT_PARAGRAPHS:
                self._paragraphs.clear()
            text = self._template.compose(scope.fields)
            box = Box(0, 0, width, height)
            self._paragraphs[key] = self._render.typesetter.shrink(text, box, style) if text.strip() else None
        return self._paragraphs[key]


ELEMENTS = {"text": (TextElement, TextPainter)}
