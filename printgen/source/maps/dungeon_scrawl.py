"""Imports Dungeon Scrawl's saves: the present form, which is a zip file, and the old one, which is plain JSON."""

import math
import re
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

import shapely
from shapely import affinity

from printgen.model.diagnostic import KitError, Position, Report
from printgen.model.floor_plan import Fixture, Opening
from printgen.model.geometry import Affine, Box, Point, interpolate, scale, translate
from printgen.model.shapes import (
    Shape,
    ShapeIndex,
    iter_edges,
    list_lines,
    list_polygons,
    repair_polygon,
    shape_to_points,
    subtract_shape,
    unite_shapes,
)
from printgen.source import limits
from printgen.source.maps.grid_map import enforce_map_size
from printgen.source.maps.json_values import (
    to_integer,
    to_list,
    to_mapping,
    to_number,
    to_point,
    to_points,
    to_records,
    to_text,
)
from printgen.source.maps.sketch import Sketch
from printgen.source.maps.tracing import find_faces, find_shift_to_origin, join_walls, make_sketch

# Our furniture for the words in an asset's name. The first that matches is taken.
_FURNITURE = {
    "sarcophagus|coffin|tomb": "sarcophagus",
    "book|shelf|shelves": "bookshelf",
    "barrels?|cask": "barrels",
    "crates?|box": "crates",
    "table|desk": "table",
    "throne|chair": "throne",
    "brazier|campfire|fire": "brazier",
    "bones?|skeleton|skull": "bones",
    "rubble|rocks?|debris": "rubble",
    "pit|trap": "pit",
    **{name: name for name in ("altar", "bed", "chest", "fountain", "statue", "well")},
}
# Corners are rounded to this many squares, which closes the hairline gaps that stand for thin walls.
_SNAP = 0.005


@dataclass
class _Scrawl:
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


def read_old_scrawl(data: dict[str, Any], at: Position, report: Report) -> Sketch:
    """Convert the old form's parsed JSON to a sketch."""
    controller, found = to_mapping(data["layerController"]), _Scrawl()
    place = _scale_to_squares(to_mapping(controller.get("config")).get("gridCellSize"))
    for layer in to_records(controller.get("layers")):
        shape = to_mapping(layer.get("shape"))
        history, current = to_list(shape.get("shapeMemory")), to_integer(shape.get("currentShapeIndex")) or 0
        if history and layer.get("visible") is not False:
            found.add_polygons(history[current if 0 <= current < len(history) else -1], place)
        elif layer.get("type") != 0:
            found.lost[f"the layer {to_text(layer.get('name'))[:30]}"] += 1
    return _trace_scrawl(found, at, report)


def read_scrawl(data: dict[str, Any], at: Position, report: Report) -> Sketch:
    """Convert the parsed `map` entry of the present form to a sketch of its selected page."""
    nodes = to_mapping(to_mapping(to_mapping(data.get("state")).get("document")).get("nodes"))
    geometry, assets = (to_mapping(to_mapping(data.get("data")).get(name)) for name in ("geometry", "assets"))
    document, found = to_mapping(nodes.get("document")), _Scrawl()
    pages = [name for name in map(str, to_list(document.get("children"))) if name in nodes]
    if not pages:
        raise KitError("bad-map", "this Dungeon Scrawl map has no page", at, "save it again")
    chosen = str(document.get("selectedPage")) if document.get("selectedPage") in pages else pages[0]
    found.lost["pages other than the one that was open"] = len(pages) - 1
    grid = to_mapping(to_mapping(nodes[chosen]).get("grid"))
    if "hex" in to_text(grid.get("type")).lower():
        found.lost["the hex grid (write grid: hexes for ours)"] = 1
    waiting, seen = [(chosen, _scale_to_squares(grid.get("cellDiameter")), "")], set()
    while waiting:
        name, place, within = waiting.pop()
        node = to_mapping(nodes.get(name))
        if name in seen or node.get("visible") is False:
            continue
        seen.add(name)
        numbers = [number for each in to_list(node.get("transform")) if (number := to_number(each)) is not None]
        place = place @ Affine(*numbers) if len(numbers) == 6 and max(map(abs, numbers)) < 1e9 else place
        type, title = node.get("type"), to_text(node.get("name"))
        if type == "GEOMETRY":
            _read_geometry(to_mapping(geometry.get(str(node.get("geometryId")))), place, within, found, at)
        elif type == "ASSET":
            asset = to_mapping(to_mapping(assets.get(str(node.get("assetId")))).get("asset"))
            _read_asset(title, asset, place, found, at)
        elif type == "TEXT":
            found.lost["texts"] += 1
        within = title or "shape" if type == "DUNGEON_ASSET" else within
        waiting += [(str(child), place, within) for child in reversed(to_list(node.get("children")))]
    return _trace_scrawl(found, at, report)


def _scale_to_squares(size: Any) -> Affine:
    return scale(1 / max(1, to_number(size) or 36))


def _read_geometry(geometry: dict[str, Any], place: Affine, within: str, found: _Scrawl, at: Position) -> None:
    """Read floor and loose walls or, `within` a door or stairs, their outline."""
    lines = [place.map_points(line) for each in to_list(geometry.get("polylines")) if len(line := to_points(each)) > 1]
    if not within:
        found.add_polygons(geometry.get("polygons"), place)
        found.walls += map(shapely.LineString, lines)
    elif "door" in within.lower():
        rings = (ring for polygon in to_list(geometry.get("polygons")) for ring in to_list(polygon))
        corners = [point for ring in rings for point in place.map_points(to_points(ring))]
        box = shapely.MultiPoint(corners or [point for line in lines for point in line]).oriented_envelope
        if box.area < 1e-4:
            found.lost["doors of no size"] += 1
            return
        a, b, c, d = shape_to_points(box)[:4]
        ends = max(
            (interpolate(a, b), interpolate(c, d)),
            (interpolate(b, c), interpolate(d, a)),
            key=lambda each: math.dist(*each),
        )
        door = Opening("secret-door" if "secret" in within.lower() else "door", *ends)
        # Stubs at its ends belong to the doorway.
        half = max(math.dist(door.middle, point) for point in (*ends, *(point for line in lines for point in line)))
        found.doors.append(door._replace(start=door.locate(-half, 0), end=door.locate(half, 0)))
    elif "stair" in within.lower() and len(lines) > 1:
        # Treads narrow as they go down.
        top, bottom = sorted((lines[0], lines[-1]), key=lambda line: -math.dist(line[0], line[-1]))
        (x, y), (to_x, to_y) = interpolate(top[0], top[-1]), interpolate(bottom[0], bottom[-1])
        size = math.dist(top[0], top[-1]), math.dist((x, y), (to_x, to_y))
        turn = round(math.degrees(math.atan2(to_x - x, y - to_y)), 2)
        found.fixtures += [Fixture(interpolate((x, y), (to_x, to_y)), size, "steps", rotate=turn, at=at)] * (
            min(size) > 0.05
        )
    else:
        found.lost[within[:30]] += 1


def _read_asset(name: str, asset: dict[str, Any], place: Affine, found: _Scrawl, at: Position) -> None:
    (w, h), (across, down) = to_point(asset.get("dimensions")) or (72, 72), to_point(asset.get("scale")) or (0.5, 0.5)
    size = abs(w * across) * math.hypot(place.a, place.b), abs(h * down) * math.hypot(place.c, place.d)
    turn = round(math.degrees(math.atan2(-place.c, place.d)), 2) or None
    fixture = Fixture(place(Box(0, 0, w * across, h * down).center), size, rotate=turn, at=at)
    words = " ".join(re.findall(r"[a-z]+|\d+", name.lower()))
    draw = next((ours for theirs, ours in _FURNITURE.items() if re.search(rf"\b({theirs})\b", words)), None)
    if not 0.05 < min(size) <= max(size) <= limits.PROP_SQUARES:
        found.lost[name[:30] or "pictures"] += 1
    elif number := re.fullmatch(r"number 0*(\d{1,4})", words):
        found.fixtures.append(Fixture(fixture.center, number=number[1], at=at))
    elif re.search("pillar|column", words):
        share = 0.6 if "small" in words else 1
        found.fixtures.append(fixture._replace(type="pillar", size=(size[0] * share, size[1] * share)))
    elif "stair" in words:
        found.fixtures.append(fixture._replace(type="steps"))
    elif draw:
        found.fixtures.append(fixture._replace(draw=draw, secret="trap" in words.split()))
    else:
        found.lost[name[:30] or "pictures"] += 1


def _trace_scrawl(found: _Scrawl, at: Position, report: Report) -> Sketch:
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
    lines = [floor.boundary, *_find_hairlines(apart, closed), *(line for each in inner for line in list_lines(each))]
    walls = ShapeIndex(join_walls(lines, 0.03))
    kept = [door for door in doors if floor.distance(shapely.Point(door.middle)) < 0.6]
    found.lost["doors that are far from any floor"] = len(doors) - len(kept)
    # A door that is on no wall stands across a passage, and makes a wall of its own.
    across = [
        shapely.LineString([door.start, door.end]).intersection(floor) for door in kept if not _is_on_wall(door, walls)
    ]
    joined = join_walls(
        [*walls.shapes, *(line for each in across for line in list_lines(each))], 0.3 if across else 0.03
    )
    shapely.prepare(floor)
    rooms = [face for face in find_faces(joined) if floor.contains(face.representative_point())]
    if listed := ", ".join(f"{name} ({count})" for name, count in found.lost.items() if count):
        hint = "to add furniture or an icon, name its square under places"
        report.note("not-imported", f"not kept from this map: {listed}", at, hint)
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
