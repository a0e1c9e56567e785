"""Welds a mesh's polygons into closed shells, whatever their order, winding and rounding."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

import numpy as np

from printgen.model.geometry3d import Vector, add, dot
from printgen.model.graphs import iter_connected
from printgen.nets.solid import CornerRing, HalfEdge, Mesh, MeshPolygon, measure_area_vector

# Corners closer than this are one. The second distance, for coarsely rounded files, is tried if a gap remains.
_WELD_DISTANCES = (0.015, 0.06)
_MOST_LOOSE_EDGES = 3000


class MeshFault(Exception):
    """A reason why a mesh cannot be unfolded. The message follows the mesh's name; `near` is where the fault lies."""

    def __init__(self, code: str, message: str, hint: str, near: Vector | None = None) -> None:
        super().__init__(message)
        self.code, self.hint, self.near = code, hint, near


def list_half_edges(ring: CornerRing) -> list[HalfEdge]:
    return list(zip(ring, ring[1:] + ring[:1], strict=True))


def weld_shells(mesh: Mesh, least: float = 0) -> list[list[MeshPolygon]]:
    """Return the closed shells of a mesh. Those that are closed as given stay apart from any that they touch.

    Corners within `least` of one another are merged, if that is further than usual.
    """
    shells, rest, distances = [], [], [max(least, each) for each in _WELD_DISTANCES]
    for shell in _split_into_shells(mesh.polygons):
        if len(shell) > 3 and set(_count_edges(shell).values()) == {2}:
            welded = _weld_polygons(mesh.corners, shell, distances[0])
            shells.append(welded if set(_count_edges(welded).values()) == {2} else shell)
        else:
            rest += shell
    for distance in distances:
        welded = _weld_polygons(mesh.corners, rest, distance)
        if set(_count_edges(welded).values()) <= {2}:
            return shells + _split_into_shells(welded)
    counts = _count_edges(_weld_polygons(mesh.corners, rest, _WELD_DISTANCES[0]))
    if loose := [edge for edge, count in counts.items() if count == 1]:
        message = f"is open: {len(loose)} of its edges have a face on one side only"
        hint = "fill its holes and export it again (in Blender: Select > All by Trait > Non Manifold, then F)"
        raise MeshFault("mesh-open", message, hint, mesh.corners[loose[0][0]])
    (start, _), count = counts.most_common(1)[0]
    hint = "remove the faces that are inside it, or move apart solids that touch along an edge"
    raise MeshFault("mesh-crossing", f"has {count} faces that meet along one edge", hint, mesh.corners[start])


def _count_edges(polygons: Iterable[MeshPolygon]) -> Counter[HalfEdge]:
    return Counter((min(half), max(half)) for polygon in polygons for half in list_half_edges(polygon.corners))


def _map_edge_users(polygons: Sequence[MeshPolygon]) -> dict[HalfEdge, list[int]]:
    users: dict[HalfEdge, list[int]] = defaultdict(list)
    for index, polygon in enumerate(polygons):
        for a, b in list_half_edges(polygon.corners):
            users[min(a, b), max(a, b)].append(index)
    return users


def _split_into_shells(polygons: Sequence[MeshPolygon]) -> list[list[MeshPolygon]]:
    """Group polygons that share edges."""
    users = _map_edge_users(polygons)

    def iter_neighbours(index: int) -> Iterator[int]:
        for a, b in list_half_edges(polygons[index].corners):
            yield from users.pop((min(a, b), max(a, b)), ())

    shells = iter_connected(range(len(polygons)), iter_neighbours)
    return [[polygons[index] for index in sorted(shell)] for shell in shells]


def _weld_polygons(corners: Sequence[Vector], polygons: Sequence[MeshPolygon], distance: float) -> list[MeshPolygon]:
    """Merge corners within `distance`, drop what encloses nothing or is given twice, and close T-junctions."""
    cells: dict[tuple[int, ...], list[int]] = defaultdict(list)
    exact: dict[Vector, int] = {}
    for index in sorted({index for polygon in polygons for index in polygon.corners}):
        if (point := corners[index]) not in exact:
            reach = ({math.floor(value + way * distance) for way in (-1, 1)} for value in point)
            near = (other for cell in product(*reach) for other in cells.get(cell, ()))
            exact[point] = next((other for other in near if math.dist(corners[other], point) <= distance), index)
            if exact[point] == index:
                cells[tuple(map(math.floor, point))].append(index)
    kept: dict[frozenset[int], MeshPolygon] = {}
    for polygon in polygons:
        ring = tuple(a for a, b in list_half_edges(tuple(exact[corners[i]] for i in polygon.corners)) if a != b)
        if len(key := frozenset(ring)) < 3:
            continue
        # The same face twice is a slip if both face one way, and a wall between two solids if they do not.
        if key in kept and (ring[1], ring[0]) in list_half_edges(kept[key].corners):
            del kept[key]
        else:
            kept.setdefault(key, polygon._replace(corners=ring))
    return _close_junctions(corners, list(kept.values()), distance)


def _close_junctions(corners: Sequence[Vector], polygons: list[MeshPolygon], distance: float) -> list[MeshPolygon]:
    """Split each loose edge at the corners of other loose edges that lie along it."""
    loose = {edge for edge, count in _count_edges(polygons).items() if count == 1}
    if not 0 < len(loose) <= _MOST_LOOSE_EDGES:
        return polygons
    ends = sorted({index for edge in loose for index in edge})
    points = np.array([corners[index] for index in ends], dtype=float)

    def split_edge(a: int, b: int, ring: CornerRing) -> list[int]:
        if (min(a, b), max(a, b)) not in loose:
            return [a]
        offsets, way = points - corners[a], np.subtract(corners[b], corners[a])
        shares = offsets @ way / (way @ way)
        on = (np.linalg.norm(offsets - np.outer(shares, way), axis=1) <= distance) & (shares > 0) & (shares < 1)
        return [a, *(ends[n] for n in sorted(np.flatnonzero(on), key=lambda n: shares[n]) if ends[n] not in ring)]

    return [
        each._replace(
            corners=tuple(n for a, b in list_half_edges(each.corners) for n in split_edge(a, b, each.corners))
        )
        for each in polygons
    ]


def turn_outwards(corners: Sequence[Vector], shell: Sequence[MeshPolygon]) -> tuple[list[MeshPolygon], int]:
    """Return a closed shell with every polygon facing outwards, and how many had to be turned."""
    users, turned, queue = _map_edge_users(shell), {0: False}, [0]
    # Two neighbours face the same way if they run along their shared edge in opposite directions.
    for index in queue:
        for a, b in list_half_edges(shell[index].corners):
            for other in users[min(a, b), max(a, b)]:
                if other not in turned:
                    turned[other] = turned[index] != ((a, b) in list_half_edges(shell[other].corners))
                    queue.append(other)

    def wind_polygons(inverted: bool) -> list[MeshPolygon]:
        return [
            polygon._replace(corners=polygon.corners[::-1]) if turned[index] != inverted else polygon
            for index, polygon in enumerate(shell)
        ]

    wound, origin = wind_polygons(False), corners[shell[0].corners[0]]
    halves = Counter(half for polygon in wound for half in list_half_edges(polygon.corners))
    if (worst := halves.most_common(1)[0])[1] > 1:
        message, hint = "passes through itself, so it has no inside", "remodel it as a solid"
        raise MeshFault("mesh-crossing", message, hint, corners[worst[0][0]])
    rings = ([corners[index] for index in polygon.corners] for polygon in wound)
    volume = sum(dot(measure_area_vector(ring), add(ring[0], origin, -1)) for ring in rings) / 3
    return wind_polygons(volume < 0), sum(each != (volume < 0) for each in turned.values())
