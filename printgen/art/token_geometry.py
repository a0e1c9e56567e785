"""The geometry of a token, centred on the origin."""

import math
from dataclasses import dataclass
from typing import Literal

from printgen.model.geometry import TOLERANCE, Box, Point, Polyline, interpolate, list_edges, regular_polygon
from printgen.model.outline import Outline, circle, polygon

TokenShapeName = Literal["round", "square", "hexagon"]
BLEED = 1.5
_SIDES = {"square": (4, -135), "hexagon": (6, -90)}


@dataclass(frozen=True)
class TokenGeometry:
    """A token's shape and size. `radius` is the distance from the centre to the nearest edge."""

    shape: TokenShapeName
    radius: float

    @property
    def box(self) -> Box:
        return Box.around(self.corners(self.radius))

    def corners(self, radius: float) -> Polyline:
        """Return the corners of the shape at that radius.

        A circle gets enough to stay within tolerance, with one at each end of both axes.
        """
        if self.shape == "round":
            return regular_polygon((0, 0), radius, 4 * math.ceil(math.pi / math.acos(1 - TOLERANCE / radius) / 4))
        sides, start = _SIDES[self.shape]
        return regular_polygon((0, 0), radius / math.cos(math.pi / sides), sides, start)

    def outline(self, radius: float) -> Outline:
        return circle((0, 0), radius) if self.shape == "round" else polygon(self.corners(radius))

    def place_studs(self, radius: float, gap: float) -> list[Point]:
        """Return points evenly spaced round `outline(radius)`, about `gap` apart."""
        if self.shape == "round":
            return list(regular_polygon((0, 0), radius, 4 * max(2, round(math.tau * radius / gap / 4))))
        sides = list_edges(self.corners(radius))
        count = max(1, round(math.dist(*sides[0]) / gap))
        return [interpolate(*side, step / count) for side in sides for step in range(count)]
