"""Draws the picture of the kit that opens the guide."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from printgen.guide.thumbnails import ThumbnailPainter, draw_piece
from printgen.layout.blocks import Slice
from printgen.layout.prose import Prose
from printgen.layout.style import DocumentStyle
from printgen.model.color import Color
from printgen.model.drawing import Figure, PathItem, group, join_figures
from printgen.model.geometry import Box, rotate, scale_to_fit, translate
from printgen.model.outline import rect
from printgen.model.piece import Part
from printgen.model.records import value_record
from printgen.model.sheet import ImposedPart
from printgen.nets.projection import SHADOW, PosedPiece, draw_folded
from printgen.previews import arrange_in_rows, draw_sample_pieces

_TABLE = Color.from_hex("#efeae0")
_PAD = 4
# A part's own preview draws every piece, which for a large one is too slow and too small to see.
_FEW = 12
_FAN = 9
_LARGE = 195
_ON_COVER = 3


@value_record
class Cover:
    """The description, and under it some of the kit laid out on a table."""

    description: str
    figures: Sequence[Figure]
    height: float = 42

    def make_slices(self, doc_style: DocumentStyle, width: float) -> list[Slice]:
        words = Prose(self.description, times=1.12).make_slices(doc_style, width) if self.description else []
        room = Box(0, 0, width, self.height).inset(_PAD)
        figures = self.figures
        places = max(_arrange_in_row(figures, room), _arrange_one_large(figures, room), key=lambda boxes: boxes[0].h)
        box = Box(0, 0, width, max(place.bottom for place in places) + _PAD)
        items = (
            group(each.drawing, scale_to_fit(each.box, place)) for each, place in zip(figures, places, strict=True)
        )
        return [*words, Slice(box.h, (PathItem(rect(box, 2), _TABLE, role="decor"), *items), 0.8 * doc_style.em)]


def _measure_aspect(figure: Figure) -> float:
    return min(3.2, figure.box.w / figure.box.h)


def _arrange_in_row(figures: Sequence[Figure], room: Box) -> list[Box]:
    aspects = list(map(_measure_aspect, figures))
    height = min(room.h, (room.w - 2 * _PAD * (len(aspects) - 1)) / sum(aspects))
    gap = (room.w - height * sum(aspects)) / len(aspects)
    lefts = accumulate((aspect * height + gap for aspect in aspects), initial=room.x + gap / 2)
    return [Box(x, room.y, aspect * height, height) for x, aspect in zip(lefts, aspects, strict=False)]


def _arrange_one_large(figures: Sequence[Figure], room: Box) -> list[Box]:
    """Place the first figure large on the left, and the others above one another beside it."""
    large = room._replace(w=0.64 * room.w, h=min(room.h, 0.64 * room.w / _measure_aspect(figures[0])))
    if len(figures) < 3 or large.h < 45:
        return _arrange_in_row(figures, room)
    step, left = (large.h + _PAD) / (len(figures) - 1), large.right + _PAD
    return [large, *(Box(left, room.y + n * step, room.right - left, step - _PAD) for n in range(len(figures) - 1))]


def draw_cover_figures(imposed_parts: Sequence[ImposedPart], pictures: ThumbnailPainter) -> list[Figure]:
    """Draw the first few parts, preferring different kinds. Documents are shown only if there is nothing else."""
    shown = [each for each in imposed_parts if not each.part.is_document] or list(imposed_parts)
    firsts = {each.kind: each.name for each in reversed(shown)}
    shown.sort(key=lambda each: firsts[each.kind] != each.name)
    parts = [each.part for each in shown[:_ON_COVER]]
    # The first is shown largest: a board or an arena if there is one.
    parts.sort(key=lambda part: not any(max(piece.box.w, piece.box.h) > _LARGE for piece in part.pieces[:1]))
    return [
        pictures.draw_assembled(part)
        if part.assembly and not part.preview and part.pieces[1:]
        else pictures.outline_text(_draw_part(part, 5 if len(parts) == 1 else 3))
        for part in parts
    ]


def _draw_part(part: Part, most: int) -> Figure:
    pieces = [piece for piece in part.pieces if piece.copies]
    if len(pieces) == 1 and (net := pieces[0].net):
        poses = range(min(len(net.poses), most // 2))
        return arrange_in_rows([draw_folded([PosedPiece(pieces[0], pose=pose)], shadow=SHADOW) for pose in poses], 4)
    if len(pieces) == 1 and not part.is_cards and not part.preview:
        return draw_piece(pieces[0])
    if not part.is_cards:
        return part.preview(part) if part.preview and len(pieces) <= _FEW else draw_sample_pieces(part, most + 1)
    count = min(most, len(pieces))
    cards = [pieces[index * len(pieces) // count] for index in reversed(range(count))]
    if (first := pieces[0]).back:
        cards.insert(0, replace(first, front=first.back))
    fan = []
    for index, figure in enumerate(map(draw_piece, cards)):
        box, place = figure.box, index - (len(cards) - 1) / 2
        transform = rotate(_FAN * place, (0, box.h + 2.4 * box.w))
        fan.append(figure.transform(transform @ translate(-box.center[0], -box.y)))
    return join_figures(fan)
