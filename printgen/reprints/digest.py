"""Digests of pieces, which are equal when their prints would be.

They are kept in printed.json, so they depend on what is painted and on nothing else: no path, name or line number,
and no detail of how items are grouped. Changing what goes into one makes every recorded piece look changed.
"""

import hashlib
import struct
from collections.abc import Iterable
from functools import cache

from printgen.model.color import Color
from printgen.model.drawing import Drawing, Group, Image, ImageData, Item, PathItem, Text
from printgen.model.geometry import IDENTITY
from printgen.model.lines import CutFoldLines
from printgen.model.outline import Outline
from printgen.model.paint import Gradient, Paint, split_solid
from printgen.model.piece import Piece
from printgen.model.text import FontFace, GlyphRun
from printgen.text.shaping import get_glyph_outline


def _hash(*fields: bytes) -> bytes:
    return hashlib.sha256(b"".join([b"%d:%b" % (len(each), each) for each in fields])).digest()[:12]


def _pack(numbers: Iterable[float]) -> bytes:
    """Round to thousandths, which hides the last digits in which machines differ. The offset avoids ties."""
    whole = [round(number * 1000 + 0.137) for number in numbers]
    return struct.pack(f"<{len(whole)}q", *whole)


def _pack_outline(outline: Outline | None) -> bytes:
    return outline.verbs.encode() + _pack(outline.coords) if outline else b""


def _pack_paint(paint: Paint | None) -> bytes:
    if isinstance(paint, Gradient):
        stops = (number for stop in paint.stops for number in (stop.offset, *stop.color, stop.opacity))
        return paint.kind.encode() + _pack((*paint.transform, *paint.focus, *stops))
    if isinstance(paint, Color):
        return bytes(paint)
    return b"" if paint is None else _pack((*split_solid(paint)[0], paint.opacity))


class PieceDigester:
    """Computes digests. What several pieces have in common is read once."""

    def __init__(self) -> None:
        self._item, self._word, self._glyph = cache(self._hash_item), cache(self._hash_word), cache(_hash_glyph)
        self._picture, self._lines = cache(_hash_picture), cache(_hash_lines)

    def digest_piece(self, piece: Piece) -> str:
        faces = self._join_items(piece.front), self._join_items(piece.back or ())
        return _hash(_pack(piece.box), self._lines(piece.lines), *faces).hex()

    def _join_items(self, drawing: Drawing) -> bytes:
        return b"".join(map(self._item, drawing))

    def _hash_item(self, item: Item) -> bytes:
        if isinstance(item, PathItem):
            style = _pack((item.opacity, item.even_odd))
            stroke = _pack((item.width, item.round, *(item.ends or (-1,)), *item.dash)) if item.stroke else b""
            return _hash(_pack_outline(item.outline), _pack_paint(item.fill), _pack_paint(item.stroke), style, stroke)
        if isinstance(item, Text):
            place = _pack((item.x, item.y, item.size, item.stroke_width * bool(item.stroke)))
            return _hash(place, _pack_paint(item.color), _pack_paint(item.stroke), *map(self._word, item.words))
        if isinstance(item, Image):
            return _hash(self._picture(item.picture), _pack(item.box))
        return self._hash_group(item)

    def _hash_group(self, group: Group) -> bytes:
        items = self._join_items(group.items)
        if not items or not (group.clip or group.has_effects or group.transform != IDENTITY):
            return items
        mask = b"" if group.mask is None else b"mask" + self._join_items(group.mask)
        shadow = (s.dx, s.dy, s.blur, *s.color, s.opacity) if (s := group.shadow) else ()
        return _hash(items, _pack((*group.transform, group.opacity, *shadow)), _pack_outline(group.clip), mask)

    def _hash_word(self, word: GlyphRun) -> bytes:
        places = _pack((word.width, *(length for _, x, y in word.place_glyphs() for length in (x, y))))
        return _hash(places, *(self._glyph(word.face, glyph) for glyph in word.glyphs))


def _hash_glyph(face: FontFace, glyph: int) -> bytes:
    """Hash a letter's shape, so that a new version of a font changes only the cards whose letters it redraws."""
    return _hash(_pack_outline(get_glyph_outline(face, glyph)))


def _hash_picture(picture: ImageData) -> bytes:
    return _hash(picture.data)


def _hash_lines(lines: CutFoldLines) -> bytes:
    layers = lines.group_by_role().values()
    return _hash(*(_hash(*(_pack(n for point in line for n in point) for line in layer)) for layer in layers))
