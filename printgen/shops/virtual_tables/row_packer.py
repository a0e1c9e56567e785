"""Packs boxes in rows, on a surface that has no fixed size: a virtual table, or a model's texture."""

import math
from collections.abc import Sequence

from printgen.model.geometry import Box, Size


def lay_out_rows(sizes: Sequence[Size], gap: float, aspect: float = 1.6) -> list[Box]:
    """Return a box for each size, in rows that do not overlap. The whole is near `aspect` wide for its depth."""
    if not sizes:
        return []
    order = sorted(range(len(sizes)), key=lambda index: -round(sizes[index][1]))
    widest, area = max(w for w, _ in sizes), sum((w + gap) * (h + gap) for w, h in sizes)
    tries = [_fill_rows(sizes, order, gap, max(widest, math.sqrt(area * aspect) * n / 10)) for n in range(8, 17)]
    return min(tries, key=lambda boxes: max((whole := Box.enclosing(boxes)).w, whole.h * aspect))


def _fill_rows(sizes: Sequence[Size], order: list[int], gap: float, width: float) -> list[Box]:
    """Fill each row from the left, stacking things where the row is deep enough for that."""
    boxes: dict[int, Box] = {}
    top = bottom = right = 0.0
    last: Box | None = None
    for index in order:
        w, h = sizes[index]
        if last and last.bottom + gap + h <= bottom and last.x + w <= width:
            last = Box(last.x, last.bottom + gap, w, h)
        elif last and right + gap + w <= width:
            last = Box(right + gap, top, w, h)
        else:
            top, right = bottom + gap * bool(last), 0
            last = Box(0, top, w, h)
        boxes[index], right, bottom = last, max(right, last.right), max(bottom, last.bottom)
    return [boxes[index] for index in range(len(sizes))]
