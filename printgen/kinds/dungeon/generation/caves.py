"""Generates caverns, and the tunnels that wind between them."""

import math
from itertools import product
from random import Random

import shapely

from printgen.kinds.dungeon.generation.corridors import (
    find_borders,
    measure_in_knots,
    order_breadth_first,
    pick_spanning_tree,
    split_into_plots,
)
from printgen.kinds.dungeon.generation.room_contents import HOOKS, cycle_shuffled
from printgen.model.color import Color
from printgen.model.floor_plan import Fixture, Flooring
from printgen.model.geometry import Box, Point, Polyline, interpolate
from printgen.source.labels import label
from printgen.source.maps.sketch import DoorSketch, RoomSketch, Sketch

_WET, _PALE = (Flooring("dirt", Color.from_hex(code)) for code in ("#c8c4a4", "#d8ccb8"))
# Each cavern's label, its floor, and what lies about in it.
_THEMES = (
    ("pool", _WET, ("rubble",)),
    ("den", None, ("bones", "bones", "rubble")),
    ("camp", None, ("brazier", "crates", "barrels")),
    ("columns", _PALE, ("pillar", "pillar", "pillar", "rubble")),
    ("rockfall", _PALE, ("rubble", "rubble", "rubble", "rubble")),
    ("idol", Flooring("cobbles"), ("statue", "bones")),
)
_FITTINGS = {"pillar": (0.6, 0.6), "stairs-down": (1, 1)}
_MOUTH, _DEEPEST = ("mouth", None, ("rubble",)), ("hoard", _WET, ("chest", "bones"))


def generate_caves(
    columns: int, rows: int, count: int, rng: Random, language: str, floors: bool, below: bool = False
) -> Sketch:
    """Generate `count` joined caverns, with a way in and stairs down. With `floors`, each has a floor of its own.

    If they are `below` another level, the way in is a flight of stairs.
    """
    land = measure_in_knots(columns, rows)
    knots = list(split_into_plots(land, count, rng))
    across, down = (columns - 1) / land.w, (rows - 1) / land.h
    plots = [Box(0.5 + each.x * across, 0.5 + each.y * down, each.w * across, each.h * down) for each in knots]
    outlines = [_outline_cavern(plot, rng) for plot in plots]
    shapes = [shapely.Polygon(outline) for outline in outlines]
    centers = [(round(shape.centroid.x, 2), round(shape.centroid.y, 2)) for shape in shapes]
    borders = find_borders(knots)
    tree, spare = pick_spanning_tree(list(borders), count, rng)
    start = rng.choice([index for index, plot in enumerate(knots) if plot.x == 0])
    order = order_breadth_first(start, tree)
    themes, hooks = cycle_shuffled(_THEMES, rng), cycle_shuffled(range(1, HOOKS + 1), rng)
    rooms, fixtures = [], []
    for number, index in enumerate(order, 1):
        name, floor, things = _MOUTH if number == 1 else _DEEPEST if number == count else next(themes)
        note = label(f"delving.cave-{name}", language)
        note += " " + label(f"delving.hook-{next(hooks)}", language) if rng.random() < 0.6 else ""
        flooring = floor if floors else None
        rooms.append(RoomSketch(f"cavern-{number}", "cave", outlines[index], floor=flooring, note=note))
        fixtures += _furnish_cavern(
            shapes[index], plots[index], ("stairs-down",) * (number == count) + things, name == "pool", rng
        )
    for number, (a, b) in enumerate([*tree, *spare[: math.ceil(len(spare) / 3)]], 1):
        knot, way = borders[a, b][len(borders[a, b]) // 2]
        gate = 0.5 + (knot[0] + 0.5 + way[0] / 2) * across, 0.5 + (knot[1] + 0.5 + way[1] / 2) * down
        path = (
            centers[a],
            _stray(interpolate(centers[a], gate, 0.6), rng),
            _stray(gate, rng),
            _stray(interpolate(gate, centers[b], 0.4), rng),
            centers[b],
        )
        rooms.append(RoomSketch(f"tunnel-{number}", "corridor", path, round(rng.uniform(1.1, 1.45), 2), rough=True))
    y = math.floor(centers[start][1]) + 0.5
    rooms.append(RoomSketch("mouth", "corridor", ((0, y), (centers[start][0], y)), 1.5, rough=True))
    # A short, straight corridor gives the entrance a flat wall to open in.
    rooms.append(RoomSketch("sill", "corridor", ((0, y), (0.4, y)), 1.5))
    fixtures += [Fixture((0.5, y), (1.3, 1), "stairs-up", rotate=270)] * below
    return Sketch(tuple(rooms), (DoorSketch((0, y), "entrance", 1.4),) * (not below), fixtures=tuple(fixtures))


def _stray(point: Point, rng: Random) -> Point:
    return round(point[0] + rng.uniform(-0.4, 0.4), 2), round(point[1] + rng.uniform(-0.4, 0.4), 2)


def _outline_cavern(plot: Box, rng: Random) -> Polyline:
    """Return an uneven ring, with a few lobes, that leaves rock between it and the edge of its plot."""
    inner = plot.inset(min(0.8, min(plot[2:]) / 9))
    w, h = (min(side, rng.uniform(8, 12)) for side in inner[2:])
    x, y = inner.x + rng.uniform(0, inner.w - w) + w / 2, inner.y + rng.uniform(0, inner.h - h) + h / 2
    lobes = rng.choice((2, 3, 3, 4))
    phase = rng.uniform(0, math.tau)
    count = max(9, round(1.2 * (w + h)))
    points = []
    for step in range(count):
        angle = math.tau * step / count
        cos, sin = math.cos(angle), math.sin(angle)
        reach = (0.83 + 0.13 * math.sin(lobes * angle + phase) + rng.uniform(-0.07, 0.04)) / (
            abs(cos) ** 3 + abs(sin) ** 3
        ) ** (1 / 3)
        points.append((round(x + cos * reach * w / 2, 2), round(y + sin * reach * h / 2, 2)))
    return tuple(points)


def _furnish_cavern(
    shape: shapely.Polygon, plot: Box, things: tuple[str, ...], flooded: bool, rng: Random
) -> list[Fixture]:
    inner, middle = shape.buffer(-0.75), (shape.centroid.x, shape.centroid.y)
    cells = product(range(math.floor(plot.x), math.ceil(plot.right)), range(math.floor(plot.y), math.ceil(plot.bottom)))
    spots = [(x + 0.5, y + 0.5) for x, y in cells if shapely.contains_xy(inner, x + 0.5, y + 0.5)]
    spots = spots or [(round(middle[0], 2), round(middle[1], 2))]
    rng.shuffle(spots)
    wet = sorted(spots, key=lambda spot: math.dist(spot, spots[0]))[: len(spots) // 2] if flooded else []
    dry = sorted((spot for spot in spots if spot not in wet), key=lambda spot: math.dist(spot, middle) < 1)
    placed = zip(dry[: max(1, len(dry) // 2)], things, strict=False)
    fixtures = [
        Fixture(spot, _FITTINGS[name], name) if name in _FITTINGS else Fixture(spot, draw=name) for spot, name in placed
    ]
    return fixtures + [Fixture(spot, type="water") for spot in wet]
