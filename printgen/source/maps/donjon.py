"""Imports the JSON and TSV exports of donjon's dungeon generators."""

import re
from dataclasses import replace
from typing import Any

from printgen.model.diagnostic import KitError, Position, Report, Source, quote_text
from printgen.model.polar import average_points
from printgen.source.maps.grid_map import (
    DIRECTIONS,
    FLOOR,
    Cell,
    GridMap,
    MapSquare,
    Terrain,
    enforce_map_size,
    move_cell,
)
from printgen.source.maps.json_values import to_integer, to_mapping, to_records, to_sentence, to_text
from printgen.source.maps.topology import find_rooms

# The usual bits, for a file that has no table of its own.
_BITS = {"room": 2, "corridor": 4, "room_id": 0xFFC0}
_FLAGS: dict[str, Terrain] = {
    "arch": "arch",
    "door": "door",
    "locked": "locked-door",
    "trapped": "trapped-door",
    "secret": "secret-door",
    "portcullis": "portcullis",
    "stair_down": "stairs-down",
    "stair_up": "stairs-up",
}
_BITS |= {name: 0x10000 << index for index, name in enumerate(_FLAGS)}
_COMPASS = dict(zip(("north", "east", "south", "west"), DIRECTIONS, strict=True))
_CODES: dict[str, Terrain] = {
    "F": "floor",
    "D[LRTB]": "door",
    "DS[LRTB]": "secret-door",
    "DP[LRTB]": "portcullis",
    "SUU?": "stairs-up",
    "SDD?": "stairs-down",
}
_ANY_CODE = re.compile("|".join(_CODES))


def read_donjon(data: dict[str, Any], at: Position, report: Report) -> GridMap:
    """Convert donjon's parsed JSON to a map."""
    rows = data["cells"]
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise KitError("bad-map", "the cells of this donjon map are not rows of numbers", at, "download it again")
    enforce_map_size(max(map(len, rows), default=0), len(rows), at)
    table = {
        name: bit for name, value in to_mapping(data.get("cell_bit")).items() if (bit := to_integer(value)) is not None
    }
    bits = table if "room" in table or "corridor" in table else _BITS
    floor = bits.get("room", 0) | bits.get("corridor", 0)
    marks = [(bits.get(name, 0), MapSquare(type)) for name, type in _FLAGS.items()]
    squares: dict[Cell, MapSquare] = {}
    rooms: dict[int, list[Cell]] = {}
    id_mask = bits.get("room_id", 0)
    for y, row in enumerate(rows):
        for x, value in enumerate(row):
            if (flags := to_integer(value or 0)) is None or flags < 0:
                message = f"cell {x + 1} in row {y + 1} of this donjon map is not a whole number"
                raise KitError("bad-map", message, at, "download it again")
            if flags & floor:
                squares[x, y] = next((square for bit, square in marks if flags & bit), FLOOR)
                if flags & id_mask:
                    rooms.setdefault((flags & id_mask) // (id_mask & -id_mask), []).append((x, y))
    settings = to_mapping(data.get("settings"))
    described = {to_integer(room.get("id")): room for room in to_records(data.get("rooms"))}
    for id, cells in rooms.items():
        cell = _find_central_cell(cells)
        squares[cell] = squares[cell]._replace(number=str(id), note=_describe_room(described.get(id, {})))
    _add_annotations(squares, data, to_integer(settings.get("bleed")) or 0)
    sides = (side for room in described.values() for side in to_mapping(room.get("doors")).values())
    if any(
        door.get("desc") and not (door.get("trap") or door.get("secret")) for side in sides for door in to_records(side)
    ):
        message = "not kept from this map: the descriptions of doors that are neither trapped nor secret"
        report.note("not-imported", message, at, "to add one, give its square a note under places")
    grid = GridMap(squares, (), to_text(settings.get("name")), _describe_dungeon(data))
    circles = {cells[0]: cells for id, cells in rooms.items() if described.get(id, {}).get("shape") == "circle"}
    return _mark_round_rooms(grid, circles)


def _find_central_cell(cells: list[Cell]) -> Cell:
    """Return the cell nearest to the centre of `cells`."""
    x, y = average_points(tuple(cells))
    return min(cells, key=lambda cell: (cell[0] - x) ** 2 + (cell[1] - y) ** 2)


def _describe_room(room: dict[str, Any]) -> str:
    """Return a room's description as sentences."""
    contents = to_mapping(room.get("contents"))
    details = [to_text(detail) for detail in to_mapping(contents.get("detail")).values()]
    summary = to_text(contents.get("summary"))
    return " ".join(map(to_sentence, filter(None, details))) or to_sentence(summary if summary != "Empty" else "")


def _add_annotations(squares: dict[Cell, MapSquare], data: dict[str, Any], bleed: int) -> None:
    """Add entrances, corridor features and door notes to `squares`.

    donjon's positions for doors and exits leave out the border of `bleed` squares. Those for corridor features include
    it.
    """

    def find_square(record: dict[str, Any], shift: int) -> Cell | None:
        column, row = to_integer(record.get("col")), to_integer(record.get("row"))
        cell = None if column is None or row is None else (column + shift, row + shift)
        return cell if cell in squares else None

    def add_note(cell: Cell | None, text: str) -> None:
        # A door is listed under both its rooms.
        if cell and text not in squares[cell].note:
            squares[cell] = squares[cell]._replace(note=f"{squares[cell].note} {text}".strip())

    for way_out in to_records(data.get("egress")):
        cell, way = find_square(way_out, bleed), _COMPASS.get(to_text(way_out.get("dir")))
        # The exit's corridor continues through the border: follow it to its end.
        while cell and way and move_cell(cell, way) in squares:
            cell = move_cell(cell, way)
        if cell and squares[cell].type == "floor":
            squares[cell] = squares[cell]._replace(type="entrance")
    for feature in to_records(data.get("corridor_features")):
        for square in to_records(feature.get("marks")):
            add_note(
                find_square(square, 0), to_sentence(to_text(feature.get("detail")) or to_text(feature.get("summary")))
            )
    for room in to_records(data.get("rooms")):
        for door in (door for side in to_mapping(room.get("doors")).values() for door in to_records(side)):
            # Every door has a description, and listing them all would bury the few that matter.
            if door.get("trap") or door.get("secret"):
                texts = (to_text(door.get(name)) for name in ("desc", "secret", "trap"))
                add_note(find_square(door, bleed), " ".join(map(to_sentence, filter(None, texts))))


def _describe_dungeon(data: dict[str, Any]) -> str:
    """Return the dungeon's general details and wandering monsters as one paragraph."""
    details = {
        name.replace("_", " ").capitalize(): to_text(text) for name, text in to_mapping(data.get("details")).items()
    }
    wanderers = to_mapping(data.get("wandering_monsters"))
    details["Wandering monsters"] = "; ".join(f"({roll}) {to_text(text)}" for roll, text in wanderers.items())
    return " ".join(f"{name}: {to_sentence(text)}" for name, text in details.items() if text)


def _mark_round_rooms(grid: GridMap, circles: dict[Cell, list[Cell]]) -> GridMap:
    """Mark circular rooms as round, except those that run into other floor."""
    squares = dict(grid.squares)
    room_at = {cell: room for room in (find_rooms(grid) if circles else ()) for cell in room.cells}
    for cells in circles.values():
        middle = _find_central_cell(cells)
        if (room := room_at.get(middle)) and set(room.cells) <= set(cells):
            squares[middle] = squares[middle]._replace(shape="round")
    return replace(grid, squares=squares)


def read_tsv(source: Source, report: Report) -> GridMap | None:
    """Read donjon's TSV, or return None if the file is something else.

    A spreadsheet may have saved it with commas or semicolons.
    """
    lines = source.lines[:]
    while lines and not lines[-1].strip():
        lines.pop()
    first = 1 if lines and lines[0].startswith("sep=") else 0
    separator = max("\t,;", key="".join(lines[first : first + 600]).count)
    if not any(
        _ANY_CODE.fullmatch(_normalize_code(cell)) for line in lines[:600] for cell in line.split(separator, 600)
    ):
        return None
    widths = (line.rstrip(separator + ' "').count(separator) + 1 for line in lines)
    enforce_map_size(max(widths), len(lines) - first, Position(source))
    rows = [line.split(separator) for line in lines[first:]]
    codes = {
        (x, y): code for y, row in enumerate(rows) for x, cell in enumerate(row) if (code := _normalize_code(cell))
    }

    def locate(cell: Cell) -> Position:
        x, y = cell
        return Position(source, first + y + 1, sum(map(len, rows[y][:x])) + x + 1)

    marks: dict[str, MapSquare] = {}
    for cell, code in codes.items():
        if code not in marks and not _ANY_CODE.fullmatch(code):
            message = f"{quote_text(code)} is not one of donjon's codes, such as F or DL"
            if " " in code:
                raise KitError("bad-map", message, locate(cell), "remove any title or remark from the file")
            report.note("unknown-symbol", f"{message}: it is drawn as floor", locate(cell), cause=source)
        if code not in marks:
            marks[code] = MapSquare(_parse_terrain(code))
    return GridMap({cell: marks[code] for cell, code in codes.items()}, locate=locate)


def _normalize_code(cell: str) -> str:
    return cell.strip().strip('"').strip().upper()


def _parse_terrain(code: str) -> Terrain:
    return next((type for pattern, type in _CODES.items() if re.fullmatch(pattern, code)), "floor")
