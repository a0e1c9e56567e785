"""Reads the metadata of every sheet of an OpenDocument workbook, since they are all loaded at once."""

from io import BytesIO
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from printgen.model.diagnostic import LocatedStr
from printgen.source.tables.sheet_metadata import UNCALCULATED, SheetMetadata, describe_formula_error
from printgen.source.tables.table import enforce_list_size

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_ERROR = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_ROW, _SHEET, _TYPE, _FORMULA = _TABLE + "table-row", _TABLE + "table", _OFFICE + "value-type", _TABLE + "formula"
_VALUES = {_TYPE, _FORMULA, *(_OFFICE + kind + "value" for kind in ("", "string-", "date-", "time-", "boolean-"))}


def read_ods_metadata(archive: ZipFile, name: LocatedStr) -> dict[str, SheetMetadata]:
    """Return each sheet's metadata by name. Raise an error if the workbook is over a size limit."""
    data = archive.read("content.xml")
    for sheet in data.split(b"</table:table>"):
        # A quick lower bound on the filled rows refuses a huge sheet before it is parsed.
        enforce_list_size(sheet.count(b"</text:p></table:table-cell></table:table-row>"), 0, name, name.at)
    metadata_by_sheet: dict[str, SheetMetadata] = {}
    metadata, row, cells = SheetMetadata(name), 0, 0
    for _, element in iterparse(BytesIO(data)):
        if element.tag == _ROW:
            repeats = _read_count(element, _TABLE + "number-rows-repeated")
            _scan_row(element, row, repeats, metadata)
            row += repeats
            element.clear()
        elif element.tag == _SHEET:
            metadata_by_sheet[element.get(_TABLE + "name", "")] = metadata
            cells += metadata.height * metadata.width
            enforce_list_size(0, cells, name, name.at)
            metadata, row = SheetMetadata(name, letters=metadata.letters), 0
    return metadata_by_sheet


def _read_count(element: Element, attribute: str) -> int:
    return max(1, int(element.get(attribute, 1)))


def _scan_row(element: Element, row: int, repeats: int, metadata: SheetMetadata) -> None:
    """Add one row's size, merges, failed formulas and displayed texts to the metadata."""
    column, rows = 0, repeats
    for cell in element:
        across = _read_count(cell, _TABLE + "number-columns-repeated")
        column += across
        if _VALUES.isdisjoint(cell.attrib) and not any("".join(p.itertext()) for p in cell.findall(_TEXT + "p")):
            continue
        text = "\n".join(["".join(paragraph.itertext()) for paragraph in cell.findall(_TEXT + "p")])
        letters = len(text) + len(cell.get(_OFFICE + "string-value", ""))
        letters += sum([_read_count(spaces, _TEXT + "c") for spaces in cell.iter(_TEXT + "s")])
        metadata.add_rows(rows, row + repeats, column, letters * across * repeats)
        rows, kind = 0, cell.get(_TYPE)
        if (span := _read_count(cell, _TABLE + "number-rows-spanned")) > 1:
            metadata.merged.append(((row, column - 1), row + span - 1))
        if kind == "string" and _FORMULA not in cell.attrib:
            continue
        places = [(y, x) for y in range(row, row + repeats) for x in range(column - across, column)]
        if cell.get(_ERROR) == "error":
            metadata.faults |= dict.fromkeys(places, describe_formula_error(text))
        elif _VALUES & cell.attrib.keys() <= {_TYPE, _FORMULA} and _FORMULA in cell.attrib and not len(cell):
            metadata.faults |= dict.fromkeys(places, UNCALCULATED)
        elif text and kind != "string" and not _is_raw(text, kind, cell):
            metadata.displayed |= dict.fromkeys(places, text)
        elif kind == "percentage":
            metadata.formats |= dict.fromkeys(places, "0.##%")


def _is_raw(text: str, kind: str | None, cell: Element) -> bool:
    """Return whether a cell's text only repeats its bare value, such as 3.0, as in files that scripts write."""
    if kind == "percentage":
        return "%" not in text
    if kind == "date":
        return text.endswith("00:00:00")
    return text == cell.get(_OFFICE + "value") and text.endswith(".0")
