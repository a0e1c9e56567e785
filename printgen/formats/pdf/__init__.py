"""Encodes sheets as PDF for a home printer."""

from collections.abc import Iterable, Iterator, Sequence

from printgen.art.line_styles import draw_cuts_and_folds
from printgen.formats import EncodedFiles, EncodeJob
from printgen.formats.pdf.document import PdfWriter
from printgen.model.sheet import Page, PrintSettings, Sheet


def encode(job: EncodeJob) -> EncodedFiles:
    yield f"{job.name}.pdf", encode_print_chunks(job.sheets, job.title, job.language, job.settings)


def encode_print_pdf(sheets: Sequence[Sheet], title: str, language: str, settings: PrintSettings) -> bytes:
    return b"".join(encode_print_chunks(sheets, title, language, settings))


def encode_print_chunks(sheets: Sequence[Sheet], title: str, language: str, settings: PrintSettings) -> list[bytes]:
    """Return the sheets as a PDF with print settings.

    If any sheet has a back, every sheet gets one, so that a two-sided job stays in step.
    """
    two_sided = any(sheet.back is not None for sheet in sheets)
    duplex = f"/DuplexFlip{settings.flip_edge.title()}Edge" if two_sided else "/Simplex"
    document = PdfWriter(title, language)
    document.catalog["ViewerPreferences"] = f"<< /PrintScaling /None /Duplex {duplex} >>"
    for page in _iter_pages(sheets, two_sided):
        document.add_page(page)
    return document.save_chunks()


def encode_plain_pdf(pages: Iterable[Page], title: str = "") -> bytes:
    """Return the pages as a PDF with no print settings, for a screen or for rasterising."""
    document = PdfWriter(title, "en")
    for page in pages:
        document.add_page(page)
    return document.save()


def _iter_pages(sheets: Sequence[Sheet], two_sided: bool) -> Iterator[Page]:
    for sheet in sheets:
        yield Page(sheet.size, sheet.front + draw_cuts_and_folds(sheet.printed_lines))
        if two_sided:
            yield Page(sheet.size, sheet.back or ())
