"""Draws any rectangle of a floor plan from above.

The cost grows only with that rectangle, and neighbouring rectangles line up.
"""

from collections.abc import Iterator
from functools import cache
from typing import Literal, cast

import numpy as np
import shapely

from printgen.art.random_shapes import fill_shapes, stroke_lines
from printgen.kinds.dungeon.painting.fittings import UNIT
from printgen.kinds.dungeon.painting.ground_painter import GroundPainter
from printgen.kinds.dungeon.painting.hatching import STONE, HatchPainter
from printgen.kinds.dungeon.painting.picture_painter import PicturePainter
from printgen.kinds.dungeon.painting.style import BLUEPRINT, PaintStyle
from printgen.kinds.dungeon.painting.symbols import SymbolPainter
from printgen.kinds.dungeon.rect_cover import cells_to_box, enclose_in_cells
from printgen.model.color import WHITE, Color
from printgen.model.drawing import Group, Item, PathItem, group
from printgen.model.floor_plan import FloorPlan, Opening
from printgen.model.geometry import Box, rotate, scale, translate
from printgen.model.outline import join_outlines, rect
from printgen.model.polar import measure_angle
from printgen.model.shapes import (
    Shape,
    ShapeIndex,
    box_to_shape,
    list_lines,
    shape_to_outline,
    subtract_shape,
    unite_shapes,
)

# What folds up, and so is not drawn on the floor.
Standing = Literal["nothing", "walls", "walls and doors"]
_COVER = Color.from_hex("#3a3633")
# How far a picture's walls reach beyond the floor, in squares.
_WALL_IN_PICTURE = 0.08
_NO_LINES = shapely.MultiLineString()
_get_hatch_painter = cache(HatchPainter)


class FloorPainter:
    """Draws a plan's floor, wall lines and symbols from above.

    `square` is the side of a square on paper. With `sketch`, floors are plain and lines stay bold at any scale.
    """

    def __init__(
        self,
        plan: FloorPlan,
        style: PaintStyle,
        square: float,
        picture: PicturePainter | None = None,
        sketch: bool = False,
        standing: Standing = "nothing",
    ) -> None:
        self.plan, self.style, self.square, self.picture = plan, style, square, picture
        self._zoom, self._standing, self._sketch = square / UNIT, standing, sketch
        self._weight = round(min(3.4, max(2, 0.42 / self._zoom)), 1) if sketch else 1
        self._ground = GroundPainter(plan, style, self._weight)
        self._stone = STONE if style.is_colored else WHITE
        self._hatching = _get_hatch_painter(self._weight, self._stone)
        self.symbols = SymbolPainter(style, self._weight)
        self._fixtures = [each for each in plan.fixtures if each.is_drawn or each.secret]
        self._fixture_index = ShapeIndex.of_boxes([each.box for each in self._fixtures])
        self._opening_index = ShapeIndex.of_boxes([Box.around(each.edge) for each in plan.openings])
        self._open_ground = ShapeIndex(room.shape.boundary for room in plan.rooms if not room.walled)

    def draw(self, window: Box, rock: Color | None = None) -> Group:
        """Draw `window`, which is in squares, in millimetres, on `rock` of this colour. The caller clips the result."""
        hatched = self._standing == "nothing" and self.style.hatching and self.style.look != "blueprint"
        wider = Box(*enclose_in_cells(window.inset(-0.15)).grow(hatched))
        floor = unite_shapes(self.plan.room_index.clip(wider)).simplify(0)
        openings = [self.plan.openings[index] for index in self._opening_index.find_in_box(window.inset(-1))]
        rock = {"color": rock, "ink": None, "blueprint": BLUEPRINT.lighten(0.72 * self._sketch)}[self.style.look]
        items: list[Item] = [PathItem(rect(cells_to_box(window, UNIT).inset(-2)), rock, role="decor")] if rock else []
        if self.picture:
            items += self.picture.draw(window, self.square, UNIT)
            items += self._ground.draw_grid(box_to_shape(self.plan.bounds), window, WHITE)
            items += self._cover_rock(floor, wider) if self.plan.hides_floor else ()
            items += self._draw_fixtures(window)
            if self._sketch and not floor.is_empty:
                items += self._draw_walls(*self._trace_walls(floor, wider, openings))
                items += self._draw_doors(openings)
        elif not floor.is_empty:
            outer, thin = self._trace_walls(floor, wider, openings)
            # Only hatching and the walls' shadows need these.
            is_plain = not (hatched or self.style.textures)
            outlines = [] if is_plain else [shape_to_outline(each, UNIT) for each in (outer, thin)]
            if hatched:
                items += stroke_lines(outlines[:1], self._stone, 7)
                bare = [_make_apron(each) for each in openings if each.type in ("entrance", "gap")]
                bare += [each.buffer(0.7) for each in self._open_ground.clip(wider)]
                items += self._hatching.draw(enclose_in_cells(window.inset(-0.15)), floor, unite_shapes(bare))
            items += self._ground.draw(floor, join_outlines(outlines), window)
            items += self._draw_fixtures(window)
            items += self._draw_walls(outer, thin) if self._standing == "nothing" else ()
            items += self._draw_doors(openings) if self._standing != "walls and doors" else ()
        return group(items, scale(self._zoom))

    def _cover_rock(self, floor: Shape, window: Box) -> Iterator[Item]:
        """Cover all of the picture that is not known floor, since a patch on a secret room alone would give it away."""
        shown = floor.buffer(_WALL_IN_PICTURE, join_style="mitre", mitre_limit=1.5)
        rock = box_to_shape(window).intersection(box_to_shape(self.plan.bounds.inset(-0.3)))
        yield from fill_shapes([shape_to_outline(subtract_shape(rock, shown), UNIT)], _COVER, "mark")

    def _trace_walls(self, floor: Shape, window: Box, openings: list[Opening]) -> tuple[Shape, Shape]:
        """Return the walls against the rock and the thin ones, with a gap at each opening."""
        corners = np.reshape([each.list_corners(0.2, -0.03) for each in openings], (-1, 4, 2))
        gaps: list[Shape] = np.asarray(shapely.polygons(corners)).tolist()
        holes: Shape = cast(Shape, shapely.multipolygons(gaps)) if gaps else shapely.Polygon()
        holes = holes if holes.is_valid else shapely.union_all(gaps)
        edge, bare = floor.boundary, self._open_ground.clip(window) if self._open_ground.shapes else []
        edge = subtract_shape(edge, unite_shapes(bare).buffer(0.001)) if bare else edge
        lines = [line for each in self.plan.partition_index.clip(window) for line in list_lines(each)]
        partitions = shapely.multilinestrings(lines) if lines else _NO_LINES
        outer, thin = shapely.line_merge(shapely.difference([edge, partitions], holes))
        return outer, thin

    def _draw_walls(self, outer: Shape, thin: Shape) -> Iterator[Item]:
        """Draw each wall twice, once straight and once wavering, so that its line swells and thins as a pen's does."""
        ink = self.style.ink
        for lines, width in ((thin, 1.5 + 0.35 * self._weight), (outer, 1.8 + 0.5 * self._weight)):
            if lines.is_empty:
                continue
            if self.style.line_art:
                # The ink saver thins every stroke, but leaves a filled shape as it is.
                band = lines.buffer(width / UNIT / 3.2, quad_segs=2)
                yield from fill_shapes([shape_to_outline(band, UNIT)], ink, "mark")
                continue
            yield from stroke_lines([shape_to_outline(lines, UNIT)], ink, width, "mark")
            if not self._sketch and self.style.look != "blueprint" and self.style.hatching:
                wavering = shapely.transform(shapely.segmentize(lines, 0.34), _waver)
                yield from stroke_lines([shape_to_outline(wavering, UNIT)], ink, width, "mark")

    def _draw_fixtures(self, window: Box) -> Iterator[Item]:
        for index in self._fixture_index.find_in_box(window.inset(-0.15)):
            fixture = self._fixtures[index]
            symbol = self.symbols.get_fixture(fixture, self._ground.find_color(fixture))
            yield group([symbol], translate(fixture.center[0] * UNIT, fixture.center[1] * UNIT))

    def _draw_doors(self, openings: list[Opening]) -> Iterator[Item]:
        for opening in (each for each in openings if each.type != "gap"):
            angle, middle = measure_angle(opening.edge), opening.middle
            # Only an entrance has a direction. Other doors are turned to be read from the bottom or the right.
            angle = angle if opening.type == "entrance" else (angle + 90.001) % 180 - 90.001
            symbol = self.symbols.get_door(opening.type, round(opening.width, 2))
            yield group([symbol], translate(middle[0] * UNIT, middle[1] * UNIT) @ rotate(angle))


def _make_apron(opening: Opening) -> Shape:
    """Return the ground just outside a way in."""
    half = opening.width / 2
    return shapely.Polygon(
        [opening.locate(*each) for each in ((-half, 0), (half, 0), (half + 0.2, -0.9), (-half - 0.2, -0.9))]
    )


def _waver(points: "np.typing.NDArray[np.float64]") -> "np.typing.NDArray[np.float64]":
    x, y = points.T
    shifts = (
        np.sin(4.3 * y + 2.1 * x) + 0.7 * np.sin(1.7 * y - x),
        np.sin(4.1 * x - 1.9 * y) + 0.7 * np.sin(1.5 * x + y),
    )
    return np.asarray(points + 0.013 * np.stack(shifts, 1))
