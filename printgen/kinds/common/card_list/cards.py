"""Reads a deck's cards from the kit or from a file, and fills their empty fields from `by` and `defaults`."""

import re
from collections import Counter
from pathlib import PureWindowsPath

from printgen.art.context import RenderContext
from printgen.assets.picture_names import is_picture_name
from printgen.kinds.common.card_list.fields import (
    NAME_FIELDS,
    CardEntry,
    DeckCard,
    Fields,
    FieldUsage,
    field_name,
)
from printgen.kinds.common.card_list.picture_cards import is_picture_source, read_picture_cards
from printgen.kinds.common.card_list.spec import CardListKeys
from printgen.kinds.common.card_list.table_cards import read_table_cards
from printgen.kinds.common.card_list.unused_columns import guess_field, quote_for_yaml
from printgen.model.diagnostic import (
    AlreadyReported,
    LocatedStr,
    Position,
    Report,
    find_near_misses,
    quote_text,
    suggest_name,
)
from printgen.model.file_names import is_yaml_name
from printgen.source import limits
from printgen.source.languages import BUNDLED_LANGUAGES
from printgen.source.tables.spec import ListSpec
from printgen.source.validation import ValidationContext
from printgen.source.yaml.loader import read_yaml
from printgen.source.yaml.nodes import Node

# 1,000 and 1.000 are rejected: each means one card in some countries, and a thousand in others.
_QUANTITY = re.compile(r"\+?(\d{1,12}|\d{1,3}(?:\s\d{3})+)(?:[.,](?!000$)0*)?")
_MAX_LISTED_ERRORS = 10


def list_picture_entries(spec: CardListKeys, back: LocatedStr | None, render: RenderContext) -> list[CardEntry] | None:
    """Return an entry for each picture that `cards` names, or None if it is a list. `back` is passed over."""
    if isinstance(spec.cards, ListSpec) and is_picture_source(spec.cards.file):
        return read_picture_cards(spec.cards.file, back, render)
    return None


def read_cards(
    spec: CardListKeys,
    wanted: FieldUsage,
    validation: ValidationContext,
    pictures: list[CardEntry] | None = None,
    unprinted: bool = False,
) -> list[DeckCard]:
    """Return a part's cards, after checking their fields against those that it uses.

    `pictures` are what `list_picture_entries` gave. Cards whose quantity is 0 are left out, unless `unprinted`.
    """
    report = validation.files.report
    errors = report.errors_seen
    if pictures is None:
        entries, found = _read_entries(spec, wanted, validation)
    else:
        entries, found = pictures, {name for fields, _ in pictures for name in fields}
    found |= {field_name(name) for name in (*spec.defaults, *spec.columns)}
    found |= {field_name(name) for cases in spec.by.values() for case in cases.values() for name in case}
    wanted.found = found
    required = wanted.required | {field_name(name): name.at for name in spec.by}
    missing = [name for name in required if name not in found]
    for name in missing if entries else ():
        hint = "add it to the cards, or under defaults"
        hint = suggest_name(name, sorted(found)) if find_near_misses(name, found) else hint
        report.error("unknown-field", f"no card has a field {quote_text(name)}", required[name], hint)
    if (missing and entries) or (not entries and report.errors_seen > errors):
        raise AlreadyReported
    _check_misspelt_fields(spec, wanted, found, report)
    maker = _CardBuilder(spec, report)
    cards = [card for fields, at in entries if (card := maker.build_card(fields, at)).copies or unprinted]
    maker.check_unmatched_cases(wanted)
    total, most = sum(card.copies for card in cards), max(cards, key=lambda card: card.copies, default=None)
    at = most.fields["copies"].at if most and most.copies > limits.CARDS else spec.at("cards")
    limits.enforce(total, limits.CARDS, "this deck", "cards", at, "check its quantities, or split it into several")
    return cards


def _check_misspelt_fields(spec: CardListKeys, wanted: FieldUsage, found: set[str], report: Report) -> None:
    """Warn about misspelt field names that would otherwise be silently ignored."""
    for value, case in (each for cases in spec.by.values() for each in cases.items()):
        if case and all(name in BUNDLED_LANGUAGES and name not in wanted.used for name in case):
            message = f"{value} is read as a value to look for, but it holds a text in several languages"
            report.warning("indentation", message, value.at, "if it is a field, indent it like the fields above it")
    known = [*wanted.used, *map(field_name, spec.by), *NAME_FIELDS, "copies"]
    for name in (*spec.defaults, *(name for cases in spec.by.values() for case in cases.values() for name in case)):
        if field_name(name) not in known and (meant := guess_field(name, known)):
            message = f"the field {quote_text(name)} is not printed anywhere"
            report.warning("unknown-field", message, name.at, f"Did you mean {meant}?", cause=str(name))
    for field, at in wanted.conditions.items():
        if field not in found and field in wanted.drawn and (meant := match_value(field, sorted(found))):
            report.warning("unknown-field", f"no card has a field {quote_text(field)}", at, f"Did you mean {meant}?")


def _read_entries(
    spec: CardListKeys, wanted: FieldUsage, validation: ValidationContext
) -> tuple[list[CardEntry], set[str]]:
    """Return the cards as they were written, and the names of all the fields that they have."""
    shown = [*wanted.used, *map(field_name, spec.by), *sorted(wanted.supplied)]
    assert spec.cards is not None
    listed: Node | ListSpec = spec.cards
    if isinstance(listed, ListSpec) and is_yaml_name(name := listed.file):
        listed = read_yaml(validation.files.find(name), validation.files, name.at)
    if not isinstance(listed, ListSpec):
        from printgen.kinds.common.card_list.yaml_cards import read_yaml_cards

        return read_yaml_cards(listed, spec, shown, validation)
    return read_table_cards(listed, spec, shown, wanted, validation)


class _CardBuilder:
    """Builds cards from entries, filling empty fields from `by` and then from `defaults`."""

    def __init__(self, spec: CardListKeys, report: Report) -> None:
        self._report = report
        self._defaults = _normalize_fields(spec.defaults)
        self._by = {
            field_name(field): {field_name(value): _normalize_fields(case) for value, case in cases.items()}
            for field, cases in spec.by.items()
        }
        self._meant: dict[tuple[str, str], str | None] = {}
        self._unmatched: list[tuple[str, LocatedStr, Fields]] = []
        self._bad_quantities: dict[str, int] = {}

    def build_card(self, fields: Fields, at: Position) -> DeckCard:
        typed = fields
        for field in self._by:
            if value := fields.get(field) or self._defaults.get(field):
                fields = self._look_up_case(field, value) | fields
        if self._defaults:
            fields = self._defaults | fields
        name = next((fields[each] for each in NAME_FIELDS if each in fields), None) or _derive_name(typed, at)
        copies = self._parse_copies(fields["copies"], name) if "copies" in fields else 1
        for field in self._by if copies else ():
            if (value := fields.get(field)) and self._meant.get((field, value), "") is None:
                self._unmatched.append((field, value, fields))
        return DeckCard(name, fields, copies, at)

    def check_unmatched_cases(self, wanted: FieldUsage) -> None:
        """Warn of a value that `by` does not list, where a field that it sets for the others would be printed empty."""
        for field, value, fields in self._unmatched:
            cases = self._by[field].values()
            sets = Counter(name for case in cases for name in case)
            # Bundled layouts require no field. But if every case under `by` sets one, all cards are expected to have
            # it.
            usual = {
                name for name in wanted.used.keys() - {"color", *wanted.conditions} if sets[name] == len(cases) > 1
            }
            if empty := [name for name in sets if (name in wanted.required or name in usual) and name not in fields]:
                message = f"by has no {field} {quote_text(value)}, so this card has no {' or '.join(empty)}"
                hint = f"add {quote_for_yaml(value)} under by, or give {empty[0]} under defaults"
                self._report.warning("unknown-value", message, value.at, hint, cause=message)

    def _look_up_case(self, field: str, value: LocatedStr) -> Fields:
        """Return the fields that `by` sets for this value, reporting a value that looks misspelt."""
        cases = self._by[field]
        if (field, value) not in self._meant:
            self._meant[field, value] = match_value(field_name(value), list(cases))
        if (meant := self._meant[field, value]) is None:
            return {}
        if meant != value and meant != field_name(value):
            message = f"by has no {field} {quote_text(value)}"
            hint = f"Did you mean {meant}? If not, add {value}: {{}} under by"
            self._report.error("unknown-value", message, value.at, hint, cause=message)
        return cases[meant]

    def _parse_copies(self, quantity: LocatedStr, name: str) -> int:
        if found := _QUANTITY.fullmatch(quantity.strip()):
            return int("".join(found[1].split()))
        rank = min(self._bad_quantities.setdefault(quantity, len(self._bad_quantities) + 1), _MAX_LISTED_ERRORS)
        message = f"the quantity of {quote_text(name)} cannot be {quote_text(quantity)}"
        hint = "write a whole number, in figures. If this column is not a quantity, add columns: {copies: null}"
        self._report.error("bad-quantity", message, quantity.at, hint, (self, rank))
        return 1


def _derive_name(fields: Fields, at: Position) -> str:
    """Return a name for a card that has no title, taken from its first field."""
    first = next((value for field, value in fields.items() if field != "copies"), f"card {at.line}")
    return PureWindowsPath(first).stem if is_picture_name(first) else " ".join(first.split())[:40]


def match_value(value: str, cases: list[str]) -> str | None:
    """Return the case that `value` equals or misspells. Digits must match: Level 3 is not a typo for Level 2."""
    if value in cases:
        return value
    figures = re.findall(r"\d+", value)
    return next((case for case in find_near_misses(value, cases, 3, 0.8) if re.findall(r"\d+", case) == figures), None)


def _normalize_fields(fields: dict[LocatedStr, LocatedStr]) -> Fields:
    """Normalise the names of the fields, and drop those that are blank."""
    return {field_name(name): value for name, value in fields.items() if value.strip()}
