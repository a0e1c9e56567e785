"""Turns inline Markdown (emphasis, links, icons, dice and pictures) into spans for the typesetter."""

from collections.abc import Sequence

from markdown_it.token import Token

from printgen.art.context import RenderContext
from printgen.kinds.rulesheet.inline_dice import draw_inline_dice
from printgen.kinds.rulesheet.markdown_parser import parse_inline
from printgen.kinds.rulesheet.markdown_source import MarkdownSource
from printgen.model.diagnostic import LocatedStr, Position
from printgen.model.drawing import Figure, group
from printgen.model.geometry import Box, scale
from printgen.text.emphasis import escape_tags
from printgen.text.markup import normalize_text
from printgen.text.spans import SpanWriter, TextSpan
from printgen.text.vocabulary import MarkupToken

# A picture in a line is this many ems high, and is prepared as if an em were this many millimetres.
_PICTURE = 1.2
_EM = 5
_EMPHASIS = {"strong": "b", "em": "i"}


class InlineParser:
    def __init__(self, markdown: MarkdownSource, render: RenderContext) -> None:
        self._markdown, self._render, self._markup = markdown, render, render.typesetter.markup

    def parse(self, text: str, line: int) -> list[list[TextSpan]]:
        return self.to_spans(parse_inline(text, self._markup.vocabulary), line) if text.strip() else []

    def to_spans(self, tokens: Sequence[Token], line: int) -> list[list[TextSpan]]:
        """Convert tokens to lines of spans. `line` is the line of the Markdown on which the tokens start."""
        writer = SpanWriter(self._markup.vocabulary)
        lines, address, words = writer.lines, "", 0
        for token in tokens:
            at = self._markdown.at(line, token.content[:20] if token.type != "text" else "")
            name, _, edge = token.type.partition("_")
            if name in _EMPHASIS:
                writer.write(MarkupToken("open" if edge == "open" else "close", _EMPHASIS[name], ""))
            elif name == "hardbreak":
                lines.append([])
            elif name == "sign":
                for each in self._markup.expand_symbol(token.meta["sign"], at):
                    writer.write(each, at)
            elif name in ("dice", "image"):
                with self._render.report.capture(at):
                    lines[-1] += (TextSpan("", figure=figure, at=at) for figure in self._draw_figures(token, line, at))
            elif token.type == "link_open":
                address, words = str(token.attrGet("href")), len(_join_text(lines))
            elif token.type == "link_close":
                if address[:1] not in ("", "#") and _join_text(lines)[words:] != address.removeprefix("mailto:"):
                    writer.write(MarkupToken("text", f" ({address})", ""), at)
            elif name == "code":
                writer.write(MarkupToken("text", escape_tags(normalize_text(token.content)), ""), at)
            else:
                writer.write(MarkupToken("text", " " if name == "softbreak" else normalize_text(token.content), ""), at)
            line += name in ("softbreak", "hardbreak")
        return [self._markup.punctuate(each) for each in lines]

    def read_file_name(self, image: Token, line: int) -> LocatedStr:
        name = str(image.attrGet("src"))
        return LocatedStr.of(name, self._markdown.at(line, name))

    def _draw_figures(self, token: Token, line: int, at: Position) -> list[Figure]:
        if token.type == "dice":
            return draw_inline_dice(token.content[2:-2], self._render, at)
        name = self.read_file_name(token, line)
        box = Box(0, 0, _PICTURE * min(8, self._render.images.get_aspect(name)), _PICTURE)
        picture = self._render.images.place(name, scale(_EM).map_box(box), "contain")
        return [Figure((group(picture, scale(1 / _EM)),), box)]


def _join_text(lines: list[list[TextSpan]]) -> str:
    return "".join(span.text for line in lines for span in line)


def has_only_figures(lines: list[list[TextSpan]]) -> bool:
    spans = [span for line in lines for span in line if span.figure or span.text.strip()]
    return bool(spans) and all(span.figure or span.icon for span in spans)
