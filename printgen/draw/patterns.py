"""Regular ornaments for card backs and panels. Each fills a box, symmetrically about its centre."""

import math
from collections.abc import Callable, Iterator
from typing import Literal

from printgen.model.color import Color
from printgen.model.drawing import Drawing, Path, group, shared
from printgen.model.geometry import Box, Point, move, regular_polygon
from printgen.model.outline import Outline, circle, joined, line, polygon, polyline

Pattern = Literal["rays", "lattice", "stripes", "dots", "scales", "meander"]
_MOST_ACROSS = 120


def pattern(name: Pattern, within: Outline, color: Color, step: float = 6) -> Drawing:
    """Clipped to `within`, repeating every `step` millimetres."""
    box = within.bounds
    step = max(step, box.w / _MOST_ACROSS, box.h / _MOST_ACROSS)
    return (shared([group(_PATTERNS[name](box, color, step), clip=within)]),)


def _knots(box: Box, across: float, down: float, staggered: bool) -> Iterator[Point]:
    (x, y), columns, rows = box.center, math.ceil(box.w / across / 2) + 1, math.ceil(box.h / down / 2) + 1
    for row in range(-rows, rows + 1):
        for column in range(-columns, columns + 1):
            yield x + (column + row % 2 * staggered / 2) * across, y + row * down


def _rays(box: Box, color: Color, step: float) -> Drawing:
    count = 4 * min(60, max(3, round((box.w + box.h) / step / 2)))
    tips = regular_polygon(box.center, box.w + box.h, count, -90 - 180 / count)
    wedges = (polygon([box.center, *tips[index : index + 2]]) for index in range(0, count, 2))
    return (Path(joined(wedges), color, role="decor"),)


def _diagonals(box: Box, step: float, slope: int) -> Outline:
    (x, y), reach = box.center, box.h / 2 + step
    count = math.ceil((box.w + box.h) / step / 2) + 1
    ends = ((x + n * step - slope * reach, x + n * step + slope * reach) for n in range(-count, count + 1))
    return joined(line((start, y - reach), (end, y + reach)) for start, end in ends)


def _stripes(box: Box, color: Color, step: float) -> Drawing:
    return (Path(_diagonals(box, step, -1), None, color, step * 0.3, "decor"),)


def _lattice(box: Box, color: Color, step: float) -> Drawing:
    studs = (polygon(regular_polygon((x + step / 2, y), step * 0.17, 4)) for x, y in _knots(box, step, step / 2, True))
    trellis = Path(_diagonals(box, step, 1) + _diagonals(box, step, -1), None, color, step * 0.055, "decor")
    return trellis, Path(joined(studs), color, role="decor")


def _dots(box: Box, color: Color, step: float) -> Drawing:
    return (Path(joined(circle(at, step * 0.14) for at in _knots(box, step, step / 2, True)), color, role="decor"),)


def _scales(box: Box, color: Color, step: float) -> Drawing:
    r, k = step / 2, step * 0.276
    arc = Outline("MCC", (-r, 0, -r, k, -k, r, 0, r, k, r, r, k, r, 0))
    arcs = joined(arc.transformed(move(*at)) for at in _knots(box, step, r, True))
    return (Path(arcs, None, color, step * 0.06, "decor"),)


def _meander(box: Box, color: Color, step: float) -> Drawing:
    key = ((-2, 1.5), (-2, -1.5), (1, -1.5), (1, 0.5), (0, 0.5), (0, -0.5), (-1, -0.5), (-1, 1.5), (2, 1.5))
    unit = step / 4
    keys = (polyline([(x + a * unit, y + b * unit) for a, b in key]) for x, y in _knots(box, step, step, False))
    return (Path(joined(keys), None, color, unit * 0.45, "decor", round=True),)


_PATTERNS: dict[Pattern, Callable[[Box, Color, float], Drawing]] = {
    "rays": _rays,
    "lattice": _lattice,
    "stripes": _stripes,
    "dots": _dots,
    "scales": _scales,
    "meander": _meander,
}
