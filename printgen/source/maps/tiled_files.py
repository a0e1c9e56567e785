"""Reads Tiled's files. XML is turned into the shape of Tiled's JSON, so that one reader serves both."""

import base64
import json
import re
import struct
import zlib
from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree

from printgen.model.diagnostic import KitError, LocatedStr, Position, Source
from printgen.source import limits
from printgen.source.file_access import Files, display_path
from printgen.source.maps.json_values import to_integer, to_list, to_records

_LAYERS = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
_HINT = "open it in Tiled, and save it again"


def parse_tiled(data: bytes, name: str, at: Position) -> dict[str, Any]:
    """Parse a map, a tile set or a template, in either form."""
    try:
        if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
            return dict(json.loads(data))
        if b"<!ENTITY" in data:
            raise KitError("bad-map", f"{name} declares XML entities, which Tiled never writes", at, _HINT)
        return _convert_element(ElementTree.fromstring(data))
    except (ValueError, LookupError, RecursionError, ElementTree.ParseError) as error:
        raise KitError("bad-map", f"{name} is damaged or cut short", at, _HINT) from error


def _convert_element(element: ElementTree.Element) -> dict[str, Any]:
    record: dict[str, Any] = dict(element.attrib)
    for child in element:
        if child.tag in _LAYERS:
            record.setdefault("layers", []).append(_convert_element(child) | {"type": _LAYERS[child.tag]})
        elif child.tag in ("tileset", "tile", "object", "chunk"):
            record.setdefault(f"{child.tag}s", []).append(_convert_element(child))
        elif child.tag == "image":
            record |= {"image": child.get("source"), "transparentcolor": child.get("trans")}
        elif child.tag == "data":
            record |= _convert_element(child)
        elif child.tag in ("polygon", "polyline"):
            record[child.tag] = [pair.split(",") for pair in child.get("points", "").split()]
        else:
            record[child.tag] = dict(child.attrib) or True
    if element.tag in ("data", "chunk"):
        record["data"] = [tile.get("gid", 0) for tile in record.pop("tiles")] if "tiles" in record else element.text
    return record


def read_beside(name: object, origin: Source, at: Position, files: Files) -> tuple[bytes, Source]:
    """Read a file that the file `origin` names. Faults are reported at `at`, in the kit."""
    try:
        path = files.find(LocatedStr.of(str(name), Position(origin)))
    except KitError as problem:
        fault = problem.diagnostic
        raise KitError(
            fault.code, f"{origin.path.name} needs another file: {fault.message}", at, fault.hint
        ) from problem
    return files.read(path, at), Source(display_path(path), path)


def iter_tiles(layer: dict[str, Any], at: Position) -> Iterator[tuple[int, int, int]]:
    """Yield the column, row and id, flags included, of each tile of a layer."""
    for chunk in to_records(layer.get("chunks")) or [layer | {"x": 0, "y": 0}]:
        left, top, width, height = (to_integer(chunk.get(name)) or 0 for name in ("x", "y", "width", "height"))
        limits.enforce(max(width, height), limits.MAP_SIDE, "a layer of this map", "squares a side", at)
        ids = _decode_tiles(chunk.get("data"), layer, max(0, width) * max(0, height), at)
        yield from ((left + index % width, top + index // width, id) for index, id in enumerate(ids) if id)


def _decode_tiles(data: Any, layer: dict[str, Any], count: int, at: Position) -> list[int]:
    if layer.get("compression") == "zstd":
        hint = "in Tiled, open Map > Map Properties, set Tile Layer Format to CSV, and save"
        raise KitError("bad-map", "this map's layers are compressed with Zstandard, which is not read", at, hint)
    try:
        if isinstance(data, str) and layer.get("encoding") == "base64":
            raw = base64.b64decode(data)
            if layer.get("compression"):
                raw = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(raw, 4 * count + 1)
            return list(struct.unpack(f"<{count}I", raw))
        ids = [int(each) for each in (re.findall(r"\d+", data) if isinstance(data, str) else to_list(data))]
        if ids and len(ids) != count:
            raise ValueError(count)
        return ids
    except (ValueError, TypeError, OverflowError, zlib.error, struct.error) as error:
        raise KitError(
            "bad-map", f"the tiles of the layer {str(layer.get('name'))[:30]} are damaged", at, _HINT
        ) from error
