"""The grid of squares on a floor."""

import math
from typing import NamedTuple

from printgen.model.color import INK, Color
from printgen.model.drawing import Drawing, PathItem
from printgen.model.geometry import TOLERANCE, Box, regular_polygon
from printgen.model.outline import join_outlines, line, polygon

GRID_INK = Color.from_hex("#453d37")
_HALO = Color.from_hex("#fffaee")


class FloorGrid(NamedTuple):
    """A grid of `columns` by `rows` squares, each `side` mm wide, that fills `box`."""

    box: Box
    columns: int
    rows: int
    side: float

    @staticmethod
    def centered(floor: Box, side: float) -> "FloorGrid":
        """Return the largest grid of whole squares that fits, centred on `floor`."""
        columns, rows = (math.floor((length + TOLERANCE) / side) for length in (floor.w, floor.h))
        return FloorGrid(Box.centered(floor.center, columns * side, rows * side), columns, rows, side)

    def get_range_box(self, first: tuple[int, int], last: tuple[int, int]) -> Box:
        """Return the box that covers the squares from `first` to `last`, both included."""
        (left, top), (right, bottom), side = first, last, self.side
        return Box(
            self.box.x + left * side, self.box.y + top * side, (right - left + 1) * side, (bottom - top + 1) * side
        )

    def draw(self) -> Drawing:
        """Draw the grid. Pale edges and a stud at each crossing tell its lines from a texture's joints."""
        box = self.box
        xs = [box.x + column * self.side for column in range(self.columns + 1)]
        ys = [box.y + row * self.side for row in range(self.rows + 1)]
        lines = join_outlines(
            [*(line((x, box.y), (x, box.bottom)) for x in xs), *(line((box.x, y), (box.right, y)) for y in ys)]
        )
        studs = join_outlines(polygon(regular_polygon((x, y), min(1.15, self.side / 16), 4)) for x in xs for y in ys)
        return (
            PathItem(lines, None, _HALO, 1, "decor", opacity=0.55),
            PathItem(lines, None, GRID_INK, 0.34, "mark"),
            PathItem(studs, INK, role="mark"),
        )
