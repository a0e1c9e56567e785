"""Reads and writes the names of squares and columns, which are those of a spreadsheet's cells: C2, AA."""

import re
from functools import lru_cache
from typing import Any

from printgen.model.diagnostic import quote_text
from printgen.source.field_types import require_scalar
from printgen.source.validation import InvalidValue


def read_square(value: Any) -> tuple[int, int]:
    """Read a square's name, such as C2, as (column, row) from 0."""
    found = re.fullmatch(r"([A-Z]{1,3})\s*([1-9][0-9]{0,3})", require_scalar(value).strip().upper())
    if not found:
        raise InvalidValue(f"cannot be {quote_text(value)}", "name a square like a spreadsheet cell: C2")
    return parse_column(found[1]), int(found[2]) - 1


@lru_cache(maxsize=1024)
def parse_column(letters: str) -> int:
    """Return the column that letters name: 2 for C, and 26 for AA."""
    column = 0
    for letter in letters.upper()[:8]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return column - 1


def format_column(column: int) -> str:
    """Return a column's letters: C for 2, and AA for 26."""
    letters = ""
    while column >= 0:
        letters, column = chr(ord("A") + column % 26) + letters, column // 26 - 1
    return letters


def format_square(column: int, row: int) -> str:
    """Return a square's name: C2 for (2, 1)."""
    return f"{format_column(column)}{row + 1}"
