"""Decides which sheet each piece goes on, and where."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from printgen.model.diagnostic import KitError
from printgen.model.geometry import TOLERANCE, Affine, Box, Size, format_mm, rotate, translate
from printgen.model.piece import Piece
from printgen.model.sheet import PAPERS, Placement, PrintSettings

# Pieces are kept this far from the foot of the area, where they can be, to leave room for the caption.
CAPTION_ROOM = 5
GRID_BLEED = 3
_GAP = 2
_OPEN_SHEETS = 4


class SheetPlan(NamedTuple):
    """One sheet's size, and where its pieces go."""

    size: Size
    placements: list[Placement]


def _list_orientations(settings: PrintSettings) -> list[tuple[Size, Box]]:
    """Return the page's size and usable area, in portrait and then in landscape."""
    (_, width, height), (w, h) = settings.paper, settings.printable_size
    upright = Box.centered((width / 2, height / 2), w, h)
    return [((width, height), upright), ((height, width), Box(upright.y, upright.x, h, w))]


def get_usable_area(size: Size, settings: PrintSettings) -> Box:
    """Return the area that pieces may take on a page of this size."""
    return _list_orientations(settings)[size[0] > size[1]][1]


def _fits_in(area: Box, w: float, h: float) -> bool:
    return w <= area.w + TOLERANCE and h <= area.h + TOLERANCE


def _make_too_large_error(piece: Piece, settings: PrintSettings) -> KitError:
    short, long = sorted(piece.box[2:])
    (w, h), paper = settings.printable_size, settings.paper
    fitting = [
        n
        for n, each in PAPERS.items()
        if _fits_in(Box(0, 0, *PrintSettings(each).printable_size), short, long) and each != paper
    ]
    return KitError(
        "too-large",
        f"{piece.name} is {format_mm(piece.box.w)} × {format_mm(piece.box.h)} mm, but {paper.name} paper"
        f" ({format_mm(paper.width)} × {format_mm(paper.height)} mm) takes at most {format_mm(w)} × {format_mm(h)} mm",
        piece.at,
        "make it smaller" + (f", or use --paper {fitting[0]}" if fitting else "; printgen never scales a piece to fit"),
    )


def _move_to(piece: Piece, x: float, y: float, turned: bool = False) -> Affine:
    """Return the transform that puts the top left of a piece's box at (x, y), after a quarter turn if `turned`."""
    if not turned:
        return translate(x - piece.box.x, y - piece.box.y)
    box = rotate(90).map_box(piece.box)
    return translate(x - box.x, y - box.y) @ rotate(90)


def _expand_copies(pieces: Sequence[Piece]) -> Iterator[Piece]:
    return (piece for piece in pieces for _ in range(piece.copies))


def arrange_one_per_sheet(pieces: Sequence[Piece], settings: PrintSettings) -> list[SheetPlan]:
    """Give each piece its own sheet, in portrait if it fits.

    A piece too large for registration marks does without them.
    """
    layouts = []
    unmarked = replace(settings, marks=False)
    for piece in _expand_copies(pieces):
        _, _, w, h = piece.box
        options = _list_orientations(settings) if settings.marks and any(piece.lines.group_by_role().values()) else []
        options += [(size, Box(0, 0, *size) if piece.caption else area) for size, area in _list_orientations(unmarked)]
        size = next((size for size, area in options if _fits_in(area, w, h)), None)
        if size is None:
            raise _make_too_large_error(piece, unmarked)
        place = _move_to(piece, (size[0] - w) / 2, (size[1] - h) / 2)
        layouts.append(SheetPlan(size, [Placement(piece, place, piece.box.inset(-piece.bleed))]))
    return layouts


def arrange_in_grid(pieces: Sequence[Piece], settings: PrintSettings) -> list[SheetPlan]:
    """Arrange cards of one size in a centred block, sharing their cuts unless they ask for a gap.

    Those with the same back stay together.
    """
    (_, _, w, h), gap = pieces[0].box, pieces[0].gap
    across, down = w + gap, h + gap
    options = [
        (int((a.w + gap + TOLERANCE) / across), int((a.h + gap + TOLERANCE) / down), size)
        for size, a in _list_orientations(settings)
    ]
    columns, rows, size = max(options, key=lambda option: option[0] * option[1])
    if not columns * rows and settings.marks:
        return arrange_in_grid(pieces, replace(settings, marks=False))
    if not columns * rows:
        raise _make_too_large_error(pieces[0], settings)
    left, top = (size[0] - columns * across + gap) / 2, (size[1] - rows * down + gap) / 2
    by_back: dict[object, list[Piece]] = {}
    for piece in pieces:
        by_back.setdefault(piece.back, []).append(piece)
    cards = [card for same in by_back.values() for card in _expand_copies(same)]

    @cache
    def compute_slots(count: int, box: Box, bleed: float) -> list[tuple[Affine, Box]]:
        """Return each card's transform and window, on a sheet that holds `count`."""
        found = []
        for index in range(count):
            row, column = divmod(index, columns)
            # Bleed shows only on the sides that have no neighbour, and in the gaps.
            free = column == 0, row == 0, column == columns - 1 or index == count - 1, index + columns >= count
            west, north, east, south = [min(bleed, GRID_BLEED if side else gap / 2) for side in free]
            window = Box(box.x - west, box.y - north, w + west + east, h + north + south)
            found.append((translate(left + column * across - box.x, top + row * down - box.y), window))
        return found

    batches = (cards[first : first + columns * rows] for first in range(0, len(cards), columns * rows))
    return [
        SheetPlan(
            size, [Placement(card, *compute_slots(len(batch), card.box, card.bleed)[n]) for n, card in enumerate(batch)]
        )
        for batch in batches
    ]


def arrange_packed(pieces: Sequence[Piece], settings: PrintSettings) -> list[SheetPlan]:
    """Pack pieces on as few sheets as a greedy search finds. They are turned only where that saves a sheet."""
    tries = [
        _pack_greedily(pieces, settings, size, area, turning)
        for turning in (False, True)
        for size, area in _list_orientations(settings)
    ]
    return min(tries, key=len)


def _pack_greedily(
    pieces: Sequence[Piece], settings: PrintSettings, size: Size, area: Box, turning: bool
) -> list[SheetPlan]:
    """Pack pieces, largest first, on sheets of one orientation."""
    room = Box(area.x, area.y, area.w + _GAP, area.h - CAPTION_ROOM + _GAP)
    sheets: list[tuple[list[Box], list[Placement]]] = []
    alone = []
    for piece in _expand_copies(sorted(pieces, key=lambda piece: -round(piece.box.w * piece.box.h))):
        window = piece.box.inset(-piece.bleed)
        shapes = [(window.w + _GAP, window.h + _GAP, False), (window.h + _GAP, window.w + _GAP, True)][: 1 + turning]
        if piece.caption or not any(_fits_in(room, w, h) for w, h, _ in shapes):
            alone.append(piece)
            continue
        for free, placements in [*sheets[-_OPEN_SHEETS:], ([room], [])]:
            spots = [(Box(b.x, b.y, w, h), turned) for b in free for w, h, turned in shapes if _fits_in(b, w, h)]
            if spots:
                spot, turned = min(spots, key=lambda each: (round(each[0].bottom, 2), each[0].x))
                if not placements:
                    sheets.append((free, placements))
                placements.append(
                    Placement(piece, _move_to(piece, spot.x + piece.bleed, spot.y + piece.bleed, turned), window)
                )
                free[:] = _subtract_box(free, spot)
                break
    singles = [layout for piece in dict.fromkeys(alone) for layout in arrange_one_per_sheet([piece], settings)]
    return singles + [SheetPlan(size, _center_placements(placements, size[0])) for _, placements in sheets]


def _subtract_box(free: list[Box], used: Box) -> list[Box]:
    """Return the largest empty rectangles that are left of `free` once `used` is taken."""
    kept = [box for box in free if not box.overlaps(used)]
    new: list[Box] = []
    for box in free:
        if box.overlaps(used):
            new += box._replace(w=used.x - box.x), box._replace(x=used.right, w=box.right - used.right)
            new += box._replace(h=used.y - box.y), box._replace(y=used.bottom, h=box.bottom - used.bottom)
    for box in sorted(new, key=lambda box: -box.w * box.h):
        if min(box.w, box.h) > _GAP and not any(other.contains(box) for other in kept):
            kept.append(box)
    return kept


def _center_placements(placements: list[Placement], width: float) -> list[Placement]:
    block = Box.enclosing(each.transform.map_box(each.window) for each in placements)
    shift = translate(width / 2 - block.center[0], 0)
    return [each._replace(transform=shift @ each.transform) for each in placements]
