"""The objects of a PDF file, and the writing of that file, on reportlab's document.

reportlab's own dictionaries are slow to write, and its streams copy their data four times.
"""

from copy import copy
from typing import Any

from reportlab.pdfbase import pdfdoc


class PdfDictionary(pdfdoc.PDFObject):  # type: ignore[misc]
    """A dictionary that can be changed until the file is saved. Its values are objects, integers or PDF source."""

    def __init__(self, entries: dict[str, Any]) -> None:
        self.entries = entries

    def format(self, document: Any) -> bytes:
        return _format_value(self, document).encode("ascii")


class PdfStream(PdfDictionary):
    """A dictionary and the data that follows it in the file."""

    def __init__(self, entries: dict[str, Any], data: bytes) -> None:
        super().__init__(entries | {"Length": len(data)})
        self.data = data


class PdfSource(pdfdoc.PDFObject):  # type: ignore[misc]
    """An object that is already written as PDF source."""

    def __init__(self, source: str) -> None:
        self.source = source

    def format(self, document: Any) -> bytes:
        return self.source.encode("ascii")


def make_dictionary(**entries: Any) -> PdfDictionary:
    return PdfDictionary(entries)


def _format_value(value: Any, document: Any) -> str:
    if isinstance(value, pdfdoc.PDFObjectReference):
        return f"{document.idToObjectNumberAndVersion[value.name][0]} 0 R"
    if not isinstance(value, PdfDictionary):
        return str(pdfdoc.format(value, document), "ascii")
    entries = [
        f"/{name} {each if type(each) in (str, int) else _format_value(each, document)}"
        for name, each in value.entries.items()
    ]
    return f"<< {' '.join(entries)} >>"


def copy_document(document: Any) -> Any:
    """Return a reportlab document with the same objects, to which others can be added without changing the first."""
    twin = copy(document)
    for name in ("idToObject", "idToObjectNumberAndVersion", "idToOffset", "numberToId", "signature"):
        setattr(twin, name, getattr(document, name).copy())
    return twin


def write_chunks(document: Any, version: tuple[int, int], catalog: dict[str, Any], info: dict[str, Any]) -> list[bytes]:
    """Return the file of a reportlab document whose objects all have their references."""
    root, about = document.Reference(PdfDictionary(catalog)), document.Reference(PdfDictionary(info))
    file, names = pdfdoc.PDFFile(version), list(document.numberToId.values())
    for number, name in enumerate(names, 1):
        each = document.idToObject[name]
        document.idToOffset[name] = file.add(b"%d 0 obj\n%b\n" % (number, each.format(document)))
        if isinstance(each, PdfStream):
            file.add(b"stream\n")
            file.add(each.data)
            file.add(b"\nendstream\n")
        file.add(b"endobj\n")
    table = pdfdoc.PDFCrossReferenceTable()
    table.addsection(0, names)
    table_start = file.add(table.format(document))
    trailer = pdfdoc.PDFTrailer(startxref=table_start, Size=len(names) + 1, Root=root, Info=about, ID=document.ID())
    file.add(trailer.format(document))
    return list(file.strings)
