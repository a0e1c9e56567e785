"""Lays out the game master's key: the whole map and its notes on one page, with more pages if they do not fit."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, repeat

from printgen.draw.text import Style
from printgen.kinds import Context
from printgen.kinds.dungeon.artist import Artist
from printgen.kinds.dungeon.key_map import RULER, KeyMap, Outlined, largest_square
from printgen.kinds.dungeon.key_notes import Notes, Row, columns
from printgen.kinds.dungeon.layout import Layout
from printgen.kinds.dungeon.look import Look
from printgen.kinds.dungeon.numbering import Entry
from printgen.kinds.dungeon.scene import Scene, for_players
from printgen.kinds.dungeon.splitting import in_grid
from printgen.model.color import GREY
from printgen.model.diagnostic import Position, position_of
from printgen.model.drawing import Drawing, Item, Path, group
from printgen.model.geometry import Box, mm, move
from printgen.model.lines import Lines, closed
from printgen.model.outline import line
from printgen.model.piece import Piece
from printgen.source.maps.plan import Area

_HEADER = 19.0
_GUTTER = 7.0
# A square's side on the key: the largest, an easily read one, the smallest that shows doors, and that of detail pages.
_LARGEST, _EASY, _SMALLEST, _DETAIL = 11.0, 4.2, 2.3, 3.4
# Columns any shorter than this are not worth starting under the map.
_SHORTEST = 30


@dataclass(frozen=True)
class Key:
    """The game master's key to a dungeon.

    `piece` is the name of the label that describes a piece in the legend. `contents` lists the pieces on each sheet, in
    styles where a sheet holds several.
    """

    scene: Scene
    entries: list[Entry]
    look: Look
    square: float
    layout: Layout
    title: str
    piece: str
    contents: Sequence[Sequence[str]]
    context: Context
    at: Position | None

    def pages(self) -> tuple[Piece, ...]:
        """Make the key's pages: the map, the notes, and detail maps if the map is too small to read."""
        scene, listed, studio = self.scene, self.entries, self.context.studio
        area = scene.plan.bounds.grown(1)
        key_map = KeyMap(scene, self.look, listed, studio.type)
        page = self._page(area)
        across = max(2, round(page.w / 92))
        width = (page.w + _GUTTER) / across - _GUTTER
        notes = Notes(self.scene.plan, key_map, width, studio, self.at)
        room = page.h - _HEADER
        square = min(_LARGEST, largest_square(area, page.w, room))
        rest = [*notes.legend(self.piece, self.layout.labels[0]), *notes.sheets(self.contents)]
        rest += self._patches(notes, room)
        rows = [*notes.story(), *notes.rooms(listed, blanks=True), *rest]
        if _balanced(rows, across) > room - RULER - area.h * square - 4:
            rows = [*notes.story(), *notes.rooms(listed), *rest]
        # Shrink the map a little if that keeps everything on one page.
        smaller = min(square, largest_square(area, page.w, room - _balanced(rows, across) - 4))
        square = smaller if smaller >= min(_DETAIL, 0.9 * square) else min(square, 1.5 * _EASY)
        corner = (page.w - area.w * square) / 2 - RULER / 2 - 1, _HEADER
        top = _HEADER + RULER + area.h * square + 3
        pieces = [Outlined(*each) for each in zip(self.layout.areas, self.layout.labels, strict=True)]
        flowed = list(_flowed(rows, page, top, across, width))
        maps: list[Drawing] = []
        if square >= _SMALLEST:
            first = key_map.detailed(area, square, pieces, corner)
        else:
            fits = int((page.w - RULER - 2) / _DETAIL), int((room - RULER - 1) / _DETAIL)
            windows = [each.within(area) for each in in_grid(self.scene.plan.squares, *fits)]
            numbered = [Outlined(each, f"p. {number}") for number, each in enumerate(windows, len(flowed) + 1)]
            first = key_map.overview(area, square, numbered, corner)
            maps = [key_map.detailed(window, _DETAIL, pieces, (0, _HEADER)) for window in windows]
        bodies = [(first + flowed[0][0], flowed[0][1]), *flowed[1:], *((each, Lines()) for each in maps)]
        return tuple(
            Piece(
                f"{self.context.name} key", page, self._header(page, n, len(bodies), key_map) + body, lines, at=self.at
            )
            for n, (body, lines) in enumerate(bodies, 1)
        )

    def _page(self, area: Area) -> Box:
        """Return a portrait page, unless the map is hard to read on one and much larger in landscape."""
        short, long = self.context.press.area
        upright, sideways = Box(0, 0, short - 8, long - 10), Box(0, 0, long - 8, short - 10)
        usual, turned = (largest_square(area, each.w, each.h - _HEADER) for each in (upright, sideways))
        return sideways if usual < 0.85 * _EASY and turned > 1.15 * usual else upright

    def _patches(self, notes: Notes, tallest: float) -> Iterator[Row]:
        """Yield rows of cut-out patches that show each secret door as an ordinary one."""
        squares = self.scene.plan.squares
        doors = [cell for cell, mark in squares.items() if mark.type == "secret-door"]
        if doors:
            found = {**squares, **{cell: squares[cell]._replace(type="door", secret=False) for cell in doors}}
            scene = Scene(for_players(replace(self.scene.plan, squares=found)))
            yield from notes.patches(doors, Artist(scene, self.look, self.square), self.square, tallest)

    def _header(self, page: Box, number: int, count: int, key_map: KeyMap) -> Drawing:
        studio = self.context.studio
        style = Style(21, "title", key_map.accent, align="center", valign="middle", min_size=8, leading=1.05)
        title = studio.type.fit(self.title, Box(0, 0, page.w, 10), style, position_of(self.title) or self.at)
        facts = studio.label("dungeon.key", squares=len(self.scene.plan.squares), square=mm(self.square))
        facts += f" · p. {number}" if count > 1 else ""
        small = Style(8.5, color=GREY, align="center", valign="middle")
        half = studio.type.width(facts, small) / 2 + 3
        rules = line((0, 13), (page.w / 2 - half, 13)) + line((page.w / 2 + half, 13), (page.w, 13))
        return (
            *title,
            *studio.type.label(facts, (page.w / 2, 13), small),
            Path(rules, None, key_map.accent, 0.3, "mark"),
        )


def _balanced(rows: Sequence[Row], across: int) -> float:
    """Return the least height at which the rows fit `across` columns."""
    total = sum(row.height for row in rows)
    low, high = total / across - 1, total + 1
    while high - low > 0.5 and high < 2000:
        middle = (low + high) / 2
        fitting = len(columns(rows, chain(repeat(middle, across), repeat(math.inf)))) <= across
        low, high = (low, middle) if fitting else (middle, high)
    return high


def _flowed(rows: list[Row], page: Box, top: float, across: int, width: float) -> Iterator[tuple[Drawing, Lines]]:
    """Flow the rows down columns, and yield each page's drawing and cut lines.

    The first page's columns start at `top`, and the last page's are of equal height.
    """
    below = page.h - top
    if below < min(_SHORTEST, _balanced(rows, across)):
        below = 0
    filled = columns(rows, chain(repeat(below, across), repeat(page.h - _HEADER)))
    last = (len(filled) - 1) // across * across
    rest = [row for column in filled[last:] for row in column]
    even = min(_balanced(rest, across), page.h - (_HEADER if last else top))
    filled[last:] = columns(rest, chain(repeat(even, across - 1), repeat(math.inf)))
    for first in range(0, len(filled), across):
        items: list[Item] = []
        cuts = []
        for index, column in enumerate(filled[first : first + across]):
            x, y = index * (width + _GUTTER), _HEADER if first else top
            for row in column:
                items += [group(row.drawing, move(x, y))] if row.drawing else []
                cuts += [closed(move(x, y).each(box.corners)) for box in row.cuts]
                y += row.height
        yield tuple(items), Lines(cut=tuple(cuts))
