"""Shapes without paint: straight lines and cubic curves."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from printgen.model.geometry import TOLERANCE, Affine, Box, Point, Polyline, interpolate
from printgen.model.records import value_record

_KAPPA = 0.5522847498


@value_record
class Outline:
    """An unpainted shape. `verbs` holds one of M, L, C and Z per step, and `coords` their x and y values in order."""

    verbs: str = ""
    coords: tuple[float, ...] = ()

    def __add__(self, other: "Outline") -> "Outline":
        return Outline(self.verbs + other.verbs, self.coords + other.coords)

    def __bool__(self) -> bool:
        return bool(self.verbs)

    @property
    def points(self) -> list[Point]:
        return list(zip(self.coords[::2], self.coords[1::2], strict=True))

    @property
    def bounds(self) -> Box:
        """The box around every point, control points included."""
        xs, ys = self.coords[::2], self.coords[1::2]
        left, top = min(xs), min(ys)
        return Box(left, top, max(xs) - left, max(ys) - top)

    @property
    def tight_bounds(self) -> Box:
        """The box around the curves themselves."""
        loose = self.bounds
        if "C" not in self.verbs:
            return loose
        return Box.around(chain.from_iterable(self.flatten(max(loose.w, loose.h) / 2000 or 1)))

    def transform(self, transform: Affine) -> "Outline":
        return type(self)(self.verbs, _flatten_points(transform.map_points(self.points)))

    def flatten(self, tolerance: float = TOLERANCE) -> tuple[Polyline, ...]:
        """Return one polyline for each subpath. A closed one ends on its first point."""
        lines: list[list[Point]] = []
        points = iter(self.points)
        for verb in self.verbs:
            if verb == "M":
                lines.append([next(points)])
            elif verb == "L":
                lines[-1].append(next(points))
            elif verb == "C":
                lines[-1] += _sample_curve(lines[-1][-1], next(points), next(points), next(points), tolerance)
            elif lines[-1][-1] != lines[-1][0]:
                lines[-1].append(lines[-1][0])
        return tuple(map(tuple, lines))


def _flatten_points(points: Iterable[Point]) -> tuple[float, ...]:
    return tuple(chain.from_iterable(points))


def _sample_curve(a: Point, b: Point, c: Point, d: Point, tolerance: float) -> Iterator[Point]:
    bend = 2 * max(math.dist(interpolate(a, c), b), math.dist(interpolate(b, d), c))
    steps = max(1, math.ceil(math.sqrt(0.75 * bend / tolerance)))
    for step in range(1, steps):
        t = step / steps
        middle = interpolate(b, c, t)
        yield interpolate(interpolate(interpolate(a, b, t), middle, t), interpolate(middle, interpolate(c, d, t), t), t)
    yield d


def join_outlines(outlines: Iterable[Outline]) -> Outline:
    """Combine many shapes into one, which is far cheaper to paint than a path each."""
    outlines = list(outlines)
    return Outline("".join(o.verbs for o in outlines), tuple(chain.from_iterable(o.coords for o in outlines)))


def polyline(points: Sequence[Point]) -> Outline:
    return Outline("M" + "L" * (len(points) - 1), _flatten_points(points))


def polygon(points: Sequence[Point]) -> Outline:
    return Outline("M" + "L" * (len(points) - 1) + "Z", _flatten_points(points))


def line(a: Point, b: Point) -> Outline:
    return Outline("ML", (*a, *b))


def grid_lines(box: Box, xs: Iterable[float], ys: Iterable[float]) -> Outline:
    """Return lines from side to side of `box`: one down at each of `xs`, and one across at each of `ys`."""
    down = (line((x, box.y), (x, box.bottom)) for x in xs)
    return join_outlines([*down, *(line((box.x, y), (box.right, y)) for y in ys)])


def rect(box: Box, radius: float = 0) -> Outline:
    x, y, w, h = box
    r, b = x + w, y + h
    if radius <= 0:
        return Outline("MLLLZ", (x, y, r, y, r, b, x, b))
    n = min(radius, w / 2, h / 2)
    k = n * (1 - _KAPPA)
    top = (x + n, y, r - n, y, r - k, y, r, y + k, r, y + n)
    right = (r, b - n, r, b - k, r - k, b, r - n, b)
    bottom = (x + n, b, x + k, b, x, b - k, x, b - n)
    left = (x, y + n, x, y + k, x + k, y, x + n, y)
    return Outline("MLCLCLCLCZ", top + right + bottom + left)


def ellipse(box: Box) -> Outline:
    x, y, r, b = box.x, box.y, box.right, box.bottom
    cx, cy = box.center
    kx, ky = _KAPPA * box.w / 2, _KAPPA * box.h / 2
    right = (cx, y, cx + kx, y, r, cy - ky, r, cy, r, cy + ky, cx + kx, b, cx, b)
    left = (cx - kx, b, x, cy + ky, x, cy, x, cy - ky, cx - kx, y, cx, y)
    return Outline("MCCCCZ", right + left)


def hexagon(box: Box) -> Outline:
    """Return the hexagon with a flat top that fills `box`."""
    x, y, w, h = box
    corners = (0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1), (0, 0.5)
    return polygon([(x + u * w, y + v * h) for u, v in corners])


def circle(center: Point, radius: float) -> Outline:
    return ellipse(Box.centered(center, 2 * radius, 2 * radius))


def smooth_curve(points: Sequence[Point], closed: bool = False) -> Outline:
    """Return a curve that passes through every point."""
    ring = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    coords = list(points[0])
    for a, b, c, d in zip(ring, ring[1:], ring[2:], ring[3:], strict=False):
        coords += (b[0] + (c[0] - a[0]) / 6, b[1] + (c[1] - a[1]) / 6)
        coords += (c[0] - (d[0] - b[0]) / 6, c[1] - (d[1] - b[1]) / 6, *c)
    return Outline("M" + "C" * (len(ring) - 3) + "Z" * closed, tuple(coords))
