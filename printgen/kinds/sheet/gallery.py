"""Lays out pictures and diagrams in rows, with their captions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from printgen.draw.markup import Rich
from printgen.kinds.sheet.look import Look
from printgen.kinds.sheet.slices import Slice
from printgen.model.diagnostic import Position
from printgen.model.drawing import Figure, Item, group
from printgen.model.geometry import Box, move

_GAP = 4
# In ems: a caption needs at least this width.
_CAPTION = 9


@dataclass(frozen=True)
class Exhibit:
    """A picture and its caption. `draw` is given the available width, and its figure is printed unscaled."""

    draw: Callable[[Look, float], Figure]
    caption: Rich = ""
    at: Position | None = None


@dataclass(frozen=True)
class Gallery:
    """A block of pictures. With `one_row`, they share the width instead of running on to a second row."""

    exhibits: Sequence[Exhibit]
    one_row: bool = False

    def slices(self, look: Look, width: float) -> list[Slice]:
        share = (width + _GAP) / len(self.exhibits) - _GAP if self.one_row else width
        rows: list[list[tuple[Exhibit, Figure, float]]] = [[]]
        for exhibit in self.exhibits:
            figure = exhibit.draw(look, share)
            need = share if self.one_row else max(figure.box.w, _CAPTION * look.em if exhibit.caption else 0)
            if rows[-1] and sum(each + _GAP for _, _, each in rows[-1]) + need > width + 0.01:
                rows.append([])
            rows[-1].append((exhibit, figure, need))
        return [(len(row) == 1 and _beside(look, width, *row[0][:2])) or _row(look, width, row) for row in rows]


def _beside(look: Look, width: float, exhibit: Exhibit, figure: Figure) -> Slice | None:
    """Draw a narrow figure with its caption on its right, or return None if there is no room."""
    room = width - figure.box.w - _GAP
    if not exhibit.caption or room < _CAPTION * look.em:
        return None
    words = look.paragraph(exhibit.caption, room, replace(look.small, italic=True, valign="middle"), exhibit.at)
    height, left = max(figure.box.h, words.height), (room - words.width) / 2
    picture = group(figure.drawing, move(left - figure.box.x, height / 2 - figure.box.center[1]))
    caption = words.draw(Box(left + figure.box.w + _GAP, 0, room, height))
    return Slice(height, (picture, *caption), 0.8 * look.em, at=exhibit.at)


def _row(look: Look, width: float, row: list[tuple[Exhibit, Figure, float]]) -> Slice:
    spare = (width + _GAP - sum(need + _GAP for _, _, need in row)) / len(row)
    tallest = height = max(figure.box.h for _, figure, _ in row)
    style = replace(look.small, italic=True, align="center")
    items: list[Item] = []
    x = 0.0
    for exhibit, figure, need in row:
        box = Box(x, tallest + 0.3 * look.em, need + spare, 0)
        items.append(group(figure.drawing, move(box.center[0] - figure.box.center[0], tallest - figure.box.bottom)))
        if exhibit.caption:
            words = look.paragraph(exhibit.caption, box.w, style, exhibit.at)
            items += words.draw(box)
            height = max(height, box.y + words.height)
        x += box.w + _GAP
    return Slice(height, tuple(items), 0.8 * look.em, at=row[0][0].at)
