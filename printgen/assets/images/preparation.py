"""Prepares a file of pixels for its box, decoding no more of it than is needed."""

import base64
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
from printgen.assets.images.edges import finish_edges
from printgen.assets.images.encoding import crop_image, encode_image, round_size
from printgen.assets.images.jpeg import strip_jpeg
from printgen.assets.images.placement import ImagePlacement
from printgen.assets.picture_jobs import PreparedPicture
from printgen.model.diagnostic import LocatedStr
from printgen.model.drawing import ImageData
from printgen.source.picture_types import JPEG_FORMATS

# Pillow holds four copies of a WebP while it reads it: 16 bytes for each pixel.
_LARGE_WEBP = 45_000_000


def verify_raster(data: bytes, name: LocatedStr) -> None:
    """Raise KitError if the file is damaged, decoding as little as will tell."""
    with open_raster(data, name) as image:
        if image.format == "PNG":
            image.verify()
        elif image.format != "WEBP" or image.width * image.height <= _LARGE_WEBP:
            image.draft("L", (1, 1))
            image.load()


def prepare_raster(data: bytes, name: LocatedStr, frame: ImagePlacement, dpi: float, share: float) -> PreparedPicture:
    """Crop, extend and encode a picture, of whose width in pixels `share` is needed."""
    with open_raster(data, name) as image:
        stored, profile, orientation = image.size, read_profile(image), read_orientation(image)
        is_jpeg = image.format in JPEG_FORMATS
        if image.format == "WEBP" and image.width * image.height > _LARGE_WEBP and share <= 0.5:
            image = _halve_webp(data, image.size, name)
        image.draft(None, round_size(image.width * share, image.height * share))
        is_reduced = is_jpeg and image.size != stored
        factor = min(int(max(image.size) / (max(stored) * share * 2)), min(image.size) // 200)
        image = _downsample(image, factor) if factor > 1 else to_eight_bit(image)
        image = to_srgb(crop_image(turn_upright(image, orientation), frame, dpi, is_reduced), profile)
    finished, had_white_corners = finish_edges(image, frame)
    is_untouched = finished is image and image.size == stored and orientation == 1 and not profile
    if is_untouched and is_jpeg and (original := strip_jpeg(data)):
        return PreparedPicture(ImageData("jpeg", original, *stored), False)
    return PreparedPicture(encode_image(finished, is_jpeg), had_white_corners)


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


def _downsample(image: Bitmap, factor: int) -> Bitmap:
    """Shrink `image` by `factor`, a band at a time so that a huge picture is never copied whole."""
    width, height = image.width // factor, image.height // factor
    result = PIL.Image.new(to_eight_bit(image.crop((0, 0, 1, 1))).mode, (width, height))
    for top in range(0, height, 100):
        band = image.crop((0, top * factor, width * factor, min(top + 100, height) * factor))
        result.paste(to_eight_bit(band).reduce(factor), (0, top))
    return result
