"""A subprocess that draws one picture on standard output.

`svg FONT_FOLDER...` turns SVG on standard input into PNG.
`pdf FILE PAGE WIDTH HEIGHT LEFT BOTTOM RIGHT TOP` writes that area of a page as rows of RGBA.
"""

import sys
from contextlib import suppress

_MAX_MEMORY = 2_000_000_000
_FAMILY = "Source Sans 3"


def main() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (_MAX_MEMORY, _MAX_MEMORY))
    sys.stdout.buffer.write((_draw_svg if sys.argv[1] == "svg" else _draw_pdf)(*sys.argv[2:]))


def _draw_svg(*font_folders: str) -> bytes:
    import resvg_py

    return resvg_py.svg_to_bytes(
        sys.stdin.buffer.read().decode(),
        dpi=96,
        # The same file must give the same picture on every machine.
        skip_system_fonts=True,
        font_dirs=list(font_folders),
        font_family=_FAMILY,
        serif_family=_FAMILY,
        sans_serif_family=_FAMILY,
        cursive_family=_FAMILY,
        fantasy_family=_FAMILY,
        monospace_family=_FAMILY,
    )


def _draw_pdf(path: str, number: str, width: str, height: str, *area: str) -> bytes:
    import pypdfium2
    import pypdfium2.raw as pdfium

    page, size = pypdfium2.PdfDocument(path)[int(number) - 1], (int(width), int(height))
    page.set_cropbox(*map(float, area))
    bitmap = pypdfium2.PdfBitmap.new_native(*size, pdfium.FPDFBitmap_BGRA)
    # On white, as a viewer shows it: a card whose author left the paper bare must hide what is under it.
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
    flags = pdfium.FPDF_ANNOT | pdfium.FPDF_PRINTING | pdfium.FPDF_REVERSE_BYTE_ORDER
    pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, flags)
    return bytes(bitmap.buffer)


if __name__ == "__main__":
    main()
