"""A card's fields, and what a part wants of them."""

import re
from dataclasses import dataclass, field

from printgen.model.diagnostic import LocatedStr, Position
from printgen.model.records import record
from printgen.source.tables.table import normalize_column_name as field_name

__all__ = [
    "NAME_FIELDS",
    "CardEntry",
    "DeckCard",
    "FieldUsage",
    "Fields",
    "ListField",
    "field_name",
    "split_entries",
]

Fields = dict[str, LocatedStr]
# A card as it was typed, before `by` and `defaults`.
CardEntry = tuple[Fields, Position]
# The fields that give a card its name in messages and file names.
NAME_FIELDS = ("title", "name")
_COMMA = re.compile(r"[,\n，、،]")


class ListField(LocatedStr):
    """A field that was typed as a YAML list. It prints as its entries, with commas between them."""

    entries: list[LocatedStr]


def split_entries(value: LocatedStr) -> list[LocatedStr]:
    """Return the entries of a list, or of a cell split at its commas and line breaks."""
    if isinstance(value, ListField):
        return value.entries
    return [LocatedStr.of(entry, value.at) for typed in _COMMA.split(value) if (entry := typed.strip())]


@record
class DeckCard:
    """One card design. `fields` holds only the fields that are not empty."""

    name: str
    fields: Fields
    copies: int
    at: Position


@dataclass(eq=False, repr=False)
class FieldUsage:
    """The fields that a part uses, each with the position where it is first named.

    `conditions` are the fields that the kit's own layouts read and have no default for. `supplied` are those that
    printgen fills in unless the list has them. `open` is true if cards choose their layouts, which may then use fields
    that are not known yet. Reading the list fills in `found`, the fields that it has, and `headers`, all its columns.
    `tested` are the fields that a `when` or `unless` reads, and `drawn` those that are read for anything else.
    """

    used: dict[str, Position] = field(default_factory=dict)
    required: dict[str, Position] = field(default_factory=dict)
    conditions: dict[str, Position] = field(default_factory=dict)
    supplied: set[str] = field(default_factory=set)
    open: bool = False
    found: set[str] = field(default_factory=set)
    headers: set[str] = field(default_factory=set)
    drawn: set[str] = field(default_factory=set)
    tested: set[str] = field(default_factory=set)
