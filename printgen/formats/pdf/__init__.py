"""Encodes sheets as PDF for a home printer."""

from collections.abc import Iterable, Iterator, Sequence

from printgen.draw.guides import guides
from printgen.formats import Job, Output
from printgen.formats.pdf.document import Document
from printgen.model.sheet import Page, Press, Sheet


def encode(job: Job) -> Output:
    yield f"{job.name}.pdf", print_job(job.sheets, job.title, job.language, job.press)


def print_job(sheets: Sequence[Sheet], title: str, language: str, press: Press) -> bytes:
    """Return the sheets as a PDF with print settings.

    If any sheet has a back, every sheet gets one, so that a two-sided job stays in step.
    """
    two_sided = any(sheet.back is not None for sheet in sheets)
    duplex = f"/DuplexFlip{press.edge.title()}Edge" if two_sided else "/Simplex"
    document = Document(title, language)
    document.catalog["ViewerPreferences"] = f"<< /PrintScaling /None /Duplex {duplex} >>"
    for page in _pages(sheets, two_sided):
        document.add_page(page)
    return document.save()


def plain_pdf(pages: Iterable[Page], title: str = "") -> bytes:
    """Return the pages as a PDF with no print settings, for a screen or for rasterising."""
    document = Document(title, "en")
    for page in pages:
        document.add_page(page)
    return document.save()


def _pages(sheets: Sequence[Sheet], two_sided: bool) -> Iterator[Page]:
    for sheet in sheets:
        yield Page(sheet.size, sheet.front + guides(sheet.lines))
        if two_sided:
            yield Page(sheet.size, sheet.back or ())
