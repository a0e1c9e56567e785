"""Implements --ink-saver: turns any drawing into line art on white, according to each path's role."""

from dataclasses import replace
from functools import cache
from io import BytesIO

from printgen.model.color import INK, WHITE, Color, luminance
from printgen.model.drawing import Drawing, Group, Image, ImageData, Item, PathItem, Text, measure_scale
from printgen.model.paint import Gradient, Paint, Translucent, average_paint, is_opaque

_LINE = Color.from_hex("#57524d")
_FAINT = Color.from_hex("#a39e98")
_HAIRLINE = 0.18
# A fill that is less opaque than this tints what is under it. One that is more is a panel.
_VEIL = 0.7


class InkSaver:
    """Converts drawings to line art. Use one for a whole kit, so that shared groups stay shared."""

    def __init__(self) -> None:
        self.convert = cache(self._convert_drawing)
        self._item = cache(self._convert_item)
        self._picture = cache(_fade_image)

    def _convert_drawing(self, drawing: Drawing, zoom: float = 1) -> Drawing:
        return tuple(new for item in drawing if (new := self._item(item, zoom)))

    def _convert_item(self, item: Item, zoom: float) -> Item | None:
        if isinstance(item, Text):
            return replace(item, color=INK, stroke=item.stroke and WHITE)
        if isinstance(item, Image):
            return replace(item, picture=self._picture(item.picture))
        if isinstance(item, Group):
            inner = self.convert(item.items, float(f"{zoom * measure_scale(item.transform):.2g}"))
            return replace(item, items=inner, shadow=None) if inner else None
        return _convert_path(item, zoom or 1)


def _convert_path(path: PathItem, zoom: float) -> PathItem | None:
    if path.role == "decor" or path.opacity < 1:
        return None
    if path.role == "area" and isinstance(path.fill, Gradient) and not is_opaque(path.fill):
        # A fade has no edge to outline.
        return _convert_path(replace(path, fill=None), zoom) if path.stroke else None
    if path.role == "area" and isinstance(path.fill, Translucent) and path.fill.opacity < _VEIL:
        # White in its place would hide what was meant to show through.
        return _convert_path(replace(path, fill=None), zoom) if path.stroke else None
    if path.role == "mark":
        return replace(path, fill=path.fill and _LINE, stroke=path.stroke and _LINE, width=min(path.width, 0.5 / zoom))
    if path.stroke:
        stroke = _LINE if _measure_tone(path.stroke) < 0.2 else _FAINT
        return replace(path, fill=path.fill and WHITE, stroke=stroke, width=min(path.width, 0.35 / zoom))
    # With no stroke, a pale area is a background, but a dark one is a shape that needs an outline.
    pale = path.fill is None or _measure_tone(path.fill) > 0.6
    return replace(path, fill=WHITE, stroke=None if pale else _LINE, width=_HAIRLINE / zoom)


def _measure_tone(paint: Paint) -> float:
    return luminance(average_paint(paint))


def _fade_image(picture: ImageData) -> ImageData:
    """Return the picture in pale grey, since it has no lines to keep."""
    import PIL.Image

    image = PIL.Image.open(BytesIO(picture.data))
    faded = image.convert("L").point(lambda level: 150 + level * 105 // 255).convert("RGB")
    if picture.alpha:
        faded.putalpha(image.getchannel("A"))
    faded.save(data := BytesIO(), picture.format, quality=90)
    return replace(picture, data=data.getvalue())
