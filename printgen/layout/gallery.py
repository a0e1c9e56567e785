"""Lays out pictures and diagrams in rows, with their captions."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from printgen.layout.blocks import Slice
from printgen.layout.columns import measure_column
from printgen.layout.stack import break_lines
from printgen.layout.style import DocumentStyle
from printgen.model.diagnostic import Position
from printgen.model.drawing import Figure, Item, group
from printgen.model.geometry import Box, translate
from printgen.model.records import value_record
from printgen.text.markup import RichText

_GAP = 4
# In ems: a caption needs at least this width.
_CAPTION = 9


@value_record
class GalleryItem:
    """A picture and its caption. `draw` is given the available width, and its figure is printed unscaled."""

    draw: Callable[[DocumentStyle, float], Figure]
    caption: RichText = ""
    at: Position | None = None


@value_record
class Gallery:
    """A block of pictures. With `one_row`, they share the width instead of running on to a second row."""

    entries: Sequence[GalleryItem]
    one_row: bool = False

    def make_slices(self, doc_style: DocumentStyle, width: float) -> list[Slice]:
        share = measure_column(width, len(self.entries), _GAP) if self.one_row else width
        drawn = []
        for entry in self.entries:
            figure = entry.draw(doc_style, share)
            need = share if self.one_row else max(figure.box.w, _CAPTION * doc_style.em if entry.caption else 0)
            drawn.append((entry, figure, need))
        rows = [drawn[line] for line in break_lines([need for _, _, need in drawn], width + 0.005, _GAP)]
        return [
            (len(row) == 1 and _draw_caption_beside(doc_style, width, *row[0][:2])) or _draw_row(doc_style, width, row)
            for row in rows
        ]


def _draw_caption_beside(doc_style: DocumentStyle, width: float, entry: GalleryItem, figure: Figure) -> Slice | None:
    """Draw a narrow figure with its caption on its right, or return None if there is no room."""
    room = width - figure.box.w - _GAP
    if not entry.caption or room < _CAPTION * doc_style.em:
        return None
    words = doc_style.wrap_text(entry.caption, room, replace(doc_style.small, italic=True, valign="middle"), entry.at)
    height, left = max(figure.box.h, words.height), (room - words.width) / 2
    picture = group(figure.drawing, translate(left - figure.box.x, height / 2 - figure.box.center[1]))
    caption = words.draw(Box(left + figure.box.w + _GAP, 0, room, height))
    return Slice(height, (picture, *caption), 0.8 * doc_style.em, at=entry.at)


def _draw_row(doc_style: DocumentStyle, width: float, row: list[tuple[GalleryItem, Figure, float]]) -> Slice:
    spare = (width + _GAP - sum(need + _GAP for _, _, need in row)) / len(row)
    tallest = height = max(figure.box.h for _, figure, _ in row)
    style = replace(doc_style.small, italic=True, align="center")
    items: list[Item] = []
    x = 0.0
    for entry, figure, need in row:
        box = Box(x, tallest + 0.3 * doc_style.em, need + spare, 0)
        items.append(
            group(figure.drawing, translate(box.center[0] - figure.box.center[0], tallest - figure.box.bottom))
        )
        if entry.caption:
            words = doc_style.wrap_text(entry.caption, box.w, style, entry.at)
            items += words.draw(box)
            height = max(height, box.y + words.height)
        x += box.w + _GAP
    return Slice(height, tuple(items), 0.8 * doc_style.em, at=row[0][0].at)
