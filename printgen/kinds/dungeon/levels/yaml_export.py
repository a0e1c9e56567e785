"""Exports any dungeon as YAML, from which the same dungeon can be built again."""

import string
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import yaml

from printgen.kinds.dungeon.levels.level import Level
from printgen.kinds.dungeon.spec import DungeonSpec
from printgen.model.color import Color
from printgen.model.floor_plan import Fixture, Flooring
from printgen.source import limits
from printgen.source.maps.grid_map import FLOOR, SYMBOLS, GridMap, MapSquare
from printgen.source.maps.sketch import DoorSketch, RoomSketch, Sketch
from printgen.source.square_names import format_square
from printgen.source.validation import Spec

EXPORT_SUFFIX = ".map.yaml"
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_SPARE = [each for each in string.ascii_letters + string.digits + "=$%&*!?^/()" if each not in SYMBOLS]
_USUAL = {"double-door": "=", "steps": "/", "trapped-door": "!"}
_SETTINGS = (
    "style",
    "look",
    "secrets",
    "scenery",
    "square",
    "wall",
    "squares",
    "walls",
    "torches",
    "hatching",
    "textures",
    "color",
)

Keys = dict[str, Any]


class TypedMap(NamedTuple):
    """A map of squares as a kit gives it."""

    rows: tuple[str, ...] = ()
    legend: dict[str, Keys] = {}  # noqa: RUF012 (never changed)
    places: dict[str, Keys] = {}  # noqa: RUF012


def to_yaml(levels: Sequence[Level], spec: DungeonSpec, heading: str) -> str:
    """Return the dungeon as the YAML of a part: a text map if it is made of whole squares, and else its shapes."""
    lines = [*(f"# {line}" for line in heading.splitlines()), "kind: dungeon"]
    first = levels[0].map.plan
    texts = {
        "title": spec.title or ("" if spec.levels else first.title),
        "text": spec.text if spec.levels else first.text,
    }
    lines += [_format_entry(name, text) for name, text in texts.items() if text]
    lines += [_format_entry(name, getattr(spec, name)) for name in (*_SETTINGS, "floor", "grid") if spec.is_given(name)]
    if not spec.levels:
        return "\n".join([*lines, *_format_map(levels[0])]) + "\n"
    lines.append("levels:")
    for level in levels:
        own = {"title": level.title, "text": level.map.plan.text, "floor": level.spec.floor, "grid": level.spec.grid}
        body = [*(_format_entry(name, value) for name, value in own.items() if value), *_format_map(level)]
        lines += [("    " if index else "  - ") + line for index, line in enumerate(body)]
    return "\n".join(lines) + "\n"


def _format_map(level: Level) -> Iterator[str]:
    grid, sketch, imported = level.map.grid, level.map.sketch, level.spec.imported
    if level.spec.generate and level.spec.generate.style == "caves" and level.usual_floor:
        yield _format_entry("floor", level.usual_floor)
    if imported and sketch.picture:
        yield _format_entry(
            "import", {"file": imported.file, "squares": imported.squares} if imported.squares else imported.file
        )
    typed = to_typed_map(level)
    yield from ["map: |", *(f"  {row}" for row in typed.rows)] if grid else ()
    rooms = {room.name: _room_to_keys(room) for room in sketch.rooms}
    for name, entries in (("rooms", rooms), ("legend", typed.legend), ("places", typed.places)):
        yield from [f"{name}:", *("  " + _format_entry(key, keys) for key, keys in entries.items())] if entries else ()
    yield from [_format_entry("pillars", grid.pillars)] if grid and grid.pillars else ()
    for name, values in _list_loose_things(sketch):
        yield from [f"{name}:", *(f"  - {_dump_flow_style(each)}" for each in values)] if values else ()


def _list_loose_things(sketch: Sketch) -> list[tuple[str, Sequence[Any]]]:
    doors = [{"at": door.point} | _list_changes(door, DoorSketch(door.point, at=door.at)) for door in sketch.doors]
    things = [{"at": each.center} | _list_changes(each, Fixture(each.center, at=each.at)) for each in sketch.fixtures]
    return [("doors", doors), ("partitions", sketch.partitions), ("furniture", things)]


def _room_to_keys(room: RoomSketch) -> Keys:
    return {room.form: room.values} | _list_changes(room, RoomSketch(room.name, room.form, room.values, at=room.at))


def _list_changes(record: Any, usual: Any) -> Keys:
    """Return the fields in which one named tuple differs from another."""
    return {name: value for name, value, plain in zip(record._fields, record, usual, strict=True) if value != plain}


def to_typed_map(level: Level) -> TypedMap:
    """Return a level's squares as rows. The user's symbols are kept; when they run out, `places` has the rest."""
    grid = level.map.grid
    if grid is None:
        return TypedMap()
    symbols, bounds = _assign_symbols(grid, level), grid.bounds
    # If the map has a border of rock on the left or above, give it one on the right and below too.
    columns = min(limits.MAP_SIDE, bounds.right + bool(bounds.x or bounds.y))
    rows = [["#"] * columns for _ in range(min(limits.MAP_SIDE, bounds.bottom + bool(bounds.x or bounds.y)))]
    places, blocks = {}, {}
    for (x, y), square in grid.squares.items():
        if square.span != (1, 1):
            name = f"{format_square(x, y)}:{format_square(x + square.span[0] - 1, y + square.span[1] - 1)}"
            ground = _get_ground(square)
            blocks[name] = {
                key: value for key, value in _square_to_keys(square).items() if key not in _square_to_keys(ground)
            }
            square = ground
        rows[y][x] = symbols.get(square, ".")
        if square not in symbols:
            places[format_square(x, y)] = _square_to_keys(square)
    legend = {symbol: _square_to_keys(square) for square, symbol in symbols.items() if symbol not in SYMBOLS}
    return TypedMap(tuple(map("".join, rows)), legend, places | blocks)


def _get_ground(square: MapSquare) -> MapSquare:
    """Return a square without the furniture, if that reaches over other squares too."""
    return (
        square
        if square.span == (1, 1)
        else MapSquare(square.type, shape=square.shape, floor=square.floor, hidden=square.hidden)
    )


def _assign_symbols(grid: GridMap, level: Level) -> dict[MapSquare, str]:
    """Choose a character for each distinct square, for as long as there are spare ones."""
    counts = Counter(map(_get_ground, grid.squares.values()))
    symbols = {square: symbol for symbol, square in level.legend.items() if square in counts and symbol not in SYMBOLS}
    symbols |= {square: symbol for symbol, square in SYMBOLS.items()}
    spare = dict.fromkeys(each for each in _SPARE if each not in symbols.values())
    # A square with a note takes its room's number as its symbol, if that is a single free character.
    for entry in (entry for entry in level.entries if entry.is_room and entry.label in spare and entry.notes):
        spots = (each.center for each in level.map.plan.fixtures if each.note == next(iter(entry.notes)))
        marks = (grid.squares.get((int(x), int(y)), FLOOR) for x, y in spots)
        if square := next((square for square in marks if square in counts and square not in symbols), None):
            symbols[square] = entry.label
            del spare[entry.label]
    for square in sorted(
        (square for square in counts if square not in symbols), key=lambda m: (bool(m.note), -counts[m])
    ):
        initial = (square.draw or square.icon or square.type)[0]
        wishes = (square.number, _USUAL.get(square.type), initial, initial.upper())
        if symbol := next((each for each in (*wishes, *spare) if each in spare), None):
            symbols[square] = symbol
            del spare[symbol]
    return symbols


def _square_to_keys(square: MapSquare) -> Keys:
    """Return the keys in which a square differs from plain floor."""
    keys = _list_changes(square._replace(span=(1, 1), hidden=False), FLOOR)
    return dict(_to_plain_value(keys | ({"type": "floor", "secret": True} if square.hidden else {})))


def _to_plain_value(value: Any) -> Any:
    """Convert a spec's value to one that YAML can write."""
    if isinstance(value, Color):
        return value.hex
    if isinstance(value, Spec):
        value = {name: each for name, each in value if value.is_given(name)}
    elif isinstance(value, Flooring):
        value = _list_changes(value, Flooring())
    if isinstance(value, Mapping):
        return {str(name): _to_plain_value(each) for name, each in value.items()}
    if isinstance(value, tuple | list):
        return list(map(_to_plain_value, value))
    if isinstance(value, float):
        return int(value) if value.is_integer() else float(round(value, 4))
    return str(value) if isinstance(value, str) else value


def _format_entry(name: str, value: Any) -> str:
    """Return `name: value` on one line, however long, in shorthand where there is one."""
    if isinstance(value, dict) and value.keys() in ({"type"}, {"draw"}):
        (value,) = value.values()
    return f"{_dump_flow_style(name)}: {_dump_flow_style(value)}"


def _dump_flow_style(value: Any) -> str:
    value = _to_plain_value(value)
    style = '"' if "\\n" in repr(value) else None
    options: dict[str, Any] = {"allow_unicode": True, "sort_keys": False, "width": 2**30, "default_style": style}
    text: str = yaml.dump([value], Dumper=_DUMPER, default_flow_style=True, **options)
    return text.strip()[1:-1]
