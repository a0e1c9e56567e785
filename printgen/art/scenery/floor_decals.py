"""Scenery that lies flat. It has no ink outline and casts no shadow, so that nobody takes it for an obstacle."""

import math
from random import Random

from printgen.art.random_shapes import (
    chip_corners,
    fill_mottled,
    fill_shapes,
    make_blob,
    make_crack,
    make_uneven_ring,
    shade,
    stroke_lines,
)
from printgen.art.scenery.item import Scenery, fill_translucent
from printgen.art.textures import TextureName, draw_texture, get_texture_color
from printgen.model.color import Color
from printgen.model.drawing import Drawing, PathItem, group
from printgen.model.geometry import Box, Polyline, interpolate, regular_polygon
from printgen.model.outline import circle, join_outlines, line, polygon, polyline, smooth_curve


def draw_trail(stops: Polyline, width: float, material: TextureName, color: Color | None, rng: Random) -> Drawing:
    """Draw a trodden path through `stops`."""
    import shapely

    # Shrinking what was first made too wide rounds the inside of each bend.
    way = shapely.LineString(smooth_curve(stops).flatten(0.3)[0]).buffer(width * 0.8).buffer(-width * 0.3)
    rings = [ring for part in shapely.get_parts(way) for ring in (part.exterior, *part.interiors)]
    stray, verges = width / 20, []
    for ring in rings:
        count = max(6, round(ring.length / 4.5))
        points = (ring.interpolate(index / count, normalized=True) for index in range(count))
        verges.append(
            smooth_curve([(p.x + rng.uniform(-stray, stray), p.y + rng.uniform(-stray, stray)) for p in points], True)
        )
    outline = join_outlines(verges)
    verge = PathItem(outline, None, shade(color or get_texture_color(material), 0.22), 0.5, round=True)
    return verge, group(draw_texture(material, outline.bounds, rng.randrange(1000), color), clip=outline)


def draw_straight_trail(box: Box, color: Color | None, rng: Random, material: TextureName = "dirt") -> Drawing:
    x = box.center[0]
    return draw_trail(((x, box.y), (x, box.bottom)), min(box.w, 24), material, color, rng)


def draw_rubble(box: Box, color: Color, rng: Random) -> Drawing:
    x, y = box.center
    spots = [(x + rng.gauss(0, box.w / 5), y + rng.gauss(0, box.h / 5)) for _ in range(math.ceil(box.w * box.h / 22))]
    stones = [polygon(make_uneven_ring(spot, rng.choice((0.5, 0.6, 0.9, 1.2, 1.9)), rng, 0.8, 5)) for spot in spots]
    tones = [color, shade(color, -0.3), shade(color, 0.1)]
    dust = fill_translucent(make_blob(box.center, box.w / 2, rng, box.h / box.w), shade(color, 0.3), 0.15)
    return dust, *fill_mottled(stones, tones, shade(color, 0.42), 0.16, rng)


def draw_puddle(box: Box, color: Color, rng: Random) -> Drawing:
    (x, y), radius = box.center, box.w * 0.42
    pool = make_blob(box.center, radius, rng, box.h / box.w, 11)
    splash = make_blob((box.right - 1.5, box.bottom - 1), radius / 6, rng, 0.7)
    glints = (
        line((x + dx * radius, y + dy * box.h), (x + (dx + 0.4) * radius, y + dy * box.h))
        for dx, dy in ((-0.5, -0.1), (-0.3, 0), (0.1, 0.14))
    )
    return PathItem(pool + splash, color, shade(color, 0.2), 0.3), *stroke_lines(glints, shade(color, -0.6), 0.35)


def draw_scorch(box: Box, color: Color, rng: Random) -> Drawing:
    (x, y), radius = box.center, min(box.w, box.h) / 2
    stains = (make_blob(box.center, radius * share, rng, 1, 15) for share in (0.85, 0.62, 0.36))
    spots = [((x + rng.gauss(0, radius / 2), y + rng.gauss(0, radius / 2)), rng.uniform(0.2, 0.6)) for _ in range(16)]
    soot = fill_translucent(join_outlines(circle(*spot) for spot in spots), color, 0.25)
    return *(fill_translucent(stain, color, 0.11) for stain in stains), soot


def draw_ruins(box: Box, color: Color, rng: Random) -> Drawing:
    """Draw the floor of a round temple, level with the ground and marked with runes."""
    center, radius, count = box.center, min(box.w, box.h) / 2, 14
    slabs, runes, cracks = [], [], []
    # Two rings of slabs: their radii, the share that is missing, and the angle of the first.
    for inner, outer, lost, start in ((0.7, 1, 0.2, 0), (0.42, 0.67, 0.08, 13)):
        for index in range(count):
            angles = (math.radians(start + 360 * (index + share) / count) for share in (0.03, 0.97))
            (a, b), (d, c) = (
                [(center[0] + radius * r * math.cos(t), center[1] + radius * r * math.sin(t)) for r in (inner, outer)]
                for t in angles
            )
            if rng.random() > lost:
                slabs.append(chip_corners((a, b, c, d), rng, radius / 40))
                knots = [
                    interpolate(interpolate(a, b, u), interpolate(d, c, u), v)
                    for u in (0.28, 0.72)
                    for v in (0.27, 0.5, 0.73)
                ]
                if outer == 1:
                    runes.append(polyline(rng.sample(knots, 4)))
                elif rng.random() < 0.4:
                    cracks.append(make_crack(interpolate(a, b), interpolate(c, d), rng))
    eye = [circle(center, radius * 0.07), polygon(regular_polygon(center, radius * 0.3, 3))]
    tones = [color, shade(color, -0.25), shade(color, 0.06)]
    return (
        *fill_shapes([circle(center, radius * 0.68)], shade(color, 0.16)),
        *fill_mottled([*slabs, circle(center, radius * 0.39)], tones, shade(color, 0.4), 0.2, rng),
        *stroke_lines(cracks, shade(color, 0.35), 0.16),
        *stroke_lines([*runes, *eye], color.mix(Color.from_hex("#1f7f78"), 0.7), radius / 55, "area"),
    )


SCENERY = {
    "path": Scenery(draw_straight_trail, get_texture_color("dirt"), "floor"),
    "rubble": Scenery(draw_rubble, Color.from_hex("#c4bcae"), "floor", (20, 16)),
    "puddle": Scenery(draw_puddle, Color.from_hex("#aac6c4"), "floor", (20, 13)),
    "scorch": Scenery(draw_scorch, Color.from_hex("#33262b"), "floor", (34, 34)),
    "ruins": Scenery(draw_ruins, Color.from_hex("#cfdcd2"), "floor", (46, 46)),
}
