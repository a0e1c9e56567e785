"""Adapts artwork to a shop's press without moving or scaling what is kept: a longer bleed, and wider hairlines."""

import math
from dataclasses import replace

from printgen.model.drawing import Drawing, Group, Item, PathItem, group, make_shared_group, measure_scale
from printgen.model.geometry import Affine, Box, scale, translate
from printgen.model.outline import rect
from printgen.model.piece import Piece

_MOST_BANDS = 12


def extend_bleed(drawing: Drawing, piece: Piece, page: Box) -> list[Drawing]:
    """Return layers that fill `page`, the artwork last. Beneath it, enlarged copies each show a band of its bleed."""
    (x, y), (_, _, w, h) = piece.box.center, piece.box
    # The very end of a bleed is ragged. With no bleed, the piece's own edge is repeated.
    reach = 0.85 * piece.bleed
    band = reach or 1

    def zoom(across: float, down: float) -> Affine:
        return translate(x, y) @ scale(across, down) @ translate(-x, -y)

    window = piece.silhouette.transform(zoom(1 + 2 * reach / w, 1 + 2 * reach / h))
    artwork = make_shared_group([group(drawing, clip=window)])
    steps = [(length + 2 * reach) / (length + 2 * reach - 2 * band) for length in (w, h)]
    # A round or hexagonal piece must grow further, to reach the page's corners.
    room = [length * (1.6 if piece.shape else 1) for length in (page.w, page.h)]
    needed = max(math.log(r / (n + 2 * reach)) / math.log(step) for r, n, step in zip(room, (w, h), steps, strict=True))
    bands = range(min(_MOST_BANDS, math.ceil(needed)), 0, -1)
    beneath = [group([artwork], zoom(steps[0] ** n, steps[1] ** n)) for n in bands]
    return [(group(beneath, clip=rect(page)),), (artwork,)]


class LineWidener:
    """Widens every stroke that is thinner than `least` millimetres. What it need not change stays the same object."""

    def __init__(self, least: float) -> None:
        self._least = least
        self._done: dict[tuple[Item, float], Item] = {}
        self.has_widened = False

    def widen(self, drawing: Drawing, zoom: float = 1) -> Drawing:
        return tuple(self._widen_item(item, zoom) for item in drawing) if self._least else drawing

    def _widen_item(self, item: Item, zoom: float) -> Item:
        if (item, zoom) not in self._done:
            result = item
            if isinstance(item, Group):
                items = self.widen(item.items, zoom * measure_scale(item.transform))
                result = item if items == item.items else replace(item, items=items)
            elif isinstance(item, PathItem) and item.stroke and 0 < item.width * zoom < self._least - 0.001:
                result, self.has_widened = replace(item, width=self._least / zoom), True
            self._done[item, zoom] = result
        return self._done[item, zoom]
