"""Finds the colour that lies under a point of a drawing."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from printgen.model.color import Color
from printgen.model.drawing import Group, Image, Item, PathItem
from printgen.model.geometry import IDENTITY, Box, Point, Polyline
from printgen.model.outline import Outline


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


def find_topmost_paint(items: Sequence[Item], point: Point) -> Color | Image | None:
    """Return the last opaque fill or image painted at `point`. Strokes and letters are too thin to count."""
    for item in reversed(items):
        if isinstance(item, PathItem):
            if (
                item.fill
                and item.opacity > 0.7
                and (area := _get_region(item))
                and area.contains_point(point, item.even_odd)
            ):
                return item.fill
        elif isinstance(item, Group):
            if item.transform is IDENTITY:
                inner = point
            elif item.transform.determinant:
                inner = item.transform.inverse()(point)
            else:
                continue
            if is_inside_clip(item, inner) and (found := find_topmost_paint(item.items, inner)):
                return found
        elif isinstance(item, Image) and _is_in_box(point, item.box):
            return item
    return None
