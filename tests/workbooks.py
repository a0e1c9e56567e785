"""Small XLSX and ODS files, written as spreadsheet programs write them."""

import zipfile
from io import BytesIO
from xml.sax.saxutils import escape, quoteattr

_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_PACKAGE = 'xmlns="http://schemas.openxmlformats.org/package/2006/relationships"'
_OPEN = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
)


class Xml(str):
    """A cell's or a row's XML, used as it is."""


def zipped(members):
    with zipfile.ZipFile(data := BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def xlsx(sheets, merged="", extra=None):
    """`sheets` are rows, or rows by sheet name. A cell is text, a number, None, (number, format) or `Xml`."""
    sheets = sheets if isinstance(sheets, dict) else {"Cards": sheets}
    strings, formats = {}, {}

    def cell(value, place):
        if isinstance(value, Xml):
            return f'<c r="{place}" {value}</c>'
        if isinstance(value, str):
            return f'<c r="{place}" t="s"><v>{strings.setdefault(value, len(strings))}</v></c>'
        value, style = (
            (value[0], formats.setdefault(value[1], len(formats) + 1)) if type(value) is tuple else (value, 0)
        )
        return f'<c r="{place}" s="{style}"><v>{value}</v></c>' if value is not None else ""

    def row(cells, n):
        if isinstance(cells, Xml):
            return cells
        return f'<row r="{n}">' + "".join(cell(v, f"{chr(65 + x)}{n}") for x, v in enumerate(cells)) + "</row>"

    merges = f'<mergeCells><mergeCell ref="{merged}"/></mergeCells>' * bool(merged)
    members, entries, links = {}, "", ""
    for n, (name, rows) in enumerate(sheets.items(), 1):
        body = "".join(row(cells, number) for number, cells in enumerate(rows, 1))
        members[f"xl/worksheets/sheet{n}.xml"] = f"<worksheet {_MAIN}><sheetData>{body}</sheetData>{merges}</worksheet>"
        entries += f'<sheet name="{name}" sheetId="{n}" r:id="s{n}"/>'
        links += f'<Relationship Id="s{n}" Type="{_LINKS}/worksheet" Target="worksheets/sheet{n}.xml"/>'
    codes = "".join(
        f'<numFmt numFmtId="{163 + n}" formatCode={quoteattr(f)}/>' for f, n in formats.items() if type(f) is str
    )
    styles = "".join(f'<xf numFmtId="{163 + n if type(f) is str else f}"/>' for f, n in {0: 0, **formats}.items())
    texts = "".join(f'<si><t xml:space="preserve">{escape(text)}</t></si>' for text in strings)
    start = f'<Relationship Id="w" Type="{_LINKS}/officeDocument" Target="xl/workbook.xml"/>'
    members["_rels/.rels"] = f"<Relationships {_PACKAGE}>{start}</Relationships>"
    members["xl/workbook.xml"] = f'<workbook {_MAIN} xmlns:r="{_LINKS}"><sheets>{entries}</sheets></workbook>'
    members["xl/_rels/workbook.xml.rels"] = f"<Relationships {_PACKAGE}>{links}</Relationships>"
    members["xl/styles.xml"] = f"<styleSheet {_MAIN}><numFmts>{codes}</numFmts><cellXfs>{styles}</cellXfs></styleSheet>"
    members["xl/sharedStrings.xml"] = f"<sst {_MAIN}>{texts}</sst>"
    return zipped(members | (extra or {}))


def ods(rows):
    """A cell is text, a number, None or `Xml`. As in LibreOffice, empty cells run on to the sheet's far corner."""

    def cell(value):
        if value is None or isinstance(value, Xml):
            return f"<table:table-cell {value or '>'}</table:table-cell>"
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in str(value).split("\n"))
        return f"<table:table-cell office:value-type={kind}>{lines}</table:table-cell>"

    rest = '<table:table-cell table:number-columns-repeated="1000"/>'
    body = "".join(
        row if isinstance(row, Xml) else f"<table:table-row>{''.join(map(cell, row))}{rest}</table:table-row>"
        for row in rows
    )
    body += f'<table:table-row table:number-rows-repeated="1000000">{rest}</table:table-row>'
    sheet = f'<office:spreadsheet><table:table table:name="Cards">{body}</table:table></office:spreadsheet>'
    content = f"<office:document-content {_OPEN}><office:body>{sheet}</office:body></office:document-content>"
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})
