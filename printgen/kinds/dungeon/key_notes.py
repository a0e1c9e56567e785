"""Sets the notes and the legend below the key's map, as rows that flow down columns."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, get_args

from printgen.draw.studio import Studio
from printgen.draw.text import Paragraph, Style, shortfall
from printgen.kinds.dungeon.artist import Artist
from printgen.kinds.dungeon.key_map import KeyMap, badge, outlines, tag
from printgen.kinds.dungeon.numbering import Entry, wording
from printgen.kinds.dungeon.scene import box_of
from printgen.model.color import GREY
from printgen.model.diagnostic import Position, position_of, quoted
from printgen.model.drawing import Drawing, Item, Path, group
from printgen.model.geometry import Box, move
from printgen.model.outline import line, rect
from printgen.source.maps.plan import Area, Cell, Mark, Plan, Terrain
from printgen.source.values import square_name

_BODY = Style(8.5, leading=1.22)
_SMALL = Style(7.5, valign="middle")
_INDENT = 7.5
_ICON = 5.0


class Row(NamedTuple):
    """One row of a column, drawn from the origin down. A row that `leads` stays in the same column as the next."""

    height: float
    drawing: Drawing = ()
    leads: bool = False
    cuts: tuple[Box, ...] = ()


class Notes:
    """Makes the rows of each section of the key, for columns of the given width."""

    def __init__(self, plan: Plan, key_map: KeyMap, width: float, studio: Studio, at: Position | None) -> None:
        self._plan, self._map, self._width, self._studio, self._at = plan, key_map, width, studio, at
        self._type = studio.type

    def _heading(self, name: str) -> Iterator[Row]:
        style = Style(10, "title", self._map.accent)
        words = self._type.fit(self._studio.label(f"dungeon.{name}"), Box(0, 0, self._width, 5), style)
        rule = Path(line((0, 4.7), (self._width, 4.7)), None, self._map.accent, 0.2, "mark")
        yield Row(3)
        yield Row(6.2, (*words, rule), leads=True)

    def _lines(self, text: str, style: Style, indent: float = 0, at: Position | None = None) -> list[Row]:
        """Wrap `text` to the column, and return a row for each line."""
        box = Box(indent, 0, self._width - indent, 1e6)
        paragraph: Paragraph = self._type.shrink(text, box, style, at or position_of(text) or self._at)
        if paragraph.width > box.w + 0.01:
            message = f"{quoted(text)} {shortfall(paragraph, box)}"
            self._studio.report.error("text-overflow", message, paragraph.at, "put a space in it")
        singles = (replace(paragraph, lines=[each]) for each in paragraph.lines)
        # A last line is never left alone at the top of a column.
        last = len(paragraph.lines) - 1
        return [Row(each.height, each.draw(box), leads=index == last - 1) for index, each in enumerate(singles)]

    def story(self) -> list[Row]:
        return self._lines(self._plan.text, replace(_BODY, italic=True)) if self._plan.text else []

    def rooms(self, entries: list[Entry], blanks: bool = False) -> Iterator[Row]:
        """Yield each room's notes. With `blanks`, a room that has none gets lines to write on."""
        noted = [entry for entry in entries if entry.notes or blanks]
        rule = Path(line((_INDENT, 3.6), (self._width, 3.6)), None, GREY, 0.15, "mark", (0.3, 0.8))
        if noted:
            yield from self._heading("notes")
        for entry in noted:
            rows = [
                row
                for note, squares in wording(entry, self._plan)
                for row in self._lines(f"{note} ({squares})" if squares else note, _BODY, _INDENT, position_of(note))
            ] or [Row(6, (rule,))] * 2
            number = badge(entry.label, (3, 1.85), 7, self._map.accent, self._type, filled=not entry.room)
            yield rows[0]._replace(drawing=rows[0].drawing + number, leads=len(rows) > 1)
            yield from rows[1:]
            yield Row(1.1)

    def legend(self, piece: str, label: str) -> Iterator[Row]:
        """Yield the legend of the symbols in use.

        `piece` is what the style calls a piece, and `label` is the first piece's name.
        """
        used = {mark.type for mark in self._plan.squares.values()} | ({"pillar"} if self._plan.pillars else set())
        floor_painter = self._map.artist(_ICON)
        shown = [(floor_painter.symbol(Mark(type)), type) for type in get_args(Terrain)[2:] if type in used]
        items: list[tuple[Drawing, str]] = [*shown]
        if any(mark.secret for mark in self._plan.squares.values()):
            items.append((floor_painter.symbol(Mark(secret=True)), "hidden"))
        items.append(((outlines([Box(0, 0, _ICON, _ICON)]), *tag(label, (0, 0), 6, self._type)), piece))
        yield from self._heading("legend")
        half = self._width / 2
        for first in range(0, len(items), 2):
            row: list[Item] = []
            for column, (picture, name) in enumerate(items[first : first + 2]):
                box = Box(_ICON + 1.8, 0, half - _ICON - 2.5, _ICON + 0.6)
                words = self._type.fit(self._studio.label(f"dungeon.{name}"), box, _SMALL)
                row.append(group((*picture, *words), move(column * half, 0)))
            yield Row(_ICON + 1.1, tuple(row), leads=first + 2 < len(items))

    def sheets(self, contents: Sequence[Sequence[str]]) -> Iterator[Row]:
        """Yield the list of which pieces each sheet holds."""
        yield from self._heading("sheets") if contents else ()
        for number, labels in enumerate(contents, 1):
            words = self._studio.label("dungeon.holds", number=number, pieces=", ".join(labels))
            yield from self._lines(words, replace(_BODY, size=7.5))

    def patches(self, cells: Sequence[Cell], floor_painter: Artist, square: float, tallest: float) -> Iterator[Row]:
        """Yield each secret door's square at true size, to lay on the map once the door is found."""
        if not cells or square > min(self._width, tallest - 22):
            return
        yield from self._heading("patches")
        hint = self._lines(self._studio.label("dungeon.patches-hint"), replace(_BODY, size=7.5, color=GREY))
        yield from (row._replace(leads=True) for row in hint)
        pitch = max(square, 8) + 2
        across = max(1, int((self._width + 2) / pitch))
        for first in range(0, len(cells), across):
            items: list[Item] = []
            boxes = []
            for column, cell in enumerate(cells[first : first + across]):
                here, there = Box(column * pitch, 1.5, square, square), box_of(Area(*cell, 1, 1), square)
                drawn = group([floor_painter.draw(Area(*cell, 1, 1), 0.5)], move(here.x - there.x, here.y - there.y))
                name = square_name(*cell), (here.center[0], here.bottom + 2.4), replace(_SMALL, align="center")
                items += group([drawn], clip=rect(here.inset(-0.5))), *self._type.label(*name)
                boxes.append(here)
            yield Row(square + 5.6, tuple(items), cuts=tuple(boxes))


def columns(rows: Iterable[Row], heights: Iterator[float]) -> list[list[Row]]:
    """Share the rows among columns, taking each column's height from `heights`.

    A column is left empty if it is too short for what comes next.
    """
    result: list[list[Row]] = [[]]
    left = next(heights)
    together: list[Row] = []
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
