"""A map of whole squares, as it is typed, generated or exported by some programs."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, get_args

from printgen.model.color import Color
from printgen.model.diagnostic import Position
from printgen.model.floor_plan import DoorType, Fixture, Flooring
from printgen.model.geometry import Box, Point
from printgen.source import limits

Cell = tuple[int, int]
Terrain = Literal["rock", "floor", "water", "pillar", DoorType, "entrance", "stairs-up", "stairs-down", "steps"]
DOORS = frozenset(get_args(DoorType))
WAYS_IN = frozenset({"entrance", "stairs-up", "stairs-down"})
STAIRS = WAYS_IN | {"steps"}
NORTH, EAST, SOUTH, WEST = DIRECTIONS = (0, -1), (1, 0), (0, 1), (-1, 0)


class MapSquare(NamedTuple):
    """The contents of one square. `number` and `shape` describe the room that it is in.

    What is drawn covers `span` squares, from this one rightwards and down. A `hidden` square is rock to the players,
    and rooms are numbered outwards from a `start`.
    """

    type: Terrain = "floor"
    draw: str | None = None
    icon: str | None = None
    color: Color | None = None
    rotate: float | None = None
    secret: bool = False
    note: str = ""
    number: str = ""
    shape: Literal["square", "round", "cave"] = "square"
    floor: Flooring | None = None
    image: str | None = None
    start: bool = False
    span: tuple[int, int] = (1, 1)
    hidden: bool = False

    @property
    def is_occupied(self) -> bool:
        """Whether something is drawn on the square."""
        return bool(self.draw or self.icon or self.image or self.type not in ("floor", "water"))

    @property
    def is_secret_water(self) -> bool:
        """Whether the water itself is the secret, and not something that lies in it."""
        return self.secret and self.type == "water" and not self.is_occupied

    def to_fixture(self, cell: Cell, at: Position | None) -> Fixture:
        """Return what stands on the square, if it is at `cell`."""
        size = self.span[::-1] if round((self.rotate or 0) / 90) % 2 else self.span
        looks = self.draw, self.icon, self.image, self.color, self.rotate
        return Fixture(Box(*cell, *self.span).center, size, self.type, *looks, self.secret, self.note, self.number, at)


FLOOR = MapSquare()
# Stands in for a symbol that has been reported, so that the rest of the map can still be checked.
UNKNOWN = MapSquare(icon="?")
SYMBOLS: Mapping[str, MapSquare] = {
    "#": MapSquare("rock"),
    " ": MapSquare("rock"),
    ".": FLOOR,
    "+": MapSquare("door"),
    "S": MapSquare("secret-door"),
    "@": MapSquare("entrance"),
    "<": MapSquare("stairs-up"),
    ">": MapSquare("stairs-down"),
    "~": MapSquare("water"),
    "o": MapSquare("pillar"),
}


class CellRect(NamedTuple):
    """A rectangle of squares."""

    x: int
    y: int
    w: int
    h: int

    @staticmethod
    def around(cells: Iterable[Cell]) -> "CellRect":
        """Return the smallest rectangle that holds all of `cells`."""
        xs, ys = zip(*cells, strict=True)
        return CellRect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)

    @property
    def right(self) -> int:
        return self.x + self.w

    @property
    def bottom(self) -> int:
        return self.y + self.h

    @property
    def middle(self) -> Cell:
        return self.x + self.w // 2, self.y + self.h // 2

    def cells(self) -> Iterator[Cell]:
        """Yield the cells in reading order."""
        return ((x, y) for y in range(self.y, self.bottom) for x in range(self.x, self.right))

    def contains(self, cell: Cell) -> bool:
        return self.x <= cell[0] < self.x + self.w and self.y <= cell[1] < self.y + self.h

    def grow(self, by: int) -> "CellRect":
        """Return the rectangle with `by` squares added on every side."""
        return CellRect(self.x - by, self.y - by, self.w + 2 * by, self.h + 2 * by)

    def intersect(self, other: "CellRect") -> "CellRect":
        """Return the overlap with `other`, which may be empty."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        return CellRect(x, y, max(0, min(self.right, other.right) - x), max(0, min(self.bottom, other.bottom) - y))


@dataclass(frozen=True)
class GridMap:
    """A dungeon as a grid of squares, with A1 at (0, 0).

    `squares` holds all that is not rock, in reading order. `pillars` are points, measured in squares. `locate` returns
    where a square was typed.
    """

    squares: Mapping[Cell, MapSquare]
    pillars: tuple[Point, ...] = ()
    title: str = ""
    text: str = ""
    locate: Callable[[Cell], Position | None] = field(default=lambda cell: None, compare=False)

    @cached_property
    def bounds(self) -> CellRect:
        return CellRect.around(self.squares)

    def get_terrain(self, cell: Cell) -> Terrain:
        square = self.squares.get(cell)
        return square.type if square else "rock"


def sort_squares(squares: Mapping[Cell, MapSquare]) -> dict[Cell, MapSquare]:
    """Sort squares by row, then by column."""
    return {cell: squares[cell] for cell in sorted(squares, key=lambda cell: (cell[1], cell[0]))}


def move_cell(cell: Cell, way: Cell, far: int = 1) -> Cell:
    """Return the cell `far` squares from `cell` in the direction `way`."""
    return cell[0] + far * way[0], cell[1] + far * way[1]


def split_into_rectangles(cells: Collection[Cell]) -> Iterator[CellRect]:
    """Divide `cells` into rectangles, each as large as it can be made from its top left corner."""
    left = set(cells)
    for x, y in sorted(cells, key=lambda cell: (cell[1], cell[0])):
        if (x, y) not in left:
            continue
        best, width, bottom = CellRect(x, y, 1, 1), len(left), y
        while width := next((n for n in range(width) if (x + n, bottom) not in left), width):
            bottom += 1
            if width * (bottom - y) > best.w * best.h:
                best = CellRect(x, y, width, bottom - y)
        left.difference_update(best.cells())
        yield best


def enforce_map_size(columns: int, rows: int, at: Position | None) -> None:
    """Raise an error if a map has too many squares a side."""
    what = f"a map of {columns:,} × {rows:,} squares"
    limits.enforce(max(columns, rows), limits.MAP_SIDE, what, "squares a side", at, "divide it into several parts")
