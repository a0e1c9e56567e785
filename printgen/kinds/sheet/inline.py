"""Turns inline Markdown (emphasis, links, icons, dice and pictures) into spans for the typesetter."""

from collections.abc import Sequence

from markdown_it.token import Token

from printgen.draw.markup import Span, cleaned, punctuated
from printgen.draw.studio import Studio
from printgen.kinds.sheet.dice import die_figures
from printgen.kinds.sheet.manuscript import Manuscript
from printgen.kinds.sheet.syntax import parser
from printgen.model.diagnostic import Located, Position
from printgen.model.drawing import Figure, group
from printgen.model.geometry import Box, scale

# A picture in a line is this many ems high, and is prepared as if an em were this many millimetres.
_PICTURE = 1.2
_EM = 5


class Inlines:
    def __init__(self, manuscript: Manuscript, studio: Studio) -> None:
        self._manuscript, self._studio = manuscript, studio

    def parse(self, text: str, line: int) -> list[list[Span]]:
        return self.spans(parser().parseInline(text)[0].children or [], line) if text.strip() else []

    def spans(self, tokens: Sequence[Token], line: int) -> list[list[Span]]:
        """Convert tokens to lines of spans. `line` is the line of the Markdown on which the tokens start."""
        lines: list[list[Span]] = [[]]
        depth = {"strong": 0, "em": 0}
        address, words = "", 0
        for token in tokens:
            at = self._manuscript.at(line, token.content[:20] if token.type != "text" else "")
            style = Span("", depth["strong"] > 0, depth["em"] > 0, at=at)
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
                with self._studio.report.catching(at):
                    lines[-1] += (style._replace(figure=figure) for figure in self._figures(token, line, at))
            elif token.type == "link_open":
                address, words = str(token.attrGet("href")), len(_text(lines))
            elif token.type == "link_close":
                if address[:1] not in ("", "#") and _text(lines)[words:] != address.removeprefix("mailto:"):
                    _extend(lines[-1], style._replace(text=f" ({address})"))
            else:
                _extend(lines[-1], style._replace(text=" " if name == "softbreak" else cleaned(token.content)))
            line += name in ("softbreak", "hardbreak")
        return [punctuated(each, self._studio.language) for each in lines]

    def file_name(self, image: Token, line: int) -> Located:
        name = str(image.attrGet("src"))
        return Located.of(name, self._manuscript.at(line, name))

    def _figures(self, token: Token, line: int, at: Position) -> list[Figure]:
        if token.type == "dice":
            return die_figures(token.content[2:-2], self._studio, at)
        name = self.file_name(token, line)
        box = Box(0, 0, _PICTURE * min(8, self._studio.pictures.aspect(name)), _PICTURE)
        picture = self._studio.pictures.place(name, scale(_EM).box(box), "contain")
        return [Figure((group(picture, scale(1 / _EM)),), box)]


def _text(lines: list[list[Span]]) -> str:
    return "".join(span.text for line in lines for span in line)


def _extend(line: list[Span], span: Span) -> None:
    if line and line[-1][1:] == span[1:]:
        line[-1] = span._replace(text=line[-1].text + span.text)
    elif span.text:
        line.append(span)


def only_figures(lines: list[list[Span]]) -> bool:
    spans = [span for line in lines for span in line if span.figure or span.text.strip()]
    return bool(spans) and all(span.figure or span.icon for span in spans)
