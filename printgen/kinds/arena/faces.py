"""Works out where pictures go on a flat net, from where its panels end up once it is folded."""

from collections.abc import Mapping
from dataclasses import dataclass

from printgen.model.geometry import IDENTITY, Affine, Box, Polyline, rotate, translate
from printgen.model.geometry3d import RigidTransform, Vector, dot
from printgen.model.net import Net, PanelSide
from printgen.nets.fold import fold_net

UP: Vector = (0, 0, -1)
NORTH: Vector = (0, -1, 0)
# Figures slide off a slope steeper than this, in degrees.
STEEPEST_FLOOR = 30


@dataclass(frozen=True)
class PanelFace:
    """One side of a panel, with coordinates of its own: upright and unmirrored to someone who looks at it."""

    panel: str
    side: PanelSide
    box: Box
    to_net: Affine

    def to_face_coordinates(self, points: Polyline) -> Polyline:
        """Convert points from the net's coordinates to this face's."""
        return self.to_net.inverse().map_points(points)


class FoldedNet:
    """A net folded into its first pose. `angles` overrides its panels' angles, and `place` then moves it."""

    def __init__(
        self, net: Net, angles: Mapping[str, float] | None = None, place: RigidTransform | None = None
    ) -> None:
        self.net, self.frames = net, fold_net(net, angles)
        if place:
            self.frames = {name: place @ frame for name, frame in self.frames.items()}

    def get_normal(self, panel: str, side: PanelSide) -> Vector:
        """Return the direction in which one side of a panel faces."""
        x, y, z = self.frames[panel].normal
        return (x, y, z) if side == "front" else (-x, -y, -z)

    def get_face(self, panel: str, side: PanelSide, far: Vector = NORTH) -> PanelFace:
        """Return one side of a panel, the right way up.

        A wall has its top up. A panel that lies level has its top towards `far`.
        """
        frame, flip = self.frames[panel], self.net.flip if side == "back" else IDENTITY
        up = far if abs(dot(frame.normal, UP)) > 0.999 else UP
        angle = frame.measure_tilt(up, side == "back")
        turned = flip @ rotate(round(angle, 6))
        x, y, w, h = Box.around(turned.inverse().map_points(self.net[panel].outline))
        return PanelFace(panel, side, Box(0, 0, round(w, 9), round(h, 9)), turned @ translate(x, y))

    def get_upper_face(self, panel: str, far: Vector = NORTH) -> PanelFace:
        """Return whichever side of `panel` ends up on top."""
        return self.get_face(panel, "front" if dot(self.frames[panel].normal, UP) > 0 else "back", far)

    def map_onto(self, panel: str, onto: str, other: "FoldedNet | None" = None) -> Affine:
        """Return the transform from a point on `panel` to the point of `onto` that it lies against.

        Both points are in their nets' coordinates. `other` is the net of `onto`, if it is not this one.
        """
        (x, y), (ax, ay), (bx, by) = (
            (other or self).frames[onto].project(self.frames[panel](p)) for p in ((0, 0), (1, 0), (0, 1))
        )
        return Affine(*(round(value, 9) for value in (ax - x, ay - y, bx - x, by - y, x, y)))

    def extend_face(self, face: PanelFace, onto: str) -> PanelFace:
        """Extend `face` onto another panel in the same plane.

        Return the side of `onto` that is seen along with `face`, in the coordinates of `face`.
        """
        to_net = self.map_onto(face.panel, onto) @ face.to_net
        return PanelFace(onto, "front" if to_net.determinant > 0 else "back", face.box, to_net)
