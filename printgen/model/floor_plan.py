"""The floor plan of a dungeon: what every kind of map is turned into, and all that painters read.

Positions and sizes are in squares, from the top left corner of A1.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

import shapely

from printgen.model.color import Color
from printgen.model.diagnostic import Position
from printgen.model.drawing import Drawing, Figure
from printgen.model.geometry import Box, Edge, Point, Size, interpolate, rotate
from printgen.model.records import record, value_record
from printgen.model.shapes import Shape, ShapeIndex, list_lines, measure_bounds, subtract_shape, unite_shapes

DoorType = Literal[
    "door", "double-door", "locked-door", "trapped-door", "barred-door", "secret-door", "portcullis", "arch"
]
OpeningType = Literal[DoorType, "window", "entrance", "gap"]
GridStyle = Literal["squares", "hexes", "none"]


class Flooring(NamedTuple):
    """What covers a floor: a texture's name, its colour, and a picture's file. What is None is the part's own."""

    texture: str | None = None
    color: Color | None = None
    image: str | None = None
    fit: Literal["cover", "contain"] = "cover"


@record
class Room:
    """An area of floor. No two overlap. A `passage` gets no number, and has walls against the rock if `walled`."""

    shape: Shape
    name: str = ""
    number: str = ""
    note: str = ""
    secret: bool = False
    passage: bool = False
    walled: bool = True
    at: Position | None = None


class Opening(NamedTuple):
    """A door, a window or a gap, on a wall from `start` to `end`. An entrance has the floor on its right."""

    type: OpeningType
    start: Point
    end: Point
    at: Position | None = None

    @property
    def edge(self) -> Edge:
        return self.start, self.end

    @property
    def middle(self) -> Point:
        return interpolate(self.start, self.end)

    @property
    def width(self) -> float:
        return math.dist(self.start, self.end)

    def locate(self, along: float, right: float) -> Point:
        """Return the point that is `along` the wall from the middle, and this far to its `right`."""
        (x, y), width = self.middle, self.width
        dx, dy = (self.end[0] - self.start[0]) / width, (self.end[1] - self.start[1]) / width
        return x + dx * along - dy * right, y + dy * along + dx * right

    def make_footprint(self, depth: float, longer: float = 0) -> shapely.Polygon:
        """Return the rectangle that reaches `depth` to each side of the wall, and `longer` beyond each end."""
        return shapely.Polygon(self.list_corners(depth, longer))

    def list_corners(self, depth: float, longer: float = 0) -> list[Point]:
        """Return the corners of that footprint."""
        half = max(0.01, self.width / 2 + longer)
        steps = (-half, -depth), (half, -depth), (half, depth), (-half, depth)
        return [self.locate(along, right) for along, right in steps]


class Fixture(NamedTuple):
    """Something on the floor: stairs, a pillar, furniture, an icon, a picture, or only a note or a room's number.

    `size` is measured before it is turned by `rotate`. `type` is floor, water, pillar or a kind of stairs.
    """

    center: Point
    size: Size = (1, 1)
    type: str = "floor"
    draw: str | None = None
    icon: str | None = None
    image: str | None = None
    color: Color | None = None
    rotate: float | None = None
    secret: bool = False
    note: str = ""
    number: str = ""
    at: Position | None = None

    @property
    def box(self) -> Box:
        return rotate(self.rotate or 0, self.center).map_box(Box.centered(self.center, *self.size))

    @property
    def is_drawn(self) -> bool:
        return bool(self.draw or self.icon or self.image or self.type not in ("floor", "water"))


class Pool(NamedTuple):
    """A stretch of water. It may run on under the walls."""

    shape: Shape
    secret: bool = False


class MapPicture(NamedTuple):
    """A picture file's bytes, which fill `box` in place of a drawn floor. `crisp` pixels are never smoothed."""

    data: bytes
    box: Box
    crisp: bool = False


class HexLayout(NamedTuple):
    """How hexagons lie: the centre of one, and whether they have flat tops. Each is one square across its flats."""

    origin: Point = (0.5, 0.5)
    flat_top: bool = True


@dataclass(frozen=True, eq=False)
class FloorPlan:
    """One level of a dungeon.

    Walls run wherever floor meets rock, and along the `partitions`, which are thin. Every opening is on a wall.
    `floorings` and `caves` are the areas that have a floor of their own, and walls of natural rock. If it
    `hides_floor`, secret rooms have been taken out, which its picture must then not show.
    """

    rooms: tuple[Room, ...]
    partitions: tuple[shapely.LineString, ...] = ()
    openings: tuple[Opening, ...] = ()
    fixtures: tuple[Fixture, ...] = ()
    pools: tuple[Pool, ...] = ()
    floorings: tuple[tuple[Shape, Flooring], ...] = ()
    caves: tuple[Shape, ...] = ()
    picture: MapPicture | None = None
    hides_floor: bool = False
    grid: GridStyle = "squares"
    hexes: HexLayout = field(default_factory=HexLayout)
    title: str = ""
    text: str = ""

    @cached_property
    def room_index(self) -> ShapeIndex:
        return ShapeIndex(room.shape for room in self.rooms)

    @cached_property
    def partition_index(self) -> ShapeIndex:
        return ShapeIndex(self.partitions)

    @cached_property
    def floor(self) -> Shape:
        return unite_shapes(self.room_index.shapes)

    @cached_property
    def walls(self) -> list[shapely.LineString]:
        """Every wall, thick or thin, once, split where walls meet. They run on through the openings."""
        edges = [room.shape.boundary for room in self.rooms if not room.walled]
        outer = subtract_shape(self.floor.boundary, unite_shapes(edges).buffer(0.001))
        return list_lines(shapely.line_merge(unite_shapes([outer, *self.partitions])))

    @cached_property
    def bounds(self) -> Box:
        """The box round the picture if there is one, and else round the floor."""
        return self.picture.box if self.picture else Box.enclosing(measure_bounds(room.shape) for room in self.rooms)


@value_record
class MapView:
    """One level as an editor or a virtual tabletop needs it.

    `plan` has every secret, and `numbers` the key's number for each of its rooms that has one. A typed or generated map
    has its `rows`, whose symbols beyond the built-in ones are in `legend`, as the keys of a kit. The two figures are
    whole, and in millimetres: a position in squares times `square`. `draw_without_grid` draws a window of squares for
    the players, with the secret rooms if its second argument is true.
    """

    title: str
    plan: FloorPlan
    numbers: Mapping[Room, str]
    square: float
    rows: tuple[str, ...]
    legend: Mapping[str, Mapping[str, object]]
    draw_for_players: Callable[[], Figure]
    draw_for_game_master: Callable[[], Figure]
    draw_without_grid: Callable[[Box, bool], Drawing]
    has_secrets: bool
