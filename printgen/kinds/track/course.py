"""The geometry of an oval: two straights and two half circles, centred on the origin."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from printgen.art.arcs import arc
from printgen.model.geometry import Affine, Box, rotate, scale, translate
from printgen.model.outline import Outline, rect

MIN_OVAL_SPACES = 8


@dataclass(frozen=True)
class OvalSpace:
    """The geometry of one space on an oval.

    `middle` is a transform with its origin at the centre of the space, x along the lane and y outwards.
    """

    outline: Outline
    middle: Affine


@dataclass(frozen=True)
class Course:
    """An oval's radii, the length of its straights, and how its spaces are shared out.

    Each end has `bend` spaces. The straight with the start line has `near`, half on each side of the line, and the
    opposite straight has `far`.
    """

    inner: float
    outer: float
    straight: float
    bend: int
    near: int
    far: int

    @staticmethod
    def of(count: int, length: float, lane: float, infield: float) -> "Course":
        """Return a course of `count` spaces, none shorter than `length` along the middle of the lane."""
        # Each end holds at least one whole space.
        infield = max(infield, 2 * length / math.pi - lane)
        middle = (infield + lane) / 2
        bend = max(1, min(int(math.pi * middle / length), (count - 4) // 2))
        if (count - 2 * bend) % 4 == 2 and bend > 2:
            bend -= 1
        near = (count - 2 * bend + 1) // 4 * 2
        far = count - 2 * bend - near
        return Course(infield / 2, infield / 2 + lane, max(near, far) * length, bend, near, far)

    def box(self, radius: float) -> Box:
        return Box.centered((0, 0), self.straight + 2 * radius, 2 * radius)

    def ring(self, radius: float) -> Outline:
        """Return the oval outline whose ends have that radius."""
        return rect(self.box(radius), radius)

    def place_around(self, radius: float, gap: float, phase: float = 0) -> Iterator[Affine]:
        """Yield transforms about `gap` apart on `ring(radius)`, each with y outwards.

        They start from the middle of the far straight.
        """
        half = self.straight + math.pi * radius
        count = max(1, round(half / gap))
        for side in (180, 0):
            for step in range(count):
                along = (step + phase) % count * half / count
                angle = min(max(along - self.straight / 2, 0) / radius, math.pi)
                before, after = min(along, self.straight / 2), max(along - half + self.straight / 2, 0)
                yield rotate(side) @ translate(before, 0) @ rotate(-math.degrees(angle)) @ translate(after, radius)

    def lay_out_spaces(self, clockwise: bool) -> list[OvalSpace]:
        """Return the spaces in running order, from the start line in the middle of the near straight."""
        near = list(self._lay_out_straight(self.near))
        first, last = near[self.near // 2 :], near[: self.near // 2]
        spaces = [*first, *self._lay_out_bend()]
        spaces += [
            (o.transform(rotate(180)), rotate(180) @ p)
            for o, p in (*self._lay_out_straight(self.far), *self._lay_out_bend())
        ]
        way = scale(-1 if clockwise else 1, 1)
        return [OvalSpace(outline.transform(way), way @ place) for outline, place in (*spaces, *last)]

    def _lay_out_straight(self, count: int) -> Iterator[tuple[Outline, Affine]]:
        length = self.straight / count
        for step in range(count):
            box = Box(step * length - self.straight / 2, self.inner, length, self.outer - self.inner)
            yield rect(box), translate(*box.center)

    def _lay_out_bend(self) -> Iterator[tuple[Outline, Affine]]:
        center, angle = (self.straight / 2, 0), 180 / self.bend
        for step in range(self.bend):
            start, end = 180 - step * angle, 180 - (step + 1) * angle
            outside, inside = arc(center, self.outer, start, end), arc(center, self.inner, end, start)
            outline = Outline(f"{outside.verbs}L{inside.verbs[1:]}Z", outside.coords + inside.coords)
            yield (
                outline,
                translate(*center) @ rotate(-(step + 0.5) * angle) @ translate(0, (self.inner + self.outer) / 2),
            )
