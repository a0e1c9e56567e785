"""Finds lines that have slipped into, out of or along a text of several lines. YAML accepts all of these in silence."""

import re
from collections import Counter

from printgen.model.diagnostic import KitError, Position, Report, Source, quote_text

_WORD = re.compile(r"[^\W\d_]{3}")
_KEY = re.compile(r"(- )?[a-z_]+:( |$)")
_OPENS_TEXT = re.compile(r"(- )?[\w-]+: +[|>][-+]?")
_MAP_KEY = re.compile(r"[ -]*map *:", re.IGNORECASE)
# Markdown whose lines are indented on purpose: a list, a table, a quotation or a diagram.
_NESTS = re.compile(r" *([-*+•] |\d+[.)] |[|>]|```)")
_HEADING = re.compile(r"#{2,6} \w")


def measure_indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def check_text_lines(source: Source, first: int, end: int, style: str, report: Report) -> None:
    """Check the text from line `first` to just before line `end`. `style` is `|`, `>`, or empty if it is plain."""
    lines = [at for n in range(first + 1, end) if (at := _locate_line(source, n)).text.strip()]
    if not style:
        _check_joined_entries(lines, report)
        return
    key = _locate_line(source, first)
    # A map's reader takes back the rows that are left of its first row but still right of its key.
    while style == "|" and _MAP_KEY.match(key.text) and _is_hidden_row(after := _locate_line(source, end), key):
        lines, end = [*lines, after], end + 1
    if style == "|" and _check_lost_row(lines, key, _locate_line(source, end), report):
        return
    if lines and not _check_swallowed_line(lines, report):
        _check_odd_line(lines, style, report)


def _locate_line(source: Source, number: int) -> Position:
    at = Position(source, number)
    return at._replace(column=measure_indent(at.text) + 1)


def _is_grid(lines: list[Position]) -> bool:
    """Return whether the lines are rows of symbols rather than prose."""
    return not any(" " in at.text.strip() and _WORD.search(at.text) for at in lines)


def _is_hidden_row(at: Position, key: Position) -> bool:
    return at.column > key.column and at.text.lstrip().startswith("#") and _is_grid([at])


def _check_joined_entries(lines: list[Position], report: Report) -> None:
    """Warn of a list's entry that is indented so far that it continues the entry above."""
    for at in lines:
        if at.text.lstrip().startswith("- "):
            message = "this line is indented so far that it is joined to the text above, dash included"
            hint = "line its dash up with the list's other dashes; if it is one text, put it in quotes"
            report.warning("indentation", message, at, hint)


def _check_lost_row(rows: list[Position], key: Position, after: Position, report: Report) -> bool:
    """Report a map's row or a heading that starts with # left of its text, where YAML reads it as a comment."""
    lost, above = after.text.strip(), rows[-1] if rows else key
    if not lost.startswith("#"):
        return False
    indent = min((at.column - 1 for at in rows), default=key.column + 1)
    if _is_grid([*rows, after]) and after.line == above.line + 1:
        goes_on = measure_indent(Position(after.source, after.line + 1).text) >= indent
        if not goes_on and not (rows and abs(len(lost) - len(above.text.strip())) <= 1):
            return False
        what = "this row and those below it"
    elif _HEADING.match(lost) and after.column > 1 and not _is_grid(rows):
        what = "this heading"
    else:
        return False
    message = f"this line is indented too little, so its # starts a comment and {what} would be lost"
    hint = f"indent it by {indent} spaces; if it is a comment, leave an empty line above it and write words after #"
    if what != "this heading":
        # Half a map would give errors of its own.
        raise KitError("lost-to-comment", message, after, hint)
    report.warning("lost-to-comment", message, after, hint)
    return True


def _check_swallowed_line(lines: list[Position], report: Report) -> bool:
    """Warn of a key or a comment that is indented so far that it has become part of the text."""
    last = lines[-1].text.strip()
    is_comment = last.startswith("# ") and _WORD.search(last)
    ends_oddly = len(lines) > 1 and (is_comment or _looks_like_key(lines[-1], lines[-2].text.strip()))
    openers = (at for at in lines if _OPENS_TEXT.fullmatch(at.text.strip()))
    if not (odd := next(openers, lines[-1] if ends_oddly else None)):
        return False
    message = f"{quote_text(odd.text)} is indented so far that it is part of the text above"
    hint = "if it is a key or a comment, indent it less; if it is text, start it with a capital or join it to that text"
    report.warning("indentation", message, odd, hint)
    return True


def _looks_like_key(at: Position, above: str) -> bool:
    """Return whether a text's last line is more likely a key than the end of a sentence that holds a colon."""
    if not (key := _KEY.match(at.text.strip())) or _KEY.match(above):
        return False
    is_short = len(at.text.split()) <= 3 or at.text.rstrip()[-1] in "}]\"'"
    is_used = sum(line.lstrip().startswith(key[0].rstrip()) for line in at.source.lines) > 1
    return is_short or is_used or not (above[-1].isalpha() or above[-1] in ",;")


def _check_odd_line(lines: list[Position], style: str, report: Report) -> None:
    """Warn of the one line that is out of line with all the others, in a map or in a text."""
    columns = Counter(at.column for at in lines).most_common()
    if len(columns) != 2 or columns[1][1] != 1:
        return
    usual, odd = columns[0][0], next(at for at in lines if at.column == columns[1][0])
    hint = f"indent it by {usual - 1} spaces, like the others"
    if style == ">":
        if len(lines) == 2 and usual != _locate_line(odd.source, lines[0].line - 1).column + 2:
            odd, hint = lines[0], f"indent it by {odd.column - 1} spaces, like the next"
        report.warning("indentation", "this line is indented unlike the others, which breaks the text here", odd, hint)
    elif len(lines) > 2 and not _is_grid(lines) and not any(_NESTS.match(at.text) for at in lines):
        report.note("indentation", "this line is indented unlike the others of its text", odd, hint)
    elif len(lines) > 2 and _is_grid(lines):
        # A row that is merely shorter on the left, with spaces for rock, still ends where another row does.
        others = [at.text.rstrip() for at in lines if at is not odd]
        row = odd.text.rstrip()
        if len(row.strip()) in {len(each.strip()) for each in others} and len(row) not in map(len, others):
            message = "this row is indented unlike the others, which shifts its squares"
            report.warning("indentation", message, odd, f"{hint}; if the shift is meant, fill the gap with rock")
