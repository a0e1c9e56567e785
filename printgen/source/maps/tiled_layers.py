"""Flattens the layers of a Tiled map, and works out where its tiles lie."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import shapely

from printgen.model.diagnostic import KitError, Position
from printgen.model.geometry import Box, Point, regular_polygon, scale, translate
from printgen.model.shapes import Shape, box_to_shape
from printgen.source import limits
from printgen.source.maps.grid_map import enforce_map_size
from printgen.source.maps.json_values import to_number, to_records, to_text
from printgen.source.maps.tiled_files import iter_tiles


class TiledLayer(NamedTuple):
    """A layer, with what it inherits from its groups. `names` are its own and theirs, and their classes."""

    record: dict[str, Any]
    names: frozenset[str]
    visible: bool
    opacity: float
    offset: Point
    tiles: list[tuple[int, int, int]]


def read_tiled_number(record: dict[str, Any], name: str, usual: float = 0) -> float:
    return usual if (number := to_number(record.get(name))) is None else max(-1e7, min(1e7, number))


def list_tiled_names(record: dict[str, Any]) -> frozenset[str]:
    return frozenset(text.casefold() for key in ("name", "class", "type") if (text := to_text(record.get(key))))


def is_visible(record: dict[str, Any]) -> bool:
    return record.get("visible") not in (False, "0")


def iter_tiled_layers(parent: TiledLayer, at: Position) -> Iterator[TiledLayer]:
    for record in to_records(parent.record.get("layers")):
        offset = (
            parent.offset[0] + read_tiled_number(record, "offsetx"),
            parent.offset[1] + read_tiled_number(record, "offsety"),
        )
        tiles = list(iter_tiles(record, at)) if record.get("type") == "tilelayer" else []
        opacity = parent.opacity * read_tiled_number(record, "opacity", 1)
        names = parent.names | list_tiled_names(record | {"type": ""})
        record = {key: parent.record[key] for key in ("tintcolor", "mode") if key in parent.record} | record
        layer = TiledLayer(record, names, parent.visible and is_visible(record), opacity, offset, tiles)
        yield from iter_tiled_layers(layer, at) if record.get("type") == "group" else [layer]


class TileLattice:
    """Where a map's tiles lie, in Tiled's pixels, and the transform from those to squares."""

    def __init__(self, data: dict[str, Any], layers: list[TiledLayer], at: Position) -> None:
        self.hexagonal, self.flat_top = data.get("orientation") == "hexagonal", data.get("staggeraxis") == "x"
        self.w, self.h = (max(1, read_tiled_number(data, name, 1)) for name in ("tilewidth", "tileheight"))
        self._side = max(0, read_tiled_number(data, "hexsidelength"))
        if max(self.w, self.h, self._side) > min(limits.TILE_PIXELS, limits.TILE_ASPECT * min(self.w, self.h)):
            most = f"{limits.TILE_PIXELS:,} a side, and {limits.TILE_ASPECT} times as long as wide"
            message = f"this map's tiles, of {self.w:g} × {self.h:g} pixels, are over the limit of {most}"
            raise KitError("limit", message, at, "use File > Export As Image in Tiled, and import that picture")
        self._shifted = data.get("staggerindex") != "even"
        used = [(x, y) for layer in layers for x, y, _ in layer.tiles]
        first, last = (0, 0), (int(read_tiled_number(data, "width")) - 1, int(read_tiled_number(data, "height")) - 1)
        if data.get("infinite") in (True, "1") and used:
            xs, ys = zip(*used, strict=True)
            first, last = (min(xs), min(ys)), (max(xs), max(ys))
        self.counts = last[0] - first[0] + 1, last[1] - first[1] + 1
        if min(self.counts) < 1 or max(map(abs, first)) > 1e7:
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
