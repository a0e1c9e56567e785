"""Finds the header among a list's first rows, and checks the other rows against it."""

from collections.abc import Collection
from dataclasses import replace

from printgen.model.diagnostic import AlreadyReported, KitError, LocatedStr, Position, Report
from printgen.source.tables.spec import ListSpec
from printgen.source.tables.table import HEADER_ROWS, ListRow, ListTable, normalize_column_name

_MAX_SEPARATE_ERRORS = 5


def detect_header(table: ListTable, spec: ListSpec, known: Collection[str], report: Report) -> ListTable:
    """Return the table with its header set, and without titles, repeated headers or rows that are too long."""
    if not table.rows:
        hint = (
            f"choose another with sheet: {', '.join(table.sheets)}" if table.sheets else "put a header and cards in it"
        )
        raise KitError(
            "bad-table", f"{'this sheet of ' * (not table.separator)}{spec.file} is empty", spec.file.at, hint
        )
    if spec.header:
        header, rows, typed = tuple(spec.header), table.rows, len(spec.header)
    else:
        index = find_header_index(table.rows[:HEADER_ROWS], known)
        line, cells, typed = table.rows[index]
        header = tuple(LocatedStr.of(cell, Position(table.source, line, n)) for n, cell in enumerate(cells, 1))
        rows = table.rows[index + 1 :]
    # Lists that were pasted together repeat their header.
    names = list(map(normalize_column_name, header))
    rows = [row for row in rows if row.cells[0].casefold() != header[0].casefold() or not _repeats_header(row, names)]
    table = replace(table, rows=rows, header=header)
    return _drop_long_rows(table, typed, spec, report) if table.separator else table


def _repeats_header(row: ListRow, names: list[str]) -> bool:
    return len(names) > 1 and list(map(normalize_column_name, row.cells)) == names


def count_known_names(row: ListRow, known: Collection[str]) -> int:
    """Count the known column names in a row."""
    return len({name for cell in row.cells if (name := normalize_column_name(cell[:200])) in known})


def find_header_index(rows: list[ListRow], known: Collection[str]) -> int:
    """Return the index of the row with the most known names, or else of the first about as wide as the list."""
    widths = [sum(map(bool, row.cells)) for row in rows]
    best, most = None, 0
    for index, row in enumerate(rows):
        # A card may be called Text, so a row with one known name counts only if the rows above it are narrower.
        score = count_known_names(row, known)
        if score > most and (score > 1 or max(widths[:index], default=0) < max(2, widths[index])):
            best, most = index, score
    return best if best is not None else next(n for n, width in enumerate(widths) if width > max(widths) / 2)


def _drop_long_rows(table: ListTable, typed: int, spec: ListSpec, report: Report) -> ListTable:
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
        cause = table.source if len(faulty) > _MAX_SEPARATE_ERRORS else None
        report.error("bad-table", message, Position(table.source, line, typed + 1), hint, cause)
    if faulty and len(faulty) == len(table.rows):
        raise AlreadyReported
    refused = tuple(row for row in long if row.line in faulty)
    return replace(table, rows=[row for row in table.rows if row.line not in faulty], refused=refused)
