"""Makes PNG files, always by rasterising a PDF."""

import math
import os
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from io import BytesIO
from typing import TYPE_CHECKING

from printgen.cache import fetch_or_make, get_cache, make_key
from printgen.cache.keys import make_model_key
from printgen.formats import EncodedFiles, EncodeJob
from printgen.formats.pdf import encode_plain_pdf
from printgen.model.drawing import Figure, Image, contains_item, group
from printgen.model.geometry import INCH, Box, scale_to_fit
from printgen.model.sheet import Page

if TYPE_CHECKING:
    import PIL.Image

_PREVIEW_LENGTH = 1600
_PREVIEW_PIXELS = 1_400_000
_PER_MM = 5


def encode(job: EncodeJob) -> EncodedFiles:
    figure = job.preview()
    short, long = sorted(figure.box[2:])
    longest = min(_PREVIEW_LENGTH, round(math.sqrt(_PREVIEW_PIXELS * long / short)))
    yield f"preview/{job.name}.png", render_figure_png(figure, longest)


def render_figure_png(figure: Figure, longest: int) -> bytes:
    """Return a figure as a PNG with `longest` pixels along its longer side."""
    page, pixels = _fit_to_page(figure, longest)
    pdf, dpi = encode_plain_pdf([page]), _PER_MM * INCH

    def render() -> bytes:
        if _has_pictures(page):
            (image,) = rasterise_pdf(pdf, [pixels])
            return encode_png(image, dpi)
        return render_page_pngs(pdf, {0: page}, pixels, dpi)[0]

    return fetch_or_make(make_key("figure png", pdf, repr(pixels).encode()), render)


def _has_pictures(page: Page) -> bool:
    return contains_item(page.drawing, lambda item: isinstance(item, Image))


def render_page_pngs(pdf: bytes, pages: Mapping[int, Page], size: tuple[int, int], dpi: float) -> list[bytes]:
    """Return a PNG of each of `pages`, which are consecutive pages of `pdf`, keyed by index."""
    if any(map(_has_pictures, pages.values())):
        return _render_picture_pngs(pdf, pages, size, dpi)
    from printgen.formats.flat_png import render_flat_pngs

    return list(render_flat_pngs(pdf, pages, size, dpi))


def _render_picture_pngs(pdf: bytes, pages: Mapping[int, Page], size: tuple[int, int], dpi: float) -> list[bytes]:
    """Rasterise the pages that the cache lacks. pdfium keeps to one thread, while others compress."""
    from concurrent.futures import ThreadPoolExecutor

    cache, keys = get_cache(), {index: make_model_key("png page", page, size, dpi) for index, page in pages.items()}
    found = {index: data for index, key in keys.items() if (data := cache.get(key))}
    missing = [index for index in pages if index not in found]
    # Each from a freshly opened file, so that a page does not depend on which others were drawn.
    images = (image for index in missing for image in rasterise_pdf(pdf, [size], index))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for index, data in zip(missing, pool.map(partial(encode_png, dpi=dpi), images), strict=True):
            cache.put(keys[index], data)
            found[index] = data
    return [found[index] for index in pages]


def rasterise_figure(figure: Figure, longest: int) -> "PIL.Image.Image":
    """Return an image of a figure with `longest` pixels along its longer side."""
    page, pixels = _fit_to_page(figure, longest)
    (image,) = rasterise_pdf(encode_plain_pdf([page]), [pixels])
    return image


def rasterise_page(pdf: bytes, index: int, height: int) -> "PIL.Image.Image":
    """Return an image of one page of a finished PDF, of this height."""
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        across, down = document.get_page_size(index)
    (image,) = rasterise_pdf(pdf, [(round(height * across / down), height)], index)
    return image


def _fit_to_page(figure: Figure, longest: int) -> tuple[Page, tuple[int, int]]:
    """Return a page that the figure fills, and its size in pixels."""
    zoom = longest / max(figure.box.w, figure.box.h)
    pixels = max(1, round(figure.box.w * zoom)), max(1, round(figure.box.h * zoom))
    page = Box(0, 0, pixels[0] / _PER_MM, pixels[1] / _PER_MM)
    drawing = (group(figure.drawing, scale_to_fit(figure.box.inset(1 / zoom), page)),)
    return Page((page.w, page.h), drawing), pixels


def rasterise_pdf(
    pdf: bytes, sizes: Sequence[tuple[int, int]], first: int = 0, clear: bool = False
) -> Iterator["PIL.Image.Image"]:
    """Yield an image of each page from `first` on, at exactly its given size: a scale would round the size up.

    With `clear`, the paper is see-through.
    """
    import PIL.Image
    import pypdfium2
    import pypdfium2.raw as pdfium

    layout, mode, order = (pdfium.FPDFBitmap_BGRA, "RGBA", "BGRA") if clear else (pdfium.FPDFBitmap_BGRx, "RGB", "BGRX")
    with pypdfium2.PdfDocument(pdf) as document:
        for number, (width, height) in enumerate(sizes, first):
            bitmap = pypdfium2.PdfBitmap.new_native(width, height, layout)
            bitmap.fill_rect((255, 255, 255, 0 if clear else 255), 0, 0, width, height)
            page = document[number]
            pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
            page.close()
            yield PIL.Image.frombytes(mode, (width, height), bitmap.buffer, "raw", order, bitmap.stride)


def encode_png(image: "PIL.Image.Image", dpi: float | None = None) -> bytes:
    image.save(data := BytesIO(), "PNG", compress_level=2, dpi=dpi and (dpi, dpi))
    return data.getvalue()
