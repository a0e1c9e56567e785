"""The small tables of a layout. One that does not fit its box shrinks its text, and is never split."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from typing import Annotated, Any, NamedTuple

from pydantic import Discriminator, Tag

from printgen.kinds.common.card_layout.canvas import CardCanvas
from printgen.kinds.common.card_layout.elements.text import FULL_SQUEEZE, LetteringElement, LetteringPainter
from printgen.kinds.common.card_layout.scope import CardScope
from printgen.kinds.common.card_layout.specs.areas import InsetLengths, Insets
from printgen.layout.stack import fit_columns
from printgen.model.color import INK
from printgen.model.diagnostic import LocatedStr, quote_text
from printgen.model.drawing import Drawing, Item, PathItem
from printgen.model.geometry import TOLERANCE, Box, Size, format_mm
from printgen.model.outline import grid_lines, join_outlines, rect
from printgen.source.field_types import Flag, Length, Words
from printgen.source.paint import PaintValue
from printgen.source.validation import REQUIRED, key
from printgen.text.typesetter import Paragraph

_ENDLESS = 1e6
_ROW_BREAK = re.compile(r"\n|\\n|<br ?/?>")
# The line under a Markdown table's header.
_RULE = re.compile(r"[\s|:]*-{3}[-\s|:]*")


TableRows = Annotated[
    Annotated[list[list[Words]], Tag("<rows>")] | Annotated[Words, Tag("<cell>")],
    Discriminator(lambda node: "<rows>" if isinstance(node, list) else "<cell>"),
]


class TableElement(LetteringElement):
    """A small table, with columns as wide as their texts need."""

    table: TableRows = key(REQUIRED, "A list of rows of texts, or a text with | between cells and a line for each row.")
    header: Flag = key(False, "Sets the first row in bold.")
    padding: InsetLengths = key(Insets(0.4, 1, 0.4, 1), "Room round the text of each cell.")
    fill: PaintValue | None = key(None, "The colour behind it.")
    stripe: PaintValue | None = key(None, "The colour behind every other row.")
    stroke: PaintValue | None = key(None, "The colour of the lines between cells, or `none`. Ink if left out.")
    width: Length = key(0.2, "The thickness of those lines.")


class _SetTable(NamedTuple):
    """A table's cells, with the width of each column and the height of each row. `least_width` has no spare room."""

    cells: list[list[Paragraph]]
    widths: list[float]
    heights: list[float]
    least_width: float

    def fits(self, box: Box) -> bool:
        return self.least_width <= box.w + TOLERANCE and sum(self.heights) <= box.h + TOLERANCE


class TablePainter(LetteringPainter[TableElement]):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        typed = self.element.table
        self._is_one_text = isinstance(typed, str)
        rows = [[typed]] if isinstance(typed, LocatedStr) else typed
        self._rows = [[self._setup.make_template(cell, True) for cell in row] for row in rows]
        self._read = {name: cell.text.at for row in self._rows for cell in row for name in cell.fields}
        self.fields |= self._read
        self.required |= self._read

    def is_empty(self, scope: CardScope) -> bool:
        filled = (not cell.is_blank(scope.fields) for row in self._rows for cell in row if cell.fields)
        return not self._rows or (bool(self._read) and not any(filled))

    def list_causes(self, scope: CardScope) -> Iterator[tuple[int, str, LocatedStr]]:
        return ((len(cell), name, cell) for name in self._read if (cell := scope.fields.get(name)))

    def _fill_rows(self, scope: CardScope) -> list[list[LocatedStr]]:
        """Return the texts of each row. A row whose slots are all empty is left out."""
        if self.is_empty(scope):
            return []
        if self._is_one_text:
            text = self._rows[0][0].fill(scope.fields)
            lines = [each.strip() for each in _ROW_BREAK.split(text) if each.strip() and not _RULE.fullmatch(each)]
            bare = [each[1:-1] if each[0] == each[-1] == "|" else each for each in lines]
            return [[LocatedStr.of(cell.strip(), text.at) for cell in each.split("|")] for each in bare]
        return [
            [cell.compose(scope.fields) for cell in row]
            for row in self._rows
            if row and (not any(cell.fields for cell in row) or any(cell.has_values(scope.fields) for cell in row))
        ]

    def _set(self, scope: CardScope, canvas: CardCanvas, width: float, squeeze: int) -> _SetTable:
        rows, (across, down) = self._fill_rows(scope), canvas.measure_insets(self.element.padding)
        count = max(map(len, rows), default=0)
        self._setup.spend_steps(count * len(rows), self.element.at())
        plain, wrap = replace(self._get_style(canvas, squeeze), valign="middle"), self._render.typesetter.wrap
        styles = [replace(plain, bold=True) if self.element.header else plain, *[plain] * len(rows)]

        def set_cells(widths: list[float]) -> list[list[Paragraph]]:
            return [
                [wrap(cell, w - across, style) for cell, w in zip(row, widths, strict=False)]
                for row, style in zip(rows, styles, strict=False)
            ]

        def measure_columns(room: float) -> list[float]:
            cells = set_cells([room] * count)
            return [across + 0.01 + max(row[n].width for row in cells if n < len(row)) for n in range(count)]

        widths, least = fit_columns(measure_columns, min(width, _ENDLESS), _ENDLESS)
        cells = set_cells(widths)
        heights = [down + max(plain.line_height, *(cell.height for cell in row)) for row in cells]
        return _SetTable(cells, widths, heights, least)

    def _set_in_box(self, scope: CardScope, canvas: CardCanvas, box: Box) -> _SetTable:
        for squeeze in range(scope.squeeze, FULL_SQUEEZE + 1):
            if (table := self._set(scope, canvas, box.w, squeeze)).fits(box):
                break
        return table

    def _measure(self, scope: CardScope, canvas: CardCanvas, offered: float, given: tuple[Any, Any]) -> Size:
        table = self._set(scope, canvas, offered, scope.squeeze)
        return table.least_width, sum(table.heights)

    def _fits(self, scope: CardScope, canvas: CardCanvas, box: Box, slotted: bool) -> bool:
        return self._set_in_box(scope, canvas, box).fits(box)

    def _paint(self, scope: CardScope, canvas: CardCanvas, box: Box, slotted: bool) -> Drawing:
        table = self._set_in_box(scope, canvas, box)
        if not table.cells:
            return ()
        if not table.fits(box):
            _, name, cell = max(self.list_causes(scope), default=(0, "table", None))
            sizes = (table.least_width, sum(table.heights), box.w, box.h)
            needs = "needs {} × {} mm; the box has {} × {} mm".format(*(format_mm(round(each, 1)) for each in sizes))
            message = f"the {name} of {quote_text(scope.card.name)} {needs}"
            self._overflows.report(cell or "", message, cell.at if cell else self.element.at())
            return ()
        spare = (box.h - sum(table.heights)) * {"top": 0, "middle": 0.5, "bottom": 1}[self.element.valign]
        xs, ys = list(accumulate(table.widths, initial=box.x)), list(accumulate(table.heights, initial=box.y + spare))
        items = self._draw_grid(scope, canvas, xs, ys)
        for row, y, h in zip(table.cells, ys, table.heights, strict=False):
            for words, x, w in zip(row, xs, table.widths, strict=False):
                room = canvas.inset_box(Box(x, y, w, h), self.element.padding)
                items += replace(words, style=self._paint_style(words.style, scope, box)).draw(room)
        return tuple(items)

    def _draw_grid(self, scope: CardScope, canvas: CardCanvas, xs: list[float], ys: list[float]) -> list[Item]:
        whole = Box(xs[0], ys[0], xs[-1] - xs[0], ys[-1] - ys[0])
        fill, stripe, stroke = (self._values.get_paint(key, scope, whole) for key in ("fill", "stripe", "stroke"))
        items: list[Item] = [PathItem(rect(whole), fill)] if fill else []
        if stripe:
            bands = (whole._replace(y=top, h=foot - top) for top, foot in zip(ys[::2], ys[1::2], strict=False))
            items.append(PathItem(join_outlines(map(rect, bands)), stripe, role="decor"))
        if stroke or not self.element.stroke:
            grid = rect(whole) + grid_lines(whole, xs[1:-1], ys[1:-1])
            items.append(PathItem(grid, None, stroke or INK, self.element.width * canvas.zoom, "mark"))
        return items


ELEMENTS = {"table": (TableElement, TablePainter)}
