"""The colours, sizes and spacing of one document, such as a rule sheet or the guide."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property

from printgen.draw.markup import Rich, Span, parse
from printgen.draw.studio import Studio
from printgen.draw.text import SMALLEST, Paragraph, Style, shortfall
from printgen.model.color import PARCHMENT, WHITE, Color, deepened
from printgen.model.diagnostic import Diagnostic, Position, position_of, quoted
from printgen.model.geometry import PT, Box

# No word is as long as this, so it is an address or the like, and may be cut anywhere.
_ADDRESS = re.compile(r"\S{26,}")
_ENDLESS = 1e9


@dataclass(frozen=True)
class Look:
    """A document's accent colour and type size, and the text styles that follow from them.

    A document may be laid out at several sizes before it fits, so `faults` collects the errors of this one size.
    """

    studio: Studio
    color: Color
    size: float
    faults: list[Diagnostic] = field(default_factory=list)

    @property
    def em(self) -> float:
        return self.size * PT

    @cached_property
    def tint(self) -> Color:
        return self.color.mix(PARCHMENT.mix(WHITE, 0.6), 0.91)

    @cached_property
    def dark(self) -> Color:
        """The accent, as it can be read on white and on `tint`."""
        return deepened(self.color, self.tint.darker(0.08))

    @property
    def rule(self) -> Color:
        return self.dark.lighter(0.6)

    @property
    def body(self) -> Style:
        return Style(self.size, leading=1.28)

    @property
    def small(self) -> Style:
        return Style(max(SMALLEST, self.size * 0.88), leading=1.24)

    def display(self, times: float) -> Style:
        return Style(self.size * times, "title", self.dark, leading=1.15)

    def paragraph(self, text: Rich, width: float, style: Style, at: Position | None = None) -> Paragraph:
        """Wrap text at `width`. Shrink it if a word is wider, and record a fault if that is not enough."""
        type = self.studio.type
        at = at or (position_of(text) if isinstance(text, str) else None)
        paragraph = type.wrap(text, width, style, at)
        if paragraph.width <= width + 1e-4:
            return paragraph
        lines = parse(text, self.studio.language) if isinstance(text, str) else text
        lines = [[self._cut(span, width, style, at) for span in line] for line in lines]
        box = Box(0, 0, max(width, 0.1), _ENDLESS)
        paragraph = type.shrink(lines, box, style, at)
        if paragraph.width > width + 1e-4:
            words = " ".join(span.text for line in lines for span in line)
            name = quoted(words) if words.strip() else "this"
            self.overflow(f"{name} {shortfall(paragraph, box)}", at, "shorten it, or use fewer columns")
        return paragraph

    def overflow(self, message: str, at: Position | None, hint: str) -> None:
        self.faults.append(Diagnostic("error", "text-overflow", message, at, hint))

    def _cut(self, span: Span, width: float, style: Style, at: Position | None) -> Span:
        def in_pieces(word: re.Match[str]) -> str:
            pieces, used = [""], 0.0
            for letter in word[0]:
                step = self.studio.type.wrap([[span._replace(text=letter)]], _ENDLESS, style, at).width
                if used + step > width * 0.97:
                    pieces.append("")
                    used = 0
                pieces[-1] += letter
                used += step
            return " ".join(pieces)

        return span if span.icon else span._replace(text=_ADDRESS.sub(in_pieces, span.text))


def centered(style: Style) -> Style:
    return replace(style, align="center", valign="middle")
