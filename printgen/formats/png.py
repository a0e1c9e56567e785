"""Makes PNG files, always by rasterising a PDF."""

import math
from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO

import PIL.Image
import pypdfium2
import pypdfium2.raw as pdfium

from printgen.formats import Job, Output
from printgen.formats.flat_png import flat_pngs
from printgen.formats.pdf import plain_pdf
from printgen.model.drawing import Figure, Image, contains, group
from printgen.model.geometry import INCH, Box, fit
from printgen.model.sheet import Page

_PREVIEW_LENGTH = 1600
_PREVIEW_PIXELS = 1_400_000
_PER_MM = 5


def encode(job: Job) -> Output:
    figure = job.preview()
    short, long = sorted(figure.box[2:])
    longest = min(_PREVIEW_LENGTH, round(math.sqrt(_PREVIEW_PIXELS * long / short)))
    yield f"preview/{job.name}.png", figure_png(figure, longest)


def figure_png(figure: Figure, longest: int) -> bytes:
    """Return a figure as a PNG with `longest` pixels along its longer side."""
    page, pixels = _framed(figure, longest)
    (data,) = page_pngs(plain_pdf([page]), {0: page}, pixels, _PER_MM * INCH)
    return data


def page_pngs(pdf: bytes, pages: Mapping[int, Page], size: tuple[int, int], dpi: float) -> list[bytes]:
    """Return a PNG of each of `pages`, which are consecutive pages of `pdf`, keyed by index."""
    if any(contains(page.drawing, lambda item: isinstance(item, Image)) for page in pages.values()):
        return [png_bytes(image, dpi) for image in rasterise(pdf, [size] * len(pages), min(pages))]
    return list(flat_pngs(pdf, pages, size, dpi))


def _framed(figure: Figure, longest: int) -> tuple[Page, tuple[int, int]]:
    """Return a page that the figure fills, and its size in pixels."""
    zoom = longest / max(figure.box.w, figure.box.h)
    pixels = max(1, round(figure.box.w * zoom)), max(1, round(figure.box.h * zoom))
    page = Box(0, 0, pixels[0] / _PER_MM, pixels[1] / _PER_MM)
    drawing = (group(figure.drawing, fit(figure.box.inset(1 / zoom), page)),)
    return Page((page.w, page.h), drawing), pixels


def rasterise(pdf: bytes, sizes: Sequence[tuple[int, int]], first: int = 0) -> Iterator[PIL.Image.Image]:
    """Yield an image of each page from `first` on, at exactly its given size: a scale would round the size up."""
    with pypdfium2.PdfDocument(pdf) as document:
        for number, (width, height) in enumerate(sizes, first):
            bitmap = pypdfium2.PdfBitmap.new_native(width, height, pdfium.FPDFBitmap_BGRx)
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
            page = document[number]
            pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
            page.close()
            yield PIL.Image.frombytes("RGB", (width, height), bitmap.buffer, "raw", "BGRX", bitmap.stride)


def png_bytes(image: PIL.Image.Image, dpi: float | None = None) -> bytes:
    image.save(data := BytesIO(), "PNG", compress_level=2, dpi=dpi and (dpi, dpi))
    return data.getvalue()
