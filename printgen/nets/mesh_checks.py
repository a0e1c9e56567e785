"""Turns a mesh into solids that paper can make, or says why it cannot."""

import math
from collections.abc import Sequence
from contextlib import suppress
from itertools import permutations
from typing import NamedTuple

import numpy as np

from printgen.model.geometry3d import Vector, add
from printgen.model.net import Panel
from printgen.nets.coplanar import join_faces
from printgen.nets.mesh_welding import MeshFault, turn_outwards, weld_shells
from printgen.nets.proof import FoldedPanel, iter_crossings
from printgen.nets.solid import ClosedSolid, Mesh, SolidFace
from printgen.source import limits

_NARROWEST, _SHARPEST_FOLD = 0.012, 179.5
_SLIVER_WIDTHS = (0.06, 0.2, 0.5)
_UNION_HINT = "merge what overlaps into one surface (in Blender: a Boolean modifier, Union), or move it apart"


class CheckedMesh(NamedTuple):
    """A mesh's solids. `turned` polygons faced inwards, and `hidden` shells were inside another and are left out.

    `merged` is the distance within which corners were made one to be rid of slivers, or 0.
    """

    solids: list[ClosedSolid]
    turned: int
    hidden: int
    merged: float


def make_solids(mesh: Mesh) -> CheckedMesh:
    """Weld a mesh and join its faces. Raise `MeshFault` if it is open, crosses itself or is over the limit."""
    try:
        return _weld_and_check(mesh, 0)
    except MeshFault as fault:
        # A sliver is often only corners that should have been one.
        for distance in _SLIVER_WIDTHS if fault.code == "mesh-thin" else ():
            with suppress(MeshFault):
                return _weld_and_check(mesh, distance)
        raise


def _weld_and_check(mesh: Mesh, distance: float) -> CheckedMesh:
    shells = weld_shells(mesh, distance)
    if not shells:
        raise MeshFault("mesh-open", "is flat, and encloses nothing", "give it some thickness")
    _enforce_limit(len(shells), limits.MESH_SHELLS, "separate solids", "share them between several files")
    wound = [turn_outwards(mesh.corners, shell) for shell in shells]
    solids = [join_faces(mesh.corners, shell) for shell, _ in wound]
    hint = "simplify it (in Blender: a Decimate modifier): each face is one more to fold"
    _enforce_limit(sum(len(solid.faces) for solid in solids), limits.MESH_FACES, "flat faces", hint)
    for solid in solids:
        _check_thickness(solid)
    _check_crossings([face for solid in solids for face in solid.faces])
    shown = list(range(len(solids)))
    for inner, outer in permutations(range(len(solids)), 2):
        if inner in shown and outer in shown and _is_hidden(solids[inner], solids[outer]):
            shown.remove(inner)
    turned = sum(wound[n][1] for n in shown)
    return CheckedMesh([solids[n] for n in shown], turned, len(solids) - len(shown), distance)


def _enforce_limit(count: int, limit: int, unit: str, hint: str) -> None:
    if count > limit:
        raise MeshFault("limit", f"has {count:,} {unit}, which is over the limit of {limit:,}", hint)


def _check_thickness(solid: ClosedSolid) -> None:
    """Refuse a face that narrows to nothing, and two that lie back to back."""
    for face in solid.faces:
        if face.shape.minimum_clearance < _NARROWEST:
            hint = "merge the corners there (in Blender: Mesh > Clean Up > Merge by Distance)"
            raise MeshFault("mesh-thin", "has a face that narrows to nothing", hint, face.frame(face.outlines[0][0]))
    for half in (half for half in solid.owners if abs(solid.measure_fold(half)) > _SHARPEST_FOLD):
        hint = "give it some thickness, or remove it"
        raise MeshFault("mesh-thin", "has a part with no thickness", hint, solid.corners[half[0]])


def _check_crossings(faces: Sequence[SolidFace]) -> None:
    for face in faces:
        if not face.shape.is_valid:
            message = "has a face whose outline crosses itself"
            raise MeshFault("mesh-crossing", message, "redraw that face", face.frame(face.outlines[0][0]))
    panels = [FoldedPanel(Panel("", face.outlines[0], holes=face.outlines[1:]), face.frame) for face in faces]
    for a, b in iter_crossings(panels):
        near = min(a, b, key=lambda each: each.shape.area).center
        raise MeshFault("mesh-crossing", "crosses itself: one face passes through another", _UNION_HINT, near)


def _is_hidden(inner: ClosedSolid, outer: ClosedSolid) -> bool:
    """Return whether one solid is wholly inside another. Raise `MeshFault` if it is partly so."""
    (low, high), (outer_low, outer_high) = _measure_bounds(inner), _measure_bounds(outer)
    if (low >= outer_high - 0.01).any() or (high <= outer_low + 0.01).any():
        return False
    spots = ((face, face.shape.representative_point()) for face in inner.faces)
    probes = [add(face.frame((spot.x, spot.y)), face.frame.normal, -0.05) for face, spot in spots]
    rings = ([outer.corners[index] for index in ring] for face in outer.faces for ring in face.rings)
    fans = np.array([(ring[0], ring[n], ring[n + 1]) for ring in rings for n in range(1, len(ring) - 1)])
    inside = [probe for probe in probes if _is_enclosed(probe, fans)]
    within = (low >= outer_low - 0.01).all() and (high <= outer_high + 0.01).all()
    around = (low <= outer_low + 0.01).all() and (high >= outer_high - 0.01).all()
    if within and len(inside) == len(probes):
        return True
    if inside and not around:
        raise MeshFault("mesh-crossing", "crosses itself: two of its solids overlap", _UNION_HINT, inside[0])
    return False


def _measure_bounds(solid: ClosedSolid) -> tuple[np.ndarray, np.ndarray]:
    points = np.array([solid.corners[index] for face in solid.faces for index in face.rings[0]])
    return points.min(axis=0), points.max(axis=0)


def _is_enclosed(point: Vector, triangles: np.ndarray) -> bool:
    """Return whether the triangles surround a point, by the solid angle that they cover as seen from it."""
    a, b, c = np.moveaxis(triangles - point, 1, 0)
    la, lb, lc = (np.linalg.norm(each, axis=1) for each in (a, b, c))
    spread = la * lb * lc + (a * b).sum(1) * lc + (b * c).sum(1) * la + (c * a).sum(1) * lb
    return bool(abs(np.arctan2((a * np.cross(b, c)).sum(1), spread).sum()) > math.pi)
