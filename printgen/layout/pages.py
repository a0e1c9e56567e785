"""Turns a document's pages into pieces of the paper's own size."""

from collections.abc import Sequence

from printgen.layout.style import DocumentStyle
from printgen.model.diagnostic import Position
from printgen.model.drawing import Drawing
from printgen.model.geometry import Box
from printgen.model.lines import CutFoldLines
from printgen.model.piece import Piece
from printgen.model.sheet import Paper
from printgen.text.typesetter import TextStyle

_SIDE = 12
_TOP = 11
_FOOT = 15


def get_text_area(paper: Paper) -> Box:
    return Box(_SIDE, _TOP, paper.width - 2 * _SIDE, paper.height - _TOP - _FOOT)


def make_page_pieces(
    name: str,
    pages: Sequence[Drawing],
    doc_style: DocumentStyle,
    paper: Paper,
    two_sided: bool,
    at: Position | None = None,
    copies: int = 1,
) -> tuple[Piece, ...]:
    """Make a piece for each sheet of paper, with page numbers. Copies of several sheets come out collated."""
    area = get_text_area(paper)
    foot = Box(area.x, area.bottom + 4.5, area.w - 14, 2.4)
    style = TextStyle(8, color=doc_style.dark, bold=True, align="right", valign="middle")
    if len(pages) > 1:
        corner = area.right, foot.center[1]
        pages = [
            page + doc_style.render.typesetter.draw_label(str(n), corner, style) for n, page in enumerate(pages, 1)
        ]
    step, box = 1 + two_sided, Box(0, 0, paper.width, paper.height)
    sides = [pages[start : start + step] for start in range(0, len(pages), step)]
    pieces = (
        Piece(name, box, front, CutFoldLines(), back[0] if back else None, caption=foot, at=at)
        for front, *back in sides
    )
    return tuple(pieces) * copies
