"""Crops and shrinks pixels to what is printed, and encodes them."""

import math
from io import BytesIO

from PIL.Image import Resampling

from printgen.assets.images.decoding import (
    Bitmap,
)
from printgen.assets.images.placement import ImagePlacement
from printgen.model.drawing import ImageData
from printgen.model.geometry import INCH

# A picture with more colours than this is a photograph: even an anti-aliased drawing has fewer.
_PHOTO_COLORS = 12_000
# Resampling by less than this would blur a picture and save nothing.
_MIN_SHRINK_FACTOR = 1.1
# Below this, a short filter leaves thin strokes uneven.
_MIN_SHORT_FILTER_FACTOR = 1.2


def round_size(width: float, height: float) -> tuple[int, int]:
    return max(1, round(width)), max(1, round(height))


def crop_image(image: Bitmap, frame: ImagePlacement, dpi: float, is_reduced: bool = False) -> Bitmap:
    """Return the part of `image` that is shown, at about `dpi` if it has more.

    One that `is_reduced` by its decoder has had most of its shrinking, so a shorter filter does as well for the rest.
    """
    whole, shown = frame.whole, frame.shown
    width, height = min(1, shown.w / whole.w) * image.width, min(1, shown.h / whole.h) * image.height
    left, top = (image.width - width) / 2, (image.height - height) / 2
    size = math.ceil(shown.w / INCH * dpi - 0.01), math.ceil(shown.h / INCH * dpi - 0.01)
    if (factor := max(width / max(1, size[0]), height / max(1, size[1]))) > _MIN_SHRINK_FACTOR:
        filter = Resampling.HAMMING if is_reduced and factor > _MIN_SHORT_FILTER_FACTOR else Resampling.LANCZOS
        return image.resize(round_size(*size), filter, (left, top, left + width, top + height))
    size = round_size(width, height)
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
