"""Rows of cells that know their place."""

import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple

from printgen.model.diagnostic import Located, Position, Source
from printgen.source import limits

# A header is looked for in this many rows.
HEAD = 20


def column_name(text: str) -> str:
    """As names are compared: whatever their case, their spacing and the way that accents are stored."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().replace("\ufeff", "").split())


class Row(NamedTuple):
    """`cells` are stripped, and end at the last that is filled. `typed` counts the empty ones after it too."""

    line: int
    cells: list[str]
    typed: int


@dataclass(frozen=True)
class Table:
    """The rows that are not blank. `separator` is empty for a workbook, whose other `sheets` are named.

    `faults` says, by line and column, what is wrong with a cell that holds no value. It matters only if that is used.
    """

    source: Source
    rows: list[Row]
    separator: str = ""
    sheets: tuple[str, ...] = ()
    faults: dict[tuple[int, int], tuple[str, str]] = field(default_factory=dict)
    header: tuple[Located, ...] = ()


def filled_row(line: int, cells: list[str]) -> Row:
    typed = len(cells)
    cells = [cell.strip() for cell in cells] if any(cells) else []
    while cells and not cells[-1]:
        cells.pop()
    return Row(line, cells, typed)


def enforce_size(rows: int, cells: int, name: str, at: Position | None) -> None:
    """`rows` are those that are filled, and `cells` all of them. Titles and a header are not held against a list."""
    limits.enforce(rows - HEAD, limits.CARDS, name, "cards", at, "split it into several decks")
    hint = "delete whatever lies far below or far to the right of the cards"
    limits.enforce(cells, limits.LIST_CELLS, f"{name}, from its first cell to its last,", "cells", at, hint)
