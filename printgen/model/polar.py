"""Points by angle and distance. Angles are degrees clockwise from the x axis."""

import math

from printgen.model.geometry import Edge, Point, Polyline, Size


def measure_angle(edge: Edge) -> float:
    """Return the direction of `edge`, in degrees."""
    (ax, ay), (bx, by) = edge
    return math.degrees(math.atan2(by - ay, bx - ax))


def move_point(point: Point, angle: float, distance: float) -> Point:
    """Return the point that is `distance` from `point` in the direction `angle`."""
    return point[0] + distance * math.cos(math.radians(angle)), point[1] + distance * math.sin(math.radians(angle))


def sample_arc(center: Point, radii: Size, start: float, end: float, steps: int) -> Polyline:
    """Return part of an ellipse as straight steps, since a panel's outline has no curves."""
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return tuple((center[0] + radii[0] * math.cos(a), center[1] + radii[1] * math.sin(a)) for a in angles)


def average_points(points: Polyline) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)
