"""Links the stairs of each level to those of the next, and words the links for the key."""

import math
from collections.abc import Sequence
from itertools import product

import shapely

from printgen.art.context import RenderContext
from printgen.kinds.dungeon.levels.numbering import find_room, name_square
from printgen.model.floor_plan import Fixture, FloorPlan, Room

# Every pair of stairs is measured, so only this many of each level are linked.
_MOST_PAIRED = 200


def link_stairs(plans: Sequence[FloorPlan], numbers: dict[Room, str], render: RenderContext) -> list[list[Fixture]]:
    """Return, for each level, a note on each of its stairs that says where it leads.

    Stairs down are paired with the nearest stairs up on the level below, or with its main entrance if it has none.
    """
    notes: list[list[Fixture]] = [[] for _ in plans]

    def add_note(stairs: Fixture, level: int, other: Fixture, to: int) -> None:
        room = find_room(plans[to], other.center)
        label = f"dungeon.{'down' if to > level else 'up'}-to{'-room' * (room in numbers)}"
        words = render.get_label(label, level=to + 1, square=name_square(other.center), room=room and numbers.get(room))
        notes[level].append(Fixture(stairs.center, note=words))

    for level in range(len(plans) - 1):
        down, up, entrances = (
            [each for each in plans[level + below].fixtures if each.type == type]
            for type, below in (("stairs-down", 0), ("stairs-up", 1), ("entrance", 1))
        )
        first = plans[level + 1].rooms[0].shape
        up = up or sorted(entrances, key=lambda each: first.distance(shapely.Point(each.center)))[:1]
        loose_down, loose_up = dict(enumerate(down)), dict(enumerate(up))
        pairs = product(enumerate(down[:_MOST_PAIRED]), enumerate(up[:_MOST_PAIRED]))
        for _, top, bottom in sorted((math.dist(a.center, b.center), i, j) for (i, a), (j, b) in pairs):
            if top in loose_down and bottom in loose_up:
                add_note(loose_down.pop(top), level, up[bottom], level + 1)
                add_note(loose_up.pop(bottom), level + 1, down[top], level)
        for loose, here, there, way in ((loose_down, level, level + 1, "up"), (loose_up, level + 1, level, "down")):
            for stairs in (each for each in loose.values() if each.type != "entrance"):
                message = f"the stairs at {name_square(stairs.center)} of level {here + 1} lead nowhere"
                hint = f"add stairs-{way} to level {there + 1}, or make these steps"
                render.report.note("unlinked-stairs", message, stairs.at, hint)
    return notes
