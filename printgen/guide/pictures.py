"""Draws small pictures of a kit's parts."""

import math
from dataclasses import replace
from functools import cache

from printgen.draw.glyphs import glyph_outline
from printgen.draw.guides import guides
from printgen.model.drawing import Drawing, Figure, Group, Item, Path, Text, group
from printgen.model.geometry import PT, Affine, Box, fit
from printgen.model.net import Net
from printgen.model.outline import Outline, joined, rect
from printgen.model.piece import Part, Piece
from printgen.nets.view import SHADOW, Standing, view
from printgen.previews import spread

# A 3D view paints its artwork again for each panel, so small pictures do without the grain of textures.
_PLAIN = 200


class Pictures:
    """Draws thumbnails. Their text becomes shapes: it is too small to read, and a search should not find it."""

    def __init__(self) -> None:
        self._item = cache(self._convert)

    def flat(self, piece: Piece) -> Figure:
        """Draw the piece unfolded, as it is printed."""
        return self._sketch(alone(replace(piece, net=None, front=piece.front + guides(piece.lines))))

    def half_folded(self, piece: Piece, net: Net) -> Figure:
        """Draw the piece with every fold half made, which shows the direction of each."""
        at_once = replace(net, panels=tuple(replace(panel, step=1) for panel in net.panels))
        # A piece that is printed outside must be folded further before its print comes into view.
        progress = 0.62 if net.up == "back" else 0.5
        return self._sketch(view([Standing(replace(piece, net=at_once), progress=progress)]))

    def folded(self, piece: Piece, pose: int) -> Figure:
        return self._sketch(view([Standing(piece, pose=pose)]))

    def thumbnail(self, piece: Piece) -> Figure:
        return self._sketch(alone(piece))

    def wordless(self, figure: Figure) -> Figure:
        return Figure(self._drawing(figure.drawing, math.inf), figure.box)

    def _sketch(self, figure: Figure) -> Figure:
        return Figure(self._drawing(figure.drawing, _PLAIN), figure.box)

    def _drawing(self, drawing: Drawing, most: float) -> Drawing:
        """Turn text into shapes, and drop decorative paths of more than `most` segments."""
        return tuple(self._item(item, most) for item in drawing if _decor_steps(item) <= most)

    def _convert(self, item: Item, most: float) -> Item:
        if isinstance(item, Text):
            return _as_shapes(item)
        if isinstance(item, Group) and (items := self._drawing(item.items, most)) != item.items:
            return replace(item, items=items)
        return item


def fitted(figure: Figure, width: float, height: float) -> Figure:
    transform = fit(figure.box, Box(0, 0, width, height))
    return Figure((group(figure.drawing, transform),), transform.box(figure.box))


def alone(piece: Piece) -> Figure:
    return view([Standing(piece)], shadow=SHADOW) if piece.net else spread(Part((piece,)), 1)


def _decor_steps(item: Item) -> int:
    return len(item.outline.verbs) if isinstance(item, Path) and item.role == "decor" else 0


def _as_shapes(text: Text) -> Path:
    """Turn text into a path: letter outlines if it is short or large, or else a bar for each word."""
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
