"""Gives each generated room a purpose, its furniture and a note for the game master."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random
from typing import NamedTuple, TypeVar

from printgen.kinds.dungeon.digging import Diggings
from printgen.source.labels import label
from printgen.source.maps.plan import FLOOR, WAYS, Area, Cell, Mark, Plan, in_reading_order, step

T = TypeVar("T")
_HOOKS = 18
_TRAPS = 4


class _Theme(NamedTuple):
    """The purpose of a room, and what it contains.

    The furniture in `along` stands against the walls, on about `share` of the squares there.
    """

    name: str
    middle: str | None = None
    along: tuple[str, ...] = ()
    share: float = 0.3
    pillars: bool = False
    flooded: bool = False
    round: bool = False


_FIRST = _Theme("porch", None, ("brazier", "rubble"), 0.15, pillars=True)
_LAST = _Theme("throne", None, ("throne", "chest", "brazier", "statue"), 0.3, pillars=True)
_THEMES = (
    _Theme("tombs", None, ("sarcophagus", "sarcophagus", "sarcophagus", "bones"), 0.4),
    _Theme("shrine", "altar", ("brazier",), 0.15, pillars=True, round=True),
    _Theme("library", "table", ("bookshelf",), 0.45),
    _Theme("store", None, ("barrels", "crates"), 0.4),
    _Theme("barracks", "table", ("bed", "bed", "chest"), 0.35),
    _Theme("cistern", flooded=True, pillars=True, round=True),
    _Theme("gallery", "statue", pillars=True, round=True),
    _Theme("lair", "bones", ("rubble", "bones"), 0.25),
    _Theme("fountain", "fountain", round=True),
    _Theme("well", "well", ("barrels",), 0.1, round=True),
)


def furnished(dug: Diggings, rng: Random, language: str) -> Plan:
    """Return a generated map with stairs, furniture, traps and notes added."""
    squares = {cell: Mark(type) for cell, type in dug.squares.items()}
    themes, hooks = _dealt(_THEMES, rng), _dealt(range(1, _HOOKS + 1), rng)
    _stairs(squares, dug.rooms[-1], rng)
    for index, room in enumerate(dug.rooms):
        theme = _LAST if index == len(dug.rooms) - 1 else next(themes) if index else _FIRST
        note = label(f"delving.{theme.name}", language)
        if theme is not _LAST and rng.random() < 0.8:
            note += " " + label(f"delving.hook-{next(hooks)}", language)
        _furnish(squares, room, theme, note, rng)
    in_rooms = {cell for room in dug.rooms for cell in room.cells()}
    corridors = [cell for cell, mark in squares.items() if mark == FLOOR and cell not in in_rooms]
    for cell in rng.sample(corridors, min(len(corridors) // 4, (len(dug.rooms) + 2) // 6)):
        squares[cell] = Mark(draw="pit", secret=True, note=label(f"delving.trap-{rng.randint(1, _TRAPS)}", language))
    for cell, mark in squares.items():
        if mark.type in ("locked-door", "trapped-door"):
            squares[cell] = mark._replace(note=label(f"delving.{mark.type}", language))
    return Plan(in_reading_order(squares))


def _dealt(choices: Sequence[T], rng: Random) -> Iterator[T]:
    """Yield `choices` endlessly in random order, repeating none until all have been used."""
    return (choice for _ in count() for choice in rng.sample(choices, len(choices)))


def _walls(room: Area) -> list[tuple[Cell, Cell]]:
    """Return each cell along a wall, with the direction of that wall."""
    return [(cell, way) for cell in room.cells() for way in WAYS if not room.holds(step(cell, way))]


def _stairs(squares: dict[Cell, Mark], room: Area, rng: Random) -> None:
    """Put the stairs down in a niche off `room`, or inside the room if no niche fits."""
    niches = [
        niche
        for cell, way in _walls(room)
        if cell[0] % 2 and cell[1] % 2 and (niche := step(cell, way)) not in squares and step(niche, way) not in squares
    ]
    squares[rng.choice(niches) if niches else (room.x + 1, room.y + 1)] = Mark("stairs-down")


def _furnish(squares: dict[Cell, Mark], room: Area, theme: _Theme, note: str, rng: Random) -> None:
    middle, walls = room.middle, _walls(room)
    thresholds = {cell for cell, way in walls if step(cell, way) in squares}
    cornered = any(x in (room.x, room.right - 1) and y in (room.y, room.bottom - 1) for x, y in thresholds)
    is_round = theme.round and room.w == room.h >= 5 and not cornered

    def put(cell: Cell, mark: Mark) -> None:
        if squares[cell].type in ("floor", "water") and not squares[cell].draw and cell not in thresholds:
            squares[cell] = mark

    if theme.flooded:
        x, y = middle[0] + rng.uniform(-1, 1), middle[1] + rng.uniform(-1, 1)
        for cell in room.cells():
            if ((cell[0] - x) / room.w) ** 2 + ((cell[1] - y) / room.h) ** 2 < 0.2:
                put(cell, Mark("water"))
    if theme.pillars and min(room.w, room.h) >= 5 and not (is_round and room.w == 5):
        inner = room.grown(-1)
        for x, y in inner.cells():
            if x % 2 == y % 2 == 0 and not inner.grown(-1).holds((x, y)):
                put((x, y), Mark("pillar"))
    if theme.middle:
        put(middle, Mark(draw=theme.middle))
    free = list({cell: way for cell, way in walls if cell not in thresholds}.items())
    if theme.along and not is_round:
        wanted = min(len(free), max(2, round(theme.share * len(free))))
        for index, (cell, way) in enumerate(rng.sample(free, wanted)):
            name = theme.along[index] if index < len(theme.along) else rng.choice(theme.along[theme is _LAST :])
            put(cell, Mark(draw=name, rotate=90 * WAYS.index(way) or None))
    spot = min(room.cells(), key=lambda c: (squares[c] != FLOOR, abs(c[0] - middle[0]) + abs(c[1] - middle[1])))
    squares[spot] = squares[spot]._replace(note=note, shape="round" if is_round else "square")
