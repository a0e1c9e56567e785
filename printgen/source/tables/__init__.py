"""Reads card lists (CSV, TSV, XLSX, ODS) into a header and rows that know their place in the file."""

from collections.abc import Collection

from printgen.model.diagnostic import KitError
from printgen.source import limits
from printgen.source.tables.delimited import read_delimited
from printgen.source.tables.header import detect_header
from printgen.source.tables.spec import ListSpec
from printgen.source.tables.table import ListTable
from printgen.source.validation import ValidationContext

# Files that are not lists, recognised by their first bytes because the extension may be wrong.
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "is an old Excel file, or has a password",
    b"%PDF-": "is a PDF",
    b"{\\rtf": "is a word processor's document",
    b"<?xml": "is XML",
    b"<!DOCTYPE": "is a web page",
    b"<html": "is a web page",
    b"\x89PNG": "is a picture",
    b"\xff\xd8\xff": "is a picture",
    b"\x1f\x8b": "is compressed",
}


def read_table(spec: ListSpec, validation: ValidationContext, known: Collection[str] = ()) -> ListTable:
    """Read a card list in any supported format.

    `known` are the column names to expect, as `normalize_column_name` gives them. They tell the header from a title
    above it.
    """
    path = validation.files.find(spec.file)
    data = validation.files.read(path, spec.file.at, limits.LIST_BYTES)
    if fault := next((fault for start, fault in _OTHER_FORMATS.items() if data.startswith(start)), None):
        raise KitError("bad-table", f"{spec.file} {fault}", spec.file.at, "save the list as XLSX, ODS or CSV")
    if data.startswith(b"PK\x03\x04"):
        from printgen.source.tables.workbook import note_unread_sheets, read_workbook

        table = detect_header(
            read_workbook(data, path, spec, validation.language), spec, known, validation.files.report
        )
        note_unread_sheets(table, data, spec, validation)
        return table
    if spec.sheet:
        raise KitError("bad-table", f"{spec.file} is plain text, and has no sheets", spec.sheet.at, "remove sheet")
    return detect_header(read_delimited(data, path, spec, known, validation), spec, known, validation.files.report)
