"""A card's fields, and the {field} templates that layouts fill from them."""

import os
import re
from dataclasses import dataclass, field

from printgen.model.diagnostic import LocatedStr, Position
from printgen.source.tables.table import normalize_column_name as field_name

__all__ = ["NAME_FIELDS", "PICTURE_SUFFIXES", "CardEntry", "DeckCard", "FieldUsage", "Fields", "Template", "field_name"]

Fields = dict[str, LocatedStr]
# A card as it was typed, before `by` and `defaults`.
CardEntry = tuple[Fields, Position]
# The fields that give a card its name in messages and file names.
NAME_FIELDS = ("title", "name")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
_SLOT = re.compile(r"(\{\{|\}\})|\{(?=[^\S\n]*+[^\s{}])([^{}\n]++)\}")
_BREAK = re.compile(r"(\n|\\n|<br ?/?>)")
_MARKUP = re.compile(r"</?[bi]>|\*|\s")


@dataclass(frozen=True, slots=True)
class DeckCard:
    """One card design. `fields` holds only the fields that are not empty."""

    name: str
    fields: Fields
    copies: int
    at: Position


@dataclass
class FieldUsage:
    """The fields that a deck's layouts use, each with the position where it is first named.

    `conditions` are the fields that the kit's own layouts read and have no default for. `open` is true if cards choose
    their layouts, which may then use fields that are not known yet.
    """

    used: dict[str, Position] = field(default_factory=dict)
    required: dict[str, Position] = field(default_factory=dict)
    conditions: dict[str, Position] = field(default_factory=dict)
    open: bool = False


class Template:
    """Text with {field} slots. `{{` is a literal brace, and a card's own text is never searched for slots."""

    def __init__(self, text: LocatedStr) -> None:
        self.text = text
        self.fields = _find_field_names(text)
        whole = _SLOT.fullmatch(text)
        self._whole = self.fields[0] if whole and whole[2] else None
        pieces = _BREAK.split(text)
        # For each line: the break before it, its text, and its field names if it holds nothing but fields.
        self._lines = [
            (before, line, [] if _MARKUP.sub("", _SLOT.sub(r"\1", line)) else _find_field_names(line))
            for before, line in zip(["", *pieces[1::2]], pieces[::2], strict=True)
        ]

    def fill(self, fields: Fields) -> LocatedStr:
        """Return the text with its slots filled.

        The result has the position of the longest field used, which is the likeliest cause of any error.
        """
        if self._whole in fields:
            return fields[self._whole]
        filled = [fields[name] for name in self.fields if name in fields]
        text = self.text if len(filled) == len(self.fields) else self._drop_empty_lines(fields)
        text = _SLOT.sub(lambda slot: slot[1][0] if slot[1] else fields.get(field_name(slot[2]), ""), text)
        return LocatedStr.of(text, max(filled, key=len, default=self.text).at)

    def fill_path(self, fields: Fields) -> LocatedStr:
        """Fill the template as a file path.

        A path such as art/{id}.png is relative to the layout's file, wherever the card list is.
        """
        name = self.fill(fields)
        here, there = self.text.at.source.path.parent, name.at.source.path.parent
        if here == there or self.text.startswith("{") or "://" in name:
            return name
        return LocatedStr.of(os.path.join(os.path.relpath(here, there), name), name.at)

    def _drop_empty_lines(self, fields: Fields) -> str:
        """Return the template without the lines that hold only empty fields."""
        kept = [(before, line) for before, line, names in self._lines if not names or fields.keys() & names]
        written = [index for index, (_, line) in enumerate(kept) if line.strip()]
        if not written:
            return ""
        return kept[written[0]][1] + "".join(before + line for before, line in kept[written[0] + 1 : written[-1] + 1])


def _find_field_names(text: str) -> list[str]:
    return [field_name(slot[2]) for slot in _SLOT.finditer(text) if slot[2]]
