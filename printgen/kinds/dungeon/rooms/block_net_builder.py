"""Adds walls, doors, feet and tabs to the net of a block."""

import math
from dataclasses import dataclass, field, replace
from itertools import compress

import shapely

from printgen.kinds.dungeon.rooms.blocks import BlockWall
from printgen.kinds.dungeon.rooms.wall_frames import FLOOR, BlockNet, GlueTab, RoomDimensions, measure_turn
from printgen.model.geometry import IDENTITY, TOLERANCE, Affine, Box, Polyline, interpolate, translate
from printgen.model.net import Constraint, EdgesMeet, LiesOn, Net, Panel, Pose
from printgen.model.polar import average_points
from printgen.model.shapes import shape_to_points
from printgen.nets.tabs import make_tab_outline

_TAB, _NARROWEST_TAB, _AJAR = 8.0, 2.4, 25
_FOOT_DEPTHS = 7.0, 4.0, 2.4


@dataclass
class BlockNetBuilder:
    """Adds panels to a net for as long as they neither overlap nor outgrow the sheet."""

    measures: RoomDimensions
    following: dict[BlockWall, BlockWall]
    floor: shapely.Polygon | None = None
    panels: list[Panel] = field(default_factory=list)
    frames: dict[BlockWall, Affine] = field(default_factory=dict)
    names: dict[BlockWall, str] = field(default_factory=dict)
    hanging: list[BlockWall] = field(default_factory=list)
    hinged: set[tuple[BlockWall, BlockWall]] = field(default_factory=set)
    claims: list[Constraint] = field(default_factory=list)
    tabs: list[GlueTab] = field(default_factory=list)
    taken: list[shapely.Polygon] = field(default_factory=list)

    def __post_init__(self) -> None:
        if self.floor:
            outline, *holes = (tuple(shape_to_points(ring)[:-1]) for ring in shapely.get_rings(self.floor))
            self.panels.append(Panel(FLOOR, outline, holes=tuple(holes)))
            self.taken.append(self.floor)

    def reserve(self, outline: Polyline, below: Polyline = ()) -> bool:
        """Take the space of `outline` if it is free, and if the sheet also has room for the points `below` it."""
        shape = shapely.Polygon(outline)
        left, top, right, bottom = shapely.total_bounds([*self.taken, shape, shapely.MultiPoint(below)])
        short, long = sorted((right - left - TOLERANCE, bottom - top - TOLERANCE))
        if short > min(self.measures.sheet) or long > max(self.measures.sheet):
            return False
        # Shrunk by a hair, it no longer meets what it only touches, and few areas need be worked out.
        middle = average_points(outline)
        inner = shapely.Polygon([interpolate(point, middle, 3e-6) for point in outline])
        for other in compress(self.taken, shapely.intersects(inner, self.taken) if self.taken else ()):
            if shapely.intersection(shape, other, grid_size=1e-5).area > 0.008:
                return False
        self.taken.append(shape)
        return True

    def add_wall(self, wall: BlockWall, frame: Affine, parent: str | None, angle: float, along: Polyline) -> bool:
        length, height = wall.length * self.measures.square, self.measures.wall
        feet = () if parent == FLOOR else frame.map_points([(0, _FOOT_DEPTHS[-1]), (length, _FOOT_DEPTHS[-1])])
        if not self.reserve(frame.map_points(Box(0, -height, length, height).corners), feet):
            return False
        name = self.names[wall] = f"wall {len(self.names) + 1}"
        self.frames[wall] = frame
        cuts = [(each, frame.map_points(self.measures.outline_doorway(each))) for each in wall.doorways]
        notches = [point for each, cut in reversed(cuts) if each.type != "window" for point in reversed(cut)]
        outline = (*frame.map_points([(0, 0), (0, -height), (length, -height), (length, 0)]), *notches)
        holes = tuple(cut for each, cut in cuts if each.type == "window")
        self.panels.append(
            Panel(name, outline, parent, angle, (frame(along[0]), frame(along[1])) if parent else None, holes)
        )
        for number, (each, cut) in enumerate(cuts, 1):
            if each.type not in ("arch", "entrance", "gap", "window"):
                self.panels.append(Panel(f"door {number} of {name}", cut, name, _AJAR, (cut[0], cut[1]), step=2))
        self.hanging += [wall] * (parent != FLOOR)
        return True

    def hinge_to_floor(self, wall: BlockWall) -> bool:
        along = (0, 0), (wall.length * self.measures.square, 0)
        return wall not in self.frames and self.add_wall(wall, self.measures.locate_wall(wall), FLOOR, 90, along)

    def hang_neighbours(self, preceding: dict[BlockWall, BlockWall], free: set[BlockWall]) -> None:
        """Hang each of the `free` walls that can be from the end of one that is placed."""
        square, height, waiting = self.measures.square, self.measures.wall, list(self.frames)
        for wall in waiting:
            for other, after in ((self.following.get(wall), True), (preceding.get(wall), False)):
                if other and other in free and other not in self.frames:
                    pair = (wall, other) if after else (other, wall)
                    frame = self.frames[wall] @ translate(wall.length * square if after else -other.length * square, 0)
                    x = 0 if after else other.length * square
                    if self.add_wall(other, frame, self.names[wall], measure_turn(*pair), ((x, 0), (x, -height))):
                        self.hinged.add(pair)
                        waiting.append(other)

    def add_feet(self, wall: BlockWall, layer: float) -> None:
        """Add feet below the solid stretches of a wall that is not hinged to the floor."""
        measures, frame = self.measures, self.frames[wall]
        gaps = (measures.outline_doorway(each) for each in wall.doorways if each.type != "window")
        stops = [0, *(x for gap in gaps for x in (gap[0][0], gap[-1][0])), wall.length * measures.square]
        for start, end in zip(stops[::2], stops[1::2], strict=True):
            for depth in _FOOT_DEPTHS:
                outline = make_tab_outline(((end, 0), (start, 0)), depth, (50, 50) if end - start > 8 else (75, 75))
                under = measures.locate_wall(wall).map_points(outline)
                if (not self.floor or self.floor.buffer(0.005).contains(shapely.Polygon(under))) and self.reserve(
                    frame.map_points(outline)
                ):
                    panel = Panel(
                        f"foot {len(self.tabs) + 1}", frame.map_points(outline), self.names[wall], 90, layer=layer
                    )
                    self._add_tab(
                        GlueTab(panel, wall, True, outline[1][1], average_points(under) if self.floor else None), FLOOR
                    )
                    break

    def join_corner(self, first: BlockWall, second: BlockWall) -> None:
        """Add a tab from one wall to behind the other. It is a wedge where the walls leave no room for more."""
        square, height, turn = self.measures.square, self.measures.wall, measure_turn(first, second)
        if first in self.frames and second in self.frames:
            self.claims.append(EdgesMeet(self.names[first], self.names[second]))
        # The tab is glued behind the wall that has more stone before its first doorway.
        before = min(
            [
                first.length * square / 2,
                *(first.length * square - self.measures.outline_doorway(each)[-1][0] for each in first.doorways),
            ]
        )
        after = min(
            [second.length * square / 2, *(self.measures.outline_doorway(each)[0][0] for each in second.doorways)]
        )
        for solid, carrier, target, way in sorted(
            [(after, first, second, 1), (before, second, first, -1)], key=lambda each: -round(each[0], 2)
        ):
            deepest = min(_TAB, 0.45 * height, solid - 0.3)
            wedge = min(deepest, 0.85 * height * math.tan(math.radians(min(max(turn, 0), 80))))
            shapes = [
                (deepest, make_tab_outline(((0, -height), (0, 0)), deepest, (65, 65))),
                (wedge, ((0, -height), (wedge, 0.4 * wedge - height), (0, 0))),
            ]
            for depth, outline in shapes if carrier in self.frames else ():
                turned = Affine(way, 0, 0, 1, carrier.length * square * (way > 0), 0)
                if depth >= _NARROWEST_TAB * (0.5 if len(outline) == 3 else 1) and self.reserve(
                    (self.frames[carrier] @ turned).map_points(outline)
                ):
                    panel = Panel(
                        f"tab {len(self.tabs) + 1}",
                        (self.frames[carrier] @ turned).map_points(outline),
                        self.names[carrier],
                        turn,
                        layer=-1,
                    )
                    there = Affine(way, 0, 0, 1, target.length * square * (way < 0), 0)(average_points(outline))
                    lands = self.frames[target](there) if target in self.frames else None
                    self._add_tab(
                        GlueTab(panel, carrier, False, depth * (0.5 if len(outline) == 3 else 1), lands),
                        self.names.get(target, ""),
                    )
                    return

    def _add_tab(self, tab: GlueTab, target: str) -> None:
        self.panels.append(tab.panel)
        self.tabs.append(tab)
        self.claims += [LiesOn(tab.panel.name, target)] if tab.lands else []

    def finish(self, layer: float = -1) -> BlockNet:
        for wall in self.hanging:
            self.add_feet(wall, layer)
            self.claims += [EdgesMeet(self.names[wall], FLOOR)] if self.floor else []
        for first, second in self.following.items():
            both = first in self.frames and second in self.frames
            # A strip carries the tabs that join it to the rest.
            if (
                (both or not self.floor)
                and (first, second) not in self.hinged
                and (first in self.frames or second in self.frames)
            ):
                self.join_corner(first, second)
        # Doors are proved shut, and pictured ajar.
        doors = [panel.name for panel in self.panels if panel.step == 2]
        pose = Pose("", tuple(self.claims), dict.fromkeys(doors, 0), dict.fromkeys(doors, _AJAR))
        net = Net(tuple(self.panels), (pose,))
        if self.floor:
            return BlockNet(net, self.frames, self.tabs)
        foot = next((tab for tab in self.tabs if tab.foot), None)
        place = self.measures.locate_wall(foot.wall) @ self.frames[foot.wall].inverse() if foot else IDENTITY
        return BlockNet(replace(net, ground=foot and foot.panel.name), self.frames, self.tabs, place)
