"""Reads the pages of a PDF as pictures."""

import math
from functools import partial
from pathlib import Path

import PIL.Image
import pypdfium2

from printgen.assets.images.child_process import run_rasteriser
from printgen.assets.images.edges import finish_edges
from printgen.assets.images.encoding import crop_image, encode_image
from printgen.assets.images.notices import report_white_corners
from printgen.assets.images.placement import ImagePlacement
from printgen.assets.picture_jobs import PictureFile, PictureJob, PreparedPicture, prepare_picture
from printgen.model.diagnostic import KitError, LocatedStr, Report
from printgen.model.drawing import Drawing, Image
from printgen.model.geometry import INCH, PT, Size
from printgen.source import limits

# A page holds small text, which needs more pixels than a painting.
_TEXT_DPI = 600
_MAX_PIXELS = 30_000_000
# In points. Crop marks may lie further out, in a file that gives its trim but not its bleed.
_USUAL_BLEED = 3 / PT
_Edges = tuple[float, float, float, float]


class PdfPage:
    """One page, in points. If the file marks its trim, `own_bleed` is what is kept round that."""

    densities: tuple[float, ...] = (72,)

    def __init__(
        self, page: pypdfium2.PdfPage, number: int, path: Path, file: PictureFile, name: LocatedStr, report: Report
    ) -> None:
        self._number, self._path, self._file, self._name, self._report = number, path, file, name, report
        paper = page.get_bbox()
        trim = page.get_trimbox(fallback_ok=False) or paper
        self.own_bleed: float | None = None
        self._area: _Edges = paper
        if (room := _measure_margin(paper, trim)) > 0.5 and trim[0] < trim[2] and trim[1] < trim[3]:
            marked = page.get_bleedbox(fallback_ok=False)
            self.own_bleed = bleed = max(0, min(room, _measure_margin(marked, trim) if marked else _USUAL_BLEED))
            self._area = trim[0] - bleed, trim[1] - bleed, trim[2] + bleed, trim[3] + bleed
        width, height = self._area[2] - self._area[0], self._area[3] - self._area[1]
        if not 1 <= min(width, height) <= max(width, height) < 1e6:
            raise KitError("bad-image", f"page {number} of {name} has no usable size", name.at, "export it again")
        self.size: Size = (height, width) if page.get_rotation() % 180 else (width, height)

    @property
    def print_size(self) -> Size:
        """The size in millimetres once the bleed is cut off."""
        bleed = 2 * (self.own_bleed or 0)
        return (self.size[0] - bleed) * PT, (self.size[1] - bleed) * PT

    def draw(self, frame: ImagePlacement, dpi: float) -> Drawing:
        dpi = max(dpi, min(2 * dpi, _TEXT_DPI))
        per_mm = min(dpi / INCH, math.sqrt(_MAX_PIXELS / (frame.whole.w * frame.whole.h)))
        size = math.ceil(frame.whole.w * per_mm), math.ceil(frame.whole.h * per_mm)
        job = PictureJob(
            self._file,
            (self._number, frame, dpi),
            math.prod(size),
            partial(self._prepare, frame, dpi, size),
            partial(report_white_corners, self._name, self._report),
        )
        return (Image(prepare_picture(job), frame.extended),)

    def _prepare(self, frame: ImagePlacement, dpi: float, size: tuple[int, int]) -> PreparedPicture:
        pixels = run_rasteriser(["pdf", self._path, self._number, *size, *self._area], b"", self._name)
        image = crop_image(PIL.Image.frombytes("RGBA", size, pixels), frame, dpi)
        finished, had_white_corners = finish_edges(image, frame)
        return PreparedPicture(encode_image(finished), had_white_corners)


def _measure_margin(outer: _Edges, inner: _Edges) -> float:
    return min(inner[0] - outer[0], inner[1] - outer[1], outer[2] - inner[2], outer[3] - inner[3])


def read_pdf_pages(data: bytes, path: Path, file: PictureFile, name: LocatedStr, report: Report) -> list[PdfPage]:
    """Return each page of a PDF, measured but not yet drawn."""
    try:
        with pypdfium2.PdfDocument(data) as document:
            limits.enforce(len(document), limits.PDF_PAGES, name, "pages", name.at, "split it into several files")
            pages = []
            for number, page in enumerate(document, 1):
                pages.append(PdfPage(page, number, path, file, name, report))
                page.close()
            return pages
    except pypdfium2.PdfiumError as error:
        if error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD:
            raise KitError("bad-image", f"{name} needs a password", name.at, "save a copy without one") from error
        raise KitError("bad-image", f"{name} is damaged or incomplete", name.at, "export it again") from error
