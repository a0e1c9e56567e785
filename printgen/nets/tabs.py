"""Tabs: the flaps that are glued or tucked under another panel."""

import math

from printgen.model.geometry import Edge, Point, Polyline, interpolate
from printgen.model.net import Panel

# However short the edge, this share of it is left as the tab's blunt end.
_MIN_TIP_SHARE = 0.2


def offset_from_edge(edge: Edge, share: float, distance: float) -> Point:
    """Return the point `share` of the way along `edge` and `distance` to its left (outside, if clockwise)."""
    (ax, ay), (bx, by) = edge
    (x, y), step = interpolate(*edge, share), distance / math.dist(*edge)
    return x + (by - ay) * step, y - (bx - ax) * step


def make_tab_outline(edge: Edge, depth: float, tapers: tuple[float, float] = (45, 45)) -> Polyline:
    """Return a trapezium on the left of `edge`, less than `depth` deep if the edge is too short for that.

    `tapers` are its angles at the start and the end of the edge, in degrees.
    """
    length = math.dist(*edge)
    start, end = (1 / math.tan(math.radians(taper)) / length for taper in tapers)
    depth = min(depth, (1 - _MIN_TIP_SHARE) / max(start + end, 1e-9))
    return (
        edge[0],
        offset_from_edge(edge, depth * start, depth),
        offset_from_edge(edge, 1 - depth * end, depth),
        edge[1],
    )


def make_tab(
    name: str, parent: Panel, edge: Edge, angle: float, depth: float, tapers: tuple[float, float] = (45, 45)
) -> Panel:
    """Return a tab on a clockwise edge of `parent`. It folds in the same step, and lies behind what it lands on."""
    outline = make_tab_outline(edge, depth, tapers)
    return Panel(name, outline, parent.name, angle, layer=-1, step=parent.step, at=parent.at)
