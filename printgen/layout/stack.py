"""Places things in a row or a column of a box. Galleries break their rows, and tables share their width, here too."""

import math
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from printgen.model.geometry import TOLERANCE, Box, Size
from printgen.model.records import record

StackAlign = Literal["stretch", "start", "center", "end"]
StackJustify = Literal["start", "center", "end", "space-between", "space-around"]
_SHARES = {"center": 0.5, "end": 1.0}


class StackItem(NamedTuple):
    """Something to place. `measure` gives the size that it needs when it is offered a width.

    A `width` or `height` of None follows from the content. Along the stack, an item that grows has at least that size.
    """

    measure: Callable[[float], Size]
    width: float | None = None
    height: float | None = None
    grow: float = 0

    def find_width(self, offered: float) -> float:
        return self.measure(offered)[0] if self.width is None else self.width

    def find_height(self, width: float) -> float:
        return self.measure(width)[1] if self.height is None else self.height


class StackResult(NamedTuple):
    """Each item's box, from the stack's top left, and the room that they need. It may be more than was offered."""

    boxes: list[Box]
    needed: Size

    def fits(self, width: float, height: float) -> bool:
        return self.needed[0] <= width + TOLERANCE and self.needed[1] <= height + TOLERANCE


@record
class Stack:
    """How to place items: `justify` acts along the stack, and `align` across it."""

    horizontal: bool
    gap: float = 0
    align: StackAlign = "stretch"
    justify: StackJustify = "start"
    wrap: bool = False

    def arrange(self, items: Sequence[StackItem], width: float, height: float = math.inf) -> StackResult:
        """Place items in a box. With no `height`, the stack is as high as they need."""
        if not items:
            return StackResult([], (0, 0))
        return (self._arrange_rows if self.horizontal else self._arrange_columns)(items, width, height)

    def measure(self, items: Sequence[StackItem], width: float, height: float = math.inf) -> Size:
        """Return the room that `arrange` would say the items need."""
        if self.horizontal or self.wrap or not items:
            return self.arrange(items, width, height).needed
        widths, least = self._measure_column(items, width)
        return max(widths), max(0, sum(least) + self.gap * (len(items) - 1))

    def _arrange_rows(self, items: Sequence[StackItem], width: float, height: float) -> StackResult:
        most = [item.find_width(width) for item in items]
        lines = self._break_lines(most, width)
        boxes: list[Box] = []
        y = across = down = 0.0
        for line in lines:
            row, wanted, gaps = items[line], most[line], self.gap * (len(most[line]) - 1)
            if sum(wanted) + gaps > width + TOLERANCE:
                wanted = _share_widths([item.find_width(0) for item in row], wanted, width - gaps)
            widths = _grow_lengths(wanted, row, width - gaps)
            heights = [item.find_height(w) for item, w in zip(row, widths, strict=True)]
            tall = height if len(lines) == 1 and height < math.inf else max(heights)
            # An item with no fixed height is held to the row's, and must then shrink its own content.
            heights = [min(h, tall) if item.height is None else h for item, h in zip(row, heights, strict=True)]
            for item, x, w, h in zip(row, self._find_starts(widths, width), widths, heights, strict=True):
                top, h = self._align_across(h, tall, item.height is None)
                boxes.append(Box(x, y + top, w, h))
            across, down = max(across, sum(wanted) + gaps), y + max(heights)
            y += tall + self.gap
        return StackResult(boxes, (across, down))

    def _measure_column(self, items: Sequence[StackItem], width: float) -> tuple[list[float], list[float]]:
        """Return the width and the least height of each item."""
        # Offered no width at all, an item is asked for the least that it can do with.
        limit = width or math.inf
        widths = [min(item.find_width(width), limit) if item.width is None else item.width for item in items]
        stretched = self.align == "stretch" and not self.wrap
        least = [
            item.find_height(width if stretched and item.width is None else w)
            for item, w in zip(items, widths, strict=True)
        ]
        return widths, least

    def _arrange_columns(self, items: Sequence[StackItem], width: float, height: float) -> StackResult:
        widths, least = self._measure_column(items, width)
        lines = self._break_lines(least, height)
        boxes: list[Box] = []
        x = across = down = 0.0
        for line in lines:
            column, gaps = items[line], self.gap * (len(least[line]) - 1)
            needed = sum(least[line]) + gaps
            room, wide = needed if height == math.inf else height, width if len(lines) == 1 else max(widths[line])
            heights = _grow_lengths(least[line], column, room - gaps)
            for item, y, w, h in zip(column, self._find_starts(heights, room), widths[line], heights, strict=True):
                left, w = self._align_across(w, wide, item.width is None)
                boxes.append(Box(x + left, y, w, h))
            across, down = x + max(widths[line]), max(down, needed)
            x += wide + self.gap
        return StackResult(boxes, (across, down))

    def _break_lines(self, lengths: Sequence[float], room: float) -> list[slice]:
        return break_lines(lengths, room, self.gap) if self.wrap else [slice(len(lengths))]

    def _find_starts(self, lengths: Sequence[float], room: float) -> list[float]:
        """Return where each item starts along the stack."""
        spare = max(0, room - sum(lengths) - self.gap * (len(lengths) - 1))
        at, extra = spare * _SHARES.get(self.justify, 0), 0.0
        if self.justify == "space-between":
            extra = spare / max(1, len(lengths) - 1)
        elif self.justify == "space-around":
            at, extra = spare / len(lengths) / 2, spare / len(lengths)
        starts = []
        for length in lengths:
            starts.append(at)
            at += length + self.gap + extra
        return starts

    def _align_across(self, length: float, room: float, may_stretch: bool) -> tuple[float, float]:
        """Return an item's start and length across the stack."""
        if self.align == "stretch" and may_stretch:
            return 0, room
        return (room - length) * _SHARES.get(self.align, 0), length


def break_lines(lengths: Sequence[float], room: float, gap: float) -> list[slice]:
    """Split a run of lengths into lines that each fit `room`. One that is too long has a line to itself."""
    lines, first, used = [], 0, 0.0
    for index, length in enumerate(lengths):
        if index > first and used + length > room + TOLERANCE:
            lines.append(slice(first, index))
            first, used = index, 0
        used += length + gap
    return [*lines, slice(first, len(lengths))]


def fit_columns(measure: Callable[[float], list[float]], width: float, widest: float) -> tuple[list[float], float]:
    """Return the widths of a table's columns, stretched to fill `width`, and the width that they need.

    `measure` gives each column's width when its cells are wrapped at a given width, which is never over `widest`.
    """
    widths = measure(widest)
    if sum(widths) > width:
        widths = _share_widths(measure(0), widths, width)
    needed = sum(widths)
    return [each * max(1, width / needed) for each in widths], needed


def _share_widths(least: Sequence[float], most: Sequence[float], width: float) -> list[float]:
    """Share a width that is too small for all. Short texts stay on one line, and the wordiest gets the most."""
    if sum(least) >= width:
        return list(least)

    def fill_to(level: float) -> list[float]:
        return [min(high, max(low, level * max(high, 0) ** 0.6)) for low, high in zip(least, most, strict=True)]

    low, high = 0.0, width
    for _ in range(30):
        middle = (low + high) / 2
        low, high = (middle, high) if sum(fill_to(middle)) <= width else (low, middle)
    return fill_to(low)


def _grow_lengths(least: Sequence[float], items: Sequence[StackItem], room: float) -> list[float]:
    """Share what is left of `room` among the items that grow, in proportion. None gets less than it needs."""
    lengths = list(least)
    if not (growing := [n for n, item in enumerate(items) if item.grow]):
        return lengths
    growing.sort(key=lambda n: -least[n] / items[n].grow)
    left = room - sum(least) + sum(least[n] for n in growing)
    shares = sum(items[n].grow for n in growing)
    for n in growing:
        lengths[n] = max(least[n], left * items[n].grow / max(shares, items[n].grow))
        left, shares = left - lengths[n], shares - items[n].grow
    return lengths
