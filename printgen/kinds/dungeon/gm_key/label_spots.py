"""Finds places on the key's map where a label covers nothing else."""

import math

import numpy as np
import shapely

from printgen.model.floor_plan import FloorPlan
from printgen.model.geometry import Box, Point, Size
from printgen.model.shapes import Shape, ShapeIndex, box_to_shape, measure_bounds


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
        steps = np.arange(-math.ceil(2 * reach), math.ceil(2 * reach) + 1) / 2
        dx, dy = (each.ravel() for each in np.meshgrid(steps, steps))
        x, y, (w, h), window = wish[0] + dx, wish[1] + dy, (size[0] / 2, size[1] / 2), self._window
        cost = np.hypot(dx, dy) + 50.0 * (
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
        # The nearest few are tried first, since one of them is nearly always free.
        for chosen in (np.argsort(cost, kind="stable")[:count] for count in (9, len(cost))):
            boxes, total = shapely.box(x[chosen] - w, y[chosen] - h, x[chosen] + w, y[chosen] + h), cost[chosen]
            for index, weight in ((self._obstacles.things, 12.0), (self._obstacles.walls, 4.0)):
                total = total + weight * np.minimum(
                    1, np.bincount(index.tree.query(boxes, "intersects")[0], minlength=len(boxes))
                )
            if total.min() < cost[chosen[-1]] + 1:
                break
        best = chosen[total.argmin()]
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
