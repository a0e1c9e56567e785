"""Packs grids of cards and loose pieces on sheets.

Grids go first. Each one divides the room that it takes with two straight cuts, and nothing is ever laid across such a
cut, so a guillotine can free the cards. Loose pieces then fill the largest empty rectangles that are left.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printgen.imposition.card_grid import GRID_BLEED, CardGrid
from printgen.imposition.free_space import FreeSpace
from printgen.imposition.sheet_plan import CAPTION_ROOM, SheetPlan, move_box_to
from printgen.model.geometry import Box, Size, translate
from printgen.model.sheet import Placement

_SPACING = 2
_AROUND_GRID = 2 * GRID_BLEED + _SPACING


class CardBlock(NamedTuple):
    """Cards that stay together in one grid."""

    grid: CardGrid
    cards: Sequence[Placement]


class PackingStrategy(NamedTuple):
    """One way to pack.

    Loose pieces are turned only with `turning`, and taken by area unless `longest_first`. A grid takes its `shape`th
    most compact shape, and the first cut beside it runs down the sheet if `cut_down`, or else across.
    With `clear_cuts`, no loose piece lies in line with any cut of the cards.
    Only the last `open_sheets` are searched for room.
    """

    size: Size
    area: Box
    turning: bool
    longest_first: bool = False
    shape: int = 0
    cut_down: bool = False
    open_sheets: int = 4
    clear_cuts: bool = False


class PackingResult(NamedTuple):
    """The sheets, and what is too large to lie beside anything else."""

    plans: list[SheetPlan]
    lone_blocks: list[CardBlock]
    lone_pieces: list[Placement]

    @property
    def sheet_count(self) -> int:
        return len(self.plans) + len(self.lone_blocks) + len(self.lone_pieces)


class _OpenSheet(NamedTuple):
    free: FreeSpace
    placements: list[Placement]


def pack_sheets(blocks: Sequence[CardBlock], pieces: Sequence[Placement], strategy: PackingStrategy) -> PackingResult:
    """Put each block and then each piece, largest first, on the first sheet that has room for it."""
    x, y, w, h = strategy.area
    room = Box(x, y, w + _SPACING, h - CAPTION_ROOM + _SPACING)
    sheets: list[_OpenSheet] = []
    result = PackingResult([], [], [])

    def iter_sheets() -> Iterator[_OpenSheet]:
        yield from sheets[-strategy.open_sheets :]
        sheets.append(_OpenSheet(FreeSpace(room, _SPACING), []))
        yield sheets[-1]
        sheets.pop()

    def rank_piece(each: Placement) -> tuple[int, int]:
        box = each.piece.box
        return -round(max(box.w, box.h)) * strategy.longest_first, -round(box.w * box.h)

    for block in sorted(blocks, key=lambda block: -block.grid.w * block.grid.h * len(block.cards)):
        if not any(_place_block(block, sheet, strategy) for sheet in iter_sheets()):
            result.lone_blocks.append(block)
    for sheet in sheets if strategy.clear_cuts else ():
        _clear_cuts(sheet, room)
    for each in sorted(pieces, key=rank_piece):
        if each.piece.caption or not any(_place_piece(each, sheet, strategy.turning) for sheet in iter_sheets()):
            result.lone_pieces.append(each)
    result.plans.extend(SheetPlan(strategy.size, _center(placements, strategy.size[0])) for _, placements in sheets)
    return result


def count_fewest_sheets(copies: Sequence[Placement], room: Size) -> int:
    """Return how many sheets the pieces need by their area alone, with the space that loose ones keep round them."""
    sheet = math.prod(room)
    boxes = (each.piece.box.inset(0 if each.grid else -each.piece.bleed - _SPACING / 2) for each in copies)
    return math.ceil(sum(min(1, box.w * box.h / sheet) for box in boxes) - 1e-6)


def _place_piece(each: Placement, sheet: _OpenSheet, turning: bool) -> bool:
    """Put a piece as high on the sheet as it will go. Return whether there was room."""
    piece = each.piece
    window = piece.box.inset(-piece.bleed)
    w, h = window.w + _SPACING, window.h + _SPACING
    if not (found := sheet.free.find_spot([(w, h), (h, w)] if turning else [(w, h)])):
        return False
    spot, turned = found
    transform = move_box_to(piece.box, spot.x + piece.bleed, spot.y + piece.bleed, bool(turned))
    sheet.placements.append(Placement(piece, transform, window, each.part))
    sheet.free.take(spot)
    return True


def _place_block(block: CardBlock, sheet: _OpenSheet, strategy: PackingStrategy) -> bool:
    """Put a grid in a corner of a free box, and divide the rest of that box. Return whether there was room."""
    free = sheet.free.boxes
    for box in free:
        if not (shapes := _list_shapes(block, box)):
            continue
        (grid, cards), (columns, turned) = block, shapes[strategy.shape % len(shapes)]
        cuts = grid.measure(len(cards), columns)
        origin = move_box_to(cuts, box.x + GRID_BLEED, box.y + GRID_BLEED, turned)
        _, _, w, h = origin.map_box(cuts).inset(-_AROUND_GRID / 2)
        free.remove(box)
        free.append(Box(box.x + w, box.y, box.w - w, box.h if strategy.cut_down else h))
        free.append(Box(box.x, box.y + h, w if strategy.cut_down else box.w, box.h - h))
        if last_row := len(cards) % columns:
            # The empty places of the last row lie between cuts that the cards need anyway.
            clear = GRID_BLEED + _SPACING
            left = grid.measure(last_row, columns).w + clear
            top = cuts.h - grid.h + max(0, clear - grid.gap)
            empty = origin.map_box(Box(left, top, max(0, cuts.w - left), max(0, cuts.h - top)))
            free.append(empty._replace(w=empty.w + _SPACING, h=empty.h + _SPACING))
        number = 1 + max((each.grid for each in sheet.placements), default=0)
        sheet.placements.extend(grid.place_cards(cards, columns, origin, number))
        return True
    return False


def _clear_cuts(sheet: _OpenSheet, room: Box) -> None:
    """Divide the free boxes along every cut of the cards, as if it ran from edge to edge."""
    corners = [corner for each in sheet.placements for corner in each.box.corners]
    xs, ys = (sorted({round(corner[axis] + _SPACING / 2, 3) for corner in corners}) for axis in (0, 1))
    for cut in [*(room._replace(x=x, w=0) for x in xs), *(room._replace(y=y, h=0) for y in ys)]:
        sheet.free.take(cut)


def _list_shapes(block: CardBlock, box: Box) -> list[tuple[int, bool]]:
    """Return the columns and the turn of each grid that fits in `box`, those with fewest empty places first."""
    count, shapes = len(block.cards), []
    w, h = box.w - _AROUND_GRID, box.h - _AROUND_GRID
    for turned, room in ((False, (w, h)), (True, (h, w))):
        most, rows = block.grid.count_fitting(*room)
        shapes += [(columns, turned) for columns in range(min(most, count), 0, -1) if columns * rows >= count]
    return sorted(shapes, key=lambda shape: -count % shape[0])


def _center(placements: list[Placement], width: float) -> list[Placement]:
    block = Box.enclosing(each.transform.map_box(each.window) for each in placements)
    shift = translate(width / 2 - block.center[0], 0)
    return [each._replace(transform=shift @ each.transform) for each in placements]
