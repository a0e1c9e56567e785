"""Imports the JSON and TSV exports of donjon's dungeon generators."""

import re
from dataclasses import replace
from typing import Any

from printgen.model.diagnostic import Position, Problem, Report, Source, quoted
from printgen.source.maps.loose import mapping, records, sentence, whole, words
from printgen.source.maps.plan import FLOOR, WAYS, Cell, Mark, Plan, Terrain, enforce_size, step
from printgen.source.maps.survey import find_rooms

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
_COMPASS = dict(zip(("north", "east", "south", "west"), WAYS, strict=True))
_CODES: dict[str, Terrain] = {
    "F": "floor",
    "D[LRTB]": "door",
    "DS[LRTB]": "secret-door",
    "DP[LRTB]": "portcullis",
    "SUU?": "stairs-up",
    "SDD?": "stairs-down",
}
_ANY_CODE = re.compile("|".join(_CODES))


def read_donjon(data: dict[str, Any], at: Position) -> Plan:
    """Convert donjon's parsed JSON to a map."""
    rows = data["cells"]
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise Problem("bad-map", "the cells of this donjon map are not rows of numbers", at, "download it again")
    enforce_size(max(map(len, rows), default=0), len(rows), at)
    table = {name: bit for name, value in mapping(data.get("cell_bit")).items() if (bit := whole(value)) is not None}
    bits = table if "room" in table or "corridor" in table else _BITS
    floor = bits.get("room", 0) | bits.get("corridor", 0)
    marks = [(bits.get(name, 0), Mark(type)) for name, type in _FLAGS.items()]
    squares: dict[Cell, Mark] = {}
    rooms: dict[int, list[Cell]] = {}
    id_mask = bits.get("room_id", 0)
    for y, row in enumerate(rows):
        for x, value in enumerate(row):
            if (flags := whole(value or 0)) is None or flags < 0:
                message = f"cell {x + 1} in row {y + 1} of this donjon map is not a whole number"
                raise Problem("bad-map", message, at, "download it again")
            if flags & floor:
                squares[x, y] = next((mark for bit, mark in marks if flags & bit), FLOOR)
                if flags & id_mask:
                    rooms.setdefault((flags & id_mask) // (id_mask & -id_mask), []).append((x, y))
    settings = mapping(data.get("settings"))
    described = {whole(room.get("id")): room for room in records(data.get("rooms"))}
    for id, cells in rooms.items():
        cell = _central(cells)
        squares[cell] = squares[cell]._replace(number=str(id), note=_contents(described.get(id, {})))
    _annotate(squares, data, whole(settings.get("bleed")) or 0)
    plan = Plan(squares, (), words(settings.get("name")), _overview(data))
    circles = {cells[0]: cells for id, cells in rooms.items() if described.get(id, {}).get("shape") == "circle"}
    return _rounded(plan, circles)


def _central(cells: list[Cell]) -> Cell:
    """Return the cell nearest to the centre of `cells`."""
    x, y = (sum(values) / len(cells) for values in zip(*cells, strict=True))
    return min(cells, key=lambda cell: (cell[0] - x) ** 2 + (cell[1] - y) ** 2)


def _contents(room: dict[str, Any]) -> str:
    """Return a room's description as sentences."""
    contents = mapping(room.get("contents"))
    details = [words(detail) for detail in mapping(contents.get("detail")).values()]
    summary = words(contents.get("summary"))
    return " ".join(map(sentence, filter(None, details))) or sentence(summary if summary != "Empty" else "")


def _annotate(squares: dict[Cell, Mark], data: dict[str, Any], bleed: int) -> None:
    """Add entrances, corridor features and door notes to `squares`.

    donjon's positions for doors and exits leave out the border of `bleed` squares. Those for corridor features include
    it.
    """

    def square(record: dict[str, Any], shift: int) -> Cell | None:
        column, row = whole(record.get("col")), whole(record.get("row"))
        cell = None if column is None or row is None else (column + shift, row + shift)
        return cell if cell in squares else None

    def note(cell: Cell | None, text: str) -> None:
        # A door is listed under both its rooms.
        if cell and text not in squares[cell].note:
            squares[cell] = squares[cell]._replace(note=f"{squares[cell].note} {text}".strip())

    for way_out in records(data.get("egress")):
        cell, way = square(way_out, bleed), _COMPASS.get(words(way_out.get("dir")))
        # The exit's corridor continues through the border: follow it to its end.
        while cell and way and step(cell, way) in squares:
            cell = step(cell, way)
        if cell and squares[cell].type == "floor":
            squares[cell] = squares[cell]._replace(type="entrance")
    for feature in records(data.get("corridor_features")):
        for mark in records(feature.get("marks")):
            note(square(mark, 0), sentence(words(feature.get("detail")) or words(feature.get("summary"))))
    for room in records(data.get("rooms")):
        for door in (door for side in mapping(room.get("doors")).values() for door in records(side)):
            # Every door has a description, and listing them all would bury the few that matter.
            if door.get("trap") or door.get("secret"):
                texts = (words(door.get(name)) for name in ("desc", "secret", "trap"))
                note(square(door, bleed), " ".join(map(sentence, filter(None, texts))))


def _overview(data: dict[str, Any]) -> str:
    """Return the dungeon's general details and wandering monsters as one paragraph."""
    details = {name.replace("_", " ").capitalize(): words(text) for name, text in mapping(data.get("details")).items()}
    wanderers = mapping(data.get("wandering_monsters"))
    details["Wandering monsters"] = "; ".join(f"({roll}) {words(text)}" for roll, text in wanderers.items())
    return " ".join(f"{name}: {sentence(text)}" for name, text in details.items() if text)


def _rounded(plan: Plan, circles: dict[Cell, list[Cell]]) -> Plan:
    """Mark circular rooms as round, except those that run into other floor."""
    squares = dict(plan.squares)
    room_at = {cell: room for room in (find_rooms(plan) if circles else ()) for cell in room.cells}
    for cells in circles.values():
        middle = _central(cells)
        if (room := room_at.get(middle)) and set(room.cells) <= set(cells):
            squares[middle] = squares[middle]._replace(shape="round")
    return replace(plan, squares=squares)


def read_tsv(source: Source, report: Report) -> Plan | None:
    """Read donjon's TSV, or return None if the file is something else.

    A spreadsheet may have saved it with commas or semicolons.
    """
    lines = source.lines[:]
    while lines and not lines[-1].strip():
        lines.pop()
    first = 1 if lines and lines[0].startswith("sep=") else 0
    separator = max("\t,;", key="".join(lines[first : first + 600]).count)
    if not any(_ANY_CODE.fullmatch(_code(cell)) for line in lines[:600] for cell in line.split(separator, 600)):
        return None
    widths = (line.rstrip(separator + ' "').count(separator) + 1 for line in lines)
    enforce_size(max(widths), len(lines) - first, Position(source))
    rows = [line.split(separator) for line in lines[first:]]
    codes = {(x, y): code for y, row in enumerate(rows) for x, cell in enumerate(row) if (code := _code(cell))}

    def locate(cell: Cell) -> Position:
        x, y = cell
        return Position(source, first + y + 1, sum(map(len, rows[y][:x])) + x + 1)

    marks: dict[str, Mark] = {}
    for cell, code in codes.items():
        if code not in marks and not _ANY_CODE.fullmatch(code):
            message = f"{quoted(code)} is not one of donjon's codes, such as F or DL"
            if " " in code:
                raise Problem("bad-map", message, locate(cell), "remove any title or remark from the file")
            report.note("unknown-symbol", f"{message}: it is drawn as floor", locate(cell), cause=source)
        if code not in marks:
            marks[code] = Mark(_terrain(code))
    return Plan({cell: marks[code] for cell, code in codes.items()}, locate=locate)


def _code(cell: str) -> str:
    return cell.strip().strip('"').strip().upper()


def _terrain(code: str) -> Terrain:
    return next((type for pattern, type in _CODES.items() if re.fullmatch(pattern, code)), "floor")
