"""Pixels in the form that PNG and PDF both compress."""

import PIL.Image
from PIL import ImageChops


def filtered(image: PIL.Image.Image) -> bytes:
    """Each row less the one above it, after the byte 2: PNG's Up filter, which is PDF's predictor 12."""
    width, height = image.size
    data = memoryview(ImageChops.subtract_modulo(image, image.crop((0, -1, width, height - 1))).tobytes())
    row = len(data) // height
    return b"\2".join([b"", *(data[start : start + row] for start in range(0, len(data), row))])
