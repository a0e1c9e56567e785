"""Filters rows of pixels so that they compress well in a PNG or a PDF."""

import PIL.Image
from PIL import ImageChops


def apply_up_filter(image: PIL.Image.Image) -> bytes:
    """Apply PNG's Up filter, which is PDF's predictor 12: each row is the byte 2, then itself less the row above."""
    width, height = image.size
    data = memoryview(ImageChops.subtract_modulo(image, image.crop((0, -1, width, height - 1))).tobytes())
    row = len(data) // height
    return b"\2".join([b"", *(data[start : start + row] for start in range(0, len(data), row))])
