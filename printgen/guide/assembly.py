"""The guide's assembly section: each part's advice, and steps drawn from the 3D fold."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from printgen.art.context import RenderContext
from printgen.guide.thumbnails import ThumbnailPainter, fit_figure
from printgen.layout.banner import shorten_text
from printgen.layout.blocks import Block, KeepTogether, Slice, draw_slices, measure_height, stack_blocks
from printgen.layout.flow import GUTTER, ColumnCount, Content
from printgen.layout.gallery import Gallery, GalleryItem
from printgen.layout.prose import Heading, ListBlock, Prose
from printgen.layout.style import DocumentStyle
from printgen.model.drawing import Figure
from printgen.model.net import Net
from printgen.model.piece import Piece
from printgen.model.sheet import ImposedPart

_MOST_SHAPES = 12
_MOST_POSES = 3
# A net at least this long is shown across the page.
_LARGE = 200
_TALLEST_BESIDE = 120

_FoldStage = tuple[Figure, str]


class AssemblyEntry(NamedTuple):
    """How to assemble one or more parts. `shapes` has each shape's stages: flat, half folded and done."""

    title: str
    shapes: list[list[_FoldStage]]
    advice: Sequence[str]
    large: bool


def collect_assembly_entries(
    sections: Sequence[ImposedPart], pictures: ThumbnailPainter, render: RenderContext
) -> list[AssemblyEntry]:
    """List the assembly entries. Parts with the same advice share an entry, and each shape is shown once."""
    alike: dict[Hashable, list[ImposedPart]] = {}
    for section in sections:
        alike.setdefault((section.kind, section.part.advice), []).append(section)
    seen: set[Hashable] = set()
    result = []
    for same in alike.values():
        shapes = []
        for shape, piece in (each for section in same for each in _find_distinct_nets(section).items()):
            if shape not in seen and len(seen) < _MOST_SHAPES:
                seen.add(shape)
                shapes.append(piece)
        if shapes or same[0].part.advice:
            title = shorten_text(", ".join(section.title for section in same), 90)
            large = len(shapes) == 1 and max(shapes[0].box[2:]) >= _LARGE
            stages = [_draw_stages(piece, pictures, render) for piece in shapes]
            result.append(AssemblyEntry(title, stages, same[0].part.advice, large))
    return result


def make_assembly(entries: Sequence[AssemblyEntry], render: RenderContext, roomy: bool = False) -> Content:
    """Lay out the entries: a row for each one with pictures, then the rest in columns. `roomy` enlarges pictures."""
    pictured: list[Block] = []
    worded: list[Block] = []
    for title, shapes, advice, large in entries:
        words: list[Block] = [ListBlock([[Prose(line)] for line in advice])] if advice[1:] else list(map(Prose, advice))
        if large:
            # A fold with several results is the hardest to follow.
            across = 2 if roomy and len(shapes[0]) == 4 else len(shapes[0])
            ems = 9 if not roomy else 14 if across == 2 else 11
            rows = [_make_row(shapes[0][first : first + across], ems) for first in range(0, len(shapes[0]), across)]
            pictured += Heading(title), *rows, *words
        elif shapes:
            pictured += Heading(title), _SideBySide([_make_row(stages, 8 if roomy else 6) for stages in shapes], words)
        else:
            worded.append(KeepTogether([Heading(title), *words]))
    if not entries:
        return []
    return [
        Heading(render.get_label("guide.assembly"), 1),
        ColumnCount(1),
        *pictured,
        ColumnCount(1 + (len(worded) > 1)),
        *worded,
    ]


@dataclass(frozen=True)
class _SideBySide:
    """Two lists of blocks side by side, or one above the other if they are too tall to stay on one page."""

    left: Sequence[Block]
    right: Sequence[Block]

    def make_slices(self, doc_style: DocumentStyle, width: float) -> list[Slice]:
        half = (width - GUTTER) / 2
        left, right = stack_blocks(self.left, doc_style, half), stack_blocks(self.right, doc_style, half)
        height = max(measure_height(left), measure_height(right))
        if height > _TALLEST_BESIDE or not right:
            return stack_blocks([*self.left, *self.right], doc_style, width)
        return [Slice(height, draw_slices(left, 0, 0) + draw_slices(right, half + GUTTER, 0), doc_style.em)]


def _find_distinct_nets(section: ImposedPart) -> dict[Hashable, Piece]:
    """Group a part's nets by the angles of their first folds, and pick the one with most panels from each group."""
    best: dict[Hashable, tuple[Piece, Net]] = {}
    for piece in section.part.pieces:
        if piece.copies and (net := piece.net) and len(net.panels) > 1:
            angles = {round(abs(panel.angle)) for panel in net.panels if panel.parent == net.panels[0].name}
            way = frozenset(angles), len(net.poses)
            if way not in best or len(net.panels) > len(best[way][1].panels):
                best[way] = piece, net
    return {(section.kind, way, len(net.panels)): piece for way, (piece, net) in best.items()}


def _draw_stages(piece: Piece, pictures: ThumbnailPainter, render: RenderContext) -> list[_FoldStage]:
    assert piece.net
    stages = [
        (pictures.draw_flat(piece), render.get_label("guide.flat")),
        (pictures.draw_half_folded(piece, piece.net), render.get_label("guide.half")),
    ]
    for index, pose in enumerate(poses := piece.net.poses[:_MOST_POSES]):
        name = "guide.done-as" if pose.name and len(poses) > 1 else "guide.done"
        stages.append((pictures.draw_folded(piece, index), render.get_label(name, pose=shorten_text(pose.name, 24))))
    return stages


def _make_row(stages: Sequence[_FoldStage], ems: float) -> Gallery:
    def draw(figure: Figure, doc_style: DocumentStyle, room: float) -> Figure:
        return fit_figure(figure, room, ems * doc_style.em)

    return Gallery([GalleryItem(partial(draw, figure), caption) for figure, caption in stages], one_row=True)
