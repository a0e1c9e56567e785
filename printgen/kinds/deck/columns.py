"""Which column of a file each field takes, and what to suggest when it is not clear."""

import json
import re
from collections.abc import Iterable

from printgen.kinds.deck.fields import NAMES, Wanted, field_name
from printgen.kinds.deck.spec import DeckSpec
from printgen.model.diagnostic import Located, Problem, Report, Reported, near_misses, quoted, suggest
from printgen.source.synonyms import FIELDS, bare, likely
from printgen.source.tables.table import Table

QUANTITIES = ("copies", "qty", "quantity", "quantite", "quantité", "count")
_LISTED = 30


def is_quantity(name: str) -> bool:
    return bare(name) in QUANTITIES and field_name(name).lstrip("@ ").replace("\u0301", "").isalpha()


def likely_field(header: str, fields: Iterable[str]) -> str | None:
    """Only ever suggested: a field takes no column but its own unless it is told to."""
    return likely(header, fields, 0.75)


def known_headers(spec: DeckSpec, shown: list[str]) -> set[str]:
    """What a header is expected to hold."""
    mapped = {field_name(header) for header in spec.columns.values() if header}
    return {*shown, *mapped, *NAMES, *QUANTITIES, *("@" + name for name in QUANTITIES)}


def match_columns(
    table: Table, name: Located, spec: DeckSpec, shown: list[str], wanted: Wanted, report: Report
) -> dict[str, int]:
    """Each field's column. `shown` are the fields that change how a card looks."""
    headers = [field_name(header) for header in table.header]
    fields = dict.fromkeys((*shown, *NAMES, *(filter(None, headers) if wanted.open else ())))
    columns = {field: headers.index(field) for field in fields if field in headers}
    quantities = sorted((QUANTITIES.index(bare(each)), n) for n, each in enumerate(headers) if is_quantity(each))
    if quantities:
        columns["copies"] = quantities[0][1]
    errors = report.errors_seen
    for field, header in spec.columns.items():
        columns.pop(field_name(field), None)
        if header is None:
            continue
        if field_name(field) not in (*fields, "copies") and not is_quantity(field) and not wanted.open:
            hint = suggest(field, sorted({*shown, "copies"})) + " (the field comes first, then the file's header)"
            report.error("unknown-field", f"the layout has no field {quoted(field)}", field.at, hint)
        elif field_name(header) not in headers:
            hint = suggest(header, filter(None, table.header)) or f"it has {_listed(table)}"
            report.error("unknown-column", f"{name} has no column {quoted(header)}", header.at, hint)
        else:
            counts = is_quantity(field) and field_name(field) not in shown
            columns["copies" if counts else field_name(field)] = headers.index(field_name(header))
    if report.errors_seen > errors:
        raise Reported
    _check_twins(table, headers, {field: columns[field] for field in (*shown, "copies") if field in columns}, report)
    if len(quantities) > 1 and "copies" not in map(field_name, spec.columns):
        first, second = (table.header[index] for _, index in quantities[:2])
        if field_name(first) != field_name(second):
            message = f"both {first} and {second} may be the quantity; {first} was taken"
            report.warning("unknown-column", message, second.at, f"say which: columns: {{copies: {_yaml(first)}}}")
    _check_use(table, name, spec, shown, wanted, columns, report)
    return columns


def _check_twins(table: Table, headers: list[str], columns: dict[str, int], report: Report) -> None:
    for index in columns.values():
        if headers.count(headers[index]) > 1:
            twin = table.header[headers.index(headers[index], index + 1)]
            message = f"two columns are called {quoted(twin)}, and only the first is used"
            report.warning("duplicate-column", message, twin.at, "rename one of them")


def _check_use(
    table: Table,
    name: Located,
    spec: DeckSpec,
    shown: list[str],
    wanted: Wanted,
    columns: dict[str, int],
    report: Report,
) -> None:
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
            "unknown-column", f"the layout uses no column of {name}, which has {_listed(table)}", name.at, hint
        )
    hint = f"add to the deck: {_to_paste(spec, guesses)}"
    if missing := [field for field in lacking if field in wanted.required]:
        for field in missing:
            message = f"{name} has no column {quoted(field)}; it has {_listed(table)}"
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
    """The first column of words is probably the title, and the longest of the others the text."""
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
    order = list(FIELDS)
    entries = {str(field): header and _yaml(header) for field, header in spec.columns.items()}
    for field in sorted(guesses, key=lambda field: order.index(field) if field in order else len(order)):
        entries[field] = _yaml(guesses[field])
    return "columns: {" + ", ".join(f"{field}: {header or 'null'}" for field, header in entries.items()) + "}"


def _yaml(text: str) -> str:
    return text if re.fullmatch(r"\w[\w .'/-]*", text) and text != "null" else json.dumps(text, ensure_ascii=False)


def _listed(table: Table) -> str:
    names = [quoted(header)[1:-1] for header in table.header if header]
    return ", ".join(names[:_LISTED]) + "…" * (len(names) > _LISTED)
