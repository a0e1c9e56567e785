"""Paper, and pieces placed on it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from printgen.model.drawing import Drawing
from printgen.model.geometry import Affine, Box, Point, Polyline, Size, mirror_x, mirror_y
from printgen.model.lines import CutFoldLines
from printgen.model.piece import Part, Piece

MARGIN = 6.35
# Margins at the long and the short edges, which keep pieces clear of the registration marks.
REGISTRATION_MARGINS = 13.5, 18.0

PaperName = Literal["a4", "letter", "a3"]
Sides = Literal["long", "short", "single", "fold"]


class Paper(NamedTuple):
    """A paper size, upright: the width is the short side."""

    name: str
    width: float
    height: float


PAPERS: dict[PaperName, Paper] = {
    "a4": Paper("A4", 210, 297),
    "letter": Paper("Letter", 215.9, 279.4),
    "a3": Paper("A3", 297, 420),
}


@dataclass(frozen=True)
class PrintSettings:
    """How the job will be printed. `marks` asks for a cutter's registration marks.

    `landscape_offset` replaces `back_offset` on landscape pages, since a printer's drift does not turn with the page.
    """

    paper: Paper
    sides: Sides = "long"
    back_offset: Point = (0, 0)
    marks: bool = False
    landscape_offset: Point | None = None

    @property
    def printable_size(self) -> Size:
        """The size of the largest piece, bleed included, that an upright sheet takes."""
        across, down = REGISTRATION_MARGINS if self.marks else (MARGIN, MARGIN)
        return self.paper.width - 2 * across, self.paper.height - 2 * down

    @property
    def flip_edge(self) -> Literal["long", "short"]:
        """The edge on which sheets are turned over."""
        return "short" if self.sides == "short" else "long"

    def get_back_offset(self, size: Size) -> Point:
        """Return the shift that is added to everything on a back page of this size."""
        return self.landscape_offset if size[0] > size[1] and self.landscape_offset else self.back_offset

    def get_flip(self, size: Size) -> Affine:
        """Return the transform from a place on the front page to the place behind it on the back page."""
        width, height = size
        return mirror_x(width) if (height >= width) == (self.flip_edge == "long") else mirror_y(height)


class Placement(NamedTuple):
    """A piece placed on a sheet.

    `transform` moves and turns; it never scales. `window` is the artwork that shows, in the piece's coordinates.
    """

    piece: Piece
    transform: Affine
    window: Box

    @property
    def box(self) -> Box:
        return self.transform.map_box(self.piece.box)


class Page(NamedTuple):
    """One printed side: its size and all that is drawn on it."""

    size: Size
    drawing: Drawing


@dataclass(frozen=True, eq=False)
class Sheet:
    """One sheet of paper with its pieces.

    `front` and `back` hold artwork and marks. Formats add `lines`, which `flip` carries to the back. `registration`
    repeats for the cut files the marks that are printed on `front`, as closed outlines.
    """

    size: Size
    placements: tuple[Placement, ...]
    front: Drawing
    back: Drawing | None
    lines: CutFoldLines
    flip: Affine
    registration: tuple[Polyline, ...] = ()


@dataclass(frozen=True)
class ImposedPart:
    """A part of a kit, with the sheets on which it was placed."""

    name: str
    kind: str
    title: str
    part: Part
    sheets: tuple[Sheet, ...]
