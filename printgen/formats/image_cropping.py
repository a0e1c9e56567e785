"""Cuts a picture down to the part that one sheet shows, for formats that write a file for each sheet."""

import math
from dataclasses import replace
from functools import lru_cache
from io import BytesIO
from typing import TYPE_CHECKING

from printgen.model.drawing import Image, ImageData
from printgen.model.geometry import Affine, Box
from printgen.model.layers import intersect_boxes

if TYPE_CHECKING:
    import PIL.Image

# Cropping costs a second encoding, and stops the cards of a sheet from sharing one copy.
_WORTH_CROPPING = 0.7


def crop_to_view(image: Image, view: Box) -> Image:
    """Return `image` without its pixels outside `view`, if there are enough of them to matter."""
    picture, (x, y, w, h) = image.picture, image.box
    place = Affine(w / picture.width, 0, 0, h / picture.height, x, y)
    seen = intersect_boxes(place.inverse().map_box(view).inset(-2), Box(0, 0, picture.width, picture.height))
    if not seen or seen.w * seen.h > _WORTH_CROPPING * picture.width * picture.height:
        return image
    from printgen.assets.images.encoding import encode_image

    # On JPEG's own grid of blocks, where a second encoding loses next to nothing.
    left, top, right, bottom = int(seen.x) // 8 * 8, int(seen.y) // 8 * 8, math.ceil(seen.right), math.ceil(seen.bottom)
    part = encode_image(_decode(picture).crop((left, top, right, bottom)), picture.format == "jpeg")
    return replace(image, picture=part, box=place.map_box(Box(left, top, right - left, bottom - top)))


@lru_cache(maxsize=2)
def _decode(picture: ImageData) -> "PIL.Image.Image":
    import PIL.Image

    return PIL.Image.open(BytesIO(picture.data))
