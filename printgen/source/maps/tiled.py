"""Imports Tiled's maps, of squares or hexagons, as a picture. Layers that the user names also give floor and walls."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from io import BytesIO
from typing import Any

import PIL.Image
import shapely

from printgen.model.diagnostic import KitError, LocatedStr, Position, Source, quote_text, suggest_name
from printgen.model.floor_plan import HexLayout, MapPicture, Opening
from printgen.model.geometry import IDENTITY, Affine, Box, regular_polygon, rotate, scale, translate
from printgen.model.shapes import (
    Shape,
    box_to_shape,
    list_lines,
    list_polygons,
    measure_bounds,
    repair_polygon,
    shape_to_points,
    subtract_shape,
    unite_shapes,
)
from printgen.source import limits
from printgen.source.file_access import Files
from printgen.source.maps.checks import note_losses
from printgen.source.maps.json_values import to_integer, to_points, to_records, to_text
from printgen.source.maps.sketch import Sketch
from printgen.source.maps.tile_sets import TileSets
from printgen.source.maps.tiled_layers import (
    TiledLayer,
    TileLattice,
    is_visible,
    iter_tiled_layers,
    list_tiled_names,
    read_tiled_number,
)
from printgen.source.maps.tracing import find_faces, join_walls, make_sketch

_MOST_PIXELS = 40_000_000
_IGNORED = {
    "tintcolor": "tints of layers",
    "mode": "blend modes of layers",
    "repeatx": "repeats of pictures",
    "repeaty": "repeats of pictures",
}


def read_tiled(
    data: dict[str, Any], source: Source, roles: Mapping[str, Sequence[LocatedStr]], at: Position, files: Files
) -> Sketch:
    """Convert a parsed Tiled map to a sketch. `roles` names the layers or classes that are floor, walls and doors."""
    if (orientation := to_text(data.get("orientation"))) not in ("orthogonal", "hexagonal"):
        hint = "printgen reads maps seen from above. Use File > Export As Image in Tiled, and import that picture"
        raise KitError("bad-map", f"this Tiled map is {orientation[:20] or 'of no known kind'}", at, hint)
    layers: list[TiledLayer] = []
    for layer in iter_tiled_layers(TiledLayer(data, frozenset(), True, 1, (0, 0), []), at):
        layers.append(layer)
        limits.enforce(sum(len(each.tiles) + 1 for each in layers), limits.MAP_TILES, "this map", "tiles", at)
    lattice, lost = TileLattice(data, layers, at), Counter[str]()
    color = re.fullmatch(r"#?(?:\w\w)?([0-9a-fA-F]{6})", to_text(data.get("backgroundcolor")))
    sets = TileSets(data, source, lattice.hexagonal, at, files)
    image = _paint_layers(layers, lattice, sets, source, f"#{color[1]}" if color else "white", lost, at)
    image.save(encoded := BytesIO(), "PNG", compress_level=1)
    box = lattice.to_squares.map_box(lattice.box)
    sketch = _trace_roles(layers, lattice, roles, box, at) if any(roles.values()) else Sketch()
    hint = "to make walls or doors of a layer, write import: {file: ..., walls: LAYER, doors: LAYER}"
    note_losses(lost, at, hint, files.report, "drawn")
    hexes = HexLayout(lattice.to_squares(lattice.locate_tile(0, 0).center), lattice.flat_top)
    picture = MapPicture(encoded.getvalue(), Box(0, 0, round(box.w, 6), round(box.h, 6)), lattice.w <= 64)
    sketch = replace(sketch, picture=picture, has_grid=False)
    return replace(sketch, hexes=hexes, hex_counts=lattice.counts) if lattice.hexagonal else sketch


def _paint_layers(
    layers: list[TiledLayer],
    lattice: TileLattice,
    sets: TileSets,
    source: Source,
    ground: str,
    lost: Counter[str],
    at: Position,
) -> PIL.Image.Image:
    box = lattice.box
    zoom = min(1, math.sqrt(_MOST_PIXELS / box.w / box.h))
    canvas = PIL.Image.new("RGB", (max(1, round(box.w * zoom)), max(1, round(box.h * zoom))), ground)
    painted = 0

    def paste(image: PIL.Image.Image, area: Box, layer: TiledLayer, turn: Affine = IDENTITY) -> None:
        """Paint `image` in `area`, moved by `turn`."""
        nonlocal painted
        size = max(1, math.ceil(area.w * zoom)), max(1, math.ceil(area.h * zoom))
        painted += size[0] * size[1] if max(size) <= 20_000 else limits.PAINTED_PIXELS + 1
        limits.enforce(max(painted, 10 * size[0] * size[1]), limits.PAINTED_PIXELS, "this map", "painted pixels", at)
        image = image if image.size == size else image.resize(size, PIL.Image.Resampling.NEAREST)
        if turn != IDENTITY:
            image = image.rotate(-math.degrees(math.atan2(turn.b, turn.a)), expand=True)
            area = turn.map_box(area)
        mask = image.getchannel("A").point(lambda level: int(level * layer.opacity)) if layer.opacity < 1 else image
        x, y = area.x + layer.offset[0] - box.x, area.y + layer.offset[1] - box.y
        canvas.paste(image, (math.floor(x * zoom + 0.5), math.floor(y * zoom + 0.5)), mask)

    for layer in layers:
        record = layer.record
        if not layer.visible:
            lost["hidden layers"] += 1
            continue
        lost.update(name for key, name in _IGNORED.items() if record.get(key) not in (None, False, "0", "normal"))
        if record.get("image"):
            image = sets.open_picture(str(record["image"]), source, str(record.get("transparentcolor") or ""))
            paste(image, Box(0, 0, *image.size), layer)
        for x, y, id in sorted(layer.tiles, key=lambda tile: (lattice.locate_tile(*tile[:2]).y, tile[0])):
            if found := sets.cut_tile(id):
                paste(found.image, found.place(lattice.locate_tile(x, y)), layer)
            else:
                lost["tiles that are in no tile set"] += 1
        objects = list(filter(is_visible, to_records(record.get("objects"))))
        if record.get("draworder") != "index":
            objects.sort(key=lambda each: read_tiled_number(each, "y"))
        for thing in objects:
            if (id := to_integer(thing.get("gid")) or 0) > 0 and (found := sets.cut_tile(id)):
                w = read_tiled_number(thing, "width") or found.image.width
                h = read_tiled_number(thing, "height") or found.image.height
                anchor, (across, down) = (read_tiled_number(thing, "x"), read_tiled_number(thing, "y")), found.anchor
                area = Box(anchor[0] - across * w + found.offset[0], anchor[1] - down * h + found.offset[1], w, h)
                paste(found.image, area, layer, rotate(read_tiled_number(thing, "rotation"), anchor))
            else:
                lost["objects from templates" if thing.get("template") else "shapes, points and texts"] += 1
    return canvas


def _find_shapes(layers: list[TiledLayer], lattice: TileLattice, names: Sequence[LocatedStr]) -> list[Shape]:
    """Return the tiles and objects, in squares, of the layers or classes with these names."""
    shapes: list[Shape] = []
    for name in names:
        wanted, before = name.strip().casefold(), len(shapes)
        for layer in layers:
            shapes += [lattice.make_tile_shape(x, y) for x, y, _ in layer.tiles if wanted in layer.names]
            for thing in to_records(layer.record.get("objects")):
                if wanted in layer.names | list_tiled_names(thing):
                    x, y, w, h, turn = (
                        read_tiled_number(thing, key) for key in ("x", "y", "width", "height", "rotation")
                    )
                    place = lattice.to_squares @ translate(x + layer.offset[0], y + layer.offset[1]) @ rotate(turn)
                    corners = to_points(thing.get("polygon")) or Box(0, -h if thing.get("gid") else 0, w, h).corners
                    if thing.get("ellipse"):
                        corners = scale(w, h).map_points(regular_polygon((0.5, 0.5), 0.5, 48))
                    if len(line := to_points(thing.get("polyline"))) > 1:
                        shapes.append(shapely.LineString(place.map_points(line)))
                    elif len(corners) > 2:
                        shapes += list_polygons(repair_polygon(shapely.Polygon(place.map_points(corners))))
        if len(shapes) == before:
            hint = suggest_name(wanted, sorted({each for layer in layers for each in layer.names}))
            raise KitError("bad-value", f"this map has nothing in a layer or class {quote_text(name)}", name.at, hint)
    return shapes


def _trace_roles(
    layers: list[TiledLayer], lattice: TileLattice, roles: Mapping[str, Sequence[LocatedStr]], box: Box, at: Position
) -> Sketch:
    floors, walls, doors = (_find_shapes(layers, lattice, roles.get(role, ())) for role in ("floor", "walls", "doors"))
    if not all(box.inset(-2).contains(measure_bounds(door)) for door in doors):
        raise KitError("bad-map", "a door of this map lies outside it", at, "move or delete that object in Tiled")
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
        # The door runs across or down, whichever brings both its ends to a wall.
        openings.append(
            min(
                ways,
                key=lambda way: (
                    sum(floor.boundary.distance(shapely.Point(end)) for end in way.edge) > 0.1,
                    -way.width,
                ),
            )
        )
    thin = [line for each in walls for line in list_lines(each.intersection(floor)) if not each.area]
    lines = join_walls([floor.boundary, *thin, *(shapely.LineString(each.edge) for each in openings)], 0.15)
    rooms = [face for face in find_faces(lines) if floor.contains(face.representative_point())]
    if not rooms:
        raise KitError("empty-part", "the walls of this map leave no floor", at, "check which layers are named")
    return make_sketch(rooms, [], lines, openings, at)
