"""Imports Universal VTT files, which Dungeondraft and others export."""

import base64
import math
from dataclasses import replace
from typing import Any, get_args

import shapely

from printgen.model.diagnostic import KitError, Position, Report
from printgen.model.floor_plan import MapPicture, Opening, OpeningType
from printgen.model.geometry import Box, Point
from printgen.model.shapes import Shape, ShapeIndex, box_to_shape, list_lines, list_polygons, unite_shapes
from printgen.source import limits
from printgen.source.maps.checks import note_losses
from printgen.source.maps.grid_map import enforce_map_size
from printgen.source.maps.json_values import to_list, to_mapping, to_point, to_points, to_records
from printgen.source.maps.sketch import Sketch
from printgen.source.maps.tracing import find_faces, find_loose_ends, join_walls, make_sketch
from printgen.source.picture_types import is_raster

# Walls that stop this short of one another are joined. A way out of up to `_WIDEST_GAP` squares still closes a room.
_REACH, _WIDEST_GAP = 0.15, 3.05


def read_uvtt(data: dict[str, Any], at: Position, report: Report) -> Sketch:
    """Convert a Universal VTT file's parsed JSON to a sketch whose A1 is the top left of its picture."""
    resolution = to_mapping(data.get("resolution"))
    left, top = to_point(resolution.get("map_origin")) or (0, 0)
    size = to_point(resolution.get("map_size"))
    if size is None or min(size) < 0.5:
        raise KitError("bad-map", "this Universal VTT map does not give its size", at, "export it again")
    enforce_map_size(math.ceil(size[0]), math.ceil(size[1]), at)
    frame = box_to_shape(Box(0, 0, *size))

    def read_line(points: Any) -> list[Point]:
        return [(x - left, y - top) for x, y in to_points(points)]

    lines = [points for each in to_list(data.get("line_of_sight")) if len(points := read_line(each)) > 1]
    portals = to_records(data.get("portals"))
    limits.enforce(sum(map(len, lines)) + 2 * len(portals), limits.MAP_POINTS, "this map", "corners", at)
    doors = []
    for portal in portals:
        ends = read_line(portal.get("bounds"))
        if len(ends) > 1 and math.dist(ends[0], ends[-1]) > 0.05:
            door = Opening(_read_portal_type(portal), ends[0], ends[-1])
            doors += [door] if frame.intersects(shapely.Point(door.middle)) else []
    drawn = [shapely.LineString(each) for each in (*lines, *(door.edge for door in doors))]
    walls = join_walls([part for line in drawn for part in list_lines(line.intersection(frame))], _REACH)
    picture = _read_picture(data.get("image"), Box(0, 0, *size))
    lost = {
        "lights": len(to_records(data.get("lights"))),
        "outlines of objects": len(to_list(data.get("objects_line_of_sight"))),
        "doors outside the picture or of no size": len(portals) - len(doors),
    }
    note_losses(lost, at, "what its picture shows of them is printed", report)
    if picture is None:
        if not walls:
            raise KitError("bad-map", "this Universal VTT map has neither a picture nor walls", at, "export it again")
        hint = "export it again with its picture included"
        report.note("not-imported", "this map holds no picture, so its walls are drawn alone", at, hint)
    return replace(_trace_rooms(walls, doors, frame, at, report), picture=picture) if walls else Sketch(picture=picture)


def _read_portal_type(portal: dict[str, Any]) -> OpeningType:
    """Return a portal's type: the one that printgen's own export gave it, or else a door or a window."""
    usual: OpeningType = "window" if portal.get("closed") in (False, [False]) else "door"
    return next((each for each in get_args(OpeningType) if each == portal.get("printgen_type")), usual)


def _read_picture(text: Any, box: Box) -> MapPicture | None:
    try:
        data = base64.b64decode(text.rpartition("base64,")[2] + "==") if isinstance(text, str) else b""
    except ValueError:
        return None
    return MapPicture(data, box) if is_raster(data) else None


def _trace_rooms(
    walls: list[shapely.LineString], doors: list[Opening], frame: shapely.Polygon, at: Position, report: Report
) -> Sketch:
    """Decide which side of the walls is floor, since the format does not say."""
    gaps = _find_ways_out(walls)
    lines: list[Shape] = [*walls, *(shapely.LineString(gap.edge) for gap in gaps)]
    faces = find_faces(lines)
    enclosed = unite_shapes(faces)
    entered = ShapeIndex(shapely.Point(door.middle) for door in (*doors, *gaps))
    outline = ShapeIndex(list_lines(enclosed.boundary) if faces else [])
    holes = ShapeIndex(shapely.Polygon(ring) for face in faces for ring in face.interiors)

    def is_rock(face: shapely.Polygon) -> bool:
        """A space that has no door, and has floor all round it, is a pillar or the rock within a loop."""
        if entered.find_near(face, 0.2) or face.interiors:
            return False
        inner = face.representative_point()
        return holes.find_at((inner.x, inner.y)) is not None or (bool(doors) and not outline.find_near(face))

    rooms = [face for face in faces if not is_rock(face)]
    inside = enclosed.buffer(0.01)
    shapely.prepare(inside)
    stray = sum(wall.length for wall in walls if not inside.covers(wall))
    # Walls out in the open, or cut by the picture's edge, stand on ground that must be printed too.
    outside = list_polygons(frame.difference(enclosed)) if stray > 0.05 or not rooms else []
    if outside:
        message = "some walls of this map enclose nothing, so its whole picture counts as floor"
        report.note("open-ground", message, at, "to print less, remove the rooms named outside from its .map.yaml")
    return make_sketch(
        faces if outside else rooms, [face for face in outside if face.area > 0.05], lines, [*doors, *gaps], at
    )


def _find_ways_out(walls: list[shapely.LineString]) -> list[Opening]:
    """Return the gaps between loose ends through which a room opens on to the outside."""
    ends = find_loose_ends(walls)
    index = ShapeIndex(map(shapely.Point, ends))
    nearest = {
        n: min(
            (m for m in index.find_near(end, _WIDEST_GAP) if m != n),
            key=lambda m: math.dist(ends[m], ends[n]),
            default=n,
        )
        for n, end in enumerate(index.shapes)
    }
    gaps = [Opening("gap", ends[n], ends[m]) for n, m in nearest.items() if n < m and nearest[m] == n]
    if not gaps:
        return []
    before = unite_shapes(find_faces(walls))
    after = unite_shapes(find_faces([*walls, *(shapely.LineString(gap.edge) for gap in gaps)]))
    shapely.prepare([before, after])
    return [
        gap
        for gap in gaps
        for sides in [shapely.points([gap.locate(0, 0.01), gap.locate(0, -0.01)])]
        if shapely.contains(after, sides).sum() == 1 and not shapely.contains(before, sides).any()
    ]
