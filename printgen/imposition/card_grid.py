"""Lays cards of one size out in rows and columns, so that their cuts line up."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from printgen.imposition.sheet_plan import list_orientations
from printgen.model.geometry import TOLERANCE, Affine, Box, Size, translate
from printgen.model.piece import Piece
from printgen.model.sheet import Placement, PrintSettings

# The bleed that shows round the outside of a grid.
GRID_BLEED = 3


class CardGrid(NamedTuple):
    """The size of a grid's cards, and the space between them."""

    w: float
    h: float
    gap: float

    @staticmethod
    def of(card: Piece, settings: PrintSettings) -> "CardGrid":
        return CardGrid(card.box.w, card.box.h, settings.gap or card.gap)

    def count_fitting(self, w: float, h: float) -> tuple[int, int]:
        """Return how many columns and rows fit in a width and a height."""
        spare = self.gap + TOLERANCE
        return int((w + spare) / (self.w + self.gap)), int((h + spare) / (self.h + self.gap))

    def fill_sheet(self, settings: PrintSettings) -> tuple[int, int, Size]:
        """Return the columns, the rows and the page size that put most cards on a sheet."""
        options = [(*self.count_fitting(area.w, area.h), size) for size, area in list_orientations(settings)]
        return max(options, key=lambda option: option[0] * option[1])

    def measure(self, count: int, columns: int) -> Box:
        """Return the box round the cuts of `count` cards, from the origin."""
        rows = math.ceil(count / columns)
        return Box(0, 0, min(count, columns) * (self.w + self.gap) - self.gap, rows * (self.h + self.gap) - self.gap)

    def place_cards(self, cards: Sequence[Placement], columns: int, origin: Affine, number: int = 1) -> list[Placement]:
        """Place cards row by row from `origin`, as the grid of this `number` on their sheet."""
        return [
            Placement(piece, *_list_slots(self, len(cards), columns, origin, piece.box, piece.bleed)[n], part, number)
            for n, (piece, _, _, part, _) in enumerate(cards)
        ]


@lru_cache(maxsize=32)
def _list_slots(
    grid: CardGrid, count: int, columns: int, origin: Affine, box: Box, bleed: float
) -> list[tuple[Affine, Box]]:
    """Return each card's transform and window. Bleed shows on the sides that have no neighbour, and in the gaps."""
    (w, h, gap), slots = grid, []
    for index in range(count):
        row, column = divmod(index, columns)
        free = column == 0, row == 0, column == columns - 1 or index == count - 1, index + columns >= count
        west, north, east, south = [min(bleed, GRID_BLEED if side else gap / 2) for side in free]
        window = Box(box.x - west, box.y - north, w + west + east, h + north + south)
        slots.append((origin @ translate(column * (w + gap) - box.x, row * (h + gap) - box.y), window))
    return slots
