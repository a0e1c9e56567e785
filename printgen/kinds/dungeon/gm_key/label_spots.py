"""Finds places on the key's map where a label covers nothing else."""

import math
from functools import cache

import numpy as np
import shapely

from printgen.model.floor_plan import FloorPlan
from printgen.model.geometry import Box, Point, Size
from printgen.model.shapes import Shape, ShapeIndex, box_to_shape, measure_bounds

_TRIED_FIRST = 9


@cache
def _list_offsets(reach: float) -> "np.typing.NDArray[np.float64]":
    """Return the x, the y and the length of each move that a label may make, by half squares."""
    steps = np.arange(-math.ceil(2 * reach), math.ceil(2 * reach) + 1) / 2
    dx, dy = (each.ravel() for each in np.meshgrid(steps, steps))
    return np.stack([dx, dy, np.hypot(dx, dy)])


class MapObstacles:
    """The walls, doors and fixtures of a plan. Lengths are in squares."""

    def __init__(self, plan: FloorPlan) -> None:
        things = [box_to_shape(each.box.inset(0.06)) for each in plan.fixtures if each.is_drawn or each.secret]
        things += [each.make_footprint(0.42 if each.type.endswith("-door") else 0.2) for each in plan.openings]
        self.things = ShapeIndex(things)
        self.walls = ShapeIndex([*(room.shape.boundary for room in plan.rooms if room.walled), *plan.partitions])


class LabelPlacer:
    """Places the labels of one view of a map, each clear of the obstacles and of the labels before it."""

    def __init__(self, obstacles: MapObstacles, window: Box) -> None:
        self._obstacles, self._window = obstacles, window
        self._placed = np.empty((0, 4))

    def place(self, size: Size, wish: Point, within: Shape | None, reach: float = 3) -> Point:
        """Return the centre for a label: near `wish` and, if it can be, `within` a shape."""
        dx, dy, distances = _list_offsets(reach)
        x, y, (w, h), window = wish[0] + dx, wish[1] + dy, (size[0] / 2, size[1] / 2), self._window
        cost = distances + 50.0 * (
            (x - w < window.x) | (y - h < window.y) | (x + w > window.right) | (y + h > window.bottom)
        )
        if within is not None:
            cost += 30.0 * ~shapely.intersects_xy(within, x, y)
        near = self._placed[
            (abs(self._placed[:, 0] - wish[0]) < reach + 8) & (abs(self._placed[:, 1] - wish[1]) < reach + 8)
        ]
        cost += 40.0 * (
            (abs(x[:, None] - near[:, 0]) < w + near[:, 2]) & (abs(y[:, None] - near[:, 1]) < h + near[:, 3])
        ).sum(axis=1)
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
        self._placed = np.vstack([self._placed, (x[best], y[best], w, h)])
        return float(x[best]), float(y[best])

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
