"""Draws the hatching round the walls: small patches of parallel strokes, each at its own angle.

The patches repeat every few squares, so a square's worth is stored once and stamped wherever the same walls are near.
"""

import math
from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from printgen.kinds.dungeon.scene import UNIT, DungeonScene
from printgen.model.color import INK, Color
from printgen.model.drawing import Group, Item, PathItem, group, make_shared_group
from printgen.model.geometry import Point, Polyline, list_edges, translate
from printgen.model.outline import Outline, circle, join_outlines, line, polygon
from printgen.source.maps.grid_map import DIRECTIONS, Cell, CellRect, move_cell

STONE = Color.from_hex("#ddd7cc")
_PERIOD = 3
_AROUND = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]


class _HatchPatch(NamedTuple):
    """One patch of strokes, in its square's own coordinates.

    It is drawn if the floor comes within `reach` of its `center`.
    """

    center: Point
    reach: float
    shape: Outline
    strokes: Outline
    pebble: Outline


@cache
def _make_patches(across: int) -> dict[Cell, list[_HatchPatch]]:
    """Return `across` by `across` patches for each square of the repeat."""
    rng, size, count = Random(across), UNIT / across, across * _PERIOD
    jitter = {(i, j): (rng.uniform(0.2, 0.8), rng.uniform(0.2, 0.8)) for j in range(count) for i in range(count)}
    knots = [(i, j) for j in range(-2, count + 2) for i in range(-2, count + 2)]
    centers = [((i + u) * size, (j + v) * size) for i, j in knots for u, v in [jitter[i % count, j % count]]]
    regions = shapely.get_parts(shapely.voronoi_polygons(shapely.MultiPoint(centers), ordered=True))
    found: dict[Cell, list[_HatchPatch]] = {}
    for (i, j), (x, y), region in zip(knots, centers, regions, strict=True):
        if 0 <= i < count and 0 <= j < count:
            left, top = i // across * UNIT, j // across * UNIT
            ring = tuple((px - left, py - top) for px, py in region.normalize().exterior.coords[:-1])
            center = x - left, y - top
            # Neighbours lean at least a little differently.
            angle = math.radians(60 * ((i + 2 * j) % 3) + rng.uniform(-5, 35))
            strokes = join_outlines(_hatch_polygon(ring, center, angle, size / (4.1 if across > 3 else 2.9), rng))
            pebble = circle(center, size * rng.uniform(0.07, 0.17)) if rng.random() < 0.3 else Outline()
            patch = _HatchPatch(center, UNIT * rng.uniform(0.36, 0.52), polygon(ring), strokes, pebble)
            found.setdefault((i // across, j // across), []).append(patch)
    return found


def _hatch_polygon(ring: Polyline, center: Point, angle: float, gap: float, rng: Random) -> Iterator[Outline]:
    """Yield parallel strokes, `gap` apart, that fill `ring`."""
    dx, dy = math.cos(angle), math.sin(angle)
    for offset in range(-4, 4):
        x, y = center[0] - dy * gap * (offset + 0.5), center[1] + dx * gap * (offset + 0.5)
        hits = []
        for (ax, ay), (bx, by) in list_edges(ring):
            a, b = (ax - x) * dy - (ay - y) * dx, (bx - x) * dy - (by - y) * dx
            if a * b < 0:
                hits.append((ax + (bx - ax) * a / (a - b) - x) * dx + (ay + (by - ay) * a / (a - b) - y) * dy)
        if hits and max(hits) - min(hits) > gap:
            start, end = min(hits) + gap * rng.uniform(0, 0.2), max(hits) - gap * rng.uniform(0, 0.2)
            yield line((x + dx * start, y + dy * start), (x + dx * end, y + dy * end))


def _measure_gap_to_floor(point: Point, near: tuple[Cell, ...]) -> float:
    """Return the distance from a point in a square to the nearest of the neighbouring cells `near`."""
    x, y = point
    return min(math.hypot((x, 0, UNIT - x)[dx + 1], (y, 0, UNIT - y)[dy + 1]) for dx, dy in near)


class HatchPainter:
    """Draws hatching on the rock beside the floor. `weight` thickens the strokes for a map that is drawn small."""

    def __init__(self, scene: DungeonScene, weight: float) -> None:
        self._scene, self._weight = scene, weight
        self._patches = _make_patches(4 if weight < 2 else 3)
        self._stamp = cache(self._make_stamp)
        self._beside = cache(self._make_stamp_beside)

    def draw(self, area: CellRect, floor: BaseGeometry) -> Iterator[Item]:
        """Draw the hatching in `area`. `floor` must be accurate for one square beyond it."""
        scene = self._scene
        squares, rounds = scene.plan.squares, scene.round_outlines
        for x, y in area.cells():
            if (x, y) in squares and (x, y) not in rounds:
                continue
            near = tuple((dx, dy) for dx, dy in _AROUND if (x + dx, y + dy) in squares or (x + dx, y + dy) in rounds)
            if not near or any(scene.find_exit_direction(move_cell((x, y), way, -1)) == way for way in DIRECTIONS):
                continue
            phase = x % _PERIOD, y % _PERIOD
            if (x, y) in rounds or any((x + dx, y + dy) in rounds for dx, dy in near):
                points = [(x * UNIT + p.center[0], y * UNIT + p.center[1]) for p in self._patches[phase]]
                gaps = shapely.distance(floor, shapely.points(points)).tolist()
                stamp = self._choose_stamp(phase, gaps) if any(gaps) else None
            else:
                stamp = self._beside(phase, near)
            if stamp:
                yield group([stamp], translate(x * UNIT, y * UNIT))

    def _make_stamp_beside(self, phase: Cell, near: tuple[Cell, ...]) -> Group | None:
        """Return the stamp for a square whose neighbours `near` are floor."""
        return self._choose_stamp(phase, [_measure_gap_to_floor(patch.center, near) for patch in self._patches[phase]])

    def _choose_stamp(self, phase: Cell, gaps: list[float]) -> Group | None:
        """Return a stamp of the patches that are near enough to the floor, given each one's distance."""
        pairs = list(enumerate(zip(self._patches[phase], gaps, strict=True)))
        hatched = tuple(index for index, (patch, gap) in pairs if gap < patch.reach)
        strewn = tuple(index for index, (patch, gap) in pairs if patch.pebble and 0 <= gap - patch.reach < 3.5)
        return self._stamp(phase, hatched, strewn) if hatched else None

    def _make_stamp(self, phase: Cell, hatched: tuple[int, ...], strewn: tuple[int, ...]) -> Group:
        patches, width = self._patches[phase], 0.06 + 0.22 * self._weight
        items = [
            PathItem(join_outlines(patches[index].shape for index in hatched), STONE, role="decor"),
            PathItem(
                join_outlines(patches[index].strokes for index in hatched),
                None,
                INK.lighten(0.1 if self._weight < 2 else 0.25),
                width,
                round=True,
            ),
        ]
        if strewn and self._weight < 2:
            items.append(
                PathItem(join_outlines(patches[index].pebble for index in strewn), STONE, INK, width * 0.8, "decor")
            )
        return make_shared_group(items)
