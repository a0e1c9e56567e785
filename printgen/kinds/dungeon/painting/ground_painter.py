"""Draws what lies flat in a plan: each floor's texture, the walls' shadows, water, and the grid."""

import math
from collections.abc import Iterator
from functools import cache, cached_property

import numpy as np
import shapely

from printgen.art.hex_grid import outline_hex_grid
from printgen.art.random_shapes import make_speck, shade, stroke_lines
from printgen.art.textures import TextureName, draw_texture, get_texture_color
from printgen.kinds.dungeon.painting.fittings import UNIT, draw_waves
from printgen.kinds.dungeon.painting.style import REPEAT, Finish, PaintStyle
from printgen.kinds.dungeon.rect_cover import cells_to_box, enclose_in_cells
from printgen.model.color import WHITE, Color, choose_text_color
from printgen.model.drawing import Group, Item, PathItem, group, make_shared_group
from printgen.model.floor_plan import Fixture, Flooring, FloorPlan
from printgen.model.geometry import Box, Point, translate
from printgen.model.layers import intersect_boxes
from printgen.model.outline import Outline, grid_lines, join_outlines, rect
from printgen.model.shapes import Shape, ShapeIndex, clip_shape, measure_bounds, shape_to_outline

WATER = get_texture_color("water")
SKETCH_FLOOR = Color.from_hex("#fbf7ec")
# The number of variants of each texture, so that its repeats are hard to spot.
_SWATCHES = 3


@cache
def _draw_swatch(name: TextureName, color: Color, seed: int) -> Group:
    """Draw one repeat of a texture, to be shared wherever it is used."""
    return make_shared_group(draw_texture(name, Box(0, 0, REPEAT * UNIT, REPEAT * UNIT), seed, color))


class GroundPainter:
    """Draws for squares of side `UNIT`. Shapes and windows are given in squares. A `weight` above 1 is for a sketch."""

    def __init__(self, plan: FloorPlan, style: PaintStyle, weight: float) -> None:
        self._plan, self._style, self._weight, self._sketch = plan, style, weight, weight > 1
        self._colored, self._bare = style.is_colored, self._sketch or style.line_art or not style.textures
        self._floorings = ShapeIndex(shape for shape, _ in plan.floorings)
        self._pools = ShapeIndex(pool.shape for pool in plan.pools)
        self._water = WATER if self._colored else style.ink.lighten(0.86)
        self._waves = make_shared_group(draw_waves(shade(WATER, 0.35) if self._colored else style.ink, weight))
        self._ink_swatch = cache(lambda swatch: style.apply_look((swatch,), faint=True)[0])

    @cached_property
    def _fixture_floorings(self) -> dict[Point, Flooring]:
        centers = [each.center for each in self._plan.fixtures]
        points, areas = self._floorings.tree.query(shapely.points(np.reshape(centers, (-1, 2))), "intersects").tolist()
        return {centers[point]: self._plan.floorings[area][1] for point, area in zip(points, areas, strict=True)}

    def find_color(self, fixture: Fixture) -> Color:
        """Return the colour of the floor under a fixture."""
        return self._get_color(self._fixture_floorings.get(fixture.center))

    def _get_color(self, flooring: Flooring | None) -> Color:
        if not self._colored:
            return WHITE
        color = self._style.get_finish(flooring).color
        return color if not self._sketch else SKETCH_FLOOR.mix(color, 0.45 if flooring else 0)

    def draw(self, floor: Shape, walls: Outline, window: Box) -> Iterator[Item]:
        """Draw `floor` as far as `window` shows it, with the shadows of `walls`."""
        wider, shape = window.inset(-0.2), shape_to_outline(floor, UNIT)
        own: dict[Flooring, list[Shape]] = {}
        for index in self._floorings.find_in_box(wider):
            area, flooring = self._plan.floorings[index]
            own.setdefault(flooring, []).append(clip_shape(area, wider))
        areas = {flooring: shapely.union_all(shapes) for flooring, shapes in own.items()}
        usual = floor.difference(shapely.union_all(list(areas.values()))) if areas and not self._bare else floor
        items = list(self._draw_floor(None, usual, walls, window))
        for flooring, area in areas.items():
            if not area.is_empty:
                items.append(group(self._draw_floor(flooring, area, walls, window), clip=shape_to_outline(area, UNIT)))
        if (wet := self._pools.clip(window.inset(-0.4))) and not (water := shapely.union_all(wet)).is_empty:
            items += self._draw_water(water, walls, window)
            pools = (self._plan.pools[index] for index in self._pools.find_in_box(window))
            if secret := join_outlines(shape_to_outline(each.shape, UNIT) for each in pools if each.secret):
                items.append(PathItem(secret, None, self._style.accent, 1.8, "mark", (3.6, 2.2)))
        items += self.draw_grid(floor, window, self._get_color(None))
        yield PathItem(shape, self._get_color(None))
        yield group(items, clip=shape)

    def _draw_floor(self, flooring: Flooring | None, area: Shape, walls: Outline, window: Box) -> Iterator[Item]:
        color, finish = self._get_color(flooring), self._style.get_finish(flooring)
        if flooring:
            yield PathItem(rect(cells_to_box(window.inset(-0.2), UNIT)), color, role="decor")
        if not self._bare and (self._colored or flooring or finish.picture):
            yield from self._tile_texture(finish, area, window)
        yield from self._draw_shadow(walls, shade(color, 0.17 if self._sketch else 0.22))

    def _draw_shadow(self, walls: Outline, color: Color) -> Iterator[Item]:
        if walls and self._style.look != "blueprint" and self._style.textures:
            shadow = PathItem(
                walls, None, color if self._colored else self._style.ink.lighten(0.83), 5.2, "decor", round=True
            )
            yield group([shadow], translate(1.9, 2.1))

    def _draw_water(self, water: Shape, walls: Outline, window: Box) -> Iterator[Item]:
        pool, color, weight = shape_to_outline(water, UNIT), self._water, self._weight
        if self._bare or not self._colored:
            x, y = _list_crossings(window.inset(-1)) + 0.5
            wet = shapely.contains_xy(water, x, y)
            inside: list[Item] = [
                group([self._waves], translate(a * UNIT, b * UNIT))
                for a, b in zip(x[wet].tolist(), y[wet].tolist(), strict=True)
            ]
        else:
            inside = list(self._tile_texture(Finish("water", WATER), water, window))
        yield PathItem(pool, color, role="decor")
        yield group([*inside, *self._draw_shadow(walls, shade(color, 0.22))], clip=pool)
        if not self._sketch:
            yield from stroke_lines(
                [shape_to_outline(water.buffer(-0.1, quad_segs=3), UNIT)], shade(color, 0.3), 0.2, "area"
            )
        yield from stroke_lines([pool], shade(color, 0.7) if self._colored else self._style.ink, 0.45 * weight, "mark")

    def _tile_texture(self, finish: Finish, area: Shape, window: Box) -> Iterator[Item]:
        """Repeat a texture wherever `area` shows in `window`."""
        tiles = np.array(list(enclose_in_cells(cells_to_box(window, 1 / REPEAT).inset(-0.0099)).cells()))
        x, y = tiles.T * REPEAT
        variants = 1 if finish.texture == "water" else _SWATCHES
        for column, row in tiles[
            shapely.intersects(area, shapely.box(x + 0.001, y + 0.001, x + REPEAT - 0.001, y + REPEAT - 0.001))
        ].tolist():
            swatch = _draw_swatch(finish.texture, finish.color, (column + 2 * row + column // 3) % variants)
            texture = swatch if self._colored else self._ink_swatch(swatch)
            yield group([texture, *finish.picture], translate(column * REPEAT * UNIT, row * REPEAT * UNIT))

    def draw_grid(self, floor: Shape, window: Box, color: Color) -> Iterator[Item]:
        """Draw the plan's grid across the bounds of `floor`, which has this colour."""
        plan, box = self._plan, intersect_boxes(window, measure_bounds(floor))
        if plan.grid == "none" or box is None:
            return
        shown = cells_to_box(box, UNIT)
        ink = color.mix(choose_text_color(color), 0.3 if self._sketch else 0.8)
        ink = ink if self._colored else self._style.ink.lighten(0.55 if self._sketch else 0.25)
        width = 0.25 * self._weight if self._sketch else 0.42 if self._colored else 0.3
        if plan.grid == "hexes":
            origin = plan.hexes.origin[0] * UNIT, plan.hexes.origin[1] * UNIT
            lines = outline_hex_grid(shown, UNIT, origin, plan.hexes.flat_top)
        else:
            xs, ys = (
                range(math.ceil(low - 1e-6), math.floor(high + 1e-6) + 1)
                for low, high in ((box.x, box.right), (box.y, box.bottom))
            )
            lines = grid_lines(shown, (x * UNIT for x in xs), (y * UNIT for y in ys))
        if not lines:
            return
        stroke = PathItem(lines, None, ink, width, "area" if self._sketch else "mark")
        if plan.picture:
            # A pale edge keeps the line visible on a dark picture.
            halo = [] if self._sketch else [PathItem(lines, None, WHITE.mix(ink, 0.2), width + 0.08, "decor")]
            yield group([*halo, PathItem(lines, None, ink, 0.7 * width, stroke.role)], clip=rect(shown))
            return
        yield stroke
        if plan.grid == "squares" and self._colored and not self._sketch and self._style.textures:
            # A stud at each crossing tells the grid from the texture's joints.
            x, y = _list_crossings(box)
            held = shapely.contains_xy(floor, x, y)
            studs = (
                make_speck((a * UNIT, b * UNIT), 0.01) for a, b in zip(x[held].tolist(), y[held].tolist(), strict=True)
            )
            yield from stroke_lines(studs, ink, 1.7, "mark")


def _list_crossings(box: Box) -> "np.typing.NDArray[np.float64]":
    """Return the x and the y of each crossing of the grid in or on `box`."""
    area = enclose_in_cells(box)
    return np.mgrid[area.x : area.right + 1, area.y : area.bottom + 1].reshape(2, -1).astype(float)
