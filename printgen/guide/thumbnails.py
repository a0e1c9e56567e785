"""Draws small pictures of a kit's parts."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import TypeVar

from printgen.art.line_styles import draw_cuts_and_folds
from printgen.cache import make_key
from printgen.formats.text_paths import trace_text
from printgen.model.drawing import Drawing, Figure, Group, Item, PathItem, Text, make_shared_group
from printgen.model.geometry import PT, Box, scale_to_fit
from printgen.model.outline import Outline, join_outlines, rect
from printgen.model.piece import Part, Piece
from printgen.nets.projection import SHADOW, PosedPiece, draw_assembly, draw_folded
from printgen.previews import draw_sample_pieces

T = TypeVar("T")
# A 3D view paints its artwork again for each panel, so small pictures do without the grain of textures.
_PLAIN = 200


class ThumbnailPainter:
    """Draws thumbnails. Their text becomes shapes: it is too small to read, and a search should not find it.

    `part_keys` has a hash of all that went into a part, by its pieces, for those whose pictures may be cached.
    """

    def __init__(self, part_keys: Mapping[tuple[Piece, ...], bytes]) -> None:
        self._part_keys = part_keys
        self._item = cache(self._simplify_item)
        self._assembled: dict[tuple[Piece, ...], Figure] = {}

    def fetch_or_draw(self, part: Part, what: object, draw: Callable[[], T]) -> T:
        """Return some pictures of a part, from the cache if possible. `what` tells them from its other pictures."""
        if (key := self._part_keys.get(part.pieces)) is None:
            return draw()
        from printgen.cache.packing import fetch_or_make_model

        return fetch_or_make_model(make_key("guide pictures", key, repr(what).encode()), draw)

    def draw_flat(self, piece: Piece) -> Figure:
        """Draw the piece unfolded, as it is printed."""
        return self.simplify_figure(
            draw_piece(replace(piece, net=None, front=piece.front + draw_cuts_and_folds(piece.lines)))
        )

    def draw_folded(self, scene: Sequence[PosedPiece], view: tuple[float, float] | None = None) -> Figure:
        return self.simplify_figure(draw_folded(scene, view))

    def draw_assembled(self, part: Part) -> Figure:
        """Draw a whole part, assembled. The file stores the picture once, however often it is shown."""
        if part.pieces not in self._assembled:
            figure = self.fetch_or_draw(part, "whole", lambda: self.outline_text(draw_assembly(part, SHADOW)))
            self._assembled[part.pieces] = Figure((make_shared_group(figure.drawing),), figure.box)
        return self._assembled[part.pieces]

    def draw_thumbnail(self, piece: Piece) -> Figure:
        return self.simplify_figure(draw_piece(piece))

    def outline_text(self, figure: Figure) -> Figure:
        return Figure(self._simplify_drawing(figure.drawing, math.inf), figure.box)

    def simplify_figure(self, figure: Figure) -> Figure:
        return Figure(self._simplify_drawing(figure.drawing, _PLAIN), figure.box)

    def _simplify_drawing(self, drawing: Drawing, most: float) -> Drawing:
        """Turn text into shapes, and drop decorative paths of more than `most` segments."""
        return tuple(self._item(item, most) for item in drawing if _count_decor_steps(item) <= most)

    def _simplify_item(self, item: Item, most: float) -> Item:
        if isinstance(item, Text):
            return _text_to_path(item)
        if isinstance(item, Group) and (items := self._simplify_drawing(item.items, most)) != item.items:
            return replace(item, items=items)
        return item


def fit_figure(figure: Figure, width: float, height: float) -> Figure:
    return figure.transform(scale_to_fit(figure.box, Box(0, 0, width, height)))


def draw_piece(piece: Piece) -> Figure:
    return draw_folded([PosedPiece(piece)], shadow=SHADOW) if piece.net else draw_sample_pieces(Part((piece,)), 1)


def _count_decor_steps(item: Item) -> int:
    return len(item.outline.verbs) if isinstance(item, PathItem) and item.role == "decor" else 0


def _text_to_path(text: Text) -> PathItem:
    """Turn text into a path: letter outlines if it is short or large, or else a bar for each word."""
    em, x = text.size * PT, text.x
    if len(text.string) <= (20 if text.size >= 11 else 4):
        return PathItem(trace_text(text), text.color, role="mark")
    shapes: list[Outline] = []
    for word in text.words:
        if word.text.strip():
            shapes.append(rect(Box(x, text.y - 0.42 * em, word.width * em, 0.24 * em)))
        x += word.width * em
    return PathItem(join_outlines(shapes), text.color, role="mark")
