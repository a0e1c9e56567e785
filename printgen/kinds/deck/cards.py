"""Reads a deck's cards from the kit or from a file."""

import unicodedata
from collections.abc import Iterable

from printgen.kinds.deck.fields import Card, Fields, Wanted, field_name
from printgen.kinds.deck.spec import DeckSpec
from printgen.model.diagnostic import Located, Position, Problem, Report, Reported, near_misses, quoted, suggest
from printgen.source import limits
from printgen.source.spec import Invalid, Reading
from printgen.source.tree import Entries, Items, Node, Scalar, read_yaml
from printgen.source.values import parse_whole, read_text

_QUANTITY = ("copies", "qty", "quantity", "quantite", "count")
_NAMES = ("title", "name")
Row = tuple[Fields, Position]


def read_cards(spec: DeckSpec, wanted: Wanted, reading: Reading) -> list[Card]:
    report, listed = reading.files.report, spec.cards
    used = {*wanted.used, *map(field_name, spec.by), "copies", *_NAMES}
    if isinstance(listed, Scalar) and listed.lower().endswith((".yaml", ".yml")):
        listed = read_yaml(reading.files.find(listed), reading.files, listed.at)
    if isinstance(listed, Scalar):
        rows, found = _from_file(listed, spec, wanted, used, reading)
    else:
        rows, found = _from_list(listed, used, reading)
    found |= {field_name(name) for name in (*spec.defaults, *spec.columns)}
    found |= {field_name(name) for cases in spec.by.values() for case in cases.values() for name in case}
    if missing := [name for name in wanted.required if name not in found]:
        for name in missing:
            hint = suggest(name, sorted(found)) or "add it to the cards"
            report.error("unknown-field", f"no card has a field {quoted(name)}", wanted.required[name], hint)
        raise Reported
    complete = _Completer(spec, report)
    cards = [card for fields, at in rows if (card := _card(complete(fields), at, report)).copies]
    limits.enforce(sum(card.copies for card in cards), limits.CARDS, "this deck", "cards", spec.at("cards"))
    return cards


def _is_quantity(header: str) -> bool:
    return unicodedata.normalize("NFD", field_name(header)).replace("\u0301", "").lstrip("@") in _QUANTITY


def _from_list(listed: Node, used: set[str], reading: Reading) -> tuple[list[Row], set[str]]:
    report = reading.files.report
    if not isinstance(listed, Items):
        raise Problem("bad-value", "cards must be a list or a file's name", listed.at, "start each card with a dash")
    rows: list[Row] = []
    found: set[str] = set()
    for entry in listed:
        if not isinstance(entry, Entries):
            report.error("bad-value", "a card must be a group of fields", entry.at, "write - {title: ..., text: ...}")
            continue
        fields: Fields = {}
        for typed, value in entry.items():
            name = "copies" if _is_quantity(typed) else field_name(typed)
            if name not in used:
                name = _unused(typed, value, used, report)
            found.add(name)
            try:
                if (text := read_text(value, reading)).strip():
                    fields[name] = text
            except Invalid as fault:
                report.error(fault.code, f"{name} {fault}", value.at, fault.hint)
        rows.append((fields, entry.at))
    return rows, found


def _unused(typed: Located, value: Node, used: set[str], report: Report) -> str:
    """Reports a field that no layout shows, and gives the one that was probably meant."""
    close = near_misses(typed, sorted(used), 1)
    hint = f"Did you mean {close[0]}?" if close else f"the layout uses {', '.join(sorted(used))}"
    if value == "":
        hint = "inside { }, put quotes around text that holds a comma"
    tell = report.error if close or value == "" else report.warning
    tell("unknown-field", f"the field {quoted(typed)} is not printed anywhere", typed.at, hint, cause=str(typed))
    return close[0] if close else field_name(typed)


def _from_file(
    name: Located, spec: DeckSpec, wanted: Wanted, used: set[str], reading: Reading
) -> tuple[list[Row], set[str]]:
    from printgen.source.tables import read_table

    table = read_table(name, reading.files)
    headers = [field_name(header) for header in table.header]
    columns = {field: headers.index(field) for field in sorted(used) if field in headers}
    quantities: Iterable[int] = (index for index, header in enumerate(headers) if _is_quantity(header))
    if "copies" not in columns and (index := next(iter(quantities), None)) is not None:
        columns["copies"] = index
    for field, header in spec.columns.items():
        columns.pop(field_name(field), None)
        if header is not None:
            if field_name(header) not in headers:
                message = f"{name} has no column {quoted(header)}"
                raise Problem("unknown-column", message, header.at, suggest(header, table.header))
            columns[field_name(field)] = headers.index(field_name(header))
    if wanted.used and not columns.keys() & {*wanted.used, *map(field_name, spec.by)}:
        message = f"the layout uses no column of {name}, which has {', '.join(table.header)}"
        hint = f"add to the deck: columns: {{title: {table.header[0]}}}"
        raise Problem("unknown-column", message, name.at, hint)
    rows = [
        ({field: row[index] for field, index in columns.items() if index < len(row) and row[index]}, row[0].at)
        for row in table.rows
    ]
    return rows, set(columns)


class _Completer:
    """Fills a card's empty fields from `by`, then from `defaults`."""

    def __init__(self, spec: DeckSpec, report: Report) -> None:
        self._report = report
        self._defaults = _named(spec.defaults)
        self._by = {
            field_name(field): {field_name(value): _named(case) for value, case in cases.items()}
            for field, cases in spec.by.items()
        }

    def __call__(self, fields: Fields) -> Fields:
        for field, cases in self._by.items():
            if value := fields.get(field) or self._defaults.get(field):
                if (case := cases.get(field_name(value))) is not None:
                    fields = case | fields
                elif close := near_misses(value, cases, 1, 0.8):
                    message = f"by has no {field} {quoted(value)}"
                    hint = f"Did you mean {close[0]}? If not, add {value}: {{}} under by"
                    self._report.error("unknown-value", message, value.at, hint, cause=message)
                    fields = cases[close[0]] | fields
        return self._defaults | fields


def _named(fields: dict[Located, Located]) -> Fields:
    return {field_name(name): value for name, value in fields.items() if value.strip()}


def _card(fields: Fields, at: Position, report: Report) -> Card:
    name = fields.get("title") or fields.get("name") or f"card {at.line}"
    copies = 1
    if quantity := fields.get("copies"):
        try:
            copies = parse_whole(quantity)
        except Invalid:
            copies = -1
        if copies < 0:
            message = f"the quantity of {quoted(name)} cannot be {quoted(quantity)}"
            report.error("bad-quantity", message, quantity.at, "write a whole number, in figures")
    return Card(name, fields, copies if copies >= 0 else 1, at)
