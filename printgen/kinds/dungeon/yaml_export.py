"""Exports any dungeon as YAML with a text map, from which the same dungeon can be built again."""

import string
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

import yaml

from printgen.kinds.common.surface import Surface
from printgen.kinds.dungeon.numbering import KeyEntry
from printgen.kinds.dungeon.spec import DungeonSpec
from printgen.model.color import Color
from printgen.source import limits
from printgen.source.field_types import format_square
from printgen.source.maps.grid_map import FLOOR, SYMBOLS, GridMap, MapSquare

EXPORT_SUFFIX = ".map.yaml"
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_SPARE = [each for each in string.ascii_letters + string.digits + "=$%&*!?^/()" if each not in SYMBOLS]
_USUAL = {"double-door": "=", "steps": "/", "trapped-door": "!"}


def to_yaml(
    plan: GridMap, legend: Mapping[str, MapSquare], entries: list[KeyEntry], spec: DungeonSpec, heading: str
) -> str:
    """Return the dungeon as the YAML of a part.

    The user's own symbols are kept. When symbols run out, the remaining squares are listed under `places`.
    """
    symbols = _assign_symbols(plan, legend, entries)
    bounds = plan.bounds
    # If the map has a border of rock on the left or above, give it one on the right and below too.
    columns = min(limits.MAP_SIDE, bounds.right + bool(bounds.x or bounds.y))
    rows = [["#"] * columns for _ in range(min(limits.MAP_SIDE, bounds.bottom + bool(bounds.x or bounds.y)))]
    places = {}
    for (x, y), mark in plan.squares.items():
        rows[y][x] = symbols.get(mark, ".")
        if mark not in symbols:
            places[format_square(x, y)] = mark
    own = {symbol: mark for mark, symbol in symbols.items() if symbol not in SYMBOLS}
    lines = [*(f"# {line}" for line in heading.splitlines()), "kind: dungeon"]
    lines += [_format_entry(name, value) for name, value in _list_settings(plan, spec)]
    lines += ["map: |", *("  " + "".join(row) for row in rows)]
    for name, marks in (("legend", own), ("places", places)):
        lines += (
            [f"{name}:", *("  " + _format_entry(key, _square_to_keys(mark)) for key, mark in marks.items())]
            if marks
            else []
        )
    lines += (
        [_format_entry("pillars", [list(map(_to_plain_value, point)) for point in plan.pillars])]
        if plan.pillars
        else []
    )
    return "\n".join(lines) + "\n"


def _assign_symbols(plan: GridMap, legend: Mapping[str, MapSquare], entries: list[KeyEntry]) -> dict[MapSquare, str]:
    """Choose a character for each distinct square, for as long as there are spare ones."""
    counts = Counter(plan.squares.values())
    symbols = {mark: symbol for symbol, mark in legend.items() if mark in counts and symbol not in SYMBOLS}
    symbols |= {mark: symbol for symbol, mark in SYMBOLS.items()}
    spare = dict.fromkeys(each for each in _SPARE if each not in symbols.values())
    # A square with a note takes its room's number as its symbol, if that is a single free character.
    for entry in entries:
        mark = next((plan.squares[cells[0]] for cells in entry.notes.values()), FLOOR)
        if entry.room and mark not in symbols and entry.label in spare:
            symbols[mark] = entry.label
            del spare[entry.label]
    for mark in sorted((mark for mark in counts if mark not in symbols), key=lambda m: (bool(m.note), -counts[m])):
        initial = (mark.draw or mark.icon or mark.type)[0]
        wishes = (mark.number, _USUAL.get(mark.type), initial, initial.upper())
        if symbol := next((each for each in (*wishes, *spare) if each in spare), None):
            symbols[mark] = symbol
            del spare[symbol]
    return symbols


def _list_settings(plan: GridMap, spec: DungeonSpec) -> Iterator[tuple[str, Any]]:
    for name, text in (("title", spec.title or plan.title), ("text", plan.text)):
        if text:
            yield name, str(text)
    for name in ("style", "square", "wall", "squares", "floor", "walls", "color"):
        if spec.is_given(name):
            yield name, _to_plain_value(getattr(spec, name))


def _square_to_keys(mark: MapSquare) -> dict[str, Any]:
    """Return the keys in which a square differs from plain floor."""
    return {
        name: _to_plain_value(value)
        for name, value, usual in zip(MapSquare._fields, mark, FLOOR, strict=True)
        if value != usual
    }


def _to_plain_value(value: Any) -> Any:
    """Convert a spec's value to one that YAML can write."""
    if isinstance(value, Color):
        return value.hex
    if isinstance(value, Surface):
        return {name: _to_plain_value(each) for name, each in value if value.is_given(name)}
    if isinstance(value, tuple):
        return list(value)
    if isinstance(value, float):
        return int(value) if value.is_integer() else round(value, 4)
    return str(value) if isinstance(value, str) else value


def _format_entry(name: str, value: Any) -> str:
    """Return `name: value` on one line, however long, in shorthand where there is one."""
    if isinstance(value, dict) and value.keys() in ({"type"}, {"draw"}):
        (value,) = value.values()
    return f"{_dump_flow_style(str(name))}: {_dump_flow_style(value)}"


def _dump_flow_style(value: Any) -> str:
    style = '"' if "\\n" in repr(value) else None
    options: dict[str, Any] = {"allow_unicode": True, "sort_keys": False, "width": 2**30, "default_style": style}
    text: str = yaml.dump([value], Dumper=_DUMPER, default_flow_style=True, **options)
    return text.strip()[1:-1]
