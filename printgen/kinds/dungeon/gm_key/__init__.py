"""Lays out the game master's key: the whole map and its notes on one page, with more pages if they do not fit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printgen.kinds import PartContext
from printgen.kinds.dungeon.gm_key.map_painter import (
    RULER,
    KeyMapPainter,
    LabelledArea,
    find_largest_square,
    label_pieces,
)
from printgen.kinds.dungeon.gm_key.notes import KeyNotes
from printgen.kinds.dungeon.levels.level import Level
from printgen.kinds.dungeon.pieces import PlacedPiece
from printgen.kinds.dungeon.rect_cover import FloorMask, cover_with_grid, enclose_in_cells, list_floor_cells
from printgen.layout.blocks import Slice, draw_slices
from printgen.layout.columns import (
    GUTTER,
    fill_page,
    find_balanced_height,
    group_slices,
    measure_column,
)
from printgen.model.color import GREY
from printgen.model.diagnostic import Position, get_position
from printgen.model.drawing import Drawing, PathItem
from printgen.model.geometry import Box, format_mm
from printgen.model.lines import CutFoldLines
from printgen.model.outline import line
from printgen.model.piece import Piece
from printgen.model.shapes import ShapeIndex, box_to_shape
from printgen.source.maps.grid_map import CellRect
from printgen.text.typesetter import TextStyle

_HEADER = 19.0
# A square's side on the key: the largest, an easily read one, the smallest that shows doors, and that of detail pages.
_LARGEST, _EASY, _SMALLEST, _DETAIL = 11.0, 4.2, 2.3, 3.4
# Columns any shorter than this are not worth starting under the map.
_SHORTEST = 30
# Lines to write on never fit one page for this many rooms.
_MOST_BLANKS = 60


@dataclass(frozen=True)
class GmKey:
    """The game master's key to one level, which `level_name` names if there are several. `texts` introduce it."""

    level: Level
    pieces: Sequence[PlacedPiece]
    title: str
    level_name: str
    texts: Sequence[str]
    style: str
    context: PartContext
    at: Position | None

    def make_pages(self) -> tuple[Piece, ...]:
        """Make the key's pages: the map, the notes, and detail maps if the map is too small to read."""
        plan, listed, render = self.level.map.plan, self.level.entries, self.context.render
        area, pieces = enclose_in_cells(plan.bounds).grow(0 if plan.picture else 1), label_pieces(self.pieces)
        key_map = KeyMapPainter(plan, self.level.paint_style, self.level.map.picture, listed, render.typesetter)
        page = self._choose_page_box(area)
        across = max(2, round(page.w / 92))
        notes = KeyNotes(plan, key_map, measure_column(page.w, across), render, self.at)
        room = page.h - _HEADER
        square = min(_LARGEST, find_largest_square(area, page.w, room))
        intro, rest = notes.make_intro_rows(self.texts), list(notes.make_legend_rows(self.style, pieces))
        rows = [*intro, *notes.make_room_rows(listed, blanks=len(listed) < _MOST_BLANKS), *rest]
        if len(listed) < _MOST_BLANKS and _measure_notes(rows, page, across) > room - RULER - area.h * square - 4:
            rows = [*intro, *notes.make_room_rows(listed), *rest]
        # Shrink the map a little if that keeps everything on one page.
        smaller = min(square, find_largest_square(area, page.w, room - _measure_notes(rows, page, across) - 4))
        square = smaller if smaller >= min(_DETAIL, 0.9 * square) else min(square, 1.5 * _EASY)
        corner = (page.w - area.w * square) / 2 - RULER / 2 - 1, _HEADER
        top = _HEADER + RULER + area.h * square + 3
        flowed = list(_flow_into_pages(rows, page, top, across))
        maps: list[Drawing] = []
        if square >= _SMALLEST:
            first = key_map.draw_detailed(area, square, pieces, corner)
        else:
            walled = any(room.walled for room in plan.rooms)
            fits = int((page.w - RULER - 2) / _DETAIL), int((room - RULER - 1) / _DETAIL)
            windows = [each.intersect(area) for each in cover_with_grid(FloorMask.of(list_floor_cells(plan)), *fits)]
            numbered = [
                LabelledArea(box_to_shape(Box(*each)), f"p. {number}")
                for number, each in enumerate(windows, len(flowed) + 1)
            ]
            first = key_map.draw_overview(area, square, numbered if walled else pieces, corner)
            index = ShapeIndex(each.area for each in pieces)
            for window in windows if walled else ():
                near = [pieces[each] for each in index.find_in_box(Box(*window))]
                maps.append(key_map.draw_detailed(window, _DETAIL, near, (0, _HEADER)))
        bodies = [first + flowed[0], *flowed[1:], *maps]
        squares = self.level.map.count_facts()["floor_squares"]
        return tuple(
            Piece(
                f"{self.context.name} key",
                page,
                self._draw_header(page, n, len(bodies), squares, key_map) + body,
                CutFoldLines(),
                at=self.at,
                secret=True,
            )
            for n, body in enumerate(bodies, 1)
        )

    def _choose_page_box(self, area: CellRect) -> Box:
        """Return a portrait page, unless the map is hard to read on one and much larger in landscape."""
        short, long = self.context.settings.printable_size
        upright, sideways = Box(0, 0, short - 8, long - 10), Box(0, 0, long - 8, short - 10)
        usual, turned = (find_largest_square(area, each.w, each.h - _HEADER) for each in (upright, sideways))
        return sideways if usual < 0.85 * _EASY and turned > 1.15 * usual else upright

    def _draw_header(self, page: Box, number: int, count: int, squares: int, key_map: KeyMapPainter) -> Drawing:
        render = self.context.render
        style = TextStyle(21, "title", key_map.accent, align="center", valign="middle", min_size=8, leading=1.05)
        title = render.typesetter.draw_fitted(
            self.title, Box(0, 0, page.w, 10), style, get_position(self.title) or self.at
        )
        facts = render.get_label(
            "dungeon.key-hexes" if self.level.map.sketch.hex_counts else "dungeon.key",
            squares=squares,
            square=format_mm(self.level.square),
        )
        facts = f"{self.level_name} · {facts}" if self.level_name else facts
        facts += f" · p. {number}" if count > 1 else ""
        small = TextStyle(8.5, color=GREY, align="center", valign="middle")
        half = render.typesetter.measure_width(facts, small) / 2 + 3
        rules = line((0, 13), (page.w / 2 - half, 13)) + line((page.w / 2 + half, 13), (page.w, 13))
        return (
            *title,
            *render.typesetter.draw_label(facts, (page.w / 2, 13), small),
            PathItem(rules, None, key_map.accent, 0.3, "mark"),
        )


def _measure_notes(rows: Sequence[Slice], page: Box, across: int) -> float:
    """Return the least height at which the rows fit `across` columns, or else the page's."""
    return find_balanced_height(group_slices(rows, page.h), 0, across, page.h)


def _flow_into_pages(rows: list[Slice], page: Box, top: float, across: int) -> Iterator[Drawing]:
    """Flow the rows down columns, and yield each page's drawing.

    The first page's columns start at `top`, and the last page's are of equal height.
    """
    groups, step = group_slices(rows, page.h), measure_column(page.w, across) + GUTTER
    if page.h - top < min(_SHORTEST, _measure_notes(rows, page, across)):
        top = page.h
    done = 0
    while done < len(groups):
        columns, done = fill_page(groups, done, across, page.h - top, top == _HEADER)
        yield tuple(item for index, column in enumerate(columns) for item in draw_slices(column, index * step, top))
        top = _HEADER
