"""Turns a map of whole squares, typed, generated or imported, into a floor plan."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from itertools import chain
from typing import TypeVar, cast

import shapely
from shapely import affinity

from printgen.model.floor_plan import Fixture, FloorPlan, Opening, OpeningType, Pool, Room
from printgen.model.geometry import Box
from printgen.model.shapes import Shape, box_to_shape, keep_polygons, repair_polygon, subtract_shape, unite_shapes
from printgen.source.maps.grid_map import (
    DIRECTIONS,
    DOORS,
    FLOOR,
    STAIRS,
    Cell,
    CellRect,
    GridMap,
    move_cell,
    split_into_rectangles,
)
from printgen.source.maps.rough_shapes import make_pool, roughen_cave, spread_into_rock
from printgen.source.maps.topology import GridRoom, find_door_direction, find_regions, find_rooms, find_stair_flight

T = TypeVar("T", bound=Hashable)


def convert_grid(grid: GridMap) -> FloorPlan:
    """Return the plan of a map of squares. Its rooms are in the order in which one walks to them from the entrance."""
    squares, found = grid.squares, find_rooms(grid)
    caves = _spread_over_rooms(grid, found, lambda cell: squares[cell].shape == "cave" or None)
    caves = {cell: rough for cell, rough in caves.items() if squares[cell].type not in STAIRS}
    floors = _spread_over_rooms(grid, found, lambda cell: squares[cell].floor)
    sizes = {cell: len(room.cells) for room in found for cell in room.cells}
    doors = list(_make_doors(grid, sizes))
    gaps, stairs = _make_stairs(grid)
    cave_shapes = [_unite_cells(cells) for cells in find_regions(caves)]
    return FloorPlan(
        tuple(_make_rooms(grid, found, caves.keys())),
        tuple(shapely.LineString(door.edge) for door in doors),
        (*doors, *gaps),
        (*stairs, *_make_fixtures(grid), *(Fixture(point, (0.6, 0.6), "pillar") for point in grid.pillars)),
        tuple(_make_pools(grid)),
        tuple(
            (spread_into_rock(_unite_cells(cells), _unite_neighbours(grid, cells)), flooring)
            for flooring, same in _group_by_value(floors).items()
            for cells in find_regions(same)
        ),
        tuple(shape.buffer(0.4, join_style="mitre") for shape in cave_shapes),
        title=grid.title,
        text=grid.text,
    )


def _group_by_value(values: dict[Cell, T]) -> dict[T, list[Cell]]:
    groups: dict[T, list[Cell]] = {}
    for cell, value in values.items():
        groups.setdefault(value, []).append(cell)
    return groups


def _unite_cells(cells: Collection[Cell]) -> Shape:
    boxes = [box_to_shape(Box(*area)) for area in split_into_rectangles(cells)]
    return boxes[0] if len(boxes) == 1 else unite_shapes(boxes).simplify(0)


def _unite_neighbours(grid: GridMap, cells: Collection[Cell]) -> Shape:
    """Return the floor that touches `cells`, if only at a corner."""
    around = {(x + dx, y + dy) for x, y in cells for dx in (-1, 0, 1) for dy in (-1, 0, 1)}.difference(cells)
    return _unite_cells([cell for cell in around if cell in grid.squares])


def _spread_over_rooms(grid: GridMap, rooms: list[GridRoom], read: Callable[[Cell], T | None]) -> dict[Cell, T]:
    """Return the value that `read` gives each square.

    A value on only one square of a room is the whole room's. A square with something on it takes its neighbours' value.
    """
    values = {cell: value for cell in grid.squares if (value := read(cell)) is not None}
    for room in rooms if values else ():
        groups = _group_by_value({cell: values[cell] for cell in room.cells if cell in values})
        if whole := next((value for value, cells in groups.items() if len(cells) == 1), None):
            values |= {cell: whole for cell in room.cells if cell not in values}
    things = (cell for cell, square in grid.squares.items() if cell not in values and square != FLOOR) if values else ()
    for patch in list(find_regions(things)):
        around = {move_cell(cell, way) for cell in patch for way in DIRECTIONS}.difference(patch)
        votes = [values.get(cell) for cell in sorted(around) if cell in grid.squares]
        best = max(dict.fromkeys(votes), key=votes.count, default=None)
        if best is not None and 2 * votes.count(best) > len(votes):
            values |= dict.fromkeys(patch, best)
    return values


def _make_rooms(grid: GridMap, found: list[GridRoom], caves: Collection[Cell]) -> Iterator[Room]:
    squares = grid.squares
    roomy = {cell for room in found for cell in room.cells}
    hidden = {cell for cell, square in squares.items() if square.type == "secret-door" or square.hidden}
    hidden |= {cell for cell, square in squares.items() if square.is_secret_water and cell not in roomy}
    ways_in = [cell for type in ("entrance", "stairs-up") for cell, square in squares.items() if square.type == type]
    starts = [cell for cell, square in squares.items() if square.start]
    order = {cell: n for n, cell in enumerate(chain.from_iterable(find_regions(chain(starts, ways_in, squares))))}

    def make_shape(cells: list[Cell]) -> Shape:
        rough = [cell for cell in cells if cell in caves]
        if not rough:
            return _unite_cells(cells)
        others = _unite_neighbours(grid, rough)
        cave = subtract_shape(roughen_cave(_unite_cells(rough), others, stepped=True), others)
        return keep_polygons(unite_shapes([cave, _unite_cells([cell for cell in cells if cell not in caves])]))

    for room in sorted(found, key=lambda room: min(map(order.__getitem__, room.cells))):
        shown = [cell for cell in room.cells if cell not in hidden]
        if shown:
            whole = room.round and len(shown) == len(room.cells)
            yield Room(_make_round_shape(grid, room) if whole else make_shape(shown), at=grid.locate(shown[0]))
    for cells in find_regions(cell for cell in squares if cell in hidden):
        is_room = any(cell in roomy for cell in cells) and len(cells) > 3
        yield Room(make_shape(cells), secret=True, passage=not is_room, at=grid.locate(cells[0]))
    narrow = [cell for cell in squares if cell not in roomy and cell not in hidden]
    for cells in find_regions(cell for cell in narrow if cell in caves):
        yield Room(make_shape(cells), passage=True)
    for area in split_into_rectangles([cell for cell in narrow if cell not in caves]):
        yield Room(box_to_shape(Box(*area)), passage=True)


def _make_round_shape(grid: GridMap, room: GridRoom) -> Shape:
    """Return a round room's shape: an ellipse, extended to reach its passages and furniture."""
    box, own, middle = Box(*room.area), set(room.cells), room.area.middle
    disc = affinity.scale(shapely.Point(box.center).buffer(1, quad_segs=16), box.w / 2, box.h / 2)
    parts: list[Shape] = [disc]
    for cell in room.cells:
        for way in DIRECTIONS:
            # A passage runs on inwards until it meets the curve.
            if (beyond := move_cell(cell, way)) in grid.squares and beyond not in own:
                inner = (middle[0], cell[1]) if way[0] else (cell[0], middle[1])
                parts.append(box_to_shape(Box(*CellRect.around([cell, inner]))))
        if grid.squares[cell].is_occupied and not disc.contains(shapely.Point(cell[0] + 0.5, cell[1] + 0.5)):
            parts.append(_unite_cells({cell, middle}).convex_hull)
    others = _unite_cells([cell for cell in room.area.cells() if cell in grid.squares and cell not in own])
    return repair_polygon(subtract_shape(unite_shapes(parts), others))


def _make_opening(grid: GridMap, type: OpeningType, cell: Cell, way: Cell) -> Opening:
    """Return an opening on one side of a square, which it has on its right."""
    corners, side = Box(*cell, 1, 1).corners, DIRECTIONS.index(way)
    return Opening(type, corners[side], corners[(side + 1) % 4], grid.locate(cell))


def _make_doors(grid: GridMap, sizes: dict[Cell, int]) -> Iterator[Opening]:
    """Yield each door square's door: on the side where it closes the passage, or else towards the larger room."""
    taken = set()
    for cell, square in grid.squares.items():
        if square.type in DOORS:
            ahead = find_door_direction(grid, cell)
            flanks = [move_cell(cell, (ahead[1], ahead[0]), far) for far in (-1, 1)]
            closed = all(grid.get_terrain(each) in (*DOORS, "rock") for each in flanks)

            def score_side(way: Cell, cell: Cell = cell, flanks: list[Cell] = flanks, closed: bool = closed) -> object:
                beyond = move_cell(cell, way)
                jambs = closed or all(move_cell(each, way) not in grid.squares for each in flanks)
                return (beyond, cell) not in taken, jambs, sizes.get(beyond, 0), beyond in grid.squares

            way = max((ahead, (-ahead[0], -ahead[1])), key=cast(Callable[[Cell], int], score_side))
            taken.add((cell, move_cell(cell, way)))
            yield _make_opening(grid, cast(OpeningType, square.type), cell, way)


def _make_stairs(grid: GridMap) -> tuple[list[Opening], list[Fixture]]:
    """Return the gaps through which entrances lead outside, and a fixture for each flight of stairs."""
    gaps, flights, done = [], [], set[Cell]()
    for cell, square in grid.squares.items():
        if square.type in STAIRS and cell not in done:
            way, place, length = find_stair_flight(grid, cell)
            cells = [move_cell(cell, way, step - place) for step in range(length)]
            cells = cells if done.isdisjoint(cells) else [cell]
            done.update(cells)
            center, turn = Box(*CellRect.around(cells)).center, 90 * DIRECTIONS.index(way)
            secret = any(grid.squares[each].secret for each in cells)
            flights.append(
                Fixture(center, (1, len(cells)), square.type, rotate=turn, secret=secret, at=grid.locate(cell))
            )
            if square.type == "entrance" and not secret and move_cell(cells[-1], way) not in grid.squares:
                gaps.append(_make_opening(grid, "gap", cells[-1], way))
    return gaps, flights


def _make_fixtures(grid: GridMap) -> Iterable[Fixture]:
    for cell, square in grid.squares.items():
        marked = square.secret and square.type not in STAIRS and not square.is_secret_water
        if (
            square.type == "pillar"
            or square.draw
            or square.icon
            or square.image
            or square.note
            or square.number
            or marked
        ):
            yield square.to_fixture(cell, grid.locate(cell))._replace(
                type="pillar" if square.type == "pillar" else "floor", secret=marked
            )


def _make_pools(grid: GridMap) -> Iterator[Pool]:
    """Yield the water. It also covers each pillar, door or step that has water on two or more sides."""
    for secret in (False, True):
        water = {
            cell: 0
            for cell, square in grid.squares.items()
            if square.type == "water" and square.is_secret_water == secret
        }
        things = (
            (cell for cell, square in grid.squares.items() if square.type not in ("floor", "water")) if water else ()
        )
        wet = [cell for cell in things if sum(move_cell(cell, way) in water for way in DIRECTIONS) > 1]
        for cells in find_regions([*water, *wet]):
            yield Pool(make_pool(_unite_cells(cells), _unite_neighbours(grid, cells)), secret)
