"""Each part's advice, and steps drawn from the 3D fold."""

from collections.abc import Hashable, Sequence
from functools import partial

from printgen.draw.studio import Studio
from printgen.guide.pictures import Pictures, fitted
from printgen.kinds.sheet.banner import shortened
from printgen.kinds.sheet.flow import Columns, Content
from printgen.kinds.sheet.gallery import Exhibit, Gallery
from printgen.kinds.sheet.look import Look
from printgen.kinds.sheet.prose import Heading, Prose
from printgen.kinds.sheet.slices import Block, Together
from printgen.model.drawing import Figure
from printgen.model.net import Net
from printgen.model.piece import Piece
from printgen.model.sheet import Section

_MOST_SHAPES = 12
_MOST_POSES = 3
# A net at least this long is shown across the page.
_LARGE = 200


def assembly(sections: Sequence[Section], pictures: Pictures, studio: Studio) -> Content:
    """Parts with the same advice share an entry, and each shape is shown once."""
    alike: dict[Hashable, list[Section]] = {}
    for section in sections:
        alike.setdefault((section.kind, section.part.advice), []).append(section)
    seen: set[Hashable] = set()
    wide: list[Block] = []
    narrow: list[Block] = []
    for same in alike.values():
        shapes = []
        for shape, piece in (each for section in same for each in _shapes(section).items()):
            if shape not in seen and len(seen) < _MOST_SHAPES:
                seen.add(shape)
                shapes.append(piece)
        advice = same[0].part.advice
        if shapes or advice:
            large = any(max(piece.box.w, piece.box.h) >= _LARGE and len(shapes) == 1 for piece in shapes)
            title = Heading(shortened(", ".join(section.title for section in same), 90), 3)
            steps = [_steps(piece, pictures, studio, 9 if large else 6) for piece in shapes]
            (wide if large else narrow).append(Together([title, *steps, *map(Prose, advice)]))
    if not wide and not narrow:
        return []
    return [Heading(studio.label("guide.assembly"), 1), Columns(1), *wide, Columns(2), *narrow]


def _shapes(section: Section) -> dict[Hashable, Piece]:
    """Nets whose first folds have the same angles are made the same way. The fullest stands for the others."""
    best: dict[Hashable, tuple[Piece, Net]] = {}
    for piece in section.part.pieces:
        if piece.copies and (net := piece.net) and len(net.panels) > 1:
            angles = {round(abs(panel.angle)) for panel in net.panels if panel.parent == net.panels[0].name}
            way = frozenset(angles), len(net.poses)
            if way not in best or len(net.panels) > len(best[way][1].panels):
                best[way] = piece, net
    return {(section.kind, way, len(net.panels)): piece for way, (piece, net) in best.items()}


def _steps(piece: Piece, pictures: Pictures, studio: Studio, ems: float) -> Gallery:
    assert piece.net
    stages = [
        (pictures.flat(piece), studio.label("guide.flat")),
        (pictures.half_folded(piece, piece.net), studio.label("guide.half")),
    ]
    for index, pose in enumerate(poses := piece.net.poses[:_MOST_POSES]):
        name = "guide.done-as" if pose.name and len(poses) > 1 else "guide.done"
        stages.append((pictures.folded(piece, index), studio.label(name, pose=shortened(pose.name, 24))))
    return Gallery([Exhibit(partial(_stage, figure, ems), caption) for figure, caption in stages], one_row=True)


def _stage(figure: Figure, ems: float, look: Look, room: float) -> Figure:
    return fitted(figure, room, ems * look.em)
