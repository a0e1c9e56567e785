"""Textures of stone, laid or natural."""

import math
from collections.abc import Iterator
from random import Random

from printgen.draw.freehand import blob, chipped, crack, fills, mottled, scatter, shade, speck, steps, strokes
from printgen.model.bearings import middle
from printgen.model.color import Color
from printgen.model.drawing import Drawing
from printgen.model.geometry import Box, Point, Polyline, between
from printgen.model.outline import circle, line, polyline, rect, smooth

# No multiple of this is a usual size of grid square, so that joints are never taken for the grid.
_MODULE = 4.7
_SLABS = ((2, 2), (2, 2), (3, 2), (2, 3), (3, 2), (3, 3), (4, 2), (2, 1))
# In a honeycomb of cells one unit wide: the distance between rows, and how far corners stand off their row.
_ROW, _ZIGZAG = 0.866, 0.144
_OCHRE = Color.of("#c9a66b")
_SLATE = Color.of("#8d9aa6")


def _tones(color: Color, spread: float) -> list[Color]:
    return [color, shade(color, -2.2 * spread), shade(color, spread * 0.6), *_casts(color, spread * 1.3)]


def _casts(color: Color, share: float) -> list[Color]:
    return [color.mix(_OCHRE, share), color.mix(_SLATE, share)]


def _shaken(box: Box, rng: Random, by: float) -> Polyline:
    return tuple((x + rng.uniform(-by, by), y + rng.uniform(-by, by)) for x, y in box.corners)


def _weathering(box: Box, stones: list[Polyline], color: Color, rng: Random, cracked: float) -> Drawing:
    starts = ((ring, rng.randrange(len(ring))) for ring in stones if rng.random() < cracked)
    cracks = [crack(between(ring[at - 1], ring[at], rng.uniform(0.3, 0.7)), middle(ring), rng) for ring, at in starts]
    pits = [
        speck((x + rng.uniform(-1, 1), y + rng.uniform(-1, 1))) for x, y in scatter(box, 9, rng, 0.6) for _ in "abc"
    ]
    return *strokes(cracks, color, 0.16), *strokes(pits, color, 0.26)


def _slabs(box: Box, rng: Random) -> Iterator[Box]:
    columns, rows = math.ceil(box.w / _MODULE) + 2, math.ceil(box.h / _MODULE) + 2
    taken: set[tuple[int, int]] = set()
    for row in range(rows):
        for column in range(columns):
            if (column, row) not in taken:
                w, h = rng.choice(_SLABS)
                w = next((free for free in range(1, w + 1) if (column + free, row) in taken), w)
                h = h if w > 1 else min(h, 2)
                taken.update((column + i, row + j) for i in range(w) for j in range(h))
                yield Box(box.x + (column - 1.3) * _MODULE, box.y + (row - 1.3) * _MODULE, w * _MODULE, h * _MODULE)


def flagstones(box: Box, color: Color, rng: Random) -> Drawing:
    slabs = [_shaken(slab.inset(0.32), rng, 0.22) for slab in _slabs(box, rng)]
    lit = (polyline([between(d, b, 0.1), between(a, c, 0.075), between(b, d, 0.1)]) for a, b, c, d in slabs[::2])
    return (
        *fills([rect(box)], shade(color, 0.1)),
        *mottled([chipped(slab, rng, 0.65) for slab in slabs], _tones(color, 0.07), shade(color, 0.2), 0.14, rng),
        *strokes(lit, shade(color, -0.35), 0.3),
        *_weathering(box, slabs, shade(color, 0.27), rng, 0.17),
    )


def _courses(box: Box, height: float, uneven: float, length: tuple[float, float], rng: Random) -> Iterator[Box]:
    rows = steps(box.y, box.bottom, height - uneven, height + uneven, rng)
    for row, (y, h) in enumerate(rows):
        for x, w in steps(box.x - length[0] * (0.3 + row % 2 / 2), box.right, *length, rng):
            yield Box(x, y, w, h)


def stone(box: Box, color: Color, rng: Random) -> Drawing:
    blocks = [_shaken(block.inset(0.36), rng, 0.2) for block in _courses(box, 6.6, 1.3, (8.5, 17), rng)]
    tops = (
        line((a[0] + 1.3, a[1] + 0.75), (between(a, b, rng.uniform(0.5, 0.88))[0], b[1] + 0.75))
        for a, b, _, _ in blocks
    )
    feet = (line((d[0] + 1.4, d[1] - 0.55), (c[0] - 1.4, c[1] - 0.55)) for _, _, c, d in blocks)
    return (
        *fills([rect(box)], shade(color, 0.32)),
        *mottled([chipped(block, rng, 0.6) for block in blocks], _tones(color, 0.11), shade(color, 0.5), 0.18, rng),
        *strokes(tops, shade(color, -0.36), 0.4),
        *strokes(feet, shade(color, 0.15), 0.6),
        *_weathering(box, blocks, shade(color, 0.45), rng, 0.13),
    )


def brick(box: Box, color: Color, rng: Random) -> Drawing:
    bricks = [_shaken(each.inset(0.28), rng, 0.1) for each in _courses(box, 3.9, 0, (9.3, 9.3), rng)]
    tones = [*_tones(color, 0.08), shade(color, 0.17)]
    return (
        *fills([rect(box)], shade(color, -0.42).mix(_SLATE, 0.2)),
        *mottled([chipped(each, rng, 0.28) for each in bricks], tones, shade(color, 0.35), 0.13, rng),
        *_weathering(box, bricks, shade(color, 0.42), rng, 0.05),
    )


def _cells(box: Box, size: float, stray: float, joint: float, rng: Random) -> list[Polyline]:
    """Return the cells of a honeycomb whose corners are moved at random."""
    columns, rows = math.ceil(2 * box.w / size) + 5, math.ceil(box.h / size / _ROW) + 3

    def knot(column: int, row: int) -> Point:
        x, y = column / 2 - 1, (row - 1) * _ROW + (_ZIGZAG if (column + row) % 2 == 0 else -_ZIGZAG)
        return box.x + (x + rng.uniform(-stray, stray)) * size, box.y + (y + rng.uniform(-stray, stray)) * size

    knots = [[knot(column, row) for column in range(columns)] for row in range(rows)]
    rings = [
        (*knots[row][column : column + 3], *knots[row + 1][column : column + 3][::-1])
        for row in range(rows - 1)
        for column in range(row % 2, columns - 2, 2)
    ]
    return [
        tuple(between(corner, center, joint / size) for corner in ring)
        for ring, center in zip(rings, map(middle, rings), strict=True)
    ]


def cobbles(box: Box, color: Color, rng: Random) -> Drawing:
    stones = _cells(box, 5.6, 0.15, 0.85, rng)
    lit = (line(between(ring[0], ring[3], 0.2), between(ring[1], ring[4], 0.2)) for ring in stones[::2])
    shapes = [smooth(ring, closed=True) for ring in stones]
    return (
        *fills([rect(box)], shade(color, 0.11)),
        *mottled(shapes, _tones(color, 0.08), shade(color, 0.22), 0.14, rng),
        *strokes(lit, shade(color, -0.45), 0.35),
    )


def alien_rock(box: Box, color: Color, rng: Random) -> Drawing:
    plates = _cells(box, 13, 0.23, 0.9, rng)
    craters = [(middle(plate), rng.uniform(0.9, 2.3)) for plate in plates if rng.random() < 0.3]
    glow = color.mix(Color.of("#58c4b4"), 0.55)
    shapes = [chipped(plate, rng, 1.0) for plate in plates]
    return (
        *fills([rect(box)], shade(color, 0.1)),
        *fills((blob(at, rng.uniform(7, 15), rng) for at in scatter(box, 42, rng, 0.7)), glow),
        *mottled(shapes, _tones(color, 0.07), shade(color, 0.22), 0.15, rng),
        *_weathering(box, plates, shade(color, 0.26), rng, 0.25),
        *fills((circle(at, radius + 0.55) for at, radius in craters), shade(color, -0.45)),
        *fills((circle(at, radius) for at, radius in craters), shade(color, 0.24)),
        *fills((circle((x + r * 0.14, y + r * 0.16), r * 0.78) for (x, y), r in craters), shade(color, 0.08)),
    )
