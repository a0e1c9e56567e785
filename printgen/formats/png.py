"""PNG: always the PDF, rasterised."""

from collections.abc import Iterator, Sequence
from io import BytesIO

import PIL.Image
import pypdfium2
import pypdfium2.raw as pdfium

from printgen.formats import Job, Output
from printgen.formats.pdf import plain_pdf
from printgen.model.drawing import Figure, group
from printgen.model.geometry import Box, fit
from printgen.model.sheet import Page

_PREVIEW_PIXELS = 1600


def encode(job: Job) -> Output:
    yield f"preview/{job.name}.png", png_bytes(picture_of(job.preview(), _PREVIEW_PIXELS))


def picture_of(figure: Figure, longest: int) -> PIL.Image.Image:
    """A figure as pixels, `longest` of them along its longer side."""
    zoom = longest / max(figure.box.w, figure.box.h)
    pixels = max(1, round(figure.box.w * zoom)), max(1, round(figure.box.h * zoom))
    page = Box(0, 0, pixels[0] / 5, pixels[1] / 5)
    drawing = (group(figure.drawing, fit(figure.box.inset(1 / zoom), page)),)
    (image,) = rasterise(plain_pdf([Page((page.w, page.h), drawing)]), [pixels])
    return image


def rasterise(pdf: bytes, sizes: Sequence[tuple[int, int]], first: int = 0) -> Iterator[PIL.Image.Image]:
    """Pages from `first` on, each at exactly the size given for it: asking for a scale would round the size up."""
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
