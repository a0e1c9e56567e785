"""Draws what stands on a square: furniture and icons."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from random import Random

from printgen.art.random_shapes import shade
from printgen.art.scenery import get_scenery, list_scenery_names
from printgen.art.scenery.props import draw_standing_icon
from printgen.kinds.dungeon.scene import UNIT
from printgen.model.color import Color
from printgen.model.drawing import Drawing, Group, Item, PathItem, group
from printgen.model.geometry import Box, rotate
from printgen.model.outline import circle, rect
from printgen.source.maps.grid_map import MapSquare

_ICON_COLOR = Color.from_hex("#f1ead8")


@cache
def list_furniture_names() -> list[str]:
    """Return the names of the scenery that can stand on a square."""
    return [name for name in list_scenery_names() if get_scenery(name).home == "floor" and get_scenery(name).size]


def draw_furniture(mark: MapSquare, floor: Color, accent: Color) -> Drawing:
    """Draw a square's furniture and icon, centred on the origin. A secret one gets a dashed border."""
    items: list[Item] = []
    if mark.draw:
        thing = get_scenery(mark.draw)
        w, h = thing.size or (UNIT, UNIT)
        zoom = min(1, (UNIT - 1) / max(w, h))
        box = Box.centered((0, 0), w * zoom, h * zoom)
        items += _flatten_opacity(thing.draw(box, mark.color or thing.color, Random(mark.draw)), floor)
    if mark.icon:
        side = UNIT * (0.4 if mark.draw else 0.68)
        if not mark.draw:
            items.append(PathItem(circle((0, 0), 0.43 * UNIT), shade(floor, 0.16), role="decor"))
        color = _ICON_COLOR if mark.draw else mark.color or _ICON_COLOR
        items += draw_standing_icon(mark.icon, Box.centered((0, 0), side, side), color)
    turned = group(items, rotate(mark.rotate or 0))
    if not mark.secret:
        return (turned,)
    return turned, PathItem(rect(Box.centered((0, 0), UNIT - 3, UNIT - 3), 2), None, accent, 1.8, "mark", (3.6, 2.2))


def _flatten_opacity(drawing: Drawing, floor: Color) -> Iterator[Item]:
    """Blend translucent fills with the floor's colour, since print shops accept no transparency."""
    for item in drawing:
        if isinstance(item, Group):
            yield replace(item, items=tuple(_flatten_opacity(item.items, floor)))
        elif isinstance(item, PathItem) and item.opacity < 1:
            fill = floor.mix(item.fill, item.opacity) if isinstance(item.fill, Color) else item.fill
            yield replace(item, fill=fill, opacity=1)
        else:
            yield item
