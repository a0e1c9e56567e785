"""A closed solid with flat faces: what the unfolder takes."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import shapely

from printgen.model.geometry import Affine, Box, Edge, Polyline, rotate, translate
from printgen.model.geometry3d import RigidTransform, Vector, add, cross, dot, normalize
from printgen.model.polar import measure_angle

# An edge as one of its two faces sees it: the indices of its corners, with that face on the right.
HalfEdge = tuple[int, int]
CornerRing = tuple[int, ...]
# The skin of an open face that is glued to nothing, and so has no tabs.
NO_FEET = "no feet"


class MeshPolygon(NamedTuple):
    """A polygon of a mesh. Its corners run anticlockwise as seen from outside, as in OBJ and STL files.

    `skin` names what covers it. If `is_open`, it is left out of the net, and tabs fold in along its edges instead.
    """

    corners: CornerRing
    skin: str = ""
    is_open: bool = False


class Mesh(NamedTuple):
    """Polygons as they were given, which may or may not make a solid."""

    corners: Sequence[Vector]
    polygons: Sequence[MeshPolygon]


@dataclass(frozen=True)
class SolidFace:
    """A flat face. `rings` are its outline, clockwise as seen from outside, and then its holes, anticlockwise.

    `outlines` are the same rings in the face's own coordinates, which `frame` takes into space.
    """

    rings: tuple[CornerRing, ...]
    outlines: tuple[Polyline, ...]
    frame: RigidTransform
    skin: str = ""
    is_open: bool = False

    @cached_property
    def shape(self) -> shapely.Polygon:
        return shapely.Polygon(self.outlines[0], self.outlines[1:])

    @cached_property
    def box(self) -> Box:
        return Box.around(self.outlines[0])

    @cached_property
    def edges(self) -> dict[HalfEdge, Edge]:
        return {
            (ring[n - 1], ring[n]): (points[n - 1], points[n])
            for ring, points in zip(self.rings, self.outlines, strict=True)
            for n in (*range(1, len(ring)), 0)
        }


@dataclass(frozen=True)
class ClosedSolid:
    """A closed surface: each edge of each face is also an edge of exactly one other, in the opposite direction."""

    corners: tuple[Vector, ...]
    faces: tuple[SolidFace, ...]

    @cached_property
    def owners(self) -> dict[HalfEdge, int]:
        """The index of the face that each half edge belongs to."""
        return {half: index for index, face in enumerate(self.faces) for half in face.edges}

    def get_edge(self, half: HalfEdge) -> Edge:
        """Return a half edge in the coordinates of its face."""
        return self.faces[self.owners[half]].edges[half]

    def iter_neighbours(self, face: int) -> Iterator[tuple[HalfEdge, int]]:
        """Yield each half edge of a face, with the face on its other side."""
        return ((half, self.owners[half[1], half[0]]) for half in self.faces[face].edges)

    def map_across(self, half: HalfEdge) -> Affine:
        """Return the transform that lays the face beyond `half` flat beside the face that owns it."""
        mine, theirs = self.get_edge(half), self.get_edge((half[1], half[0]))
        swing = rotate(measure_angle(mine) + 180 - measure_angle(theirs))
        return translate(*mine[1]) @ swing @ translate(-theirs[0][0], -theirs[0][1])

    def measure_fold(self, half: HalfEdge) -> float:
        """Return the angle of the fold along an edge, with the print outside: negative (mountain) if it is convex."""
        mine, theirs = (self.faces[self.owners[each]].frame.normal for each in (half, (half[1], half[0])))
        along = normalize(add(self.corners[half[1]], self.corners[half[0]], -1))
        angle = math.degrees(math.atan2(dot(cross(mine, theirs), along), dot(mine, theirs)))
        return angle if abs(angle) > 1e-7 else 0


def measure_area_vector(points: Sequence[Vector]) -> Vector:
    """Return the vector that is normal to a polygon and as long as its area, by the right-hand rule."""
    total: Vector = (0, 0, 0)
    spokes = [add(point, points[0], -1) for point in points]
    for a, b in pairwise(spokes[1:]):
        total = add(total, cross(a, b), 0.5)
    return total


def make_upright_frame(origin: Vector, normal: Vector) -> RigidTransform:
    """Return coordinates on a plane as someone facing it sees them: y downhill or, on a level top, southwards."""
    right = normalize(cross(normal, (0, 0, 1))) if abs(normal[2]) < 1 - 1e-7 else (1, 0, 0)
    right = normalize(add(right, normal, -dot(right, normal)))
    return RigidTransform(origin, right, cross(right, normal))


def make_face(corners: Sequence[Vector], rings: Sequence[CornerRing], skin: str, is_open: bool) -> SolidFace:
    """Return the upright face with these rings, which are wound as in `SolidFace`. The outline comes first."""
    outer = [corners[index] for index in rings[0]]
    frame = make_upright_frame(outer[0], normalize(measure_area_vector(outer[::-1])))
    x, y, _, _ = Box.around(map(frame.project, outer))
    frame = frame._replace(origin=frame((x, y)))
    outlines = tuple(tuple(frame.project(corners[index]) for index in ring) for ring in rings)
    return SolidFace(tuple(rings), outlines, frame, skin, is_open)
