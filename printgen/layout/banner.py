"""Draws the title banner across the top of a document's first page."""

from dataclasses import replace

from printgen.art.patterns import draw_pattern
from printgen.assets.icons import draw_icon
from printgen.layout.blocks import Slice
from printgen.layout.style import DocumentStyle
from printgen.model.color import PARCHMENT
from printgen.model.diagnostic import LocatedStr, get_position
from printgen.model.drawing import Item, PathItem
from printgen.model.geometry import Box
from printgen.model.outline import circle, polygon
from printgen.text.markup import RichText, strip_markup
from printgen.text.typesetter import TextStyle

_HEIGHT = 22
_NOTCH = 2.6


def shorten_text(text: str, most: int) -> str:
    """Cut text to `most` letters, ending in an ellipsis. Use it for a name that is given in full elsewhere."""
    if len(text) <= most:
        return text
    short = strip_markup(text)[: most - 1].rstrip() + "…"
    return LocatedStr.of(short, at) if (at := get_position(text)) else short


def draw_banner(doc_style: DocumentStyle, width: float, title: RichText, above: str, emblem: str | None) -> Slice:
    """Draw the banner. `above` goes over the title in small letters, unless the title contains it."""
    words = strip_markup(title) if isinstance(title, str) else "".join(span.text for line in title for span in line)
    at = get_position(title) if isinstance(title, str) else None
    left = _HEIGHT + 3 if emblem else 7
    room = width - left - 7
    style = TextStyle(25, "title", PARCHMENT, align="left" if emblem else "center", leading=1.1, min_size=13)
    size = doc_style.render.typesetter.shrink(title, Box(0, 0, room, 11), style, at).style.size
    lines = [doc_style.wrap_text(title, room, replace(style, size=size), at)]
    if strip_markup(above).casefold() not in words.casefold():
        small = TextStyle(10, color=PARCHMENT, bold=True, align=style.align, leading=1.3)
        lines.insert(0, doc_style.wrap_text(shorten_text(above, 80), room, small, get_position(above)))
    tall = sum(each.height for each in lines)
    box = Box(0, 0, width, max(_HEIGHT, tall + 7))
    items: list[Item] = [PathItem(plate := polygon(_notch_corners(box, _NOTCH)), doc_style.dark)]
    items += draw_pattern("lattice", plate, doc_style.dark.darken(0.14), 5.5)
    items.append(
        PathItem(polygon(_notch_corners(box.inset(1.1), _NOTCH - 0.6)), None, doc_style.dark.mix(PARCHMENT, 0.6), 0.25)
    )
    if emblem:
        center = _HEIGHT / 2 + 2, box.h / 2
        items.append(PathItem(circle(center, 8.3), PARCHMENT, doc_style.dark.darken(0.4), 0.5))
        items.append(PathItem(circle(center, 7.4), None, doc_style.rule, 0.2, "decor"))
        items.append(draw_icon(emblem, Box.centered(center, 10.6, 10.6), doc_style.dark))
    y = (box.h - tall) / 2
    for paragraph in lines:
        items += paragraph.draw(Box(left, y, room, 0))
        y += paragraph.height
    return Slice(box.h, tuple(items), at=at)


def _notch_corners(box: Box, by: float) -> list[tuple[float, float]]:
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    top = [(x, y + by), (x + by, y), (right - by, y), (right, y + by)]
    return [*top, (right, bottom - by), (right - by, bottom), (x + by, bottom), (x, bottom - by)]
