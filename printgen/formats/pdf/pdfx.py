"""Encodes pages as PDF/X, for a print shop's press."""

import hashlib
import uuid
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from typing import Literal

from printgen import __version__
from printgen.formats.pdf.cmyk import CmykColorSpace
from printgen.formats.pdf.document import PdfWriter
from printgen.formats.pdf.flattener import Flattener
from printgen.formats.pdf.objects import make_dictionary
from printgen.model.geometry import PT, Box
from printgen.model.sheet import Page

PdfxStandard = Literal["x-1a", "x-4"]
STANDARDS: dict[PdfxStandard, str] = {"x-1a": "PDF/X-1a:2003", "x-4": "PDF/X-4"}

# The standards want a date, and the clock's would make each export differ from the last.
_DATE, _XMP_DATE = "(D:20000101000000+00'00')", "2000-01-01T00:00:00+00:00"
_PROGRAM = f"printgen {__version__}"
_NAMESPACES = {
    "dc": "http://purl.org/dc/elements/1.1/",
    "pdf": "http://ns.adobe.com/pdf/1.3/",
    "pdfxid": "http://www.npes.org/pdfx/ns/id/",
    "xmp": "http://ns.adobe.com/xap/1.0/",
    "xmpMM": "http://ns.adobe.com/xap/1.0/mm/",
}


@dataclass(frozen=True)
class OutputIntent:
    """The printing condition that a file is made for. `registered` is its name in the ICC's registry, if it has one."""

    inks: CmykColorSpace
    registered: str = ""


def encode_pdfx(
    pages: Iterable[Page], trim: Box, title: str, language: str, standard: PdfxStandard, intent: OutputIntent
) -> bytes:
    """Return the pages as a PDF/X file. Everything outside `trim` is bleed. A repeated page is stored once."""
    title = " ".join("".join(letter if letter.isprintable() else " " for letter in title).split()) or "untitled"
    document = PdfWriter(title, language, (1, 4) if standard == "x-1a" else (1, 6), intent.inks)
    flattener = Flattener()
    added: dict[Page, int] = {}
    for page in pages:
        if page in added:
            document.repeat_page(added[page])
            continue
        boxes = {"BleedBox": _format_rectangle(Box(0, 0, *page.size), page), "TrimBox": _format_rectangle(trim, page)}
        if standard == "x-1a":
            added[page] = document.add_page(flattener.flatten_page(page), **boxes)
        else:
            added[page] = document.add_page(page, Group="<< /S /Transparency /CS /DeviceCMYK >>", **boxes)
    document.info.update(CreationDate=_DATE, ModDate=_DATE, Producer=document.encode_string(_PROGRAM), Trapped="/False")
    document.info["GTS_PDFXVersion"] = f"({STANDARDS[standard]})"
    document.catalog["OutputIntents"] = document.make_array(_make_output_intent(document, intent))
    if standard == "x-4":
        xmp = _format_xmp(title, document.compute_fingerprint()).encode()
        document.catalog["Metadata"] = document.add_stream(xmp, Type="/Metadata", Subtype="/XML", Filter="")
    return document.save()


def _format_rectangle(box: Box, page: Page) -> str:
    height = page.size[1]
    corners = box.x, height - box.bottom, box.right, height - box.y
    return f"[{' '.join(f'{round(length / PT, 4) + 0.0:.10g}' for length in corners)}]"


def _make_output_intent(document: PdfWriter, intent: OutputIntent) -> object:
    description = document.encode_string(intent.inks.description or "CMYK")
    return make_dictionary(
        Type="/OutputIntent",
        S="/GTS_PDFX",
        OutputConditionIdentifier=f"<{(intent.registered or 'Custom').encode('ascii', 'replace').hex()}>",
        OutputCondition=description,
        Info=description,
        DestOutputProfile=document.add_stream(intent.inks.profile, N=4),
        **({"RegistryName": "(http://www.color.org)"} if intent.registered else {}),
    )


def _format_xmp(title: str, fingerprint: bytes) -> str:
    identity = f"uuid:{uuid.UUID(bytes=hashlib.sha256(fingerprint + title.encode()).digest()[:16], version=4)}"
    properties = {
        "dc:format": "application/pdf",
        "dc:title": f'<rdf:Alt><rdf:li xml:lang="x-default">{escape(title, quote=False)}</rdf:li></rdf:Alt>',
        "pdf:Producer": _PROGRAM,
        "pdf:Trapped": "False",
        "pdfxid:GTS_PDFXVersion": STANDARDS["x-4"],
        "xmp:CreatorTool": _PROGRAM,
        **dict.fromkeys(("xmp:CreateDate", "xmp:ModifyDate", "xmp:MetadataDate"), _XMP_DATE),
        **dict.fromkeys(("xmpMM:DocumentID", "xmpMM:InstanceID"), identity),
        "xmpMM:VersionID": "1",
        "xmpMM:RenditionClass": "default",
    }
    namespaces = " ".join(f'xmlns:{prefix}="{address}"' for prefix, address in _NAMESPACES.items())
    return "\n".join(
        (
            '<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>',
            '<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">',
            f'<rdf:Description rdf:about="" {namespaces}>',
            *(f"<{name}>{value}</{name}>" for name, value in properties.items()),
            "</rdf:Description></rdf:RDF></x:xmpmeta>",
            '<?xpacket end="w"?>',
        )
    )
