"""Gives each tab of a net the largest shape that the paper round it allows."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence

import shapely

from printgen.model.geometry import Affine, Edge, Point, Polyline
from printgen.nets.solid import ClosedSolid, HalfEdge
from printgen.nets.tab_shapes import TabSizer, measure_corner, shrink_shape

# Degrees left for the scissors between a tab and whatever is next to it.
_CLEARANCE = 5


def fit_tabs(
    solid: ClosedSolid, sizer: TabSizer, places: Mapping[int, Affine], tabs: Sequence[HalfEdge]
) -> dict[HalfEdge, Polyline]:
    """Return the outline of each of `tabs` that is on one of the faces in `places`."""
    edges: dict[HalfEdge, Edge] = {
        half: (place(a), place(b)) for face, place in places.items() for half, (a, b) in solid.faces[face].edges.items()
    }
    mine = [half for half in tabs if half in edges]
    touching: dict[int, list[HalfEdge]] = defaultdict(list)
    for half in edges:
        for corner in half:
            touching[corner].append(half)

    def measure_notch(half: HalfEdge, end: int) -> float:
        """Return the angle of free paper at one end of an edge, or half of it if another tab shares it."""
        corner, notch = edges[half][end], 360.0
        for other in touching[half[end]]:
            if other[1 - end] == half[end] and math.dist(edges[other][1 - end], corner) < 1e-6:
                ways: tuple[Point, Point] = edges[other][end], edges[half][1 - end]
                turn = measure_corner(corner, *(ways[::-1] if end else ways))
                notch = min(notch, turn / (2 if other in mine else 1) - _CLEARANCE)
        return notch

    rings = ([*map(place.map_points, solid.faces[face].outlines)] for face, place in places.items())
    faces = shapely.STRtree([shapely.Polygon(outline, holes) for outline, *holes in rings])
    taken = [shapely.Polygon(sizer.find_smallest(half).outline(edges[half])) for half in mine]
    fitted = {}
    for index, half in enumerate(mine):
        others = shapely.STRtree(taken[:index] + taken[index + 1 :])
        for shape in sizer.iter_shapes(half, (measure_notch(half, 0), measure_notch(half, 1))):
            fitted[half] = shape.outline(edges[half])
            taken[index] = shapely.Polygon(fitted[half])
            if not any(len(tree.query(shrink_shape(taken[index]), "intersects")) for tree in (faces, others)):
                break
    return fitted
