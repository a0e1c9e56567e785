"""Tables, with columns as wide as their text needs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from printgen.draw.markup import Rich
from printgen.draw.text import SMALLEST, Align, Style
from printgen.kinds.sheet.look import Look
from printgen.kinds.sheet.slices import Slice, tied
from printgen.model.color import WHITE
from printgen.model.diagnostic import Position
from printgen.model.drawing import Figure, Item, Path, group
from printgen.model.geometry import Box, fit
from printgen.model.outline import line, rect

# In ems. A word that is wider is an address or the like, which can be cut.
_WIDEST_WORD = 16


class Cell(NamedTuple):
    """A cell of text, or a figure drawn at the size of its box. `times` multiplies the type size."""

    content: Rich | Figure
    at: Position | None = None
    times: float = 1


@dataclass(frozen=True)
class Table:
    header: Sequence[Cell] | None
    rows: Sequence[Sequence[Cell]]
    aligns: Sequence[Align]
    at: Position | None = None

    def least_width(self, look: Look) -> float:
        return sum(self._needs(look, 0))

    def slices(self, look: Look, width: float) -> list[Slice]:
        widths = self._widths(look, width)
        if sum(widths) > width + 0.01:
            message = f"this table needs {sum(widths):.0f} mm across at {look.size:g} pt; there are {width:.0f} mm"
            look.overflow(message, self.at, "split it in two, shorten its longest words, or lower size")
        header = self._row(look, self.header, widths, None) if self.header else None
        rows = [replace(self._row(look, row, widths, n), header=header) for n, row in enumerate(self.rows)]
        slices = [header, *rows] if header else rows
        return tied([replace(first, gap=0.7 * look.em) for first in slices[:1]] + slices[1:])

    def _style(self, look: Look, cell: Cell, column: int, heads: bool) -> Style:
        size = max(SMALLEST, look.size * 0.95 * cell.times)
        style = Style(size, leading=1.24, align=self.aligns[column], valign="middle")
        return replace(style, bold=True, color=WHITE) if heads else style

    def _needs(self, look: Look, room: float) -> list[float]:
        """Return each column's width if its text is wrapped at `room`."""
        needs = [0.0] * len(self.aligns)
        for row in [self.header or (), *self.rows]:
            for column, cell in enumerate(row):
                if isinstance(cell.content, Figure):
                    need = cell.content.box.w
                else:
                    style = self._style(look, cell, column, row is self.header)
                    need = look.studio.type.wrap(cell.content, room, style, cell.at).width
                    need = need if room else min(need, _WIDEST_WORD * look.em * cell.times)
                needs[column] = max(needs[column], need + look.em + 0.01)
        return needs

    def _widths(self, look: Look, width: float) -> list[float]:
        least, most = self._needs(look, 0), self._needs(look, 3 * width)
        if sum(most) <= width:
            return [each * width / sum(most) for each in most]
        if sum(least) >= width:
            return least

        # Short columns stay on one line. The others share what is left, the wordiest getting the most.
        def shared(level: float) -> list[float]:
            return [min(high, max(low, level * high**0.6)) for low, high in zip(least, most, strict=True)]

        low, high = 0.0, width
        for _ in range(30):
            middle = (low + high) / 2
            low, high = (middle, high) if sum(shared(middle)) <= width else (low, middle)
        return shared(low)

    def _row(self, look: Look, cells: Sequence[Cell], widths: list[float], number: int | None) -> Slice:
        """Draw one row. `number` counts from 0, and is None for the header."""
        pad = 0.5 * look.em
        contents = [
            cell.content
            if isinstance(cell.content, Figure)
            else look.paragraph(cell.content, width - 2 * pad, self._style(look, cell, n, number is None), cell.at)
            for n, (cell, width) in enumerate(zip(cells, widths, strict=True))
        ]
        tallest = max(each.box.h if isinstance(each, Figure) else each.height for each in contents)
        box = Box(0, 0, sum(widths), max(tallest, look.em) + 0.45 * look.em)
        items: list[Item] = []
        if number is None:
            items.append(Path(rect(box), look.dark))
        elif number % 2:
            items.append(Path(rect(box), look.tint, role="decor"))
        x = 0.0
        for each, width in zip(contents, widths, strict=True):
            place = Box(x + pad, 0, width - 2 * pad, box.h)
            if isinstance(each, Figure):
                items.append(group(each.drawing, fit(each.box, Box.centered(place.center, *each.box[2:]))))
            else:
                items += each.draw(place)
            x += width
        if number is not None:
            last = number == len(self.rows) - 1
            color, weight = (look.dark, 0.3) if last else (look.rule, 0.12)
            items.append(Path(line((0, box.h - weight / 2), (box.w, box.h - weight / 2)), None, color, weight, "mark"))
        if number == 0 and not self.header:
            items.append(Path(line((0, 0), (box.w, 0)), None, look.dark, 0.3, "mark"))
        return Slice(box.h, tuple(items), at=cells[0].at)
