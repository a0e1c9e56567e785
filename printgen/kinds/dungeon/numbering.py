"""Numbers the rooms for the game master, and gathers the notes under those numbers."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, count

from printgen.kinds.dungeon.scene import DungeonScene, is_occupied
from printgen.source.field_types import format_column, format_square
from printgen.source.maps.grid_map import DIRECTIONS, Cell, GridMap, move_cell
from printgen.source.maps.topology import find_regions


@dataclass
class KeyEntry:
    """An entry on the key: a numbered room, or a lettered note outside any room.

    `label` is shown on each of `cells`.
    """

    label: str
    cells: list[Cell]
    room: bool
    notes: dict[str, list[Cell]] = field(default_factory=dict)


def list_key_entries(scene: DungeonScene) -> list[KeyEntry]:
    """Return the key's entries: rooms first, then the notes outside them.

    Rooms that have no number of their own are numbered outwards from the entrance.
    """
    plan = scene.plan
    squares = plan.squares
    starts = [cell for type in ("entrance", "stairs-up") for cell, mark in squares.items() if mark.type == type]
    walked = [cell for region in find_regions(chain(starts, squares)) for cell in region]
    room_of = {cell: index for index, room in enumerate(scene.rooms) for cell in room.cells}
    taken = {mark.number for mark in squares.values()}
    numbers = (str(number) for number in count(1) if str(number) not in taken)
    letters = (name for name in map(_format_note_letter, count()) if name not in taken)
    found: dict[str, KeyEntry] = {}
    by_room: dict[int, KeyEntry] = {}
    for cell, mark in squares.items():
        if mark.number:
            entry = found.setdefault(mark.number, KeyEntry(mark.number, [], room=True))
            if cell not in room_of or by_room.get(room_of[cell]) is not entry:
                entry.cells.append(_find_free_cell(plan, cell, room_of))
            if cell in room_of:
                by_room.setdefault(room_of[cell], entry)
    loose: dict[str, KeyEntry] = {}
    for cell in walked:
        if (index := room_of.get(cell, -1)) >= 0 and index not in by_room:
            room, number = scene.rooms[index], next(numbers)
            x, y = room.area.x + (room.area.w - 1) / 2, room.area.y + (room.area.h - 1) / 2
            middle = min(
                room.cells, key=lambda each: (is_occupied(squares[each]), (each[0] - x) ** 2 + (each[1] - y) ** 2)
            )
            by_room[index] = found[number] = KeyEntry(number, [middle], room=True)
        if not (mark := squares[cell]).note:
            continue
        if mark.number or index >= 0:
            entry = found[mark.number] if mark.number else by_room[index]
        else:
            entry = loose.get(mark.note) or loose.setdefault(mark.note, KeyEntry(next(letters), [], room=False))
            entry.cells.append(_find_adjacent_rock(plan, cell) if is_occupied(mark) else cell)
        entry.notes.setdefault(mark.note, []).append(cell)
    return sorted(found.values(), key=lambda entry: (len(entry.label), entry.label)) + list(loose.values())


def _format_note_letter(index: int) -> str:
    return format_column(index).lower()


def _list_neighbours(cell: Cell) -> Iterator[Cell]:
    return (move_cell(cell, way) for way in DIRECTIONS)


def _find_free_cell(plan: GridMap, cell: Cell, room_of: dict[Cell, int]) -> Cell:
    """Return `cell` or a neighbour in the same room, preferring one where a number hides nothing."""
    near = (
        each
        for each in (cell, *_list_neighbours(cell))
        if each in plan.squares and room_of.get(each) == room_of.get(cell)
    )
    return next((each for each in near if not is_occupied(plan.squares[each])), cell)


def _find_adjacent_rock(plan: GridMap, cell: Cell) -> Cell:
    """Return a rock cell next to `cell`, or `cell` itself if there is none."""
    return next((each for each in _list_neighbours(cell) if each not in plan.squares), cell)


def format_notes(entry: KeyEntry, plan: GridMap) -> list[tuple[str, str]]:
    """Return each of an entry's notes, with the names of its squares unless it is about the whole room."""
    result = []
    # A note that starts in bold names the room, and so comes first.
    for note, cells in sorted(entry.notes.items(), key=lambda each: not each[0].startswith("**")):
        pointed = len(entry.notes) > 1 or is_occupied(plan.squares[cells[0]]) or not entry.room
        names = [format_square(*cell) for cell in cells[:4]] + ["…"] * (len(cells) > 4)
        result.append((note, ", ".join(names) if pointed else ""))
    return result
