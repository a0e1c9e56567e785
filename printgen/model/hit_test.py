"""Finds the colour that lies under a point of a drawing."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from printgen.model.color import BLACK, WHITE, Color, measure_lightness
from printgen.model.drawing import Group, Image, Item, PathItem, Text
from printgen.model.geometry import IDENTITY, Box, Point, Polyline
from printgen.model.layers import measure_item
from printgen.model.outline import Outline
from printgen.model.paint import sample_paint

# Among more items than this, it pays to measure each group once and pass over those that lie elsewhere.
_MANY_ITEMS = 20


class _HitRegion:
    """An outline prepared for repeated point-in-shape tests."""

    def __init__(self, outline: Outline) -> None:
        self._outline = outline
        self._box = outline.bounds
        self._rings: list[tuple[Box, Polyline]] | None = None

    def contains_point(self, point: Point, even_odd: bool) -> bool:
        if not _is_in_box(point, self._box):
            return False
        if self._rings is None:
            self._rings = [(Box.around(ring), (*ring, ring[0])) for ring in self._outline.flatten(0.1)]
        x, y = point
        winding = 0
        for box, ring in self._rings:
            if _is_in_box(point, box):
                for (ax, ay), (bx, by) in pairwise(ring):
                    if (ay <= y) != (by <= y) and x < ax + (y - ay) / (by - ay) * (bx - ax):
                        winding += 1 if by > ay else -1
        return bool(winding % 2 if even_odd else winding)


def _is_in_box(point: Point, box: Box) -> bool:
    return 0 <= point[0] - box[0] <= box[2] and 0 <= point[1] - box[1] <= box[3]


@lru_cache(maxsize=8192)
def _get_region(item: PathItem | Group) -> _HitRegion | None:
    outline = item.outline if isinstance(item, PathItem) else item.clip
    return _HitRegion(outline) if outline else None


def is_inside_clip(group: Group, point: Point) -> bool:
    """Return whether a point, in the coordinates of the group's items, is inside its clip."""
    return not group.clip or bool((area := _get_region(group)) and area.contains_point(point, True))


class PointColor(NamedTuple):
    """What is painted at a point: its levels of red, green and blue, each already multiplied by `opacity`.

    `picture` is the share of it that comes from images, whose pixels are not looked at.
    """

    r: float = 0
    g: float = 0
    b: float = 0
    opacity: float = 0
    picture: float = 0

    @staticmethod
    def from_color(color: Color, opacity: float = 1) -> "PointColor":
        return PointColor(color.r * opacity, color.g * opacity, color.b * opacity, opacity)

    def fade(self, share: float) -> "PointColor":
        return self if share == 1 else PointColor(*(value * share for value in self))

    def lay_over(self, below: "PointColor") -> "PointColor":
        if not self.opacity:
            return below
        return PointColor(*(top + (1 - self.opacity) * under for top, under in zip(self, below, strict=True)))

    def to_color(self, picture: Color = WHITE) -> Color:
        """Return the colour as it shows on white paper, if the images there are of the colour `picture`."""
        paper = 255 * (1 - self.opacity)
        return Color(*(round(own + paper + self.picture * level) for own, level in zip(self, picture, strict=False)))


def sample_drawing(items: Sequence[Item], point: Point) -> PointColor:
    """Return what the fills and images among `items` add up to at `point`. Strokes and letters are too thin."""
    found, is_crowded = _NOTHING, len(items) > _MANY_ITEMS
    for item in reversed(items):
        if type(item) is Text:
            continue
        if isinstance(item, PathItem):
            if not (item.fill and (area := _get_region(item)) and area.contains_point(point, item.even_odd)):
                continue
            color, opacity = sample_paint(item.fill, point)
            below = PointColor.from_color(color, opacity * item.opacity)
        elif isinstance(item, Group) and item.transform.determinant:
            if is_crowded and not item.clip and not ((extent := measure_item(item)) and _is_in_box(point, extent)):
                continue
            inner = point if item.transform is IDENTITY else item.transform.inverse()(point)
            if not (share := measure_visibility(item, inner)):
                continue
            below = sample_drawing(item.items, inner).fade(share)
        elif isinstance(item, Image) and _is_in_box(point, item.box):
            below = _PICTURE
        else:
            continue
        if (found := found.lay_over(below)).opacity > 0.999:
            break
    return found


def measure_visibility(group: Group, point: Point) -> float:
    """Return how much a group's clip, opacity and mask let through at a point, in the coordinates of its items."""
    if not is_inside_clip(group, point):
        return 0
    if group.mask is None:
        return group.opacity
    mask = sample_drawing(group.mask, point)
    return group.opacity * measure_lightness(mask.lay_over(PointColor.from_color(BLACK)).to_color())


_NOTHING = PointColor()
_PICTURE = PointColor(opacity=1, picture=1)
