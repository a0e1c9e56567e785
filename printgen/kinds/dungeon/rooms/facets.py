"""Straightens a plan's curves into facets, since paper folds only on straight lines, and hands out its walls."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import shapely

from printgen.kinds.dungeon.levels.secrets import Secrets
from printgen.model.floor_plan import Room
from printgen.model.geometry import Edge, Point, interpolate
from printgen.model.polar import project_on_edge
from printgen.model.shapes import PRECISION, Shape, ShapeIndex, iter_edges, list_lines, shape_to_points, unite_shapes
from printgen.source.maps.tracing import find_faces

# How far a facet may stray from a built wall and from a cave's, in squares.
BUILT_TOLERANCE, CAVE_TOLERANCE = 0.12, 0.22
# A stretch of at least this many squares is a straight wall, and is kept as it is.
_STRAIGHT = 0.9
# Floor of less than this area joins the floor that it is open to, as a secret door's square joins its passage.
_SCRAP = 0.6
_ON_LINE = 0.002

Span = tuple[float, float]


class FloorFace(NamedTuple):
    """A part of a room with straight sides, and the number of secrets that hide it."""

    shape: shapely.Polygon
    room: Room
    depth: int


def facet_plan(secrets: Secrets) -> tuple[list[FloorFace], list[Edge]]:
    """Return the floor as faces that share their sides exactly, and the straight stretches of wall."""
    plan, zones = secrets.plan, secrets.zones
    walls = ShapeIndex(map(shapely.LineString, iter_edges([*plan.walls, *secrets.list_open_edges()])))
    # A short line across each end of a door makes a corner there, so that the door gets a facet to itself.
    pins = [
        shapely.LineString([each.locate(side * each.width / 2, -0.02), each.locate(side * each.width / 2, 0.02)])
        for each in plan.openings
        for side in (-1, 1)
        if any(walls.shapes[n].length < _STRAIGHT for n in walls.find_near(shapely.Point(each.middle), each.width / 2))
    ]
    lines = list_lines(unite_shapes([*(zone.boundary for zone in zones.index.shapes), *plan.partitions, *pins]))
    stretches = [shapely.LineString(edge) for edge in iter_edges(lines)]
    walled = set(walls.tree.query(shapely.centroid(stretches), "dwithin", 5 * PRECISION)[0].tolist())
    kinds = [[line for n, line in enumerate(stretches) if (n in walled) == is_wall] for is_wall in (True, False)]
    corners = [{point for line in each for point in shape_to_points(line)} for each in kinds]
    caves = ShapeIndex(plan.caves)
    straight = [
        [
            part
            for chain in list_lines(shapely.line_merge(shapely.MultiLineString(each)))
            for part in _straighten(chain, fixed, caves)
        ]
        for each, fixed in zip(kinds, corners[::-1], strict=True)
    ]
    faces = []
    for shape in find_faces([*straight[0], *straight[1]]):
        near = zones.index.find_near(shape)
        shares = (
            shapely.area(shapely.intersection(shape, [zones.index.shapes[n] for n in near])).tolist() if near else []
        )
        if sum(shares) > 0.5 * shape.area:
            zone = near[shares.index(max(shares))]
            faces.append(FloorFace(shape, zones.rooms[zone], secrets.get_depth(zone)))
    edges = list(iter_edges(list_lines(unite_shapes(straight[0]))))
    return _absorb_scraps(faces, ShapeIndex(map(shapely.LineString, edges))), edges


def _straighten(chain: shapely.LineString, fixed: set[Point], caves: ShapeIndex) -> Iterator[Shape]:
    """Yield a line as facets, keeping its `fixed` points and its straight stretches."""
    points = shape_to_points(chain)
    long = [math.dist(*edge) >= _STRAIGHT for edge in pairwise(points)]
    stops = [n for n in range(1, len(long)) if points[n] in fixed or long[n - 1] or long[n]]
    for first, last in pairwise([0, *stops, len(long)]):
        part = shapely.LineString(points[first : last + 1])
        if last - first > 1:
            rough = caves.find_at(points[(first + last) // 2]) is not None
            tolerance = min(CAVE_TOLERANCE if rough else BUILT_TOLERANCE, part.length / (20 if part.is_closed else 5))
            yield part.simplify(tolerance)
        else:
            yield part


def _absorb_scraps(faces: list[FloorFace], walls: ShapeIndex) -> list[FloorFace]:
    index, kept = ShapeIndex(face.shape for face in faces), dict(enumerate(faces))
    moved: dict[int, int] = {}
    for number in (
        number
        for number, face in enumerate(faces)
        if face.shape.area < (1.01 if face.depth and face.room.passage else _SCRAP)
    ):
        scrap, choices = kept[number], []
        for other in index.find_near(scrap.shape):
            while other in moved:
                other = moved[other]
            if (
                other != number
                and kept[other].depth == scrap.depth
                and (scrap.shape.area < _SCRAP or kept[other].room.passage)
            ):
                shared = scrap.shape.boundary.intersection(kept[other].shape.boundary)
                choices.append((shared.difference(walls.unite_near(shared).buffer(_ON_LINE)).length, other))
        if choices and max(choices)[0] > 0.01:
            other = max(choices)[1]
            if isinstance(whole := unite_shapes([scrap.shape, kept[other].shape]), shapely.Polygon):
                kept[other], moved[number] = kept[other]._replace(shape=whole), other
                del kept[number]
    return list(kept.values())


class WallLedger:
    """Hands out each stretch of wall once, to the first piece that asks for it."""

    def __init__(self, walls: list[Edge]) -> None:
        self._walls = walls
        self._index = ShapeIndex(map(shapely.LineString, walls))
        self._free: list[list[Span]] = [[(0, math.dist(*wall))] for wall in walls]

    def find_walls(self, edge: Edge, take: bool = False) -> list[Edge]:
        """Return the free stretches of wall along `edge`, in its direction. With `take`, they are free no longer."""
        length, spans = math.dist(*edge), []
        for number in self._index.find_near(shapely.LineString(edge), _ON_LINE):
            wall = self._walls[number]
            (start, first), (end, second) = (project_on_edge(point, edge) for point in wall)
            if abs(end - start) < 0.99 * math.dist(*wall):
                continue
            way, left = math.copysign(1, end - start), []
            for low, high in self._free[number]:
                near, far = sorted((start + way * low, start + way * high))
                near, far = max(near, 0), min(far, length)
                off = (abs(first + (second - first) * (each - start) / (end - start)) for each in (near, far))
                if far - near > _ON_LINE and max(off) < _ON_LINE:
                    spans.append((near, far))
                    cut = sorted((abs(near - start), abs(far - start)))
                    left += [span for span in ((low, cut[0]), (cut[1], high)) if span[1] - span[0] > _ON_LINE]
                else:
                    left.append((low, high))
            if take:
                self._free[number] = left
        merged: list[Span] = []
        for near, far in sorted(spans):
            if merged and near < merged[-1][1] + 2 * _ON_LINE:
                merged[-1] = merged[-1][0], max(far, merged[-1][1])
            else:
                merged.append((0 if near < 2 * _ON_LINE else near, far))
        return [
            (interpolate(*edge, near / length), interpolate(*edge, 1 if far > length - 2 * _ON_LINE else far / length))
            for near, far in merged
        ]

    def list_free_walls(self) -> list[Edge]:
        """Return the stretches that no piece has taken: those with the same floor on both sides."""
        return [
            (interpolate(*wall, low / math.dist(*wall)), interpolate(*wall, high / math.dist(*wall)))
            for wall, spans in zip(self._walls, self._free, strict=True)
            for low, high in spans
        ]
