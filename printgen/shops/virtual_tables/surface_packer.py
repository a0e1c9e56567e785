"""Packs boxes on a surface that has no fixed size: a virtual table, or a model's texture."""

import math
from collections.abc import Mapping, Sequence

from printgen.imposition.free_space import FreeSpace
from printgen.model.geometry import TOLERANCE, Box, Size


def pack_surface(sizes: Sequence[Size], gap: float, aspect: float = 1.6) -> list[Box]:
    """Return a box for each size, at least `gap` from the others. The whole is near `aspect` wide for its depth.

    Boxes of one size stay together, so that a set of dice or tokens is not scattered over the table.
    """
    if not sizes:
        return []
    sets: dict[Size, list[int]] = {}
    for index, (w, h) in sorted(enumerate(sizes), key=lambda each: -round(each[1][1])):
        sets.setdefault((round(w + gap, 6), round(h + gap, 6)), []).append(index)
    widest = max(w for w, _ in sets)
    ideal = math.sqrt(aspect * sum((w + gap) * (h + gap) for w, h in sizes))
    tries = (_fill_width(sets, max(widest, ideal * tenths / 10)) for tenths in range(8, 17))
    best = min(tries, key=lambda cells: max((whole := Box.enclosing(cells.values())).w, whole.h * aspect))
    return [Box(best[index].x, best[index].y, *size) for index, size in enumerate(sizes)]


def _fill_width(sets: Mapping[Size, list[int]], width: float) -> dict[int, Box]:
    """Put each set as high as it will go, as a grid, on a surface of this width that is deep enough for all."""
    depth = sum(h * len(members) for (_, h), members in sets.items())
    free = FreeSpace(Box(0, 0, width, depth), sliver=0.99 * min(map(min, sets)))
    cells: dict[int, Box] = {}
    for (w, h), members in sets.items():
        counts = range(1, min(len(members), int((width + TOLERANCE) / w)) + 1)
        found = free.find_spot([(columns * w, math.ceil(len(members) / columns) * h) for columns in counts])
        assert found
        grid, columns = found[0], counts[found[1]]
        free.take(grid)
        cells |= {
            index: Box(grid.x + n % columns * w, grid.y + n // columns * h, w, h) for n, index in enumerate(members)
        }
    return cells
