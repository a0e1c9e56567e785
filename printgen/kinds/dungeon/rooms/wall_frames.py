"""The dimensions of standing walls, and the records of where they lie in a net."""

from dataclasses import dataclass
from typing import NamedTuple

from printgen.kinds.dungeon.rooms.blocks import BlockWall, Doorway
from printgen.model.geometry import IDENTITY, Affine, Point, Polyline, Size, rotate, translate
from printgen.model.net import Net, Panel
from printgen.model.polar import measure_angle, sample_arc

FLOOR = "floor"
# A foot is as deep as the first of these that there is room for.
FOOT_DEPTHS = 7.0, 4.0, 2.4


@dataclass(frozen=True)
class RoomDimensions:
    """The side of a square, the height of the walls, and the space on a sheet, in millimetres."""

    square: float
    wall: float
    sheet: Size

    @property
    def has_doorways(self) -> bool:
        """Whether doorways would be large enough to cut out."""
        return self.wall >= 12 and self.square >= 12

    def measure_length(self, wall: BlockWall) -> float:
        return wall.length * self.square

    def outline_doorway(self, doorway: Doorway) -> Polyline:
        """Return a doorway's outline, from the foot of its left jamb to that of its right. Walls stand on y = 0."""
        span, middle = (doorway.end - doorway.start) * self.square, (doorway.start + doorway.end) / 2 * self.square
        width = max(0.68 * span, span - 0.32 * self.square)
        height = min(self.wall - max(min(3.6, self.wall / 3), 0.16 * self.wall), 1.45 * self.square)
        rise, foot = min(width / 2, 0.3 * height), -0.38 * height * (doorway.type == "window")
        arch = sample_arc((middle, rise - height), (width / 2, rise), 180, 360, 12)
        return (middle - width / 2, foot), *arch, (middle + width / 2, foot)

    def locate_wall(self, wall: BlockWall) -> Affine:
        """Return the transform from a wall's own coordinates to the floor's, with the wall lying flat beside it."""
        return translate(wall.start[0] * self.square, wall.start[1] * self.square) @ rotate(measure_angle(wall.edge))


class GlueTab(NamedTuple):
    """A tab on the end of `wall`, or a `foot` below it. `lands` is where its middle is glued, if on this piece."""

    panel: Panel
    wall: BlockWall
    foot: bool
    depth: float
    lands: Point | None


class BlockNet(NamedTuple):
    """A net, and where its walls and tabs lie.

    `frames` map each wall's own coordinates to the net's. `place` moves the folded net to its place on the block.
    """

    net: Net
    frames: dict[BlockWall, Affine]
    tabs: list[GlueTab]
    place: Affine = IDENTITY
