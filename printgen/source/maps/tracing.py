"""Works out rooms, partitions and doors from the loose lines that map editors export."""

import math
from collections import Counter
from collections.abc import Sequence

import shapely
from shapely.ops import nearest_points

from printgen.model.diagnostic import Position
from printgen.model.floor_plan import Opening
from printgen.model.geometry import Point, Polyline
from printgen.model.shapes import (
    PRECISION,
    Shape,
    ShapeIndex,
    iter_edges,
    list_lines,
    list_polygons,
    list_rings,
    shape_to_points,
    subtract_shape,
    unite_shapes,
)
from printgen.source.maps.sketch import DoorSketch, RoomSketch, Sketch


def find_loose_ends(lines: Sequence[Shape]) -> list[Point]:
    """Return the ends that meet no other line's end. The lines must be split wherever they meet."""
    ends = Counter(point for line in lines for points in [shape_to_points(line)] for point in (points[0], points[-1]))
    return [point for point, count in ends.items() if count == 1]


def join_walls(lines: Sequence[Shape], reach: float) -> list[shapely.LineString]:
    """Return the lines split wherever they meet, each loose end carried on to a line that is within `reach`."""
    noded = list_lines(unite_shapes(lines))
    index = ShapeIndex(shapely.LineString(edge) for edge in iter_edges(noded))
    own = ShapeIndex(noded)
    bridges = []
    for x, y in find_loose_ends(noded):
        end = shapely.Point(x, y)
        # A loose end must not be joined to the last stretch of its own wall, however finely that is drawn.
        behind = [part for n in own.find_near(end) for part in list_lines(noded[n].intersection(end.buffer(reach)))]
        tail = unite_shapes([part for part in behind if part.distance(end) < PRECISION])
        others = [
            index.shapes[n] for n in index.find_near(end, reach) if index.shapes[n].distance(tail) > 2 * PRECISION
        ]
        if others:
            to = nearest_points(min(others, key=end.distance), end)[0]
            beyond = 1 + 3 * PRECISION / end.distance(to)
            bridges.append(shapely.LineString([(x, y), (x + (to.x - x) * beyond, y + (to.y - y) * beyond)]))
    return list_lines(unite_shapes([*noded, *bridges])) if bridges else noded


def find_faces(lines: Sequence[Shape]) -> list[shapely.Polygon]:
    """Return the areas that the lines enclose, in reading order."""
    faces = list_polygons(shapely.polygonize(list_lines(unite_shapes(lines))))
    return sorted((face for face in faces if face.area > 1e-6), key=lambda face: (face.bounds[1], face.bounds[0]))


def make_sketch(
    rooms: Sequence[shapely.Polygon],
    outside: Sequence[shapely.Polygon],
    walls: Sequence[Shape],
    doors: Sequence[Opening],
    at: Position,
) -> Sketch:
    """Return a sketch of walled `rooms`, and of floor `outside` them. The other `walls` become partitions."""
    sketches = []
    for number, face in enumerate([*rooms, *outside], 1):
        shell, *holes = (tuple(map(_round_point, ring)) for ring in list_rings(face.simplify(PRECISION)))
        walled = number <= len(rooms)
        name = f"room-{number}" if walled else f"outside-{number - len(rooms)}"
        sketches.append(RoomSketch(name, "polygon", shell, holes=tuple(holes), walls=walled, at=at))
    edges = ShapeIndex(face.boundary for face in rooms)
    floor = ShapeIndex([*rooms, *outside])
    loose: list[Shape] = []
    for wall in walls:
        rest = subtract_shape(wall, edges.unite_near(wall, 0.002).buffer(0.002, quad_segs=1))
        if rest.length > 0.01 and floor.find_near(rest):
            # Keep a wall whole if it only ends on a room's edge.
            loose += [wall] if rest.length > wall.length - 0.01 else list_lines(rest)
    partitions = list_lines(shapely.line_merge(unite_shapes(loose))) if loose else []
    return Sketch(
        tuple(sketches),
        tuple(DoorSketch(_round_point(door.middle), door.type, round(door.width, 4), at=at) for door in doors),
        tuple(_round_points(line.simplify(PRECISION)) for line in partitions if line.length > 0.05),
    )


def _round_point(point: Point) -> Point:
    return round(point[0], 4) + 0.0, round(point[1], 4) + 0.0


def _round_points(line: Shape) -> Polyline:
    return tuple(map(_round_point, shape_to_points(line)))


def find_shift_to_origin(shapes: Sequence[Shape]) -> Point:
    """Return the shift, in whole squares, that brings the top left of `shapes` into A1."""
    left, top, _, _ = shapely.total_bounds(shapes)
    return -math.floor(left + 0.01), -math.floor(top + 0.01)
