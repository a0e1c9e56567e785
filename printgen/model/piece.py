"""Pieces and parts, which are what a kind makes. A piece never knows where it will be placed."""

from collections.abc import Callable, Mapping
from dataclasses import field
from typing import TYPE_CHECKING, Literal, NamedTuple

from printgen.model.assembly import Assembly
from printgen.model.color import Color
from printgen.model.diagnostic import Position
from printgen.model.drawing import Drawing, Figure
from printgen.model.geometry import Affine, Box, Polyline, Size, mirror_x
from printgen.model.lines import CutFoldLines, close_polygon
from printgen.model.net import Net
from printgen.model.origin import PieceOrigin
from printgen.model.outline import Outline, rect
from printgen.model.records import record, value_record

if TYPE_CHECKING:
    from printgen.model.floor_plan import MapView

Stock = Literal["paper", "card", "labels"]
PieceNoun = Literal["piece", "card", "die", "standee", "token", "page"]


class PieceFace(NamedTuple):
    """One face of a die or a standee. `place` takes its upright `outline` to the piece's front, on `panel` if it folds.

    Its artwork lies within `window`, and `color` lies round that. `value` is what a die reads when this face is on top
    or, with four faces, underneath.
    """

    outline: Polyline
    place: Affine
    window: Outline
    color: Color
    value: str = ""
    panel: str = ""


class CardBox(NamedTuple):
    """A box for that many `cards` of `size`, short side first, in a pile that is `depth` thick.

    `draw` paints it on another tuck box's net, with a bleed. That net has the panels front, back, left, right and lid.
    """

    cards: int
    size: Size
    depth: float
    draw: Callable[[Net, float], Drawing]


@record
class Piece:
    """Something to cut out.

    `box` surrounds its cuts, in the coordinates of `front`, `lines` and `net`. `back` is drawn as seen after turning
    the piece over from left to right, and fills the same box. Artwork may run `bleed` beyond the cuts.
    `shape` is its silhouette, if that is not the box. A piece with a `caption` box may fill the paper to its edges:
    the sheet's name and scale bar then go in that box. A `secret` piece is for the game master: it never shares a sheet
    with one that the players may see.
    In a grid, it keeps `gap` from its neighbours. `origin` says which row and layout elements made it, if any did.
    `overlays` repeat what must still show, on the front and on the back, when the user's painting covers the artwork:
    squares, and marks for gluing. `cut_guides` are the items of either side that only help to cut it by hand.
    A die has its `faces` in order, and a standee its front and its back.
    """

    name: str
    box: Box
    front: Drawing
    lines: CutFoldLines
    back: Drawing | None = None
    copies: int = 1
    bleed: float = 0
    shape: Outline | None = None
    net: Net | None = None
    caption: Box | None = None
    at: Position | None = None
    secret: bool = False
    gap: float = 0
    origin: PieceOrigin | None = None
    overlays: tuple[Drawing, Drawing] = ((), ())
    cut_guides: Drawing = ()
    faces: tuple[PieceFace, ...] = ()

    @property
    def flip(self) -> Affine:
        return mirror_x(2 * self.box.x + self.box.w)

    @property
    def silhouette(self) -> Outline:
        return self.shape or rect(self.box)


def make_box_cut(box: Box) -> CutFoldLines:
    return CutFoldLines(cut=(close_polygon(box.corners),))


@value_record
class Part:
    """A kind's result.

    `arrange` is `grid` for cards (one size, shared cuts; --sides applies, and shops take them), `pack` to save
    paper, or `page` for a sheet each, in order. `advice` is assembly text for the guide, in the kit's language.
    `facts` go in the JSON report. `preview` replaces the usual picture; it is given the
    part as it will be printed, which --ink-saver may have changed. `extras` are further pieces that follow
    on sheets of their own, such as a key page: they are printed, but neither counted nor exported.
    `files` are texts to write beside the part's PDF, by the ending of their name.
    `noun` is what summaries call one of its pieces. Without `hatched_tabs`, the guide's legend leaves out glue tabs.
    `assembly` says where the pieces stand once they are put together. `layout_picture` draws them from above with
    their names, for the guide. `maps` has a dungeon's floor plans, one for each level.
    A part with `boards` has them there whole, as they were before tiling, and its other pieces in `markers`.
    With `packs_nets`, its folded pieces are packed, however the others are arranged.
    """

    pieces: tuple[Piece, ...]
    arrange: Literal["grid", "pack", "page"] = "pack"
    stock: Stock = "card"
    advice: tuple[str, ...] = ()
    facts: Mapping[str, int] = field(default_factory=dict)
    preview: Callable[["Part"], Figure] | None = None
    extras: tuple[Piece, ...] = ()
    files: Mapping[str, str] = field(default_factory=dict)
    noun: PieceNoun = "piece"
    hatched_tabs: bool = True
    assembly: Assembly | None = None
    layout_picture: Callable[[], Figure] | None = None
    maps: tuple["MapView", ...] = ()
    boards: tuple[Piece, ...] = ()
    markers: tuple[Piece, ...] = ()
    card_box: CardBox | None = None
    packs_nets: bool = False

    @property
    def is_cards(self) -> bool:
        """Whether the pieces are printed and exported as a deck, whatever they are called."""
        return self.arrange == "grid"

    @property
    def is_document(self) -> bool:
        """Whether the pieces are pages to read, with nothing to cut out."""
        return self.noun == "page"

    @property
    def count(self) -> int:
        return sum(piece.copies for piece in self.pieces)
