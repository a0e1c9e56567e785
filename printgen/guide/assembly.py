"""The guide's assembly section: each part's advice, and steps drawn from the 3D fold."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from printgen.draw.studio import Studio
from printgen.guide.pictures import Pictures, fitted
from printgen.kinds.sheet.banner import shortened
from printgen.kinds.sheet.flow import GUTTER, Columns, Content
from printgen.kinds.sheet.gallery import Exhibit, Gallery
from printgen.kinds.sheet.look import Look
from printgen.kinds.sheet.prose import Heading, Listing, Prose
from printgen.kinds.sheet.slices import Block, Slice, Together, drawn, height_of, stacked
from printgen.model.drawing import Figure
from printgen.model.net import Net
from printgen.model.piece import Piece
from printgen.model.sheet import Section

_MOST_SHAPES = 12
_MOST_POSES = 3
# A net at least this long is shown across the page.
_LARGE = 200
_TALLEST_BESIDE = 120

_Stage = tuple[Figure, str]


class Entry(NamedTuple):
    """How to assemble one or more parts. `shapes` has each shape's stages: flat, half folded and done."""

    title: str
    shapes: list[list[_Stage]]
    advice: Sequence[str]
    large: bool


def entries(sections: Sequence[Section], pictures: Pictures, studio: Studio) -> list[Entry]:
    """List the assembly entries. Parts with the same advice share an entry, and each shape is shown once."""
    alike: dict[Hashable, list[Section]] = {}
    for section in sections:
        alike.setdefault((section.kind, section.part.advice), []).append(section)
    seen: set[Hashable] = set()
    result = []
    for same in alike.values():
        shapes = []
        for shape, piece in (each for section in same for each in _shapes(section).items()):
            if shape not in seen and len(seen) < _MOST_SHAPES:
                seen.add(shape)
                shapes.append(piece)
        if shapes or same[0].part.advice:
            title = shortened(", ".join(section.title for section in same), 90)
            large = len(shapes) == 1 and max(shapes[0].box[2:]) >= _LARGE
            stages = [_stages(piece, pictures, studio) for piece in shapes]
            result.append(Entry(title, stages, same[0].part.advice, large))
    return result


def assembly(entries: Sequence[Entry], studio: Studio, roomy: bool = False) -> Content:
    """Lay out the entries: a row for each one with pictures, then the rest in columns. `roomy` enlarges pictures."""
    pictured: list[Block] = []
    worded: list[Block] = []
    for title, shapes, advice, large in entries:
        words: list[Block] = [Listing([[Prose(line)] for line in advice])] if advice[1:] else list(map(Prose, advice))
        if large:
            # A fold with several results is the hardest to follow.
            across = 2 if roomy and len(shapes[0]) == 4 else len(shapes[0])
            ems = 9 if not roomy else 14 if across == 2 else 11
            rows = [_row(shapes[0][first : first + across], ems) for first in range(0, len(shapes[0]), across)]
            pictured += Heading(title), *rows, *words
        elif shapes:
            pictured += Heading(title), _Beside([_row(stages, 8 if roomy else 6) for stages in shapes], words)
        else:
            worded.append(Together([Heading(title), *words]))
    if not entries:
        return []
    return [Heading(studio.label("guide.assembly"), 1), Columns(1), *pictured, Columns(1 + (len(worded) > 1)), *worded]


@dataclass(frozen=True)
class _Beside:
    """Two lists of blocks side by side, or one above the other if they are too tall to stay on one page."""

    left: Sequence[Block]
    right: Sequence[Block]

    def slices(self, look: Look, width: float) -> list[Slice]:
        half = (width - GUTTER) / 2
        left, right = stacked(self.left, look, half), stacked(self.right, look, half)
        height = max(height_of(left), height_of(right))
        if height > _TALLEST_BESIDE or not right:
            return stacked([*self.left, *self.right], look, width)
        return [Slice(height, drawn(left, 0, 0) + drawn(right, half + GUTTER, 0), look.em)]


def _shapes(section: Section) -> dict[Hashable, Piece]:
    """Group a part's nets by the angles of their first folds, and pick the one with most panels from each group."""
    best: dict[Hashable, tuple[Piece, Net]] = {}
    for piece in section.part.pieces:
        if piece.copies and (net := piece.net) and len(net.panels) > 1:
            angles = {round(abs(panel.angle)) for panel in net.panels if panel.parent == net.panels[0].name}
            way = frozenset(angles), len(net.poses)
            if way not in best or len(net.panels) > len(best[way][1].panels):
                best[way] = piece, net
    return {(section.kind, way, len(net.panels)): piece for way, (piece, net) in best.items()}


def _stages(piece: Piece, pictures: Pictures, studio: Studio) -> list[_Stage]:
    assert piece.net
    stages = [
        (pictures.flat(piece), studio.label("guide.flat")),
        (pictures.half_folded(piece, piece.net), studio.label("guide.half")),
    ]
    for index, pose in enumerate(poses := piece.net.poses[:_MOST_POSES]):
        name = "guide.done-as" if pose.name and len(poses) > 1 else "guide.done"
        stages.append((pictures.folded(piece, index), studio.label(name, pose=shortened(pose.name, 24))))
    return stages


def _row(stages: Sequence[_Stage], ems: float) -> Gallery:
    def draw(figure: Figure, look: Look, room: float) -> Figure:
        return fitted(figure, room, ems * look.em)

    return Gallery([Exhibit(partial(draw, figure), caption) for figure, caption in stages], one_row=True)
