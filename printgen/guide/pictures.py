"""Small pictures of a kit's parts."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from printgen.draw.glyphs import glyph_outline
from printgen.draw.guides import guides
from printgen.model.drawing import Figure, Group, Item, Path, Text, group
from printgen.model.geometry import PT, Affine, Box, Point, fit, move, turn
from printgen.model.net import Net
from printgen.model.outline import Outline, joined, rect
from printgen.model.piece import Part, Piece
from printgen.model.sheet import Section
from printgen.nets.view import SHADOW, Standing, view
from printgen.previews import in_rows, spread

# A part's own preview draws every piece, which for a large one is too slow and too small to see.
_FEW = 12
_FAN = 9
_LARGE = 195
_ON_COVER = 3


class Pictures:
    """Their text is turned to shapes: it is too small to read, and a search of print.pdf should not find it."""

    def __init__(self) -> None:
        self._wordless = cache(self._convert)
        self.thumbnail = cache(self._thumbnail)

    def cover(self, sections: Sequence[Section]) -> list[Figure]:
        """The first parts, of different kinds where there are some. Rule sheets only for want of others."""
        shown = [each for each in sections if each.kind != "sheet"] or list(sections)
        firsts = {each.kind: each.name for each in reversed(shown)}
        shown.sort(key=lambda each: firsts[each.kind] != each.name)
        parts = [each.part for each in shown[:_ON_COVER]]
        # The first is shown largest: a board or an arena if there is one.
        parts.sort(key=lambda part: not any(max(piece.box.w, piece.box.h) > _LARGE for piece in part.pieces[:1]))
        return [self._without_words(_showing(part, 5 if len(parts) == 1 else 3)) for part in parts]

    def flat(self, piece: Piece) -> Figure:
        """As it is printed."""
        return self._without_words(_alone(replace(piece, net=None, front=piece.front + guides(piece.lines))))

    def half_folded(self, piece: Piece, net: Net) -> Figure:
        """With every fold begun at once, which shows the way that each one goes."""
        at_once = replace(net, panels=tuple(replace(panel, step=1) for panel in net.panels))
        # What closes with its print outside has to be further on before any of the print shows.
        progress = 0.62 if net.up == "back" else 0.5
        return self._without_words(view([Standing(replace(piece, net=at_once), progress=progress)]))

    def folded(self, piece: Piece, pose: int) -> Figure:
        return self._without_words(view([Standing(piece, pose=pose)]))

    def _thumbnail(self, piece: Piece) -> Figure:
        return self._without_words(_alone(piece))

    def _without_words(self, figure: Figure) -> Figure:
        return Figure(tuple(map(self._wordless, figure.drawing)), figure.box)

    def _convert(self, item: Item) -> Item:
        if isinstance(item, Text):
            return _as_shapes(item)
        if isinstance(item, Group) and (items := tuple(map(self._wordless, item.items))) != item.items:
            return replace(item, items=items)
        return item


def fitted(figure: Figure, width: float, height: float) -> Figure:
    transform = fit(figure.box, Box(0, 0, width, height))
    return Figure((group(figure.drawing, transform),), transform.box(figure.box))


def _alone(piece: Piece) -> Figure:
    return view([Standing(piece)], shadow=SHADOW) if piece.net else spread(Part((piece,)), 1)


def _showing(part: Part, most: int) -> Figure:
    pieces = [piece for piece in part.pieces if piece.copies]
    if len(pieces) == 1 and (net := pieces[0].net):
        poses = range(min(len(net.poses), most // 2))
        return in_rows([view([Standing(pieces[0], pose=pose)], shadow=SHADOW) for pose in poses], 4)
    if len(pieces) == 1 and part.arrange != "grid" and not part.preview:
        return _alone(pieces[0])
    if part.arrange != "grid":
        return part.preview(part) if part.preview and len(pieces) <= _FEW else spread(part, most + 1)
    count = min(most, len(pieces))
    cards = [pieces[index * len(pieces) // count] for index in reversed(range(count))]
    if (first := pieces[0]).back:
        cards.insert(0, replace(first, front=first.back))
    items = []
    corners: list[Point] = []
    for index, figure in enumerate(map(_alone, cards)):
        box, place = figure.box, index - (len(cards) - 1) / 2
        transform = turn(_FAN * place, (0, box.h + 2.4 * box.w))
        items.append(group(figure.drawing, transform @ move(-box.center[0], -box.y)))
        corners += transform.each(Box(-box.w / 2, 0, box.w, box.h).corners)
    return Figure(tuple(items), Box.around(corners))


def _as_shapes(text: Text) -> Path:
    """Short or large text keeps its letters. Running text becomes a bar for each word."""
    em, x = text.size * PT, text.x
    lettered = len(text.string) <= (20 if text.size >= 11 else 4)
    shapes: list[Outline] = []
    for word in text.words:
        if lettered:
            for letter, advance in zip(word.text, word.advances, strict=True):
                shapes.append(glyph_outline(word.face, letter).transformed(Affine(em, 0, 0, em, x, text.y)))
                x += advance * em
            continue
        if word.text.strip():
            shapes.append(rect(Box(x, text.y - 0.42 * em, word.width * em, 0.24 * em)))
        x += word.width * em
    return Path(joined(shapes), text.color, role="mark")
