"""Textures of earth, water and sky."""

import math
from random import Random

from printgen.draw.freehand import blob, crack, fills, lump, mottled, scatter, shade, speck, steps, strokes
from printgen.model.color import Color
from printgen.model.drawing import Drawing
from printgen.model.geometry import Box, Point
from printgen.model.outline import Outline, joined, polygon, smooth

_LEAF = Color.of("#3f6134")
_EARTH = Color.of("#7d5a34")


def _patches(box: Box, color: Color, rng: Random, gap: float = 27) -> Drawing:
    return fills((blob(at, gap * rng.uniform(0.25, 0.55), rng, 0.6, 9) for at in scatter(box, gap, rng, 0.7)), color)


def tuft(foot: Point, height: float, rng: Random) -> Outline:
    """Return a tuft of grass, as lines to stroke."""
    (x, y), count = foot, rng.choice((3, 3, 4, 5))
    blades = []
    for index in range(count):
        lean = index - (count - 1) / 2 + rng.uniform(-0.25, 0.25)
        root, tall = x + lean * height * 0.17, height * rng.uniform(0.75, 1.1) * (1 - abs(lean) * 0.2)
        tip = root + lean * height * 0.26, y - tall
        blades.append(Outline("MC", (root, y, root, y - tall * 0.5, (root + tip[0]) / 2, y - tall * 0.8, *tip)))
    return joined(blades)


def _pebbles(box: Box, color: Color, gap: float, rng: Random) -> Drawing:
    stones = [
        polygon(lump((x + dx, y + dx * rng.uniform(-0.7, 0.7)), radius * rng.uniform(0.6, 1.2), rng, 0.75, 6))
        for x, y in scatter(box, gap, rng, 0.65)
        for dx, radius in ((0, 1.0), (1.9, 0.55))[: rng.randint(1, 2)]
    ]
    return mottled(stones, [shade(color, -0.4), shade(color, 0.08)], shade(color, 0.33), 0.15, rng)


def grass(box: Box, color: Color, rng: Random) -> Drawing:
    flowers = [(x + rng.uniform(-2, 2), y + rng.uniform(-2, 2)) for x, y in scatter(box, 24, rng, 0.55) for _ in "abc"]
    return (
        *_patches(box, color.mix(_LEAF, 0.08), rng),
        *_patches(box, shade(color, -0.15), rng, 33),
        *strokes((tuft(at, 1.5, rng) for at in scatter(box, 6.5, rng, 0.7)), color.mix(_LEAF, 0.25), 0.17),
        *strokes((tuft(at, 2.7, rng) for at in scatter(box, 12, rng, 0.7)), color.mix(_LEAF, 0.52), 0.22, "area"),
        *strokes(map(speck, flowers), shade(color, -0.8), 0.9),
        *strokes(map(speck, flowers), color.mix(_EARTH, 0.4), 0.3),
    )


def sand(box: Box, color: Color, rng: Random) -> Drawing:
    phase, furrows = rng.uniform(0, math.tau), []
    for y, _ in steps(box.y - 6, box.bottom + 6, 8.5, 9.5, rng):
        for x, w in steps(box.x - rng.uniform(0, 30), box.right, 26, 62, rng):
            for tooth in range(4):
                start, end = x + rng.uniform(0, 5), x + w - rng.uniform(1, 6)
                xs = (start + (end - start) * index / 5 for index in range(6))
                furrows.append(smooth([(u, y + tooth * 1.5 + 3.2 * math.sin(u / 14 + y / 31 + phase)) for u in xs]))
    return (
        *_patches(box, shade(color, -0.2), rng, 36),
        *strokes(furrows, color.mix(_EARTH, 0.15), 0.26),
        *strokes(map(speck, scatter(box, 4, rng, 0.6)), color.mix(_EARTH, 0.36), 0.24),
        *_pebbles(box, color, 27, rng),
    )


def dirt(box: Box, color: Color, rng: Random) -> Drawing:
    cracks = [
        crack((x, y), (x + rng.uniform(3, 7), y + rng.uniform(-3, 3)), rng) for x, y in scatter(box, 21, rng, 0.6)
    ]
    return (
        *_patches(box, color.mix(_EARTH, 0.08), rng, 22),
        *_patches(box, shade(color, -0.15), rng),
        *strokes((speck(at, rng.uniform(0, 1.1)) for at in scatter(box, 3.8, rng, 0.6)), color.mix(_EARTH, 0.35), 0.22),
        *strokes(cracks, color.mix(_EARTH, 0.42), 0.16),
        *_pebbles(box, color, 14, rng),
    )


def water(box: Box, color: Color, rng: Random) -> Drawing:
    def ripple(x: float, y: float) -> Outline:
        return smooth([(x + index * 1.4, y + index % 2 * 0.7) for index in range(rng.choice((3, 5, 5, 7)))])

    deep = color.mix(Color.of("#2f6382"), 0.4)
    return (
        *_patches(box, color.mix(deep, 0.22), rng, 22),
        *strokes((ripple(*at) for at in scatter(box, 9, rng, 0.7)), shade(color, -0.6), 0.35),
        *strokes((ripple(*at) for at in scatter(box, 11, rng, 0.7)), deep, 0.22, "area"),
    )


def stars(box: Box, color: Color, rng: Random) -> Drawing:
    rays = ((0, -1), (0.2, -0.2), (1, 0), (0.2, 0.2), (0, 1), (-0.2, 0.2), (-1, 0), (-0.2, -0.2))
    bright = [(at, rng.uniform(0.8, 1.5)) for at in scatter(box, 19, rng, 0.6)]
    clouds = (blob(at, rng.uniform(12, 24), rng, 0.16, 9) for at in scatter(box, 26, rng, 0.5))
    return (
        *fills(clouds, shade(color, -0.07)),
        *strokes(map(speck, scatter(box, 5.5, rng, 0.5)), shade(color, -0.5), 0.28),
        *strokes(map(speck, scatter(box, 11, rng, 0.5)), shade(color, -0.85), 0.5),
        *fills((polygon([(x + u * r, y + v * r) for u, v in rays]) for (x, y), r in bright), shade(color, -0.9)),
    )
