"""Draws a pale band under the cut lines of cards so dark that the lines could not be seen."""

import math
from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from itertools import starmap

from printgen.model.color import GREY, WHITE, Color, luminance
from printgen.model.drawing import Drawing, Image, ImageData, PathItem, Text, iter_leaves
from printgen.model.geometry import Box, Point, rotate
from printgen.model.hit_test import sample_drawing
from printgen.model.lines import CutFoldLines, iter_segments
from printgen.model.outline import Outline, join_outlines, rect
from printgen.model.paint import Gradient
from printgen.model.polar import measure_angle
from printgen.model.sheet import Placement

_DARK = 0.08
_WIDTH = 0.36


def draw_cut_underlay(placements: Sequence[Placement], lines: CutFoldLines) -> Drawing:
    """Draw the band if any card on the sheet has a dark edge."""
    # Without their text, most cards of a deck are the same.
    faces = (
        (tuple([item for item in each.piece.front if type(item) is not Text]), each.piece.box) for each in placements
    )
    return _draw_band(lines) if any(starmap(_has_dark_edge, faces)) else ()


@lru_cache(maxsize=32)
def _has_dark_edge(front: Drawing, box: Box) -> bool:
    edge = box.inset(0.1)
    points = [(edge.x, edge.center[1])]
    first, _ = next(iter_leaves(front), (None, None))
    if isinstance(first, PathItem) and isinstance(first.fill, Gradient):
        points += edge.corners
    for point in points:
        if (ground := sample_drawing(front, point)).picture:
            # A picture is looked at near its top, which is the quickest part to decode.
            color = ground.to_color(_find_picture_color(front, (edge.center[0], edge.y)))
        else:
            color = ground.to_color()
        if luminance(color) < _DARK:
            return True
    return False


def _find_picture_color(face: Drawing, point: Point) -> Color:
    """Return the colour, roughly, of the topmost picture at a point."""
    for item, place in reversed(list(iter_leaves(face))):
        if isinstance(item, Image) and place.determinant:
            x, y = place.inverse()(point)
            across, down = (x - item.box.x) / item.box.w, (y - item.box.y) / item.box.h
            if 0 <= across < 1 and 0 <= down < 1:
                return _read_pixel(item.picture, across, down)
    return WHITE


@lru_cache(maxsize=16)
def _read_pixel(picture: ImageData, across: float, down: float) -> Color:
    """Return the colour at these shares of a picture's width and height, decoding as little as possible."""
    import PIL.Image

    with PIL.Image.open(BytesIO(picture.data)) as image:
        image.draft("RGB", (64, 64))
        x, y = int(across * image.width), int(down * image.height)
        if picture.format == "png" and not image.info.get("interlace"):
            image.tile = [image.tile[0]._replace(extents=(0, 0, image.width, y + 1))]
        *levels, alpha = image.crop((x, y, x + 1, y + 1)).convert("RGBA").tobytes()
    return WHITE.mix(Color(*levels), alpha / 255)


@lru_cache(maxsize=4)
def _draw_band(lines: CutFoldLines) -> Drawing:
    """Draw the band as a fill: cutter software that reads the PDF would take a stroke for a second cut."""
    strips = (_make_strip(*segment) for segment in iter_segments(lines.cut))
    return (PathItem(join_outlines(strips), GREY.lighten(0.55), role="decor"),)


def _make_strip(start: Point, end: Point) -> Outline:
    if start[0] == end[0] or start[1] == end[1]:
        return rect(Box.around((start, end)).inset(-_WIDTH / 2))
    turn = rotate(measure_angle((start, end)), start)
    return rect(Box(*start, math.dist(start, end), 0).inset(-_WIDTH / 2)).transform(turn)
