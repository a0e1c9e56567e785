"""A card's fields, and the {field} templates that layouts fill from them."""

import os
import re
from dataclasses import dataclass, field

from printgen.model.diagnostic import Located, Position
from printgen.source.tables.table import column_name as field_name

__all__ = ["NAMES", "PICTURES", "Card", "Entry", "Fields", "Template", "Wanted", "field_name"]

Fields = dict[str, Located]
# A card as it was typed, before `by` and `defaults`.
Entry = tuple[Fields, Position]
# The fields that give a card its name in messages and file names.
NAMES = ("title", "name")
PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
_SLOT = re.compile(r"(\{\{|\}\})|\{(?=[^\S\n]*+[^\s{}])([^{}\n]++)\}")
_BREAK = re.compile(r"(\n|\\n|<br ?/?>)")
_MARKUP = re.compile(r"</?[bi]>|\*|\s")


@dataclass(frozen=True, slots=True)
class Card:
    """One card design. `fields` holds only the fields that are not empty."""

    name: str
    fields: Fields
    copies: int
    at: Position


@dataclass
class Wanted:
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

    def __init__(self, text: Located) -> None:
        self.text = text
        self.fields = _fields_in(text)
        whole = _SLOT.fullmatch(text)
        self._whole = self.fields[0] if whole and whole[2] else None
        pieces = _BREAK.split(text)
        # For each line: the break before it, its text, and its field names if it holds nothing but fields.
        self._lines = [
            (before, line, [] if _MARKUP.sub("", _SLOT.sub(r"\1", line)) else _fields_in(line))
            for before, line in zip(["", *pieces[1::2]], pieces[::2], strict=True)
        ]

    def fill(self, fields: Fields) -> Located:
        """Return the text with its slots filled.

        The result has the position of the longest field used, which is the likeliest cause of any error.
        """
        if self._whole in fields:
            return fields[self._whole]
        filled = [fields[name] for name in self.fields if name in fields]
        text = self.text if len(filled) == len(self.fields) else self._without_empty_lines(fields)
        text = _SLOT.sub(lambda slot: slot[1][0] if slot[1] else fields.get(field_name(slot[2]), ""), text)
        return Located.of(text, max(filled, key=len, default=self.text).at)

    def path(self, fields: Fields) -> Located:
        """Fill the template as a file path.

        A path such as art/{id}.png is relative to the layout's file, wherever the card list is.
        """
        name = self.fill(fields)
        here, there = self.text.at.source.path.parent, name.at.source.path.parent
        if here == there or self.text.startswith("{") or "://" in name:
            return name
        return Located.of(os.path.join(os.path.relpath(here, there), name), name.at)

    def _without_empty_lines(self, fields: Fields) -> str:
        """Return the template without the lines that hold only empty fields."""
        kept = [(before, line) for before, line, names in self._lines if not names or fields.keys() & names]
        written = [index for index, (_, line) in enumerate(kept) if line.strip()]
        if not written:
            return ""
        return kept[written[0]][1] + "".join(before + line for before, line in kept[written[0] + 1 : written[-1] + 1])


def _fields_in(text: str) -> list[str]:
    return [field_name(slot[2]) for slot in _SLOT.finditer(text) if slot[2]]
