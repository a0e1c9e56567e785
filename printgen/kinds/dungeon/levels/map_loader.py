"""Loads one map from whichever source its spec gives, and makes its floor plan."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random

import shapely

from printgen.art.context import RenderContext
from printgen.kinds.dungeon.generation.caves import generate_caves
from printgen.kinds.dungeon.generation.corridors import count_max_rooms, generate_map
from printgen.kinds.dungeon.generation.room_contents import furnish_map
from printgen.kinds.dungeon.levels.imported_notes import sanitize_notes
from printgen.kinds.dungeon.levels.numbering import name_square
from printgen.kinds.dungeon.levels.places import apply_places, read_sketch
from printgen.kinds.dungeon.levels.zones import Zones
from printgen.kinds.dungeon.painting.picture_painter import PicturePainter, load_picture
from printgen.kinds.dungeon.spec import GenerateSpec, ImportSpec, MapSpec
from printgen.model.diagnostic import AlreadyReported, KitError, Report
from printgen.model.floor_plan import FloorPlan, GridStyle
from printgen.model.shapes import box_to_shape
from printgen.source.maps.ascii_map import read_ascii_map
from printgen.source.maps.checks import ONE_BY_ONE, ReportFunction, check_map
from printgen.source.maps.doors import hang_doors
from printgen.source.maps.grid_map import GridMap, MapSquare, enforce_map_size
from printgen.source.maps.grid_plan import convert_grid
from printgen.source.maps.importers import import_map
from printgen.source.maps.sketch import Sketch, convert_sketch, furnish_plan

_SQUARES_A_ROOM = 55


@dataclass(frozen=True)
class LoadedMap:
    """A floor plan, and what it was made from: a `grid` of squares if it has one, and a `sketch` of all the rest."""

    plan: FloorPlan
    grid: GridMap | None
    sketch: Sketch
    picture: PicturePainter | None

    def count_facts(self) -> dict[str, int]:
        """Return the figures for the report."""
        plan, bounds = self.plan, self.grid.bounds if self.grid else self.plan.bounds
        columns, rows = self.sketch.hex_counts or (math.ceil(bounds.w - 0.01), math.ceil(bounds.h - 0.01))
        area = sum(room.shape.area for room in plan.rooms)
        if self.sketch.hex_counts:
            area = area / (math.sqrt(3) / 2) if self.sketch.rooms else columns * rows
        doors = sum(each.type != "gap" for each in plan.openings)
        return {
            "floor_squares": len(self.grid.squares) if self.grid else round(area),
            "doors": doors,
            "columns": columns,
            "rows": rows,
        }


def load_map(
    spec: MapSpec,
    legend: Mapping[str, MapSquare],
    grid: GridStyle | None,
    own_floor: bool,
    level: int,
    name: str,
    square: float,
    render: RenderContext,
) -> LoadedMap:
    """Read, generate or import a map, apply the spec's changes to it, and check it.

    With `own_floor`, the kit has chosen a floor, so generated rooms get none of their own. `level` counts from 0.
    """
    report, errors = render.report, render.report.errors_seen
    source = _read_source(spec, legend, not own_floor, level, name, render)
    sketch = read_sketch(spec, not isinstance(source, GridMap), report)
    # Only notes for an imported map: its oddities may be intended, and the user has no typed row to correct.
    add_message = report.warning if spec.imported is None or spec.rooms else report.note
    squares = None
    if isinstance(source, GridMap):
        squares = apply_places(source, spec, report)
        if all(mark.type == "secret-door" or mark.hidden for mark in squares.squares.values()):
            hint = "type floor as full stops, and rock as #" if spec.map is not None else ""
            raise KitError(
                "empty-part",
                f"the map of {name} has no floor",
                spec.at("map" if spec.map is not None else "import"),
                hint,
            )
        check_map(squares, add_message, ONE_BY_ONE if spec.imported is None else 0)
    else:
        # With rooms of its own, a kit takes only the picture from what it imports.
        base = replace(source, rooms=(), doors=(), partitions=(), fixtures=()) if spec.rooms else source
        sketch = replace(
            base,
            **{
                each: getattr(base, each) + getattr(sketch, each)
                for each in ("rooms", "doors", "partitions", "fixtures")
            },
        )
    if report.errors_seen > errors:
        raise AlreadyReported
    plan = convert_grid(squares) if squares else convert_sketch(sketch)
    enforce_map_size(math.floor(plan.bounds.w), math.floor(plan.bounds.h), spec.at())
    plan = hang_doors(furnish_plan(plan, sketch, spec.at("partitions"), report), sketch.doors, report)
    _check_fixtures(plan, sketch, spec, report)
    picture = None
    if plan.picture and spec.imported:
        picture, grid = load_picture(plan.picture, sketch, grid, spec.imported.file, square, render)
    plan = plan if squares else _order_and_check_rooms(plan, add_message)
    return LoadedMap(replace(plan, text=spec.text or plan.text, grid=grid or "squares"), squares, sketch, picture)


def _read_source(
    spec: MapSpec, legend: Mapping[str, MapSquare], floors: bool, level: int, name: str, render: RenderContext
) -> GridMap | Sketch:
    files = render.validation.files
    keys = {"map": spec.map, "generate": spec.generate, "import": spec.imported, "rooms": spec.rooms}
    given = [key for key, value in keys.items() if value is not None]
    if len(given) > 1 and given != ["import", "rooms"]:
        raise KitError("bad-value", f"{name} has both {given[0]} and {given[1]}", spec.at(given[1]), "keep one of them")
    if spec.legend and spec.map is None:
        message = "legend changes nothing in a map that is not typed"
        render.report.note("unknown-key", message, spec.at("legend"), "to change a square, name it under places:")
    if spec.map is not None:
        return read_ascii_map(spec.map, legend, files)
    if spec.generate:
        return _generate(spec.generate, floors, level, render.language)
    if spec.imported:
        found = _import(spec.imported, render)
        if spec.rooms and (isinstance(found, GridMap) or not found.picture):
            raise KitError(
                "bad-value",
                f"{name} has both import and rooms",
                spec.at("rooms"),
                "keep one of them: this file holds no picture to draw the rooms on",
            )
        return found
    if spec.rooms:
        return Sketch()
    hint = "add map: | with its rows indented below it, or rooms:, or generate: {seed: 1}, or import: and a file's name"
    raise KitError("missing-key", f"the dungeon {name} has no map", spec.at(), hint)


def _import(spec: ImportSpec, render: RenderContext) -> GridMap | Sketch:
    roles = {"floor": spec.floor, "walls": spec.walls, "doors": spec.doors}
    found = import_map(spec.file, render.validation.files, spec.squares, roles)
    return sanitize_notes(found, spec.file.at, render) if isinstance(found, GridMap) else found


def _generate(spec: GenerateSpec, floors: bool, level: int, language: str) -> GridMap | Sketch:
    """Generate a map. Below the first level, its way in is a flight of stairs."""
    columns, rows = spec.squares
    most = count_max_rooms(columns, rows)
    rooms = spec.rooms or max(1, min(most, round(columns * rows / _SQUARES_A_ROOM)))
    if rooms > most:
        message = f"{rooms:,} rooms do not fit in {columns} × {rows} squares"
        raise KitError("bad-value", message, spec.at("rooms"), f"ask for at most {most:,}, or enlarge squares")
    rng = Random(f"dungeon {spec.seed}")
    if spec.style == "caves":
        return generate_caves(columns, rows, rooms, rng, language, floors, below=level > 0)
    grid = furnish_map(generate_map(columns, rows, rooms, rng), rng, language, floors)
    stairs = {
        cell: MapSquare("stairs-up") for cell, square in grid.squares.items() if level and square.type == "entrance"
    }
    at = spec.at()
    return replace(grid, squares={**grid.squares, **stairs}, locate=lambda cell: at)


def _check_fixtures(plan: FloorPlan, sketch: Sketch, spec: MapSpec, report: Report) -> None:
    for fixture in sketch.fixtures if not plan.picture else ():
        if not plan.room_index.find_near(box_to_shape(fixture.box.inset(0.1 * min(fixture.size))), 0):
            message = f"{name_square(fixture.center)} is rock"
            if spec.imported and fixture.at == spec.imported.file.at:
                report.note("in-rock", f"something is drawn off the floor: {message}", fixture.at, cause="imported")
            else:
                report.error(
                    "bad-value",
                    message,
                    fixture.at,
                    "A1 is the square from [0, 0] to [1, 1], and the key page names the rest",
                )


def _order_and_check_rooms(plan: FloorPlan, add_message: ReportFunction) -> FloorPlan:
    """Return the plan with its rooms in the order in which one walks to them, and report those that one cannot."""
    zones = Zones(plan)
    ways_in = [zone for type in ("entrance", "stairs-up") for zone in zones.find_ways_in(type)]
    ways_in += zones.find_outer_doors() + zones.find_ways_in("stairs-down")
    regions = list(zones.walk([*ways_in, *range(len(zones.rooms))]))
    entered = set(ways_in)
    sealed = [region for region in regions if region[0] not in entered]
    areas = {region[0]: sum(zones.index.shapes[zone].area for zone in region) for region in sealed}
    if not ways_in:
        sealed.remove(max(sealed, key=lambda region: areas[region[0]]))
    for region in sealed if not plan.picture else ():
        room, point = zones.rooms[region[0]], shapely.point_on_surface(zones.index.shapes[region[0]])
        if not room.secret and areas[region[0]] > 0.3:
            message = f"the room at {name_square((point.x, point.y))} ({room.name or 'a doorway'}) cannot be reached"
            hint = (
                "add a door under doors, or let it overlap another room: rooms that only touch have a wall between them"
            )
            add_message("unreachable-room", message, room.at, hint, room.at)
    walked = dict.fromkeys(zones.rooms[zone] for region in regions for zone in region)
    return replace(plan, rooms=tuple(walked))
