"""A PNG, a JPEG or another file of pixels. It is opened only for what the cache does not hold."""

import math
from functools import partial
from typing import NamedTuple

from printgen.assets.images.notices import report_white_corners
from printgen.assets.images.placement import ImagePlacement
from printgen.assets.picture_jobs import PictureFile, PictureJob, PreparedPicture, prepare_picture
from printgen.model.diagnostic import LocatedStr, Report
from printgen.model.drawing import Drawing, Image
from printgen.model.geometry import INCH, Size
from printgen.source.picture_types import JPEG_FORMATS


class RasterHeader(NamedTuple):
    """What a file says of itself. The width and height are upright, and `dpi` is 0 if it states none."""

    width: int
    height: int
    dpi: float
    is_jpeg: bool
    has_more_frames: bool
    lacks_cmyk_profile: bool


def read_header(data: bytes, name: LocatedStr) -> RasterHeader:
    from printgen.assets.images.decoding import open_raster, read_orientation

    with open_raster(data, name) as image:
        width, height = image.size[::-1] if read_orientation(image) >= 5 else image.size
        return RasterHeader(
            width,
            height,
            float(image.info.get("dpi", (0,))[0]),
            image.format in JPEG_FORMATS,
            # A camera's second frame is only a thumbnail or a depth map.
            image.format != "MPO" and bool(getattr(image, "is_animated", False)),
            image.mode == "CMYK" and not image.info.get("icc_profile"),
        )


class RasterImage:
    """A file of pixels, of which only the header is known until it is drawn."""

    own_bleed: float | None = None

    def __init__(self, header: RasterHeader, name: LocatedStr, file: PictureFile, report: Report) -> None:
        self._name, self._file, self._report, self._is_jpeg = name, file, report, header.is_jpeg
        self.size: Size = header.width, header.height
        self.densities: tuple[float, ...] = (header.dpi, 300, 600) if header.dpi > 100 else (300, 600)
        _report_guesses(header, name, report)

    def draw(self, frame: ImagePlacement, dpi: float) -> Drawing:
        share = max(frame.whole.w / self.size[0], frame.whole.h / self.size[1]) / INCH * dpi
        job = PictureJob(
            self._file,
            (frame, dpi),
            math.prod(self.size) * (min(1, max(2 * share, 0.5)) ** 2 if self._is_jpeg else 1),
            partial(self._prepare, frame, dpi, share),
            partial(report_white_corners, self._name, self._report),
            None if frame.bleeds and frame.is_guess else self._verify,
        )
        return (Image(prepare_picture(job), frame.extended),)

    def _verify(self) -> None:
        from printgen.assets.images.preparation import verify_raster

        verify_raster(self._file.read(), self._name)

    def _prepare(self, frame: ImagePlacement, dpi: float, share: float) -> PreparedPicture:
        from printgen.assets.images.preparation import prepare_raster

        return prepare_raster(self._file.read(), self._name, frame, dpi, share)


def _report_guesses(header: RasterHeader, name: LocatedStr, report: Report) -> None:
    if header.has_more_frames:
        message = f"{name} holds several frames or pages, and only the first is drawn"
        report.note("first-frame", message, name.at, "to print another, save it as a file of its own", cause=name)
    if header.lacks_cmyk_profile:
        message = f"{name} is in CMYK with no colour profile, so its colours are a guess and may print too bright"
        report.note("guessed-colors", message, name.at, "save it with its profile, or in RGB", cause="cmyk")
