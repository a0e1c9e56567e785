"""Repaints a drawing in one colour, for a mask or a shadow."""

from dataclasses import replace
from functools import lru_cache
from io import BytesIO

from printgen.model.color import Color
from printgen.model.drawing import Drawing, Group, Image, ImageData, Item, PathItem, Text
from printgen.model.outline import rect
from printgen.model.paint import tint_paint


def make_silhouette(drawing: Drawing, color: Color) -> Drawing:
    """Return `drawing` all in `color`. What was see-through stays so."""
    return tuple([_tint_item(item, color) for item in drawing])


@lru_cache(maxsize=1024)
def _tint_item(item: Item, color: Color) -> Item:
    if isinstance(item, Group):
        shadow = item.shadow and replace(item.shadow, color=color)
        return replace(item, items=make_silhouette(item.items, color), shadow=shadow)
    if isinstance(item, Image):
        if not item.picture.alpha:
            return PathItem(rect(item.box), color)
        return replace(item, picture=_tint_picture(item.picture, color))
    stroke = item.stroke and tint_paint(item.stroke, color)
    if isinstance(item, Text):
        return replace(item, color=tint_paint(item.color, color), stroke=stroke)
    return replace(item, fill=item.fill and tint_paint(item.fill, color), stroke=stroke)


@lru_cache(maxsize=32)
def _tint_picture(picture: ImageData, color: Color) -> ImageData:
    import PIL.Image

    image = PIL.Image.new("RGB", (picture.width, picture.height), tuple(color))
    image.putalpha(PIL.Image.open(BytesIO(picture.data)).getchannel("A"))
    image.save(data := BytesIO(), "PNG", compress_level=3)
    return replace(picture, data=data.getvalue())
