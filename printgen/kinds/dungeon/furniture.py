"""Draws what stands on a square: furniture and icons."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from random import Random

from printgen.draw.freehand import shade
from printgen.draw.scenery import scenery, scenery_names
from printgen.draw.scenery.props import standing_icon
from printgen.kinds.dungeon.scene import UNIT
from printgen.model.color import Color
from printgen.model.drawing import Drawing, Group, Item, Path, group
from printgen.model.geometry import Box, turn
from printgen.model.outline import circle, rect
from printgen.source.maps.plan import Mark

_ICON_COLOR = Color.of("#f1ead8")


@cache
def furniture_names() -> list[str]:
    """Return the names of the scenery that can stand on a square."""
    return [name for name in scenery_names() if scenery(name).home == "floor" and scenery(name).size]


def furniture(mark: Mark, floor: Color, accent: Color) -> Drawing:
    """Draw a square's furniture and icon, centred on the origin. A secret one gets a dashed border."""
    items: list[Item] = []
    if mark.draw:
        thing = scenery(mark.draw)
        w, h = thing.size or (UNIT, UNIT)
        zoom = min(1, (UNIT - 1) / max(w, h))
        box = Box.centered((0, 0), w * zoom, h * zoom)
        items += _opaque(thing.draw(box, mark.color or thing.color, Random(mark.draw)), floor)
    if mark.icon:
        side = UNIT * (0.4 if mark.draw else 0.68)
        if not mark.draw:
            items.append(Path(circle((0, 0), 0.43 * UNIT), shade(floor, 0.16), role="decor"))
        color = _ICON_COLOR if mark.draw else mark.color or _ICON_COLOR
        items += standing_icon(mark.icon, Box.centered((0, 0), side, side), color)
    turned = group(items, turn(mark.rotate or 0))
    if not mark.secret:
        return (turned,)
    return turned, Path(rect(Box.centered((0, 0), UNIT - 3, UNIT - 3), 2), None, accent, 1.8, "mark", (3.6, 2.2))


def _opaque(drawing: Drawing, floor: Color) -> Iterator[Item]:
    """Blend translucent fills with the floor's colour, since print shops accept no transparency."""
    for item in drawing:
        if isinstance(item, Group):
            yield replace(item, items=tuple(_opaque(item.items, floor)))
        elif isinstance(item, Path) and item.opacity < 1:
            yield replace(item, fill=item.fill and floor.mix(item.fill, item.opacity), opacity=1)
        else:
            yield item
