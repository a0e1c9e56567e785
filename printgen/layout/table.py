"""A document's tables: a slice for each row, so that they can run on into the next column."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from printgen.layout.blocks import Slice, keep_together
from printgen.layout.stack import fit_columns
from printgen.layout.style import DocumentStyle
from printgen.model.color import WHITE
from printgen.model.diagnostic import Position
from printgen.model.drawing import Figure, Item, PathItem, group
from printgen.model.geometry import Box, scale_to_fit
from printgen.model.outline import line, rect
from printgen.model.records import value_record
from printgen.text.markup import RichText
from printgen.text.typesetter import MIN_FONT_SIZE, Align, TextStyle

# In ems. A word that is wider is an address or the like, which can be cut.
_WIDEST_WORD = 16


class TableCell(NamedTuple):
    """A cell of text, or a figure drawn at the size of its box. `times` multiplies the type size."""

    content: RichText | Figure
    at: Position | None = None
    times: float = 1


@value_record
class TableBlock:
    header: Sequence[TableCell] | None
    rows: Sequence[Sequence[TableCell]]
    aligns: Sequence[Align]
    at: Position | None = None

    def measure_min_width(self, doc_style: DocumentStyle) -> float:
        return sum(self._measure_columns(doc_style, 0))

    def make_slices(self, doc_style: DocumentStyle, width: float) -> list[Slice]:
        widths, needed = fit_columns(partial(self._measure_columns, doc_style), width, 3 * width)
        if needed > width + 0.01:
            message = f"this table needs {needed:.0f} mm across at {doc_style.size:g} pt; there are {width:.0f} mm"
            doc_style.report_overflow(message, self.at, "split it in two, shorten its longest words, or lower size")
        header = self._draw_row(doc_style, self.header, widths, None) if self.header else None
        rows = [replace(self._draw_row(doc_style, row, widths, n), header=header) for n, row in enumerate(self.rows)]
        slices = [header, *rows] if header else rows
        return keep_together([replace(first, gap=0.7 * doc_style.em) for first in slices[:1]] + slices[1:])

    def _make_style(self, doc_style: DocumentStyle, cell: TableCell, column: int, heads: bool) -> TextStyle:
        size = max(MIN_FONT_SIZE, doc_style.size * 0.95 * cell.times)
        style = TextStyle(size, leading=1.24, align=self.aligns[column], valign="middle")
        return replace(style, bold=True, color=WHITE) if heads else style

    def _measure_columns(self, doc_style: DocumentStyle, room: float) -> list[float]:
        """Return each column's width if its text is wrapped at `room`."""
        needs = [0.0] * len(self.aligns)
        for row in [self.header or (), *self.rows]:
            for column, cell in enumerate(row):
                if isinstance(cell.content, Figure):
                    need = cell.content.box.w
                else:
                    style = self._make_style(doc_style, cell, column, row is self.header)
                    need = doc_style.render.typesetter.wrap(cell.content, room, style, cell.at).width
                    need = need if room else min(need, _WIDEST_WORD * doc_style.em * cell.times)
                needs[column] = max(needs[column], need + doc_style.em + 0.01)
        return needs

    def _draw_row(
        self, doc_style: DocumentStyle, cells: Sequence[TableCell], widths: list[float], number: int | None
    ) -> Slice:
        """Draw one row. `number` counts from 0, and is None for the header."""
        pad = 0.5 * doc_style.em
        contents = [
            cell.content
            if isinstance(cell.content, Figure)
            else doc_style.wrap_text(
                cell.content, width - 2 * pad, self._make_style(doc_style, cell, n, number is None), cell.at
            )
            for n, (cell, width) in enumerate(zip(cells, widths, strict=True))
        ]
        tallest = max(each.box.h if isinstance(each, Figure) else each.height for each in contents)
        box = Box(0, 0, sum(widths), max(tallest, doc_style.em) + 0.45 * doc_style.em)
        items: list[Item] = []
        if number is None:
            items.append(PathItem(rect(box), doc_style.dark))
        elif number % 2:
            items.append(PathItem(rect(box), doc_style.tint, role="decor"))
        x = 0.0
        for each, width in zip(contents, widths, strict=True):
            place = Box(x + pad, 0, width - 2 * pad, box.h)
            if isinstance(each, Figure):
                items.append(group(each.drawing, scale_to_fit(each.box, Box.centered(place.center, *each.box[2:]))))
            else:
                items += each.draw(place)
            x += width
        if number is not None:
            last = number == len(self.rows) - 1
            color, weight = (doc_style.dark, 0.3) if last else (doc_style.rule, 0.12)
            items.append(
                PathItem(line((0, box.h - weight / 2), (box.w, box.h - weight / 2)), None, color, weight, "mark")
            )
        if number == 0 and not self.header:
            items.append(PathItem(line((0, 0), (box.w, 0)), None, doc_style.dark, 0.3, "mark"))
        return Slice(box.h, tuple(items), at=cells[0].at)
