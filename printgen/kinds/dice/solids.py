"""The six polyhedra used for dice. Each is centred on the z axis, with its equator running through a belt of faces."""

import math
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from printgen.model.geometry3d import Vector, add, cross, dot, normalize

_FLUSH = 1e-6
_ROOT_HALF = math.sqrt(0.5)
_PHI = (1 + math.sqrt(5)) / 2
# A d10's kites are flat if its poles are this many times as high as its waist; it rolls best with all on one sphere.
_POLE = (2 + _PHI) / (2 - _PHI)
_WAIST = 1 / math.sqrt(_POLE**2 - 1)
# The upper half of each solid, as rings of corners (count, radius, height), and how far the lower half is twisted.
_HALVES: dict[int, tuple[list[tuple[int, float, float]], float]] = {
    4: ([(2, 1, _ROOT_HALF)], 90),
    6: ([(4, 1, _ROOT_HALF)], 0),
    8: ([(3, 1, _ROOT_HALF)], 60),
    10: ([(1, 0, _POLE * _WAIST), (5, 1, _WAIST)], 36),
    12: ([(5, 1, (_PHI + 1) / 2), (5, _PHI, (_PHI - 1) / 2)], 36),
    20: ([(1, 0, math.sqrt(5) / 2), (5, 1, 0.5)], 36),
}
FACE_COUNTS = tuple(_HALVES)


@dataclass(frozen=True)
class Facet:
    """A face of a polyhedron.

    `corners` are indices into the solid's corners, starting at the sharpest and wound the same way on every facet.
    `normal` points outwards.
    """

    corners: tuple[int, ...]
    normal: Vector


@dataclass(frozen=True)
class Polyhedron:
    """A convex polyhedron."""

    corners: tuple[Vector, ...]
    facets: tuple[Facet, ...]


@cache
def build_polyhedron(faces: int) -> Polyhedron:
    """Return the polyhedron with that many faces."""
    rings, twist = _HALVES[faces]
    corners = tuple(
        (radius * math.cos(angle), radius * math.sin(angle), height * way)
        for way, start in ((1, 10), (-1, 10 + twist))
        for count, radius, height in rings
        for angle in (math.radians(start + 360 * index / count) for index in range(count))
    )
    return Polyhedron(corners, _find_hull_facets(corners))


def _find_hull_facets(corners: tuple[Vector, ...]) -> tuple[Facet, ...]:
    """Return the facets of the convex hull of the corners."""
    normals: dict[tuple[int, ...], Vector] = {}
    for a, b, c in combinations(corners, 3):
        normal = normalize(cross(add(b, a, -1), add(c, a, -1)))
        if dot(normal, a) < 0:
            normal = add((0, 0, 0), normal, -1)
        level = dot(normal, a)
        if all(dot(normal, corner) < level + _FLUSH for corner in corners):
            normals[tuple(i for i, corner in enumerate(corners) if dot(normal, corner) > level - _FLUSH)] = normal
    return tuple(_build_facet(members, normal, corners) for members, normal in normals.items())


def _build_facet(members: tuple[int, ...], normal: Vector, corners: tuple[Vector, ...]) -> Facet:
    """Return the facet through the corners that `members` index, with those put in order."""
    first = max(members, key=lambda i: round(sum(math.dist(corners[i], corners[j]) for j in members), 6))
    across = cross(normal, corners[first])
    up = cross(across, normal)

    def measure_bearing(index: int) -> float:
        return (math.atan2(dot(corners[index], across), dot(corners[index], up)) + _FLUSH) % math.tau

    return Facet(tuple(sorted(members, key=measure_bearing)), normal)
