"""Encodes the page's pictures. They are JPEGs, which take a tenth of a PNG's time and are only for the screen."""

from io import BytesIO

import PIL.Image

from printgen.formats.png import rasterise_figure
from printgen.model.drawing import Figure


def encode_picture(image: PIL.Image.Image) -> bytes:
    # Colour keeps its full resolution, so that small coloured type stays sharp.
    image.save(data := BytesIO(), "JPEG", quality=94, subsampling=0)
    return data.getvalue()


def render_picture(figure: Figure, longest: int) -> bytes:
    return encode_picture(rasterise_figure(figure, longest))
