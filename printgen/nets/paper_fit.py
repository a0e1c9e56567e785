"""Turns a net so that it fits the paper, and divides faces that no sheet could hold."""

import math
from itertools import pairwise, product

import numpy as np
import shapely

from printgen.model.geometry import Size
from printgen.model.geometry3d import Vector
from printgen.nets.coplanar import join_faces
from printgen.nets.mesh_welding import weld_shells
from printgen.nets.solid import ClosedSolid, Mesh, MeshPolygon, SolidFace
from printgen.nets.tab_shapes import TAB_DEPTH

_ANGLES = np.radians(np.arange(0, 90, 3.0))


def find_hull(points: np.ndarray) -> np.ndarray:
    """Return the corners of the convex hull of `points`, with the first repeated at the end."""
    return shapely.get_coordinates(shapely.convex_hull(shapely.linestrings(points)))


def find_best_turn(hull: np.ndarray, room: Size) -> tuple[float, float] | None:
    """Return the rotation, in degrees, that gives the smallest box that fits `room` either way, and that box's area.

    Return None if no rotation fits.
    """
    sides = np.diff(hull, axis=0)
    angles = np.concatenate([[0], -np.arctan2(sides[:, 1], sides[:, 0]), _ANGLES])
    cos, sin = np.cos(angles), np.sin(angles)
    w, h = (np.ptp(hull @ np.array(axis), axis=0) for axis in ([cos, -sin], [sin, cos]))
    areas = np.where((np.minimum(w, h) <= min(room)) & (np.maximum(w, h) <= max(room)), w * h, np.inf)
    # The first angle leaves the net square to the page, which is worth a little paper.
    best = 0 if areas[0] <= 1.35 * areas.min() else int(np.argmin(areas.round(3)))
    return (math.degrees(angles[best]), float(areas[best])) if np.isfinite(areas[best]) else None


def divide_large_faces(solid: ClosedSolid, room: Size) -> ClosedSolid:
    """Return the solid with each face that is too large for `room`, once it has tabs, cut into parts that are not."""
    inner = min(room) - 2 * TAB_DEPTH, max(room) - 2 * TAB_DEPTH
    fits = [face.is_open or find_best_turn(find_hull(np.array(face.outlines[0])), inner) for face in solid.faces]
    if all(fits):
        return solid
    corners: list[Vector] = []
    polygons = []
    for face, whole in zip(solid.faces, fits, strict=True):
        for part in _divide_face(face, None if whole else inner):
            ring = shapely.orient_polygons(part, exterior_cw=True).exterior.coords[:-1]
            polygons.append(MeshPolygon(tuple(range(len(corners), len(corners) + len(ring))), face.skin, face.is_open))
            corners += (face.frame((x, y)) for x, y in ring)
    (shell,) = weld_shells(Mesh(corners, polygons))
    return join_faces(corners, shell, join=False)


def _divide_face(face: SolidFace, room: Size | None) -> list[shapely.Polygon]:
    """Cut a face into as few tiles as fit `room`, and through each of its holes."""
    x, y, w, h = face.box
    options = [(math.ceil(w / a), math.ceil(h / b)) for a, b in (room, room[::-1])] if room else [(1, 1)]
    columns, rows = min(options, key=math.prod)
    holes = (shapely.Polygon(hole).representative_point().x for hole in face.outlines[1:])
    xs = sorted({x - 1, *(x + w * n / columns for n in range(1, columns)), *holes, x + w + 1})
    ys = [y - 1, *(y + h * n / rows for n in range(1, rows)), y + h + 1]
    tiles = (shapely.box(a, c, b, d) for (a, b), (c, d) in product(pairwise(xs), pairwise(ys)))
    parts = (part for tile in tiles for part in shapely.get_parts(face.shape.intersection(tile)))
    return [part for part in parts if part.area > 1e-6]
