"""The shapes that a glue tab may take on each edge of a solid."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import shapely

from printgen.model.geometry import Edge, Point, Polyline
from printgen.model.polar import measure_angle
from printgen.nets.solid import ClosedSolid, HalfEdge
from printgen.nets.tabs import make_tab_outline

TAB_DEPTH = 6
# The planner leaves room for a tab this deep, wherever the edge is long enough for one.
LEAST_TAB_DEPTH = 3.3
_STEEPEST_TAPER = 65
_LONGEST_TAPER = 7
# Outlines that only touch must not count as overlapping, so each is shrunk by this much.
_TOUCH = 1e-4


class TabShape(NamedTuple):
    """A tab's depth, and its angles at the start and the end of its edge."""

    depth: float
    tapers: tuple[float, float]

    def outline(self, edge: Edge) -> Polyline:
        return make_tab_outline(edge, self.depth, self.tapers)


def shrink_shape(shape: shapely.Polygon) -> shapely.Geometry:
    return shape.buffer(-_TOUCH, join_style="mitre")


def measure_tab_depth(outline: Polyline) -> float:
    (ax, ay), (x, y), _, (bx, by) = outline
    return abs((x - ax) * (by - ay) - (y - ay) * (bx - ax)) / math.dist(outline[0], outline[3])


def measure_corner(corner: Point, start: Point, end: Point) -> float:
    """Return the angle at `corner`, clockwise from `start` to `end`, between 0 and 360."""
    return (measure_angle((corner, end)) - measure_angle((corner, start))) % 360


class TabSizer:
    """Gives the largest and the smallest acceptable tab for each half edge of a solid.

    With `squarer`, the tab on a short edge is tapered less, so that it is deep enough to hold.
    """

    def __init__(self, solid: ClosedSolid, depth: float = TAB_DEPTH, squarer: bool = True) -> None:
        self._solid, self._depth, self._squarer = solid, depth, squarer
        self._landings = [face.shape.buffer(1e-3, join_style="mitre") for face in solid.faces]
        shapely.prepare(self._landings)
        self._angles: dict[HalfEdge, tuple[float, float]] = {}
        for face in solid.faces:
            for ring, points in zip(face.rings, face.outlines, strict=True):
                turns = [measure_corner(p, points[(n + 1) % len(ring)], points[n - 1]) for n, p in enumerate(points)]
                self._angles |= {(ring[n - 1], ring[n]): (turns[n - 1], turns[n]) for n in range(len(ring))}
        self.find_largest = cache(self._find_largest)

    def _find_largest(self, half: HalfEdge) -> TabShape:
        """Return the largest tab that lands within the face beyond the edge, and is clear of its own.

        Its tapers halve that face's corners, so that two tabs under one face do not meet.
        """
        twin, solid = (half[1], half[0]), self._solid
        tapers = [min(_STEEPEST_TAPER, angle / 2) for angle in self._angles[twin][::-1]]
        edge, (far, near) = solid.get_edge(half), solid.get_edge(twin)
        if self._squarer:
            steep = min(_STEEPEST_TAPER, math.degrees(math.atan2(LEAST_TAB_DEPTH, 0.4 * math.dist(*edge))))
            tapers = [
                max(a, min(steep, 0.7 * angle)) for a, angle in zip(tapers, self._angles[twin][::-1], strict=True)
            ]
        start, end = (min(a, (360 - own) / 2) for a, own in zip(tapers, self._angles[half], strict=True))
        landing, own = self._landings[solid.owners[twin]], solid.faces[solid.owners[half]].shape
        depth = measure_tab_depth(make_tab_outline(edge, self._depth, (start, end)))
        for _ in range(40):
            shape = TabShape(depth, (start, end))
            lands = landing.covers(shapely.Polygon(shape.outline((near, far))))
            if lands and not own.intersects(shrink_shape(shapely.Polygon(shape.outline(edge)))):
                break
            depth *= 0.85
        return shape

    def find_smallest(self, half: HalfEdge) -> TabShape:
        """Return the least tab that is still good to glue: shallow, with long tapers."""
        largest, length = self.find_largest(half), math.dist(*self._solid.get_edge(half))
        depth = min(largest.depth, LEAST_TAB_DEPTH, max(0.25 * length, min(2.5, 0.5 * length)))
        taper = math.degrees(math.atan2(depth, min(_LONGEST_TAPER, 0.4 * length)))
        return TabShape(depth, (min(taper, largest.tapers[0]), min(taper, largest.tapers[1])))

    def iter_shapes(self, half: HalfEdge, notches: tuple[float, float]) -> Iterator[TabShape]:
        """Yield shapes from the largest down to the smallest, then ever shallower. `notches` limit the tapers."""
        largest, smallest = self.find_largest(half), self.find_smallest(half)
        ends = zip(largest.tapers, notches, smallest.tapers, strict=True)
        starts, stops = (
            [high, (high + low) / 2, low] for most, notch, low in ends for high in [min(most, max(notch, 0.6 * low))]
        )
        depths = (largest.depth, (largest.depth + smallest.depth) / 2, smallest.depth)
        shapes = dict.fromkeys(TabShape(depth, (a, b)) for depth in depths for a in starts for b in stops)
        edge = self._solid.get_edge(half)
        yield next(iter(shapes))
        yield from sorted(shapes, key=lambda shape: -round(shapely.Polygon(shape.outline(edge)).area, 6))
        for step in range(1, 12):
            start, end = (taper * 0.7**step for taper in smallest.tapers)
            yield TabShape(smallest.depth * 0.7**step, (start, end))
