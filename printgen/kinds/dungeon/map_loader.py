"""Loads a dungeon's map from whichever source its spec gives: `map`, `generate` or `import`."""

from dataclasses import replace
from random import Random
from typing import Any

from printgen.art.context import RenderContext
from printgen.assets.icons import get_icon_outline
from printgen.kinds.dungeon.generator import count_max_rooms, generate_map
from printgen.kinds.dungeon.room_contents import furnish_map
from printgen.kinds.dungeon.sanitize_notes import LONGEST_NUMBER, sanitize_notes
from printgen.kinds.dungeon.spec import DungeonSpec, GenerateSpec, SquareSpec
from printgen.model.diagnostic import AlreadyReported, KitError, Position, Report, quote_text
from printgen.source.field_types import format_square, read_square
from printgen.source.maps.ascii_map import normalize_symbols, read_ascii_map
from printgen.source.maps.checks import check_map
from printgen.source.maps.grid_map import (
    DOORS,
    FLOOR,
    SYMBOLS,
    Cell,
    GridMap,
    MapSquare,
    enforce_map_size,
    sort_squares,
)
from printgen.source.maps.importers import import_map
from printgen.source.validation import InvalidValue

_SQUARES_A_ROOM = 55


def read_legend(spec: DungeonSpec, report: Report) -> dict[str, MapSquare]:
    """Return the square that each of the user's own map symbols stands for."""
    legend = {}
    for typed, entry in spec.legend.items():
        symbol = normalize_symbols(typed)
        if len(symbol) != 1:
            hint = "give each symbol a line of its own, and put quotes round any but a letter or a figure"
            report.error("bad-value", f"{quote_text(typed)} is not a single character", typed.at, hint)
        legend[symbol] = _apply_square_spec(entry, SYMBOLS.get(symbol, FLOOR), report)
    return legend


def load_map(spec: DungeonSpec, legend: dict[str, MapSquare], name: str, render: RenderContext) -> GridMap:
    """Read, generate or import the map, apply the spec's changes to it, and check it."""
    report, files = render.report, render.validation.files
    errors = report.errors_seen
    keys = {"map": spec.map, "generate": spec.generate, "import": spec.imported}
    given = [key for key, value in keys.items() if value is not None]
    if len(given) > 1:
        raise KitError("bad-value", f"{name} has both {given[0]} and {given[1]}", spec.at(given[1]), "keep one of them")
    if spec.map is not None:
        plan = read_ascii_map(spec.map, legend, files)
    elif spec.generate:
        plan = replace(_generate_furnished_map(spec.generate, render.language), locate=lambda cell: spec.at("generate"))
    elif spec.imported is not None:
        plan = sanitize_notes(import_map(spec.imported, files), spec.imported.at, render)
    else:
        hint = "add map: | with its rows indented below it, or generate: {seed: 1}, or import: and a file's name"
        raise KitError("missing-key", f"the dungeon {name} has no map", spec.at(), hint)
    plan = _apply_overrides(plan, spec, report)
    if all(mark.type == "secret-door" for mark in plan.squares.values()):
        hint = "type floor as full stops, and rock as #" if spec.map is not None else ""
        raise KitError("empty-part", f"the map of {name} has no floor", spec.at(given[0]), hint)
    if spec.imported is None:
        check_map(plan, report.warning)
    else:
        # Only notes: an imported map's oddities may be intended, and the user has no typed row to correct.
        check_map(plan, report.note, one_by_one=0)
    if report.errors_seen > errors:
        raise AlreadyReported
    return plan


def _generate_furnished_map(spec: GenerateSpec, language: str) -> GridMap:
    columns, rows = spec.squares
    most = count_max_rooms(columns, rows)
    rooms = spec.rooms or max(1, min(most, round(columns * rows / _SQUARES_A_ROOM)))
    if rooms > most:
        message = f"{rooms:,} rooms do not fit in {columns} × {rows} squares"
        raise KitError("bad-value", message, spec.at("rooms"), f"ask for at most {most:,}, or enlarge squares")
    rng = Random(f"dungeon {spec.seed}")
    return furnish_map(generate_map(columns, rows, rooms, rng), rng, language)


def _apply_square_spec(entry: SquareSpec, base: MapSquare, report: Report) -> MapSquare:
    """Return `base` with the keys that `entry` gives."""
    values: dict[str, Any] = {name: getattr(entry, name) for name in MapSquare._fields if entry.is_given(name)}
    if entry.icon:
        values["icon"] = None
        with report.capture():
            get_icon_outline(entry.icon)
            values["icon"] = entry.icon.strip().strip(":").lower()
    if entry.number and len(entry.number) > LONGEST_NUMBER:
        message = f"a room's number has at most {LONGEST_NUMBER} characters"
        report.error("bad-value", message, entry.number.at, "put its name in the note")
    if entry.note is not None and not entry.note.strip():
        values["note"] = ""
    mark = base._replace(**values)
    if mark.type == "rock" and not entry.type:
        mark = mark._replace(type="floor")
    return mark._replace(type="secret-door", secret=False) if mark.secret and mark.type in DOORS else mark


def _apply_overrides(plan: GridMap, spec: DungeonSpec, report: Report) -> GridMap:
    """Return the map with the part's `places`, `pillars` and `text` applied."""
    squares, typed = dict(plan.squares), dict[Cell, Position]()
    for name, entry in spec.places.items():
        with report.capture(name.at):
            try:
                cell = read_square(name)
            except InvalidValue as fault:
                raise KitError("bad-value", f"a place {fault}", name.at, fault.hint) from fault
            enforce_map_size(cell[0] + 1, cell[1] + 1, name.at)
            if cell not in squares and not entry.type:
                hint = "the key page names the columns and rows. To dig this square out, add type: floor"
                raise KitError("bad-value", f"{format_square(*cell)} is rock", name.at, hint)
            squares[cell], typed[cell] = _apply_square_spec(entry, squares.get(cell, FLOOR), report), name.at
    for x, y in spec.pillars:
        if not any((int((x + dx) // 1), int((y + dy) // 1)) in squares for dx in (-0.1, 0.1) for dy in (-0.1, 0.1)):
            message = f"the pillar at [{x:g}, {y:g}] stands in rock"
            report.error("bad-value", message, spec.at("pillars"), "count in squares: [1.5, 0.5] is the middle of B1")
    if typed:
        squares = sort_squares({cell: mark for cell, mark in squares.items() if mark.type != "rock"})
    pillars, text = plan.pillars + spec.pillars, spec.text or plan.text
    return GridMap(squares, pillars, plan.title, text, lambda cell: typed.get(cell) or plan.locate(cell))
