"""Draws doors, stairs, pillars and waves from above.

Each is centred on the origin, in a passage that runs up the page.
"""

from printgen.art.random_shapes import fill_shapes, shade, stroke_lines
from printgen.model.color import INK, WHITE, Color
from printgen.model.drawing import Drawing, Item, PathItem
from printgen.model.geometry import Box, Size
from printgen.model.outline import Outline, circle, join_outlines, line, polygon, polyline, rect, smooth_curve

# Artwork is drawn for squares of this side, then scaled to the kit's own.
UNIT = 22.0
WOOD = Color.from_hex("#b98a55")
IRON = Color.from_hex("#4d4a50")
MASONRY = Color.from_hex("#cdc5b5")
_GLASS = Color.from_hex("#cfe4e8")
_JAMB = 2.8
_TREAD = UNIT / 5


def draw_door(type: str, width: float, accent: Color, weight: float) -> Drawing:
    """Draw a door of the given type. Locked, trapped and secret doors appear only on the game master's map."""
    ink, half, small = 0.5 * weight, width / 2, weight >= 2
    clear = half - min(_JAMB, width / 5)
    jambs = join_outlines(rect(Box(x, -3.1, half - clear, 6.2), 0.3) for x in (-half, clear))
    frame = PathItem(jambs, INK if small else MASONRY, INK, ink * 1.3, "mark" if small else "area")
    if type == "gap":
        return ()
    if type == "secret-door":
        return _draw_secret_door(half, accent, weight)
    if type in ("arch", "entrance"):
        count = max(1, round(clear / 2))
        sill = [rect(Box(-clear + n * 2 * clear / count, -2.2, 2 * clear / count, 4.4)) for n in range(count)]
        arrow = PathItem(polygon([(-4.6, 4), (0, 11.5), (4.6, 4)]), accent, WHITE, 0.5 * weight, "mark", round=True)
        return *_draw_sill(sill, small), frame, *[arrow] * (type == "entrance")
    if type == "window":
        pane = PathItem(rect(Box(-clear, -1.5, 2 * clear, 3)), _GLASS, INK, ink)
        return pane, *stroke_lines([line((-clear, 0), (clear, 0))], INK, 0.7 * ink, "mark"), frame
    if type == "portcullis":
        count = max(2, round(clear / 1.5))
        bars = join_outlines(circle((clear * (2 * n / count - 1), 0), 0.85 + 0.1 * weight) for n in range(1, count))
        rail = PathItem(rect(Box(-clear, -0.35, 2 * clear, 0.7)), IRON, role="mark")
        sill = [rect(Box(-clear, -2.2, 2 * clear, 4.4))]
        return *_draw_sill(sill, small), rail, PathItem(bars, INK, role="mark"), frame
    thick = 3.4 if small else 2.1
    leaf = Box(-clear, -thick, 2 * clear, 2 * thick)
    type = "double-door" if type == "door" and width > 1.6 * UNIT else type
    body = PathItem(rect(leaf), WOOD.lighten(0.25) if small else WOOD, INK, ink)
    return body, *(() if small else _draw_woodwork(leaf, type)), frame, *_draw_type_marks(type, leaf, accent, weight)


def _draw_sill(stones: list[Outline], small: bool) -> Drawing:
    return () if small else (PathItem(join_outlines(stones), shade(MASONRY, -0.45), shade(MASONRY, 0.45), 0.22),)


def _draw_woodwork(leaf: Box, type: str) -> Drawing:
    count = max(2, round(leaf.w / 2.7))
    planks = (line((x, leaf.y), (x, leaf.bottom)) for x in (leaf.x + leaf.w * n / count for n in range(1, count)))
    hinged = (-1, 1) if type == "double-door" else (-1,)
    straps = (rect(Box.centered((side * (leaf.right - 2.2), 0), 4.4, 1.1), 0.4) for side in hinged)
    handles = (-1.7, 1.7) if type == "double-door" else (0.6 * leaf.right,)
    rings = (circle((x, y), 0.85) for x in handles for y in (leaf.y - 0.85, leaf.bottom + 0.85))
    return (
        *stroke_lines(planks, shade(WOOD, 0.45), 0.2),
        *fill_shapes(straps, IRON),
        *stroke_lines(rings, INK, 0.35, "mark"),
    )


def _draw_type_marks(type: str, leaf: Box, accent: Color, weight: float) -> Drawing:
    """Draw what tells this type from a plain door: a centre line, a bar, a keyhole or a cross."""
    if type == "double-door":
        return stroke_lines([line((0, leaf.y), (0, leaf.bottom))], INK, 0.6 * weight, "mark")
    if type == "barred-door":
        return (
            PathItem(rect(Box(leaf.x - 1.6, leaf.bottom + 0.5, leaf.w + 3.2, 2 + weight / 3)), IRON, INK, 0.3, "mark"),
        )
    if type == "locked-door":
        keyhole = circle((0, -1.3), 2.1) + polygon([(0, -2), (2, 4), (-2, 4)])
        return PathItem(circle((0, 0), 6.2), WHITE, INK, 0.3 * weight), PathItem(keyhole, INK, role="mark")
    if type == "trapped-door":
        cross = [line((-5.5, -7), (5.5, 7)), line((5.5, -7), (-5.5, 7))]
        return *stroke_lines(cross, WHITE, 4.6), *stroke_lines(cross, accent, 2.6, "mark")
    return ()


def _draw_secret_door(half: float, accent: Color, weight: float) -> Drawing:
    """Draw a wall across the passage, marked with the conventional S."""
    letter = smooth_curve([(3.2, -4), (0, -5.3), (-3.1, -3), (0, 0), (3.2, 2.8), (0, 5.3), (-3.4, 3.9)])
    return (
        PathItem(rect(Box(-half, -1.5, 2 * half, 3)), INK),
        PathItem(circle((0, 0), 8.6), accent, WHITE, 0.25 * weight),
        *stroke_lines([letter], WHITE, 2.1, "mark"),
    )


def draw_stairs(type: str, size: Size, accent: Color, weight: float) -> Drawing:
    """Draw a flight of stairs that starts at the bottom. Stairs narrow and darken as they go down."""
    (width, length), count = size, max(3, round(size[1] / _TREAD))
    items: list[Item] = []
    if type != "steps":
        items += fill_shapes([rect(Box.centered((0, 0), width, length))], shade(MASONRY, 0.62))
    for index in range(count):
        along = index / (count - 1)
        depth = {"stairs-down": along, "steps": along * 0.55}.get(type, (1 - along) * 0.6)
        half = width / 2 - (type != "steps") * min(4.6, width / 4) * depth
        tread = Box(-half, length / 2 - (index + 1) * length / count, 2 * half, length / count)
        items.append(PathItem(rect(tread), shade(MASONRY.lighten(0.55), depth * 0.48), INK, 0.36 * weight))
    # The arrow points out of the dungeon on stairs, and into it at the entrance.
    y = min(0, (UNIT - length) / 2)
    if type == "entrance":
        arrow = polygon([(-5.2, y - 4), (0, y + 4.6), (5.2, y - 4)])
        items.append(PathItem(arrow, accent, WHITE, 0.5 * weight, "mark", round=True))
    elif type == "stairs-up":
        tip = [polyline([(-4.4, y + 2.2), (0, y - 2.6), (4.4, y + 2.2)])]
        items += *stroke_lines(tip, WHITE, 2.4 + weight / 2), *stroke_lines(tip, accent, 1.7, "mark")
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
        PathItem(circle((0, 0), radius), shade(MASONRY, -0.6 if base else 0.3), INK, 0.7 if base else 1),
        PathItem(circle((0, 0), radius * 0.62), None, shade(MASONRY, 0.35), 0.25, "decor"),
    )


def draw_waves(color: Color, weight: float) -> Drawing:
    crests = (smooth_curve([(x + 2 * n, y + 0.9 * (-1) ** n) for n in range(6)]) for x, y in ((-7.5, -4), (-2.5, 4)))
    return stroke_lines(crests, color, 0.3 * weight, "mark")
