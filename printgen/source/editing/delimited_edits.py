"""Edits the cells and rows of a CSV or TSV text, keeping its separator, quotes and spacing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from printgen.source.editing import refuse_edit
from printgen.source.editing.text_file import Splice, apply_splices, find_line_end, list_line_starts


@dataclass(frozen=True)
class ListEdit:
    """Changes to a card list. Lines are those of its messages, and columns count from 0.

    `cells` holds new texts by line, then by column. `added` rows go below the row that starts on line `after`.
    With a `width`, a changed row loses the cells beyond it if all of those are empty.
    """

    cells: dict[int, dict[int, str]] = field(default_factory=dict)
    removed: list[int] = field(default_factory=list)
    added: list[list[str]] = field(default_factory=list)
    after: int = 1
    width: int | None = None


def edit_delimited(text: str, separator: str, edit: ListEdit) -> str:
    """Return a list's text with an edit made."""
    starts = list_line_starts(text)
    if not all(0 < line <= len(starts) for line in (*edit.cells, *edit.removed, edit.after)):
        raise refuse_edit("the row to change is no longer there")

    def read_row(line: int) -> list[re.Match[str]]:
        return _match_row(text, starts[line - 1], separator)

    splices: list[Splice] = []
    for line, cells in edit.cells.items():
        row = read_row(line)
        beyond = {column: cell[0].strip('" ') for column, cell in enumerate(row)} | cells
        if edit.width and len(row) > edit.width and not any(beyond[n] for n in beyond if n >= edit.width):
            splices.append(Splice(row[edit.width - 1].end(), row[-1].end()))
            row = row[: edit.width]
        splices += _set_cells(row, cells, separator)
    if edit.added:
        above = read_row(edit.after)
        style = '"' if all(each[1] for each in above) else ""
        rows = ([*row, *[""] * (len(above) - len(row))] for row in edit.added)
        new = "".join("\n" + separator.join(_quote(value, separator, style) for value in row) for row in rows)
        splices.append(Splice(above[-1].end(), above[-1].end(), new))
    for line in edit.removed:
        # The line break before the row goes with it, so that a file ends as it did.
        before = re.search(r"(\r{0,2}\n|\r)?\Z", text[max(0, starts[line - 1] - 3) : starts[line - 1]])
        splices.append(Splice(starts[line - 1] - len(before[0] if before else ""), read_row(line)[-1].end()))
    # Line breaks within a cell may be of another kind than those that end rows.
    return apply_splices(text, splices, find_line_end(text[read_row(1)[-1].end() :]))


def list_blank_lines(text: str, separator: str) -> list[int]:
    """Return the lines of the rows that have nothing in any cell."""
    blank, end = [], -1
    for line, start in enumerate(list_line_starts(text), 1):
        if start > end:
            end = (row := _match_row(text, start, separator))[-1].end()
            blank += [line] * (not any(cell[0].strip('" ') for cell in row))
    return blank


def _match_row(text: str, start: int, separator: str) -> list[re.Match[str]]:
    """Return a match for each cell of a row, whose groups are its text with quotes, or else without."""
    sign, blank = re.escape(separator), " *+" if separator != " " else ""
    cell = re.compile(rf'{blank}(?:("(?:[^"]++|"")*+"){blank}(?={sign}|[\r\n\x1a]|\Z)|([^{sign}\r\n\x1a]*+))')
    row = [found] if (found := cell.match(text, start)) else []
    while text.startswith(separator, row[-1].end()) and (found := cell.match(text, row[-1].end() + 1)):
        row.append(found)
    return row


def _set_cells(row: list[re.Match[str]], cells: dict[int, str], separator: str) -> Iterator[Splice]:
    for column, value in cells.items():
        if column < len(row):
            quoted, plain = row[column].groups()
            start = row[column].start(1 if quoted else 2)
            span, new_text = (start, start + len(quoted or plain.rstrip(" "))), _quote(value, separator, quoted)
            # A spreadsheet takes a quote that follows a space as a letter, so new quotes replace the padding.
            yield Splice(*(span if quoted or new_text == value else row[column].span()), new_text)
    if beyond := [column for column, value in cells.items() if column >= len(row) and value]:
        new = (separator + _quote(cells.get(column, ""), separator) for column in range(len(row), max(beyond) + 1))
        yield Splice(row[-1].end(), row[-1].end(), "".join(new))


def _quote(value: str, separator: str, was_quoted: str | None = None) -> str:
    needs_quotes = was_quoted or any(sign in value for sign in (separator, '"', "\n", "\r"))
    return '"' + value.replace('"', '""') + '"' if needs_quotes else value
