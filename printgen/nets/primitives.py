"""Builds the meshes of simple solids. Lengths are across (east), along (south) and up."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

from printgen.model.geometry import Point, Polyline
from printgen.model.geometry3d import Vector
from printgen.nets.coplanar import join_faces
from printgen.nets.mesh_welding import turn_outwards, weld_shells
from printgen.nets.solid import ClosedSolid, Mesh, MeshPolygon


def make_loft(rings: Sequence[Sequence[Vector]]) -> ClosedSolid:
    """Return the solid whose sides join each ring of corners to the next. The first and the last are its ends."""
    count, corners = len(rings[0]), [corner for ring in rings for corner in ring]
    sides = (
        (low + n, low + (n + 1) % count, high + (n + 1) % count, high + n)
        for low, high in pairwise(range(0, len(corners), count))
        for n in range(count)
    )
    ends = tuple(range(count))[::-1], tuple(range(len(corners) - count, len(corners)))
    (shell,) = weld_shells(Mesh(corners, [MeshPolygon(ring) for ring in (*sides, *ends)]))
    return join_faces(corners, turn_outwards(corners, shell)[0])


def make_extrusion(profile: Polyline, depth: float, place: Callable[[float, float, float], Vector]) -> ClosedSolid:
    """Return `profile`, given as (across, up), drawn out from 0 to `depth`. `place` takes (across, along, up)."""
    return make_loft([[place(across, along, up) for across, up in profile] for along in (0, depth)])


def make_lathe(profile: Polyline, sides: int, center: Point = (0, 0)) -> ClosedSolid:
    """Return a round solid with a flat side to the south. `profile` gives each level's (half width, height)."""
    angles = [math.tau * (n + 0.5) / sides for n in range(sides)]
    reach = 1 / math.cos(math.pi / sides)
    return make_loft(
        [
            [(center[0] + half * reach * math.sin(a), center[1] + half * reach * math.cos(a), -up) for a in angles]
            for half, up in profile
        ]
    )
