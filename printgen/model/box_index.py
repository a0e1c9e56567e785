"""Finds which of many boxes overlap an area, without looking at them all."""

import math
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, product

from printgen.model.geometry import Box

_BOXES_PER_CELL = 64


class BoxIndex:
    """Boxes that lie within `whole`, sorted into a grid. It is packed tightly: a texture has a million of them."""

    def __init__(self, boxes: Iterable[Box], whole: Box) -> None:
        self._sides = array("d", chain.from_iterable(boxes))
        count = len(self._sides) // 4
        self._whole = whole
        self._cell = max(whole.w, whole.h, 1e-6) / min(64, math.ceil(math.sqrt(count / _BOXES_PER_CELL)) or 1)
        self._cells: defaultdict[tuple[int, int], array[int]] = defaultdict(partial(array, "L"))
        for number in range(count):
            for cell in self._iter_cells(*self._sides[4 * number : 4 * number + 4]):
                self._cells[cell].append(number)

    def _iter_cells(self, x: float, y: float, w: float, h: float) -> Iterator[tuple[int, int]]:
        left, top, cell = x - self._whole.x, y - self._whole.y, self._cell
        columns = range(max(0, int(left / cell)), min(64, int((left + w) / cell)) + 1)
        return product(columns, range(max(0, int(top / cell)), min(64, int((top + h) / cell)) + 1))

    def find_overlapping(self, area: Box) -> list[int]:
        """Return the numbers of the boxes that touch `area`, in order."""
        near = set(chain.from_iterable(self._cells.get(cell, ()) for cell in self._iter_cells(*area)))
        left, top, right, bottom, found = area.x, area.y, area.right, area.bottom, []
        for number in sorted(near):
            x, y, w, h = self._sides[4 * number : 4 * number + 4]
            if x <= right and y <= bottom and x + w >= left and y + h >= top:
                found.append(number)
        return found
