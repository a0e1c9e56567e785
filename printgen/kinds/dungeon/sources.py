"""Loads a dungeon's map from whichever source its spec gives: `map`, `generate` or `import`."""

from dataclasses import replace
from random import Random
from typing import Any

from printgen.draw.icons import icon_outline
from printgen.draw.studio import Studio
from printgen.kinds.dungeon.digging import dig, most_rooms
from printgen.kinds.dungeon.furnishing import furnished
from printgen.kinds.dungeon.imported_words import LONGEST_NUMBER, printable_plan
from printgen.kinds.dungeon.spec import DungeonSpec, GenerateSpec, SquareSpec
from printgen.model.diagnostic import Position, Problem, Report, Reported, quoted
from printgen.source.maps.checks import check_plan
from printgen.source.maps.imported import read_imported
from printgen.source.maps.plan import DOORS, FLOOR, SYMBOLS, Cell, Mark, Plan, enforce_size, in_reading_order
from printgen.source.maps.typed import one_spelling, read_typed
from printgen.source.spec import Invalid
from printgen.source.values import read_square, square_name

_SQUARES_A_ROOM = 55


def read_legend(spec: DungeonSpec, report: Report) -> dict[str, Mark]:
    """Return the square that each of the user's own map symbols stands for."""
    legend = {}
    for typed, entry in spec.legend.items():
        symbol = one_spelling(typed)
        if len(symbol) != 1:
            hint = "give each symbol a line of its own, and put quotes round any but a letter or a figure"
            report.error("bad-value", f"{quoted(typed)} is not a single character", typed.at, hint)
        legend[symbol] = _mark(entry, SYMBOLS.get(symbol, FLOOR), report)
    return legend


def read_plan(spec: DungeonSpec, legend: dict[str, Mark], name: str, studio: Studio) -> Plan:
    """Read, generate or import the map, apply the spec's changes to it, and check it."""
    report, files = studio.report, studio.reading.files
    errors = report.errors_seen
    keys = {"map": spec.map, "generate": spec.generate, "import": spec.imported}
    given = [key for key, value in keys.items() if value is not None]
    if len(given) > 1:
        raise Problem("bad-value", f"{name} has both {given[0]} and {given[1]}", spec.at(given[1]), "keep one of them")
    if spec.map is not None:
        plan = read_typed(spec.map, legend, files)
    elif spec.generate:
        plan = replace(_generated(spec.generate, studio.language), locate=lambda cell: spec.at("generate"))
    elif spec.imported is not None:
        plan = printable_plan(read_imported(spec.imported, files), spec.imported.at, studio)
    else:
        hint = "add map: | with its rows indented below it, or generate: {seed: 1}, or import: and a file's name"
        raise Problem("missing-key", f"the dungeon {name} has no map", spec.at(), hint)
    plan = _amended(plan, spec, report)
    if all(mark.type == "secret-door" for mark in plan.squares.values()):
        hint = "type floor as full stops, and rock as #" if spec.map is not None else ""
        raise Problem("empty-part", f"the map of {name} has no floor", spec.at(given[0]), hint)
    if spec.imported is None:
        check_plan(plan, report.warning)
    else:
        # Only notes: an imported map's oddities may be intended, and the user has no typed row to correct.
        check_plan(plan, report.note, one_by_one=0)
    if report.errors_seen > errors:
        raise Reported
    return plan


def _generated(spec: GenerateSpec, language: str) -> Plan:
    columns, rows = spec.squares
    most = most_rooms(columns, rows)
    rooms = spec.rooms or max(1, min(most, round(columns * rows / _SQUARES_A_ROOM)))
    if rooms > most:
        message = f"{rooms:,} rooms do not fit in {columns} × {rows} squares"
        raise Problem("bad-value", message, spec.at("rooms"), f"ask for at most {most:,}, or enlarge squares")
    rng = Random(f"dungeon {spec.seed}")
    return furnished(dig(columns, rows, rooms, rng), rng, language)


def _mark(entry: SquareSpec, base: Mark, report: Report) -> Mark:
    """Return `base` with the keys that `entry` gives."""
    values: dict[str, Any] = {name: getattr(entry, name) for name in Mark._fields if entry.given(name)}
    if entry.icon:
        values["icon"] = None
        with report.catching():
            icon_outline(entry.icon)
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


def _amended(plan: Plan, spec: DungeonSpec, report: Report) -> Plan:
    """Return the map with the part's `places`, `pillars` and `text` applied."""
    squares, typed = dict(plan.squares), dict[Cell, Position]()
    for name, entry in spec.places.items():
        with report.catching(name.at):
            try:
                cell = read_square(name)
            except Invalid as fault:
                raise Problem("bad-value", f"a place {fault}", name.at, fault.hint) from fault
            enforce_size(cell[0] + 1, cell[1] + 1, name.at)
            if cell not in squares and not entry.type:
                hint = "the key page names the columns and rows. To dig this square out, add type: floor"
                raise Problem("bad-value", f"{square_name(*cell)} is rock", name.at, hint)
            squares[cell], typed[cell] = _mark(entry, squares.get(cell, FLOOR), report), name.at
    for x, y in spec.pillars:
        if not any((int((x + dx) // 1), int((y + dy) // 1)) in squares for dx in (-0.1, 0.1) for dy in (-0.1, 0.1)):
            message = f"the pillar at [{x:g}, {y:g}] stands in rock"
            report.error("bad-value", message, spec.at("pillars"), "count in squares: [1.5, 0.5] is the middle of B1")
    if typed:
        squares = in_reading_order({cell: mark for cell, mark in squares.items() if mark.type != "rock"})
    pillars, text = plan.pillars + spec.pillars, spec.text or plan.text
    return Plan(squares, pillars, plan.title, text, lambda cell: typed.get(cell) or plan.locate(cell))
