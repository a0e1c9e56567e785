"""Hangs each door of a sketch on the wall that is nearest to it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import shapely

from printgen.model.diagnostic import Report
from printgen.model.floor_plan import Fixture, FloorPlan, Opening, Room
from printgen.model.geometry import Point
from printgen.model.polar import measure_turn
from printgen.model.shapes import ShapeIndex, list_lines, list_polygons, shape_to_points, subtract_shape
from printgen.source.maps.sketch import DoorSketch

# A door that is further than this from every wall was probably meant for somewhere else.
_FAR = 0.75
# A door in a wall of rock is dug through it, if there is floor within this many squares.
_THICKEST = 1.05


def hang_doors(plan: FloorPlan, doors: Sequence[DoorSketch], report: Report) -> FloorPlan:
    """Return the plan with an opening for each door."""
    if not doors:
        return plan
    runs = ShapeIndex(run for wall in plan.walls for run in _split_at_corners(wall))
    if not runs.shapes:
        report.warning("misplaced-door", "this map has no wall to put a door in", doors[0].at, "draw its rooms")
        return plan
    openings, rooms = list(plan.openings), list(plan.rooms)
    partitions, fixtures = list(plan.partitions), list(plan.fixtures)
    taken: set[Point] = set()
    for door in doors:
        opening = _fit_to_wall(door, runs, report)
        if (spot := (round(opening.middle[0], 1), round(opening.middle[1], 1))) in taken:
            message = f"two doors are at [{spot[0]:g}, {spot[1]:g}], so the second is left out"
            report.note("misplaced-door", message, door.at, "move or remove one of them")
            continue
        taken.add(spot)
        left, right = (plan.room_index.find_at(opening.locate(0, side)) is not None for side in (-0.2, 0.2))
        if left and not right:
            opening = opening._replace(start=opening.end, end=opening.start)
        if left != right and door.type not in ("entrance", "window", "gap") and (dug := _dig_through(plan, opening)):
            rooms.append(dug)
            wall = plan.room_index.unite_near(shapely.Point(opening.middle), 0.3).boundary
            partitions += list_lines(shapely.line_merge(wall.intersection(opening.make_footprint(0.25, 0.001))))
        openings.append(opening)
        fixtures += [Fixture(opening.middle, (0, 0), note=door.note, at=door.at)] if door.note else []
    return replace(
        plan, rooms=tuple(rooms), partitions=tuple(partitions), openings=tuple(openings), fixtures=tuple(fixtures)
    )


def _split_at_corners(wall: shapely.LineString) -> Iterator[shapely.LineString]:
    """Split a wall wherever it turns so sharply that no door could stand there."""
    points = shape_to_points(wall.simplify(0.001))
    closed = points[0] == points[-1]
    around = [points[-2], *points] if closed else points

    def is_corner(a: Point, b: Point, c: Point) -> bool:
        return abs(measure_turn((a, b), (b, c))) > (20 if min(math.dist(a, b), math.dist(b, c)) > 0.45 else 80)

    cuts = [
        n + (not closed) for n, each in enumerate(zip(around, around[1:], around[2:], strict=False)) if is_corner(*each)
    ]
    if closed:
        # Go round twice if there is no corner, so that a door can span the ring's start.
        count, points = len(points) - 1, points + points[1:]
        cuts = [*cuts, cuts[0] + count] if cuts else [0, 2 * count]
    else:
        cuts = [0, *cuts, len(points) - 1]
    return (shapely.LineString(points[first : last + 1]) for first, last in pairwise(cuts))


def _fit_to_wall(door: DoorSketch, runs: ShapeIndex, report: Report) -> Opening:
    """Return the opening on the nearest wall, slid along it or narrowed so that it turns no corner."""
    point, name = shapely.Point(door.point), f"the door at [{door.point[0]:g}, {door.point[1]:g}]"
    far = runs.shapes[runs.tree.nearest(point)].distance(point)
    near = [runs.shapes[index] for index in runs.find_near(point, far + 0.01)]
    run = max(near, key=lambda each: min(each.length, door.width))
    width, along = min(door.width, run.length / (3 if run.is_closed else 1)), run.project(point)
    if run.is_closed and not run.is_simple:
        along = along % (run.length / 2) + (run.length / 2 if along % (run.length / 2) < width else 0)
    along = min(max(along, width / 2), run.length - width / 2)
    start, end = (run.interpolate(max(0, along + side * width / 2)) for side in (-1, 1))
    opening = Opening(door.type, (round(start.x, 4), round(start.y, 4)), (round(end.x, 4), round(end.y, 4)), door.at)
    if far > _FAR:
        x, y = (round(each, 2) for each in opening.middle)
        message = f"{name} is {far:.1f} squares from the nearest wall, so it is moved to [{x:g}, {y:g}]"
        hint = "rooms that overlap have no wall between them: let them only touch, or add one under partitions"
        report.warning("misplaced-door", message, door.at, hint)
    elif width < door.width - 0.05:
        message = f"{name} is narrowed to its wall, which is {width:.2g} squares long"
        report.note("misplaced-door", message, door.at, f"write width: {width:.2g}")
    return opening


def _dig_through(plan: FloorPlan, opening: Opening) -> Room | None:
    """Return a passage from the left of a door to the floor just behind it, or None if there is none."""
    depths = (step * _THICKEST / 7 for step in range(1, 8))
    depth = next((each for each in depths if plan.room_index.find_at(opening.locate(0, -each)) is not None), None)
    if depth is None:
        return None
    half = opening.width / 2
    strip = shapely.Polygon(
        [opening.locate(*each) for each in ((-half, 0.2), (half, 0.2), (half, -depth - 0.3), (-half, -depth - 0.3))]
    )
    rock = list_polygons(subtract_shape(strip, plan.room_index.unite_near(strip)))
    shape = min(rock, key=shapely.Point(opening.middle).distance, default=None)
    return Room(shape, secret=opening.type == "secret-door", passage=True, at=opening.at) if shape else None
