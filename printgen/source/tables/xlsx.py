"""Reads the metadata of one sheet of an Excel workbook."""

import posixpath
import re
from functools import partial
from io import BytesIO
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from printgen.model.diagnostic import LocatedStr
from printgen.source.square_names import parse_column
from printgen.source.tables.sheet_metadata import UNCALCULATED, SheetMetadata, describe_formula_error
from printgen.source.tables.table import enforce_list_size

# The formats that a file gives by number alone. Those that are missing follow the computer's settings.
_BUILT_IN = {
    "1": "0",
    "2": "0.00",
    "3": "#,##0",
    "4": "#,##0.00",
    "5": '"$"#,##0_);("$"#,##0)',
    "6": '"$"#,##0_);[Red]("$"#,##0)',
    "7": '"$"#,##0.00_);("$"#,##0.00)',
    "8": '"$"#,##0.00_);[Red]("$"#,##0.00)',
    "9": "0%",
    "10": "0.00%",
    "11": "0.00E+00",
    "12": "# ?/?",
    "13": "# ??/??",
    "15": "d-mmm-yy",
    "16": "d-mmm",
    "17": "mmm-yy",
    "18": "h:mm AM/PM",
    "19": "h:mm:ss AM/PM",
    "20": "h:mm",
    "21": "h:mm:ss",
    "37": "#,##0_);(#,##0)",
    "38": "#,##0_);[Red](#,##0)",
    "39": "#,##0.00_);(#,##0.00)",
    "40": "#,##0.00_);[Red](#,##0.00)",
    "41": "#,##0;(#,##0);-",
    "42": '"$"#,##0;"$"(#,##0);"$"-',
    "43": "#,##0.00;(#,##0.00);-",
    "44": '"$"#,##0.00;"$"(#,##0.00);"$"-',
    "45": "mm:ss",
    "48": "##0.0E+0",
}
_CELL = re.compile(r"\$?([A-Za-z]+)\$?(\d+)")
_DIGITS = "0123456789"


def _find_member(archive: ZipFile, path: str) -> str | None:
    """Return the member at a path, in whatever case and with whatever slashes it was stored."""
    return next((each for each in archive.namelist() if each.replace("\\", "/").lower() == path.lower()), None)


def _read_member(archive: ZipFile, path: str) -> bytes:
    return archive.read(member) if (member := _find_member(archive, path)) else b"<none/>"


def list_sheet_members(archive: ZipFile) -> dict[str, str]:
    """Return the zip member that holds each sheet, by the sheet's name."""
    targets = {
        each.get("Id"): each.get("Target", "")
        for each in fromstring(_read_member(archive, "xl/_rels/workbook.xml.rels"))
    }
    members = {}
    for entry in fromstring(_read_member(archive, "xl/workbook.xml")).iterfind(".//{*}sheet"):
        target = targets.get(next((value for key, value in entry.items() if key.endswith("}id")), None), "")
        path = posixpath.normpath(posixpath.join("/" if target.startswith("xl/") else "/xl", target)).lstrip("/")
        if member := _find_member(archive, path):
            members[entry.get("name", "")] = member
    return members


def read_xlsx_metadata(archive: ZipFile, sheet: str, name: LocatedStr) -> SheetMetadata:
    """Return a sheet's metadata. Raise an error if the sheet is over a size limit."""
    read = partial(_read_member, archive)
    data = archive.read(list_sheet_members(archive)[sheet])
    # A quick lower bound on the filled rows refuses a huge sheet before it is parsed.
    enforce_list_size(data.count(b"</v></c></row>") + data.count(b"</is></c></row>"), 0, name, name.at)
    lengths = _measure_shared_strings(read("xl/sharedStrings.xml"))
    return _scan_sheet(data, lengths, _read_number_formats(fromstring(read("xl/styles.xml"))), SheetMetadata(name))


def _measure_shared_strings(data: bytes) -> list[int]:
    return [len(string) for string in re.split(rb"<(?:\w+:)?si\b", data)[1:]]


def _read_number_formats(styles: Element) -> dict[str, str]:
    """Return the number format of each style that has one, by style index."""
    own = {each.get("numFmtId"): each.get("formatCode", "") for each in styles.iterfind("{*}numFmts/{*}numFmt")}
    numbers = (style.get("numFmtId", "") for style in styles.iterfind("{*}cellXfs/{*}xf"))
    return {str(n): code for n, number in enumerate(numbers) if (code := own.get(number) or _BUILT_IN.get(number))}


def _scan_sheet(data: bytes, lengths: list[int], formats: dict[str, str], metadata: SheetMetadata) -> SheetMetadata:
    row = -1
    for _, element in iterparse(BytesIO(data)):
        if element.tag.endswith("row"):
            row = int(element.get("r", row + 2)) - 1
            _scan_row(element, row, lengths, formats, metadata)
            element.clear()
        elif element.tag.endswith("mergeCell"):
            (letters, top), *_, (_, bottom) = _CELL.findall(element.get("ref", "")) * 2
            metadata.merged.append(((int(top) - 1, parse_column(letters)), int(bottom) - 1))
    return metadata


def _scan_row(element: Element, row: int, lengths: list[int], formats: dict[str, str], metadata: SheetMetadata) -> None:
    """Add one row's size, number formats and failed formulas to the metadata."""
    space = element.tag.removesuffix("row")
    column = -1
    height = width = letters = 0
    for cell in element:
        if place := cell.get("r"):
            name = place.rstrip(_DIGITS)
            row, column = int(place[len(name) :]) - 1, parse_column(name)
        else:
            column += 1
        if not len(cell):
            continue
        kind, value = cell.get("t", "n"), cell.findtext(space + "v")
        height, width = max(height, row + 1), max(width, column + 1)
        if kind == "s":
            letters += lengths[int(value)] if value else 0
        elif kind == "e":
            metadata.faults[row, column] = describe_formula_error(value or "")
        elif (value is None or (not value and kind != "str")) and cell.find(space + "f") is not None:
            metadata.faults[row, column] = UNCALCULATED
        elif kind in ("n", "d") and value:
            if code := formats.get(cell.get("s", "0")):
                metadata.formats[row, column] = code
            if value[0] == "-":
                metadata.negative[row, column] = float(value)
    metadata.add_rows(bool(width), height, width, letters)
