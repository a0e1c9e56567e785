"""Draws any rectangle of a dungeon from above.

The cost grows only with that rectangle, and neighbouring rectangles line up.
"""

import math
from collections.abc import Collection, Iterator
from functools import cache

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from printgen.art.random_shapes import fill_shapes, make_speck, shade, stroke_lines
from printgen.art.textures import TextureName, draw_texture, get_texture_color
from printgen.kinds.dungeon import fittings
from printgen.kinds.dungeon.furniture import draw_furniture
from printgen.kinds.dungeon.hatching import STONE, HatchPainter
from printgen.kinds.dungeon.scene import UNIT, DungeonScene, cell_to_center, cells_to_box, group_into_runs
from printgen.kinds.dungeon.shapely_conversion import box_to_shape, shape_to_outline
from printgen.kinds.dungeon.style import REPEAT, DungeonStyle
from printgen.model.color import INK, Color, choose_text_color
from printgen.model.drawing import Drawing, Group, Item, PathItem, group, make_shared_group
from printgen.model.geometry import Box, rotate, scale, translate
from printgen.model.outline import Outline, join_outlines, line, rect
from printgen.source.maps.grid_map import DIRECTIONS, DOORS, EAST, FLOOR, STAIRS, Cell, CellRect, MapSquare
from printgen.source.maps.topology import find_door_direction, find_stair_flight

# The number of variants of each texture, so that its repeats are hard to spot.
_SWATCHES = 3
_WATER = get_texture_color("water")


@cache
def _draw_swatch(name: TextureName, color: Color, seed: int) -> Group:
    """Draw one repeat of a texture, to be shared wherever it is used."""
    return make_shared_group(draw_texture(name, cells_to_box(CellRect(0, 0, REPEAT, REPEAT)), seed, color))


class FloorPainter:
    """Draws a dungeon's floor, wall lines and symbols from above.

    `square` is the side of a square on paper. With `sketch`, floors are plain and lines stay bold at any scale. Pass
    `standing` if the walls will fold up: it holds the squares whose doors stand in those walls. Those walls and doors
    are then not drawn on the floor.
    """

    def __init__(
        self,
        scene: DungeonScene,
        look: DungeonStyle,
        square: float,
        sketch: bool = False,
        standing: Collection[Cell] | None = None,
    ) -> None:
        self._scene, self._look, self._zoom, self._standing = scene, look, square / UNIT, standing
        self._weight = round(min(3.4, max(2, 0.42 / self._zoom)), 1) if sketch else 1
        self._floor = Color.from_hex("#fbf7ec") if sketch else look.floor_color
        self._shadow = shade(self._floor, 0.17 if sketch else 0.22)
        self._picture = (
            (make_shared_group([group(look.floor_picture, scale(1 / self._zoom))]),) if look.floor_picture else ()
        )
        self._hatching = HatchPainter(scene, self._weight)
        self._symbol = cache(self._make_symbol)
        self._pillar = cache(lambda radius: make_shared_group(fittings.draw_pillar(radius, self._shadow, self._weight)))

    def draw(self, area: CellRect, beyond: float = 0, ground: Color | None = None) -> Group:
        """Draw `area` and a margin of `beyond` millimetres round it. The caller clips the result."""
        shown = cells_to_box(area).inset(-beyond / self._zoom)
        seen = area.grow(math.ceil(beyond / self._zoom / UNIT + 0.15))
        floor = self._scene.build_floor_shape(seen.grow(1))
        items: list[Item] = [PathItem(rect(shown.inset(-2)), ground, role="decor")] if ground else []
        if not floor.is_empty:
            # The wall of a round room cannot be folded, so it is always drawn.
            inked = self._standing is None or any(cell in self._scene.round_outlines for cell in area.cells())
            edge, shape = self._trace_walls(floor, seen), shape_to_outline(floor)
            walls = [shape_to_outline(edge)] if inked else []
            items += stroke_lines(walls, STONE, 7)
            items += self._hatching.draw(seen, floor) if inked else ()
            items += stroke_lines(walls, INK, 2.4 + 0.6 * self._weight)
            items += PathItem(shape, self._floor), group(self._draw_floor(floor, seen, shown), clip=shape)
            items += self._draw_symbols(seen)
            # The wall's line overlaps the floor, so that it still shows on a piece that is cut along it.
            items += [PathItem(each, None, INK, 2.2, "mark") for each in walls if each]
            if inked and self._look.line_art:
                items += fill_shapes([shape_to_outline(edge.buffer(0.6 * self._weight, quad_segs=2))], INK, "mark")
        return group(items, scale(self._zoom))

    def draw_legend_symbol(self, mark: MapSquare) -> Drawing:
        """Draw a single square at the origin, for a legend."""
        square = Box(0, 0, UNIT, UNIT)
        ground = PathItem(rect(square), _WATER if mark.type == "water" else self._floor, shade(self._floor, 0.5), 0.6)
        return (group([ground, group([self._symbol(mark, 0, 1)], translate(*square.center))], scale(self._zoom)),)

    def _trace_walls(self, floor: BaseGeometry, area: CellRect) -> BaseGeometry:
        """Return the floor's boundary, with a gap at each entrance."""
        gaps = []
        for cell in area.cells():
            if way := self._scene.find_exit_direction(cell):
                x, y = cell_to_center(cell)
                middle = x + way[0] * UNIT / 2, y + way[1] * UNIT / 2
                gaps.append(box_to_shape(Box.centered(middle, UNIT - 0.01, UNIT - 0.01)))
        return shapely.line_merge(floor.boundary.difference(shapely.union_all(gaps))) if gaps else floor.boundary

    def _draw_floor(self, floor: BaseGeometry, area: CellRect, shown: Box) -> Iterator[Item]:
        """Draw the floor's texture, shadow, water and grid."""
        sketch = self._weight > 1
        bare = sketch or self._look.line_art
        if not bare:
            yield from self._tile_texture(self._look.floor, self._floor, shown, self._picture)
        shadow = floor.difference(affinity.translate(floor, 2.6, 3.0))
        yield from fill_shapes([shape_to_outline(shadow)], self._shadow)
        if (water := self._scene.build_water_shape(area)) is not None and (pool := shape_to_outline(water)):
            inside = list(self._draw_waves(area) if bare else self._tile_texture("water", _WATER, shown))
            inside += fill_shapes([shape_to_outline(shadow)], shade(_WATER, 0.22))
            yield PathItem(pool, _WATER, role="decor")
            yield group(inside, clip=pool)
            if not sketch:
                yield from stroke_lines(
                    [shape_to_outline(water.buffer(-2.2, quad_segs=3))], shade(_WATER, 0.3), 0.2, "area"
                )
            yield from stroke_lines([pool], shade(_WATER, 0.7), 0.45 * self._weight, "mark")
        ink = self._floor.mix(choose_text_color(self._floor), 0.3 if sketch else 0.8)
        if grid := join_outlines(self._outline_grid(area, shown)):
            yield PathItem(grid, None, ink, 0.25 * self._weight if sketch else 0.42, "area" if sketch else "mark")
        if not sketch:
            # A stud at each crossing tells the grid from the texture's joints.
            yield from stroke_lines(self._outline_studs(area, shown), ink, 1.7, "mark")

    def _draw_waves(self, area: CellRect) -> Iterator[Item]:
        wet = (cell for cell in area.cells() if self._scene.plan.get_terrain(cell) == "water")
        return (group([self._symbol(MapSquare("water"), 0, 1)], translate(*cell_to_center(cell))) for cell in wet)

    def _outline_studs(self, area: CellRect, shown: Box) -> Iterator[Outline]:
        """Yield a dot for each grid crossing that has floor on all four sides."""
        squares, near = self._scene.plan.squares, shown.inset(-1)
        for x, y in area.cells():
            inside = all(each in squares for each in ((x, y), (x - 1, y), (x, y - 1), (x - 1, y - 1)))
            if inside and near.contains(Box(x * UNIT, y * UNIT, 0, 0)):
                yield make_speck((x * UNIT, y * UNIT), 0.01)

    def _tile_texture(self, name: TextureName, color: Color, shown: Box, over: Drawing = ()) -> Iterator[Item]:
        """Repeat a texture across `shown`, with `over` on top of each repeat."""
        side, squares = REPEAT * UNIT, self._scene.plan.squares
        for row in range(math.floor(shown.y / side + 1e-6), math.ceil(shown.bottom / side - 1e-6)):
            for column in range(math.floor(shown.x / side + 1e-6), math.ceil(shown.right / side - 1e-6)):
                near = CellRect(column * REPEAT, row * REPEAT, REPEAT, REPEAT).grow(1)
                marks = (squares[cell] for cell in near.cells() if cell in squares)
                if any(name != "water" or mark.type == "water" for mark in marks):
                    seed = 0 if name == "water" else (column + 2 * row + column // 3) % _SWATCHES
                    yield group([_draw_swatch(name, color, seed), *over], translate(column * side, row * side))

    def _outline_grid(self, area: CellRect, shown: Box) -> Iterator[Outline]:
        """Yield the grid lines: each side of a floor square once, cut to `shown`."""
        squares, rounds = self._scene.plan.squares, self._scene.round_outlines
        floor = {cell for cell in area.cells() if cell in squares or cell in rounds}
        limits = (shown.x, shown.right, shown.y, shown.bottom)
        for down in (False, True):
            low, high, first, last = limits[2:] + limits[:2] if down else limits
            sides = {(y, x + n) if down else (x, y + n) for x, y in floor for n in (0, 1)}
            for run in group_into_runs(sorted(sides, key=lambda side: (side[1], side[0]))):
                start, end, at = max(low, run.x * UNIT), min(high, run.right * UNIT), run.y * UNIT
                if start < end and first - 0.01 <= at <= last + 0.01:
                    yield line((at, start), (at, end)) if down else line((start, at), (end, at))

    def _draw_symbols(self, area: CellRect) -> Iterator[Item]:
        """Draw the doors, stairs, pillars and furniture in `area`."""
        plan = self._scene.plan
        for cell in area.cells():
            mark = plan.squares.get(cell, FLOOR)
            fitting, angle, place, length = MapSquare(mark.type), 0, 0, 1
            if mark.type in DOORS:
                angle = 90 * (find_door_direction(plan, cell) == EAST)
            elif mark.type in STAIRS:
                way, place, length = find_stair_flight(plan, cell)
                angle = 90 * DIRECTIONS.index(way)
            if mark.type not in ("floor", "water") and cell not in (self._standing or ()):
                # Doors turn anticlockwise, so that their shadows fall the same way as the walls'.
                yield group(
                    [self._symbol(fitting, place, length)],
                    translate(*cell_to_center(cell)) @ rotate(-angle if mark.type in DOORS else angle),
                )
            if mark.draw or mark.icon or mark.secret:
                thing = MapSquare("floor", mark.draw, mark.icon, mark.color, mark.rotate, mark.secret)
                yield group([self._symbol(thing, 0, 1)], translate(*cell_to_center(cell)))
        for cell in area.cells() if plan.pillars else ():
            for point in self._scene.pillars.get(cell, ()):
                yield group([self._pillar(3.7)], translate(*point))

    def _make_symbol(self, mark: MapSquare, place: int, length: int) -> Group:
        """Draw a square's symbol, centred on the origin. `place` and `length` locate it in a flight of stairs."""
        accent, weight = self._look.accent, self._weight
        if mark.type in DOORS:
            return make_shared_group(fittings.draw_door(mark.type, self._shadow, accent, weight))
        if mark.type in STAIRS:
            return make_shared_group(fittings.draw_stairs(mark.type, place, length, accent, weight))
        if mark.type == "water":
            return make_shared_group(fittings.draw_waves(shade(_WATER, 0.35), weight))
        if mark.type == "pillar":
            return self._pillar(6.2)
        return make_shared_group(draw_furniture(mark, self._floor, accent))
