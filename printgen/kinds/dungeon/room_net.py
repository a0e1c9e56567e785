"""Builds the net of one block: a floor whose walls fold up, with doorways in them and tabs at the corners."""

from dataclasses import dataclass
from typing import NamedTuple

from printgen.kinds.dungeon.blocks import BlockWall, Doorway
from printgen.model.geometry import Affine, Box, Point, Polyline, rotate, translate
from printgen.model.net import Constraint, EdgesMeet, FacesToward, LiesOn, Net, Panel, Pose
from printgen.model.polar import sample_arc
from printgen.nets.tabs import make_tab

_TAB = 8.0
_NARROWEST_TAB = 2.4
_AJAR = 25
_SIDES = ("north", "east", "south", "west")


@dataclass(frozen=True)
class RoomDimensions:
    """The side of a square and the height of the walls, in millimetres."""

    square: float
    wall: float

    @property
    def has_doorways(self) -> bool:
        """Whether doorways would be large enough to cut out."""
        return self.wall >= 12 and self.square >= 12

    def outline_doorway(self, place: int = 0) -> Polyline:
        """Return a doorway's outline, from the foot of its left jamb over to that of its right.

        The wall stands on y = 0.
        """
        width, height = 0.68 * self.square, min(self.wall - max(3.6, 0.16 * self.wall), 1.45 * self.square)
        middle, rise = (place + 0.5) * self.square, min(width / 2, 0.3 * height)
        arch = sample_arc((middle, rise - height), (width / 2, rise), 180, 360, 12)
        return (middle - width / 2, 0), *arch, (middle + width / 2, 0)


class CornerTab(NamedTuple):
    """A glue tab that joins two walls.

    `lands` is the middle of where it is glued, on the back of the other wall. `frame` is the transform of an imaginary
    wall that starts where the tab does.
    """

    tab: Panel
    lands: Point
    depth: float
    frame: Affine


class BlockNet(NamedTuple):
    """The net of a block, and where its walls and tabs lie.

    `frames` map each wall's own coordinates, in which it stands on y = 0, to the net's.
    """

    net: Net
    frames: dict[BlockWall, Affine]
    corners: list[CornerTab]


def build_room_net(columns: int, rows: int, walls: tuple[BlockWall, ...], measures: RoomDimensions) -> BlockNet:
    """Build the net of a floor of `columns` by `rows` squares with the given walls."""
    square, height = measures.square, measures.wall
    floor = Panel("floor", Box(0, 0, columns * square, rows * square).corners)
    frames = {
        wall: translate(*floor.outline[wall.side]) @ rotate(90 * wall.side) @ translate(wall.start * square, 0)
        for wall in walls
    }
    panels: dict[BlockWall, Panel] = {}
    leaves = []
    for wall, frame in frames.items():
        name, length = f"{_SIDES[wall.side]} wall {wall.start + 1}", wall.length * square
        notches = [
            point for each in reversed(wall.doorways) for point in reversed(measures.outline_doorway(each.place))
        ]
        outline = frame.map_points([(0, 0), (0, -height), (length, -height), (length, 0), *notches])
        panels[wall] = Panel(name, outline, floor.name, 90)
        leaves += [_make_door_panel(name, each, frame, measures) for each in wall.doorways if each.type != "arch"]
    claims: list[Constraint] = [FacesToward(panel.name, "front", floor.name) for panel in panels.values()]
    corners: list[CornerTab] = []
    ending = {wall.side: wall for wall in walls if wall.start + wall.length == (columns, rows)[wall.side % 2]}
    for second in (wall for wall in walls if wall.start == 0):
        if (first := ending.get((second.side - 1) % 4)) is None:
            continue
        claims.append(EdgesMeet(panels[first].name, panels[second].name))
        # The tab is glued behind the wall that has more stone before its first doorway.
        before = _measure_solid_wall(first.length, [first.length - 1 - each.place for each in first.doorways], measures)
        after = _measure_solid_wall(second.length, [each.place for each in second.doorways], measures)
        if (depth := min(_TAB, 0.45 * height, max(before, after) - 0.3)) >= _NARROWEST_TAB:
            if after >= before:
                carrier, target, edge, x = first, second, panels[first].outline[2:4], depth / 2
            else:
                carrier, target, edge, x = second, first, panels[second].outline[:2], first.length * square - depth / 2
            flap = make_tab(f"tab {len(corners) + 1}", panels[carrier], (edge[0], edge[1]), 90, depth, (65, 65))
            start = translate(first.length * square if carrier is first else -depth, 0)
            corners.append(CornerTab(flap, frames[target]((x, -height / 2)), depth, frames[carrier] @ start))
            claims.append(LiesOn(flap.name, panels[target].name))
    net = Net((floor, *panels.values(), *leaves, *(each.tab for each in corners)), (Pose(constraints=tuple(claims)),))
    return BlockNet(net, frames, corners)


def _measure_solid_wall(length: int, doorways: list[int], measures: RoomDimensions) -> float:
    """Return the length of solid wall before the first doorway, up to half of the wall."""
    return min([length * measures.square / 2, *(measures.outline_doorway(place)[0][0] for place in doorways)])


def _make_door_panel(wall: str, doorway: Doorway, frame: Affine, measures: RoomDimensions) -> Panel:
    outline = frame.map_points(measures.outline_doorway(doorway.place))
    return Panel(f"door {doorway.place + 1} of {wall}", outline, wall, _AJAR, (outline[0], outline[1]), step=2)
