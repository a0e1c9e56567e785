"""Lays the walls of a block flat round its floor, or in a strip, wherever the paper has room for them."""

from collections.abc import Collection, Mapping
from itertools import compress

import shapely

from printgen.kinds.dungeon.rooms.blocks import BlockWall
from printgen.kinds.dungeon.rooms.wall_frames import FLOOR, FOOT_DEPTHS, RoomDimensions
from printgen.model.geometry import TOLERANCE, Affine, Box, Edge, Polyline, fits_either_way, interpolate, translate
from printgen.model.net import Panel
from printgen.model.polar import average_points, measure_turn
from printgen.model.shapes import list_rings, measure_overlap

DOOR_STEP, AJAR = 2, 25
_WITHOUT_LEAF = ("arch", "entrance", "gap", "window")
# Square millimetres that two panels may share through rounding. The proof allows a little more.
_MOST_OVERLAP = 0.008

WallLinks = Mapping[BlockWall, BlockWall]


class WallPlacer:
    """Adds walls to a net for as long as they neither overlap nor outgrow the sheet.

    `frames` map each placed wall's own coordinates to the net's. The `hanging` walls are not hinged to the floor, and
    the pairs in `hinged` are hinged to one another.
    """

    def __init__(self, dimensions: RoomDimensions, floor: shapely.Polygon | None = None) -> None:
        self.dimensions, self.floor = dimensions, floor
        self.panels: list[Panel] = []
        self.frames: dict[BlockWall, Affine] = {}
        self.names: dict[BlockWall, str] = {}
        self.hanging: list[BlockWall] = []
        self.hinged: set[tuple[BlockWall, BlockWall]] = set()
        self._taken: list[shapely.Polygon] = []
        if floor:
            outline, *holes = list_rings(floor)
            self.panels.append(Panel(FLOOR, outline, holes=tuple(holes)))
            self._taken.append(floor)

    def reserve(self, outline: Polyline, below: Polyline = ()) -> bool:
        """Take the paper under `outline` if it is free, and if the sheet also has room for the points `below` it."""
        shape = shapely.Polygon(outline)
        left, top, right, bottom = shapely.total_bounds([*self._taken, shape, shapely.MultiPoint(below)])
        if not fits_either_way((right - left, bottom - top), self.dimensions.sheet, TOLERANCE):
            return False
        # Shrunk by a hair, it no longer meets what it only touches, so few overlaps need be measured.
        middle = average_points(outline)
        inner = shapely.Polygon([interpolate(point, middle, 3e-6) for point in outline])
        near = compress(self._taken, shapely.intersects(inner, self._taken) if self._taken else ())
        if any(measure_overlap(shape, other) > _MOST_OVERLAP for other in near):
            return False
        self._taken.append(shape)
        return True

    def add_wall(
        self, wall: BlockWall, frame: Affine, parent: str | None = None, angle: float = 0, hinge: Edge | None = None
    ) -> bool:
        """Add a wall and its doors, and return whether there was room. `hinge` is in the wall's own coordinates."""
        length, height = self.dimensions.measure_length(wall), self.dimensions.wall
        feet = () if parent == FLOOR else frame.map_points([(0, min(FOOT_DEPTHS)), (length, min(FOOT_DEPTHS))])
        if not self.reserve(frame.map_points(Box(0, -height, length, height).corners), feet):
            return False
        name = self.names[wall] = f"wall {len(self.names) + 1}"
        self.frames[wall] = frame
        cuts = [(each.type, frame.map_points(self.dimensions.outline_doorway(each))) for each in wall.doorways]
        notches = [point for type, cut in reversed(cuts) if type != "window" for point in reversed(cut)]
        outline = (*frame.map_points([(0, 0), (0, -height), (length, -height), (length, 0)]), *notches)
        windows = tuple(cut for type, cut in cuts if type == "window")
        self.panels.append(Panel(name, outline, parent, angle, hinge and (frame(hinge[0]), frame(hinge[1])), windows))
        for number, (type, cut) in enumerate(cuts, 1):
            if type not in _WITHOUT_LEAF:
                self.panels.append(Panel(f"door {number} of {name}", cut, name, AJAR, (cut[0], cut[1]), step=DOOR_STEP))
        if parent != FLOOR:
            self.hanging.append(wall)
        return True

    def hinge_to_floor(self, wall: BlockWall) -> None:
        """Hinge a wall to the floor, if it is not yet placed and there is room."""
        if wall not in self.frames:
            foot = (0, 0), (self.dimensions.measure_length(wall), 0)
            self.add_wall(wall, self.dimensions.locate_wall(wall), FLOOR, 90, foot)

    def hang_neighbours(self, following: WallLinks, preceding: WallLinks, free: Collection[BlockWall]) -> None:
        """Hang as many of the `free` walls as there is room for, each from the end of one that is placed."""
        measure, height, queue = self.dimensions.measure_length, self.dimensions.wall, list(self.frames)
        for wall in queue:
            for other, is_after in ((following.get(wall), True), (preceding.get(wall), False)):
                if other and other in free and other not in self.frames:
                    first, second = (wall, other) if is_after else (other, wall)
                    frame = self.frames[wall] @ translate(measure(wall) if is_after else -measure(other), 0)
                    x, angle = 0 if is_after else measure(other), measure_turn(first.edge, second.edge)
                    if self.add_wall(other, frame, self.names[wall], angle, ((x, 0), (x, -height))):
                        self.hinged.add((first, second))
                        queue.append(other)
