"""Draws furniture and icons from above, as large as the squares that they are given."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

from printgen.art.random_shapes import shade
from printgen.art.scenery import get_scenery, list_scenery_names
from printgen.art.scenery.props import draw_standing_icon
from printgen.kinds.dungeon.painting.fittings import UNIT
from printgen.model.color import Color
from printgen.model.drawing import Drawing, Group, Item, PathItem, group, iter_leaves, measure_scale
from printgen.model.floor_plan import Fixture
from printgen.model.geometry import Box, rotate, scale, translate
from printgen.model.outline import circle, rect

_ICON_COLOR = Color.from_hex("#f1ead8")
# On several squares, furniture is stretched or repeated to fill them, or else keeps its proportions.
_STRETCHED = ("altar", "bed", "chest", "long-table", "pit", "sarcophagus", "table")
_REPEATED = ("barrels", "bones", "bookshelf", "crates", "rubble")


@cache
def list_furniture_names() -> list[str]:
    """Return the names of the scenery that can stand on a square."""
    return [name for name in list_scenery_names() if get_scenery(name).home == "floor" and get_scenery(name).size]


def draw_furniture(fixture: Fixture, floor: Color) -> Drawing:
    """Draw a fixture's furniture and icon, centred on the origin and not turned."""
    w, h = (side * UNIT for side in fixture.size)
    items: list[Item] = []
    if fixture.draw:
        items += _flatten_opacity(_fill_block(fixture, w, h), floor)
    if fixture.icon:
        side = min(w, h) * (0.4 if fixture.draw else 0.68)
        if not fixture.draw:
            items.append(PathItem(circle((0, 0), 0.43 * min(w, h)), shade(floor, 0.16), role="decor"))
        color = _ICON_COLOR if fixture.draw else fixture.color or _ICON_COLOR
        items += draw_standing_icon(fixture.icon, Box.centered((0, 0), side, side), color)
    return tuple(items)


def draw_secret_border(fixture: Fixture, accent: Color) -> PathItem:
    """Draw the dashed border that marks a secret on the key."""
    w, h = (max(6, side * UNIT - 3) for side in fixture.size)
    return PathItem(rect(Box.centered((0, 0), w, h), 2), None, accent, 1.8, "mark", (3.6, 2.2))


def _fill_block(fixture: Fixture, w: float, h: float) -> Drawing:
    name, oblong = fixture.draw or "", max(w, h) > 1.3 * min(w, h)
    name = "long-table" if name == "table" and oblong else name
    thing = get_scenery(name)

    def draw(side: float, seed: object = "") -> Drawing:
        across, down = thing.size or (UNIT, UNIT)
        zoom = min(side / UNIT, side * (1 - 1 / UNIT) / max(across, down))
        return thing.draw(
            Box.centered((0, 0), across * zoom, down * zoom), fixture.color or thing.color, Random(f"{name}{seed}")
        )

    if name in _REPEATED and max(w, h) > 1.5 * UNIT:
        columns, rows = (max(1, round(side / UNIT)) for side in (w, h))
        # Shelves have their backs to a long side.
        turn = rotate(-90 if name == "bookshelf" and h > w and fixture.rotate is None else 0)
        side = min(w / columns, h / rows)
        return tuple(
            group(draw(side, (x, y)), translate((x + 0.5) * w / columns - w / 2, (y + 0.5) * h / rows - h / 2) @ turn)
            for x, y in product(range(columns), range(rows))
        )
    if name not in _STRETCHED or (max(w, h) < 1.3 * UNIT and not oblong):
        return draw(min(w, h))
    paths = [(item, place) for item, place in iter_leaves(draw(UNIT)) if isinstance(item, PathItem)]
    box = Box.enclosing(item.outline.transform(place).bounds for item, place in paths)
    sideways = oblong and (box.w > box.h) != (w > h) and (fixture.rotate is None or name == "long-table")
    across, down = (h, w) if sideways else (w, h)
    stretch = (
        rotate(-90 * sideways)
        @ scale(max(1, across - 3) / box.w, max(1, down - 3) / box.h)
        @ translate(-box.center[0], -box.center[1])
    )
    # The outlines are stretched, and not the group, so that the ink keeps an even width.
    bolder = measure_scale(stretch) ** 0.5
    return tuple(
        replace(item, outline=item.outline.transform(stretch @ place), width=item.width * measure_scale(place) * bolder)
        for item, place in paths
    )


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
