"""Paper, and pieces placed on it."""

from dataclasses import replace
from typing import Literal, NamedTuple

from printgen.model.drawing import Drawing
from printgen.model.geometry import Affine, Box, Point, Polyline, Size, mirror_x, mirror_y
from printgen.model.lines import CutFoldLines
from printgen.model.piece import Part, Piece
from printgen.model.records import record, value_record

MARGIN = 6.35
# Margins at the long and the short edges, which keep pieces clear of the registration marks.
REGISTRATION_MARGINS = 13.5, 30.25
REGISTRATION_STROKE = 0.5

CutMarks = Literal["lines", "corners", "none"]
Sides = Literal["long", "short", "single", "fold"]


class Paper(NamedTuple):
    """A paper size, upright: the width is the short side."""

    name: str
    width: float
    height: float


PAPERS: dict[str, Paper] = {
    "a4": Paper("A4", 210, 297),
    "letter": Paper("Letter", 215.9, 279.4),
    "a3": Paper("A3", 297, 420),
    "a5": Paper("A5", 148, 210),
    "legal": Paper("Legal", 215.9, 355.6),
    "tabloid": Paper("Tabloid", 279.4, 431.8),
}


@value_record
class PrintSettings:
    """How the job will be printed. `registration` asks for a cutter's registration marks.

    `landscape_offset` replaces `back_offset` on landscape pages, since a printer's drift does not turn with the page.
    `gap` is the space between cards, or 0 to leave that to them. `marks` says how cuts are shown.
    """

    paper: Paper
    sides: Sides = "long"
    back_offset: Point = (0, 0)
    registration: bool = False
    landscape_offset: Point | None = None
    gap: float = 0
    marks: CutMarks = "lines"

    @property
    def printable_size(self) -> Size:
        """The size of the largest piece, bleed included, that an upright sheet takes."""
        across, down = REGISTRATION_MARGINS if self.registration else (MARGIN, MARGIN)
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
    `part` names its part. `grid` numbers a sheet's grids of cards from 1, and is 0 for a loose piece.
    """

    piece: Piece
    transform: Affine
    window: Box
    part: str = ""
    grid: int = 0

    @property
    def box(self) -> Box:
        return self.transform.map_box(self.piece.box)


class Page(NamedTuple):
    """One printed side: its size and all that is drawn on it."""

    size: Size
    drawing: Drawing


@record
class Sheet:
    """One sheet of paper with its pieces.

    `front` holds a group for each placement, and then the marks. Formats add `lines`, which `flip` carries to the back;
    if --marks leaves some cuts off the paper, `printed_cuts` are the others. `registration` repeats for the cut files
    the marks that are printed on `front`, as their centre lines. A sheet in no part's own PDF has a `shared_name`.
    """

    size: Size
    placements: tuple[Placement, ...]
    front: Drawing
    back: Drawing | None
    lines: CutFoldLines
    flip: Affine
    registration: tuple[Polyline, ...] = ()
    printed_cuts: tuple[Polyline, ...] | None = None
    shared_name: str = ""

    @property
    def printed_lines(self) -> CutFoldLines:
        return self.lines if self.printed_cuts is None else replace(self.lines, cut=self.printed_cuts)

    @property
    def parts(self) -> tuple[str, ...]:
        """The names of the parts that have pieces on it."""
        return tuple(dict.fromkeys(each.part for each in self.placements))


@value_record
class ImposedPart:
    """A part of a kit, with the sheets that print it alone."""

    name: str
    kind: str
    title: str
    part: Part
    sheets: tuple[Sheet, ...]
