"""Finds the header among a list's first rows, and checks the other rows against it."""

from collections.abc import Collection
from dataclasses import replace

from printgen.model.diagnostic import Located, Position, Problem, Report, Reported
from printgen.source.tables.spec import ListSpec
from printgen.source.tables.table import HEAD, Row, Table, column_name

_NAMED = 5


def headed(table: Table, spec: ListSpec, known: Collection[str], report: Report) -> Table:
    """Return the table with its header set, and without titles, repeated headers or rows that are too long."""
    if not table.rows:
        hint = (
            f"choose another with sheet: {', '.join(table.sheets)}" if table.sheets else "put a header and cards in it"
        )
        raise Problem(
            "bad-table", f"{'this sheet of ' * (not table.separator)}{spec.file} is empty", spec.file.at, hint
        )
    if spec.header:
        header, rows, typed = tuple(spec.header), table.rows, len(spec.header)
    else:
        index = header_index(table.rows[:HEAD], known)
        line, cells, typed = table.rows[index]
        header = tuple(Located.of(cell, Position(table.source, line, n)) for n, cell in enumerate(cells, 1))
        rows = table.rows[index + 1 :]
    # Lists that were pasted together repeat their header.
    names = list(map(column_name, header))
    rows = [row for row in rows if row.cells[0].casefold() != header[0].casefold() or not _repeats(row, names)]
    table = replace(table, rows=rows, header=header)
    return _without_long_rows(table, typed, spec, report) if table.separator else table


def _repeats(row: Row, names: list[str]) -> bool:
    return len(names) > 1 and list(map(column_name, row.cells)) == names


def recognised(row: Row, known: Collection[str]) -> int:
    """Count the known column names in a row."""
    return len({name for cell in row.cells if (name := column_name(cell[:200])) in known})


def header_index(rows: list[Row], known: Collection[str]) -> int:
    """Return the index of the row with the most known names, or else of the first about as wide as the list."""
    widths = [sum(map(bool, row.cells)) for row in rows]
    best, most = None, 0
    for index, row in enumerate(rows):
        # A card may be called Text, so a row with one known name counts only if the rows above it are narrower.
        score = recognised(row, known)
        if score > most and (score > 1 or max(widths[:index], default=0) < max(2, widths[index])):
            best, most = index, score
    return best if best is not None else next(n for n, width in enumerate(widths) if width > max(widths) / 2)


def _without_long_rows(table: Table, typed: int, spec: ListSpec, report: Report) -> Table:
    """Report and drop rows with more cells than the header. Their shifted cells would cause more errors."""
    long = [row for row in table.rows if row.typed > typed]
    spaced = table.separator + " "
    # Spare empty cells are harmless, unless a sentence was cut in two and pushed its row along.
    suspect = 2 * len(long) <= len(table.rows) and spaced not in table.header[0].at.text
    faulty = {
        row.line: row.typed
        for row in long
        if len(row.cells) > len(table.header) or (suspect and spaced in table.source.lines[row.line - 1].rstrip())
    }
    sign = {",": "a comma", ";": "a semicolon", "\t": "a tab"}.get(table.separator, table.separator)
    naming = f"list every column under header ({spec.at('header')})" if spec.header else "name the extra column"
    for line, count in faulty.items():
        message = f"this row has {count} cells, but the header has {typed}"
        hint = f"put quotes around text that holds {sign}, or {naming}"
        cause = table.source if len(faulty) > _NAMED else None
        report.error("bad-table", message, Position(table.source, line, typed + 1), hint, cause)
    if faulty and len(faulty) == len(table.rows):
        raise Reported
    return replace(table, rows=[row for row in table.rows if row.line not in faulty])
