"""Imports Dungeon Scrawl's saves: the present form, which is a zip file, and the old one, which is plain JSON."""

import math
import re
from typing import Any

import shapely

from printgen.model.diagnostic import KitError, Position, Report
from printgen.model.floor_plan import Fixture, Opening
from printgen.model.geometry import Affine, Box, interpolate, scale
from printgen.model.shapes import shape_to_points
from printgen.source import limits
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
from printgen.source.maps.scrawl_tracing import ScrawlShapes, trace_scrawl
from printgen.source.maps.sketch import Sketch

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


def read_old_scrawl(data: dict[str, Any], at: Position, report: Report) -> Sketch:
    """Convert the old form's parsed JSON to a sketch."""
    controller, found = to_mapping(data["layerController"]), ScrawlShapes()
    place = _scale_to_squares(to_mapping(controller.get("config")).get("gridCellSize"))
    for layer in to_records(controller.get("layers")):
        shape = to_mapping(layer.get("shape"))
        history = to_list(shape.get("shapeMemory"))
        current = to_integer(shape.get("currentShapeIndex")) or 0
        if history and layer.get("visible") is not False:
            found.add_polygons(history[current if 0 <= current < len(history) else -1], place)
        elif layer.get("type") != 0:
            found.lost[f"the layer {to_text(layer.get('name'))[:30]}"] += 1
    return trace_scrawl(found, at, report)


def read_scrawl(data: dict[str, Any], at: Position, report: Report) -> Sketch:
    """Convert the parsed `map` entry of the present form to a sketch of its selected page."""
    nodes = to_mapping(to_mapping(to_mapping(data.get("state")).get("document")).get("nodes"))
    geometry, assets = (to_mapping(to_mapping(data.get("data")).get(name)) for name in ("geometry", "assets"))
    document, found = to_mapping(nodes.get("document")), ScrawlShapes()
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
    return trace_scrawl(found, at, report)


def _scale_to_squares(size: Any) -> Affine:
    return scale(1 / max(1, to_number(size) or 36))


def _read_geometry(geometry: dict[str, Any], place: Affine, within: str, found: ScrawlShapes, at: Position) -> None:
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


def _read_asset(name: str, asset: dict[str, Any], place: Affine, found: ScrawlShapes, at: Position) -> None:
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
