"""Points, boxes and transforms, in millimetres from the top left with y down."""

import math
from collections.abc import Iterable
from typing import NamedTuple

INCH = 25.4
PT = INCH / 72
TOLERANCE = 0.005

Point = tuple[float, float]
Size = tuple[float, float]
Edge = tuple[Point, Point]
Polyline = tuple[Point, ...]


class Box(NamedTuple):
    """An upright rectangle: its top left corner, width and height."""

    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(points: Iterable[Point]) -> "Box":
        """Return the bounding box of `points`."""
        xs, ys = zip(*points, strict=True)
        left, top = min(xs), min(ys)
        return Box(left, top, max(xs) - left, max(ys) - top)

    @staticmethod
    def enclosing(boxes: Iterable["Box"]) -> "Box":
        """Return the bounding box of `boxes`."""
        return Box.around(corner for x, y, w, h in boxes for corner in ((x, y), (x + w, y + h)))

    @staticmethod
    def centered(center: Point, w: float, h: float) -> "Box":
        return Box(center[0] - w / 2, center[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def size(self) -> Size:
        return self.w, self.h

    @property
    def center(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    @property
    def corners(self) -> Polyline:
        """The corners, clockwise from the top left."""
        return (self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        """Return the box with each side moved inwards, or outwards for a negative distance."""
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def overlaps(self, other: "Box") -> bool:
        """Return whether the boxes share some area. Boxes that only touch do not."""
        return (
            self.x < other.x + other.w - TOLERANCE
            and other.x < self.x + self.w - TOLERANCE
            and self.y < other.y + other.h - TOLERANCE
            and other.y < self.y + self.h - TOLERANCE
        )

    def contains(self, other: "Box") -> bool:
        return (
            other.x >= self.x - TOLERANCE
            and other.y >= self.y - TOLERANCE
            and other.x + other.w <= self.x + self.w + TOLERANCE
            and other.y + other.h <= self.y + self.h + TOLERANCE
        )


class Affine(NamedTuple):
    """A 2D transform: x' = a x + c y + e and y' = b x + d y + f. In `p @ q`, q applies first."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def __matmul__(self, q: "Affine") -> "Affine":
        a, b, c, d, e, f = self
        return Affine(
            a * q.a + c * q.b,
            b * q.a + d * q.b,
            a * q.c + c * q.d,
            b * q.c + d * q.d,
            a * q.e + c * q.f + e,
            b * q.e + d * q.f + f,
        )

    def __call__(self, point: Point) -> Point:
        x, y = point
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def map_points(self, points: Iterable[Point]) -> Polyline:
        a, b, c, d, e, f = self
        return tuple([(a * x + c * y + e, b * x + d * y + f) for x, y in points])

    @property
    def determinant(self) -> float:
        return self.a * self.d - self.b * self.c

    def inverse(self) -> "Affine":
        a, b, c, d, e, f = self
        k = 1 / self.determinant
        return Affine(d * k, -b * k, -c * k, a * k, (c * f - d * e) * k, (b * e - a * f) * k)

    def map_box(self, box: Box) -> Box:
        """Return the upright box around `box` once it is transformed."""
        a, b, c, d, e, f = self
        x, y, w, h = box
        if not (b or c) and min(a, d, w, h) >= 0:
            return Box(a * x + e, d * y + f, a * w, d * h)
        aw, ch, bw, dh = a * w, c * h, b * w, d * h
        left = a * x + c * y + e + min(aw, 0) + min(ch, 0)
        top = b * x + d * y + f + min(bw, 0) + min(dh, 0)
        return Box(left, top, abs(aw) + abs(ch), abs(bw) + abs(dh))


IDENTITY = Affine()


def translate(dx: float, dy: float) -> Affine:
    return Affine(1, 0, 0, 1, dx, dy)


def scale(sx: float, sy: float | None = None) -> Affine:
    return Affine(sx, 0, 0, sx if sy is None else sy, 0, 0)


def rotate(degrees: float, about: Point = (0, 0)) -> Affine:
    """Return a rotation that is clockwise as seen on the page."""
    # Rounding keeps quarter turns exact.
    cos, sin = round(math.cos(math.radians(degrees)), 14), round(math.sin(math.radians(degrees)), 14)
    x, y = about
    return Affine(cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y)


def mirror_x(width: float) -> Affine:
    """Return the transform that swaps x = 0 and x = `width`."""
    return Affine(-1, 0, 0, 1, width, 0)


def mirror_y(height: float) -> Affine:
    """Return the transform that swaps y = 0 and y = `height`."""
    return Affine(1, 0, 0, -1, 0, height)


def scale_to_fit(source: Box, target: Box) -> Affine:
    """Return the transform that centres `source` in `target`, as large as it goes without distortion.

    It is for pictures, never for pieces.
    """
    factor = min(target.w / source.w, target.h / source.h)
    return translate(*target.center) @ scale(factor) @ translate(-source.center[0], -source.center[1])


def fits_either_way(size: Size, room: Size, slack: float = 0) -> bool:
    """Return whether a rectangle fits in `room`, as it is or after a quarter turn."""
    return min(size) <= min(room) + slack and max(size) <= max(room) + slack


def list_edges(polygon: Polyline) -> list[Edge]:
    """Return a polygon's edges in order, the closing one included."""
    return list(zip(polygon, polygon[1:] + polygon[:1], strict=True))


def interpolate(a: Point, b: Point, share: float = 0.5) -> Point:
    """Return the point that is `share` of the way from `a` to `b`."""
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def regular_polygon(center: Point, radius: float, sides: int, start: float = -90) -> Polyline:
    """Return a regular polygon's corners, clockwise, the first at `start` degrees from the x axis."""
    angles = (math.radians(start + 360 * i / sides) for i in range(sides))
    return tuple((center[0] + radius * math.cos(a), center[1] + radius * math.sin(a)) for a in angles)


def format_mm(value: float) -> str:
    """Format a length as a person writes it: 22, 63.5."""
    return f"{round(value, 2):g}"


def format_size(size: Size) -> str:
    """Format a width and a height for a message: 63.5 × 88 mm."""
    return f"{format_mm(size[0])} × {format_mm(size[1])} mm"
