"""Patches cells inside an XLSX file. Styles, other sheets and the saved results of formulas stay as they are."""

import re
from collections.abc import Iterator
from io import BytesIO
from xml.sax.saxutils import escape
from zipfile import ZipFile

from printgen.source.editing import refuse_edit
from printgen.source.editing.delimited_edits import ListEdit
from printgen.source.editing.xlsx_formulas import find_dependents, list_formula_cells, list_formulas
from printgen.source.square_names import format_square, parse_column
from printgen.source.tables.xlsx import list_sheet_members

_ROW = re.compile(r"<(?:\w+:)?row\b([^>]*?)(?:/>|>(.*?)</(?:\w+:)?row>)", re.DOTALL)
_CELL = re.compile(r"<(?:\w+:)?c\b([^>]*?)(?:/>|>.*?</(?:\w+:)?c>)", re.DOTALL)
_SHEET_DATA = re.compile(r"<(\w+:|)sheetData\b[^>]*>(.*)</\1sheetData>", re.DOTALL)
_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,10})")
_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9a-fA-F]{4}[_\x00-\x1f\ufffe\uffff])")


def edit_xlsx(data: bytes, sheet: str, edit: ListEdit, width: int) -> tuple[bytes, list[str]]:
    """Return a workbook with an edit made, and the addresses of the formulas whose saved results may now be stale.

    No row moves, since formulas refer to rows by number: a removed row's `width` cells are emptied.
    """
    cells = {line: dict.fromkeys(range(width), "") for line in edit.removed} | edit.cells
    cells |= {line: dict(enumerate(row)) for line, row in enumerate(edit.added, edit.after + 1)}
    places = {(line, column) for line, row in cells.items() for column in row}
    archive = ZipFile(BytesIO(data))
    formulas = list_formulas(archive)
    if taken := places & list_formula_cells(formulas, sheet, max(cells, default=0)):
        line, column = min(taken)
        raise refuse_edit(f"{format_square(column, line - 1)} holds a formula", "change it in your spreadsheet program")
    member = list_sheet_members(archive)[sheet]
    changed = {member: _patch_sheet(archive.read(member).decode(), cells)}
    if dependents := find_dependents(archive, formulas, sheet, places):
        changed["xl/workbook.xml"] = _ask_for_recalculation(archive.read("xl/workbook.xml").decode())
    with ZipFile(result := BytesIO(), "w") as copy:
        for entry in archive.infolist():
            copy.writestr(entry, changed.get(entry.filename) or archive.read(entry))
    return result.getvalue(), dependents


def _patch_sheet(xml: str, cells: dict[int, dict[int, str]]) -> str:
    if not (found := _SHEET_DATA.search(xml)):
        raise refuse_edit("this sheet cannot be edited here", "change it in your spreadsheet program")
    prefix = found[1]
    rows = dict(_number_elements(_ROW, found[2], is_row=True))
    written = {line: row[0] for line, row in rows.items()}
    for line, values in cells.items():
        attributes, inside = (rows[line][1], rows[line][2] or "") if line in rows else (f' r="{line}"', "")
        old = dict(_number_elements(_CELL, inside, is_row=False))
        new = {column: cell[0] for column, cell in old.items()}
        for column, value in values.items():
            style = re.search(r'\ss="\d+"', old[column][1]) if column in old else None
            if value or column in old:
                new[column] = _format_cell(prefix, format_square(column, line - 1), style[0] if style else "", value)
        attributes = re.sub(r'\sspans="[^"]*"', "", attributes)
        written[line] = f"<{prefix}row{attributes}>{''.join(new[column] for column in sorted(new))}</{prefix}row>"
    # The stated extent is optional, and some readers would miss new cells that lie outside it.
    before = re.sub(r"<(\w+:)?dimension\b[^>]*/>", "", xml[: found.start(2)])
    return before + "".join(written[line] for line in sorted(written)) + xml[found.end(2) :]


def _number_elements(pattern: re.Pattern[str], xml: str, is_row: bool) -> Iterator[tuple[int, re.Match[str]]]:
    """Yield each row with its line, or each cell with its column. One with no address follows the one before."""
    number = 0 if is_row else -1
    for element in pattern.finditer(xml):
        address = re.search(r"""\sr=["']([A-Za-z]*)(\d+)""", element[1])
        number = number + 1 if not address else int(address[2]) if is_row else parse_column(address[1])
        yield number, element


def _format_cell(prefix: str, address: str, style: str, value: str) -> str:
    """Return a cell's XML. Anything but a whole number is stored as text, so that it never becomes a formula."""
    start = f'<{prefix}c r="{address}"{style}'
    if not value:
        return f"{start}/>"
    if _NUMBER.fullmatch(value):
        return f"{start}><{prefix}v>{value}</{prefix}v></{prefix}c>"
    text = _NOT_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", escape(value))
    return (
        f'{start} t="inlineStr"><{prefix}is><{prefix}t xml:space="preserve">{text}</{prefix}t></{prefix}is></{prefix}c>'
    )


def _ask_for_recalculation(xml: str) -> str:
    """Return a workbook's XML, marked so that a spreadsheet program works its formulas out again on opening it."""
    xml = re.sub(r'\sfullCalcOnLoad="\w+"', "", xml)
    return re.sub(r"<(\w+:)?calcPr\b", r'\g<0> fullCalcOnLoad="1"', xml, count=1)
