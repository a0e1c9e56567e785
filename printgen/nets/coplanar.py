"""Joins a shell's polygons into flat faces, and takes the rounding noise out of them."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
import shapely

from printgen.model.geometry3d import Vector, add, average_vectors, cross, dot, normalize
from printgen.nets.mesh_welding import MeshFault, list_half_edges
from printgen.nets.solid import (
    ClosedSolid,
    CornerRing,
    HalfEdge,
    MeshPolygon,
    make_face,
    make_upright_frame,
    measure_area_vector,
)

# How far a corner may be from a face's plane. The second is for files whose rounding breaks up many faces.
_TOLERANCES = (0.01, 0.09)
_COARSE_SHARE = 0.85
# The largest system that is solved, as equations times corners. A mesh with more has too many faces to unfold.
_LARGEST_SYSTEM = 6_000_000

_JoinedFace = tuple[list[CornerRing], MeshPolygon]


def join_faces(corners: Sequence[Vector], shell: Sequence[MeshPolygon], join: bool = True) -> ClosedSolid:
    """Return the solid that a closed shell bounds. With `join`, neighbours of one plane and skin become one face."""
    if not join:
        return _make_solid(corners, [([each.corners], each) for each in shell])
    fine, coarse = (_join_within(corners, shell, tolerance) for tolerance in _TOLERANCES)
    faces = coarse if len(coarse) <= _COARSE_SHARE * len(fine) and len(coarse) > 3 else fine
    return _make_solid(_flatten_faces(corners, faces), faces)


def _make_solid(corners: Sequence[Vector], faces: Sequence[_JoinedFace]) -> ClosedSolid:
    made = []
    for rings, polygon in faces:
        areas = {ring: math.hypot(*measure_area_vector([corners[index] for index in ring])) for ring in rings}
        if max(areas.values(), default=0) < 1e-4:
            hint = "give it some thickness, or merge the corners there (in Blender: Mesh > Clean Up)"
            raise MeshFault("mesh-thin", "has a part with no thickness", hint, corners[polygon.corners[0]])
        ordered = [ring[::-1] for ring in sorted(rings, key=lambda ring: -areas[ring])]
        made.append(make_face(corners, ordered, polygon.skin, polygon.is_open))
    return ClosedSolid(tuple(corners), tuple(made))


def _join_within(corners: Sequence[Vector], shell: Sequence[MeshPolygon], tolerance: float) -> list[_JoinedFace]:
    """Grow a face from each polygon in turn, the largest first."""
    polygons = [part for polygon in shell for part in _split_if_bent(corners, polygon, tolerance)]
    points = [[corners[index] for index in polygon.corners] for polygon in polygons]
    areas = [measure_area_vector(ring) for ring in points]
    owners = {half: index for index, polygon in enumerate(polygons) for half in list_half_edges(polygon.corners)}
    waiting, faces = set(range(len(polygons))), {}

    def grow_face(seed: int, may_enclose: bool) -> tuple[set[int], list[HalfEdge]]:
        """Return the polygons that join `seed`, and their border. Unless `may_enclose`, it never meets itself."""
        members = {seed}
        used = set(polygons[seed].corners)
        queue = list_half_edges(polygons[seed].corners)
        area, middle = areas[seed], average_vectors(points[seed])
        for a, b in queue if any(area) else ():
            if (other := owners[b, a]) in members or other not in waiting:
                continue
            normal, halves = normalize(area), list_half_edges(polygons[other].corners)
            is_sliver = (
                math.hypot(*areas[other]) < tolerance * max(math.dist(corners[u], corners[v]) for u, v in halves) / 2
            )
            alike = polygons[other][1:] == polygons[seed][1:] and dot(areas[other], normal) > 0
            if not (alike or is_sliver) or any(abs(dot(add(p, middle, -1), normal)) > tolerance for p in points[other]):
                continue
            shared = {index for u, v in halves if owners[v, u] in members for index in (u, v)}
            if may_enclose or used.intersection(polygons[other].corners) == shared:
                members.add(other)
                used.update(polygons[other].corners)
                queue += halves
                area = add(area, areas[other])
                middle = add(middle, add(average_vectors(points[other]), middle, -1), 1 / len(members))
        return members, [(a, b) for a, b in queue if owners[b, a] not in members]

    for seed in sorted(waiting, key=lambda index: (-round(math.hypot(*areas[index]), 6), index)):
        if seed in waiting:
            members, border = grow_face(seed, True)
            # A face that touched itself at a corner could not be cut out.
            if len(dict(border)) < len(border):
                members, border = grow_face(seed, False)
            waiting -= members
            faces[seed] = (_trace_rings(dict(border)), polygons[seed])
    return _drop_straight_corners(corners, [faces[seed] for seed in sorted(faces)], 2 * tolerance)


def _split_if_bent(corners: Sequence[Vector], polygon: MeshPolygon, tolerance: float) -> list[MeshPolygon]:
    """Return a polygon whole if it is flat, and otherwise as triangles."""
    ring = polygon.corners
    points = [corners[index] for index in ring]
    if len(ring) == 3 or not any(area := measure_area_vector(points)):
        return [polygon]
    frame = make_upright_frame(average_vectors(points), normalize(area))
    if all(abs(frame.signed_distance(point)) <= tolerance for point in points):
        return [polygon]
    flat = dict(zip(map(frame.project, points), ring, strict=True))
    if len(flat) < len(ring) or not (shape := shapely.Polygon(list(flat))).is_valid:
        return [polygon._replace(corners=(ring[0], *ring[n : n + 2])) for n in range(1, len(ring) - 1)]
    triangles = shapely.get_parts(shapely.constrained_delaunay_triangles(shape))
    return [
        polygon._replace(corners=tuple(sorted((flat[xy] for xy in each.exterior.coords[:3]), key=ring.index)))
        for each in triangles
    ]


def _trace_rings(following: dict[int, int]) -> list[CornerRing]:
    rings = []
    while following:
        ring = [next(iter(following))]
        while (step := following.pop(ring[-1], ring[0])) != ring[0]:
            ring.append(step)
        rings.append(tuple(ring))
    return rings


def _drop_straight_corners(corners: Sequence[Vector], faces: list[_JoinedFace], reach: float) -> list[_JoinedFace]:
    """Remove the corners that lie along an edge between two faces, and any face that was no more than that edge."""
    uses = Counter(index for rings, _ in faces for ring in rings for index in ring)
    straight: dict[int, bool] = defaultdict(bool)
    for ring in (ring for rings, _ in faces for ring in rings):
        for n, index in enumerate(ring):
            if uses[index] == 2 and index not in straight:
                before, after = corners[ring[n - 1]], corners[ring[(n + 1) % len(ring)]]
                span = cross(add(after, before, -1), add(corners[index], before, -1))
                straight[index] = math.hypot(*span) <= reach * math.dist(before, after)
    trimmed = (([tuple(i for i in ring if not straight[i]) for ring in rings], polygon) for rings, polygon in faces)
    return [(kept, polygon) for rings, polygon in trimmed if (kept := [ring for ring in rings if len(ring) > 2])]


def _flatten_faces(corners: Sequence[Vector], faces: Sequence[_JoinedFace]) -> list[Vector]:
    """Move the corners as little as possible so that every face is exactly flat.

    Otherwise a face's error of a few microns would turn all that is hinged to it, and grow along the net.
    """
    members = [ids for rings, _ in faces if len(ids := [index for ring in rings for index in ring]) > 3]
    used = sorted({index for ids in members for index in ids})
    if not 0 < sum(len(ids) - 3 for ids in members) * len(used) <= _LARGEST_SYSTEM:
        return list(corners)
    column = {index: n for n, index in enumerate(used)}
    points = np.array([corners[index] for index in used], dtype=float)
    for _ in range(6):
        equations = [each for ids in members for each in _iter_flatness_equations(points, [column[i] for i in ids])]
        errors = np.array([error for _, _, error in equations])
        if np.abs(errors).max() < 1e-8:
            break
        slopes = np.zeros((len(equations), len(used), 3))
        for row, (ids, slope, _) in enumerate(equations):
            slopes[row, ids] = slope
        rows = slopes.reshape(len(equations), -1)
        points -= (rows.T @ np.linalg.solve(rows @ rows.T + 1e-7 * np.eye(len(rows)), errors)).reshape(-1, 3)
    moved = list(corners)
    for index, (x, y, z) in zip(used, points.tolist(), strict=True):
        moved[index] = (x, y, z)
    return moved


def _iter_flatness_equations(points: np.ndarray, ids: list[int]) -> Iterator[tuple[list[int], np.ndarray, float]]:
    """Yield a face's departures from flatness, each with how it changes as the corners move."""
    centred = points[ids] - points[ids].mean(axis=0)
    axes = np.linalg.svd(centred, full_matrices=False)[2]
    plane = np.column_stack([np.ones(len(ids)), centred @ axes[0], centred @ axes[1]])
    for weights in np.linalg.svd(plane)[0][:, 3:].T:
        yield ids, np.outer(weights, axes[2]), float(weights @ centred @ axes[2])
