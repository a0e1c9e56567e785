"""Gives a finished card's picture a bleed: fills its rounded corners, then stretches its edge outwards."""

import math

import PIL.Image
from PIL import ImageChops
from PIL.Image import Image as Bitmap
from PIL.Image import Resampling, Transpose

from printgen.assets.images.placement import ImagePlacement

# The largest corner radius and the widest clear margin, as shares of the picture's shorter side.
MAX_RADIUS = 0.13
_MAX_MARGIN = 0.015
_OPAQUE = [255 * (level >= 250) for level in range(256)]
_NOT_WHITE = [255 * (level < 235) for level in range(256)]


def finish_edges(image: Bitmap, frame: ImagePlacement) -> tuple[Bitmap, bool]:
    """Return the shown part of a picture, extended to the frame's bleed, and whether white corners were filled."""
    filled, had_white_corners = fill_corners(image, frame)
    return extend_to_bleed(filled, frame), had_white_corners


def fill_corners(image: Bitmap, frame: ImagePlacement) -> tuple[Bitmap, bool]:
    """Return a card with its rounded corners in the colour of its edge, and whether they were white and not clear.

    A picture that has no such corners is returned itself.
    """
    if not frame.bleeds or min(image.size) < 50:
        return image, False
    if image.mode == "RGBA" and image.getchannel("A").getpixel((0, 0)) != 255:
        return _fill_outside(image, image.getchannel("A").point(_OPAQUE), False) or image, False
    if not frame.is_guess or image.crop((0, 0, 1, 1)).convert("L").point(_NOT_WHITE).getbbox():
        return image, False
    red, green, blue = image.split()[:3]
    darkest = ImageChops.darker(ImageChops.darker(red, green), blue)
    filled = _fill_outside(image, darkest.point(_NOT_WHITE), True)
    return filled or image, filled is not None


def _fill_outside(image: Bitmap, inside: Bitmap, must_be_round: bool) -> Bitmap | None:
    """Return `image` with all that is not `inside` filled, if `inside` is a rounded rectangle of its size."""
    width, height = image.size
    left, top, right, bottom = inside.getbbox() or (width, height, 0, 0)
    if max(left, top, width - right, height - bottom) > (1 if must_be_round else _MAX_MARGIN * min(image.size)):
        return None
    # One pixel further in, past the softened edge.
    area = left + 1, top + 1, right - 1, bottom - 1
    card, inside = image.crop(area), inside.crop(area)
    reach = round(MAX_RADIUS * min(image.size))
    for _ in range(4):
        if inside.crop((reach, 0, card.width - reach, 1)).getextrema() != (255, 255):
            return None
        rows = (inside.crop((0, y, reach + 1, y + 1)).tobytes() for y in range(reach))
        gaps = [row.find(255) for row in rows]
        on_diagonal = sum(gap > y for y, gap in enumerate(gaps))
        if min(gaps) < 0 or (must_be_round and not 0.15 * gaps[0] < on_diagonal < 0.48 * gaps[0]):
            return None
        for y, gap in enumerate(gaps):
            if gap:
                # From two pixels inside the curve, whose own pixels are blended with the background.
                card.paste(card.getpixel((gap + 2, y + 2)) or 0, (0, y, gap + 2, y + 1))
        card, inside = card.transpose(Transpose.ROTATE_90), inside.transpose(Transpose.ROTATE_90)
    return _pad_image(card, area[0], area[1], width - area[2], height - area[3])


def extend_to_bleed(image: Bitmap, frame: ImagePlacement) -> Bitmap:
    """Stretch the outermost pixels into the bleed. Mirroring would bring a card's frame back into view."""
    across = max(0, math.ceil((frame.extended.w / frame.shown.w - 1) * image.width / 2 - 0.5))
    down = max(0, math.ceil((frame.extended.h / frame.shown.h - 1) * image.height / 2 - 0.5))
    return _pad_image(image, across, down, across, down) if across or down else image


def _pad_image(image: Bitmap, left: int, top: int, right: int, bottom: int) -> Bitmap:
    width, height = image.size
    result = PIL.Image.new(image.mode, (left + width + right, top + height + bottom))
    result.paste(image, (left, top))
    for edge, x, more in ((0, 0, left), (width - 1, left + width, right)):
        if more:
            result.paste(image.crop((edge, 0, edge + 1, height)).resize((more, height), Resampling.NEAREST), (x, top))
    for edge, y, more in ((top, 0, top), (top + height - 1, top + height, bottom)):
        if more:
            row = result.crop((0, edge, result.width, edge + 1))
            result.paste(row.resize((result.width, more), Resampling.NEAREST), (0, y))
    return result
