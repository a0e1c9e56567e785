"""Turns inline Markdown (emphasis, links, icons, dice and pictures) into spans for the typesetter."""

from collections.abc import Sequence

from markdown_it.token import Token

from printgen.art.context import RenderContext
from printgen.kinds.rulesheet.inline_dice import draw_inline_dice
from printgen.kinds.rulesheet.markdown_parser import get_parser
from printgen.kinds.rulesheet.markdown_source import MarkdownSource
from printgen.model.diagnostic import LocatedStr, Position
from printgen.model.drawing import Figure, group
from printgen.model.geometry import Box, scale
from printgen.text.markup import TextSpan, normalize_text, punctuate_spans

# A picture in a line is this many ems high, and is prepared as if an em were this many millimetres.
_PICTURE = 1.2
_EM = 5


class InlineParser:
    def __init__(self, manuscript: MarkdownSource, render: RenderContext) -> None:
        self._manuscript, self._render = manuscript, render

    def parse(self, text: str, line: int) -> list[list[TextSpan]]:
        return self.to_spans(get_parser().parseInline(text)[0].children or [], line) if text.strip() else []

    def to_spans(self, tokens: Sequence[Token], line: int) -> list[list[TextSpan]]:
        """Convert tokens to lines of spans. `line` is the line of the Markdown on which the tokens start."""
        lines: list[list[TextSpan]] = [[]]
        depth = {"strong": 0, "em": 0}
        address, words = "", 0
        for token in tokens:
            at = self._manuscript.at(line, token.content[:20] if token.type != "text" else "")
            style = TextSpan("", depth["strong"] > 0, depth["em"] > 0, at=at)
            name, _, edge = token.type.partition("_")
            if name == "tag" and "r" not in token.content.lower():
                name = "strong" if "b" in token.content.lower() else "em"
                edge = "close" if "/" in token.content else "open"
            if name in depth:
                depth[name] = max(0, depth[name] + (-1 if edge == "close" else 1))
            elif name in ("hardbreak", "tag"):
                lines.append([])
            elif name == "icon":
                lines[-1].append(style._replace(text=token.content[1:-1], icon=True))
            elif name in ("dice", "image"):
                with self._render.report.capture(at):
                    lines[-1] += (style._replace(figure=figure) for figure in self._draw_figures(token, line, at))
            elif token.type == "link_open":
                address, words = str(token.attrGet("href")), len(_join_text(lines))
            elif token.type == "link_close":
                if address[:1] not in ("", "#") and _join_text(lines)[words:] != address.removeprefix("mailto:"):
                    _append_span(lines[-1], style._replace(text=f" ({address})"))
            else:
                _append_span(
                    lines[-1], style._replace(text=" " if name == "softbreak" else normalize_text(token.content))
                )
            line += name in ("softbreak", "hardbreak")
        return [punctuate_spans(each, self._render.language) for each in lines]

    def read_file_name(self, image: Token, line: int) -> LocatedStr:
        name = str(image.attrGet("src"))
        return LocatedStr.of(name, self._manuscript.at(line, name))

    def _draw_figures(self, token: Token, line: int, at: Position) -> list[Figure]:
        if token.type == "dice":
            return draw_inline_dice(token.content[2:-2], self._render, at)
        name = self.read_file_name(token, line)
        box = Box(0, 0, _PICTURE * min(8, self._render.images.get_aspect(name)), _PICTURE)
        picture = self._render.images.place(name, scale(_EM).map_box(box), "contain")
        return [Figure((group(picture, scale(1 / _EM)),), box)]


def _join_text(lines: list[list[TextSpan]]) -> str:
    return "".join(span.text for line in lines for span in line)


def _append_span(line: list[TextSpan], span: TextSpan) -> None:
    if line and line[-1][1:] == span[1:]:
        line[-1] = span._replace(text=line[-1].text + span.text)
    elif span.text:
        line.append(span)


def has_only_figures(lines: list[list[TextSpan]]) -> bool:
    spans = [span for line in lines for span in line if span.figure or span.text.strip()]
    return bool(spans) and all(span.figure or span.icon for span in spans)
