"""Sets the notes and the legend below the key's map, as rows that flow down columns."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, get_args

from printgen.art.context import RenderContext
from printgen.kinds.dungeon.floor_painter import FloorPainter
from printgen.kinds.dungeon.gm_key.map_painter import KeyMapPainter, draw_badge, draw_corner_tag, draw_dashed_outlines
from printgen.kinds.dungeon.numbering import KeyEntry, format_notes
from printgen.kinds.dungeon.scene import cells_to_box
from printgen.model.color import GREY
from printgen.model.diagnostic import Position, get_position, quote_text
from printgen.model.drawing import Drawing, Item, PathItem, group
from printgen.model.geometry import Box, translate
from printgen.model.outline import line, rect
from printgen.source.field_types import format_square
from printgen.source.maps.grid_map import Cell, CellRect, GridMap, MapSquare, Terrain
from printgen.text.typesetter import Paragraph, TextStyle, describe_overflow

_BODY = TextStyle(8.5, leading=1.22)
_SMALL = TextStyle(7.5, valign="middle")
_INDENT = 7.5
_ICON = 5.0


class NoteRow(NamedTuple):
    """One row of a column, drawn from the origin down. A row that `leads` stays in the same column as the next."""

    height: float
    drawing: Drawing = ()
    leads: bool = False
    cuts: tuple[Box, ...] = ()


class KeyNotes:
    """Makes the rows of each section of the key, for columns of the given width."""

    def __init__(
        self, plan: GridMap, key_map: KeyMapPainter, width: float, render: RenderContext, at: Position | None
    ) -> None:
        self._plan, self._map, self._width, self._render, self._at = plan, key_map, width, render, at
        self._type = render.typesetter

    def _make_heading_rows(self, name: str) -> Iterator[NoteRow]:
        style = TextStyle(10, "title", self._map.accent)
        words = self._type.draw_fitted(self._render.get_label(f"dungeon.{name}"), Box(0, 0, self._width, 5), style)
        rule = PathItem(line((0, 4.7), (self._width, 4.7)), None, self._map.accent, 0.2, "mark")
        yield NoteRow(3)
        yield NoteRow(6.2, (*words, rule), leads=True)

    def _make_text_rows(
        self, text: str, style: TextStyle, indent: float = 0, at: Position | None = None
    ) -> list[NoteRow]:
        """Wrap `text` to the column, and return a row for each line."""
        box = Box(indent, 0, self._width - indent, 1e6)
        paragraph: Paragraph = self._type.shrink(text, box, style, at or get_position(text) or self._at)
        if paragraph.width > box.w + 0.01:
            message = f"{quote_text(text)} {describe_overflow(paragraph, box)}"
            self._render.report.error("text-overflow", message, paragraph.at, "put a space in it")
        singles = (replace(paragraph, lines=[each]) for each in paragraph.lines)
        # A last line is never left alone at the top of a column.
        last = len(paragraph.lines) - 1
        return [NoteRow(each.height, each.draw(box), leads=index == last - 1) for index, each in enumerate(singles)]

    def make_intro_rows(self) -> list[NoteRow]:
        return self._make_text_rows(self._plan.text, replace(_BODY, italic=True)) if self._plan.text else []

    def make_room_rows(self, entries: list[KeyEntry], blanks: bool = False) -> Iterator[NoteRow]:
        """Yield each room's notes. With `blanks`, a room that has none gets lines to write on."""
        noted = [entry for entry in entries if entry.notes or blanks]
        rule = PathItem(line((_INDENT, 3.6), (self._width, 3.6)), None, GREY, 0.15, "mark", (0.3, 0.8))
        if noted:
            yield from self._make_heading_rows("notes")
        for entry in noted:
            rows = [
                row
                for note, squares in format_notes(entry, self._plan)
                for row in self._make_text_rows(
                    f"{note} ({squares})" if squares else note, _BODY, _INDENT, get_position(note)
                )
            ] or [NoteRow(6, (rule,))] * 2
            number = draw_badge(entry.label, (3, 1.85), 7, self._map.accent, self._type, filled=not entry.room)
            yield rows[0]._replace(drawing=rows[0].drawing + number, leads=len(rows) > 1)
            yield from rows[1:]
            yield NoteRow(1.1)

    def make_legend_rows(self, piece: str, label: str) -> Iterator[NoteRow]:
        """Yield the legend of the symbols in use.

        `piece` is what the style calls a piece, and `label` is the first piece's name.
        """
        used = {mark.type for mark in self._plan.squares.values()} | ({"pillar"} if self._plan.pillars else set())
        floor_painter = self._map.get_floor_painter(_ICON)
        shown = [
            (floor_painter.draw_legend_symbol(MapSquare(type)), type) for type in get_args(Terrain)[2:] if type in used
        ]
        items: list[tuple[Drawing, str]] = [*shown]
        if any(mark.secret for mark in self._plan.squares.values()):
            items.append((floor_painter.draw_legend_symbol(MapSquare(secret=True)), "hidden"))
        items.append(
            ((draw_dashed_outlines([Box(0, 0, _ICON, _ICON)]), *draw_corner_tag(label, (0, 0), 6, self._type)), piece)
        )
        yield from self._make_heading_rows("legend")
        half = self._width / 2
        for first in range(0, len(items), 2):
            row: list[Item] = []
            for column, (picture, name) in enumerate(items[first : first + 2]):
                box = Box(_ICON + 1.8, 0, half - _ICON - 2.5, _ICON + 0.6)
                words = self._type.draw_fitted(self._render.get_label(f"dungeon.{name}"), box, _SMALL)
                row.append(group((*picture, *words), translate(column * half, 0)))
            yield NoteRow(_ICON + 1.1, tuple(row), leads=first + 2 < len(items))

    def make_sheet_rows(self, contents: Sequence[Sequence[str]]) -> Iterator[NoteRow]:
        """Yield the list of which pieces each sheet holds."""
        yield from self._make_heading_rows("sheets") if contents else ()
        for number, labels in enumerate(contents, 1):
            words = self._render.get_label("dungeon.holds", number=number, pieces=", ".join(labels))
            yield from self._make_text_rows(words, replace(_BODY, size=7.5))

    def make_patch_rows(
        self, cells: Sequence[Cell], floor_painter: FloorPainter, square: float, tallest: float
    ) -> Iterator[NoteRow]:
        """Yield each secret door's square at true size, to lay on the map once the door is found."""
        if not cells or square > min(self._width, tallest - 22):
            return
        yield from self._make_heading_rows("patches")
        hint = self._make_text_rows(
            self._render.get_label("dungeon.patches-hint"), replace(_BODY, size=7.5, color=GREY)
        )
        yield from (row._replace(leads=True) for row in hint)
        pitch = max(square, 8) + 2
        across = max(1, int((self._width + 2) / pitch))
        for first in range(0, len(cells), across):
            items: list[Item] = []
            boxes = []
            for column, cell in enumerate(cells[first : first + across]):
                here, there = Box(column * pitch, 1.5, square, square), cells_to_box(CellRect(*cell, 1, 1), square)
                drawn = group(
                    [floor_painter.draw(CellRect(*cell, 1, 1), 0.5)], translate(here.x - there.x, here.y - there.y)
                )
                name = format_square(*cell), (here.center[0], here.bottom + 2.4), replace(_SMALL, align="center")
                items += group([drawn], clip=rect(here.inset(-0.5))), *self._type.draw_label(*name)
                boxes.append(here)
            yield NoteRow(square + 5.6, tuple(items), cuts=tuple(boxes))


def fill_columns(rows: Iterable[NoteRow], heights: Iterator[float]) -> list[list[NoteRow]]:
    """Share the rows among columns, taking each column's height from `heights`.

    A column is left empty if it is too short for what comes next.
    """
    result: list[list[NoteRow]] = [[]]
    left = next(heights)
    together: list[NoteRow] = []
    for row in rows:
        together.append(row)
        if row.leads:
            continue
        height = sum(each.height for each in together)
        spacer = len(together) == 1 and not row.drawing
        while height > left + 1e-6 and not spacer:
            result.append([])
            left = next(heights)
        if result[-1] or not spacer:
            result[-1] += together
            left -= height
        together = []
    return result
