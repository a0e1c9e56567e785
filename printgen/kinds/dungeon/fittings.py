"""Draws doors, stairs, pillars and waves from above.

Each is centred on the origin, in a passage that runs up the page.
"""

from printgen.draw.freehand import fills, shade, strokes
from printgen.kinds.dungeon.scene import UNIT
from printgen.model.color import INK, WHITE, Color
from printgen.model.drawing import Drawing, Item, Path
from printgen.model.geometry import Box
from printgen.model.outline import Outline, circle, joined, line, polygon, polyline, rect, smooth
from printgen.source.maps.plan import Terrain

WOOD = Color.of("#b07f4c")
IRON = Color.of("#4d4a50")
MASONRY = Color.of("#cdc5b5")
_HALF = UNIT / 2
_JAMB = 3.6
_CLEAR = _HALF - _JAMB
_TREADS = 5


def door(type: Terrain, shadow: Color, accent: Color, weight: float) -> Drawing:
    """Draw a door of the given type. Locked, trapped and secret doors appear only on the game master's map."""
    ink = 0.45 * weight
    jambs = joined(rect(Box(x, -4.4, _JAMB, 8.8), 0.3) for x in (-_HALF, _CLEAR))
    small = weight >= 2
    frame = Path(jambs, INK if small else MASONRY, INK, ink * 1.3, "mark" if small else "area")
    if type == "secret-door":
        return _secret(accent, weight)
    if type == "arch":
        sill = [rect(Box(-_CLEAR + n * _CLEAR / 2, -3, _CLEAR / 2, 6)) for n in range(4)]
        return *fills([rect(Box(-_HALF, 0, _JAMB + 1.4, 6))], shadow), *_sill(sill, small), frame
    if type == "portcullis":
        bars = joined(circle((x * 3.0, 0), 0.85 + 0.1 * weight) for x in range(-2, 3))
        rail = Path(rect(Box(-_CLEAR, -0.35, 2 * _CLEAR, 0.7)), IRON, role="mark")
        return *_sill([rect(Box(-_CLEAR, -2.2, 2 * _CLEAR, 4.4))], small), rail, Path(bars, INK, role="mark"), frame
    thick = 3.6 if small else 2.4
    leaf = Box(-_CLEAR, -thick, 2 * _CLEAR, 2 * thick)
    drop = fills([rect(Box(-_HALF, 0, UNIT, thick + 1.7))], shadow)
    body = Path(rect(leaf), WOOD.lighter(0.25) if small else WOOD, INK, ink)
    return *drop, body, *(() if small else _woodwork(leaf, type)), frame, *_extras(type, leaf, accent, weight)


def _sill(stones: list[Outline], small: bool) -> Drawing:
    return () if small else (Path(joined(stones), shade(MASONRY, -0.45), shade(MASONRY, 0.45), 0.22),)


def _woodwork(leaf: Box, type: Terrain) -> Drawing:
    planks = (line((x, leaf.y), (x, leaf.bottom)) for x in (leaf.x + leaf.w * n / 6 for n in range(1, 6)))
    hinged = (-1, 1) if type == "double-door" else (-1,)
    straps = (rect(Box.centered((side * (_CLEAR - 2.2), 0), 4.4, 1.1), 0.4) for side in hinged)
    handles = (-1.7, 1.7) if type == "double-door" else (4.4,)
    rings = (circle((x, y), 0.85) for x in handles for y in (leaf.y - 0.85, leaf.bottom + 0.85))
    return *strokes(planks, shade(WOOD, 0.45), 0.2), *fills(straps, IRON), *strokes(rings, INK, 0.35, "mark")


def _extras(type: Terrain, leaf: Box, accent: Color, weight: float) -> Drawing:
    """Draw what tells this type from a plain door: a centre line, a bar, a keyhole or a cross."""
    if type == "double-door":
        return strokes([line((0, leaf.y), (0, leaf.bottom))], INK, 0.6 * weight, "mark")
    if type == "barred-door":
        return (Path(rect(Box(-_HALF + 1.2, leaf.bottom + 0.5, UNIT - 2.4, 2 + weight / 3)), IRON, INK, 0.3, "mark"),)
    if type == "locked-door":
        keyhole = circle((0, -1.3), 2.1) + polygon([(0, -2), (2, 4), (-2, 4)])
        return Path(circle((0, 0), 6.2), WHITE, INK, 0.3 * weight), Path(keyhole, INK, role="mark")
    if type == "trapped-door":
        cross = [line((-5.5, -7), (5.5, 7)), line((5.5, -7), (-5.5, 7))]
        return *strokes(cross, WHITE, 4.6), *strokes(cross, accent, 2.6, "mark")
    return ()


def _secret(accent: Color, weight: float) -> Drawing:
    """Draw a wall across the passage, marked with the conventional S."""
    letter = smooth([(3.2, -4), (0, -5.3), (-3.1, -3), (0, 0), (3.2, 2.8), (0, 5.3), (-3.4, 3.9)])
    return (
        Path(rect(Box(-_HALF, -2, UNIT, 4)), INK),
        Path(circle((0, 0), 8.6), accent, WHITE, 0.25 * weight),
        *strokes([letter], WHITE, 2.1, "mark"),
    )


def stairs(type: Terrain, place: int, length: int, accent: Color, weight: float) -> Drawing:
    """Draw the square at `place` in a flight of `length` squares. Stairs narrow and darken as they go down."""
    count = length * _TREADS
    items: list[Item] = []
    if type != "steps":
        items += fills([rect(Box(-_HALF, -_HALF, UNIT, UNIT))], shade(MASONRY, 0.62))
    for index in range(_TREADS):
        along = (place * _TREADS + index) / (count - 1)
        depth = {"stairs-down": along, "steps": along * 0.4}.get(type, (1 - along) * 0.6)
        half = _HALF - (type != "steps") * 4.6 * depth
        tread = Box(-half, _HALF - (index + 1) * UNIT / _TREADS, 2 * half, UNIT / _TREADS)
        items.append(Path(rect(tread), shade(MASONRY.lighter(0.55), depth * 0.48), INK, 0.32 * weight))
    if type != "steps" and place == length - 1:
        # The arrow points out of the dungeon on stairs, and into it at the entrance.
        way = 1 if type == "entrance" else -1
        tip = [(-4.4, -2.2 * way), (0, 2.6 * way), (4.4, -2.2 * way)]
        if type == "entrance":
            items.append(
                Path(polygon([(-5.2, -4), (0, 4.6), (5.2, -4)]), accent, WHITE, 0.5 * weight, "mark", round=True)
            )
        elif type == "stairs-up":
            items += *strokes([polyline(tip)], WHITE, 2.4 + weight / 2), *strokes([polyline(tip)], accent, 1.7, "mark")
    return tuple(items)


def pillar(radius: float, shadow: Color, weight: float) -> Drawing:
    plinth = Box.centered((0, 0), 2.3 * radius, 2.3 * radius)
    if weight >= 2:
        return (Path(circle((0, 0), radius), MASONRY, INK, 0.55 * weight),)
    cast = rect(plinth._replace(x=plinth.x + 1.2, y=plinth.y + 1.4), 0.8)
    base = [Path(cast, shadow, role="decor"), Path(rect(plinth, 0.5), MASONRY, INK, 0.4)] if radius > 4 else []
    return (
        *base,
        Path(circle((radius * 0.22, radius * 0.26), radius), shade(MASONRY, 0.3) if base else shadow, role="decor"),
        Path(circle((0, 0), radius), shade(MASONRY, -0.6), INK, 0.7),
        Path(circle((0, 0), radius * 0.62), None, shade(MASONRY, 0.35), 0.25, "decor"),
    )


def waves(color: Color, weight: float) -> Drawing:
    crests = (smooth([(x + 2 * n, y + 0.9 * (-1) ** n) for n in range(6)]) for x, y in ((-7.5, -4), (-2.5, 4)))
    return strokes(crests, color, 0.3 * weight, "mark")
