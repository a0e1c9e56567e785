"""Covers the floor with as few rectangles of a given size as can be found. Each row of squares is a bit mask."""

from collections.abc import Collection, Iterator
from functools import reduce
from itertools import pairwise
from operator import or_

from printgen.source.maps.grid_map import Cell, CellRect


def _cells_to_bit_rows(cells: Collection[Cell], bounds: CellRect) -> list[int]:
    rows = [0] * bounds.h
    for x, y in cells:
        rows[y - bounds.y] |= 1 << (x - bounds.x)
    return rows


def _transpose_areas(areas: list[CellRect]) -> list[CellRect]:
    return sorted((CellRect(y, x, h, w) for x, y, w, h in areas), key=lambda area: (area.y, area.x))


def cover_with_grid(cells: Collection[Cell], w: int, h: int) -> list[CellRect]:
    """Cover `cells` with a regular grid of `w` by `h` rectangles, leaving out the empty ones.

    Of the offsets that need fewest, take the one that cuts least floor, and then the most central.
    """
    bounds = CellRect.around(cells)
    rows = _cells_to_bit_rows(cells, bounds)
    columns = _cells_to_bit_rows([(y, x) for x, y in cells], CellRect(bounds.y, bounds.x, bounds.h, bounds.w))
    mask = (1 << w) - 1

    def count_cuts(lines: list[int], size: int) -> list[int]:
        crossings = [(a & b).bit_count() for a, b in pairwise(lines)]
        return [sum(crossings[size - shift - 1 :: size]) for shift in range(size)]

    def list_tiles(dx: int, dy: int) -> list[Cell]:
        return [(x - dx, y) for y, band in bands[dy] for x in range(0, bounds.w + dx, w) if band << dx >> x & mask]

    def score_offset(shift: Cell) -> tuple[int, int, int]:
        dx, dy = shift
        lopsided = abs(dx - (-bounds.w - dx) % w) + abs(dy - (-bounds.h - dy) % h)
        return len(list_tiles(dx, dy)), across[dx] + down[dy], lopsided

    bands = [[(y, reduce(or_, rows[max(0, y) : y + h])) for y in range(-dy, bounds.h, h)] for dy in range(h)]
    across, down = count_cuts(columns, w), count_cuts(rows, h)
    best = min(((dx, dy) for dy in range(h) for dx in range(w)), key=score_offset)
    return [CellRect(bounds.x + x, bounds.y + y, w, h) for x, y in list_tiles(*best)]


def cover_staggered(cells: Collection[Cell], w: int, h: int) -> list[CellRect]:
    """Cover `cells` with rows or columns of rectangles, offset like bricks. This suits a straggling map."""
    return min(
        _cover_with_rows(cells, w, h), _transpose_areas(_cover_with_rows([(y, x) for x, y in cells], h, w)), key=len
    )


def _cover_with_rows(cells: Collection[Cell], w: int, h: int) -> list[CellRect]:
    """Cover `cells` with rows (courses) of rectangles, choosing the heights that need fewest."""
    bounds = CellRect.around(cells)
    rows = _cells_to_bit_rows(cells, bounds)
    # best[top] is the best cover of the rows from `top` down: (rectangles, courses, minus the first course's height).
    best = [(0, 0, 0)] * (bounds.h + 1)
    for top in reversed(range(bounds.h)):
        band, choices = 0, []
        for height, row in enumerate(rows[top : top + h], 1):
            band |= row
            count, courses, _ = best[top + height]
            choices.append((count + sum(1 for _ in _find_spans(band, w)), courses + 1, -height))
        best[top] = min(choices)
    areas, top = [], 0
    while top < bounds.h:
        height = -best[top][2]
        spans = list(_find_spans(reduce(or_, rows[top : top + height]), w))
        reached = -w
        for index, (start, end) in enumerate(spans):
            left = max(reached, start - (w - end + start) // 2)
            reached = min(left + w, spans[index + 1][0] if index + 1 < len(spans) else left + w)
            areas.append(CellRect(bounds.x + left, bounds.y + top, reached - left, height))
        top += height
    return areas


def _find_spans(band: int, most: int) -> Iterator[tuple[int, int]]:
    """Yield the start and end of spans, at most `most` long, that cover the set bits of `band`."""
    while band:
        start = (band & -band).bit_length() - 1
        taken = band & ((1 << start + most) - 1)
        yield start, taken.bit_length()
        band ^= taken


def split_into_rectangles(cells: Collection[Cell]) -> Iterator[CellRect]:
    """Divide `cells` into rectangles, each as large as it can be made from its top left corner."""
    left = set(cells)
    for x, y in sorted(cells, key=lambda cell: (cell[1], cell[0])):
        if (x, y) not in left:
            continue
        best, width, bottom = CellRect(x, y, 1, 1), len(left), y
        while width := next((n for n in range(width) if (x + n, bottom) not in left), width):
            bottom += 1
            if width * (bottom - y) > best.w * best.h:
                best = CellRect(x, y, width, bottom - y)
        left.difference_update(best.cells())
        yield best


def split_evenly(area: CellRect, across: int, down: int) -> Iterator[CellRect]:
    """Divide `area` into `across` by `down` nearly equal rectangles."""
    xs = [area.x + area.w * n // across for n in range(across + 1)]
    ys = [area.y + area.h * n // down for n in range(down + 1)]
    return (CellRect(x, y, right - x, bottom - y) for y, bottom in pairwise(ys) for x, right in pairwise(xs))
