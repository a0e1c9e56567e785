"""Reports columns that no field uses, and suggests the `columns` line that would use them."""

import json
import re
from collections.abc import Iterable

from printgen.kinds.common.card_list.fields import FieldUsage, field_name
from printgen.kinds.common.card_list.spec import CardListKeys
from printgen.model.diagnostic import AlreadyReported, KitError, LocatedStr, Report, find_near_misses, quote_text
from printgen.source.synonyms import FIELDS, guess_word
from printgen.source.tables.table import ListTable

_MAX_LISTED_HEADERS = 30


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
        _guess_by_position(table, spare, lacking, guesses)
        hint = f"add to the deck: {_format_columns_line(spec, guesses)}"
        hint += f". Or choose another sheet: {', '.join(table.sheets)}" if table.sheets else ""
        if not any(guess_field(header, FIELDS) for header in spare[:200]) and not table.sheets:
            hint += f". If the file has no header row, name its columns: cards: {{file: {name}, header: [title, ...]}}"
        raise KitError(
            "unknown-column", f"the layout uses no column of {name}, which has {format_headers(table)}", name.at, hint
        )
    hint = f"add to the deck: {_format_columns_line(spec, guesses)}"
    if missing := [field for field in lacking if field in wanted.required]:
        for field in missing:
            message = f"{name} has no column {quote_text(field)}; it has {format_headers(table)}"
            remedy = f"Did you mean {guesses[field]}? Correct it, or {hint}" if field in guesses else None
            other = f"name one of those, or add to the deck: columns: {{{field}: HEADER}}"
            report.error("unknown-field", message, wanted.required[field], remedy or other)
        raise AlreadyReported
    slips = [
        header for field, header in guesses.items() if field in ("title", "text") or find_near_misses(header, [field])
    ]
    if slips:
        wordless = guesses.keys() & {"title", "text"} and not columns.keys() & {"title", "text"}
        tell = report.warning if wordless else report.note
        tell("unused-column", f"the layout does not print {' or '.join(map(quote_text, slips))}", slips[0].at, hint)


def _guess_by_position(
    table: ListTable, spare: list[LocatedStr], lacking: list[str], guesses: dict[str, LocatedStr]
) -> None:
    """Add guesses by position: the first column of words is the title, and the longest other one the text."""
    letters = {
        header: sum(sum(map(str.isalpha, "".join(row.cells[index : index + 1]))) for row in table.rows[:50])
        for index, header in enumerate(table.header[:200])
    }
    free = [header for header in spare if header not in guesses.values()]
    worded = [header for header in free if letters.get(header)] or free
    first = "title" if "title" in lacking else next(iter(lacking), "title")
    if first in ("image", "back"):
        guesses.setdefault(first, LocatedStr.of("HEADER", table.header[0].at))
    elif worded and first not in guesses:
        guesses[first] = worded.pop(0)
    if worded and "text" in lacking and "text" not in guesses:
        guesses["text"] = max(worded, key=lambda header: letters.get(header, 0))


def _format_columns_line(spec: CardListKeys, guesses: dict[str, LocatedStr]) -> str:
    """Return a `columns:` line with the deck's present mapping and the guesses."""
    order = list(FIELDS)
    entries = {str(field): header and quote_for_yaml(header) for field, header in spec.columns.items()}
    for field in sorted(guesses, key=lambda field: order.index(field) if field in order else len(order)):
        entries[field] = quote_for_yaml(guesses[field])
    return "columns: {" + ", ".join(f"{field}: {header or 'null'}" for field, header in entries.items()) + "}"


def quote_for_yaml(text: str) -> str:
    """Return the text as a YAML scalar, quoted only if necessary."""
    return text if re.fullmatch(r"\w[\w .'/-]*", text) and text != "null" else json.dumps(text, ensure_ascii=False)


def format_headers(table: ListTable) -> str:
    """List the table's headers for a message, cut short if there are many."""
    names = [quote_text(header)[1:-1] for header in table.header if header]
    return ", ".join(names[:_MAX_LISTED_HEADERS]) + "…" * (len(names) > _MAX_LISTED_HEADERS)
