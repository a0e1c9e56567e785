"""Covers the floor with as few rectangles of a given size as can be found. Each row of squares is a bit mask."""

import math
from collections.abc import Collection, Iterable, Iterator
from functools import reduce
from itertools import pairwise
from operator import or_
from typing import NamedTuple

import numpy as np
import shapely

from printgen.model.floor_plan import FloorPlan
from printgen.model.geometry import Box
from printgen.model.shapes import measure_bounds
from printgen.source.maps.grid_map import Cell, CellRect


class FloorMask(NamedTuple):
    """A set of squares, as a bit mask for each row of its `bounds` and for each column."""

    bounds: CellRect
    rows: list[int]
    columns: list[int]

    @staticmethod
    def of(cells: Collection[Cell]) -> "FloorMask":
        bounds = left, top, w, h = CellRect.around(cells)
        rows, columns = [0] * h, [0] * w
        for x, y in cells:
            rows[y - top] |= 1 << (x - left)
            columns[x - left] |= 1 << (y - top)
        return FloorMask(bounds, rows, columns)

    def transpose(self) -> "FloorMask":
        x, y, w, h = self.bounds
        return FloorMask(CellRect(y, x, h, w), self.columns, self.rows)


def _transpose_areas(areas: list[CellRect]) -> list[CellRect]:
    return sorted((CellRect(y, x, h, w) for x, y, w, h in areas), key=lambda area: (area.y, area.x))


def score_cover(floor: FloorMask, areas: list[CellRect]) -> tuple[int, int]:
    """Return how many rectangles there are, and how many of them hold only a sliver of `floor`."""
    moved = (CellRect(x - floor.bounds.x, y - floor.bounds.y, w, h) for x, y, w, h in areas)
    return len(areas), _count_slivers(floor.rows, moved)


def _count_slivers(rows: list[int], areas: Iterable[CellRect]) -> int:
    """Count the rectangles whose floor is one row, one column, or a few squares."""
    count = 0
    for x, y, w, h in areas:
        mask = (1 << w) - 1 << x if x > 0 else (1 << w) - 1 >> -x
        held = columns = squares = 0
        for row in rows[max(0, y) : max(0, y + h)]:
            if bits := row & mask:
                held, columns, squares = held + 1, columns | bits, squares + bits.bit_count()
                if held > 1 and columns.bit_count() > 1 and squares > 3:
                    break
        else:
            count += 1
    return count


def cover_with_grid(floor: FloorMask, w: int, h: int) -> list[CellRect]:
    """Cover `floor` with a regular grid of `w` by `h` rectangles, leaving out the empty ones.

    Of the offsets that need fewest, prefer fewest slivers, then least floor cut, then the most central.
    """
    bounds, rows, columns = floor
    mask = (1 << w) - 1

    def count_cuts(lines: list[int], size: int) -> list[int]:
        crossings = [(a & b).bit_count() for a, b in pairwise(lines)]
        return [sum(crossings[size - shift - 1 :: size]) for shift in range(size)]

    def list_tiles(dx: int, dy: int) -> list[Cell]:
        return [(x - dx, y) for y, band in bands[dy] for x in range(0, bounds.w + dx, w) if band << dx >> x & mask]

    def score_offset(shift: Cell) -> tuple[int, int, int]:
        dx, dy = shift
        lopsided = abs(dx - (-bounds.w - dx) % w) + abs(dy - (-bounds.h - dy) % h)
        slivers = _count_slivers(rows, (CellRect(x, y, w, h) for x, y in list_tiles(dx, dy)))
        return slivers, across[dx] + down[dy], lopsided

    bands = [[(y, reduce(or_, rows[max(0, y) : y + h])) for y in range(-dy, bounds.h, h)] for dy in range(h)]
    across, down = count_cuts(columns, w), count_cuts(rows, h)
    counts = {(dx, dy): len(list_tiles(dx, dy)) for dy in range(h) for dx in range(w)}
    fewest = min(counts.values())
    best = min((shift for shift, count in counts.items() if count == fewest), key=score_offset)
    return [CellRect(bounds.x + x, bounds.y + y, w, h) for x, y in list_tiles(*best)]


def cover_staggered(floor: FloorMask, w: int, h: int) -> list[CellRect]:
    """Cover `floor` with rows or columns of rectangles, offset like bricks. This suits a straggling map."""
    covers = _cover_with_rows(floor, w, h), _transpose_areas(_cover_with_rows(floor.transpose(), h, w))
    return min(covers, key=lambda areas: score_cover(floor, areas))


def _cover_with_rows(floor: FloorMask, w: int, h: int) -> list[CellRect]:
    """Cover `floor` with rows (courses) of rectangles, choosing the heights that need fewest."""
    bounds, rows, _ = floor
    # best[top] scores the rows from `top` down: (rectangles, low courses, courses, minus the first's height).
    best = [(0, 0, 0, 0)] * (bounds.h + 1)
    for top in reversed(range(bounds.h)):
        band, choices = 0, []
        for height, row in enumerate(rows[top : top + h], 1):
            band |= row
            count, low, courses, _ = best[top + height]
            choices.append(
                (
                    count + sum(1 for _ in _find_spans(band, w)),
                    low + (band > 0) * max(0, 3 - height),
                    courses + 1,
                    -height,
                )
            )
        best[top] = min(choices)
    areas, top = [], 0
    while top < bounds.h:
        height = -best[top][3]
        band = reduce(or_, rows[top : top + height])
        spans = list(_find_spans(band, w))
        # The spans are as long as they can be, so the last of a run may be a sliver: it takes from the one before.
        for index in range(len(spans) - 1, 0, -1):
            (before, _), (start, end) = spans[index - 1 : index + 1]
            if (
                end - start < 3
                and spans[index - 1][1] == start
                and (middle := max((before + end) // 2, end - w)) < start
            ):
                spans[index - 1 : index + 1] = (before, middle), (middle, end)
        reached = -w
        for index, (start, end) in enumerate(spans):
            left = max(reached, start - (w - end + start) // 2)
            reached = min(left + w, spans[index + 1][0] if index + 1 < len(spans) else left + w)
            if reached > left and band << w >> (left + w) & (1 << reached - left) - 1:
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


def list_floor_cells(plan: FloorPlan) -> set[Cell]:
    """Return every square on which some of a plan's floor, or of its picture, is drawn."""
    if plan.picture:
        return set(enclose_in_cells(plan.picture.box).cells())
    cells: set[Cell] = set()
    for room in plan.rooms:
        area = enclose_in_cells(measure_bounds(room.shape))
        if room.shape.area > area.w * area.h - 0.5:
            cells.update(area.cells())
            continue
        shapely.prepare(room.shape)
        x, y = np.mgrid[area.x : area.right, area.y : area.bottom].reshape(2, -1)
        held = shapely.intersects(room.shape, shapely.box(x + 0.02, y + 0.02, x + 0.98, y + 0.98))
        cells.update(zip(x[held].tolist(), y[held].tolist(), strict=True))
    return cells


def enclose_in_cells(box: Box) -> CellRect:
    """Return the whole squares that hold `box`."""
    x, y = math.floor(box.x + 0.01), math.floor(box.y + 0.01)
    return CellRect(x, y, max(1, math.ceil(box.right - 0.01) - x), max(1, math.ceil(box.bottom - 0.01) - y))


def cells_to_box(area: CellRect | Box, square: float) -> Box:
    """Return the box that `area` covers, with squares of the given side."""
    return Box(area.x * square, area.y * square, area.w * square, area.h * square)
