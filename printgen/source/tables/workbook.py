"""Reads XLSX and ODS card lists with calamine."""

import zlib
from bisect import bisect_right
from contextlib import suppress
from copy import copy
from datetime import datetime, time, timedelta
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile, ZipInfo

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from printgen.model.diagnostic import KitError, LocatedStr, Source, quote_text, suggest_name
from printgen.source import limits
from printgen.source.file_access import display_path
from printgen.source.tables.cell_format import CellValue, format_cell
from printgen.source.tables.ods import read_ods_metadata
from printgen.source.tables.sheet_metadata import CellAddress, SheetMetadata
from printgen.source.tables.spec import ListSpec
from printgen.source.tables.table import (
    HEADER_ROWS,
    ListRow,
    ListTable,
    enforce_list_size,
    make_row,
    normalize_column_name,
)
from printgen.source.tables.xlsx import read_xlsx_metadata
from printgen.source.validation import ValidationContext

_FILE_ERRORS = (BadZipFile, CalamineError, ParseError, zlib.error, EOFError, OSError, RuntimeError, StopIteration)
# Comparing sheets reads each of them, which is too slow to do unasked for more than this.
_SMALL_BOOK_BYTES, _MOST_COMPARED = 200_000, 8
_DAY_ZERO = datetime(1899, 12, 30)
_VALUE_ERRORS = (LookupError, ValueError, ArithmeticError)


def read_workbook(data: bytes, path: Path, spec: ListSpec, language: str) -> ListTable:
    """Read one sheet of a workbook into rows of text. The header is not yet told apart from them."""
    try:
        sheet, metadata, others = _load_sheet(data, spec)
        rows = _read_rows(sheet, metadata, language)
    except BaseException as error:
        # The reader is written in Rust, whose panics are not Exceptions.
        if not isinstance(error, (*_FILE_ERRORS, *_VALUE_ERRORS)) and type(error).__name__ != "PanicException":
            raise
        hint = "open it in a spreadsheet program, and save it again as XLSX, ODS or CSV"
        raise KitError("bad-table", f"{spec.file} is damaged, or is not a workbook", spec.file.at, hint) from error
    lines = [""] * (rows[-1].line if rows else 0)
    for row in rows:
        lines[row.line - 1] = " | ".join(row.cells)
    faults = {(row + 1, column + 1): fault for (row, column), fault in metadata.faults.items()}
    return ListTable(Source(display_path(path), path, lines), rows, sheets=others, faults=faults, sheet=sheet.name)


def note_unread_sheets(table: ListTable, data: bytes, spec: ListSpec, validation: ValidationContext) -> None:
    """Where no sheet was named, point out the others that have the same header, since they hold more cards."""
    if spec.sheet or len(data) > _SMALL_BOOK_BYTES:
        return
    header, alike = list(map(normalize_column_name, table.header)), []
    for name in table.sheets[:_MOST_COMPARED]:
        with suppress(KitError):
            other = spec.model_copy(update={"sheet": LocatedStr.of(name, spec.file.at)})
            rows = read_workbook(data, table.source.path, other, validation.language).rows
            if any(list(map(normalize_column_name, row.cells)) == header for row in rows[:-1][:HEADER_ROWS]):
                alike.append(quote_text(name))
    if alike:
        message = f"only the sheet {quote_text(table.sheet)} of {spec.file} is read, and not {' or '.join(alike)}"
        hint = f"name the one that you mean, in a part for each: {{file: {spec.file}, sheet: NAME}}"
        validation.files.report.note("unread-sheet", message, spec.file.at, hint)


def _load_sheet(data: bytes, spec: ListSpec) -> tuple[CalamineSheet, SheetMetadata, tuple[str, ...]]:
    """Return the chosen sheet, its metadata, and the names of the other visible sheets."""
    name, archive = spec.file, ZipFile(BytesIO(data))
    unpacked = sum(member.file_size for member in archive.infolist())
    hint = "copy the cards to a workbook of their own, or save them as CSV"
    limits.enforce(unpacked, limits.UNPACKED_BYTES, f"{name}, once unpacked,", "bytes", name.at, hint)
    for member in archive.infolist():
        _check_size(archive, member)
    members = [member.replace("\\", "/").lower() for member in archive.namelist()]
    if ("content.xml" in members) == ("xl/workbook.xml" in members):
        raise BadZipFile
    metadata_by_sheet = read_ods_metadata(archive, name) if "content.xml" in members else None
    book = CalamineWorkbook.from_filelike(BytesIO(data))
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    visible = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    chosen = _choose_sheet(spec, [sheet.name for sheet in sheets], visible)
    metadata = read_xlsx_metadata(archive, chosen, name) if metadata_by_sheet is None else metadata_by_sheet[chosen]
    sheet = book.get_sheet_by_name(chosen, load_merged_cells=False)
    return sheet, metadata, tuple(other for other in visible if other != chosen)


def _check_size(archive: ZipFile, member: ZipInfo) -> None:
    """Refuse a zip member that is larger than it declares. calamine would unpack all of it."""
    longer = copy(member)
    longer.file_size += 1
    with archive.open(longer) as file:
        if sum(map(len, iter(lambda: file.read(1 << 20), b""))) > member.file_size:
            raise BadZipFile


def _choose_sheet(spec: ListSpec, names: list[str], visible: list[str]) -> str:
    """Return the name of the sheet that `spec` asks for, or else of the first visible one."""
    if spec.sheet is None:
        return (visible or names)[0]
    choices = {str(number): name for number, name in enumerate(visible, 1)} | {
        normalize_column_name(n): n for n in names
    }
    if (chosen := choices.get(normalize_column_name(spec.sheet))) is None:
        message = f"{spec.file} has no sheet {quote_text(spec.sheet)}"
        raise KitError("unknown-sheet", message, spec.sheet.at, suggest_name(spec.sheet, names))
    return chosen


def _read_rows(sheet: CalamineSheet, metadata: SheetMetadata, language: str) -> list[ListRow]:
    """Return the rows that are not blank, with each cell as the spreadsheet shows it."""

    def format_value(value: CellValue, cell: CellAddress) -> str:
        if isinstance(value, time) and cell in metadata.negative:
            # The reader takes a date before 1900 for a time of day.
            days = metadata.negative[cell]
            value = _DAY_ZERO + timedelta(days) if days > (datetime.min - _DAY_ZERO).days else days
        return format_cell(value, metadata.formats.get(cell, ""), language)

    def set_cell(y: int, x: int, value: str) -> None:
        row = cells.setdefault(y, [])
        row += [""] * (x + 1 - len(row))
        row[x] = value

    top, left = sheet.start or (0, 0)
    cells = {
        y: [""] * left + ["" if value == "" else format_value(value, (y, x)) for x, value in enumerate(values, left)]
        for y, values in enumerate(sheet.to_python(), top)
        if values.count("") < len(values)
    }
    for cell, value in (metadata.displayed | dict.fromkeys(metadata.faults, "#")).items():
        set_cell(*cell, value)
    filled, covered = sorted(cells), 0
    # A cell that is merged downwards is seen on each of its rows.
    for (y, x), last in metadata.merged:
        if value := "".join(cells.get(y, [])[x : x + 1]):
            below = filled[bisect_right(filled, y) : bisect_right(filled, last)]
            covered += len(below)
            enforce_list_size(0, covered, metadata.name, metadata.name.at)
            for row in below:
                set_cell(row, x, value)
    return [each for y in filled if (each := make_row(y + 1, cells[y])).cells]
