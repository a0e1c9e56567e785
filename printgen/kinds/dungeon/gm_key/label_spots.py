"""Finds places on the key's map where a label covers nothing else."""

import math
from functools import cache

import numpy as np
import shapely

from printgen.model.floor_plan import FloorPlan
from printgen.model.geometry import Box, Point, Size
from printgen.model.shapes import Shape, ShapeIndex, measure_bounds

_TRIED_FIRST = 9
_BAND = 11


@cache
def _list_offsets(reach: float) -> "np.typing.NDArray[np.float64]":
    """Return the x, the y and the length of each move that a label may make, by half squares."""
    steps = np.arange(-math.ceil(2 * reach), math.ceil(2 * reach) + 1) / 2
    dx, dy = (each.ravel() for each in np.meshgrid(steps, steps))
    return np.stack([dx, dy, np.hypot(dx, dy)])


class MapObstacles:
    """The walls, doors and fixtures of a plan. Lengths are in squares."""

    def __init__(self, plan: FloorPlan) -> None:
        corners = [each.box.inset(0.06).corners for each in plan.fixtures if each.is_drawn or each.secret]
        corners += [tuple(each.list_corners(0.42 if each.type.endswith("-door") else 0.2)) for each in plan.openings]
        self.things = ShapeIndex(np.asarray(shapely.polygons(np.reshape(corners, (-1, 4, 2)))))
        self.walls = ShapeIndex([*(room.shape.boundary for room in plan.rooms if room.walled), *plan.partitions])


class LabelPlacer:
    """Places the labels of one view of a map, each clear of the obstacles and of the labels before it."""

    def __init__(self, obstacles: MapObstacles, window: Box) -> None:
        self._obstacles, self._window = obstacles, window
        # The centre and the half size of each label, by the band of rows that it lies in.
        self._placed: dict[int, list[tuple[float, float, float, float]]] = {}

    def place(self, size: Size, wish: Point, within: Shape | None, reach: float = 3) -> Point:
        """Return the centre for a label: near `wish` and, if it can be, `within` a shape."""
        dx, dy, distances = _list_offsets(reach)
        x, y, (w, h), window = wish[0] + dx, wish[1] + dy, (size[0] / 2, size[1] / 2), self._window
        cost = distances.copy()
        if not window.contains(Box.centered(wish, size[0] + 2 * reach + 2, size[1] + 2 * reach + 2)):
            cost += 50.0 * ((x - w < window.x) | (y - h < window.y) | (x + w > window.right) | (y + h > window.bottom))
        if within is not None:
            cost += 30.0 * ~shapely.intersects_xy(within, x, y)
        for left, top, wide, high in self._list_placed_near(wish):
            if abs(left - wish[0]) <= reach + 0.5 + w + wide and abs(top - wish[1]) <= reach + 0.5 + h + high:
                cost += 40.0 * ((abs(x - left) < w + wide) & (abs(y - top) < h + high))
        order = np.argsort(cost, kind="stable")

        def add_obstacles(chosen: "np.typing.NDArray[np.intp]") -> "np.typing.NDArray[np.float64]":
            across, down = x[chosen], y[chosen]
            boxes, total = shapely.box(across - w, down - h, across + w, down + h), cost[chosen]
            for index, weight in ((self._obstacles.things, 12.0), (self._obstacles.walls, 4.0)):
                total[index.tree.query(boxes, "intersects")[0]] += weight
            return np.asarray(total)

        # The nearest few are tried first, since one of them is nearly always free. Then those that could do better.
        totals = add_obstacles(order[:_TRIED_FIRST])
        if totals.min() >= cost[order[_TRIED_FIRST - 1]] + 1:
            totals = np.append(totals, add_obstacles(order[_TRIED_FIRST : np.count_nonzero(cost < totals.min())]))
        best = order[totals.argmin()]
        center = float(x[best]), float(y[best])
        self._placed.setdefault(int(center[1] // _BAND), []).append((*center, w, h))
        return center

    def _list_placed_near(self, point: Point) -> list[tuple[float, float, float, float]]:
        band = int(point[1] // _BAND)
        return [each for near in (band - 1, band, band + 1) for each in self._placed.get(near, ())]

    def place_in_corner(self, size: Size, area: Shape) -> Point:
        """Return the centre for the name of a piece: at the top left of its area, or beside it if it is a line."""
        if not area.area:
            middle = area.interpolate(0.5, normalized=True)
            return self.place(size, (middle.x, middle.y), None, 2)
        box = measure_bounds(area)
        wish = box.x + size[0] / 2 + 0.17, box.y + size[1] / 2 + 0.17
        if not shapely.intersects_xy(area, *wish):
            inner = area.buffer(-min(size) / 2 - 0.1)
            wish = min(
                shapely.get_coordinates(area.representative_point() if inner.is_empty else inner).tolist(), key=sum
            )
        return self.place(size, (wish[0], wish[1]), area)
