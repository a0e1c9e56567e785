"""Numbers the rooms for the game master, and gathers the notes under those numbers."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from printgen.model.diagnostic import Report
from printgen.model.floor_plan import Fixture, FloorPlan, Room
from printgen.model.geometry import Box, Point
from printgen.model.shapes import ShapeIndex, box_to_shape
from printgen.source.square_names import format_column, format_square


@dataclass
class KeyEntry:
    """An entry on the key: a numbered room, or a lettered note outside any room.

    `label` is shown near each of `spots`, and within its room if it has one. Each note has the points that it is about.
    """

    label: str
    is_room: bool
    spots: list[tuple[Point, Room | None]] = field(default_factory=list)
    notes: dict[str, list[Point]] = field(default_factory=dict)


def find_room(plan: FloorPlan, point: Point) -> Room | None:
    index = plan.room_index.find_at(point)
    return None if index is None else plan.rooms[index]


def name_square(point: Point) -> str:
    """Return the name of the square at `point` or, above or to the left of A1, its position."""
    if min(point) < -0.5:
        return f"[{point[0]:.3g}, {point[1]:.3g}]"
    return format_square(max(0, math.floor(point[0])), max(0, math.floor(point[1])))


def drop_repeated_numbers(plan: FloorPlan, taken: set[str], report: Report) -> FloorPlan:
    """Return a level's plan without the room numbers that are `taken` by levels above it, and add its own to those."""
    things: list[Room | Fixture] = [*plan.rooms, *plan.fixtures]
    repeated = [each for each in things if each.number in taken]
    if repeated:
        message = f"a level above already has a room {repeated[0].number}, so this one gets the next free number"
        report.note("renumbered", message, repeated[0].at, "give each room of the dungeon its own number")
        rooms = tuple(replace(room, number="") if room.number in taken else room for room in plan.rooms)
        plan = replace(
            plan,
            rooms=rooms,
            fixtures=tuple(each._replace(number="") if each.number in taken else each for each in plan.fixtures),
        )
    taken.update(each.number for each in things if each.number)
    return plan


def _list_given_numbers(plans: Sequence[FloorPlan]) -> set[str]:
    of_rooms = {room.number for plan in plans for room in plan.rooms}
    return of_rooms | {fixture.number for plan in plans for fixture in plan.fixtures}


def number_rooms(plans: Sequence[FloorPlan]) -> dict[Room, str]:
    """Return the number of each room: its own, one that is placed in it, or else the next that is free."""
    taken = _list_given_numbers(plans)
    free = (str(number) for number in count(1) if str(number) not in taken)
    numbers: dict[Room, str] = {}
    for plan in plans:
        given = {find_room(plan, each.center): each.number for each in reversed(plan.fixtures) if each.number}
        numbers |= {room: room.number or given.get(room) or next(free) for room in plan.rooms if not room.passage}
    return numbers


def iter_note_letters(plans: Sequence[FloorPlan]) -> Iterator[str]:
    taken = _list_given_numbers(plans)
    return (name for index in count() if (name := format_column(index).lower()) not in taken)


def list_key_entries(
    plan: FloorPlan, numbers: dict[Room, str], letters: Iterator[str], more: Sequence[Fixture] = ()
) -> list[KeyEntry]:
    """Return a level's entries: rooms first, then the notes outside them. `more` are notes that the plan lacks."""
    found: dict[str, KeyEntry] = {}
    loose: dict[str, KeyEntry] = {}
    placed = {each.number: each.center for each in plan.fixtures if each.number}
    for room in (room for room in plan.rooms if room in numbers):
        entry = found.setdefault(numbers[room], KeyEntry(numbers[room], True))
        middle = room.shape.centroid if room.shape.contains(room.shape.centroid) else room.shape.representative_point()
        point = placed.get(entry.label)
        entry.spots.append((point if point and find_room(plan, point) is room else (middle.x, middle.y), room))
        entry.notes |= {room.note: []} if room.note else {}
    drawn = ShapeIndex(box_to_shape(Box.centered(each.center, 0.5, 0.5)) for each in plan.fixtures if each.is_drawn)
    vague: list[tuple[KeyEntry, str]] = []
    for fixture in (each for each in (*plan.fixtures, *more) if each.note or each.number):
        # A door's note is on a wall, and belongs to neither room.
        within = find_room(plan, fixture.center) if fixture.size != (0, 0) else None
        label = fixture.number or (numbers.get(within, "") if within else "")
        if label:
            entry = found.setdefault(label, KeyEntry(label, True))
            if not within or numbers.get(within) != label:
                entry.spots.append((fixture.center, within))
        else:
            entry = loose.get(fixture.note) or loose.setdefault(fixture.note, KeyEntry(next(letters), False))
            entry.spots.append((fixture.center, None))
        if fixture.note:
            entry.notes.setdefault(fixture.note, []).append(fixture.center)
            vague += [(entry, fixture.note)] if label and drawn.find_at(fixture.center) is None else []
    for entry, note in vague:
        # A room's only note, on bare floor, is about the whole room.
        if len(entry.notes) == 1:
            entry.notes[note] = []
    return sorted(found.values(), key=lambda entry: (len(entry.label), entry.label)) + list(loose.values())


def format_notes(entry: KeyEntry) -> list[tuple[str, str]]:
    """Return each of an entry's notes, with the names of its squares unless it is about the whole room."""
    # A note that starts in bold names the room, and so comes first.
    notes = sorted(entry.notes.items(), key=lambda each: not each[0].startswith("**"))
    return [(note, ", ".join([*map(name_square, points[:4]), *["…"] * (len(points) > 4)])) for note, points in notes]
