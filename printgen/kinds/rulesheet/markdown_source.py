"""Markdown text that knows where each of its lines was typed."""

import re
from dataclasses import dataclass

from printgen.model.diagnostic import LocatedStr, Position
from printgen.source import limits
from printgen.source.file_access import Files

_FILE = re.compile(r"[^\n]*\.(md|markdown|txt)", re.IGNORECASE)
_CHARACTERS = 1_000_000


@dataclass(frozen=True)
class MarkdownSource:
    """Lines of Markdown. `places` has the position in the user's file at which each starts."""

    lines: list[str]
    places: list[Position]

    def at(self, line: int, snippet: str = "") -> Position:
        """Return the position of a line, counted from 0, at the column of `snippet` if the line contains it."""
        place = self.places[min(line, len(self.places) - 1)]
        found = place.text.find(snippet, place.column - 1) if snippet else -1
        return place if found < 0 else place._replace(column=found + 1)


def read_markdown_source(text: LocatedStr, files: Files) -> MarkdownSource:
    if _FILE.fullmatch(text.strip()):
        source = files.read_source(files.find(text), text.at, limit=4 * _CHARACTERS)
        manuscript = MarkdownSource(source.lines, [Position(source, line + 1) for line in range(len(source.lines))])
    else:
        lines = re.split(r"\r\n?|\n", text)
        manuscript = MarkdownSource(lines, _locate_lines(text, lines))
    length = sum(map(len, manuscript.lines))
    limits.enforce(length, _CHARACTERS, "this text", "characters", text.at, "split it into several parts")
    return manuscript


def _locate_lines(text: LocatedStr, lines: list[str]) -> list[Position]:
    source, first, _ = place = text.at
    places = []
    for number, line in enumerate(lines, 1):
        if getattr(text, "style", "") == "|":
            typed = Position(source, first + number)
            place = typed._replace(column=max(0, len(typed.text) - len(line)) + 1)
        elif start := line.strip()[:12]:
            # YAML has folded the lines of such text, so they have to be looked for.
            rest = (Position(source, each) for each in range(place.line, place.line + 30))
            place = next((at._replace(column=at.text.index(start) + 1) for at in rest if start in at.text), place)
        places.append(place)
    return places
