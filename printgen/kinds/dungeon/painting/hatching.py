"""Draws the hatching round the walls: small patches of parallel strokes, each at its own angle.

The patches repeat every few squares, so a square's worth is stored once and stamped wherever the same walls are near.
"""

import math
from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np
import shapely

from printgen.kinds.dungeon.painting.fittings import UNIT
from printgen.model.color import INK, WHITE, Color
from printgen.model.drawing import Group, Item, PathItem, group, make_shared_group
from printgen.model.geometry import Point, Polyline, list_edges, translate
from printgen.model.outline import Outline, circle, join_outlines, line, polygon
from printgen.model.shapes import Shape
from printgen.source.maps.grid_map import Cell, CellRect

STONE = Color.from_hex("#ddd7cc")
_PERIOD = 3
_REACH = 0.43


class _HatchPatch(NamedTuple):
    """One patch of strokes, in its square's own coordinates.

    It is drawn if the floor comes near to its `probe`, a point a little off its centre, which makes the edge ragged.
    """

    probe: Point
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
            probe = center[0] + rng.uniform(-1.8, 1.8), center[1] + rng.uniform(-1.8, 1.8)
            patch = _HatchPatch(probe, polygon(ring), strokes, pebble)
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


class HatchPainter:
    """Draws hatching on the rock beside the floor. `weight` thickens the strokes for a map that is drawn small."""

    def __init__(self, weight: float, stone: Color) -> None:
        self._weight, self._stone = weight, stone
        self._patches = _make_patches(4 if weight < 2 else 3)
        self._stamp = cache(self._make_stamp)
        rows = [[self._patches[x, y] for y in range(_PERIOD)] for x in range(_PERIOD)]
        self._probes = np.array([[[patch.probe for patch in each] for each in row] for row in rows]) / UNIT
        self._pebbles = np.array([[[bool(patch.pebble) for patch in each] for each in row] for row in rows])

    def draw(self, area: CellRect, floor: Shape, bare: Shape) -> Iterator[Item]:
        """Draw the hatching in `area`, except in `bare`. `floor` must be accurate for one square beyond the area."""
        x, y = np.mgrid[area.x : area.right, area.y : area.bottom].reshape(2, -1)
        reach = _REACH if self._weight < 2 else _REACH + 0.08
        near, far = floor.buffer(reach, quad_segs=2), floor.buffer(reach + 0.17, quad_segs=2)
        shapely.prepare([floor, near, far])
        rocky = ~shapely.contains(floor, shapely.box(x + 0.02, y + 0.02, x + 0.98, y + 0.98))
        x, y = x[rocky], y[rocky]
        probes = self._probes[x % _PERIOD, y % _PERIOD] + np.stack([x, y], 1)[:, None]
        across, down = probes[..., 0], probes[..., 1]
        hatched = shapely.contains_xy(near, across, down)
        strewn = self._pebbles[x % _PERIOD, y % _PERIOD] & ~hatched & hatched.any(axis=1)[:, None]
        strewn[strewn] = shapely.contains_xy(far, across[strewn], down[strewn])
        if not bare.is_empty:
            clear = ~shapely.contains_xy(bare, across, down)
            hatched, strewn = hatched & clear, strewn & clear
        for index in np.flatnonzero(hatched.any(axis=1)).tolist():
            column, row = int(x[index]), int(y[index])
            chosen = (tuple(np.flatnonzero(each[index]).tolist()) for each in (hatched, strewn))
            yield group([self._stamp((column % _PERIOD, row % _PERIOD), *chosen)], translate(column * UNIT, row * UNIT))

    def _make_stamp(self, phase: Cell, hatched: tuple[int, ...], strewn: tuple[int, ...]) -> Group:
        patches, width = self._patches[phase], 0.06 + 0.22 * self._weight + 0.09 * (self._stone == WHITE)
        items = [
            PathItem(join_outlines(patches[index].shape for index in hatched), self._stone, role="decor"),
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
                PathItem(
                    join_outlines(patches[index].pebble for index in strewn), self._stone, INK, width * 0.8, "decor"
                )
            )
        return make_shared_group(items)
