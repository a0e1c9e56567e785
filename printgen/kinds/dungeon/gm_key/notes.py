"""Sets the notes and the legend below the key's map, as slices for the layout engine's columns."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import get_args

from printgen.art.context import RenderContext
from printgen.art.random_shapes import shade
from printgen.kinds.dungeon.gm_key.map_painter import KeyMapPainter, LabelledArea, draw_badge, draw_dashed, draw_tag
from printgen.kinds.dungeon.levels.numbering import KeyEntry, format_notes
from printgen.kinds.dungeon.painting.fittings import UNIT, draw_waves
from printgen.kinds.dungeon.painting.ground_painter import SKETCH_FLOOR, WATER
from printgen.layout.blocks import Slice
from printgen.model.color import GREY, WHITE, Color
from printgen.model.diagnostic import Position, get_position, quote_text
from printgen.model.drawing import Drawing, Item, PathItem, group
from printgen.model.floor_plan import Fixture, FloorPlan, OpeningType
from printgen.model.geometry import Box, scale, translate
from printgen.model.outline import line, rect
from printgen.text.typesetter import Paragraph, TextStyle, describe_overflow

_BODY = TextStyle(8.5, leading=1.22)
_SMALL = TextStyle(7.5, valign="middle")
_INDENT = 7.5
_ICON = 5.0


class KeyNotes:
    """Makes the rows of each section of the key, for columns of the given width."""

    def __init__(
        self, plan: FloorPlan, key_map: KeyMapPainter, width: float, render: RenderContext, at: Position | None
    ) -> None:
        self._plan, self._map, self._width, self._render, self._at = plan, key_map, width, render, at
        self._typesetter = render.typesetter

    def _make_heading_row(self, name: str, gap: float) -> Slice:
        style = TextStyle(10, "title", self._map.accent)
        words = self._typesetter.draw_fitted(
            self._render.get_label(f"dungeon.{name}"), Box(0, 0, self._width, 5), style
        )
        rule = PathItem(line((0, 4.7), (self._width, 4.7)), None, self._map.accent, 0.2, "mark")
        return Slice(6.2, (*words, rule), gap, keep=True)

    def _make_text_rows(
        self, text: str, style: TextStyle, indent: float = 0, at: Position | None = None
    ) -> list[Slice]:
        """Wrap `text` to the column, and return a row for each line."""
        box = Box(indent, 0, self._width - indent, 1e6)
        paragraph: Paragraph = self._typesetter.shrink(text, box, style, at or get_position(text) or self._at)
        if paragraph.width > box.w + 0.01:
            message = f"{quote_text(text)} {describe_overflow(paragraph, box)}"
            self._render.report.error("text-overflow", message, paragraph.at, "put a space in it")
        singles = (replace(paragraph, lines=[each]) for each in paragraph.lines)
        # A last line is never left alone at the top of a column.
        last = len(paragraph.lines) - 1
        return [Slice(each.height, each.draw(box), keep=index == last - 1) for index, each in enumerate(singles)]

    def make_intro_rows(self, texts: Sequence[str]) -> list[Slice]:
        return [row for text in texts for row in self._make_text_rows(text, replace(_BODY, italic=True))]

    def make_room_rows(self, entries: list[KeyEntry], blanks: bool = False) -> Iterator[Slice]:
        """Yield each room's notes. With `blanks`, a room that has none gets lines to write on."""
        noted = [entry for entry in entries if entry.notes or blanks]
        rule = PathItem(line((_INDENT, 3.6), (self._width, 3.6)), None, GREY, 0.15, "mark", (0.3, 0.8))
        if noted:
            yield self._make_heading_row("notes", 3)
        for index, entry in enumerate(noted):
            rows = [
                row
                for note, squares in format_notes(entry)
                for row in self._make_text_rows(
                    f"{note} ({squares})" if squares else note, _BODY, _INDENT, get_position(note)
                )
            ] or [Slice(6, (rule,))] * 2
            number = draw_badge(entry.label, (3, 1.85), 7, self._map.accent, self._typesetter, filled=not entry.is_room)
            yield replace(rows[0], drawing=rows[0].drawing + number, gap=1.1 if index else 0, keep=len(rows) > 1)
            yield from rows[1:]

    def make_legend_rows(self, style: str, pieces: Sequence[LabelledArea]) -> Iterator[Slice]:
        """Yield the legend of the symbols in use, and of the outlines of this `style`'s pieces."""
        plan, painter = self._plan, self._map.get_floor_painter(_ICON)
        square, ground = Box(0, 0, _ICON, _ICON), SKETCH_FLOOR if painter.style.is_colored else WHITE
        doors, things = {each.type for each in plan.openings}, {each.type for each in plan.fixtures}

        def frame(symbol: Drawing, color: Color = ground) -> Drawing:
            return PathItem(rect(square), color, shade(color, 0.5), 0.14), group(
                symbol, translate(*square.center) @ scale(_ICON / UNIT)
            )

        items = (
            [(frame(draw_waves(shade(WATER, 0.5), 2), WATER if ground != WHITE else ground), "water")]
            if plan.pools
            else []
        )
        items += [
            (frame((painter.symbols.get_door(type, 1),)), type) for type in get_args(OpeningType)[:-1] if type in doors
        ]
        for type in (
            type
            for type in ("pillar", "entrance", "stairs-up", "stairs-down", "steps")
            if type in things.difference(doors)
        ):
            items.append((frame((painter.symbols.get_fixture(Fixture((0, 0), type=type), ground),)), type))
        if any(each.secret for each in plan.fixtures) or any(pool.secret for pool in plan.pools):
            items.append((frame((painter.symbols.get_fixture(Fixture((0, 0), secret=True), ground),)), "hidden"))
        for secret in (False, True):
            if example := next((each for each in pieces if each.secret == secret), None):
                label = example.label.rpartition("-")[2]
                tag = draw_tag(label, square.center, 6, secret, self._typesetter)
                items.append(((draw_dashed(rect(square), secret), *tag), "secret-piece" if secret else style))
        yield self._make_heading_row("legend", 4.1)
        half = self._width / 2
        for first in range(0, len(items), 2):
            row: list[Item] = []
            for column, (picture, name) in enumerate(items[first : first + 2]):
                box = Box(_ICON + 1.8, 0, half - _ICON - 2.5, _ICON + 0.6)
                words = self._typesetter.draw_fitted(self._render.get_label(f"dungeon.{name}"), box, _SMALL)
                row.append(group((*picture, *words), translate(column * half, 0)))
            yield Slice(_ICON + 1.1, tuple(row), keep=first + 2 < len(items))
