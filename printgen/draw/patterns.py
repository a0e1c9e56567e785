"""Draws repeating patterns for card backs and panels. Each fills a box, symmetrically about its centre."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Literal

from printgen.model.color import Color
from printgen.model.drawing import Drawing, Path, group, shared
from printgen.model.geometry import Box, regular_polygon
from printgen.model.outline import Outline, circle, joined, line, polygon, polyline

Pattern = Literal["rays", "lattice", "stripes", "dots", "scales", "meander"]
_MOST_ACROSS = 120


# Cached so that a set of tokens, figures or mats shares one copy of its pattern.
@lru_cache(maxsize=64)
def pattern(name: Pattern, within: Outline, color: Color, step: float = 6) -> Drawing:
    """Draw a pattern that repeats every `step` millimetres, clipped to `within`."""
    box = within.bounds
    step = max(step, box.w / _MOST_ACROSS, box.h / _MOST_ACROSS)
    paths = [path for path in _PATTERNS[name](box, color, step) if path.outline]
    return (shared([group(paths, clip=within)]),)


def _repeated(motif: Outline, box: Box, across: float, down: float, staggered: bool) -> Outline:
    """Repeat `motif`, which is drawn about the origin, at each grid point where some of it shows in `box`."""
    (x, y), columns, rows = box.center, math.ceil(box.w / across / 2) + 1, math.ceil(box.h / down / 2) + 1
    # A tenth of a step allows for the width of a stroke.
    reach, points = motif.bounds.inset(-across / 10), motif.points
    knots = [
        (u, v)
        for row in range(-rows, rows + 1)
        if box.y - reach.bottom < (v := y + row * down) < box.bottom - reach.y
        for column in range(-columns, columns + 1)
        if box.x - reach.right < (u := x + (column + row % 2 * staggered / 2) * across) < box.right - reach.x
    ]
    coords = [value for u, v in knots for a, b in points for value in (u + a, v + b)]
    return Outline(motif.verbs * len(knots), tuple(coords))


def _rays(box: Box, color: Color, step: float) -> tuple[Path, ...]:
    count = 4 * min(60, max(3, round((box.w + box.h) / step / 2)))
    tips = regular_polygon(box.center, box.w + box.h, count, -90 - 180 / count)
    wedges = (polygon([box.center, *tips[index : index + 2]]) for index in range(0, count, 2))
    return (Path(joined(wedges), color, role="decor"),)


def _diagonals(box: Box, step: float, slope: int) -> Outline:
    (x, y), reach = box.center, box.h / 2 + step
    count = math.ceil((box.w + box.h) / step / 2) + 1
    ends = ((x + n * step - slope * reach, x + n * step + slope * reach) for n in range(-count, count + 1))
    return joined(line((start, y - reach), (end, y + reach)) for start, end in ends)


def _stripes(box: Box, color: Color, step: float) -> tuple[Path, ...]:
    return (Path(_diagonals(box, step, -1), None, color, step * 0.3, "decor"),)


def _lattice(box: Box, color: Color, step: float) -> tuple[Path, ...]:
    studs = _repeated(polygon(regular_polygon((step / 2, 0), step * 0.17, 4)), box, step, step / 2, True)
    trellis = Path(_diagonals(box, step, 1) + _diagonals(box, step, -1), None, color, step * 0.055, "decor")
    return trellis, Path(studs, color, role="decor")


def _dots(box: Box, color: Color, step: float) -> tuple[Path, ...]:
    return (Path(_repeated(circle((0, 0), step * 0.14), box, step, step / 2, True), color, role="decor"),)


def _scales(box: Box, color: Color, step: float) -> tuple[Path, ...]:
    r, k = step / 2, step * 0.276
    arc = Outline("MCC", (-r, 0, -r, k, -k, r, 0, r, k, r, r, k, r, 0))
    arcs = _repeated(arc, box, step, r, True)
    return (Path(arcs, None, color, step * 0.06, "decor"),)


def _meander(box: Box, color: Color, step: float) -> tuple[Path, ...]:
    key = ((-2, 1.5), (-2, -1.5), (1, -1.5), (1, 0.5), (0, 0.5), (0, -0.5), (-1, -0.5), (-1, 1.5), (2, 1.5))
    unit = step / 4
    keys = _repeated(polyline([(a * unit, b * unit) for a, b in key]), box, step, step, False)
    return (Path(keys, None, color, unit * 0.45, "decor", round=True),)


_PATTERNS: dict[Pattern, Callable[[Box, Color, float], tuple[Path, ...]]] = {
    "rays": _rays,
    "lattice": _lattice,
    "stripes": _stripes,
    "dots": _dots,
    "scales": _scales,
    "meander": _meander,
}
