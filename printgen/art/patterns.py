"""Draws repeating patterns for card backs and panels. Each fills a box, symmetrically about its centre."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Literal

from printgen.model.color import Color
from printgen.model.drawing import Drawing, PathItem, group, make_shared_group
from printgen.model.geometry import Box, regular_polygon
from printgen.model.outline import Outline, circle, join_outlines, line, polygon, polyline

PatternName = Literal["rays", "lattice", "stripes", "dots", "scales", "meander", "lines", "grid", "hexagons"]
_MAX_REPEATS = 120
# In millimetres: the thinnest line that a press holds.
_FINE_LINE = 0.15


# Cached so that a set of tokens, figures or mats shares one copy of its pattern.
@lru_cache(maxsize=64)
def draw_pattern(name: PatternName, within: Outline, color: Color, step: float = 6) -> Drawing:
    """Draw a pattern that repeats every `step` millimetres, clipped to `within`."""
    box = within.bounds
    step = max(step, box.w / _MAX_REPEATS, box.h / _MAX_REPEATS)
    paths = [path for path in _PATTERNS[name](box, color, step) if path.outline]
    return (make_shared_group([group(paths, clip=within)]),)


def _tile_motif(motif: Outline, box: Box, across: float, down: float, staggered: bool) -> Outline:
    """Repeat `motif`, which is drawn about the origin, at each grid point where some of it shows in `box`."""
    x, y = box.center
    columns = math.ceil(box.w / across / 2) + 1
    rows = math.ceil(box.h / down / 2) + 1
    # A tenth of a step allows for the width of a stroke.
    reach, points = motif.bounds.inset(-across / 10), motif.points
    spots = [
        (u, v)
        for row in range(-rows, rows + 1)
        if box.y - reach.bottom < (v := y + row * down) < box.bottom - reach.y
        for column in range(-columns, columns + 1)
        if box.x - reach.right < (u := x + (column + row % 2 * staggered / 2) * across) < box.right - reach.x
    ]
    coords = [value for u, v in spots for a, b in points for value in (u + a, v + b)]
    return Outline(motif.verbs * len(spots), tuple(coords))


def _draw_rays(box: Box, color: Color, step: float) -> tuple[PathItem, ...]:
    count = 4 * min(60, max(3, round((box.w + box.h) / step / 2)))
    tips = regular_polygon(box.center, box.w + box.h, count, -90 - 180 / count)
    wedges = (polygon([box.center, *tips[index : index + 2]]) for index in range(0, count, 2))
    return (PathItem(join_outlines(wedges), color, role="decor"),)


def _make_diagonals(box: Box, step: float, slope: int) -> Outline:
    (x, y), reach = box.center, box.h / 2 + step
    count = math.ceil((box.w + box.h) / step / 2) + 1
    ends = ((x + n * step - slope * reach, x + n * step + slope * reach) for n in range(-count, count + 1))
    return join_outlines(line((start, y - reach), (end, y + reach)) for start, end in ends)


def _draw_stripes(box: Box, color: Color, step: float) -> tuple[PathItem, ...]:
    return (PathItem(_make_diagonals(box, step, -1), None, color, step * 0.3, "decor"),)


def _draw_lattice(box: Box, color: Color, step: float) -> tuple[PathItem, ...]:
    studs = _tile_motif(polygon(regular_polygon((step / 2, 0), step * 0.17, 4)), box, step, step / 2, True)
    trellis = _make_diagonals(box, step, 1) + _make_diagonals(box, step, -1)
    return PathItem(trellis, None, color, step * 0.055, "decor"), PathItem(studs, color, role="decor")


def _draw_dots(box: Box, color: Color, step: float) -> tuple[PathItem, ...]:
    return (PathItem(_tile_motif(circle((0, 0), step * 0.14), box, step, step / 2, True), color, role="decor"),)


def _draw_scales(box: Box, color: Color, step: float) -> tuple[PathItem, ...]:
    # A half circle, whose curves have handles `k` long.
    r, k = step / 2, step * 0.276
    arc = Outline("MCC", (-r, 0, -r, k, -k, r, 0, r, k, r, r, k, r, 0))
    arcs = _tile_motif(arc, box, step, r, True)
    return (PathItem(arcs, None, color, step * 0.06, "decor"),)


def _draw_meander(box: Box, color: Color, step: float) -> tuple[PathItem, ...]:
    key = ((-2, 1.5), (-2, -1.5), (1, -1.5), (1, 0.5), (0, 0.5), (0, -0.5), (-1, -0.5), (-1, 1.5), (2, 1.5))
    unit = step / 4
    keys = _tile_motif(polyline([(a * unit, b * unit) for a, b in key]), box, step, step, False)
    return (PathItem(keys, None, color, unit * 0.45, "decor", round=True),)


def _draw_lines(box: Box, color: Color, step: float) -> tuple[PathItem, ...]:
    rules = _tile_motif(line((-box.w / 2, 0), (box.w / 2, 0)), box, 2 * box.w + step, step, False)
    return (PathItem(rules, None, color, max(_FINE_LINE, step * 0.03), "decor"),)


def _draw_grid(box: Box, color: Color, step: float) -> tuple[PathItem, ...]:
    uprights = _tile_motif(line((0, -box.h / 2), (0, box.h / 2)), box, step, 2 * box.h + step, False)
    (rules,) = _draw_lines(box, color, step)
    return (replace(rules, outline=rules.outline + uprights),)


def _draw_hexagons(box: Box, color: Color, step: float) -> tuple[PathItem, ...]:
    side = step / math.sqrt(3)
    three_sides = polyline([(-step / 2, side / 2), (-step / 2, -side / 2), (0, -side), (step / 2, -side / 2)])
    cells = _tile_motif(three_sides, box, step, 1.5 * side, True)
    return (PathItem(cells, None, color, max(_FINE_LINE, step * 0.05), "decor"),)


_PATTERNS: dict[PatternName, Callable[[Box, Color, float], tuple[PathItem, ...]]] = {
    "rays": _draw_rays,
    "lattice": _draw_lattice,
    "stripes": _draw_stripes,
    "dots": _draw_dots,
    "scales": _draw_scales,
    "meander": _draw_meander,
    "lines": _draw_lines,
    "grid": _draw_grid,
    "hexagons": _draw_hexagons,
}
