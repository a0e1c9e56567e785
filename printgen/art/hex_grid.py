"""A grid of hexagons, for floors and maps."""

import math
from collections.abc import Iterator

from printgen.model.geometry import Affine, Box, Point
from printgen.model.outline import Outline, join_outlines, polyline

_SWAP_AXES = Affine(0, 1, 1, 0)


def outline_hex_grid(area: Box, width: float, origin: Point = (0, 0), flat_top: bool = True) -> Outline:
    """Return each side of the hexagons that cover `area`, once. The caller clips the result.

    `width` is measured across the flats, and one hexagon is centred on `origin`.
    """
    if not flat_top:
        return outline_hex_grid(_SWAP_AXES.map_box(area), width, (origin[1], origin[0])).transform(_SWAP_AXES)
    radius, half = width / math.sqrt(3), width / 2
    return join_outlines(
        polyline([(x - radius, y), (x - radius / 2, y - half), (x + radius / 2, y - half), (x + radius, y)])
        for x, y in _iter_hex_centers(area.inset(-width), width, origin)
    )


def _iter_hex_centers(area: Box, width: float, origin: Point) -> Iterator[Point]:
    """Yield the centres in `area` of flat-topped hexagons, column by column."""
    step = width * math.sqrt(3) / 2
    for column in range(math.ceil((area.x - origin[0]) / step), math.floor((area.right - origin[0]) / step) + 1):
        top = origin[1] + column % 2 * width / 2
        for row in range(math.ceil((area.y - top) / width), math.floor((area.bottom - top) / width) + 1):
            yield origin[0] + column * step, top + row * width
