"""Reads XLSX and ODS card lists with calamine."""

import zlib
from bisect import bisect_right
from copy import copy
from datetime import datetime, time, timedelta
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile, ZipInfo

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from printgen.model.diagnostic import Problem, Source, quoted, suggest
from printgen.source import limits
from printgen.source.files import shown
from printgen.source.tables.cells import Value, format_cell
from printgen.source.tables.ods import survey_ods
from printgen.source.tables.spec import ListSpec
from printgen.source.tables.survey import Cell, Survey
from printgen.source.tables.table import Row, Table, column_name, enforce_size, filled_row
from printgen.source.tables.xlsx import survey_xlsx

_DAMAGE = (BadZipFile, CalamineError, ParseError, zlib.error, EOFError, OSError, RuntimeError, StopIteration)
_DAY_ZERO = datetime(1899, 12, 30)
_NONSENSE = (LookupError, ValueError, ArithmeticError)


def read_workbook(data: bytes, path: Path, spec: ListSpec, language: str) -> Table:
    """Read one sheet of a workbook into rows of text. The header is not yet told apart from them."""
    try:
        sheet, metadata, others = _load(data, spec)
        rows = _rows(sheet, metadata, language)
    except BaseException as error:
        # The reader is written in Rust, whose panics are not Exceptions.
        if not isinstance(error, (*_DAMAGE, *_NONSENSE)) and type(error).__name__ != "PanicException":
            raise
        hint = "open it in a spreadsheet program, and save it again as XLSX, ODS or CSV"
        raise Problem("bad-table", f"{spec.file} is damaged, or is not a workbook", spec.file.at, hint) from error
    lines = [""] * (rows[-1].line if rows else 0)
    for row in rows:
        lines[row.line - 1] = " | ".join(row.cells)
    faults = {(row + 1, column + 1): fault for (row, column), fault in metadata.faults.items()}
    return Table(Source(shown(path), path, lines), rows, sheets=others, faults=faults)


def _load(data: bytes, spec: ListSpec) -> tuple[CalamineSheet, Survey, tuple[str, ...]]:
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
    metadata_by_sheet = survey_ods(archive, name) if "content.xml" in members else None
    book = CalamineWorkbook.from_filelike(BytesIO(data))
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    visible = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    chosen = _chosen(spec, [sheet.name for sheet in sheets], visible)
    metadata = survey_xlsx(archive, chosen, name) if metadata_by_sheet is None else metadata_by_sheet[chosen]
    return book.get_sheet_by_name(chosen), metadata, tuple(other for other in visible if other != chosen)


def _check_size(archive: ZipFile, member: ZipInfo) -> None:
    """Refuse a zip member that is larger than it declares. calamine would unpack all of it."""
    longer = copy(member)
    longer.file_size += 1
    with archive.open(longer) as file:
        if sum(map(len, iter(lambda: file.read(1 << 20), b""))) > member.file_size:
            raise BadZipFile


def _chosen(spec: ListSpec, names: list[str], visible: list[str]) -> str:
    """Return the name of the sheet that `spec` asks for, or else of the first visible one."""
    if spec.sheet is None:
        return (visible or names)[0]
    choices = {str(number): name for number, name in enumerate(visible, 1)} | {column_name(n): n for n in names}
    if (chosen := choices.get(column_name(spec.sheet))) is None:
        message = f"{spec.file} has no sheet {quoted(spec.sheet)}"
        raise Problem("unknown-sheet", message, spec.sheet.at, suggest(spec.sheet, names))
    return chosen


def _rows(sheet: CalamineSheet, metadata: Survey, language: str) -> list[Row]:
    """Return the rows that are not blank, with each cell as the spreadsheet shows it."""

    def text(value: Value, cell: Cell) -> str:
        if isinstance(value, time) and cell in metadata.negative:
            # The reader takes a date before 1900 for a time of day.
            days = metadata.negative[cell]
            value = _DAY_ZERO + timedelta(days) if days > (datetime.min - _DAY_ZERO).days else days
        return format_cell(value, metadata.formats.get(cell, ""), language)

    def put(y: int, x: int, value: str) -> None:
        row = cells.setdefault(y, [])
        row += [""] * (x + 1 - len(row))
        row[x] = value

    top, left = sheet.start or (0, 0)
    cells = {
        y: [""] * left + ["" if value == "" else text(value, (y, x)) for x, value in enumerate(values, left)]
        for y, values in enumerate(sheet.to_python(), top)
        if values.count("") < len(values)
    }
    for cell, value in (metadata.shown | dict.fromkeys(metadata.faults, "#")).items():
        put(*cell, value)
    filled, covered = sorted(cells), 0
    # A cell that is merged downwards is seen on each of its rows.
    for (y, x), last in metadata.merged:
        if value := "".join(cells.get(y, [])[x : x + 1]):
            below = filled[bisect_right(filled, y) : bisect_right(filled, last)]
            covered += len(below)
            enforce_size(0, covered, metadata.name, metadata.name.at)
            for row in below:
                put(row, x, value)
    return [each for y in filled if (each := filled_row(y + 1, cells[y])).cells]
