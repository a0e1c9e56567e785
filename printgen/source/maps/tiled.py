"""Imports Tiled's maps, of squares or hexagons, as a picture. Layers that the user names also give floor and walls."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from io import BytesIO
from typing import Any, NamedTuple

import PIL.Image
import shapely

from printgen.model.diagnostic import KitError, LocatedStr, Position, Source, quote_text, suggest_name
from printgen.model.floor_plan import HexLayout, MapPicture, Opening
from printgen.model.geometry import Box, Point, regular_polygon, rotate, scale, translate
from printgen.model.shapes import (
    Shape,
    box_to_shape,
    list_lines,
    list_polygons,
    repair_polygon,
    shape_to_points,
    subtract_shape,
    unite_shapes,
)
from printgen.source import limits
from printgen.source.file_access import Files
from printgen.source.maps.grid_map import enforce_map_size
from printgen.source.maps.json_values import to_integer, to_number, to_points, to_records, to_text
from printgen.source.maps.sketch import Sketch
from printgen.source.maps.tile_sets import TileSets
from printgen.source.maps.tiled_files import iter_tiles
from printgen.source.maps.tracing import find_faces, join_walls, make_sketch

_MOST_PIXELS = 40_000_000


class _TiledLayer(NamedTuple):
    """A layer, with what it inherits from its groups. `names` are its own and theirs, and their classes."""

    record: dict[str, Any]
    names: frozenset[str]
    visible: bool
    opacity: float
    offset: Point
    tiles: list[tuple[int, int, int]]


def _read_number(record: dict[str, Any], name: str, usual: float = 0) -> float:
    return usual if (number := to_number(record.get(name))) is None else max(-1e7, min(1e7, number))


def _list_names(record: dict[str, Any]) -> frozenset[str]:
    return frozenset(text.casefold() for key in ("name", "class", "type") if (text := to_text(record.get(key))))


def _is_visible(record: dict[str, Any]) -> bool:
    return record.get("visible") not in (False, "0")


def _iter_layers(parent: _TiledLayer, at: Position) -> Iterator[_TiledLayer]:
    for record in to_records(parent.record.get("layers")):
        offset = parent.offset[0] + _read_number(record, "offsetx"), parent.offset[1] + _read_number(record, "offsety")
        tiles = list(iter_tiles(record, at)) if record.get("type") == "tilelayer" else []
        opacity = parent.opacity * _read_number(record, "opacity", 1)
        names = parent.names | _list_names(record | {"type": ""})
        layer = _TiledLayer(record, names, parent.visible and _is_visible(record), opacity, offset, tiles)
        yield from _iter_layers(layer, at) if record.get("type") == "group" else [layer]


class _TileLattice:
    """Where a map's tiles lie, in Tiled's pixels, and the transform from those to squares."""

    def __init__(self, data: dict[str, Any], layers: list[_TiledLayer], at: Position) -> None:
        self.hexagonal, self.flat_top = data.get("orientation") == "hexagonal", data.get("staggeraxis") == "x"
        self.w, self.h = (max(1, _read_number(data, name, 1)) for name in ("tilewidth", "tileheight"))
        self._side, self._shifted = _read_number(data, "hexsidelength"), data.get("staggerindex") != "even"
        used = [(x, y) for layer in layers for x, y, _ in layer.tiles]
        first, last = (0, 0), (int(_read_number(data, "width")) - 1, int(_read_number(data, "height")) - 1)
        if data.get("infinite") in (True, "1") and used:
            xs, ys = zip(*used, strict=True)
            first, last = (min(xs), min(ys)), (max(xs), max(ys))
        self.counts = last[0] - first[0] + 1, last[1] - first[1] + 1
        if min(self.counts) < 1:
            raise KitError(
                "bad-map", "this Tiled map does not give its size", at, "open it in Tiled, and save it again"
            )
        enforce_map_size(*self.counts, at)
        columns, rows = ({a, min(a + 1, b), b} for a, b in zip(first, last, strict=True))
        self.box = Box.enclosing(self.locate_tile(x, y) for x in columns for y in rows)
        # Tiled's hexagons are often squashed: each is stretched to be regular, and one square across.
        across = down = 1.0
        if self.hexagonal and self.flat_top:
            across = math.sqrt(3) * self.w / max(1, self.w + self._side)
        elif self.hexagonal:
            down = math.sqrt(3) * self.h / max(1, self.h + self._side)
        self.to_squares = scale(across / self.w, down / self.h) @ translate(-self.box.x, -self.box.y)

    def locate_tile(self, x: int, y: int) -> Box:
        w, h = self.w, self.h
        if not self.hexagonal:
            return Box(x * w, y * h, w, h)
        if self.flat_top:
            return Box(x * (w + self._side) / 2, y * h + (x % 2 == self._shifted) * h / 2, w, h)
        return Box(x * w + (y % 2 == self._shifted) * w / 2, y * (h + self._side) / 2, w, h)

    def make_tile_shape(self, x: int, y: int) -> Shape:
        box = self.to_squares.map_box(self.locate_tile(x, y))
        if not self.hexagonal:
            return box_to_shape(box)
        return shapely.Polygon(regular_polygon(box.center, 0.578, 6, 0 if self.flat_top else 30))


def read_tiled(
    data: dict[str, Any], source: Source, roles: Mapping[str, Sequence[LocatedStr]], at: Position, files: Files
) -> Sketch:
    """Convert a parsed Tiled map to a sketch. `roles` names the layers or classes that are floor, walls and doors."""
    if (orientation := to_text(data.get("orientation"))) not in ("orthogonal", "hexagonal"):
        hint = "printgen reads maps seen from above. Use File > Export As Image in Tiled, and import that picture"
        raise KitError("bad-map", f"this Tiled map is {orientation[:20] or 'of no known kind'}", at, hint)
    layers: list[_TiledLayer] = []
    for layer in _iter_layers(_TiledLayer(data, frozenset(), True, 1, (0, 0), []), at):
        layers.append(layer)
        limits.enforce(sum(len(each.tiles) + 1 for each in layers), limits.MAP_TILES, "this map", "tiles", at)
    lattice, lost = _TileLattice(data, layers, at), Counter[str]()
    image = _paint_layers(layers, lattice, TileSets(data, source, lattice.hexagonal, at, files), source, lost, at)
    image.save(encoded := BytesIO(), "PNG", compress_level=1)
    box = lattice.to_squares.map_box(lattice.box)
    sketch = _trace_roles(layers, lattice, roles, box, at) if any(roles.values()) else Sketch()
    if listed := ", ".join(f"{name} ({count})" for name, count in lost.items()):
        hint = "to make walls or doors of a layer, write import: {file: ..., walls: LAYER, doors: LAYER}"
        files.report.note("not-imported", f"not drawn from this map: {listed}", at, hint)
    hexes = HexLayout(lattice.to_squares(lattice.locate_tile(0, 0).center), lattice.flat_top)
    picture = MapPicture(encoded.getvalue(), Box(0, 0, round(box.w, 6), round(box.h, 6)), lattice.w <= 64)
    sketch = replace(sketch, picture=picture, has_grid=False)
    return replace(sketch, hexes=hexes, hex_counts=lattice.counts) if lattice.hexagonal else sketch


def _paint_layers(
    layers: list[_TiledLayer], lattice: _TileLattice, sets: TileSets, source: Source, lost: Counter[str], at: Position
) -> PIL.Image.Image:
    box = lattice.box
    zoom = min(1, math.sqrt(_MOST_PIXELS / box.w / box.h))
    canvas = PIL.Image.new("RGB", (max(1, round(box.w * zoom)), max(1, round(box.h * zoom))), "white")
    painted = 0

    def paste(image: PIL.Image.Image, area: Box, layer: _TiledLayer, turn: float = 0) -> None:
        """Paint `image` in `area`, turned about its bottom left corner."""
        nonlocal painted
        size = max(1, math.ceil(area.w * zoom)), max(1, math.ceil(area.h * zoom))
        painted += size[0] * size[1] if max(size) <= 20_000 else limits.PAINTED_PIXELS + 1
        limits.enforce(max(painted, 10 * size[0] * size[1]), limits.PAINTED_PIXELS, "this map", "painted pixels", at)
        image = image if image.size == size else image.resize(size, PIL.Image.Resampling.NEAREST)
        if turn:
            image, area = image.rotate(-turn, expand=True), rotate(turn, (area.x, area.bottom)).map_box(area)
        mask = image.getchannel("A").point(lambda level: int(level * layer.opacity)) if layer.opacity < 1 else image
        x, y = area.x + layer.offset[0] - box.x, area.y + layer.offset[1] - box.y
        canvas.paste(image, (math.floor(x * zoom + 0.5), math.floor(y * zoom + 0.5)), mask)

    for layer in layers:
        record = layer.record
        if not layer.visible:
            lost["hidden layers"] += 1
            continue
        if record.get("image"):
            image = sets.open_picture(str(record["image"]), source, str(record.get("transparentcolor") or ""))
            paste(image, Box(0, 0, *image.size), layer)
        for x, y, id in sorted(layer.tiles, key=lambda tile: (lattice.locate_tile(*tile[:2]).y, tile[0])):
            if found := sets.cut_tile(id):
                (image, (dx, dy)), cell = found, lattice.locate_tile(x, y)
                paste(image, Box(cell.x + dx, cell.bottom - image.height + dy, *image.size), layer)
            else:
                lost["tiles that are in no tile set"] += 1
        objects = sorted(
            filter(_is_visible, to_records(record.get("objects"))), key=lambda each: _read_number(each, "y")
        )
        for thing in objects:
            if (id := to_integer(thing.get("gid")) or 0) > 0 and (found := sets.cut_tile(id)):
                w, h = _read_number(thing, "width") or found[0].width, _read_number(thing, "height") or found[0].height
                area = Box(_read_number(thing, "x"), _read_number(thing, "y") - h, w, h)
                paste(found[0], area, layer, _read_number(thing, "rotation"))
            else:
                lost["objects from templates" if thing.get("template") else "shapes, points and texts"] += 1
    return canvas


def _find_shapes(layers: list[_TiledLayer], lattice: _TileLattice, names: Sequence[LocatedStr]) -> list[Shape]:
    """Return the tiles and objects, in squares, of the layers or classes with these names."""
    shapes: list[Shape] = []
    for name in names:
        wanted, before = name.strip().casefold(), len(shapes)
        for layer in layers:
            shapes += [lattice.make_tile_shape(x, y) for x, y, _ in layer.tiles if wanted in layer.names]
            for thing in to_records(layer.record.get("objects")):
                if wanted in layer.names | _list_names(thing):
                    x, y, w, h, turn = (_read_number(thing, key) for key in ("x", "y", "width", "height", "rotation"))
                    place = lattice.to_squares @ translate(x + layer.offset[0], y + layer.offset[1]) @ rotate(turn)
                    corners = to_points(thing.get("polygon")) or Box(0, -h if thing.get("gid") else 0, w, h).corners
                    if len(line := to_points(thing.get("polyline"))) > 1:
                        shapes.append(shapely.LineString(place.map_points(line)))
                    elif len(corners) > 2:
                        shapes += list_polygons(repair_polygon(shapely.Polygon(place.map_points(corners))))
        if len(shapes) == before:
            hint = suggest_name(wanted, sorted({each for layer in layers for each in layer.names}))
            raise KitError("bad-value", f"this map has nothing in a layer or class {quote_text(name)}", name.at, hint)
    return shapes


def _trace_roles(
    layers: list[_TiledLayer], lattice: _TileLattice, roles: Mapping[str, Sequence[LocatedStr]], box: Box, at: Position
) -> Sketch:
    floors, walls, doors = (_find_shapes(layers, lattice, roles.get(role, ())) for role in ("floor", "walls", "doors"))
    frame = box_to_shape(box)
    ground = unite_shapes([each for each in floors if each.area] or [frame]).intersection(frame)
    doorways = list_polygons(unite_shapes([each for each in doors if each.area]))
    floor = subtract_shape(ground, unite_shapes([each for each in walls if each.area]))
    floor = repair_polygon(unite_shapes([floor, *doorways]).simplify(0.002))
    openings = [
        Opening("door", shape_to_points(line)[0], shape_to_points(line)[-1])
        for each in doors
        for line in list_lines(each)
        if not line.is_closed
    ]
    for doorway in doorways:
        left, top, right, bottom = doorway.bounds
        x, y = (left + right) / 2, (top + bottom) / 2
        ways = Opening("door", (left, y), (right, y)), Opening("door", (x, top), (x, bottom))
        # A door spans the way in which both its ends meet a wall.
        openings.append(
            min(
                ways,
                key=lambda way: (
                    sum(floor.boundary.distance(shapely.Point(end)) for end in way[1:3]) > 0.1,
                    -way.width,
                ),
            )
        )
    thin = [line for each in walls for line in list_lines(each.intersection(floor)) if not each.area]
    lines = join_walls([floor.boundary, *thin, *(shapely.LineString(each[1:3]) for each in openings)], 0.15)
    rooms = [face for face in find_faces(lines) if floor.contains(face.representative_point())]
    if not rooms:
        raise KitError("empty-part", "the walls of this map leave no floor", at, "check which layers are named")
    return make_sketch(rooms, [], lines, openings, at)
