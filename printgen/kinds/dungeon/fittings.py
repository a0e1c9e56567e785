"""Draws doors, stairs, pillars and waves from above.

Each is centred on the origin, in a passage that runs up the page.
"""

from printgen.art.random_shapes import fill_shapes, shade, stroke_lines
from printgen.kinds.dungeon.scene import UNIT
from printgen.model.color import INK, WHITE, Color
from printgen.model.drawing import Drawing, Item, PathItem
from printgen.model.geometry import Box
from printgen.model.outline import Outline, circle, join_outlines, line, polygon, polyline, rect, smooth_curve
from printgen.source.maps.grid_map import Terrain

WOOD = Color.from_hex("#b07f4c")
IRON = Color.from_hex("#4d4a50")
MASONRY = Color.from_hex("#cdc5b5")
_HALF = UNIT / 2
_JAMB = 3.6
_CLEAR = _HALF - _JAMB
_TREADS = 5


def draw_door(type: Terrain, shadow: Color, accent: Color, weight: float) -> Drawing:
    """Draw a door of the given type. Locked, trapped and secret doors appear only on the game master's map."""
    ink = 0.45 * weight
    jambs = join_outlines(rect(Box(x, -4.4, _JAMB, 8.8), 0.3) for x in (-_HALF, _CLEAR))
    small = weight >= 2
    frame = PathItem(jambs, INK if small else MASONRY, INK, ink * 1.3, "mark" if small else "area")
    if type == "secret-door":
        return _draw_secret_door(accent, weight)
    if type == "arch":
        sill = [rect(Box(-_CLEAR + n * _CLEAR / 2, -3, _CLEAR / 2, 6)) for n in range(4)]
        return *fill_shapes([rect(Box(-_HALF, 0, _JAMB + 1.4, 6))], shadow), *_draw_sill(sill, small), frame
    if type == "portcullis":
        bars = join_outlines(circle((x * 3.0, 0), 0.85 + 0.1 * weight) for x in range(-2, 3))
        rail = PathItem(rect(Box(-_CLEAR, -0.35, 2 * _CLEAR, 0.7)), IRON, role="mark")
        return (
            *_draw_sill([rect(Box(-_CLEAR, -2.2, 2 * _CLEAR, 4.4))], small),
            rail,
            PathItem(bars, INK, role="mark"),
            frame,
        )
    thick = 3.6 if small else 2.4
    leaf = Box(-_CLEAR, -thick, 2 * _CLEAR, 2 * thick)
    drop = fill_shapes([rect(Box(-_HALF, 0, UNIT, thick + 1.7))], shadow)
    body = PathItem(rect(leaf), WOOD.lighten(0.25) if small else WOOD, INK, ink)
    return (
        *drop,
        body,
        *(() if small else _draw_woodwork(leaf, type)),
        frame,
        *_draw_type_marks(type, leaf, accent, weight),
    )


def _draw_sill(stones: list[Outline], small: bool) -> Drawing:
    return () if small else (PathItem(join_outlines(stones), shade(MASONRY, -0.45), shade(MASONRY, 0.45), 0.22),)


def _draw_woodwork(leaf: Box, type: Terrain) -> Drawing:
    planks = (line((x, leaf.y), (x, leaf.bottom)) for x in (leaf.x + leaf.w * n / 6 for n in range(1, 6)))
    hinged = (-1, 1) if type == "double-door" else (-1,)
    straps = (rect(Box.centered((side * (_CLEAR - 2.2), 0), 4.4, 1.1), 0.4) for side in hinged)
    handles = (-1.7, 1.7) if type == "double-door" else (4.4,)
    rings = (circle((x, y), 0.85) for x in handles for y in (leaf.y - 0.85, leaf.bottom + 0.85))
    return (
        *stroke_lines(planks, shade(WOOD, 0.45), 0.2),
        *fill_shapes(straps, IRON),
        *stroke_lines(rings, INK, 0.35, "mark"),
    )


def _draw_type_marks(type: Terrain, leaf: Box, accent: Color, weight: float) -> Drawing:
    """Draw what tells this type from a plain door: a centre line, a bar, a keyhole or a cross."""
    if type == "double-door":
        return stroke_lines([line((0, leaf.y), (0, leaf.bottom))], INK, 0.6 * weight, "mark")
    if type == "barred-door":
        return (
            PathItem(rect(Box(-_HALF + 1.2, leaf.bottom + 0.5, UNIT - 2.4, 2 + weight / 3)), IRON, INK, 0.3, "mark"),
        )
    if type == "locked-door":
        keyhole = circle((0, -1.3), 2.1) + polygon([(0, -2), (2, 4), (-2, 4)])
        return PathItem(circle((0, 0), 6.2), WHITE, INK, 0.3 * weight), PathItem(keyhole, INK, role="mark")
    if type == "trapped-door":
        cross = [line((-5.5, -7), (5.5, 7)), line((5.5, -7), (-5.5, 7))]
        return *stroke_lines(cross, WHITE, 4.6), *stroke_lines(cross, accent, 2.6, "mark")
    return ()


def _draw_secret_door(accent: Color, weight: float) -> Drawing:
    """Draw a wall across the passage, marked with the conventional S."""
    letter = smooth_curve([(3.2, -4), (0, -5.3), (-3.1, -3), (0, 0), (3.2, 2.8), (0, 5.3), (-3.4, 3.9)])
    return (
        PathItem(rect(Box(-_HALF, -2, UNIT, 4)), INK),
        PathItem(circle((0, 0), 8.6), accent, WHITE, 0.25 * weight),
        *stroke_lines([letter], WHITE, 2.1, "mark"),
    )


def draw_stairs(type: Terrain, place: int, length: int, accent: Color, weight: float) -> Drawing:
    """Draw the square at `place` in a flight of `length` squares. Stairs narrow and darken as they go down."""
    count = length * _TREADS
    items: list[Item] = []
    if type != "steps":
        items += fill_shapes([rect(Box(-_HALF, -_HALF, UNIT, UNIT))], shade(MASONRY, 0.62))
    for index in range(_TREADS):
        along = (place * _TREADS + index) / (count - 1)
        depth = {"stairs-down": along, "steps": along * 0.4}.get(type, (1 - along) * 0.6)
        half = _HALF - (type != "steps") * 4.6 * depth
        tread = Box(-half, _HALF - (index + 1) * UNIT / _TREADS, 2 * half, UNIT / _TREADS)
        items.append(PathItem(rect(tread), shade(MASONRY.lighten(0.55), depth * 0.48), INK, 0.32 * weight))
    if type != "steps" and place == length - 1:
        # The arrow points out of the dungeon on stairs, and into it at the entrance.
        way = 1 if type == "entrance" else -1
        tip = [(-4.4, -2.2 * way), (0, 2.6 * way), (4.4, -2.2 * way)]
        if type == "entrance":
            items.append(
                PathItem(polygon([(-5.2, -4), (0, 4.6), (5.2, -4)]), accent, WHITE, 0.5 * weight, "mark", round=True)
            )
        elif type == "stairs-up":
            items += (
                *stroke_lines([polyline(tip)], WHITE, 2.4 + weight / 2),
                *stroke_lines([polyline(tip)], accent, 1.7, "mark"),
            )
    return tuple(items)


def draw_pillar(radius: float, shadow: Color, weight: float) -> Drawing:
    plinth = Box.centered((0, 0), 2.3 * radius, 2.3 * radius)
    if weight >= 2:
        return (PathItem(circle((0, 0), radius), MASONRY, INK, 0.55 * weight),)
    cast = rect(plinth._replace(x=plinth.x + 1.2, y=plinth.y + 1.4), 0.8)
    base = [PathItem(cast, shadow, role="decor"), PathItem(rect(plinth, 0.5), MASONRY, INK, 0.4)] if radius > 4 else []
    return (
        *base,
        PathItem(circle((radius * 0.22, radius * 0.26), radius), shade(MASONRY, 0.3) if base else shadow, role="decor"),
        PathItem(circle((0, 0), radius), shade(MASONRY, -0.6), INK, 0.7),
        PathItem(circle((0, 0), radius * 0.62), None, shade(MASONRY, 0.35), 0.25, "decor"),
    )


def draw_waves(color: Color, weight: float) -> Drawing:
    crests = (smooth_curve([(x + 2 * n, y + 0.9 * (-1) ** n) for n in range(6)]) for x, y in ((-7.5, -4), (-2.5, 4)))
    return stroke_lines(crests, color, 0.3 * weight, "mark")
