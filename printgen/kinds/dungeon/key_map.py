"""Draws the game master's map: small, with its secrets, its room numbers and the outline of every piece."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from printgen.draw.text import SMALLEST, Style, Typesetter
from printgen.kinds.dungeon.artist import Artist
from printgen.kinds.dungeon.look import Look
from printgen.kinds.dungeon.numbering import Entry
from printgen.kinds.dungeon.scene import Scene, box_of, runs
from printgen.model.color import GREY, INK, WHITE, Color, deepened
from printgen.model.drawing import Drawing, Item, Path, group
from printgen.model.geometry import PT, Box, Point, move
from printgen.model.outline import joined, line, rect
from printgen.source.maps.plan import Area
from printgen.source.values import column_name

# The strip above and to the left of a map that names its columns and rows.
RULER = 5.0
BLUE = Color.of("#2f5d8a")
_RULER_STYLE = Style(SMALLEST, color=GREY, align="center", valign="middle")


class Outlined(NamedTuple):
    """A rectangle of squares to outline on the map, and its label."""

    area: Area
    label: str


def badge(label: str, center: Point, size: float, color: Color, type: Typesetter, filled: bool = False) -> Drawing:
    """Draw a room's number in a ring, or a note's letter on a disc."""
    style = Style(size, color=WHITE if filled else INK, bold=True, align="center", valign="middle")
    height = size * PT * 1.5
    box = Box.centered(center, max(height, type.width(label, style) + 0.3 * height), height)
    ring = Path(rect(box, height / 2), color if filled else WHITE, WHITE if filled else color, 0.035 * size)
    return ring, *type.label(label, center, style)


def tag(label: str, corner: Point, size: float, type: Typesetter) -> Drawing:
    """Draw the name of a sheet or a piece in its top left corner."""
    style = Style(size, color=WHITE, bold=True, align="center", valign="middle")
    height = size * PT * 1.08
    box = Box(*corner, max(height, type.width(label, style) + 0.1 * size), height)
    return Path(rect(box, 0.3), BLUE), *type.label(label, box.center, style)


def outlines(areas: Iterable[Box], width: float = 0.22) -> Path:
    """Outline the boxes with dashes.

    Each side runs rightwards or downwards, so that the dashes of two boxes that touch coincide.
    """
    sides = (line(*side) for box in areas for a, b, c, d in [box.corners] for side in ((a, b), (b, c), (d, c), (a, d)))
    return Path(joined(sides), None, BLUE, width, "mark", (1.2, 0.6))


class KeyMap:
    """Draws the key's map at any scale."""

    def __init__(self, scene: Scene, look: Look, entries: list[Entry], type: Typesetter) -> None:
        self._scene, self._look, self._entries, self._type = scene, look, entries, type
        self._floor_painters: dict[float, Artist] = {}
        self.accent = deepened(look.accent, WHITE)

    def artist(self, square: float) -> Artist:
        """Return the cached painter for squares of this size."""
        if square not in self._floor_painters:
            self._floor_painters[square] = Artist(self._scene, self._look, square, sketch=True)
        return self._floor_painters[square]

    def detailed(self, area: Area, square: float, pieces: Sequence[Outlined], corner: Point) -> Drawing:
        """Draw `area` with its symbols, numbers and rulers. `corner` is the top left of the rulers."""
        items: list[Item] = [group([self.artist(square).draw(area)], clip=rect(box_of(area, square)))]
        items += self._pieces(area, square, pieces)
        size = min(10, max(SMALLEST, round(square * 3) / 2))
        for entry in self._entries:
            for x, y in filter(area.holds, entry.cells):
                center = (x + 0.5) * square, (y + 0.5) * square
                items += badge(entry.label, center, size, self.accent, self._type, filled=not entry.room)
        return self._framed(items, area, square, corner)

    def overview(self, area: Area, square: float, pages: Sequence[Outlined], corner: Point) -> Drawing:
        """Draw the floor as a silhouette, for a map too large to show its doors on one page."""
        floor = joined(rect(box_of(run, square)) for run in runs(self._scene.plan.squares))
        items = [Path(floor, GREY.lighter(0.25), role="mark"), *self._pieces(area, square, pages)]
        return self._framed(items, area, square, corner)

    def _pieces(self, area: Area, square: float, pieces: Sequence[Outlined]) -> Iterator[Item]:
        seen = [(part, label) for each, label in pieces if (part := each.within(area)).w and part.h]
        if not seen:
            return
        yield outlines(box_of(part, square) for part, _ in seen)
        least = min(min(part.w, part.h) for part, _ in seen) * square
        size = 8 if least > 9 else SMALLEST
        for part, label in seen:
            yield from tag(label, (part.x * square, part.y * square), size, self._type)

    def _framed(self, items: list[Item], area: Area, square: float, corner: Point) -> Drawing:
        """Add column letters and row numbers to `items`, and move the whole to `corner`."""
        box = box_of(area, square)
        every = next(n for n in (1, 2, 5, 10, 20, 50) if n * square >= 3.3 + 0.7 * (area.right > 26))
        for x in range(max(0, area.x), area.right):
            if x % every == 0:
                name = column_name(x)
                items += self._type.label(name, ((x + 0.5) * square, box.y - 2), _RULER_STYLE)
        every = next(n for n in (1, 2, 5, 10, 20, 50) if n * square >= 2.8)
        for y in range(max(0, area.y), area.bottom):
            if (y + 1) % every == 0:
                items += self._type.label(str(y + 1), (box.x - RULER / 2 - 0.2, (y + 0.5) * square), _RULER_STYLE)
        return (group(items, move(corner[0] + RULER - box.x, corner[1] + RULER - box.y)),)


def largest_square(area: Area, w: float, h: float) -> float:
    """Return the largest side of a square at which `area` and its rulers fit `w` by `h`."""
    return math.floor(100 * min((w - RULER - 2) / area.w, (h - RULER - 1) / area.h)) / 100
