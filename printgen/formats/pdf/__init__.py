"""Encodes sheets as PDF for a home printer."""

from collections.abc import Iterable, Iterator, Sequence

from printgen.art.line_styles import draw_cuts_and_folds
from printgen.formats import EncodedFiles, EncodeJob
from printgen.formats.pdf.document import PdfWriter
from printgen.model.sheet import Page, PrintSettings, Sheet


def encode(job: EncodeJob) -> EncodedFiles:
    yield f"{job.name}.pdf", encode_print_chunks(job.sheets, job.title, job.language, job.settings)


def encode_print_pdf(
    sheets: Sequence[Sheet], title: str, language: str, settings: PrintSettings, guide: Sequence[Sheet] = ()
) -> bytes:
    return b"".join(encode_print_chunks(sheets, title, language, settings, guide))


def encode_print_chunks(
    sheets: Sequence[Sheet], title: str, language: str, settings: PrintSettings, guide: Sequence[Sheet] = ()
) -> list[bytes]:
    """Return the `guide`, if any, and then the sheets, as a PDF with print settings."""
    return _save_with_guide(_paint_sheets(sheets, title, language, settings), guide, _is_two_sided(sheets))


def encode_part_and_kit(job: EncodeJob, guide: Sequence[Sheet], title: str) -> tuple[list[bytes], list[bytes]]:
    """Return the PDF of a kit's only part, and the kit's own, of this `title`. The part is painted once for both."""
    document = _paint_sheets(job.sheets, job.title, job.language, job.settings)
    alone = document.save_chunks()
    document.info["Title"] = document.encode_string(title)
    return alone, _save_with_guide(document, guide, _is_two_sided(job.sheets))


def _save_with_guide(document: PdfWriter, guide: Sequence[Sheet], two_sided: bool) -> list[bytes]:
    """The guide is painted last, and its pages are put first."""
    added = [document.add_page(page) for page in _iter_pages(guide, two_sided)]
    return document.save_chunks(first=min(added, default=0))


def _is_two_sided(sheets: Sequence[Sheet]) -> bool:
    return any(sheet.back is not None for sheet in sheets)


def _paint_sheets(sheets: Sequence[Sheet], title: str, language: str, settings: PrintSettings) -> PdfWriter:
    """If any sheet has a back, every sheet gets one, so that a two-sided job stays in step."""
    two_sided = _is_two_sided(sheets)
    duplex = f"/DuplexFlip{settings.flip_edge.title()}Edge" if two_sided else "/Simplex"
    document = PdfWriter(title, language)
    document.catalog["ViewerPreferences"] = f"<< /PrintScaling /None /Duplex {duplex} >>"
    for page in _iter_pages(sheets, two_sided):
        document.add_page(page)
    return document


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
