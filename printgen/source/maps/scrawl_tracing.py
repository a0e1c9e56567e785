"""Finds the rooms and thin walls among the shapes of a Dungeon Scrawl map."""

import math
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

import shapely
from shapely import affinity

from printgen.model.diagnostic import KitError, Position, Report
from printgen.model.floor_plan import Fixture, Opening
from printgen.model.geometry import Affine, Point, translate
from printgen.model.shapes import (
    Shape,
    ShapeIndex,
    iter_edges,
    list_lines,
    list_polygons,
    repair_polygon,
    subtract_shape,
    unite_shapes,
)
from printgen.source import limits
from printgen.source.maps.checks import note_losses
from printgen.source.maps.grid_map import enforce_map_size
from printgen.source.maps.json_values import to_list, to_points
from printgen.source.maps.sketch import Sketch
from printgen.source.maps.tracing import find_faces, find_shift_to_origin, join_walls, make_sketch

# Corners are rounded to this many squares, which closes the hairline gaps that stand for thin walls.
_SNAP = 0.005


@dataclass
class ScrawlShapes:
    """What has been read so far, in squares."""

    floors: list[Shape] = field(default_factory=list)
    walls: list[Shape] = field(default_factory=list)
    doors: list[Opening] = field(default_factory=list)
    fixtures: list[Fixture] = field(default_factory=list)
    lost: Counter[str] = field(default_factory=Counter)

    def add_polygons(self, polygons: Any, place: Affine) -> None:
        for polygon in to_list(polygons):
            rings = [place.map_points(ring) for each in to_list(polygon) if len(set(ring := to_points(each))) > 2]
            self.floors += [shapely.Polygon(rings[0], rings[1:])] if rings else []


def trace_scrawl(found: ScrawlShapes, at: Position, report: Report) -> Sketch:
    """Unite the floors, find the thin walls between them, and move the whole to A1."""
    corners = int(shapely.get_num_coordinates([*found.floors, *found.walls]).sum()) + 2 * len(found.doors)
    limits.enforce(corners, limits.MAP_POINTS, "this map", "corners", at)
    if not found.floors:
        raise KitError("bad-map", "this Dungeon Scrawl map has no floor", at, "draw a room, and save it again")
    left, top, right, bottom = shapely.total_bounds(found.floors)
    enforce_map_size(math.ceil(right - left - 0.01), math.ceil(bottom - top - 0.01), at)
    shift = find_shift_to_origin(found.floors)
    apart = shapely.union_all(
        [shapely.make_valid(affinity.translate(each, *shift), method="structure") for each in found.floors]
    )
    closed = apart.buffer(0.001, join_style="mitre").buffer(-0.001, join_style="mitre").simplify(0.001)
    floor = repair_polygon(shapely.set_precision(closed, _SNAP))
    if floor.is_empty:
        raise KitError("bad-map", "this Dungeon Scrawl map has no floor", at, "draw a room, and save it again")
    move = translate(*shift)
    doors = [door._replace(start=move(door.start), end=move(door.end)) for door in found.doors]
    inner = [affinity.translate(each, *shift).intersection(floor) for each in found.walls]
    found.lost["lines that are off the floor"] = sum(each.length < 0.01 for each in inner)
    lines = [floor.boundary, *_find_hairlines(apart, closed), *(line for each in inner for line in list_lines(each))]
    walls = ShapeIndex(join_walls(lines, 0.03))
    kept = [door for door in doors if floor.distance(shapely.Point(door.middle)) < 0.6]
    found.lost["doors that are far from any floor"] = len(doors) - len(kept)
    # A door that is on no wall stands across a passage, and makes a wall of its own.
    across = [shapely.LineString(door.edge).intersection(floor) for door in kept if not _is_on_wall(door, walls)]
    joined = join_walls(
        [*walls.shapes, *(line for each in across for line in list_lines(each))], 0.3 if across else 0.03
    )
    shapely.prepare(floor)
    rooms = [face for face in find_faces(joined) if floor.contains(face.representative_point())]
    note_losses(found.lost, at, "to add furniture or an icon, name its square under places", report)
    fixtures = [
        each._replace(center=_round_pair(move(each.center)), size=_round_pair(each.size)) for each in found.fixtures
    ]
    return replace(make_sketch(rooms, [], joined, kept, at), fixtures=tuple(fixtures))


def _round_pair(pair: Point) -> Point:
    return round(pair[0], 3), round(pair[1], 3)


def _is_on_wall(door: Opening, walls: ShapeIndex) -> bool:
    return all(walls.find_near(shapely.Point(door.locate(share * door.width, 0)), 0.2) for share in (-0.25, 0, 0.25))


def _find_hairlines(apart: Shape, closed: Shape) -> list[Shape]:
    """Return a line along each hairline gap in the floor. Its two sides give only one."""
    rings = [ring for part in list_polygons(apart.simplify(0.001)) for ring in shapely.get_rings(part)]
    outer = ShapeIndex(map(shapely.LineString, iter_edges(list_lines(closed.boundary))))
    sides = ShapeIndex(map(shapely.LineString, iter_edges(rings)))
    kept: list[Shape] = []
    for index, side in enumerate(sides.shapes):
        known = [outer.shapes[n] for n in outer.find_near(side, 0.002)]
        known += [sides.shapes[n] for n in sides.find_near(side, 0.002) if n < index]
        rest = subtract_shape(side, shapely.GeometryCollection(known).buffer(0.002, quad_segs=1))
        kept += [shapely.set_precision(line, _SNAP) for line in list_lines(rest) if line.length > 0.02]
    return list(list_lines(unite_shapes(kept)))
