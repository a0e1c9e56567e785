"""Draws the game master's map: small, with its secrets, its room numbers and the outline of every piece."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from printgen.kinds.dungeon.floor_painter import FloorPainter
from printgen.kinds.dungeon.numbering import KeyEntry
from printgen.kinds.dungeon.scene import DungeonScene, cells_to_box, group_into_runs
from printgen.kinds.dungeon.style import DungeonStyle
from printgen.model.color import GREY, INK, WHITE, Color, darken_until_legible
from printgen.model.drawing import Drawing, Item, PathItem, group
from printgen.model.geometry import PT, Box, Point, translate
from printgen.model.outline import join_outlines, line, rect
from printgen.source.field_types import format_column
from printgen.source.maps.grid_map import CellRect
from printgen.text.typesetter import MIN_FONT_SIZE, TextStyle, Typesetter

# The strip above and to the left of a map that names its columns and rows.
RULER = 5.0
BLUE = Color.from_hex("#2f5d8a")
_RULER_STYLE = TextStyle(MIN_FONT_SIZE, color=GREY, align="center", valign="middle")


class LabelledArea(NamedTuple):
    """A rectangle of squares to outline on the map, and its label."""

    area: CellRect
    label: str


def draw_badge(label: str, center: Point, size: float, color: Color, type: Typesetter, filled: bool = False) -> Drawing:
    """Draw a room's number in a ring, or a note's letter on a disc."""
    style = TextStyle(size, color=WHITE if filled else INK, bold=True, align="center", valign="middle")
    height = size * PT * 1.5
    box = Box.centered(center, max(height, type.measure_width(label, style) + 0.3 * height), height)
    ring = PathItem(rect(box, height / 2), color if filled else WHITE, WHITE if filled else color, 0.035 * size)
    return ring, *type.draw_label(label, center, style)


def draw_corner_tag(label: str, corner: Point, size: float, type: Typesetter) -> Drawing:
    """Draw the name of a sheet or a piece in its top left corner."""
    style = TextStyle(size, color=WHITE, bold=True, align="center", valign="middle")
    height = size * PT * 1.08
    box = Box(*corner, max(height, type.measure_width(label, style) + 0.1 * size), height)
    return PathItem(rect(box, 0.3), BLUE), *type.draw_label(label, box.center, style)


def draw_dashed_outlines(areas: Iterable[Box], width: float = 0.22) -> PathItem:
    """Outline the boxes with dashes.

    Each side runs rightwards or downwards, so that the dashes of two boxes that touch coincide.
    """
    sides = (line(*side) for box in areas for a, b, c, d in [box.corners] for side in ((a, b), (b, c), (d, c), (a, d)))
    return PathItem(join_outlines(sides), None, BLUE, width, "mark", (1.2, 0.6))


class KeyMapPainter:
    """Draws the key's map at any scale."""

    def __init__(self, scene: DungeonScene, look: DungeonStyle, entries: list[KeyEntry], type: Typesetter) -> None:
        self._scene, self._look, self._entries, self._type = scene, look, entries, type
        self._floor_painters: dict[float, FloorPainter] = {}
        self.accent = darken_until_legible(look.accent, WHITE)

    def get_floor_painter(self, square: float) -> FloorPainter:
        """Return the cached painter for squares of this size."""
        if square not in self._floor_painters:
            self._floor_painters[square] = FloorPainter(self._scene, self._look, square, sketch=True)
        return self._floor_painters[square]

    def draw_detailed(self, area: CellRect, square: float, pieces: Sequence[LabelledArea], corner: Point) -> Drawing:
        """Draw `area` with its symbols, numbers and rulers. `corner` is the top left of the rulers."""
        items: list[Item] = [group([self.get_floor_painter(square).draw(area)], clip=rect(cells_to_box(area, square)))]
        items += self._draw_piece_outlines(area, square, pieces)
        size = min(10, max(MIN_FONT_SIZE, round(square * 3) / 2))
        for entry in self._entries:
            for x, y in filter(area.contains, entry.cells):
                center = (x + 0.5) * square, (y + 0.5) * square
                items += draw_badge(entry.label, center, size, self.accent, self._type, filled=not entry.room)
        return self._add_rulers(items, area, square, corner)

    def draw_overview(self, area: CellRect, square: float, pages: Sequence[LabelledArea], corner: Point) -> Drawing:
        """Draw the floor as a silhouette, for a map too large to show its doors on one page."""
        floor = join_outlines(rect(cells_to_box(run, square)) for run in group_into_runs(self._scene.plan.squares))
        items = [PathItem(floor, GREY.lighten(0.25), role="mark"), *self._draw_piece_outlines(area, square, pages)]
        return self._add_rulers(items, area, square, corner)

    def _draw_piece_outlines(self, area: CellRect, square: float, pieces: Sequence[LabelledArea]) -> Iterator[Item]:
        seen = [(part, label) for each, label in pieces if (part := each.intersect(area)).w and part.h]
        if not seen:
            return
        yield draw_dashed_outlines(cells_to_box(part, square) for part, _ in seen)
        least = min(min(part.w, part.h) for part, _ in seen) * square
        size = 8 if least > 9 else MIN_FONT_SIZE
        for part, label in seen:
            yield from draw_corner_tag(label, (part.x * square, part.y * square), size, self._type)

    def _add_rulers(self, items: list[Item], area: CellRect, square: float, corner: Point) -> Drawing:
        """Add column letters and row numbers to `items`, and move the whole to `corner`."""
        box = cells_to_box(area, square)
        every = next(n for n in (1, 2, 5, 10, 20, 50) if n * square >= 3.3 + 0.7 * (area.right > 26))
        for x in range(max(0, area.x), area.right):
            if x % every == 0:
                name = format_column(x)
                items += self._type.draw_label(name, ((x + 0.5) * square, box.y - 2), _RULER_STYLE)
        every = next(n for n in (1, 2, 5, 10, 20, 50) if n * square >= 2.8)
        for y in range(max(0, area.y), area.bottom):
            if (y + 1) % every == 0:
                items += self._type.draw_label(str(y + 1), (box.x - RULER / 2 - 0.2, (y + 0.5) * square), _RULER_STYLE)
        return (group(items, translate(corner[0] + RULER - box.x, corner[1] + RULER - box.y)),)


def find_largest_square(area: CellRect, w: float, h: float) -> float:
    """Return the largest side of a square at which `area` and its rulers fit `w` by `h`."""
    return math.floor(100 * min((w - RULER - 2) / area.w, (h - RULER - 1) / area.h)) / 100
