"""Paper, and pieces placed on it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from printgen.model.drawing import Drawing
from printgen.model.geometry import Affine, Box, Point, Size, mirror_x, mirror_y
from printgen.model.lines import Lines
from printgen.model.piece import Part, Piece

MARGIN = 6.35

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
    """How the job will be printed."""

    paper: Paper
    sides: Sides = "long"
    back_offset: Point = (0, 0)

    @property
    def area(self) -> Size:
        """The largest piece, bleed included, that an upright sheet takes."""
        return self.paper.width - 2 * MARGIN, self.paper.height - 2 * MARGIN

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
    """`front` and `back` hold artwork and marks. Formats add `lines`, which `flip` carries to the back."""

    size: Size
    placements: tuple[Placement, ...]
    front: Drawing
    back: Drawing | None
    lines: Lines
    flip: Affine


@dataclass(frozen=True)
class Section:
    """A part of a kit, on its sheets."""

    name: str
    kind: str
    title: str
    part: Part
    sheets: tuple[Sheet, ...]
