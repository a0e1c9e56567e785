"""Cuts the tiles of a Tiled map out of their tile sets."""

import warnings
from functools import cache
from io import BytesIO
from typing import Any, NamedTuple

import numpy as np
import PIL.Image
from PIL.Image import Transpose

from printgen.model.diagnostic import KitError, Position, Source
from printgen.model.geometry import Box, Point
from printgen.source import limits
from printgen.source.file_access import Files
from printgen.source.maps.json_values import to_integer, to_point, to_records
from printgen.source.maps.tiled_files import parse_tiled, read_beside

_MIRRORED, _FLIPPED, _DIAGONAL, _THIRD_TURN = 1 << 31, 1 << 30, 1 << 29, 1 << 28


class CutTile(NamedTuple):
    """A tile, its set's `offset` in pixels, and the `anchor` by which it hangs as an object, in shares of its size.

    `fit` is how it is scaled to the map's grid: `stretch`, `preserve-aspect-fit`, or empty if it keeps its size.
    """

    image: PIL.Image.Image
    offset: Point
    anchor: Point
    fit: str

    def place(self, cell: Box) -> Box:
        """Return the box that the tile covers when it is laid on a cell of the grid."""
        (dx, dy), (w, h) = self.offset, self.image.size
        if not self.fit:
            return Box(cell.x + dx, cell.bottom - h + dy, w, h)
        across, down = cell.w / w, cell.h / h
        if self.fit != "stretch":
            across = down = min(across, down)
        x, y = cell.center
        return Box(x + (dx - w / 2) * across, y + (dy - h / 2) * down, w * across, h * down)


class TileSets:
    """The tile sets of one map. On a `hexagonal` map, two of a tile's flags turn it."""

    def __init__(self, data: dict[str, Any], source: Source, hexagonal: bool, at: Position, files: Files) -> None:
        self._hexagonal, self._at, self._files, self._pixels = hexagonal, at, files, 0
        self._sets: list[tuple[int, dict[str, Any], Source]] = []
        records = to_records(data.get("tilesets"))
        limits.enforce(len(records), limits.TILE_SETS, "this map", "tile sets", at)
        for record in records:
            first, origin = to_integer(record.get("firstgid")) or 1, source
            if record.get("source"):
                content, origin = read_beside(record["source"], source, at, files)
                record = parse_tiled(content, origin.path.name, at)
            self._sets.append((first, record, origin))
        self._sets.sort(key=lambda each: -each[0])
        self.open_picture = cache(self._open_picture)
        self.cut_tile = cache(self._cut_tile)

    def _open_picture(self, name: str, origin: Source, clear: str) -> PIL.Image.Image:
        """Open a picture that `origin` names. `clear` is the code of the colour that stands for none."""
        data, _ = read_beside(name, origin, self._at, self._files)
        try:
            with warnings.catch_warnings(action="ignore"):
                image = PIL.Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF", "BMP"))
            self._pixels += image.width * image.height
            limits.enforce(self._pixels, limits.IMAGE_PIXELS, "this map's tile sets", "pixels", self._at)
            pixels = np.array(image.convert("RGBA"))
            if clear:
                pixels[(pixels[..., :3] == tuple(bytes.fromhex(clear.lstrip("#")[-6:]))).all(axis=2)] = 0
        except (OSError, ValueError, SyntaxError, PIL.Image.DecompressionBombError) as error:
            raise KitError(
                "bad-image", f"{name} is not a picture that can be read", self._at, "save it as PNG"
            ) from error
        return PIL.Image.fromarray(pixels)

    def _cut_tile(self, id: int) -> CutTile | None:
        """Return a tile as its flags turn it, or None if no set has it."""
        number = id & (_THIRD_TURN - 1)
        first, record, origin = next((each for each in self._sets if each[0] <= number), (0, {}, None))
        own = next(
            (each for each in to_records(record.get("tiles")) if to_integer(each.get("id")) == number - first), {}
        )
        holder = own if own.get("image") else record
        if origin is None or not holder.get("image"):
            return None
        tile = self.open_picture(str(holder["image"]), origin, str(holder.get("transparentcolor") or ""))
        if holder is record:
            w, h, margin, gap = (
                max(0, to_integer(record.get(name)) or 0) for name in ("tilewidth", "tileheight", "margin", "spacing")
            )
            columns = to_integer(record.get("columns")) or (tile.width - margin + gap) // max(1, w + gap)
            row, column = divmod(number - first, max(1, columns))
            x, y = margin + column * (w + gap), margin + row * (h + gap)
            if not (w and h and x + w <= tile.width and y + h <= tile.height):
                return None
            tile = tile.crop((x, y, x + w, y + h))
        else:
            # A tile in a collection may be one part of its picture.
            x, y, w, h = (max(0, to_integer(own.get(name)) or 0) for name in ("x", "y", "width", "height"))
            if w and h and x + w <= tile.width and y + h <= tile.height:
                tile = tile.crop((x, y, x + w, y + h))
        if id & _DIAGONAL and not self._hexagonal:
            tile = tile.transpose(Transpose.TRANSPOSE)
        for flag, flip in ((_MIRRORED, Transpose.FLIP_LEFT_RIGHT), (_FLIPPED, Transpose.FLIP_TOP_BOTTOM)):
            tile = tile.transpose(flip) if id & flag else tile
        if self._hexagonal and id & (_DIAGONAL | _THIRD_TURN):
            tile = tile.rotate(-60 * bool(id & _DIAGONAL) - 120 * bool(id & _THIRD_TURN))
        side = str(record.get("objectalignment", "unspecified")).replace("unspecified", "bottomleft")
        anchor = 0.5 + (("right" in side) - ("left" in side)) / 2, 0.5 + (("bottom" in side) - ("top" in side)) / 2
        fit = str(record.get("fillmode") or "stretch") if record.get("tilerendersize") == "grid" else ""
        return CutTile(tile, to_point(record.get("tileoffset")) or (0, 0), anchor, fit)
