"""Textures of stone, laid or natural."""

import math
from collections.abc import Iterator
from random import Random

from printgen.art.random_shapes import (
    chip_corners,
    fill_mottled,
    fill_shapes,
    make_blob,
    make_crack,
    make_speck,
    scatter_points,
    shade,
    split_randomly,
    stroke_lines,
)
from printgen.model.color import Color
from printgen.model.drawing import Drawing
from printgen.model.geometry import Box, Point, Polyline, interpolate
from printgen.model.outline import circle, line, polyline, rect, smooth_curve
from printgen.model.polar import average_points

# No multiple of this is a usual size of grid square, so that joints are never taken for the grid.
_SLAB_UNIT = 4.7
_SLAB_SIZES = ((2, 2), (2, 2), (3, 2), (2, 3), (3, 2), (3, 3), (4, 2), (2, 1))
# In a honeycomb of cells one unit wide: the distance between rows, and how far corners stand off their row.
_ROW, _ZIGZAG = 0.866, 0.144
_OCHRE = Color.from_hex("#c9a66b")
_SLATE = Color.from_hex("#8d9aa6")


def _mix_tones(color: Color, spread: float) -> list[Color]:
    tints = color.mix(_OCHRE, spread * 1.3), color.mix(_SLATE, spread * 1.3)
    return [color, shade(color, -2.2 * spread), shade(color, spread * 0.6), *tints]


def _jitter_corners(box: Box, rng: Random, by: float) -> Polyline:
    return tuple((x + rng.uniform(-by, by), y + rng.uniform(-by, by)) for x, y in box.corners)


def _draw_weathering(box: Box, stones: list[Polyline], color: Color, rng: Random, cracked: float) -> Drawing:
    """Draw pits all over `box`, and a crack in the share `cracked` of the stones."""
    starts = ((ring, rng.randrange(len(ring))) for ring in stones if rng.random() < cracked)
    cracks = [
        make_crack(interpolate(ring[at - 1], ring[at], rng.uniform(0.3, 0.7)), average_points(ring), rng)
        for ring, at in starts
    ]
    pits = [
        make_speck((x + rng.uniform(-1, 1), y + rng.uniform(-1, 1)))
        for x, y in scatter_points(box, 9, rng, 0.6)
        for _ in range(3)
    ]
    return *stroke_lines(cracks, color, 0.16), *stroke_lines(pits, color, 0.26)


def _lay_slabs(box: Box, rng: Random) -> Iterator[Box]:
    columns, rows = math.ceil(box.w / _SLAB_UNIT) + 2, math.ceil(box.h / _SLAB_UNIT) + 2
    taken: set[tuple[int, int]] = set()
    for row in range(rows):
        for column in range(columns):
            if (column, row) not in taken:
                w, h = rng.choice(_SLAB_SIZES)
                w = next((free for free in range(1, w + 1) if (column + free, row) in taken), w)
                h = h if w > 1 else min(h, 2)
                taken.update((column + i, row + j) for i in range(w) for j in range(h))
                yield Box(
                    box.x + (column - 1.3) * _SLAB_UNIT,
                    box.y + (row - 1.3) * _SLAB_UNIT,
                    w * _SLAB_UNIT,
                    h * _SLAB_UNIT,
                )


def draw_flagstones(box: Box, color: Color, rng: Random) -> Drawing:
    slabs = [_jitter_corners(slab.inset(0.32), rng, 0.22) for slab in _lay_slabs(box, rng)]
    highlights = (
        polyline([interpolate(d, b, 0.1), interpolate(a, c, 0.075), interpolate(b, d, 0.1)])
        for a, b, c, d in slabs[::2]
    )
    return (
        *fill_shapes([rect(box)], shade(color, 0.1)),
        *fill_mottled(
            [chip_corners(slab, rng, 0.65) for slab in slabs], _mix_tones(color, 0.07), shade(color, 0.2), 0.14, rng
        ),
        *stroke_lines(highlights, shade(color, -0.35), 0.3),
        *_draw_weathering(box, slabs, shade(color, 0.27), rng, 0.17),
    )


def _lay_courses(box: Box, height: float, uneven: float, length: tuple[float, float], rng: Random) -> Iterator[Box]:
    rows = split_randomly(box.y, box.bottom, height - uneven, height + uneven, rng)
    for row, (y, h) in enumerate(rows):
        for x, w in split_randomly(box.x - length[0] * (0.3 + row % 2 / 2), box.right, *length, rng):
            yield Box(x, y, w, h)


def draw_stone(box: Box, color: Color, rng: Random) -> Drawing:
    blocks = [_jitter_corners(block.inset(0.36), rng, 0.2) for block in _lay_courses(box, 6.6, 1.3, (8.5, 17), rng)]
    tops = (
        line((a[0] + 1.3, a[1] + 0.75), (interpolate(a, b, rng.uniform(0.5, 0.88))[0], b[1] + 0.75))
        for a, b, _, _ in blocks
    )
    feet = (line((d[0] + 1.4, d[1] - 0.55), (c[0] - 1.4, c[1] - 0.55)) for _, _, c, d in blocks)
    return (
        *fill_shapes([rect(box)], shade(color, 0.32)),
        *fill_mottled(
            [chip_corners(block, rng, 0.6) for block in blocks], _mix_tones(color, 0.11), shade(color, 0.5), 0.18, rng
        ),
        *stroke_lines(tops, shade(color, -0.36), 0.4),
        *stroke_lines(feet, shade(color, 0.15), 0.6),
        *_draw_weathering(box, blocks, shade(color, 0.45), rng, 0.13),
    )


def draw_brick(box: Box, color: Color, rng: Random) -> Drawing:
    bricks = [_jitter_corners(each.inset(0.28), rng, 0.1) for each in _lay_courses(box, 3.9, 0, (9.3, 9.3), rng)]
    tones = [*_mix_tones(color, 0.08), shade(color, 0.17)]
    return (
        *fill_shapes([rect(box)], shade(color, -0.42).mix(_SLATE, 0.2)),
        *fill_mottled([chip_corners(each, rng, 0.28) for each in bricks], tones, shade(color, 0.35), 0.13, rng),
        *_draw_weathering(box, bricks, shade(color, 0.42), rng, 0.05),
    )


def _make_honeycomb(box: Box, size: float, stray: float, joint: float, rng: Random) -> list[Polyline]:
    """Return the cells of a honeycomb whose corners are moved at random."""
    columns, rows = math.ceil(2 * box.w / size) + 5, math.ceil(box.h / size / _ROW) + 3

    def place_corner(column: int, row: int) -> Point:
        x, y = column / 2 - 1, (row - 1) * _ROW + (_ZIGZAG if (column + row) % 2 == 0 else -_ZIGZAG)
        return box.x + (x + rng.uniform(-stray, stray)) * size, box.y + (y + rng.uniform(-stray, stray)) * size

    corners = [[place_corner(column, row) for column in range(columns)] for row in range(rows)]
    rings = [
        (*corners[row][column : column + 3], *corners[row + 1][column : column + 3][::-1])
        for row in range(rows - 1)
        for column in range(row % 2, columns - 2, 2)
    ]
    return [
        tuple(interpolate(corner, center, joint / size) for corner in ring)
        for ring, center in zip(rings, map(average_points, rings), strict=True)
    ]


def draw_cobbles(box: Box, color: Color, rng: Random) -> Drawing:
    stones = _make_honeycomb(box, 5.6, 0.15, 0.85, rng)
    highlights = (line(interpolate(ring[0], ring[3], 0.2), interpolate(ring[1], ring[4], 0.2)) for ring in stones[::2])
    shapes = [smooth_curve(ring, closed=True) for ring in stones]
    return (
        *fill_shapes([rect(box)], shade(color, 0.11)),
        *fill_mottled(shapes, _mix_tones(color, 0.08), shade(color, 0.22), 0.14, rng),
        *stroke_lines(highlights, shade(color, -0.45), 0.35),
    )


def draw_alien_rock(box: Box, color: Color, rng: Random) -> Drawing:
    plates = _make_honeycomb(box, 13, 0.23, 0.9, rng)
    craters = [(average_points(plate), rng.uniform(0.9, 2.3)) for plate in plates if rng.random() < 0.3]
    glow = color.mix(Color.from_hex("#58c4b4"), 0.55)
    shapes = [chip_corners(plate, rng, 1.0) for plate in plates]
    return (
        *fill_shapes([rect(box)], shade(color, 0.1)),
        *fill_shapes((make_blob(at, rng.uniform(7, 15), rng) for at in scatter_points(box, 42, rng, 0.7)), glow),
        *fill_mottled(shapes, _mix_tones(color, 0.07), shade(color, 0.22), 0.15, rng),
        *_draw_weathering(box, plates, shade(color, 0.26), rng, 0.25),
        *fill_shapes((circle(at, radius + 0.55) for at, radius in craters), shade(color, -0.45)),
        *fill_shapes((circle(at, radius) for at, radius in craters), shade(color, 0.24)),
        *fill_shapes((circle((x + r * 0.14, y + r * 0.16), r * 0.78) for (x, y), r in craters), shade(color, 0.08)),
    )
