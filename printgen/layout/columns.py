"""Shares slices among columns. Rule sheets, the guide and a dungeon's key all flow through this."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from printgen.layout.blocks import Slice, measure_height

GUTTER = 7


class SliceGroup(NamedTuple):
    """Slices that stay in one column."""

    slices: list[Slice]
    height: float
    starts_column: bool


def measure_column(width: float, count: int, gap: float = GUTTER) -> float:
    """Return the width of each of `count` columns."""
    return (width + gap) / count - gap


def group_slices(slices: Sequence[Slice], page_height: float) -> list[SliceGroup]:
    """Group the slices that keep together, unless they would fill most of a page. The first starts a column."""
    groups: list[SliceGroup] = []
    run: list[Slice] = []
    height = 0.0
    for index, each in enumerate(slices):
        if run and height + each.gap + each.height > 0.7 * page_height:
            groups.append(SliceGroup(run, height, not groups))
            run = []
        height = each.height + (height + each.gap if run else 0)
        run.append(each)
        if not each.keep or index == len(slices) - 1:
            groups.append(SliceGroup(run, height, not groups))
            run = []
    return groups


def _fill_columns(groups: list[SliceGroup], start: int, count: int, room: float) -> tuple[list[list[Slice]], int]:
    """Fill up to `count` columns in turn. Return them, and the index of the first group that is left over."""
    columns: list[list[Slice]] = []
    while len(columns) < count and start < len(groups) and groups[start].height <= room:
        first, *rest = groups[start].slices
        repeats = first.header and first.header.height + groups[start].height <= room
        column = [first.header, replace(first, gap=0), *rest] if first.header and repeats else [first, *rest]
        used = measure_height(column)
        start += 1
        while start < len(groups) and not groups[start].starts_column:
            used += groups[start].slices[0].gap + groups[start].height
            if used > room:
                break
            column += groups[start].slices
            start += 1
        columns.append(column)
    return columns, start


def find_balanced_height(groups: list[SliceGroup], start: int, count: int, room: float) -> float:
    """Return the least height at which the groups from `start` on fit `count` columns, or else `room`."""
    # Room is kept for a repeated header, which filling would otherwise leave out to gain height.
    low = max(each.height + (header.height if (header := each.slices[0].header) else 0) for each in groups[start:])
    high = room
    while high - low > 0.2:
        middle = (low + high) / 2
        low, high = (low, middle) if _fill_columns(groups, start, count, middle)[1] == len(groups) else (middle, high)
    return high


def fill_page(
    groups: list[SliceGroup], start: int, count: int, room: float, is_empty: bool
) -> tuple[list[list[Slice]], int]:
    """Fill a page's columns, evenly if it is the last. Return them, and the index of the first group left over.

    A page that `is_empty` takes one group even if that is too tall, since no other page would do better.
    """
    columns, end = _fill_columns(groups, start, count, room)
    if end == start and is_empty:
        return [groups[start].slices], start + 1
    if end == len(groups):
        return _fill_columns(groups, start, count, find_balanced_height(groups, start, count, room))
    return columns, end
