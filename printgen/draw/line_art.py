"""Implements --ink-saver: turns any drawing into line art on white, according to each path's role."""

from dataclasses import replace
from functools import cache
from io import BytesIO

from printgen.model.color import INK, WHITE, Color, luminance
from printgen.model.drawing import Drawing, Group, Image, Item, Path, Picture, Text, magnification

_LINE = Color.of("#57524d")
_FAINT = Color.of("#a39e98")
_HAIR = 0.18


class LineArt:
    """Converts drawings to line art. Use one for a whole kit, so that shared groups stay shared."""

    def __init__(self) -> None:
        self.drawing = cache(self._drawing)
        self._item = cache(self._convert)
        self._picture = cache(_faded)

    def _drawing(self, drawing: Drawing, zoom: float = 1) -> Drawing:
        return tuple(new for item in drawing if (new := self._item(item, zoom)))

    def _convert(self, item: Item, zoom: float) -> Item | None:
        if isinstance(item, Text):
            return replace(item, color=INK)
        if isinstance(item, Image):
            return replace(item, picture=self._picture(item.picture))
        if isinstance(item, Group):
            inner = self.drawing(item.items, float(f"{zoom * magnification(item.transform):.2g}"))
            return replace(item, items=inner) if inner else None
        return _path(item, zoom or 1)


def _path(path: Path, zoom: float) -> Path | None:
    if path.role == "decor" or path.opacity < 1:
        return None
    if path.role == "mark":
        return replace(path, fill=path.fill and _LINE, stroke=path.stroke and _LINE, width=min(path.width, 0.5 / zoom))
    if path.stroke:
        stroke = _LINE if luminance(path.stroke) < 0.2 else _FAINT
        return replace(path, fill=path.fill and WHITE, stroke=stroke, width=min(path.width, 0.35 / zoom))
    # With no stroke, a pale area is a background, but a dark one is a shape that needs an outline.
    pale = path.fill is None or luminance(path.fill) > 0.6
    return replace(path, fill=WHITE, stroke=None if pale else _LINE, width=_HAIR / zoom)


def _faded(picture: Picture) -> Picture:
    """Return the picture in pale grey, since it has no lines to keep."""
    import PIL.Image

    image = PIL.Image.open(BytesIO(picture.data))
    faded = image.convert("L").point(lambda level: 150 + level * 105 // 255).convert("RGB")
    if picture.alpha:
        faded.putalpha(image.getchannel("A"))
    faded.save(data := BytesIO(), picture.format, quality=90)
    return replace(picture, data=data.getvalue())
