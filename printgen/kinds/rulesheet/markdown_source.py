"""Markdown text that knows where each of its lines was typed."""

import re
from dataclasses import dataclass

from printgen.model.diagnostic import LocatedStr, Position, Report
from printgen.source import limits
from printgen.source.file_access import Files
from printgen.text.scripts import is_mostly_right_to_left

_FILE = re.compile(r"[^\n]*\.(md|markdown|txt)", re.IGNORECASE)
_CHARACTERS = 1_000_000
_FRONT_MATTER = re.compile(r"---[ \t]*\n(?:[a-z][\w-]*:.*\n(?:[ \t-].*\n){0,50}?){1,50}---[ \t]*$", re.MULTILINE)
_COMMENT = re.compile(r"(?<![\\`])<!--(?:(?!<!--).)*?-->", re.DOTALL)
# A line's indent and markers. Word processors put no-break spaces there, and bullets of their own.
_LINE_START = re.compile(r"^(?:[\s>]|(?:#{1,6}|[-+*•◦▪]|\d{1,9}[.)])(?=\s))+")
# CommonMark refuses stars between punctuation and a letter, as in **效果：**抽牌, where no space can be added.
# An invisible letter, which the typesetter drops, is put on each side of them.
_STARS_BY_PUNCTUATION = r"(?<=[\u3001-\u9fff\uff01-\uffef])\*{1,3}(?=[\u3001-\u9fff\uff01-\uffef])"
_PLAIN_START = str.maketrans("\u00a0\u202f\u3000•◦▪", "   ---")


@dataclass(frozen=True)
class MarkdownSource:
    """Lines of Markdown. `places` has the position in the user's file at which each starts."""

    lines: list[str]
    places: list[Position]

    def is_right_to_left(self, start: int = 0, end: int | None = None) -> bool:
        """Return whether most letters of these lines run from right to left, not counting names in the markup."""
        return is_mostly_right_to_left(re.sub(r":[a-z-]+:|\[!\w+\]|\\[a-z]+", "", "\n".join(self.lines[start:end])))

    def at(self, line: int, snippet: str = "") -> Position:
        """Return the position of a line, counted from 0, at the column of `snippet` if the line contains it."""
        place = self.places[min(line, len(self.places) - 1)]
        found = place.text.find(snippet, place.column - 1) if snippet else -1
        return place if found < 0 else place._replace(column=found + 1)


def read_markdown_source(text: LocatedStr, files: Files) -> MarkdownSource:
    if _FILE.fullmatch(text.strip()):
        source = files.read_source(files.find(text), text.at, limit=4 * _CHARACTERS)
        markdown = MarkdownSource(source.lines, [Position(source, line + 1) for line in range(len(source.lines))])
    else:
        lines = re.split(r"\r\n?|\n", text)
        markdown = MarkdownSource(lines, _locate_lines(text, lines))
    length = sum(map(len, markdown.lines))
    limits.enforce(length, _CHARACTERS, "this text", "characters", text.at, "split it into several parts")
    return MarkdownSource(_tidy_lines(markdown, files.report), markdown.places)


def _tidy_lines(markdown: MarkdownSource, report: Report) -> list[str]:
    """Return the lines without what editors add and CommonMark would print. Each line keeps its place."""
    text = "\n".join(markdown.lines)
    if found := _FRONT_MATTER.match(text):
        message = "the lines between --- and --- at the top are taken for an editor's settings, and are not printed"
        report.note("bad-markdown", message, markdown.at(0), "to print them, remove the first ---")
        text = "\n" * found[0].count("\n") + text[found.end() :]
    lines, fenced = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text).split("\n"), False
    for index, line in enumerate(lines):
        fenced ^= line.lstrip().startswith(("```", "~~~"))
        if fenced:
            continue
        lines[index] = line = _LINE_START.sub(lambda start: start[0].translate(_PLAIN_START), line, 1)
        if "*" in line:
            lines[index] = re.sub(_STARS_BY_PUNCTUATION, "\ufeff\\g<0>\ufeff", line)
        if re.match(r"#{1,6}[^\W\d_]{3}", line):
            message, hint = "this line starts with #, but is not a heading", "put a space after the #, or \\ before it"
            report.warning("bad-markdown", message, markdown.at(index), hint)
    return lines


def _locate_lines(text: LocatedStr, lines: list[str]) -> list[Position]:
    source, first, _ = place = text.at
    places, end = [], first + getattr(text, "line_count", 1)
    for number, line in enumerate(lines, 1):
        if getattr(text, "style", "") == "|":
            typed = Position(source, first + number)
            place = typed._replace(column=max(0, len(typed.text) - len(line)) + 1)
        elif start := line.strip()[:12]:
            # YAML has folded the lines of such text, so they have to be looked for.
            rest = (Position(source, each) for each in range(place.line, min(place.line + 30, end)))
            place = next((at._replace(column=at.text.index(start) + 1) for at in rest if start in at.text), place)
        places.append(place)
    return places
