"""Draws any rectangle of a dungeon from above.

The cost grows only with that rectangle, and neighbouring rectangles line up.
"""

import math
from collections.abc import Collection, Iterator
from functools import cache

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from printgen.draw.freehand import fills, shade, speck, strokes
from printgen.draw.textures import TextureName, texture, texture_color
from printgen.kinds.dungeon import fittings
from printgen.kinds.dungeon.furniture import furniture
from printgen.kinds.dungeon.look import REPEAT, Look
from printgen.kinds.dungeon.rock import STONE, Rock
from printgen.kinds.dungeon.scene import UNIT, Scene, box_of, center_of, runs
from printgen.kinds.dungeon.shapes import outline_of, solid
from printgen.model.color import INK, Color, legible_on
from printgen.model.drawing import Drawing, Group, Item, Path, group, shared
from printgen.model.geometry import Box, move, scale, turn
from printgen.model.outline import Outline, joined, line, rect
from printgen.source.maps.plan import DOORS, EAST, FLOOR, STAIRS, WAYS, Area, Cell, Mark
from printgen.source.maps.survey import flight, passage

# The number of variants of each texture, so that its repeats are hard to spot.
_SWATCHES = 3
_WATER = texture_color("water")


@cache
def _swatch(name: TextureName, color: Color, seed: int) -> Group:
    """Draw one repeat of a texture, to be shared wherever it is used."""
    return shared(texture(name, box_of(Area(0, 0, REPEAT, REPEAT)), seed, color))


class Artist:
    """Draws a dungeon's floor, wall lines and symbols from above.

    `square` is the side of a square on paper. With `sketch`, floors are plain and lines stay bold at any scale. Pass
    `standing` if the walls will fold up: it holds the squares whose doors stand in those walls. Those walls and doors
    are then not drawn on the floor.
    """

    def __init__(
        self, scene: Scene, look: Look, square: float, sketch: bool = False, standing: Collection[Cell] | None = None
    ) -> None:
        self._scene, self._look, self._zoom, self._standing = scene, look, square / UNIT, standing
        self._weight = round(min(3.4, max(2, 0.42 / self._zoom)), 1) if sketch else 1
        self._floor = Color.of("#fbf7ec") if sketch else look.floor_color
        self._shadow = shade(self._floor, 0.17 if sketch else 0.22)
        self._picture = (shared([group(look.floor_picture, scale(1 / self._zoom))]),) if look.floor_picture else ()
        self._hatching = Rock(scene, self._weight)
        self._symbol = cache(self._make_symbol)
        self._pillar = cache(lambda radius: shared(fittings.pillar(radius, self._shadow, self._weight)))

    def draw(self, area: Area, beyond: float = 0, ground: Color | None = None) -> Group:
        """Draw `area` and a margin of `beyond` millimetres round it. The caller clips the result."""
        shown = box_of(area).inset(-beyond / self._zoom)
        seen = area.grown(math.ceil(beyond / self._zoom / UNIT + 0.15))
        floor = self._scene.floor(seen.grown(1))
        items: list[Item] = [Path(rect(shown.inset(-2)), ground, role="decor")] if ground else []
        if not floor.is_empty:
            # The wall of a round room cannot be folded, so it is always drawn.
            inked = self._standing is None or any(cell in self._scene.rounds for cell in area.cells())
            edge, shape = self._walls(floor, seen), outline_of(floor)
            walls = [outline_of(edge)] if inked else []
            items += strokes(walls, STONE, 7)
            items += self._hatching.draw(seen, floor) if inked else ()
            items += strokes(walls, INK, 2.4 + 0.6 * self._weight)
            items += Path(shape, self._floor), group(self._flooring(floor, seen, shown), clip=shape)
            items += self._symbols(seen)
            # The wall's line overlaps the floor, so that it still shows on a piece that is cut along it.
            items += [Path(each, None, INK, 2.2, "mark") for each in walls if each]
            if inked and self._look.line_art:
                items += fills([outline_of(edge.buffer(0.6 * self._weight, quad_segs=2))], INK, "mark")
        return group(items, scale(self._zoom))

    def symbol(self, mark: Mark) -> Drawing:
        """Draw a single square at the origin, for a legend."""
        square = Box(0, 0, UNIT, UNIT)
        ground = Path(rect(square), _WATER if mark.type == "water" else self._floor, shade(self._floor, 0.5), 0.6)
        return (group([ground, group([self._symbol(mark, 0, 1)], move(*square.center))], scale(self._zoom)),)

    def _walls(self, floor: BaseGeometry, area: Area) -> BaseGeometry:
        """Return the floor's boundary, with a gap at each entrance."""
        gaps = []
        for cell in area.cells():
            if way := self._scene.way_out(cell):
                x, y = center_of(cell)
                middle = x + way[0] * UNIT / 2, y + way[1] * UNIT / 2
                gaps.append(solid(Box.centered(middle, UNIT - 0.01, UNIT - 0.01)))
        return shapely.line_merge(floor.boundary.difference(shapely.union_all(gaps))) if gaps else floor.boundary

    def _flooring(self, floor: BaseGeometry, area: Area, shown: Box) -> Iterator[Item]:
        """Draw the floor's texture, shadow, water and grid."""
        sketch = self._weight > 1
        bare = sketch or self._look.line_art
        if not bare:
            yield from self._laid(self._look.floor, self._floor, shown, self._picture)
        shadow = floor.difference(affinity.translate(floor, 2.6, 3.0))
        yield from fills([outline_of(shadow)], self._shadow)
        if (water := self._scene.water(area)) is not None and (pool := outline_of(water)):
            inside = list(self._waves(area) if bare else self._laid("water", _WATER, shown))
            inside += fills([outline_of(shadow)], shade(_WATER, 0.22))
            yield Path(pool, _WATER, role="decor")
            yield group(inside, clip=pool)
            if not sketch:
                yield from strokes([outline_of(water.buffer(-2.2, quad_segs=3))], shade(_WATER, 0.3), 0.2, "area")
            yield from strokes([pool], shade(_WATER, 0.7), 0.45 * self._weight, "mark")
        ink = self._floor.mix(legible_on(self._floor), 0.3 if sketch else 0.8)
        if grid := joined(self._grid(area, shown)):
            yield Path(grid, None, ink, 0.25 * self._weight if sketch else 0.42, "area" if sketch else "mark")
        if not sketch:
            # A stud at each crossing tells the grid from the texture's joints.
            yield from strokes(self._studs(area, shown), ink, 1.7, "mark")

    def _waves(self, area: Area) -> Iterator[Item]:
        wet = (cell for cell in area.cells() if self._scene.plan.type_at(cell) == "water")
        return (group([self._symbol(Mark("water"), 0, 1)], move(*center_of(cell))) for cell in wet)

    def _studs(self, area: Area, shown: Box) -> Iterator[Outline]:
        """Yield a dot for each grid crossing that has floor on all four sides."""
        squares, near = self._scene.plan.squares, shown.inset(-1)
        for x, y in area.cells():
            inside = all(each in squares for each in ((x, y), (x - 1, y), (x, y - 1), (x - 1, y - 1)))
            if inside and near.contains(Box(x * UNIT, y * UNIT, 0, 0)):
                yield speck((x * UNIT, y * UNIT), 0.01)

    def _laid(self, name: TextureName, color: Color, shown: Box, over: Drawing = ()) -> Iterator[Item]:
        """Repeat a texture across `shown`, with `over` on top of each repeat."""
        side, squares = REPEAT * UNIT, self._scene.plan.squares
        for row in range(math.floor(shown.y / side + 1e-6), math.ceil(shown.bottom / side - 1e-6)):
            for column in range(math.floor(shown.x / side + 1e-6), math.ceil(shown.right / side - 1e-6)):
                near = Area(column * REPEAT, row * REPEAT, REPEAT, REPEAT).grown(1)
                marks = (squares[cell] for cell in near.cells() if cell in squares)
                if any(name != "water" or mark.type == "water" for mark in marks):
                    seed = 0 if name == "water" else (column + 2 * row + column // 3) % _SWATCHES
                    yield group([_swatch(name, color, seed), *over], move(column * side, row * side))

    def _grid(self, area: Area, shown: Box) -> Iterator[Outline]:
        """Yield the grid lines: each side of a floor square once, cut to `shown`."""
        squares, rounds = self._scene.plan.squares, self._scene.rounds
        floor = {cell for cell in area.cells() if cell in squares or cell in rounds}
        limits = (shown.x, shown.right, shown.y, shown.bottom)
        for down in (False, True):
            low, high, first, last = limits[2:] + limits[:2] if down else limits
            sides = {(y, x + n) if down else (x, y + n) for x, y in floor for n in (0, 1)}
            for run in runs(sorted(sides, key=lambda side: (side[1], side[0]))):
                start, end, at = max(low, run.x * UNIT), min(high, run.right * UNIT), run.y * UNIT
                if start < end and first - 0.01 <= at <= last + 0.01:
                    yield line((at, start), (at, end)) if down else line((start, at), (end, at))

    def _symbols(self, area: Area) -> Iterator[Item]:
        """Draw the doors, stairs, pillars and furniture in `area`."""
        plan = self._scene.plan
        for cell in area.cells():
            mark = plan.squares.get(cell, FLOOR)
            fitting, angle, place, length = Mark(mark.type), 0, 0, 1
            if mark.type in DOORS:
                angle = 90 * (passage(plan, cell) == EAST)
            elif mark.type in STAIRS:
                way, place, length = flight(plan, cell)
                angle = 90 * WAYS.index(way)
            if mark.type not in ("floor", "water") and cell not in (self._standing or ()):
                # Doors turn anticlockwise, so that their shadows fall the same way as the walls'.
                yield group(
                    [self._symbol(fitting, place, length)],
                    move(*center_of(cell)) @ turn(-angle if mark.type in DOORS else angle),
                )
            if mark.draw or mark.icon or mark.secret:
                thing = Mark("floor", mark.draw, mark.icon, mark.color, mark.rotate, mark.secret)
                yield group([self._symbol(thing, 0, 1)], move(*center_of(cell)))
        for cell in area.cells() if plan.pillars else ():
            for point in self._scene.pillars.get(cell, ()):
                yield group([self._pillar(3.7)], move(*point))

    def _make_symbol(self, mark: Mark, place: int, length: int) -> Group:
        """Draw a square's symbol, centred on the origin. `place` and `length` locate it in a flight of stairs."""
        accent, weight = self._look.accent, self._weight
        if mark.type in DOORS:
            return shared(fittings.door(mark.type, self._shadow, accent, weight))
        if mark.type in STAIRS:
            return shared(fittings.stairs(mark.type, place, length, accent, weight))
        if mark.type == "water":
            return shared(fittings.waves(shade(_WATER, 0.35), weight))
        if mark.type == "pillar":
            return self._pillar(6.2)
        return shared(furniture(mark, self._floor, accent))
