"""Finishes the net of a block whose walls are placed: feet below the walls that hang, and a tab at each corner."""

import math
from collections.abc import Iterator
from dataclasses import replace

import shapely

from printgen.kinds.dungeon.rooms.blocks import BlockWall
from printgen.kinds.dungeon.rooms.wall_frames import FLOOR, FOOT_DEPTHS, BlockNet, GlueTab
from printgen.kinds.dungeon.rooms.wall_placer import AJAR, DOOR_STEP, WallLinks, WallPlacer
from printgen.model.geometry import Affine, Polyline
from printgen.model.net import Constraint, EdgesMeet, LiesOn, Net, Panel, Pose
from printgen.model.polar import average_points, measure_turn
from printgen.nets.tabs import make_tab_outline

_DEEPEST_TAB, _SHALLOWEST_TAB = 8.0, 2.4


def finish_net(placer: WallPlacer, following: WallLinks, foot_layer: float = -1) -> BlockNet:
    """Return the net of the placed walls, with its tabs. Feet go under a floor, or on it if `foot_layer` is 1."""
    names, floor = placer.names, placer.floor
    tabs: list[GlueTab] = []
    constraints: list[Constraint] = []

    def add_tab(tab: GlueTab, target: str) -> None:
        tabs.append(tab)
        if tab.lands:
            constraints.append(LiesOn(tab.panel.name, target))

    for wall in placer.hanging:
        for outline in _fit_feet(placer, wall):
            flat = placer.frames[wall].map_points(outline)
            lands = average_points(placer.dimensions.locate_wall(wall).map_points(outline)) if floor else None
            panel = Panel(f"foot {len(tabs) + 1}", flat, names[wall], 90, layer=foot_layer)
            add_tab(GlueTab(panel, wall, True, outline[1][1], lands), FLOOR)
        if floor:
            constraints.append(EdgesMeet(names[wall], FLOOR))
    for first, second in following.items():
        placed = (first in names) + (second in names)
        # Where only one of the walls is in this net, the tab is the strip's and not the floor's.
        if (first, second) in placer.hinged or placed < (2 if floor else 1):
            continue
        if placed == 2:
            constraints.append(EdgesMeet(names[first], names[second]))
        if tab := _fit_corner_tab(placer, first, second, f"tab {len(tabs) + 1}"):
            add_tab(tab, names.get(second if tab.wall == first else first, ""))
    # Doors are proved shut, and pictured ajar.
    doors = [panel.name for panel in placer.panels if panel.step == DOOR_STEP]
    pose = Pose("", tuple(constraints), dict.fromkeys(doors, 0), dict.fromkeys(doors, AJAR))
    net = Net((*placer.panels, *(tab.panel for tab in tabs)), (pose,))
    foot = None if floor else next((tab for tab in tabs if tab.foot), None)
    if foot is None:
        return BlockNet(net, placer.frames, tabs)
    place = placer.dimensions.locate_wall(foot.wall) @ placer.frames[foot.wall].inverse()
    return BlockNet(replace(net, ground=foot.panel.name), placer.frames, tabs, place)


def _fit_feet(placer: WallPlacer, wall: BlockWall) -> Iterator[Polyline]:
    """Yield the deepest foot that fits below each solid stretch of a wall, in the wall's own coordinates."""
    dimensions, floor = placer.dimensions, placer.floor and placer.floor.buffer(0.005)
    gaps = (dimensions.outline_doorway(each) for each in wall.doorways if each.type != "window")
    stops = [0, *(x for gap in gaps for x in (gap[0][0], gap[-1][0])), dimensions.measure_length(wall)]
    for start, end in zip(stops[::2], stops[1::2], strict=True):
        for depth in FOOT_DEPTHS:
            outline = make_tab_outline(((end, 0), (start, 0)), depth, (50, 50) if end - start > 8 else (75, 75))
            lands = not floor or floor.contains(shapely.Polygon(dimensions.locate_wall(wall).map_points(outline)))
            if lands and placer.reserve(placer.frames[wall].map_points(outline)):
                yield outline
                break


def _fit_corner_tab(placer: WallPlacer, first: BlockWall, second: BlockWall, name: str) -> GlueTab | None:
    """Return a tab on one of two walls that meet, to glue behind the other, or None if neither has room for one."""
    measure, outline_doorway = placer.dimensions.measure_length, placer.dimensions.outline_doorway
    turn = measure_turn(first.edge, second.edge)
    # The tab goes behind the wall that has more stone between the corner and a doorway.
    before = min([measure(first) / 2, *(measure(first) - outline_doorway(each)[-1][0] for each in first.doorways)])
    after = min([measure(second) / 2, *(outline_doorway(each)[0][0] for each in second.doorways)])
    choices = [(after, first, second, 1), (before, second, first, -1)]
    for stone, carrier, target, way in sorted(choices, key=lambda choice: -round(choice[0], 2)):
        if carrier not in placer.frames:
            continue
        on_carrier = placer.frames[carrier] @ Affine(way, 0, 0, 1, measure(carrier) * (way > 0), 0)
        on_target = Affine(way, 0, 0, 1, measure(target) * (way < 0), 0)
        for depth, outline in _iter_corner_shapes(placer.dimensions.wall, stone, turn):
            if placer.reserve(flat := on_carrier.map_points(outline)):
                lands = placer.frames[target](on_target(average_points(outline))) if target in placer.frames else None
                return GlueTab(Panel(name, flat, placer.names[carrier], turn, layer=-1), carrier, False, depth, lands)
    return None


def _iter_corner_shapes(height: float, stone: float, turn: float) -> Iterator[tuple[float, Polyline]]:
    """Yield the mean depth and the outline of a whole tab, and then of a wedge, for walls that lie closer when flat."""
    depth = min(_DEEPEST_TAB, 0.45 * height, stone - 0.3)
    if depth >= _SHALLOWEST_TAB:
        yield depth, make_tab_outline(((0, -height), (0, 0)), depth, (65, 65))
    wedge = min(depth, 0.85 * height * math.tan(math.radians(min(max(turn, 0), 80))))
    if wedge >= _SHALLOWEST_TAB / 2:
        yield wedge / 2, ((0, -height), (wedge, 0.4 * wedge - height), (0, 0))
