"""Opens files of pixels, and decodes them as a viewer shows them: upright, and in 8-bit sRGB."""

import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

import PIL.Image
from PIL import PngImagePlugin
from PIL.Image import Transpose

from printgen.model.diagnostic import KitError, LocatedStr
from printgen.source import limits
from printgen.source.picture_types import RASTER_FORMATS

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


def read_profile(image: Bitmap) -> bytes | None:
    """Return a picture's colour profile, unless it is the standard sRGB one, which needs no conversion."""
    profile: bytes | None = image.info.get("icc_profile")
    return None if profile and len(profile) == 3144 and profile[48:56] == b"IEC sRGB" else profile


def read_orientation(image: Bitmap) -> int:
    if image.format == "TIFF":
        # Pillow turns these itself.
        return 1
    # A PNG's own getexif would decode every pixel, to look for the rare tag that comes after them.
    try:
        turn = Bitmap.getexif(image).get(_ORIENTATION)
    except (OSError, ValueError, SyntaxError, struct.error):
        return 1
    return turn if isinstance(turn, int) and turn in _TRANSPOSES else 1


def to_eight_bit(image: Bitmap) -> Bitmap:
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


def decode_upright(image: Bitmap) -> Bitmap:
    """Return all of an opened file as a viewer shows it, in sRGB, with its alpha if it has one."""
    turn, profile = read_orientation(image), image.info.get("icc_profile")
    return to_srgb(turn_upright(to_eight_bit(image), turn), profile)


def turn_upright(image: Bitmap, orientation: int) -> Bitmap:
    return image.transpose(_TRANSPOSES[orientation]) if orientation in _TRANSPOSES else image


def to_srgb(image: Bitmap, profile: bytes | None) -> Bitmap:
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
