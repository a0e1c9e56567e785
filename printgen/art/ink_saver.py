"""Implements --ink-saver: turns any drawing into line art on white, according to each path's role."""

from dataclasses import replace
from functools import cache
from io import BytesIO

from printgen.cache import fetch_or_make, make_key
from printgen.model.color import INK, WHITE, Color, luminance, measure_lightness
from printgen.model.drawing import Drawing, Group, Image, ImageData, Item, PathItem, Text, iter_leaves, measure_scale
from printgen.model.layers import measure_drawing
from printgen.model.paint import Gradient, Paint, Translucent, average_paint, is_opaque, make_solid, split_solid

_LINE = Color.from_hex("#57524d")
_FAINT = Color.from_hex("#a39e98")
_HAIRLINE = 0.18
# A fill that is less opaque than this tints what is under it. One that is more is a panel.
_PANEL_OPACITY = 0.7
# In millimetres. Outlines would crowd a picture that is smaller than this, and its ink is next to nothing.
_SYMBOL_SIZE = 9


class InkSaver:
    """Converts drawings to line art. Use one for a whole kit, so that shared groups stay shared."""

    def __init__(self) -> None:
        self.convert = cache(self._convert_drawing)
        self._get_item = cache(self._convert_item)
        self._get_faded = cache(_fade_image)

    def _convert_drawing(self, drawing: Drawing, zoom: float = 1) -> Drawing:
        return tuple(new for item in drawing if (new := self._get_item(item, zoom)))

    def _convert_item(self, item: Item, zoom: float) -> Item | None:
        if isinstance(item, Text):
            return replace(item, color=INK, stroke=item.stroke and WHITE)
        if isinstance(item, Image):
            return replace(item, picture=self._get_faded(item.picture, max(item.box.size) * zoom <= _SYMBOL_SIZE))
        if isinstance(item, Group):
            # Rounded, so that copies of a group at nearly the same scale share one result.
            zoom = float(f"{zoom * measure_scale(item.transform):.2g}")
            if item.shared and _is_symbol(item, zoom):
                return _turn_grey(item)
            inner = self.convert(item.items, zoom)
            return replace(item, items=inner, shadow=None) if inner else None
        return _convert_path(item, zoom or 1)


def _is_symbol(group: Group, zoom: float) -> bool:
    """Return whether a group is a vector picture so small that it is better left filled, in grey."""
    is_art = all(isinstance(leaf, PathItem) and leaf.role == "art" for leaf, _ in iter_leaves(group.items))
    box = measure_drawing(group.items) if is_art else None
    return box is not None and max(box.w, box.h) * zoom <= _SYMBOL_SIZE


def _turn_grey(item: Item) -> Item:
    if isinstance(item, Group):
        return replace(item, items=tuple(map(_turn_grey, item.items)))
    assert isinstance(item, PathItem)
    return replace(item, fill=item.fill and _make_grey(item.fill), stroke=item.stroke and _make_grey(item.stroke))


def _make_grey(paint: Paint) -> Paint:
    if isinstance(paint, Gradient):
        return replace(paint, stops=tuple(replace(stop, color=_choose_grey(stop.color)) for stop in paint.stops))
    color, opacity = split_solid(paint)
    return make_solid(_choose_grey(color), opacity)


def _choose_grey(color: Color) -> Color:
    # Darker for a strong colour, or yellow would vanish on white.
    level = round(measure_lightness(color) * (255 - 0.2 * (max(color) - min(color))))
    return Color(level, level, level)


def _convert_path(path: PathItem, zoom: float) -> PathItem | None:
    if path.role == "decor" or path.opacity < 1:
        return None
    if path.role == "art" and not path.stroke:
        if not is_opaque(path.fill):
            # A faint see-through fill is only shading, and is dropped. A strong one is outlined.
            shows = path.fill and _measure_tone(path.fill) < 0.5
            return replace(path, fill=None, stroke=_LINE, width=_HAIRLINE / zoom) if shows else None
        return replace(path, fill=WHITE, stroke=_FAINT if _is_pale(path.fill) else _LINE, width=_HAIRLINE / zoom)
    if path.role == "area" and _is_fade_or_tint(path.fill):
        # A fade has no edge to outline. A tint, turned white, would hide what was meant to show through.
        return _convert_path(replace(path, fill=None), zoom) if path.stroke else None
    if path.role == "mark":
        return replace(path, fill=path.fill and _LINE, stroke=path.stroke and _LINE, width=min(path.width, 0.5 / zoom))
    if path.stroke:
        stroke = _LINE if _measure_tone(path.stroke) < 0.2 else _FAINT
        return replace(path, fill=path.fill and WHITE, stroke=stroke, width=min(path.width, 0.35 / zoom))
    # With no stroke, a pale area is a background, but a dark one is a shape that needs an outline.
    return replace(path, fill=WHITE, stroke=None if _is_pale(path.fill) else _LINE, width=_HAIRLINE / zoom)


def _is_fade_or_tint(fill: Paint | None) -> bool:
    if isinstance(fill, Gradient):
        return not is_opaque(fill)
    return isinstance(fill, Translucent) and fill.opacity < _PANEL_OPACITY


def _is_pale(fill: Paint | None) -> bool:
    return fill is None or _measure_tone(fill) > 0.6


def _measure_tone(paint: Paint) -> float:
    return luminance(average_paint(paint))


def _fade_image(picture: ImageData, is_symbol: bool) -> ImageData:
    """Return the picture in pale grey, since it has no lines to keep. A symbol keeps its full contrast."""
    key = make_key(f"faded picture {is_symbol}", picture.digest)
    return replace(picture, data=fetch_or_make(key, lambda: _encode_faded(picture, is_symbol)))


def _encode_faded(picture: ImageData, is_symbol: bool) -> bytes:
    import PIL.Image

    image = PIL.Image.open(BytesIO(picture.data))
    faded = image.convert("L").point(lambda level: level if is_symbol else 150 + level * 105 // 255).convert("RGB")
    if picture.alpha:
        faded.putalpha(image.getchannel("A"))
    faded.save(data := BytesIO(), picture.format, quality=90)
    return data.getvalue()
