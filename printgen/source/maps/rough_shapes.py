"""Makes outlines look natural: cave walls and shores. The result depends only on position, so it needs no seed."""

import numpy as np
import shapely
from numpy.typing import NDArray

from printgen.model.shapes import (
    Shape,
    clip_shape,
    list_polygons,
    measure_bounds,
    repair_polygon,
    subtract_shape,
    unite_shapes,
)

Points = NDArray[np.float64]
_STEP = 0.27
# Within this many squares of other floor, a cave's wall settles back on its drawn line.
_CALM = 0.7


def roughen_cave(shape: Shape, others: Shape, stepped: bool = False) -> Shape:
    """Return `shape` with walls of rough rock, except where it meets `others`. It stays within its own bounds.

    If `stepped`, it is made of whole squares, whose corners are cut off first.
    """

    def roughen_ring(ring: Shape) -> Points:
        if stepped:
            ring = _cut_corners(ring, others)
        points = shapely.get_coordinates(shapely.segmentize(ring, _STEP))[:-1]
        free = np.ones(len(points))
        if not others.is_empty:
            free = np.clip(shapely.distance(others, shapely.points(points)) / _CALM - 0.01, 0, 1)
        smooth = points + free[:, None] * ((np.roll(points, 1, 0) + np.roll(points, -1, 0)) / 2 - points) / 2
        along = np.roll(smooth, -2, 0) - np.roll(smooth, 2, 0)
        outwards = along[:, ::-1] * (1, -1) / np.maximum(np.hypot(*along.T), 1e-9)[:, None]
        x, y = points.T
        swell = 0.1 * np.sin(1.9 * x + 2 * np.sin(1.3 * y)) + 0.08 * np.sin(2.9 * y + 1.7 * np.sin(2.3 * x) + 1)
        crags = 0.13 * (np.sin(x * 127.1 + y * 311.7) * 437.585 % 1 - 0.5)
        moved: Points = smooth + outwards * (free * (swell * (0.6 if stepped else 1) + crags - 0.02))[:, None]
        return moved

    parts = []
    for part in list_polygons(shapely.orient_polygons(shape)):
        shell, *holes = (roughen_ring(ring) for ring in shapely.get_rings(part))
        parts.append(repair_polygon(shapely.Polygon(shell, [hole for hole in holes if len(hole) > 2])))
    whole = unite_shapes([clip_shape(part, measure_bounds(shape)) for part in parts])
    return unite_shapes([part for part in list_polygons(whole) if part.area > 0.05] or [shape])


def is_rough(shape: Shape) -> bool:
    """Return whether most of a shape's outline wriggles as a cave's does, in short steps that turn both ways."""
    wriggling = 0.0
    for ring in shapely.get_rings(list_polygons(shape)) if shapely.get_num_coordinates(shape) > 24 else ():
        steps = np.diff(shapely.get_coordinates(ring), axis=0)
        after, lengths = np.roll(steps, -1, 0), np.hypot(*steps.T)
        turns = np.sign(steps[:, 0] * after[:, 1] - steps[:, 1] * after[:, 0])
        # Among any seven corners of a curve or a staircase, either all turn one way or all are square.
        mixed = abs(np.sum([np.roll(turns, shift) for shift in range(-3, 4)], axis=0)) < 6
        wriggling += lengths[mixed & (lengths < 0.9) & (steps != 0).all(axis=1)].sum()
    return bool(wriggling > 0.5 * shape.length)


def _cut_corners(ring: Shape, others: Shape) -> Shape:
    """Return a ring through the middles of the squares' sides, and through each corner that touches `others`."""
    corners = shapely.get_coordinates(shapely.segmentize(ring, 1))[:-1]
    pinned = shapely.dwithin(others, shapely.points(corners), 0.01)
    both = np.stack([corners, (corners + np.roll(corners, -1, 0)) / 2], 1).reshape(-1, 2)
    return shapely.LinearRing(both[np.stack([pinned, np.ones(len(corners), bool)], 1).ravel()])


def make_pool(shape: Shape, floor: Shape) -> Shape:
    """Return water with a wavy shore. Where it meets rock and not `floor`, it runs on under the wall."""
    whole = unite_shapes([shape, subtract_shape(shape.buffer(0.45, join_style="mitre"), floor)])
    rounded = whole.buffer(-0.36, quad_segs=5).buffer(0.63, quad_segs=5).buffer(-0.27, quad_segs=5)

    def ripple(points: Points) -> Points:
        x, y = points.T
        waves = 0.05 * np.sin(5.1 * y + 2 * x) + 0.03 * np.sin(2.4 * y), 0.05 * np.sin(4.7 * x - 1.7 * y)
        return np.asarray(points + np.stack(waves, 1))

    return repair_polygon(shapely.transform(shapely.segmentize(shape if rounded.is_empty else rounded, 0.11), ripple))


def spread_into_rock(shape: Shape, others: Shape) -> Shape:
    """Return `shape` grown a little, but not on to `others`, so that it still covers a wall that has been moved."""
    return shape.union(shape.buffer(0.45, join_style="mitre", mitre_limit=2).difference(others))
