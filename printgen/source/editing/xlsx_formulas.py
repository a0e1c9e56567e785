"""Finds a workbook's formulas, and the cells that they read."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

from printgen.source.square_names import format_square, parse_column
from printgen.source.tables.xlsx import list_sheet_members

# A row, from 1, and a column, from 0.
SheetCell = tuple[int, int]
_EVERYWHERE = 10**7
_REFERENCE = re.compile(
    r"(?<![\w.])(?:(?:'((?:[^']|'')+)'|([\w.]+))!)?"
    r"(?:\$?([A-Z]{1,3})\$?(\d+)(?::\$?([A-Z]{1,3})\$?(\d+))?|\$?([A-Z]{1,3}):\$?([A-Z]{1,3})|\$?(\d+):\$?(\d+))(?![\w(])"
)
# With these, only the spreadsheet program can tell which cells are read.
_OPAQUE = re.compile(r"\[|\b(INDIRECT|OFFSET)\(")


class Formula(NamedTuple):
    """A formula in a sheet. `last` is the far corner of the block of cells that it fills."""

    sheet: str
    cell: SheetCell
    last: SheetCell
    text: str


def list_formulas(archive: ZipFile) -> list[Formula]:
    """Return the formulas of every sheet."""
    formulas = []
    for sheet, member in list_sheet_members(archive).items():
        if not re.search(rb"<(\w+:)?f[ >/]", data := archive.read(member)):
            continue
        for element in fromstring(data).iterfind(".//{*}c[{*}f]"):
            formula = element.find("{*}f")
            assert formula is not None
            corners = [*_parse_cells(element.get("r", "")), *_parse_cells(formula.get("ref", ""))]
            if corners:
                formulas.append(Formula(sheet, corners[0], corners[-1], formula.text or ""))
    return formulas


def list_formula_cells(formulas: list[Formula], sheet: str, rows: int) -> set[SheetCell]:
    """Return the cells in a sheet's first `rows` rows that a formula fills."""
    return {
        (row, column)
        for formula in formulas
        if formula.sheet == sheet
        for row in range(formula.cell[0], min(formula.last[0], rows) + 1)
        for column in range(formula.cell[1], formula.last[1] + 1)
    }


def find_dependents(archive: ZipFile, formulas: list[Formula], sheet: str, cells: Collection[SheetCell]) -> list[str]:
    """Return the addresses of the formulas that read, or may read, any of `cells`."""
    defined = fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}definedName")
    names = {each.get("name", "").casefold(): each.text or "" for each in defined}

    def reads_cells(formula: Formula) -> bool:
        text = re.sub(r'"[^"]*"', "", formula.text)
        text += "".join(f",{names[word]}" for word in re.findall(r"[\w.]+", text.casefold()) if word in names)
        return bool(_OPAQUE.search(text)) or any(
            top <= row <= bottom and left <= column <= right
            for top, left, bottom, right in _list_ranges(formula, text, sheet)
            for row, column in cells
        )

    return [
        f"{each.sheet}!" * (each.sheet != sheet) + format_square(each.cell[1], each.cell[0] - 1)
        for each in formulas
        if reads_cells(each)
    ]


def _list_ranges(formula: Formula, text: str, sheet: str) -> Iterator[tuple[int, int, int, int]]:
    """Yield the top, left, bottom and right of each block of `sheet` that a formula reads, from any of its cells."""
    down, across = formula.last[0] - formula.cell[0], formula.last[1] - formula.cell[1]
    for quoted, plain, x, y, to_x, to_y, first, last, top, bottom in _REFERENCE.findall(text):
        if (quoted.replace("''", "'") or plain or formula.sheet).casefold() == sheet.casefold():
            right = parse_column(letters) if (letters := to_x or x or last) else _EVERYWHERE
            end = int(to_y or y or bottom or _EVERYWHERE)
            yield int(y or top or 1), parse_column(x or first or "A"), end + down, right + across


def _parse_cells(reference: str) -> list[SheetCell]:
    return [(int(row), parse_column(letters)) for letters, row in re.findall(r"([A-Z]+)\$?(\d+)", reference)]
