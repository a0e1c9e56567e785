"""Keeps track of the room that is left on a surface, as its largest empty rectangles. All packing is done with this."""

from collections.abc import Sequence

from printgen.imposition.sheet_plan import fits_in
from printgen.model.geometry import Box, Size


class FreeSpace:
    """The empty `boxes` of an area, which may overlap. Any no wider than `sliver` is forgotten."""

    def __init__(self, area: Box, sliver: float = 0) -> None:
        self.boxes, self._sliver = [area], sliver

    def find_spot(self, sizes: Sequence[Size]) -> tuple[Box, int] | None:
        """Return the place that ends highest, and then furthest left, and the index of the size that takes it."""
        spots = (
            (Box(box.x, box.y, w, h), index)
            for box in self.boxes
            for index, (w, h) in enumerate(sizes)
            if fits_in(box, w, h)
        )
        return min(spots, key=lambda spot: (round(spot[0].bottom, 2), spot[0].x), default=None)

    def take(self, used: Box) -> None:
        """Mark a box as used. One with no width or no height only divides the space."""
        kept: list[Box] = []
        new: list[Box] = []
        for box in self.boxes:
            if box.overlaps(used):
                new += box._replace(w=used.x - box.x), box._replace(x=used.right, w=box.right - used.right)
                new += box._replace(h=used.y - box.y), box._replace(y=used.bottom, h=box.bottom - used.bottom)
            else:
                kept.append(box)
        for box in sorted(new, key=lambda box: -box.w * box.h):
            if min(box.w, box.h) > self._sliver and not any(other.contains(box) for other in kept):
                kept.append(box)
        self.boxes = kept
