"""Reads what a kit says of squares, rooms, doors and furniture, and applies `places` to a map."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, cast, get_args

from printgen.assets.icons import get_icon_outline
from printgen.kinds.common.surface import Surface
from printgen.kinds.dungeon.levels.imported_notes import LONGEST_NUMBER
from printgen.kinds.dungeon.shape_specs import RoomSpec, SquareSpec
from printgen.kinds.dungeon.spec import MapSpec
from printgen.model.diagnostic import KitError, LocatedStr, Position, Report, quote_text
from printgen.model.floor_plan import Fixture, Flooring, OpeningType
from printgen.model.geometry import Point, Size
from printgen.source import limits
from printgen.source.maps.ascii_map import normalize_symbols
from printgen.source.maps.grid_map import (
    DOORS,
    FLOOR,
    SYMBOLS,
    Cell,
    CellRect,
    GridMap,
    MapSquare,
    enforce_map_size,
    sort_squares,
)
from printgen.source.maps.sketch import DoorSketch, RoomForm, RoomSketch, Sketch
from printgen.source.square_names import format_square, read_square
from printgen.source.validation import InvalidValue

# The keys that apply to a block of squares as a whole. Any other applies to each of its squares.
_OF_THE_BLOCK = "draw", "icon", "image", "color", "note", "number", "start"


def read_legend(typed_legend: Mapping[LocatedStr, SquareSpec], report: Report) -> dict[str, MapSquare]:
    """Return the square that each of the user's own map symbols stands for."""
    legend = {}
    for typed, entry in typed_legend.items():
        symbol = normalize_symbols(typed)
        if len(symbol) != 1:
            hint = "give each symbol a line of its own, and put quotes round any but a letter or a figure"
            report.error("bad-value", f"{quote_text(typed)} is not a single character", typed.at, hint)
        legend[symbol] = _apply_square_spec(entry, SYMBOLS.get(symbol, FLOOR), report)
    return legend


def _read_flooring(surface: Surface | None) -> Flooring | None:
    return Flooring(surface.texture, surface.color, surface.image, surface.fit) if surface else None


def _check_number(number: LocatedStr | None, report: Report) -> None:
    if number and len(number) > LONGEST_NUMBER:
        message = f"a room's number has at most {LONGEST_NUMBER} characters"
        report.error("bad-value", message, number.at, "put its name in the note")


def _apply_square_spec(entry: SquareSpec, base: MapSquare, report: Report) -> MapSquare:
    """Return `base` with the keys that `entry` gives."""
    values: dict[str, Any] = {name: getattr(entry, name) for name in MapSquare._fields if entry.is_given(name)}
    if entry.icon:
        values["icon"] = None
        with report.capture():
            get_icon_outline(entry.icon)
            values["icon"] = entry.icon.strip().strip(":").lower()
    _check_number(entry.number, report)
    if entry.note is not None and not entry.note.strip():
        values["note"] = ""
    if entry.floor:
        values["floor"] = _read_flooring(entry.floor)
    square = base._replace(**values)
    if square.type == "rock" and not entry.type:
        square = square._replace(type="floor")
    if square.secret and entry.type == "floor" and not square.is_occupied:
        return square._replace(hidden=True, secret=False)
    return square._replace(type="secret-door", secret=False) if square.secret and square.type in DOORS else square


def _iter_places(spec: MapSpec, report: Report) -> Iterator[tuple[CellRect, SquareSpec, Position]]:
    for name, entry in spec.places.items():
        try:
            area = CellRect.around(
                read_square(LocatedStr.of(each, name.at)) for each in re.split(r":|\.\.|-", name, maxsplit=1)
            )
        except InvalidValue as fault:
            report.error("bad-value", f"a place {fault}", name.at, f"{fault.hint}, or a block by two corners: B2:C3")
            continue
        enforce_map_size(area.right, area.bottom, name.at)
        yield area, entry, name.at


def apply_places(grid: GridMap, spec: MapSpec, report: Report) -> GridMap:
    """Return a map of squares with the part's `places` and `pillars` applied."""
    squares, typed, changed = dict(grid.squares), dict[Cell, Position](), 0
    for area, entry, at in _iter_places(spec, report):
        changed += area.w * area.h
        limits.enforce(changed, 4 * limits.MAP_SIDE**2, "places", "squares", at)
        cells = [cell for cell in area.cells() if cell in squares or entry.type]
        drawn = entry.draw or entry.icon or entry.image
        if not cells or (drawn and len(cells) < area.w * area.h):
            hint = "the key page names the columns and rows. To dig this square out, add type: floor"
            rock = next(cell for cell in area.cells() if cell not in squares)
            report.error("bad-value", f"{format_square(*rock)} is rock", at, hint)
            continue
        for cell in cells:
            base = squares.get(cell, FLOOR)
            square = _apply_square_spec(entry, base, report)
            if cell != cells[0]:
                square = square._replace(
                    **{name: getattr(base, name) for name in _OF_THE_BLOCK + ("secret",) * bool(drawn)}
                )
            elif drawn:
                square = square._replace(span=(area.w, area.h))
            squares[cell], typed[cell] = square, at
    for x, y in spec.pillars:
        if not any((math.floor(x + dx), math.floor(y + dy)) in squares for dx in (-0.1, 0.1) for dy in (-0.1, 0.1)):
            message = f"the pillar at [{x:g}, {y:g}] stands in rock"
            report.error("bad-value", message, spec.at("pillars"), "count in squares: [1.5, 0.5] is the middle of B1")
    if typed:
        squares = sort_squares({cell: square for cell, square in squares.items() if square.type != "rock"})
    return replace(
        grid,
        squares=squares,
        pillars=grid.pillars + spec.pillars,
        locate=lambda cell: typed.get(cell) or grid.locate(cell),
    )


def read_sketch(spec: MapSpec, with_places: bool, report: Report) -> Sketch:
    """Return what a kit draws by coordinates. `with_places` adds `places` and `pillars`, for a map of shapes."""
    rooms = spec.rooms or {}
    limits.enforce(len(rooms), limits.MAP_ROOMS, "this map", "rooms", spec.at("rooms"))
    lines = [
        *spec.partitions,
        *(line for room in rooms.values() for line in (room.polygon, room.cave, room.corridor, *room.holes)),
    ]
    limits.enforce(
        sum(len(line or ()) for line in lines) + 2 * len(spec.doors),
        limits.MAP_POINTS,
        "this map",
        "corners",
        spec.at(),
    )
    doors = [DoorSketch(each.point, each.type, each.width, each.note or "", each.at()) for each in spec.doors]
    things: list[tuple[SquareSpec, Point, Size, Position | None]]
    things = [(each, each.point, each.size, each.at()) for each in spec.furniture]
    fixtures = [Fixture(point, (0.6, 0.6), "pillar", at=spec.at("pillars")) for point in spec.pillars if with_places]
    for area, entry, at in _iter_places(spec, report) if with_places else ():
        size: Size = (area.h, area.w) if round((entry.rotate or 0) / 90) % 2 else (area.w, area.h)
        things.append((entry, (area.x + area.w / 2, area.y + area.h / 2), size, at))
    for entry, point, size, where in things:
        square = _apply_square_spec(entry, FLOOR, report)
        for name in (name for name in ("shape", "floor", "start") if entry.is_given(name)):
            report.warning(
                "unknown-key",
                f"{name} changes nothing here: it is for a map of whole squares",
                where,
                "give it to a room under rooms",
            )
        if square.type == "rock" or square.hidden:
            hint = "give its room holes, or draw a room with secret: true"
            report.error(
                "bad-value", "squares cannot be filled or hidden in a map that is drawn as shapes", where, hint
            )
        elif square.type in DOORS:
            doors.append(DoorSketch(point, cast(OpeningType, square.type), max(size), square.note, where))
        else:
            fixtures.append(square.to_fixture((0, 0), where)._replace(center=point, size=size))
    return Sketch(
        tuple(_read_room(name, room, report) for name, room in rooms.items()),
        tuple(doors),
        spec.partitions,
        tuple(fixtures),
    )


def _read_room(name: LocatedStr, room: RoomSpec, report: Report) -> RoomSketch:
    forms = [form for form in get_args(RoomForm) if getattr(room, form)]
    if len(forms) != 1:
        message = f"the room {name} has {' and '.join(forms[:2]) or 'no shape'}"
        raise KitError("bad-value", message, name.at, "give it one of rect, circle, polygon, cave and corridor")
    if room.is_given("width") and forms != ["corridor"]:
        report.warning("unknown-key", "width changes nothing here: it is for a corridor", room.at("width"))
    _check_number(room.number, report)
    details = room.width, room.holes, room.rough, room.walls, _read_flooring(room.floor)
    return RoomSketch(
        name, forms[0], getattr(room, forms[0]), *details, room.note or "", room.number or "", room.secret, name.at
    )
