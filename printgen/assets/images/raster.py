"""Reads PNG, JPEG and other files of pixels as a viewer shows them, then crops, extends and encodes them."""

import base64
import math
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from io import BytesIO

import PIL.Image
from PIL import PngImagePlugin
from PIL.Image import Resampling, Transpose

from printgen.assets.images.child_process import run_rasteriser
from printgen.assets.images.edges import finish_edges, report_white_corners
from printgen.assets.images.file_types import RASTER_FORMATS
from printgen.assets.images.jpeg import strip_jpeg
from printgen.assets.images.placement import ImagePlacement
from printgen.assets.picture_jobs import PictureFile, PictureJob, PreparedPicture, prepare_picture
from printgen.model.diagnostic import KitError, LocatedStr, Report
from printgen.model.drawing import Drawing, Image, ImageData
from printgen.model.geometry import INCH, Size
from printgen.source import limits

Bitmap = PIL.Image.Image
# Photoshop leaves megabytes of editing history in a PNG, where Pillow expects at most one.
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY
_ORIENTATION = 0x0112
_TRANSPOSES = {
    2: Transpose.FLIP_LEFT_RIGHT,
    3: Transpose.ROTATE_180,
    4: Transpose.FLIP_TOP_BOTTOM,
    5: Transpose.TRANSPOSE,
    6: Transpose.ROTATE_270,
    7: Transpose.TRANSVERSE,
    8: Transpose.ROTATE_90,
}
# A picture with more colours than this is a photograph: even an anti-aliased drawing has fewer.
_PHOTO_COLORS = 12_000
# Resampling by less than this would blur a picture and save nothing.
_MIN_SHRINK_FACTOR = 1.1
# The same, for a JPEG that its decoder has already shrunk. Resampling would take longer than all the rest of the work.
_MIN_SECOND_SHRINK = 1.3
# Pillow holds four copies of a WebP while it reads it: 16 bytes for each pixel.
_LARGE_WEBP = 45_000_000


@contextmanager
def open_raster(data: bytes, name: LocatedStr) -> Iterator[Bitmap]:
    """Open a raster image, reading only its header. Decoding errors in the block become this file's KitError."""
    what, hint = f"the picture {name}", "save it at a smaller size"
    try:
        with warnings.catch_warnings(action="ignore"):
            image = PIL.Image.open(BytesIO(data), formats=RASTER_FORMATS)
            limits.enforce(image.width * image.height, limits.IMAGE_PIXELS, what, "pixels", name.at, hint)
            yield image
    except PIL.Image.DecompressionBombError as error:
        raise KitError("limit", f"{what} is over the limit of {limits.IMAGE_PIXELS:,} pixels", name.at, hint) from error
    except (OSError, ValueError, SyntaxError, EOFError, struct.error, RuntimeError, TypeError, LookupError) as error:
        hint = "open it in a picture editor, and save it again as PNG or JPEG"
        raise KitError("bad-image", f"{name} is damaged or incomplete", name.at, hint) from error


class RasterImage:
    """A file of pixels. Only its header is read until it is drawn."""

    own_bleed: float | None = None

    def __init__(self, data: bytes, name: LocatedStr, file: PictureFile, report: Report) -> None:
        self._name, self._file, self._report = name, file, report
        with open_raster(data, name) as image:
            self._orientation = _read_orientation(image)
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
            stored, profile = image.size, _read_profile(image)
            if image.format == "WEBP" and image.width * image.height > _LARGE_WEBP and share <= 0.5:
                image = _halve_webp(data, image.size, self._name)
            image.draft(None, _round_size(image.width * share, image.height * share))
            is_reduced = self._is_jpeg and image.size != stored
            factor = min(int(max(image.size) / (max(self.size) * share * 2)), min(image.size) // 200)
            image = _downsample(image, factor) if factor > 1 else _to_eight_bit(image)
            if self._orientation in _TRANSPOSES:
                image = image.transpose(_TRANSPOSES[self._orientation])
            image = _to_srgb(crop_image(image, frame, dpi, is_reduced), profile)
        finished, had_white_corners = finish_edges(image, frame)
        is_untouched = finished is image and image.size == stored and self._orientation == 1 and not profile
        if is_untouched and self._is_jpeg and (original := strip_jpeg(data)):
            return PreparedPicture(ImageData("jpeg", original, *stored), False)
        return PreparedPicture(encode_image(finished, self._is_jpeg), had_white_corners)


def _read_profile(image: Bitmap) -> bytes | None:
    """Return a picture's colour profile, unless it is the standard sRGB one, which needs no conversion."""
    profile: bytes | None = image.info.get("icc_profile")
    return None if profile and len(profile) == 3144 and profile[48:56] == b"IEC sRGB" else profile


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


def _read_orientation(image: Bitmap) -> int:
    if image.format == "TIFF":
        # Pillow turns these itself.
        return 1
    # A PNG's own getexif would decode every pixel, to look for the rare tag that comes after them.
    try:
        turn = Bitmap.getexif(image).get(_ORIENTATION)
    except (OSError, ValueError, SyntaxError, struct.error):
        return 1
    return turn if isinstance(turn, int) and turn in _TRANSPOSES else 1


def _round_size(width: float, height: float) -> tuple[int, int]:
    return max(1, round(width)), max(1, round(height))


def _downsample(image: Bitmap, factor: int) -> Bitmap:
    """Shrink `image` by `factor`, a band at a time so that a huge picture is never copied whole."""
    width, height = image.width // factor, image.height // factor
    result = PIL.Image.new(_to_eight_bit(image.crop((0, 0, 1, 1))).mode, (width, height))
    for top in range(0, height, 100):
        band = image.crop((0, top * factor, width * factor, min(top + 100, height) * factor))
        result.paste(_to_eight_bit(band).reduce(factor), (0, top))
    return result


def _to_eight_bit(image: Bitmap) -> Bitmap:
    if image.mode == "F":
        return image.point(lambda level: level * 255 + 0.5).convert("L")
    if image.mode in ("LAB", "YCbCr", "RGBX"):
        return image.convert("RGB")
    if image.mode.startswith("I"):
        levels = image.convert("I")
        grey = levels.point(lambda level: level / 257 + 0.5).convert("L")
        if (clear := image.info.get("transparency")) is not None:
            grey.putalpha(levels.point([255 * (level != clear) for level in range(65536)], "L"))
        return grey
    if image.has_transparency_data and image.mode not in ("LA", "RGBA"):
        return image.convert("LA" if image.mode in ("1", "L") else "RGBA")
    return image.convert("L" if image.mode == "1" else "RGB") if image.mode in ("1", "P") else image


def convert_for_svg(image: Bitmap, data: bytes) -> tuple[str, bytes]:
    """Return the type and the bytes of an opened file, in a form that the SVG rasteriser draws as a viewer would."""
    plain = _read_orientation(image) == 1 and not image.info.get("icc_profile") and image.mode != "CMYK"
    if plain and image.format in ("PNG", "JPEG"):
        image.load()
        return image.format.lower(), data
    picture = encode_image(decode_upright(image), image.format in ("JPEG", "MPO"))
    return picture.format, picture.data


def decode_upright(image: Bitmap) -> Bitmap:
    """Return all of an opened file as a viewer shows it, in sRGB, with its alpha if it has one."""
    turn, profile = _read_orientation(image), image.info.get("icc_profile")
    pixels = _to_eight_bit(image)
    return _to_srgb(pixels.transpose(_TRANSPOSES[turn]) if turn > 1 else pixels, profile)


def _to_srgb(image: Bitmap, profile: bytes | None) -> Bitmap:
    if image.mode in ("RGB", "RGBA") and not profile:
        image.load()
        return image
    alpha = image.getchannel("A") if image.mode in ("LA", "RGBA") else None
    colors = image.convert(image.mode.removesuffix("A"))
    if profile:
        from PIL import ImageCms

        try:
            source, target = ImageCms.getOpenProfile(BytesIO(profile)), ImageCms.createProfile("sRGB")
            colors = ImageCms.profileToProfile(colors, source, target, outputMode="RGB") or colors
        except ImageCms.PyCMSError:
            # Ignore an unusable profile, as viewers do.
            pass
    colors = colors.convert("RGB")
    if alpha:
        colors.putalpha(alpha)
    return colors


def crop_image(image: Bitmap, frame: ImagePlacement, dpi: float, is_reduced: bool = False) -> Bitmap:
    """Return the part of `image` that is shown, at about `dpi` if it has more.

    One that `is_reduced` by its decoder has had most of its shrinking, so a shorter filter does as well for the rest.
    """
    whole, shown = frame.whole, frame.shown
    width, height = min(1, shown.w / whole.w) * image.width, min(1, shown.h / whole.h) * image.height
    left, top = (image.width - width) / 2, (image.height - height) / 2
    size = math.ceil(shown.w / INCH * dpi - 0.01), math.ceil(shown.h / INCH * dpi - 0.01)
    slack, filter = (_MIN_SECOND_SHRINK, Resampling.BICUBIC) if is_reduced else (_MIN_SHRINK_FACTOR, Resampling.LANCZOS)
    if width > size[0] * slack or height > size[1] * slack:
        return image.resize(_round_size(*size), filter, (left, top, left + width, top + height))
    size = _round_size(width, height)
    x, y = (image.width - size[0]) // 2, (image.height - size[1]) // 2
    return image.crop((x, y, x + size[0], y + size[1]))


def encode_image(image: Bitmap, photo: bool = False) -> ImageData:
    """Encode a photograph as JPEG, and a drawing or anything with transparency as PNG."""
    alpha = image.mode == "RGBA" and image.getchannel("A").getextrema()[0] != 255
    image = image if alpha or image.mode == "RGB" else image.convert("RGB")
    image.info.clear()
    data = BytesIO()
    if not alpha and (photo or image.getcolors(_PHOTO_COLORS) is None):
        # Colour is kept at full resolution, because the picture may hold small text.
        image.save(data, "JPEG", quality=90, subsampling=0)
        return ImageData("jpeg", data.getvalue(), *image.size)
    image.save(data, "PNG", compress_level=3)
    return ImageData("png", data.getvalue(), *image.size, alpha)
