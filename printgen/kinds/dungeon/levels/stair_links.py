"""Links the stairs of each level to those of the next, and words the links for the key."""

import math
from collections.abc import Sequence

import shapely

from printgen.art.context import RenderContext
from printgen.kinds.dungeon.levels.numbering import find_room, name_square
from printgen.model.floor_plan import Fixture, FloorPlan, Room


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
        for _, top, bottom in sorted(
            (math.dist(a.center, b.center), i, j) for i, a in enumerate(down[:200]) for j, b in enumerate(up[:200])
        ):
            if down[top].type and up[bottom].type:
                add_note(down[top], level, up[bottom], level + 1)
                add_note(up[bottom], level + 1, down[top], level)
                down[top], up[bottom] = down[top]._replace(type=""), up[bottom]._replace(type="")
        for stairs, here, there, way in [(each, level, level + 1, "up") for each in down] + [
            (each, level + 1, level, "down") for each in up
        ]:
            if stairs.type.startswith("stairs"):
                message = f"the stairs at {name_square(stairs.center)} of level {here + 1} lead nowhere"
                hint = f"add stairs-{way} to level {there + 1}, or make these steps"
                render.report.note("unlinked-stairs", message, stairs.at, hint)
    return notes
