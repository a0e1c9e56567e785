"""A sheet before it is drawn, and the room that the paper gives it."""

from collections.abc import Iterable
from typing import NamedTuple

from printgen.model.diagnostic import KitError
from printgen.model.geometry import TOLERANCE, Affine, Box, Size, fits_either_way, format_size, rotate, translate
from printgen.model.piece import Piece
from printgen.model.sheet import PAPERS, Placement, PrintSettings

# Pieces are kept this far from the foot of the area, where they can be, to leave room for the caption.
CAPTION_ROOM = 5


class SheetPlan(NamedTuple):
    """One sheet's size, and where its pieces go."""

    size: Size
    placements: list[Placement]


def list_copies(pieces: Iterable[Piece], part: str = "") -> list[Placement]:
    """Return a placement for each copy of each piece, not yet moved to any place."""
    return [each for piece in pieces for each in [Placement(piece, translate(0, 0), piece.box, part)] * piece.copies]


def list_orientations(settings: PrintSettings) -> list[tuple[Size, Box]]:
    """Return the page's size and usable area, in portrait and then in landscape."""
    (_, width, height), (w, h) = settings.paper, settings.printable_size
    upright = Box.centered((width / 2, height / 2), w, h)
    return [((width, height), upright), ((height, width), Box(upright.y, upright.x, h, w))]


def get_usable_area(size: Size, settings: PrintSettings) -> Box:
    """Return the area that pieces may take on a page of this size."""
    return list_orientations(settings)[size[0] > size[1]][1]


def fits_in(area: Box, w: float, h: float) -> bool:
    return w <= area.w + TOLERANCE and h <= area.h + TOLERANCE


def move_box_to(box: Box, x: float, y: float, turned: bool = False) -> Affine:
    """Return the transform that puts the top left of a box at (x, y), after a quarter turn if `turned`."""
    if not turned:
        return translate(x - box.x, y - box.y)
    box = rotate(90).map_box(box)
    return translate(x - box.x, y - box.y) @ rotate(90)


def make_too_large_error(piece: Piece, settings: PrintSettings) -> KitError:
    (w, h), paper = settings.printable_size, settings.paper
    fitting = [
        name
        for name in ("a4", "letter", "a3", "legal", "tabloid")
        if fits_either_way(piece.box.size, PrintSettings(PAPERS[name]).printable_size, TOLERANCE)
        and PAPERS[name] != paper
    ]
    size = format_size((paper.width, paper.height))
    named = f"{paper.name} paper" + f" ({size})" * (paper.name != size)
    return KitError(
        "too-large",
        f"{piece.name} is {format_size(piece.box.size)}, but {named} takes at most {format_size((w, h))}",
        piece.at,
        "make it smaller" + (f", or use --paper {fitting[0]}" if fitting else "; printgen never scales a piece to fit"),
    )
