"""Draws a whole map for the screen, where its textures and hatching repeat by the hundred and are finer than a pixel.

The rasteriser would read and paint each use of a texture afresh, so each is painted once, as a stamp that is kept from
one change to the next. It also makes no line thinner than a pixel, which would turn hatching black.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from printgen.formats.pdf import encode_plain_pdf
from printgen.formats.png import encode_png, rasterise_pdf
from printgen.model.drawing import (
    Drawing,
    Figure,
    Group,
    Image,
    ImageData,
    Item,
    PathItem,
    group,
    iter_leaves,
    measure_scale,
)
from printgen.model.geometry import translate
from printgen.model.layers import measure_drawing
from printgen.model.sheet import Page
from printgen.server.pictures import render_picture

_OVERSAMPLING = 3
# A stamp is made of a drawing whose outlines have at least this many steps, and is at most this many pixels wide.
_STAMP_STEPS, _STAMP_PIXELS = 500, 200


def render_map_picture(figure: Figure, longest: int) -> bytes:
    drawing = tuple(_adapt_items(figure.drawing, longest / max(figure.box.size)))
    return render_picture(Figure(drawing, figure.box), longest)


def _adapt_items(drawing: Drawing, zoom: float) -> Iterator[Item]:
    """Yield the items, with each shared group adapted to `zoom` pixels a millimetre."""
    for item in drawing:
        if isinstance(item, Group) and not item.has_effects and (inner := zoom * measure_scale(item.transform)):
            # The zoom goes up in steps, so that stamps outlast a small change of the map's size.
            step = 2 ** (math.ceil(2 * math.log2(inner)) / 2)
            items = _adapt_shared(item.items, step) if item.shared else tuple(_adapt_items(item.items, inner))
            item = Group(items, item.transform, item.clip, item.shared)
        yield item


@lru_cache(maxsize=4096)
def _adapt_shared(drawing: Drawing, zoom: float) -> Drawing:
    steps = sum(len(item.outline.verbs) for item, _ in iter_leaves(drawing) if isinstance(item, PathItem))
    box = measure_drawing(drawing) if steps >= _STAMP_STEPS else None
    if box is None or max(box.size) * zoom > _STAMP_PIXELS:
        return tuple(_fade_hairline(item, zoom) for item in drawing)
    width, height = math.ceil(box.w * zoom), math.ceil(box.h * zoom)
    box = box._replace(w=width / zoom, h=height / zoom)
    pdf = encode_plain_pdf([Page((box.w, box.h), (group(drawing, translate(-box.x, -box.y)),))])
    (image,) = rasterise_pdf(pdf, [(_OVERSAMPLING * width, _OVERSAMPLING * height)], clear=True)
    return (Image(ImageData("png", encode_png(image.reduce(_OVERSAMPLING)), width, height, True), box),)


def _fade_hairline(item: Item, zoom: float) -> Item:
    """Return a line that is thinner than a pixel as a paler one, so that it weighs less."""
    if not isinstance(item, PathItem) or item.fill or item.width * zoom >= 1:
        return item
    return replace(item, opacity=item.opacity * math.sqrt(item.width * zoom), round=False)
