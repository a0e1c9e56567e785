"""Gives each generated room a purpose, its furniture and a note for the game master."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random
from typing import NamedTuple, TypeVar

from printgen.kinds.dungeon.generation.corridors import GeneratorState
from printgen.model.floor_plan import Flooring
from printgen.source.labels import label
from printgen.source.maps.grid_map import DIRECTIONS, FLOOR, Cell, CellRect, GridMap, MapSquare, move_cell, sort_squares

T = TypeVar("T")
HOOKS = 18
_TRAPS = 4


class _RoomTheme(NamedTuple):
    """The purpose of a room, and what it contains.

    The furniture in `along` stands against the walls, on about `share` of the squares there. `floor` is a texture.
    """

    name: str
    middle: str | None = None
    along: tuple[str, ...] = ()
    share: float = 0.3
    pillars: bool = False
    flooded: bool = False
    round: bool = False
    floor: str | None = None


_FIRST = _RoomTheme("porch", None, ("brazier", "rubble"), 0.15, pillars=True)
_LAST = _RoomTheme("throne", None, ("throne", "chest", "brazier", "statue"), 0.3, pillars=True)
_THEMES = (
    _RoomTheme("tombs", None, ("sarcophagus", "sarcophagus", "sarcophagus", "bones"), 0.4),
    _RoomTheme("shrine", "altar", ("brazier",), 0.15, pillars=True, round=True),
    _RoomTheme("library", "table", ("bookshelf",), 0.45, floor="planks"),
    _RoomTheme("store", None, ("barrels", "crates"), 0.4, floor="cobbles"),
    _RoomTheme("barracks", "table", ("bed", "bed", "chest"), 0.35, floor="planks"),
    _RoomTheme("cistern", flooded=True, pillars=True, round=True),
    _RoomTheme("gallery", "statue", pillars=True, round=True),
    _RoomTheme("lair", "bones", ("rubble", "bones"), 0.25, floor="dirt"),
    _RoomTheme("fountain", "fountain", round=True),
    _RoomTheme("well", "well", ("barrels",), 0.1, round=True, floor="cobbles"),
)


def furnish_map(dug: GeneratorState, rng: Random, language: str, floors: bool = True) -> GridMap:
    """Return a generated map with stairs, furniture, traps and notes added, and with `floors` that suit its rooms."""
    squares = {cell: MapSquare(type) for cell, type in dug.squares.items()}
    themes, hooks = cycle_shuffled(_THEMES, rng), cycle_shuffled(range(1, HOOKS + 1), rng)
    _place_stairs(squares, dug.rooms[-1], rng)
    for index, room in enumerate(dug.rooms):
        theme = _LAST if index == len(dug.rooms) - 1 else next(themes) if index else _FIRST
        note = label(f"delving.{theme.name}", language)
        if theme is not _LAST and rng.random() < 0.8:
            note += " " + label(f"delving.hook-{next(hooks)}", language)
        _furnish_room(squares, room, theme if floors else theme._replace(floor=None), note, rng)
    in_rooms = {cell for room in dug.rooms for cell in room.cells()}
    corridors = [cell for cell, square in squares.items() if square == FLOOR and cell not in in_rooms]
    for cell in rng.sample(corridors, min(len(corridors) // 4, (len(dug.rooms) + 2) // 6)):
        squares[cell] = MapSquare(
            draw="pit", secret=True, note=label(f"delving.trap-{rng.randint(1, _TRAPS)}", language)
        )
    for cell, square in squares.items():
        if square.type in ("locked-door", "trapped-door"):
            squares[cell] = square._replace(note=label(f"delving.{square.type}", language))
    return GridMap(sort_squares(squares))


def cycle_shuffled(choices: Sequence[T], rng: Random) -> Iterator[T]:
    """Yield `choices` endlessly in random order, repeating none until all have been used."""
    return (choice for _ in count() for choice in rng.sample(choices, len(choices)))


def _list_wall_cells(room: CellRect) -> list[tuple[Cell, Cell]]:
    """Return each cell along a wall, with the direction of that wall."""
    return [(cell, way) for cell in room.cells() for way in DIRECTIONS if not room.contains(move_cell(cell, way))]


def _place_stairs(squares: dict[Cell, MapSquare], room: CellRect, rng: Random) -> None:
    """Put the stairs down in a niche off `room`, or inside the room if no niche fits."""
    niches = [
        niche
        for cell, way in _list_wall_cells(room)
        if cell[0] % 2
        and cell[1] % 2
        and (niche := move_cell(cell, way)) not in squares
        and move_cell(niche, way) not in squares
    ]
    squares[rng.choice(niches) if niches else (room.x + 1, room.y + 1)] = MapSquare("stairs-down")


def _furnish_room(squares: dict[Cell, MapSquare], room: CellRect, theme: _RoomTheme, note: str, rng: Random) -> None:
    middle, walls = room.middle, _list_wall_cells(room)
    thresholds = {cell for cell, way in walls if move_cell(cell, way) in squares}
    cornered = any(x in (room.x, room.right - 1) and y in (room.y, room.bottom - 1) for x, y in thresholds)
    is_round = theme.round and room.w == room.h >= 5 and not cornered

    def place_if_free(cell: Cell, square: MapSquare) -> None:
        if squares[cell].type in ("floor", "water") and not squares[cell].draw and cell not in thresholds:
            squares[cell] = square

    if theme.flooded:
        x, y = middle[0] + rng.uniform(-1, 1), middle[1] + rng.uniform(-1, 1)
        for cell in room.cells():
            if ((cell[0] - x) / room.w) ** 2 + ((cell[1] - y) / room.h) ** 2 < 0.2:
                place_if_free(cell, MapSquare("water"))
    if theme.pillars and min(room.w, room.h) >= 5 and not (is_round and room.w == 5):
        inner = room.grow(-1)
        for x, y in inner.cells():
            if x % 2 == y % 2 == 0 and not inner.grow(-1).contains((x, y)):
                place_if_free((x, y), MapSquare("pillar"))
    if theme.middle:
        place_if_free(middle, MapSquare(draw=theme.middle))
    free = list({cell: way for cell, way in walls if cell not in thresholds}.items())
    if theme.along and not is_round:
        wanted = min(len(free), max(2, round(theme.share * len(free))))
        for index, (cell, way) in enumerate(rng.sample(free, wanted)):
            name = (
                theme.along[index] if index < len(theme.along) else rng.choice(theme.along[theme.name == _LAST.name :])
            )
            place_if_free(cell, MapSquare(draw=name, rotate=90 * DIRECTIONS.index(way) or None))
    spot = min(room.cells(), key=lambda c: (squares[c] != FLOOR, abs(c[0] - middle[0]) + abs(c[1] - middle[1])))
    floor = Flooring(theme.floor) if theme.floor else None
    squares[spot] = squares[spot]._replace(note=note, shape="round" if is_round else "square", floor=floor)
