"""Spans: text whose markup has been read."""

from collections.abc import Iterable
from typing import NamedTuple

from printgen.model.diagnostic import Position
from printgen.model.drawing import Figure
from printgen.text.style import SpanStyle
from printgen.text.vocabulary import MarkupToken, NamedStyle, Vocabulary


class TextSpan(NamedTuple):
    """A run of text in one style, or a symbol or figure.

    If `icon`, `text` is the symbol's name. A `figure` is drawn in the line, and measured in ems.
    """

    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False
    figure: Figure | None = None
    at: Position | None = None
    style: SpanStyle | None = None

    def restyle(self, named: NamedStyle) -> "TextSpan":
        style = self.style.overlay(named.changes) if self.style and named.changes else named.changes or self.style
        return self._replace(bold=self.bold or named.bold, italic=self.italic or named.italic, style=style)


# Text with markup, or lines that are already parsed.
RichText = str | list[list[TextSpan]]


class SpanWriter:
    """Turns tokens into lines of spans, keeping track of the styles that are open."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.lines: list[list[TextSpan]] = [[]]
        self._styles = vocabulary.styles
        self._opened: list[str] = []
        # Spans with no text, which carry the style around the tokens and the style of the next letters.
        self._outer = self._current = TextSpan("")

    def write(self, token: MarkupToken, at: Position | None = None) -> None:
        if token.kind == "break":
            self.lines.append([])
        elif token.kind == "open":
            self._opened.append(token.value)
            self._current = self._current.restyle(self._styles[token.value])
        elif token.kind == "close":
            if token.value in self._opened:
                # Close the last one opened. Tags may overlap, so the style is then built up again.
                del self._opened[-1 - self._opened[::-1].index(token.value)]
            self._current = self._outer
            for name in dict.fromkeys(self._opened):
                self._current = self._current.restyle(self._styles[name])
        elif token.value:
            now, line = self._current, self.lines[-1]
            span = TextSpan(token.value, now.bold, now.italic, token.kind == "symbol", None, token.at or at, now.style)
            # Letters join the span before them if it differs only in its text.
            if line and not span.icon and line[-1][1:] == span[1:]:
                line[-1] = span._replace(text=line[-1].text + span.text)
            else:
                line.append(span)

    def write_apart(self, tokens: Iterable[MarkupToken]) -> None:
        """Write tokens that take the styles around them, but can neither close those nor leave their own open."""
        saved = self._opened, self._outer, self._current
        self._opened, self._outer = [], self._current
        for token in tokens:
            self.write(token)
        self._opened, self._outer, self._current = saved
