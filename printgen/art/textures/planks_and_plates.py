"""Textures of wooden planks and metal plates."""

from random import Random

from printgen.art.random_shapes import (
    fill_mottled,
    fill_shapes,
    make_speck,
    scatter_points,
    shade,
    split_randomly,
    stroke_lines,
)
from printgen.model.color import Color
from printgen.model.drawing import Drawing
from printgen.model.geometry import Box, interpolate, list_edges
from printgen.model.outline import Outline, ellipse, line, polyline, rect, smooth_curve

_BROWN = Color.from_hex("#7a4a22")


def make_grain(board: Box, rng: Random) -> list[Outline]:
    """Return the lines of grain along a board that lies from left to right."""
    lines = []
    for share in (0.27, 0.52, 0.76):
        start = board.x + board.w * rng.uniform(0.03, 0.4)
        end = board.right - board.w * rng.uniform(0.03, 0.4)
        ys = (board.y + board.h * (share + rng.uniform(-0.07, 0.07)) for _ in range(4))
        lines.append(smooth_curve([(start + (end - start) * index / 3, y) for index, y in enumerate(ys)]))
    return lines


def draw_planks(box: Box, color: Color, rng: Random) -> Drawing:
    boards = [
        Box(x, y, w, h)
        for y, h in split_randomly(box.y - 2, box.bottom, 5.6, 7, rng)
        for x, w in split_randomly(box.x - rng.uniform(3, 40), box.right, 34, 62, rng)
    ]
    dark = shade(color.mix(_BROWN, 0.3), 0.14)
    tones = [color, shade(color, -0.16), color.mix(_BROWN, 0.07), color.mix(_BROWN, 0.13)]
    spots = [(b.x + b.w * rng.uniform(0.2, 0.8), b.y + b.h * rng.uniform(0.4, 0.6)) for b in boards[::3]]
    knots = (ellipse(Box.centered(spot, w, w * 0.45)) for spot in spots for w in (1.3, 3.6))
    nails = (
        make_speck((x, b.y + b.h * share)) for b in boards for x in (b.x + 1.4, b.right - 1.4) for share in (0.3, 0.7)
    )
    return (
        *fill_mottled([rect(board) for board in boards], tones, dark, 0.24, rng),
        *stroke_lines(
            [*(each for board in boards for each in make_grain(board, rng)), *knots], color.mix(_BROWN, 0.25), 0.14
        ),
        *stroke_lines(nails, shade(dark, 0.2), 0.5),
    )


def draw_metal(box: Box, color: Color, rng: Random) -> Drawing:
    plates = [
        Box(x, y, w, h).inset(0.2)
        for y, h in split_randomly(box.y - 5, box.bottom, 13, 18, rng)
        for x, w in split_randomly(box.x - rng.uniform(3, 16), box.right, 17, 36, rng)
    ]
    rivets = [
        make_speck(interpolate(a, b, index / count))
        for plate in plates
        for (a, b), count in zip(list_edges(plate.inset(1.6).corners), (round(plate.w / 5), 2) * 2, strict=True)
        for index in range(count)
    ]
    vents = [plate.center for plate in plates if rng.random() < 0.2]
    slots = (line((x + dx * 1.5, y - 2.2), (x + dx * 1.5, y + 2.2)) for x, y in vents for dx in range(-3, 4))
    highlights = (polyline([d, a, b]) for a, b, _, d in (plate.inset(0.5).corners for plate in plates))
    scuffs = [
        line((x + dx, y), (x + dx + rng.uniform(1, 2.6), y - 1.4))
        for x, y in scatter_points(box, 19, rng, 0.6)
        for dx in (0, 1)
    ]
    tones = [color, color, shade(color, -0.2), shade(color, 0.05)]
    return (
        *fill_shapes([rect(box)], shade(color, 0.2)),
        *fill_mottled([rect(plate, 0.8) for plate in plates], tones, shade(color, 0.28), 0.15, rng),
        *stroke_lines(highlights, shade(color, -0.5), 0.35),
        *stroke_lines(scuffs, shade(color, 0.17), 0.14),
        *stroke_lines(slots, shade(color, 0.24), 0.6),
        *stroke_lines(rivets, shade(color, 0.33), 0.75),
        *stroke_lines(rivets, shade(color, -0.4), 0.35),
    )
