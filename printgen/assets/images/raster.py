"""Prepares a PNG, a JPEG or another file of pixels for its box, decoding no more of it than is needed."""

import base64
import math
from functools import partial
from io import BytesIO

import PIL.Image

from printgen.assets.images.child_process import run_rasteriser
from printgen.assets.images.decoding import (
    Bitmap,
    open_raster,
    read_orientation,
    read_profile,
    to_eight_bit,
    to_srgb,
    turn_upright,
)
from printgen.assets.images.edges import finish_edges, report_white_corners
from printgen.assets.images.encoding import (
    crop_image,
    encode_image,
    round_size,
)
from printgen.assets.images.jpeg import strip_jpeg
from printgen.assets.images.placement import ImagePlacement
from printgen.assets.picture_jobs import PictureFile, PictureJob, PreparedPicture, prepare_picture
from printgen.model.diagnostic import LocatedStr, Report
from printgen.model.drawing import Drawing, Image, ImageData
from printgen.model.geometry import INCH, Size

# Pillow holds four copies of a WebP while it reads it: 16 bytes for each pixel.
_LARGE_WEBP = 45_000_000


class RasterImage:
    """A file of pixels. Only its header is read until it is drawn."""

    own_bleed: float | None = None

    def __init__(self, data: bytes, name: LocatedStr, file: PictureFile, report: Report) -> None:
        self._name, self._file, self._report = name, file, report
        with open_raster(data, name) as image:
            self._orientation = read_orientation(image)
            self._is_jpeg = image.format in ("JPEG", "MPO")
            self.size: Size = image.size[::-1] if self._orientation >= 5 else image.size
            stated = float(image.info.get("dpi", (0,))[0])
            _report_guesses(image, name, report)
        self.densities: tuple[float, ...] = (stated, 300, 600) if stated > 100 else (300, 600)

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
        """Raise KitError if the file is damaged, decoding as little as will tell."""
        with open_raster(self._file.read(), self._name) as image:
            if image.format == "PNG":
                image.verify()
            elif image.format != "WEBP" or image.width * image.height <= _LARGE_WEBP:
                image.draft("L", (1, 1))
                image.load()

    def _prepare(self, frame: ImagePlacement, dpi: float, share: float) -> PreparedPicture:
        """Crop, extend and encode the picture, of whose width in pixels `share` is needed."""
        with open_raster(data := self._file.read(), self._name) as image:
            stored, profile = image.size, read_profile(image)
            if image.format == "WEBP" and image.width * image.height > _LARGE_WEBP and share <= 0.5:
                image = _halve_webp(data, image.size, self._name)
            image.draft(None, round_size(image.width * share, image.height * share))
            is_reduced = self._is_jpeg and image.size != stored
            factor = min(int(max(image.size) / (max(self.size) * share * 2)), min(image.size) // 200)
            image = _downsample(image, factor) if factor > 1 else to_eight_bit(image)
            image = turn_upright(image, self._orientation)
            image = to_srgb(crop_image(image, frame, dpi, is_reduced), profile)
        finished, had_white_corners = finish_edges(image, frame)
        is_untouched = finished is image and image.size == stored and self._orientation == 1 and not profile
        if is_untouched and self._is_jpeg and (original := strip_jpeg(data)):
            return PreparedPicture(ImageData("jpeg", original, *stored), False)
        return PreparedPicture(encode_image(finished, self._is_jpeg), had_white_corners)


def _halve_webp(data: bytes, size: tuple[int, int], name: LocatedStr) -> Bitmap:
    """Decode a WebP at half its size, through the SVG rasteriser, which needs less than half of Pillow's memory."""
    page = f'width="{size[0] // 2}" height="{size[1] // 2}"'
    picture = (
        f'<image {page} preserveAspectRatio="none" href="data:image/webp;base64,{base64.b64encode(data).decode()}"/>'
    )
    markup = f'<svg xmlns="http://www.w3.org/2000/svg" {page}>{picture}</svg>'
    image = PIL.Image.open(BytesIO(run_rasteriser(["svg"], markup.encode(), name, patience=6)))
    # The rasteriser draws nothing for a file that it cannot read.
    if not image.getbbox():
        raise ValueError("no pixels")
    return image


def _report_guesses(image: Bitmap, name: LocatedStr, report: Report) -> None:
    # A camera's second frame is only a thumbnail or a depth map.
    if image.format != "MPO" and getattr(image, "is_animated", False):
        message = f"{name} holds several frames or pages, and only the first is drawn"
        report.note("first-frame", message, name.at, "to print another, save it as a file of its own", cause=name)
    if image.mode == "CMYK" and not image.info.get("icc_profile"):
        message = f"{name} is in CMYK with no colour profile, so its colours are a guess and may print too bright"
        report.note("guessed-colors", message, name.at, "save it with its profile, or in RGB", cause="cmyk")


def _downsample(image: Bitmap, factor: int) -> Bitmap:
    """Shrink `image` by `factor`, a band at a time so that a huge picture is never copied whole."""
    width, height = image.width // factor, image.height // factor
    result = PIL.Image.new(to_eight_bit(image.crop((0, 0, 1, 1))).mode, (width, height))
    for top in range(0, height, 100):
        band = image.crop((0, top * factor, width * factor, min(top + 100, height) * factor))
        result.paste(to_eight_bit(band).reduce(factor), (0, top))
    return result
