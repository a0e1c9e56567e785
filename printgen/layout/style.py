"""The colours, sizes and spacing of one document, such as a rule sheet or the guide."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property

from printgen.art.context import RenderContext
from printgen.model.color import PARCHMENT, WHITE, Color, darken_until_legible
from printgen.model.diagnostic import Diagnostic, Position, get_position, quote_text
from printgen.model.geometry import PT, Box
from printgen.text.markup import RichText, TextSpan
from printgen.text.typesetter import MIN_FONT_SIZE, Paragraph, TextStyle, describe_overflow

# No word is as long as this, so it is an address or the like, and may be cut anywhere.
_ADDRESS = re.compile(r"\S{26,}")
_ENDLESS = 1e9


@dataclass(eq=False, repr=False)
class DocumentStyle:
    """A document's accent colour and type size, and the text styles that follow from them.

    A document may be laid out at several sizes before it fits, so `faults` collects the errors of this one size.
    """

    render: RenderContext
    color: Color
    size: float
    faults: list[Diagnostic] = field(default_factory=list)
    right_to_left: bool = False

    @property
    def em(self) -> float:
        return self.size * PT

    @cached_property
    def tint(self) -> Color:
        return self.color.mix(PARCHMENT.mix(WHITE, 0.6), 0.91)

    @cached_property
    def dark(self) -> Color:
        """The accent, as it can be read on white and on `tint`."""
        return darken_until_legible(self.color, self.tint.darken(0.08))

    @property
    def rule(self) -> Color:
        return self.dark.lighten(0.6)

    @property
    def body(self) -> TextStyle:
        return TextStyle(self.size, leading=1.28)

    @property
    def small(self) -> TextStyle:
        return TextStyle(max(MIN_FONT_SIZE, self.size * 0.88), leading=1.24)

    def make_heading_style(self, times: float) -> TextStyle:
        return TextStyle(self.size * times, "title", self.dark, leading=1.15)

    def wrap_text(self, text: RichText, width: float, style: TextStyle, at: Position | None = None) -> Paragraph:
        """Wrap text at `width`. Shrink it if a word is wider, and record a fault if that is not enough."""
        typesetter = self.render.typesetter
        at = at or (get_position(text) if isinstance(text, str) else None)
        paragraph = typesetter.wrap(text, width, style, at)
        if paragraph.width <= width + 1e-4:
            return paragraph
        lines = typesetter.markup.parse(text, at) if isinstance(text, str) else text
        lines = [[self._split_long_words(span, width, style, at) for span in line] for line in lines]
        box = Box(0, 0, max(width, 0.1), _ENDLESS)
        paragraph = typesetter.shrink(lines, box, style, at)
        if paragraph.width > width + 1e-4:
            words = " ".join(span.text for line in lines for span in line)
            name = quote_text(words) if words.strip() else "this"
            self.report_overflow(f"{name} {describe_overflow(paragraph, box)}", at, "shorten it, or use fewer columns")
        return paragraph

    def report_overflow(self, message: str, at: Position | None, hint: str) -> None:
        self.faults.append(Diagnostic("error", "text-overflow", message, at, hint))

    def _split_long_words(self, span: TextSpan, width: float, style: TextStyle, at: Position | None) -> TextSpan:
        def split_word(word: re.Match[str]) -> str:
            pieces, used = [""], 0.0
            for letter in word[0]:
                step = self.render.typesetter.wrap([[span._replace(text=letter)]], _ENDLESS, style, at).width
                if used + step > width * 0.97:
                    pieces.append("")
                    used = 0
                pieces[-1] += letter
                used += step
            return " ".join(pieces)

        return span if span.icon else span._replace(text=_ADDRESS.sub(split_word, span.text))


def center_style(style: TextStyle) -> TextStyle:
    return replace(style, align="center", valign="middle")
