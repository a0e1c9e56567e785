"""Draws the trim of a wall: its base and top, battlements, frames round openings, and shadows."""

import math
from itertools import pairwise
from random import Random

from printgen.art.random_shapes import fill_mottled, fill_shapes, make_speck, shade, split_randomly, stroke_lines
from printgen.art.scenery.item import PENCIL, fill_outlined, fill_translucent
from printgen.art.textures import TextureName, draw_texture
from printgen.model.color import INK, Color
from printgen.model.drawing import Drawing, PathItem, group
from printgen.model.geometry import Box, Edge, Polyline, interpolate
from printgen.model.outline import Outline, join_outlines, line, polygon, polyline, rect

SHADOW = Color.from_hex("#1c1626")
_SKY = Color.from_hex("#c3c2d4")


def draw_course(box: Box, material: TextureName, color: Color, rng: Random) -> Drawing:
    """Draw a band of dressed stones, a beam or a girder, whichever suits the wall."""
    if material == "metal":
        rivets = [make_speck((box.x + 2 + 4 * index, box.center[1])) for index in range(int(box.w / 4))]
        return (
            fill_outlined(rect(box), color),
            *stroke_lines(rivets, shade(color, 0.6), 1),
            *stroke_lines(rivets, shade(color, -0.5), 0.5),
        )
    lengths = (40, 70) if material == "planks" else (11, 19)
    blocks = [Box(x, box.y, min(w, box.right - x), box.h) for x, w in split_randomly(box.x, box.right, *lengths, rng)]
    highlights = (line((b.x + 1, b.y + 0.75), (b.right - 1, b.y + 0.75)) for b in blocks if b.w > 3)
    tones = [color, shade(color, 0.06), shade(color, -0.08)]
    stones = fill_mottled([rect(b, 0.4) for b in blocks], tones, INK, 0.24, rng)
    return stones + stroke_lines(highlights, shade(color, -0.35), 0.4)


def compute_trim_height(wall: Box) -> float:
    return min(3.6, wall.h / 12)


def draw_base_and_top(wall: Box, material: TextureName, color: Color, rng: Random) -> Drawing:
    top = wall._replace(h=compute_trim_height(wall))
    base = Box(wall.x, wall.bottom - 1.5 * top.h, wall.w, 1.5 * top.h)
    return (
        *draw_shadows([((wall.x, top.bottom), (wall.right, top.bottom))], top.h * 0.9),
        *draw_course(top, material, shade(color, -0.4), rng),
        *draw_course(base, material, shade(color, 0.08), rng),
    )


def make_edge_strip(edge: Edge, reach: float) -> Outline:
    """Return the strip that is within `reach` of an edge, on either side."""
    (ax, ay), (bx, by) = edge
    dx, dy = (side * reach / math.dist(*edge) for side in (ay - by, bx - ax))
    return polygon([(ax + dx, ay + dy), (bx + dx, by + dy), (bx - dx, by - dy), (ax - dx, ay - dy)])


def draw_shadows(feet: list[Edge], reach: float, strength: float = 0.075) -> Drawing:
    """Draw shadows that fade over `reach` on both sides of each edge. Clip or paint over an unwanted side."""
    layers = (join_outlines(make_edge_strip(edge, reach * share) for edge in feet) for share in (1, 0.62, 0.3))
    return tuple(fill_translucent(layer, SHADOW, strength) for layer in layers if layer)


def draw_battlements(rim: Box, material: TextureName, color: Color, seed: int) -> Drawing:
    """Draw merlons against the sky. One stands at each end, so that they turn the corners."""
    count = max(1, round(rim.w / 28))
    pitch, top, sill = rim.w / count, rim.y + rim.h * 0.27, rim.y + rim.h * 0.72
    gaps = [Box(rim.x + (index + 0.3) * pitch, top, 0.4 * pitch, sill - top) for index in range(count)]
    notches = [point for gap in gaps for point in (gap.corners[0], *gap.corners[:1:-1], gap.corners[1])]
    crest = [(rim.x, top), *notches, (rim.right, top)]
    caps = (rect(Box(a[0] - 0.6, a[1] - 0.3, b[0] - a[0] + 1.2, 2.2), 0.4) for a, b in pairwise(crest) if a[1] == b[1])
    wall = polygon([*crest, *rim.corners[2:]])
    return (
        *fill_shapes([rect(rim)], _SKY),
        group(draw_texture(material, rim, seed, color), clip=wall),
        *stroke_lines([polyline(crest)], INK, 0.35, "area"),
        fill_outlined(join_outlines(caps), shade(color, -0.4)),
    )


def draw_opening_frame(gap: Polyline, width: float, material: TextureName, color: Color, rng: Random) -> Drawing:
    """Draw the frame round an opening, whose edge `gap` runs from its left foot over the top to its right foot."""
    box = Box.around(gap)
    grown = box.inset(-width)._replace(h=box.h + width)
    outer = tuple((grown.x + (x - box.x) * grown.w / box.w, grown.y + (y - box.y) * grown.h / box.h) for x, y in gap)
    pale = shade(color, -0.42)
    shadow = group(
        draw_shadows(list(pairwise(outer)), width * 0.45), clip=rect(grown.inset(-width)._replace(h=grown.h + width))
    )
    if material == "blank":
        return (PathItem(polyline(outer) + polyline(gap), None, PENCIL, 0.5, round=True),)
    if material in ("metal", "planks"):
        middle = [interpolate(a, b) for a, b in zip(gap, outer, strict=True)]
        studs = [
            make_speck(interpolate(a, b, n / count))
            for a, b in pairwise(middle)
            for count in [count_segments((a, b), 5)]
            for n in range(count)
        ]
        body = fill_outlined(polygon([*gap, *outer[::-1]]), shade(color, 0.3))
        return shadow, body, *stroke_lines(studs[1:], pale, 0.8)
    x = box.center[0]
    keystone = [(x - width * 0.5, box.y), (x - width * 0.8, grown.y - width * 0.25)]
    keystone += [(2 * x - u, v) for u, v in keystone[::-1]]
    tones = [pale, shade(pale, 0.07), shade(pale, -0.2)]
    stones = fill_mottled(_cut_frame_stones(gap, outer, width), tones, INK, 0.26, rng)
    return shadow, *stones, fill_outlined(polygon(keystone), shade(pale, -0.3))


def _cut_frame_stones(gap: Polyline, outer: Polyline, width: float) -> list[Outline]:
    """Divide the frame between `gap` and `outer` into stones."""
    stones = []
    # In an arch, each stone spans two steps of the curve.
    step = 2 if len(gap) > 4 else 1
    sides = [(0, 1), *((n, n + step) for n in range(1, len(gap) - 2, step)), (len(gap) - 2, len(gap) - 1)]
    for start, end in sides:
        count = count_segments((gap[start], gap[end]), 1.6 * width) if end - start == 1 else 1
        for n in range(count):
            inner = [interpolate(gap[start], gap[end], (n + each) / count) for each in (0, 1)]
            far = [interpolate(outer[start], outer[end], (n + each) / count) for each in (1, 0)]
            if start == 0 or end == len(gap) - 1:
                # The joints of a jamb are level, except the one under the lintel.
                far = [
                    (x, y if math.isclose(v, gap[1][1]) else v) for (x, y), (_, v) in zip(far, inner[::-1], strict=True)
                ]
            stones.append(polygon([inner[0], *gap[start + 1 : end], inner[1], far[0], *outer[start + 1 : end], far[1]]))
    return stones


def count_segments(edge: Edge, length: float) -> int:
    """Return how many parts of about `length` an edge divides into."""
    return max(1, round(math.dist(*edge) / length))
