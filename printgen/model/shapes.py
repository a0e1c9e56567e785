"""Helpers for shapely's geometry, and conversions between it and printgen's own."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from printgen.model.geometry import Box, Edge, Point, Polyline
from printgen.model.outline import Outline

Shape = BaseGeometry
# Coordinates are rounded to this, so that shapes which should touch do so exactly.
PRECISION = 1e-4


def box_to_shape(box: Box) -> shapely.Polygon:
    return shapely.box(box.x, box.y, box.right, box.bottom)


def measure_bounds(shape: Shape) -> Box:
    left, top, right, bottom = shape.bounds
    return Box(left, top, right - left, bottom - top)


def shape_to_outline(shape: Shape, zoom: float = 1) -> Outline:
    """Convert a shape to an outline, scaled by `zoom`. Holes wind the other way, so either fill rule works."""
    shape = shapely.orient_polygons(shape)
    verbs, coords = [], []
    for line in (*shapely.get_rings(list_polygons(shape)), *list_lines(shape)):
        points = shapely.get_coordinates(line).ravel().tolist()
        # A closed line's last point is its first.
        is_closed = points[:2] == points[-2:]
        verbs.append("M" + "L" * (len(points) // 2 - 1 - is_closed) + "Z" * is_closed)
        coords += points[:-2] if is_closed else points
    # Equal numbers share one object, which halves the memory of a map that is drawn on a grid.
    scaled = {each: each * zoom for each in coords}
    return Outline("".join(verbs), tuple(map(scaled.__getitem__, coords)))


def shape_to_points(line: Shape, zoom: float = 1) -> list[Point]:
    return [(x, y) for x, y in (shapely.get_coordinates(line) * zoom).tolist()]


def list_rings(polygon: Shape) -> list[Polyline]:
    """Return a polygon's outline and then its holes, without their closing points."""
    return [tuple(shape_to_points(ring)[:-1]) for ring in shapely.get_rings(polygon)]


def measure_overlap(first: Shape, second: Shape) -> float:
    """Return the area that two shapes share. Rounding gives none to shapes that only touch."""
    return shapely.intersection(first, second, grid_size=1e-5).area


def _iter_parts(shape: Shape) -> Iterator[Shape]:
    if isinstance(shape, shapely.Polygon | shapely.LineString | shapely.Point):
        yield from () if shape.is_empty else (shape,)
    else:
        for part in shapely.get_parts(shape):
            yield from _iter_parts(part)


def list_polygons(shape: Shape) -> list[shapely.Polygon]:
    return [part for part in _iter_parts(shape) if isinstance(part, shapely.Polygon)]


def list_lines(shape: Shape) -> list[shapely.LineString]:
    return [part for part in _iter_parts(shape) if isinstance(part, shapely.LineString)]


def iter_edges(lines: Iterable[Shape]) -> Iterator[Edge]:
    """Yield the straight stretches of lines or rings."""
    for line in lines:
        yield from pairwise(shape_to_points(line))


def keep_polygons(shape: Shape) -> Shape:
    """Return `shape` without the lines and points that an intersection may leave."""
    return shape if isinstance(shape, shapely.Polygon) else shapely.MultiPolygon(list_polygons(shape))


def unite_shapes(shapes: Sequence[Shape]) -> Shape:
    """Return the union of `shapes`, rounded so that it has no cracks. Lines come out split wherever they meet."""
    if not len(shapes):
        return shapely.Polygon()
    # Rounding is slow, and shapes on whole squares need none.
    return shapely.union_all(shapes, grid_size=PRECISION if (shapely.get_coordinates(shapes) % 1).any() else None)


def subtract_shape(shape: Shape, other: Shape) -> Shape:
    return shape if other.is_empty or shape.is_empty else shapely.difference(shape, other, grid_size=PRECISION)


def repair_polygon(shape: Shape) -> Shape:
    """Return the area that `shape` encloses, even if its outline crosses itself."""
    return keep_polygons(shapely.set_precision(shapely.make_valid(shape, method="structure"), PRECISION))


class ShapeIndex:
    """Finds the shapes that lie in a part of a map, at a cost that does not grow with the map."""

    def __init__(self, shapes: Iterable[Shape]) -> None:
        self.shapes = list(shapes)
        self.tree = shapely.STRtree(self.shapes)

    @staticmethod
    def of_boxes(boxes: Sequence[Box]) -> "ShapeIndex":
        x, y, w, h = np.array(boxes, float).reshape(-1, 4).T
        return ShapeIndex(shapely.box(x, y, x + w, y + h))

    def find_near(self, shape: Shape, distance: float = PRECISION) -> list[int]:
        """Return the indices of the shapes within `distance` of `shape`, in order."""
        return sorted(self.tree.query(shape, "dwithin", distance).tolist())

    def find_in_box(self, box: Box) -> list[int]:
        """Return the indices of the shapes whose bounds meet `box`, in order."""
        return sorted(self.tree.query(box_to_shape(box)).tolist())

    def find_at(self, point: Point) -> int | None:
        """Return the index of the first shape that holds `point`."""
        return min(self.tree.query(shapely.Point(point), "intersects").tolist(), default=None)

    def find_each(self, points: Sequence[Point]) -> list[int | None]:
        """Do `find_at` for many points at once."""
        found: list[int | None] = [None] * len(points)
        pairs = self.tree.query(shapely.points(np.reshape(points, (-1, 2))), "intersects").T.tolist()
        for point, shape in sorted(pairs, reverse=True):
            found[point] = shape
        return found

    def unite_near(self, shape: Shape, distance: float = PRECISION) -> Shape:
        return unite_shapes([self.shapes[index] for index in self.find_near(shape, distance)])

    def clip(self, box: Box) -> list[Shape]:
        """Return what lies in `box` of each shape."""
        return [part for index in self.find_in_box(box) if not (part := clip_shape(self.shapes[index], box)).is_empty]


def clip_shape(shape: Shape, box: Box) -> Shape:
    """Return the part of `shape` that is in `box`."""
    part = shapely.clip_by_rect(shape, box.x, box.y, box.right, box.bottom)
    return part if part.is_valid else repair_polygon(part)
