"""A card list's file as a table for the page, and the edits that the page sends for it."""

from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from printgen.model.diagnostic import AlreadyReported, Report
from printgen.pipeline.options import Options
from printgen.server.editor.file_store import FileStore, hash_version
from printgen.server.messages import name_file
from printgen.server.replies import raise_first_error
from printgen.source.editing import refuse_edit
from printgen.source.editing.delimited_edits import ListEdit, edit_delimited, list_blank_lines
from printgen.source.editing.text_file import TextFile
from printgen.source.editing.xlsx_edits import edit_xlsx
from printgen.source.editing.xlsx_formulas import list_formula_cells, list_formulas
from printgen.source.file_access import Files
from printgen.source.languages import KitLanguage, parse_tag
from printgen.source.tables import read_table
from printgen.source.tables.spec import ListSpec
from printgen.source.tables.table import ListTable, normalize_column_name
from printgen.source.validation import ValidationContext, validate
from printgen.source.yaml.loader import read_yaml
from printgen.source.yaml.nodes import MappingNode, Node

_MAX_BLANK_ROWS = 1000


@dataclass(frozen=True)
class ListAddress:
    """Where a list is named: the key at `path` in the YAML file `document`.

    `known` are the column names to expect, and `language` is the kit's.
    """

    document: str
    path: list[str]
    known: list[str]
    language: str = "en"


class CardListFile:
    """A list, read as a build reads it."""

    def __init__(self, store: FileStore, address: ListAddress, options: Options) -> None:
        report, home = Report(), parse_tag(address.language) or "en"
        # The overlay makes sure that the table is that of the very bytes whose version is given.
        overlay: dict[Path, bytes] = {}
        files = Files(store.folder, report, options.allow, overlay)
        validation = ValidationContext(files, KitLanguage.of(options.lang or home, home))
        try:
            node: Node | None = read_yaml(store.locate(address.document), files)
            for key in address.path:
                node = node.get_value(key.strip().lower()) if isinstance(node, MappingNode) else None
            if node is None:
                raise refuse_edit("this part no longer has a list")
            spec = validate(ListSpec, node, validation, "cards")
            path = files.find(spec.file)
            self.data = overlay[path] = files.read(path, spec.file.at)
            table = read_table(spec, validation, set(map(normalize_column_name, address.known)))
            # Rows that a build refuses are shown, so that they can be mended.
            self.table: ListTable = replace(table, rows=sorted([*table.rows, *table.refused]))
        except AlreadyReported:
            raise_first_error(report)
            raise
        self.name, self._has_header = name_file(path, store.folder), not spec.header
        if self.table.separator:
            self._format = "text"
        else:
            self._format = "ods" if "content.xml" in self._open_workbook().namelist() else "xlsx"

    def describe(self) -> dict[str, Any]:
        table = self.table
        rows: dict[int, list[str]] = {line: [] for line in self._list_blank_lines()}
        rows |= {row.line: row.cells for row in table.rows}
        formulas = list_formulas(self._open_workbook()) if self._format == "xlsx" else []
        return {
            "file": self.name,
            "version": hash_version(self.data),
            "format": self._format,
            "separator": table.separator,
            "sheet": table.sheet,
            "sheets": table.sheets,
            "header": table.header,
            "headerLine": table.header[0].at.line if self._has_header else None,
            "rows": [{"line": line, "cells": cells} for line, cells in sorted(rows.items())],
            "formulas": sorted(list_formula_cells(formulas, table.sheet, self._find_last_line())),
        }

    def edit(self, edit: ListEdit, as_unicode: bool) -> tuple[bytes, list[str]]:
        """Return the file with an edit made, and the addresses of the formulas that depend on it."""
        if self._format == "ods":
            raise refuse_edit("an ODS file cannot be edited here", "edit it in LibreOffice, or save it as XLSX or CSV")
        edit = replace(edit, after=self._find_last_line())
        if self._format == "xlsx":
            width = max((len(row.cells) for row in self.table.rows), default=0)
            return edit_xlsx(self.data, self.table.sheet, edit, width)
        if edit.cells.keys() & {row.line for row in self.table.refused}:
            edit = replace(edit, width=len(self.table.header))
        file = TextFile.decode(self.data, stated=self.table.encoding)
        return file.encode(edit_delimited(file.text, self.table.separator, edit), as_unicode), []

    def _list_blank_lines(self) -> list[int]:
        """Return the empty rows among the cards. The page shows them, so that a row stays while it is retyped."""
        lines, first = self.table.source.lines, self.table.header[0].at.line if self._has_header else 0
        blank = [
            n for n in range(first + 1, self._find_last_line()) if not lines[n - 1].strip(f'" {self.table.separator}')
        ]
        if blank and self.table.separator:
            # An empty line may be inside a quoted cell.
            blank = sorted({*blank} & {*list_blank_lines("\n".join(lines), self.table.separator)})
        return blank[:_MAX_BLANK_ROWS]

    def _find_last_line(self) -> int:
        return self.table.rows[-1].line if self.table.rows else self.table.header[0].at.line

    def _open_workbook(self) -> ZipFile:
        return ZipFile(BytesIO(self.data))
