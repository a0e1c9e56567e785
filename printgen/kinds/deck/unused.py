"""Reports columns that no field uses, and suggests the `columns` line that would use them."""

import json
import re
from collections.abc import Iterable

from printgen.kinds.deck.fields import Wanted, field_name
from printgen.kinds.deck.spec import DeckSpec
from printgen.model.diagnostic import Located, Problem, Report, Reported, near_misses, quoted
from printgen.source.synonyms import FIELDS, likely
from printgen.source.tables.table import Table

_LISTED = 30


def likely_field(header: str, fields: Iterable[str]) -> str | None:
    """Return the field that a header probably means. It is for hints only, never for matching columns."""
    return likely(header, fields, 0.75)


def check_use(
    table: Table,
    name: Located,
    spec: DeckSpec,
    shown: list[str],
    wanted: Wanted,
    columns: dict[str, int],
    report: Report,
) -> None:
    """Report required fields that have no column, and unused columns that were probably meant to be printed."""
    given = {field_name(field) for field in (*spec.columns, *spec.defaults)}
    given |= {field_name(field) for cases in spec.by.values() for case in cases.values() for field in case}
    taken = {columns[field] for field in (*shown, "copies") if field in columns}
    lacking = [field for field in dict.fromkeys((*shown, "copies")) if field not in columns and field not in given]
    spare = [header for index, header in enumerate(table.header) if header and index not in taken]
    guesses: dict[str, Located] = {}
    for header in spare[:200]:
        if field := likely_field(header, lacking):
            guesses.setdefault(field, header)
    if wanted.used and not columns.keys() & shown and not given >= set(wanted.used):
        _guess_by_place(table, spare, lacking, guesses)
        hint = f"add to the deck: {_to_paste(spec, guesses)}"
        hint += f". Or choose another sheet: {', '.join(table.sheets)}" if table.sheets else ""
        if not any(likely_field(header, FIELDS) for header in spare[:200]) and not table.sheets:
            hint += f". If the file has no header row, name its columns: cards: {{file: {name}, header: [title, ...]}}"
        raise Problem(
            "unknown-column", f"the layout uses no column of {name}, which has {headers_of(table)}", name.at, hint
        )
    hint = f"add to the deck: {_to_paste(spec, guesses)}"
    if missing := [field for field in lacking if field in wanted.required]:
        for field in missing:
            message = f"{name} has no column {quoted(field)}; it has {headers_of(table)}"
            remedy = f"Did you mean {guesses[field]}? Correct it, or {hint}" if field in guesses else None
            other = f"name one of those, or add to the deck: columns: {{{field}: HEADER}}"
            report.error("unknown-field", message, wanted.required[field], remedy or other)
        raise Reported
    slips = [header for field, header in guesses.items() if field in ("title", "text") or near_misses(header, [field])]
    if slips:
        wordless = guesses.keys() & {"title", "text"} and not columns.keys() & {"title", "text"}
        tell = report.warning if wordless else report.note
        tell("unused-column", f"the layout does not print {' or '.join(map(quoted, slips))}", slips[0].at, hint)


def _guess_by_place(table: Table, spare: list[Located], lacking: list[str], guesses: dict[str, Located]) -> None:
    """Add guesses by position: the first column of words is the title, and the longest other one the text."""
    letters = {
        header: sum(sum(map(str.isalpha, "".join(row.cells[index : index + 1]))) for row in table.rows[:50])
        for index, header in enumerate(table.header[:200])
    }
    free = [header for header in spare if header not in guesses.values()]
    worded = [header for header in free if letters.get(header)] or free
    first = "title" if "title" in lacking else next(iter(lacking), "title")
    if first in ("image", "back"):
        guesses.setdefault(first, Located.of("HEADER", table.header[0].at))
    elif worded and first not in guesses:
        guesses[first] = worded.pop(0)
    if worded and "text" in lacking and "text" not in guesses:
        guesses["text"] = max(worded, key=lambda header: letters.get(header, 0))


def _to_paste(spec: DeckSpec, guesses: dict[str, Located]) -> str:
    """Return a `columns:` line with the deck's present mapping and the guesses."""
    order = list(FIELDS)
    entries = {str(field): header and as_typed(header) for field, header in spec.columns.items()}
    for field in sorted(guesses, key=lambda field: order.index(field) if field in order else len(order)):
        entries[field] = as_typed(guesses[field])
    return "columns: {" + ", ".join(f"{field}: {header or 'null'}" for field, header in entries.items()) + "}"


def as_typed(text: str) -> str:
    """Return the text as a YAML scalar, quoted only if necessary."""
    return text if re.fullmatch(r"\w[\w .'/-]*", text) and text != "null" else json.dumps(text, ensure_ascii=False)


def headers_of(table: Table) -> str:
    """List the table's headers for a message, cut short if there are many."""
    names = [quoted(header)[1:-1] for header in table.header if header]
    return ", ".join(names[:_LISTED]) + "…" * (len(names) > _LISTED)
