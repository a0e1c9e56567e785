"""Decides which sheet each piece of one part goes on, and where."""

from collections.abc import Sequence
from dataclasses import replace

from printgen.imposition.card_grid import CardGrid
from printgen.imposition.sheet_plan import (
    SheetPlan,
    fits_in,
    list_copies,
    list_orientations,
    make_too_large_error,
    move_box_to,
)
from printgen.model.geometry import Box, translate
from printgen.model.piece import Piece
from printgen.model.sheet import Placement, PrintSettings


def arrange_one_per_sheet(pieces: Sequence[Piece], settings: PrintSettings, part: str = "") -> list[SheetPlan]:
    """Give each piece its own sheet."""
    return [place_alone(each, settings) for each in list_copies(pieces, part)]


def place_alone(copy: Placement, settings: PrintSettings) -> SheetPlan:
    """Centre a piece on a sheet, in portrait if it fits. One too large for registration marks does without them."""
    piece, unmarked = copy.piece, replace(settings, registration=False)
    _, _, w, h = piece.box
    options = list_orientations(settings) if settings.registration and any(piece.lines.group_by_role().values()) else []
    options += [(size, Box(0, 0, *size) if piece.caption else area) for size, area in list_orientations(unmarked)]
    size = next((size for size, area in options if fits_in(area, w, h)), None)
    if size is None:
        raise make_too_large_error(piece, unmarked)
    place = move_box_to(piece.box, (size[0] - w) / 2, (size[1] - h) / 2)
    return SheetPlan(size, [Placement(piece, place, piece.box.inset(-piece.bleed), copy.part)])


def arrange_in_grid(pieces: Sequence[Piece], settings: PrintSettings, part: str = "") -> list[SheetPlan]:
    """Arrange cards of one size. Those with the same back stay together."""
    by_back: dict[object, list[Piece]] = {}
    for piece in pieces:
        by_back.setdefault(piece.back, []).append(piece)
    return place_in_grids(list_copies((card for same in by_back.values() for card in same), part), settings)


def place_in_grids(cards: Sequence[Placement], settings: PrintSettings) -> list[SheetPlan]:
    """Fill sheets with cards of one size, in a centred grid. They share their cuts unless there is a gap."""
    grid = CardGrid.of(cards[0].piece, settings)
    columns, rows, size = grid.fill_sheet(settings)
    if not (most := columns * rows):
        if settings.registration:
            return place_in_grids(cards, replace(settings, registration=False))
        raise make_too_large_error(cards[0].piece, settings)
    full = grid.measure(most, columns)
    origin = translate((size[0] - full.w) / 2, (size[1] - full.h) / 2)
    batches = (cards[first : first + most] for first in range(0, len(cards), most))
    return [SheetPlan(size, grid.place_cards(batch, columns, origin)) for batch in batches]


def arrange_packed(pieces: Sequence[Piece], settings: PrintSettings, part: str = "") -> list[SheetPlan]:
    """Pack pieces on as few sheets as a greedy search finds. They are turned only where that saves a sheet."""
    from printgen.imposition.packer import PackingStrategy, pack_sheets

    copies = list_copies(pieces, part)
    tries = (
        pack_sheets((), copies, PackingStrategy(size, area, turning))
        for turning in (False, True)
        for size, area in list_orientations(settings)
    )
    best = min(tries, key=lambda result: result.sheet_count)
    return [place_alone(each, settings) for each in best.lone_pieces] + best.plans
