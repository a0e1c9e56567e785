"""Textures of earth, water and sky."""

import math
from random import Random

from printgen.art.random_shapes import (
    fill_mottled,
    fill_shapes,
    make_blob,
    make_crack,
    make_speck,
    make_uneven_ring,
    scatter_points,
    shade,
    split_randomly,
    stroke_lines,
)
from printgen.model.color import Color
from printgen.model.drawing import Drawing
from printgen.model.geometry import Box, Point
from printgen.model.outline import Outline, join_outlines, polygon, smooth_curve

_GREEN = Color.from_hex("#3f6134")
_EARTH = Color.from_hex("#7d5a34")


def _draw_patches(box: Box, color: Color, rng: Random, gap: float = 27) -> Drawing:
    return fill_shapes(
        (make_blob(at, gap * rng.uniform(0.25, 0.55), rng, 0.6, 9) for at in scatter_points(box, gap, rng, 0.7)), color
    )


def make_tuft(foot: Point, height: float, rng: Random) -> Outline:
    """Return a tuft of grass, as lines to stroke."""
    (x, y), count = foot, rng.choice((3, 3, 4, 5))
    blades = []
    for index in range(count):
        lean = index - (count - 1) / 2 + rng.uniform(-0.25, 0.25)
        root, tall = x + lean * height * 0.17, height * rng.uniform(0.75, 1.1) * (1 - abs(lean) * 0.2)
        tip = root + lean * height * 0.26, y - tall
        blades.append(Outline("MC", (root, y, root, y - tall * 0.5, (root + tip[0]) / 2, y - tall * 0.8, *tip)))
    return join_outlines(blades)


def _draw_pebbles(box: Box, color: Color, gap: float, rng: Random) -> Drawing:
    stones = [
        polygon(
            make_uneven_ring((x + dx, y + dx * rng.uniform(-0.7, 0.7)), radius * rng.uniform(0.6, 1.2), rng, 0.75, 6)
        )
        for x, y in scatter_points(box, gap, rng, 0.65)
        for dx, radius in ((0, 1.0), (1.9, 0.55))[: rng.randint(1, 2)]
    ]
    return fill_mottled(stones, [shade(color, -0.4), shade(color, 0.08)], shade(color, 0.33), 0.15, rng)


def draw_grass(box: Box, color: Color, rng: Random) -> Drawing:
    flowers = [
        (x + rng.uniform(-2, 2), y + rng.uniform(-2, 2))
        for x, y in scatter_points(box, 24, rng, 0.55)
        for _ in range(3)
    ]

    def scatter_tufts(height: float, gap: float) -> list[Outline]:
        return [make_tuft(at, height, rng) for at in scatter_points(box, gap, rng, 0.7)]

    return (
        *_draw_patches(box, color.mix(_GREEN, 0.08), rng),
        *_draw_patches(box, shade(color, -0.15), rng, 33),
        *stroke_lines(scatter_tufts(1.5, 6.5), color.mix(_GREEN, 0.25), 0.17),
        *stroke_lines(scatter_tufts(2.7, 12), color.mix(_GREEN, 0.52), 0.22, "area"),
        *stroke_lines(map(make_speck, flowers), shade(color, -0.8), 0.9),
        *stroke_lines(map(make_speck, flowers), color.mix(_EARTH, 0.4), 0.3),
    )


def draw_sand(box: Box, color: Color, rng: Random) -> Drawing:
    phase, furrows = rng.uniform(0, math.tau), []
    for y, _ in split_randomly(box.y - 6, box.bottom + 6, 8.5, 9.5, rng):
        for x, w in split_randomly(box.x - rng.uniform(0, 30), box.right, 26, 62, rng):
            for line in range(4):
                start, end = x + rng.uniform(0, 5), x + w - rng.uniform(1, 6)
                xs = (start + (end - start) * index / 5 for index in range(6))
                furrows.append(
                    smooth_curve([(u, y + line * 1.5 + 3.2 * math.sin(u / 14 + y / 31 + phase)) for u in xs])
                )
    return (
        *_draw_patches(box, shade(color, -0.2), rng, 36),
        *stroke_lines(furrows, color.mix(_EARTH, 0.15), 0.26),
        *stroke_lines(map(make_speck, scatter_points(box, 4, rng, 0.6)), color.mix(_EARTH, 0.36), 0.24),
        *_draw_pebbles(box, color, 27, rng),
    )


def draw_dirt(box: Box, color: Color, rng: Random) -> Drawing:
    cracks = [
        make_crack((x, y), (x + rng.uniform(3, 7), y + rng.uniform(-3, 3)), rng)
        for x, y in scatter_points(box, 21, rng, 0.6)
    ]
    return (
        *_draw_patches(box, color.mix(_EARTH, 0.08), rng, 22),
        *_draw_patches(box, shade(color, -0.15), rng),
        *stroke_lines(
            (make_speck(at, rng.uniform(0, 1.1)) for at in scatter_points(box, 3.8, rng, 0.6)),
            color.mix(_EARTH, 0.35),
            0.22,
        ),
        *stroke_lines(cracks, color.mix(_EARTH, 0.42), 0.16),
        *_draw_pebbles(box, color, 14, rng),
    )


def draw_water(box: Box, color: Color, rng: Random) -> Drawing:
    def make_ripple(x: float, y: float) -> Outline:
        return smooth_curve([(x + index * 1.4, y + index % 2 * 0.7) for index in range(rng.choice((3, 5, 5, 7)))])

    deep = color.mix(Color.from_hex("#2f6382"), 0.4)
    return (
        *_draw_patches(box, color.mix(deep, 0.22), rng, 22),
        *stroke_lines((make_ripple(*at) for at in scatter_points(box, 9, rng, 0.7)), shade(color, -0.6), 0.35),
        *stroke_lines((make_ripple(*at) for at in scatter_points(box, 11, rng, 0.7)), deep, 0.22, "area"),
    )


def draw_stars(box: Box, color: Color, rng: Random) -> Drawing:
    rays = ((0, -1), (0.2, -0.2), (1, 0), (0.2, 0.2), (0, 1), (-0.2, 0.2), (-1, 0), (-0.2, -0.2))
    bright = [(at, rng.uniform(0.8, 1.5)) for at in scatter_points(box, 19, rng, 0.6)]
    clouds = (make_blob(at, rng.uniform(12, 24), rng, 0.16, 9) for at in scatter_points(box, 26, rng, 0.5))
    return (
        *fill_shapes(clouds, shade(color, -0.07)),
        *stroke_lines(map(make_speck, scatter_points(box, 5.5, rng, 0.5)), shade(color, -0.5), 0.28),
        *stroke_lines(map(make_speck, scatter_points(box, 11, rng, 0.5)), shade(color, -0.85), 0.5),
        *fill_shapes((polygon([(x + u * r, y + v * r) for u, v in rays]) for (x, y), r in bright), shade(color, -0.9)),
    )
