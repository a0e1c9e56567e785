"""Draws the title banner across the top of a document's first page."""

from dataclasses import replace

from printgen.draw.icons import icon
from printgen.draw.markup import Rich, plain
from printgen.draw.patterns import pattern
from printgen.draw.text import Style
from printgen.kinds.sheet.look import Look
from printgen.kinds.sheet.slices import Slice
from printgen.model.color import PARCHMENT
from printgen.model.diagnostic import Located, position_of
from printgen.model.drawing import Item, Path
from printgen.model.geometry import Box
from printgen.model.outline import circle, polygon

_HEIGHT = 22
_NOTCH = 2.6


def shortened(text: str, most: int) -> str:
    """Cut text to `most` letters, ending in an ellipsis. Use it for a name that is given in full elsewhere."""
    if len(text) <= most:
        return text
    short = plain(text)[: most - 1].rstrip() + "…"
    return Located.of(short, at) if (at := position_of(text)) else short


def banner(look: Look, width: float, title: Rich, above: str, emblem: str | None) -> Slice:
    """Draw the banner. `above` goes over the title in small letters, unless the title contains it."""
    words = plain(title) if isinstance(title, str) else "".join(span.text for line in title for span in line)
    at = position_of(title) if isinstance(title, str) else None
    left = _HEIGHT + 3 if emblem else 7
    room = width - left - 7
    style = Style(25, "title", PARCHMENT, align="left" if emblem else "center", leading=1.1, min_size=13)
    size = look.studio.type.shrink(title, Box(0, 0, room, 11), style, at).style.size
    lines = [look.paragraph(title, room, replace(style, size=size), at)]
    if plain(above).casefold() not in words.casefold():
        small = Style(10, color=PARCHMENT, bold=True, align=style.align, leading=1.3)
        lines.insert(0, look.paragraph(shortened(above, 80), room, small, position_of(above)))
    tall = sum(each.height for each in lines)
    box = Box(0, 0, width, max(_HEIGHT, tall + 7))
    items: list[Item] = [Path(plate := polygon(_notched(box, _NOTCH)), look.dark)]
    items += pattern("lattice", plate, look.dark.darker(0.14), 5.5)
    items.append(Path(polygon(_notched(box.inset(1.1), _NOTCH - 0.6)), None, look.dark.mix(PARCHMENT, 0.6), 0.25))
    if emblem:
        center = _HEIGHT / 2 + 2, box.h / 2
        items.append(Path(circle(center, 8.3), PARCHMENT, look.dark.darker(0.4), 0.5))
        items.append(Path(circle(center, 7.4), None, look.rule, 0.2, "decor"))
        items.append(icon(emblem, Box.centered(center, 10.6, 10.6), look.dark))
    y = (box.h - tall) / 2
    for paragraph in lines:
        items += paragraph.draw(Box(left, y, room, 0))
        y += paragraph.height
    return Slice(box.h, tuple(items), at=at)


def _notched(box: Box, by: float) -> list[tuple[float, float]]:
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    top = [(x, y + by), (x + by, y), (right - by, y), (right, y + by)]
    return [*top, (right, bottom - by), (right - by, bottom), (x + by, bottom), (x, bottom - by)]
