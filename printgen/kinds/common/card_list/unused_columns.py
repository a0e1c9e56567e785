"""Reports columns that no field uses, and suggests the `columns` line that would use them."""

import re
from collections.abc import Iterable

from printgen.kinds.common.card_list.fields import FieldUsage, field_name
from printgen.kinds.common.card_list.quantities import looks_like_quantity
from printgen.kinds.common.card_list.spec import CardListKeys
from printgen.model.diagnostic import AlreadyReported, KitError, LocatedStr, Report, find_near_misses, quote_text
from printgen.source.square_names import format_column
from printgen.source.synonyms import FIELDS, guess_word
from printgen.source.tables.table import ListTable

_MAX_LISTED_HEADERS = 30
# The fields without which a card cannot be played.
_MISSED = ("title", "text", "attack", "health", "points")
# Data, an address, a file's name, or an identifier with a figure or an underscore in it.
_CODE = re.compile(r"[{\[].*[:,].*[}\]]|\S+://\S+|\S+\.[a-z]{3,4}|(?=.*[\d_])[\w.#-]+", re.ASCII | re.DOTALL)


def guess_field(header: str, fields: Iterable[str]) -> str | None:
    """Return the field that a header probably means. It is for hints only, never for matching columns."""
    return guess_word(header, fields, 0.75)


def check_column_use(
    table: ListTable,
    name: LocatedStr,
    spec: CardListKeys,
    shown: list[str],
    wanted: FieldUsage,
    columns: dict[str, int],
    report: Report,
) -> None:
    """Report required fields that have no column, and unused columns that were probably meant to be printed."""
    given = {field_name(field) for field in (*spec.columns, *spec.defaults)}
    given |= {field_name(field) for cases in spec.by.values() for case in cases.values() for field in case}
    taken = {columns[field] for field in (*shown, "copies") if field in columns}
    lacking = [field for field in dict.fromkeys((*shown, "copies")) if field not in columns and field not in given]
    lacking = [field for field in lacking if field not in wanted.supplied]
    spare = [header for index, header in enumerate(table.header) if header and index not in taken]
    guesses: dict[str, LocatedStr] = {}
    for header in spare[:200]:
        if field := guess_field(header, lacking):
            guesses.setdefault(field, header)
    if wanted.used and not columns.keys() & shown and not given >= set(wanted.used):
        _guess_by_content(table, taken, lacking, guesses)
        hint = f"add to the part: {_format_columns_line(spec, guesses)}"
        hint += f". Or choose another sheet: {', '.join(table.sheets)}" if table.sheets else ""
        if _is_first_row_data(table):
            line = _format_header_line(table, name, guesses)
            hint = f"its first row looks like a card. If it is, name the columns: {line}"
        elif not any(guess_field(header, FIELDS) for header in spare[:200]) and not table.sheets:
            hint += f". If the file has no header row, name its columns: cards: {{file: {name}, header: [title, ...]}}"
        raise KitError(
            "unknown-column", f"the layout uses no column of {name}, which has {format_headers(table)}", name.at, hint
        )
    hint = f"add to the part: {_format_columns_line(spec, guesses)}"
    if missing := [field for field in lacking if field in wanted.required]:
        for field in missing:
            message = f"{name} has no column {quote_text(field)}; it has {format_headers(table)}"
            remedy = f"Did you mean {guesses[field]}? Correct it, or {hint}" if field in guesses else None
            other = f"name one of those, or add to the part: columns: {{{field}: HEADER}}"
            report.error("unknown-field", message, wanted.required[field], remedy or other)
        raise AlreadyReported
    counts = _note_lost_columns(table, spec, taken, lacking, report)
    # A name that is only tested is the likelier to be misspelt, and is reported at its condition.
    told = (wanted.tested - wanted.drawn) | ({"copies"} if counts else set())
    slips = [
        header
        for field, header in guesses.items()
        if field not in told and (field in _MISSED or find_near_misses(header, [field]))
    ]
    if slips:
        wordless = guesses.keys() & {"title", "text"} and not columns.keys() & {"title", "text"}
        add_message = report.warning if wordless else report.note
        add_message(
            "unused-column", f"the layout does not print {' or '.join(map(quote_text, slips))}", slips[0].at, hint
        )


def _list_cells(table: ListTable, index: int) -> list[str]:
    """Return the filled cells in the first rows of a column."""
    return [row.cells[index] for row in table.rows[:50] if index < len(row.cells) and row.cells[index]]


def _is_first_row_data(table: ListTable) -> bool:
    """Return whether a header is a number over a column of numbers, and none is the name of a field."""
    headers = table.header[:_MAX_LISTED_HEADERS]
    if table.sheets or len(table.header) > len(headers) or any(guess_field(each, FIELDS) for each in headers if each):
        return False
    return any(
        header.isdecimal() and 2 * sum(map(str.isdecimal, cells := _list_cells(table, index))) > len(cells)
        for index, header in enumerate(headers)
    )


def _format_header_line(table: ListTable, name: str, guesses: dict[str, LocatedStr]) -> str:
    """Return a `cards:` line that names each column by the field guessed for it, or else by its letter."""
    fields = {str(header): field for field, header in guesses.items()}
    letters = [format_column(index) for index in range(len(table.header))]
    names = [fields.pop(header or letter, letter) for header, letter in zip(table.header, letters, strict=True)]
    return f"cards: {{file: {quote_for_yaml(name)}, header: [{', '.join(names)}]}}"


def _note_lost_columns(
    table: ListTable, spec: CardListKeys, taken: set[int], lacking: list[str], report: Report
) -> bool:
    """Point out a column of words with no header, and one that looks like the quantity. Return whether one does."""
    has_counts = False
    for index, header in enumerate(table.header[:200]):
        if index in taken and field_name(header) != "number":
            continue
        letter = LocatedStr.of(format_column(index), header.at)
        if "copies" in lacking and looks_like_quantity(table, index):
            hint = f"if it is, add to the part: {_format_columns_line(spec, {'copies': header})}"
            message = f"{quote_text(header)} is not taken for the quantity, so there is one of each card"
            report.note("unused-column", message, header.at, hint)
            has_counts = True
        elif not header and _holds_words(_list_cells(table, index)):
            field = next((each for each in ("title", "name", "text") if each in lacking), "FIELD")
            hint = f"give it a header, or add to the part: {_format_columns_line(spec, {field: letter})}"
            report.note("unused-column", f"column {letter} has no header, and is not printed", header.at, hint)
    return has_counts


def _holds_words(cells: list[str]) -> bool:
    """Return whether most cells are words for people to read, and not numbers, codes, data or file names."""
    return 2 * sum(any(map(str.isalpha, cell)) and not _CODE.fullmatch(cell) for cell in cells) > len(cells)


def _guess_by_content(table: ListTable, taken: set[int], lacking: list[str], guesses: dict[str, LocatedStr]) -> None:
    """Add guesses from the cells: the first column of words that vary is the title, and the longest other the text."""
    worded = {
        header or LocatedStr.of(format_column(index), header.at): cells
        for index, header in enumerate(table.header[:200])
        if index not in taken and header not in guesses.values() and _holds_words(cells := _list_cells(table, index))
    }
    first = "title" if "title" in lacking else next(iter(lacking), "title")
    if first in ("image", "back") or not worded:
        guesses.setdefault(first, LocatedStr.of("HEADER", table.header[0].at))
    elif first not in guesses:
        varied = (header for header, cells in worded.items() if len(set(cells)) >= 0.8 * len(cells))
        guesses[first] = next(varied, next(iter(worded)))
        del worded[guesses[first]]
    if worded and "text" in lacking and "text" not in guesses:
        guesses["text"] = max(worded, key=lambda header: sum(map(len, worded[header])))


def _format_columns_line(spec: CardListKeys, guesses: dict[str, LocatedStr]) -> str:
    """Return a `columns:` line with the deck's present mapping and the guesses."""
    order = list(FIELDS)
    entries = {str(field): header and quote_for_yaml(header) for field, header in spec.columns.items()}
    for field in sorted(guesses, key=lambda field: order.index(field) if field in order else len(order)):
        entries[field] = quote_for_yaml(guesses[field])
    return "columns: {" + ", ".join(f"{field}: {header or 'null'}" for field, header in entries.items()) + "}"


def quote_for_yaml(text: str) -> str:
    """Return the text as a hint must write it between braces."""
    from printgen.source.editing.yaml_format import format_scalar

    return format_scalar(text, in_flow=True)


def format_headers(table: ListTable) -> str:
    """List the table's headers for a message, cut short if there are many."""
    names = [quote_text(header)[1:-1] for header in table.header if header]
    return ", ".join(names[:_MAX_LISTED_HEADERS]) + "…" * (len(names) > _MAX_LISTED_HEADERS)
