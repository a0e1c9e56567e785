"""Turns letters into paths: for their outlines, and wherever they must not be found as words."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from printgen.model.drawing import Drawing, Group, Item, PathItem, Text
from printgen.model.geometry import PT, Affine
from printgen.model.outline import Outline, join_outlines
from printgen.text.shaping import get_glyph_outline


def trace_text(text: Text) -> Outline:
    """Return the shape of a text's letters."""
    em, face = text.size * PT, text.words[0].face
    return join_outlines(
        get_glyph_outline(face, glyph).transform(Affine(em, 0, 0, em, text.x + x * em, text.y + y * em))
        for glyph, x, y in text.place_glyphs()
    )


def convert_text_to_paths(drawing: Drawing) -> Drawing:
    """Return a drawing that looks the same and holds no text."""
    return tuple(
        PathItem(trace_text(item), item.color, role="mark")
        if isinstance(item, Text)
        else replace(item, items=convert_text_to_paths(item.items))
        if isinstance(item, Group)
        else item
        for item in expand_text_strokes(drawing)
    )


def expand_text_strokes(drawing: Drawing) -> Iterator[Item]:
    """Yield a drawing's items, with the outlines of text as paths.

    Texts that follow one another get all their outlines first, so that none bites into a neighbour's letters.
    """
    waiting: list[Item] = []
    for item in drawing:
        is_plain = type(item) is PathItem or (type(item) is Text and not item.stroke)
        if not is_plain and (parts := _split_stroke(item)):
            yield parts[0]
            waiting.append(parts[1])
            continue
        if waiting:
            yield from waiting
            waiting.clear()
        yield item
    yield from waiting


def _split_stroke(item: Item) -> tuple[Item, Item] | None:
    """Return the outline and the letters of an outlined text, which may be alone in a group, as on an arc."""
    if isinstance(item, Text):
        return _split_text(item) if item.stroke else None
    if isinstance(item, Group) and len(item.items) == 1 and not item.has_effects:
        parts = _split_stroke(item.items[0])
        return parts and (replace(item, items=parts[:1]), replace(item, items=parts[1:]))
    return None


@lru_cache(maxsize=2048)
def _split_text(text: Text) -> tuple[Item, Item]:
    stroke = PathItem(trace_text(text), None, text.stroke, 2 * text.stroke_width, round=True)
    return stroke, replace(text, stroke=None)
