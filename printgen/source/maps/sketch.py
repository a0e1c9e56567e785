"""A map drawn as shapes, and how it becomes a floor plan. A kit's `rooms`, caves and most imports are sketches."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

import shapely

from printgen.model.diagnostic import KitError, Position, Report
from printgen.model.floor_plan import Fixture, Flooring, FloorPlan, HexLayout, MapPicture, OpeningType, Pool, Room
from printgen.model.geometry import Box, Point, Polyline
from printgen.model.shapes import (
    PRECISION,
    Shape,
    ShapeIndex,
    box_to_shape,
    keep_polygons,
    list_lines,
    list_polygons,
    repair_polygon,
    subtract_shape,
    unite_shapes,
)
from printgen.source.maps.rough_shapes import is_rough, make_pool, roughen_cave, spread_into_rock

RoomForm = Literal["rect", "circle", "polygon", "cave", "corridor"]
# Shapes that are nearer than this are taken to touch.
_TOUCH = 0.012


class RoomSketch(NamedTuple):
    """A room as a kit gives it. `values` are the numbers of a rect or a circle, or else points."""

    name: str
    form: RoomForm
    values: tuple[float, ...] | Polyline
    width: float = 1
    holes: tuple[Polyline, ...] = ()
    rough: bool = False
    walls: bool = True
    floor: Flooring | None = None
    note: str = ""
    number: str = ""
    secret: bool = False
    at: Position | None = None

    def make_shape(self) -> Shape:
        """Return the room's own area, before it is roughened or shared with others."""
        numbers = [each for each in self.values if not isinstance(each, tuple)]
        points = [each for each in self.values if isinstance(each, tuple)]
        shape: Shape
        if self.form == "rect":
            shape = box_to_shape(Box(*numbers))
        elif self.form == "circle":
            shape = shapely.Point(numbers[:2]).buffer(numbers[2], quad_segs=16 if numbers[2] < 6 else 32)
        elif self.form == "corridor":
            shape = shapely.LineString(points).buffer(self.width / 2, cap_style="flat", join_style="mitre")
        else:
            shape = shapely.Polygon(points)
        holes = unite_shapes([repair_polygon(shapely.Polygon(hole)) for hole in self.holes])
        return subtract_shape(repair_polygon(shape), holes)


class DoorSketch(NamedTuple):
    """A door, which goes on the wall nearest to `point`."""

    point: Point
    type: OpeningType = "door"
    width: float = 1
    note: str = ""
    at: Position | None = None


@dataclass(frozen=True)
class Sketch:
    """A map as shapes. With a picture and no rooms, the whole picture is floor.

    `has_grid` says whether the picture shows a grid, if that is known. A map of hexagons gives its `hex_counts`.
    """

    rooms: tuple[RoomSketch, ...] = ()
    doors: tuple[DoorSketch, ...] = ()
    partitions: tuple[Polyline, ...] = ()
    fixtures: tuple[Fixture, ...] = ()
    picture: MapPicture | None = None
    has_grid: bool | None = None
    hexes: HexLayout = field(default_factory=HexLayout)
    hex_counts: tuple[int, int] | None = None
    title: str = ""
    text: str = ""


def convert_sketch(sketch: Sketch) -> FloorPlan:
    """Return the plan of a sketch's rooms and picture. `furnish_plan` and `hang_doors` add the rest."""
    base = FloorPlan((), picture=sketch.picture, hexes=sketch.hexes, title=sketch.title, text=sketch.text)
    if sketch.picture and not sketch.rooms:
        return replace(base, rooms=(Room(box_to_shape(sketch.picture.box), passage=True, walled=False),))
    drawn = ShapeIndex(_snap_together([_make_valid_shape(room) for room in sketch.rooms]))
    near = [[other for other in drawn.find_near(shape) if other != n] for n, shape in enumerate(drawn.shapes)]
    rough = [room.rough or room.form == "cave" for room in sketch.rooms]
    shapes = list(drawn.shapes)
    for index in (index for index, each in enumerate(rough) if each):
        others = [drawn.shapes[other] for other in drawn.find_near(shapes[index], 1) if other != index]
        shapes[index] = roughen_cave(shapes[index], unite_shapes(others))
    # Where rooms overlap, the floor goes to a built room before a cave, and to a cave before a corridor.
    ranks = [(room.form == "corridor", rough[n], room.secret, n) for n, room in enumerate(sketch.rooms)]
    rooms: list[Room] = []
    floorings: list[tuple[Shape, Flooring]] = []
    caves: list[Shape] = []
    for index, room in enumerate(sketch.rooms):
        before = unite_shapes([shapes[other] for other in near[index] if ranks[other] < ranks[index]])
        shape = keep_polygons(subtract_shape(shapes[index], before))
        if shape.area < 0.01:
            # Other rooms cover this one entirely, so it keeps its whole shape and is cut out of them.
            shape = shapes[index]
            rooms = [replace(each, shape=keep_polygons(subtract_shape(each.shape, shape))) for each in rooms]
            ranks[index] = (False, False, False, -1)
        narrow = room.form == "corridor" or not room.walls or drawn.shapes[index].buffer(-0.55).is_empty
        passage = narrow and not (room.note or room.number)
        rooms.append(Room(shape, room.name, room.number, room.note, room.secret, passage, room.walls, room.at))
        natural = rough[index] or (room.form == "polygon" and room.walls and is_rough(drawn.shapes[index]))
        if room.floor or natural:
            others = [shapes[other] for other in drawn.find_near(shape, 1) if other != index]
            area = spread_into_rock(shape, unite_shapes(others))
            floorings += [(area, room.floor)] if room.floor else []
            caves += [area] if natural else []
    return replace(
        base,
        rooms=tuple(room for room in rooms if not room.shape.is_empty),
        partitions=tuple(_find_thin_walls(drawn.shapes, near)),
        floorings=tuple(floorings),
        caves=tuple(caves),
    )


def _make_valid_shape(room: RoomSketch) -> Shape:
    if (shape := room.make_shape()).area < 0.001:
        hint = "list its corners in order round it, and keep any holes inside it"
        raise KitError("bad-value", f"the room {room.name} encloses no floor", room.at, hint)
    return shape


def _snap_together(shapes: list[Shape]) -> list[Shape]:
    """Give shapes that all but touch the same corners, so that a slanting wall between them leaves no crack."""
    index = ShapeIndex(shapes)
    for first, shape in enumerate(index.shapes):
        for second in (other for other in index.find_near(shape, _TOUCH) if other < first):
            if not _overlap(shapes[first], shapes[second]):
                shapes[first] = repair_polygon(shapely.snap(shapes[first], shapes[second], _TOUCH))
                shapes[second] = repair_polygon(shapely.snap(shapes[second], shapes[first], _TOUCH))
    return shapes


def _overlap(first: Shape, second: Shape) -> bool:
    common = first.intersection(second)
    return common.area > 0 and not common.buffer(-_TOUCH).is_empty


def _find_thin_walls(shapes: Sequence[Shape], near: list[list[int]]) -> list[shapely.LineString]:
    """Return the walls between rooms that only touch, less what a third room breaks through."""
    walls = []
    for first, others in enumerate(near):
        crossing = [other for other in others if _overlap(shapes[first], shapes[other])]
        for second in (other for other in others if other < first and other not in crossing):
            shared = shapely.intersection(shapes[first].boundary, shapes[second].boundary, grid_size=PRECISION)
            wall: Shape = shapely.MultiLineString(list_lines(shared))
            for third in (other for other in crossing if _overlap(shapes[other], shapes[second])):
                wall = subtract_shape(wall, shapes[third].buffer(-3 * PRECISION, join_style="mitre"))
            walls += [line for line in list_lines(shapely.line_merge(wall)) if line.length > _TOUCH]
    return walls


def furnish_plan(plan: FloorPlan, sketch: Sketch, at: Position | None, report: Report) -> FloorPlan:
    """Return the plan with a sketch's partitions and fixtures added. `at` is where the partitions were typed."""
    partitions = list(plan.partitions)
    for points in sketch.partitions:
        line = shapely.set_precision(shapely.LineString(points), PRECISION)
        inside = list_lines(line.intersection(plan.room_index.unite_near(line, 0.01).buffer(0.003, quad_segs=1)))
        if not inside:
            message = f"the partition that starts at [{points[0][0]:g}, {points[0][1]:g}] is in rock, and is left out"
            report.warning("in-rock", message, at, "count in squares from the top left corner of A1")
        partitions += inside
    pools = list(plan.pools)
    for secret in (False, True):
        wet = [box_to_shape(each.box) for each in sketch.fixtures if _is_water(each, secret)]
        for part in list_polygons(unite_shapes(wet)):
            pools.append(Pool(make_pool(part, plan.room_index.unite_near(part, 1)), secret))
    return replace(plan, partitions=tuple(partitions), fixtures=plan.fixtures + sketch.fixtures, pools=tuple(pools))


def _is_water(fixture: Fixture, secret: bool) -> bool:
    """Return whether a fixture is open or `secret` water. Where something lies in it, only that is the secret."""
    return fixture.type == "water" and secret == (fixture.secret and not fixture.is_drawn)
