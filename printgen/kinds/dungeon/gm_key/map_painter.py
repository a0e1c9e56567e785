"""Draws the game master's map: small, with its secrets, its room numbers and the outline of every piece."""

import math
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import NamedTuple

import shapely

from printgen.kinds.dungeon.gm_key.label_spots import LabelPlacer, MapObstacles
from printgen.kinds.dungeon.levels.numbering import KeyEntry
from printgen.kinds.dungeon.painting.floor_painter import FloorPainter
from printgen.kinds.dungeon.painting.picture_painter import PicturePainter
from printgen.kinds.dungeon.painting.style import PaintStyle
from printgen.kinds.dungeon.pieces import PlacedPiece
from printgen.kinds.dungeon.rect_cover import cells_to_box
from printgen.model.color import GREY, INK, WHITE, Color, darken_until_legible
from printgen.model.drawing import Drawing, Figure, Item, PathItem, group
from printgen.model.floor_plan import FloorPlan
from printgen.model.geometry import PT, Box, Point, Size, translate
from printgen.model.outline import Outline, rect
from printgen.model.shapes import Shape, ShapeIndex, clip_shape, measure_bounds, shape_to_outline, unite_shapes
from printgen.source.maps.grid_map import CellRect
from printgen.source.square_names import format_column
from printgen.text.typesetter import MIN_FONT_SIZE, TextStyle, Typesetter

# The strip above and to the left of a map that names its columns and rows.
RULER = 5.0
BLUE = Color.from_hex("#2f5d8a")
RED = Color.from_hex("#a3372b")
_RULER_STYLE = TextStyle(MIN_FONT_SIZE, color=GREY, align="center", valign="middle")
# With squares smaller than this many millimetres, the guide's picture is a silhouette.
_SMALLEST_IN_GUIDE = 1.2


class LabelledArea(NamedTuple):
    """A shape to outline on the map, and its label. A `secret` one is drawn in red."""

    area: Shape
    label: str
    secret: bool = False


def label_pieces(pieces: Sequence[PlacedPiece]) -> list[LabelledArea]:
    return [LabelledArea(each.area, each.label, each.piece.secret) for each in pieces]


def _measure_badge(label: str, size: float, typesetter: Typesetter) -> Size:
    height = size * PT * 1.5
    return max(height, typesetter.measure_width(label, TextStyle(size, bold=True)) + 0.3 * height), height


def draw_badge(
    label: str, center: Point, size: float, color: Color, typesetter: Typesetter, filled: bool = False
) -> Drawing:
    """Draw a room's number in a ring, or a note's letter on a disc."""
    style = TextStyle(size, color=WHITE if filled else INK, bold=True, align="center", valign="middle")
    box = Box.centered(center, *_measure_badge(label, size, typesetter))
    ring = PathItem(rect(box, box.h / 2), color if filled else WHITE, WHITE if filled else color, 0.035 * size)
    return ring, *typesetter.draw_label(label, center, style)


def _measure_tag(label: str, size: float, typesetter: Typesetter) -> Size:
    height = size * PT * 1.08
    return max(height, typesetter.measure_width(label, TextStyle(size, bold=True)) + 0.1 * size), height


def draw_tag(label: str, center: Point, size: float, secret: bool, typesetter: Typesetter) -> Drawing:
    """Draw the name of a sheet or a piece."""
    style = TextStyle(size, color=WHITE, bold=True, align="center", valign="middle")
    plate = rect(Box.centered(center, *_measure_tag(label, size, typesetter)), 0.3)
    return PathItem(plate, RED if secret else BLUE), *typesetter.draw_label(label, center, style)


def draw_dashed(outline: Outline, secret: bool) -> PathItem:
    return PathItem(outline, None, RED if secret else BLUE, 0.26 if secret else 0.22, "mark", (1.2, 0.6))


def draw_silhouette(plan: FloorPlan, square: float) -> PathItem:
    """Draw the floor alone, for a map too large to show its doors."""
    rooms = shapely.GeometryCollection([*shapely.simplify([room.shape for room in plan.rooms], 0.2)])
    return PathItem(shape_to_outline(rooms, square), GREY.lighten(0.25), role="mark")


class KeyMapPainter:
    """Draws the key's map at any scale."""

    def __init__(
        self,
        plan: FloorPlan,
        style: PaintStyle,
        picture: PicturePainter | None,
        entries: list[KeyEntry],
        typesetter: Typesetter,
    ) -> None:
        self._plan, self._typesetter = plan, typesetter
        self._spots = [(entry, point, room) for entry in entries for point, room in entry.spots]
        self._spot_index = ShapeIndex(shapely.Point(point) for _, point, _ in self._spots)
        self.get_floor_painter = cache(lambda square: FloorPainter(plan, style, square, picture, sketch=True))
        self.accent = darken_until_legible(style.accent, WHITE)

    @cached_property
    def _obstacles(self) -> MapObstacles:
        return MapObstacles(self._plan)

    def draw_detailed(self, area: CellRect, square: float, pieces: Sequence[LabelledArea], corner: Point) -> Drawing:
        """Draw `area` with its symbols, numbers and rulers. `corner` is the top left of the rulers."""
        window, size = Box(*area), min(10, max(MIN_FONT_SIZE, round(square * 3) / 2))
        floor = group([self.get_floor_painter(square).draw(window)], clip=rect(cells_to_box(area, square)))
        return self._add_rulers([floor, *self.draw_labels(window, square, pieces, size)], area, square, corner)

    def draw_overview(self, area: CellRect, square: float, pages: Sequence[LabelledArea], corner: Point) -> Drawing:
        """Draw the floor as a silhouette, with the outline of each page of detail."""
        ground = (
            self.get_floor_painter(square).draw(Box(*area))
            if self._plan.picture
            else draw_silhouette(self._plan, square)
        )
        return self._add_rulers(
            [group([ground], clip=rect(cells_to_box(area, square))), *self._draw_plain_labels(pages, square)],
            area,
            square,
            corner,
        )

    def draw_layout(self, pieces: Sequence[PlacedPiece], square: float) -> Figure:
        """Draw the floor with the pieces' outlines, and as many of their names as there is room for."""
        areas = label_pieces(pieces)
        window = Box.enclosing(measure_bounds(each.area) for each in areas).inset(0 if self._plan.picture else -0.7)
        box = cells_to_box(window, square)
        if square < _SMALLEST_IN_GUIDE and not self._plan.picture:
            return Figure((draw_silhouette(self._plan, square), *self._draw_plain_labels(areas, square)), box)
        floor = group([self.get_floor_painter(square).draw(window)], clip=rect(box))
        labels = self.draw_labels(window, square, areas, 0) if square > 2.5 else self._draw_plain_labels(areas, square)
        return Figure((floor, *labels), box)

    def _draw_plain_labels(self, pieces: Sequence[LabelledArea], square: float) -> Iterator[Item]:
        yield from self._draw_outlines(pieces, square)
        for area, label, secret in pieces:
            point, (w, h) = area.representative_point(), _measure_tag(label, MIN_FONT_SIZE, self._typesetter)
            if area.area * square**2 > 2 * w * h:
                yield from draw_tag(
                    label, (point.x * square, point.y * square), MIN_FONT_SIZE, secret, self._typesetter
                )

    def draw_labels(self, window: Box, square: float, pieces: Sequence[LabelledArea], size: float) -> Iterator[Item]:
        """Draw the pieces that are in `window`, and its rooms' numbers in type of this `size`."""
        seen = [
            each._replace(area=part)
            for each in pieces
            if not (part := clip_shape(each.area, window.inset(-0.01))).is_empty
        ]
        yield from self._draw_outlines(seen, square)
        placer = LabelPlacer(self._obstacles, window)
        for index in self._spot_index.find_in_box(window):
            entry, point, room = self._spots[index]
            w, h = _measure_badge(entry.label, size, self._typesetter)
            x, y = placer.place((0.9 * w / square, 0.9 * h / square), point, room.shape if room else None)
            yield from draw_badge(
                entry.label, (x * square, y * square), size, self.accent, self._typesetter, not entry.is_room
            )
        size = 8 if min((each.area.area for each in seen), default=0) * square**2 > 150 else MIN_FONT_SIZE
        for area, label, secret in seen:
            w, h = _measure_tag(label, size, self._typesetter)
            x, y = placer.place_in_corner((w / square, h / square), area)
            yield from draw_tag(label, (x * square, y * square), size, secret, self._typesetter)

    def _draw_outlines(self, pieces: Sequence[LabelledArea], square: float) -> Iterator[Item]:
        """Outline the pieces, each shared side once so that its dashes stay dashes."""
        for secret in (False, True):
            sides = [each.area.boundary if each.area.area else each.area for each in pieces if each.secret == secret]
            yield from (
                [draw_dashed(shape_to_outline(shapely.line_merge(unite_shapes(sides)), square), secret)]
                if sides
                else ()
            )

    def _add_rulers(self, items: list[Item], area: CellRect, square: float, corner: Point) -> Drawing:
        """Add column letters and row numbers to `items`, and move the whole to `corner`."""
        box, names = cells_to_box(area, square), list[Item]()
        every = next(n for n in (1, 2, 5, 10, 20, 50) if n * square >= 3.3 + 0.7 * (area.right > 26))
        for x in range(max(0, area.x), area.right):
            if x % every == 0:
                name = format_column(x)
                names += self._typesetter.draw_label(name, ((x + 0.5) * square, box.y - 2), _RULER_STYLE)
        every = next(n for n in (1, 2, 5, 10, 20, 50) if n * square >= 2.8)
        for y in range(max(0, area.y), area.bottom):
            if (y + 1) % every == 0:
                names += self._typesetter.draw_label(
                    str(y + 1), (box.x - RULER / 2 - 0.2, (y + 0.5) * square), _RULER_STYLE
                )
        return (group([*names, *items], translate(corner[0] + RULER - box.x, corner[1] + RULER - box.y)),)


def find_largest_square(area: CellRect, w: float, h: float) -> float:
    """Return the largest side of a square at which `area` and its rulers fit `w` by `h`."""
    return math.floor(100 * min((w - RULER - 2) / area.w, (h - RULER - 1) / area.h)) / 100
