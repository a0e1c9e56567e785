"""Imports the JSON export of Watabou's One Page Dungeon."""

import math
from dataclasses import replace
from typing import Any

from printgen.model.diagnostic import KitError, Position, Report
from printgen.model.geometry import Point
from printgen.source.maps.grid_map import FLOOR, Cell, CellRect, GridMap, MapSquare, Terrain, enforce_map_size
from printgen.source.maps.json_values import to_integer, to_mapping, to_number, to_records, to_text
from printgen.source.maps.topology import find_rooms

_DOORS: dict[int | None, Terrain] = {
    0: "floor",
    1: "door",
    2: "arch",
    3: "entrance",
    4: "portcullis",
    5: "double-door",
    6: "secret-door",
    7: "barred-door",
    8: "stairs-down",
    9: "steps",
}
# Door types from lowest to highest priority, for two doors that share a square.
_DOOR_PRIORITY = [0, 9, 2, 1, 5, 7, 4, 6, 8, 3]


def read_watabou(data: dict[str, Any], at: Position, report: Report) -> GridMap:
    """Convert Watabou's parsed JSON to a map."""
    rects = data["rects"] if isinstance(data["rects"], list) else []
    areas = [_read_rect(rect, index, at) for index, rect in enumerate(rects, 1)]
    if not areas:
        return GridMap({})
    left, top = min(area.x for area in areas), min(area.y for area in areas)
    areas = [area._replace(x=area.x - left, y=area.y - top) for area in areas]
    width, height = max(area.right for area in areas), max(area.bottom for area in areas)
    enforce_map_size(width, height, at)
    rows = [0] * height
    for area in set(areas):
        bits = ((1 << area.w) - 1) << area.x
        rows[area.y : area.bottom] = [row | bits for row in rows[area.y : area.bottom]]
    squares = {(x, y): FLOOR for y, row in enumerate(rows) for x in range(width) if row >> x & 1}

    def read_point(record: Any) -> Point | None:
        x, y = (to_number(to_mapping(record).get(axis)) for axis in "xy")
        return None if x is None or y is None else (round(x - left, 3), round(y - top, 3))

    def find_square(record: Any) -> Cell | None:
        found = read_point(record)
        return cell if found and (cell := (math.floor(found[0]), math.floor(found[1]))) in squares else None

    for water in to_records(data.get("water")):
        if cell := find_square(water):
            squares[cell] = MapSquare("water")
    doors = [(to_integer(door.get("type", 0)), door) for door in to_records(data.get("doors"))]
    for type, door in sorted(
        doors, key=lambda each: _DOOR_PRIORITY.index(each[0]) if each[0] in _DOOR_PRIORITY else -1
    ):
        if type not in _DOORS:
            named = to_text(door.get("type"))[:20] or "?"
            message = f"a door has the type {named}, which printgen does not know: it is drawn as floor"
            hint = "if it matters, say what it is under places, as in C2: door"
            report.warning("unknown-door", message, at, hint, cause=(at.source.name, named))
        elif type and (cell := find_square(door)):
            squares[cell] = MapSquare(_DOORS[type])
    entrances = [cell for cell, square in squares.items() if square.type == "entrance"]
    if len(entrances) > 1:
        # Watabou grows a dungeon from its front door, at 0, 0.
        front = min(entrances, key=lambda cell: math.dist(cell, (-left, -top)))
        squares[front] = squares[front]._replace(start=True)
    story = [to_text(data.get("story"))]
    for note in to_records(data.get("notes")):
        text, ref = to_text(note.get("text")), to_text(note.get("ref"))
        if cell := find_square(note.get("pos")):
            square = squares[cell]
            squares[cell] = square._replace(note=f"{square.note} {text}".strip(), number=square.number or ref)
        else:
            story.append(text)
    pillars = tuple(
        found for column in to_records(data.get("columns")) if find_square(column) and (found := read_point(column))
    )
    grid = GridMap(squares, pillars, to_text(data.get("title")), " ".join(filter(None, story)))
    return _mark_round_rooms(grid, {area for area, rect in zip(areas, rects, strict=True) if rect.get("rotunda")})


def _read_rect(rect: Any, index: int, at: Position) -> CellRect:
    x, y, w, h = (to_integer(to_mapping(rect).get(name)) for name in "xywh")
    if x is None or y is None or w is None or h is None or min(w, h) < 0:
        message = f"rectangle {index} of this Watabou map needs whole numbers for x, y, w and h"
        raise KitError("bad-map", message, at, "export the map again, as JSON")
    return CellRect(x, y, w, h)


def _mark_round_rooms(grid: GridMap, rotundas: set[CellRect]) -> GridMap:
    """Mark rotundas as round, except those that run into another room."""
    squares = dict(grid.squares)
    for room in find_rooms(grid) if rotundas else ():
        if room.area in rotundas and len(room.cells) == room.area.w * room.area.h:
            squares[room.area.middle] = squares[room.area.middle]._replace(shape="round")
    return replace(grid, squares=squares)
