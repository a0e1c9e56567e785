"""Works out where pictures go on a flat net, from where its panels end up once it is folded."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from printgen.model.geometry import IDENTITY, Affine, Box, Polyline, move, turn
from printgen.model.net import Net, Side
from printgen.nets.fold import fold
from printgen.nets.space import Vector, dot

UP: Vector = (0, 0, -1)
NORTH: Vector = (0, -1, 0)


@dataclass(frozen=True)
class Face:
    """One side of a panel, with coordinates of its own: upright and unmirrored to someone who looks at it."""

    panel: str
    side: Side
    box: Box
    to_net: Affine

    def own(self, points: Polyline) -> Polyline:
        """Convert points from the net's coordinates to this face's."""
        return self.to_net.inverse().each(points)


class Folding:
    """A net folded into its first pose. `angles` overrides the angles of the panels that it names."""

    def __init__(self, net: Net, angles: Mapping[str, float] | None = None) -> None:
        self.net, self.frames = net, fold(net, angles)

    def looks(self, panel: str, side: Side) -> Vector:
        """Return the direction in which one side of a panel faces."""
        x, y, z = self.frames[panel].front
        return (x, y, z) if side == "front" else (-x, -y, -z)

    def face(self, panel: str, side: Side, far: Vector = NORTH) -> Face:
        """Return one side of a panel, the right way up.

        A wall has its top up. A panel that lies level has its top towards `far`.
        """
        frame, flip = self.frames[panel], self.net.flip if side == "back" else IDENTITY
        up = far if abs(dot(frame.front, UP)) > 0.999 else UP
        angle = math.degrees(math.atan2(dot(frame.x, up) * flip.a, -dot(frame.y, up)))
        turned = flip @ turn(round(angle, 6))
        x, y, w, h = Box.around(turned.inverse().each(self.net[panel].outline))
        return Face(panel, side, Box(0, 0, round(w, 9), round(h, 9)), turned @ move(x, y))

    def floor(self, panel: str, far: Vector = NORTH) -> Face:
        """Return whichever side of `panel` ends up on top."""
        return self.face(panel, "front" if dot(self.frames[panel].front, UP) > 0 else "back", far)

    def carry(self, panel: str, onto: str) -> Affine:
        """Return the transform from a point on `panel` to the point of `onto` that it lies against.

        Both points are in the net's coordinates.
        """
        (x, y), (ax, ay), (bx, by) = (self.frames[onto].flat(self.frames[panel](p)) for p in ((0, 0), (1, 0), (0, 1)))
        return Affine(*(round(value, 9) for value in (ax - x, ay - y, bx - x, by - y, x, y)))

    def continued(self, face: Face, onto: str) -> Face:
        """Extend `face` onto another panel in the same plane.

        Return the side of `onto` that is seen along with `face`, in the coordinates of `face`.
        """
        to_net = self.carry(face.panel, onto) @ face.to_net
        return Face(onto, "front" if to_net.determinant > 0 else "back", face.box, to_net)
