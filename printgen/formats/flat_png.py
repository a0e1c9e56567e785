"""A quick way from PDF pages to PNG files, for artwork in flat colours.

PNG's filters only make such files larger, and Pillow spends most of its time choosing among them. Here pages are drawn
straight into unfiltered rows, which zlib-ng compresses four times as fast as Python's zlib.
"""

import ctypes
import struct
from collections.abc import Iterable, Iterator

import pypdfium2
import pypdfium2.raw as pdfium
from zlib_ng import zlib_ng

from printgen.model.geometry import INCH


def render_flat_pngs(pdf: bytes, pages: Iterable[int], size: tuple[int, int], dpi: float) -> Iterator[bytes]:
    """Yield a PNG of `size` pixels for each of the given pages of a PDF."""
    width, height = size
    # Each row starts with the number of its filter, 0, which the bitmap steps over. It expects a last byte to spare.
    blank = (b"\0" + b"\xff" * 3 * width) * height
    rows = ctypes.create_string_buffer(len(blank) + 1)
    bitmap = pdfium.FPDFBitmap_CreateEx(width, height, pdfium.FPDFBitmap_BGR, ctypes.addressof(rows) + 1, 3 * width + 1)
    per_metre = round(dpi / INCH * 1000)
    header = b"\x89PNG\r\n\x1a\n" + _encode_chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    header += _encode_chunk(b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1))
    try:
        with pypdfium2.PdfDocument(pdf) as document:
            for number in pages:
                ctypes.memmove(rows, blank, len(blank))
                page = document[number]
                pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, pdfium.FPDF_REVERSE_BYTE_ORDER)
                page.close()
                yield (
                    header
                    + _encode_chunk(b"IDAT", zlib_ng.compress(memoryview(rows)[:-1], 2))
                    + _encode_chunk(b"IEND", b"")
                )
    finally:
        pdfium.FPDFBitmap_Destroy(bitmap)


def _encode_chunk(name: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib_ng.crc32(name + data))
