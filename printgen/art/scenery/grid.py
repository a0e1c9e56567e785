"""The grid of squares or hexagons on a floor."""

import math
from typing import Literal, NamedTuple

from printgen.art.hex_grid import outline_hex_grid
from printgen.model.color import INK, Color
from printgen.model.drawing import Drawing, PathItem, group
from printgen.model.geometry import TOLERANCE, Box, regular_polygon
from printgen.model.outline import Outline, grid_lines, join_outlines, polygon, rect

FloorGridStyle = Literal["squares", "hexes", "none"]
_LINE = Color.from_hex("#453d37")
_LINE_WIDTH = 0.34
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

    def draw(self, style: FloorGridStyle = "squares") -> Drawing:
        """Draw the grid. Pale edges and a stud at each crossing tell its lines from a texture's joints."""
        box = self.box
        if style == "none":
            return ()
        if style == "hexes":
            hexes = outline_hex_grid(box, self.side, (box.x + self.side / math.sqrt(3), box.y + self.side / 2))
            return (group(_stroke_grid(hexes), clip=rect(box.inset(-_LINE_WIDTH / 2))),)
        xs = [box.x + column * self.side for column in range(self.columns + 1)]
        ys = [box.y + row * self.side for row in range(self.rows + 1)]
        studs = join_outlines(polygon(regular_polygon((x, y), min(1.15, self.side / 16), 4)) for x in xs for y in ys)
        return *_stroke_grid(grid_lines(box, xs, ys)), PathItem(studs, INK, role="mark")


def _stroke_grid(lines: Outline) -> Drawing:
    return PathItem(lines, None, _HALO, 1, "decor", opacity=0.55), PathItem(lines, None, _LINE, _LINE_WIDTH, "mark")
