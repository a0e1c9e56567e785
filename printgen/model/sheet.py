"""Paper, and pieces placed on it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from printgen.model.drawing import Drawing
from printgen.model.geometry import Affine, Box, Point, Polyline, Size, mirror_x, mirror_y
from printgen.model.lines import Lines
from printgen.model.piece import Part, Piece

MARGIN = 6.35
# Holds registration marks and the clear zone around them.
MARKS_MARGIN = 16.0

PaperName = Literal["a4", "letter", "a3"]
Sides = Literal["long", "short", "single", "fold"]


class Paper(NamedTuple):
    """Upright: the width is the short side."""

    name: str
    width: float
    height: float


PAPERS: dict[PaperName, Paper] = {
    "a4": Paper("A4", 210, 297),
    "letter": Paper("Letter", 215.9, 279.4),
    "a3": Paper("A3", 297, 420),
}


@dataclass(frozen=True)
class Press:
    """How the job will be printed. `marks` asks for a cutter's registration marks."""

    paper: Paper
    sides: Sides = "long"
    back_offset: Point = (0, 0)
    marks: bool = False

    @property
    def area(self) -> Size:
        """The largest piece, bleed included, that an upright sheet takes."""
        margin = MARKS_MARGIN if self.marks else MARGIN
        return self.paper.width - 2 * margin, self.paper.height - 2 * margin

    @property
    def edge(self) -> Literal["long", "short"]:
        """The edge on which sheets are turned over."""
        return "short" if self.sides == "short" else "long"

    def flip(self, size: Size) -> Affine:
        """From a place on the front page to the place behind it on the back page."""
        width, height = size
        return mirror_x(width) if (height >= width) == (self.edge == "long") else mirror_y(height)


class Placement(NamedTuple):
    """`transform` moves and turns; it never scales. `window` is the artwork that shows, in the piece's coordinates."""

    piece: Piece
    transform: Affine
    window: Box

    @property
    def box(self) -> Box:
        return self.transform.box(self.piece.box)


class Page(NamedTuple):
    size: Size
    drawing: Drawing


@dataclass(frozen=True, eq=False)
class Sheet:
    """`front` and `back` hold artwork and marks. Formats add `lines`, which `flip` carries to the back.

    `registration` repeats for the cut files the marks that are printed on `front`, as closed outlines.
    """

    size: Size
    placements: tuple[Placement, ...]
    front: Drawing
    back: Drawing | None
    lines: Lines
    flip: Affine
    registration: tuple[Polyline, ...] = ()


@dataclass(frozen=True)
class Section:
    """A part of a kit, on its sheets."""

    name: str
    kind: str
    title: str
    part: Part
    sheets: tuple[Sheet, ...]
