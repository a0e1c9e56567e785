"""Helpers for textures and scenery: shading, scattered points and randomly uneven shapes."""

import math
from collections.abc import Iterable, Iterator, Sequence
from random import Random

from printgen.model.color import Color
from printgen.model.drawing import Drawing, PathItem, PathRole
from printgen.model.geometry import Box, Point, Polyline, interpolate
from printgen.model.outline import Outline, join_outlines, polyline, smooth_curve

_SHADOW_TINT = Color.from_hex("#2a2230")
_LIGHT_TINT = Color.from_hex("#fffaee")


def shade(color: Color, share: float) -> Color:
    """Mix `color` towards a cool shadow or, if `share` is negative, towards a warm light."""
    return color.mix(_SHADOW_TINT, share) if share >= 0 else color.mix(_LIGHT_TINT, -share)


def fill_shapes(shapes: Iterable[Outline], color: Color, role: PathRole = "decor") -> Drawing:
    """Fill all the shapes as one path."""
    outline = join_outlines(shapes)
    return (PathItem(outline, color, role=role),) if outline else ()


def stroke_lines(lines: Iterable[Outline], color: Color, width: float, role: PathRole = "decor") -> Drawing:
    """Stroke all the lines as one path, with round ends."""
    outline = join_outlines(lines)
    return (PathItem(outline, None, color, width, role, round=True),) if outline else ()


def fill_mottled(shapes: Sequence[Outline], tones: Sequence[Color], edge: Color, width: float, rng: Random) -> Drawing:
    """Fill each shape with a random one of `tones`, using one path for each tone."""
    lots: list[list[Outline]] = [[] for _ in tones]
    for shape in shapes:
        rng.choice(lots).append(shape)
    return tuple(PathItem(join_outlines(lot), tone, edge, width) for lot, tone in zip(lots, tones, strict=True) if lot)


def scatter_points(box: Box, gap: float, rng: Random, share: float = 1) -> list[Point]:
    """Return points about `gap` apart, evenly spread but not in rows. Only `share` of them are kept."""
    return [
        (box.x + (column + row % 2 / 2 + rng.uniform(-0.9, -0.1)) * gap, box.y + (row + rng.uniform(-0.4, 0.4)) * gap)
        for row in range(math.ceil(box.h / gap) + 1)
        for column in range(math.ceil(box.w / gap) + 2)
        if rng.random() < share
    ]


def split_randomly(start: float, end: float, short: float, long: float, rng: Random) -> Iterator[tuple[float, float]]:
    """Yield the start and length of random intervals that cover `start` to `end`."""
    while start < end:
        length = rng.uniform(short, long)
        yield start, length
        start += length


def make_uneven_ring(center: Point, radius: float, rng: Random, aspect: float = 1, corners: int = 7) -> Polyline:
    """Return an uneven ring of points, `aspect` times as high as it is wide."""
    first = rng.uniform(0, math.tau)
    spokes = ((first + math.tau * index / corners, radius * rng.uniform(0.72, 1.15)) for index in range(corners))
    return tuple((center[0] + reach * math.cos(a), center[1] + aspect * reach * math.sin(a)) for a, reach in spokes)


def make_blob(center: Point, radius: float, rng: Random, aspect: float = 1, corners: int = 7) -> Outline:
    """Return a smooth, uneven closed shape, `aspect` times as high as it is wide."""
    return smooth_curve(make_uneven_ring(center, radius, rng, aspect, corners), closed=True)


def make_speck(center: Point, length: float = 0.05) -> Outline:
    """Return a short line that looks like a dot when stroked with round ends, and takes fewer bytes than a circle."""
    return Outline("ML", (*center, center[0] + length, center[1]))


def chip_corners(corners: Polyline, rng: Random, wear: float) -> Outline:
    """Return the outline of a stone whose corners are worn by about `wear`, and now and then broken."""
    # Inlined for speed, since this is the inner loop of every wall and floor.
    coords: list[float] = []
    chance = rng.random
    for index, (x, y) in enumerate(corners, 1):
        loss = wear * (3 if chance() < 0.1 else 1)
        for to_x, to_y in (corners[index - 2], corners[index % len(corners)]):
            dx, dy = to_x - x, to_y - y
            share = loss * (0.5 + 0.9 * chance()) / math.hypot(dx, dy)
            share = share if share < 0.4 else 0.4
            coords += x + dx * share, y + dy * share
    return Outline("M" + "L" * (2 * len(corners) - 1) + "Z", tuple(coords))


def make_crack(start: Point, end: Point, rng: Random) -> Outline:
    """Return a jagged line with one fork."""
    stray = math.dist(start, end) * 0.13
    points = [start]
    for share in (0.3, 0.55, 0.8, 1):
        x, y = interpolate(start, end, share)
        points.append((x + rng.uniform(-stray, stray), y + rng.uniform(-stray, stray)))
    (x, y), dx, dy = points[2], (end[0] - start[0]) * 0.25, (end[1] - start[1]) * 0.25
    return polyline(points) + polyline([(x, y), (x + dx * 0.5 - dy, y + dy * 0.5 + dx)])
