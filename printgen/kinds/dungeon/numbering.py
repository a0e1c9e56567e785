"""Numbers the rooms for the game master, and gathers the notes under those numbers."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, count

from printgen.kinds.dungeon.scene import Scene, occupied
from printgen.source.maps.plan import WAYS, Cell, Plan, step
from printgen.source.maps.survey import regions
from printgen.source.values import column_name, square_name


@dataclass
class Entry:
    """An entry on the key: a numbered room, or a lettered note outside any room.

    `label` is shown on each of `cells`.
    """

    label: str
    cells: list[Cell]
    room: bool
    notes: dict[str, list[Cell]] = field(default_factory=dict)


def entries(scene: Scene) -> list[Entry]:
    """Return the key's entries: rooms first, then the notes outside them.

    Rooms that have no number of their own are numbered outwards from the entrance.
    """
    plan = scene.plan
    squares = plan.squares
    starts = [cell for type in ("entrance", "stairs-up") for cell, mark in squares.items() if mark.type == type]
    walked = [cell for region in regions(chain(starts, squares)) for cell in region]
    room_of = {cell: index for index, room in enumerate(scene.rooms) for cell in room.cells}
    taken = {mark.number for mark in squares.values()}
    numbers = (str(number) for number in count(1) if str(number) not in taken)
    letters = (name for name in map(_letters, count()) if name not in taken)
    found: dict[str, Entry] = {}
    by_room: dict[int, Entry] = {}
    for cell, mark in squares.items():
        if mark.number:
            entry = found.setdefault(mark.number, Entry(mark.number, [], room=True))
            if cell not in room_of or by_room.get(room_of[cell]) is not entry:
                entry.cells.append(_clear(plan, cell, room_of))
            if cell in room_of:
                by_room.setdefault(room_of[cell], entry)
    loose: dict[str, Entry] = {}
    for cell in walked:
        if (index := room_of.get(cell, -1)) >= 0 and index not in by_room:
            room, number = scene.rooms[index], next(numbers)
            x, y = room.area.x + (room.area.w - 1) / 2, room.area.y + (room.area.h - 1) / 2
            middle = min(
                room.cells, key=lambda each: (occupied(squares[each]), (each[0] - x) ** 2 + (each[1] - y) ** 2)
            )
            by_room[index] = found[number] = Entry(number, [middle], room=True)
        if not (mark := squares[cell]).note:
            continue
        if mark.number or index >= 0:
            entry = found[mark.number] if mark.number else by_room[index]
        else:
            entry = loose.get(mark.note) or loose.setdefault(mark.note, Entry(next(letters), [], room=False))
            entry.cells.append(_beside(plan, cell) if occupied(mark) else cell)
        entry.notes.setdefault(mark.note, []).append(cell)
    return sorted(found.values(), key=lambda entry: (len(entry.label), entry.label)) + list(loose.values())


def _letters(index: int) -> str:
    return column_name(index).lower()


def _around(cell: Cell) -> Iterator[Cell]:
    return (step(cell, way) for way in WAYS)


def _clear(plan: Plan, cell: Cell, room_of: dict[Cell, int]) -> Cell:
    """Return `cell` or a neighbour in the same room, preferring one where a number hides nothing."""
    near = (each for each in (cell, *_around(cell)) if each in plan.squares and room_of.get(each) == room_of.get(cell))
    return next((each for each in near if not occupied(plan.squares[each])), cell)


def _beside(plan: Plan, cell: Cell) -> Cell:
    """Return a rock cell next to `cell`, or `cell` itself if there is none."""
    return next((each for each in _around(cell) if each not in plan.squares), cell)


def wording(entry: Entry, plan: Plan) -> list[tuple[str, str]]:
    """Return each of an entry's notes, with the names of its squares unless it is about the whole room."""
    result = []
    # A note that starts in bold names the room, and so comes first.
    for note, cells in sorted(entry.notes.items(), key=lambda each: not each[0].startswith("**")):
        pointed = len(entry.notes) > 1 or occupied(plan.squares[cells[0]]) or not entry.room
        names = [square_name(*cell) for cell in cells[:4]] + ["…"] * (len(cells) > 4)
        result.append((note, ", ".join(names) if pointed else ""))
    return result
