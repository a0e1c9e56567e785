"""Points by angle and distance, and along edges. Angles are degrees clockwise from the x axis."""

import math

from printgen.model.geometry import Affine, Edge, Point, Polyline, Size, rotate, translate


def measure_angle(edge: Edge) -> float:
    """Return the direction of `edge`, in degrees."""
    (ax, ay), (bx, by) = edge
    return math.degrees(math.atan2(by - ay, bx - ax))


def measure_turn(first: Edge, second: Edge) -> float:
    """Return how far one turns to the right from the direction of `first` to that of `second`: -180 to 180."""
    before, after = (math.atan2(by - ay, bx - ax) for (ax, ay), (bx, by) in (first, second))
    return math.degrees(math.remainder(after - before, math.tau))


def make_edge_transform(edge: Edge) -> Affine:
    """Return the transform whose x axis runs along `edge` from its start. A clockwise shape's outside is above it."""
    return translate(*edge[0]) @ rotate(measure_angle(edge))


def project_on_edge(point: Point, edge: Edge) -> tuple[float, float]:
    """Return how far `point` is along `edge`, and how far to its right."""
    (x, y), (to_x, to_y), length = *edge, math.dist(*edge)
    dx, dy = (to_x - x) / length, (to_y - y) / length
    return (point[0] - x) * dx + (point[1] - y) * dy, (point[1] - y) * dx - (point[0] - x) * dy


def move_point(point: Point, angle: float, distance: float) -> Point:
    """Return the point that is `distance` from `point` in the direction `angle`."""
    return point[0] + distance * math.cos(math.radians(angle)), point[1] + distance * math.sin(math.radians(angle))


def sample_arc(center: Point, radii: Size, start: float, end: float, steps: int) -> Polyline:
    """Return part of an ellipse as straight steps, since a panel's outline has no curves."""
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return tuple((center[0] + radii[0] * math.cos(a), center[1] + radii[1] * math.sin(a)) for a in angles)


def average_points(points: Polyline) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)
