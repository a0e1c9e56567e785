"""The table and row types that every card list is read into."""

import unicodedata
from dataclasses import field
from typing import NamedTuple

from printgen.model.diagnostic import LocatedStr, Position, Source
from printgen.model.records import value_record
from printgen.source import limits

# A header is looked for in this many rows.
HEADER_ROWS = 20


def normalize_column_name(text: str) -> str:
    """Normalise a column name for comparison, ignoring case, spacing and the way that accents are stored."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().replace("\ufeff", "").split())


class ListRow(NamedTuple):
    """One row of a list.

    `cells` are stripped, and end at the last that is filled. `typed` counts the empty ones after it too.
    """

    line: int
    cells: list[str]
    typed: int


@value_record
class ListTable:
    """A card list's header and the rows that are not blank.

    For a workbook, `separator` is empty and `sheets` names the other sheets. `faults` gives, by line and column, the
    message and hint for a cell whose formula has no result. They are reported only if the cell is used.
    `sheet` is the one that was read, and `encoding` is what a text file was decoded with. `refused` are the rows that
    were reported and left out.
    """

    source: Source
    rows: list[ListRow]
    separator: str = ""
    sheets: tuple[str, ...] = ()
    faults: dict[tuple[int, int], tuple[str, str]] = field(default_factory=dict)
    header: tuple[LocatedStr, ...] = ()
    sheet: str = ""
    encoding: str = ""
    refused: tuple[ListRow, ...] = ()


def make_row(line: int, cells: list[str]) -> ListRow:
    """Make a row with its cells stripped and its trailing empty cells removed."""
    typed = len(cells)
    cells = [cell.strip() for cell in cells] if any(cells) else []
    while cells and not cells[-1]:
        cells.pop()
    return ListRow(line, cells, typed)


def enforce_list_size(rows: int, cells: int, name: str, at: Position | None) -> None:
    """Raise an error if a list has too many filled `rows`, or `cells` of any kind. A title and header are free."""
    limits.enforce(rows - HEADER_ROWS, limits.CARDS, name, "cards", at, "split it into several decks")
    hint = "delete whatever lies far below or far to the right of the cards"
    limits.enforce(cells, limits.LIST_CELLS, f"{name}, from its first cell to its last,", "cells", at, hint)
