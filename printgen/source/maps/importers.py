"""Imports a map from another program. The importer is chosen by the file's contents, not by its name."""

import re
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from io import BytesIO

from printgen.model.diagnostic import KitError, LocatedStr, Source
from printgen.model.geometry import Size
from printgen.source import limits
from printgen.source.file_access import Files, display_path
from printgen.source.maps.donjon import read_donjon, read_tsv
from printgen.source.maps.dungeon_scrawl import read_old_scrawl, read_scrawl
from printgen.source.maps.grid_map import GridMap
from printgen.source.maps.json_values import parse_json, to_mapping
from printgen.source.maps.pictures import read_picture
from printgen.source.maps.sketch import Sketch
from printgen.source.maps.tiled_files import parse_tiled
from printgen.source.maps.uvtt import read_uvtt
from printgen.source.maps.watabou import read_watabou
from printgen.source.picture_types import is_raster

_FORMATS = (
    "import reads Universal VTT (.dd2vtt, .df2vtt, .uvtt), Dungeon Scrawl (.ds), Tiled (.tmx, .tmj), Watabou's JSON,"
    " donjon's JSON or TSV, and pictures (PNG, JPEG, WebP)"
)
_TYPED_HINT = ". A map typed as text goes under map:"
_JSON_OR_TSV = re.compile(
    rb'\A\W*[{\[]|(^|[\t,;\r\xbf])[ "]*(F|D[SP]?[LRTB]|S[UD]+)[ "]*([\t,;\r]|$)', re.MULTILINE | re.IGNORECASE
)
_UTF_16_MARKS = b"\xff\xfe", b"\xfe\xff"


def import_map(
    name: LocatedStr, files: Files, squares: Size | None = None, roles: Mapping[str, Sequence[LocatedStr]] | None = None
) -> GridMap | Sketch:
    """Read another program's map. `squares` is the size of a picture, and `roles` names the layers of a Tiled map."""
    path = files.find(name)
    data = files.read(path, name.at)
    source = Source(display_path(path), path)
    roles = roles or {}
    if not data.strip():
        raise KitError("bad-map", f"{name} is empty", name.at, "save or download it again")
    picture = is_raster(data)
    tiled = bool(
        re.match(rb"\W*(\?xml[^>]*>\s*<)?(![^>]*>\s*<)*map\b", data[:2000], re.ASCII) and b"<map" in data[:2000]
    )
    tiled = tiled or (not picture and b'"tilewidth"' in data and b'"layers"' in data)
    for key, idle in (
        ("squares", squares and not picture),
        *((role, each and not tiled) for role, each in roles.items()),
    ):
        if idle:
            hint = "it is for a plain picture" if key == "squares" else "it names a layer of a Tiled map"
            files.report.note("unknown-key", f"{key} changes nothing in this import", name.at, hint)
    if picture:
        return read_picture(data, name, squares, files.report)
    if tiled:
        from printgen.source.maps.tiled import read_tiled

        limits.enforce(len(data), limits.MAP_BYTES, f"the size of {path.name}", "bytes", name.at)
        return read_tiled(parse_tiled(data, path.name, name.at), source, roles, name.at, files)
    if data.startswith(b"PK"):
        return read_scrawl(to_mapping(parse_json(_unpack_scrawl(data, name), source)), name.at, files.report)
    # Its picture makes a Universal VTT file too large to be kept as lines.
    if b'"map_size"' in data and "resolution" in (parsed := to_mapping(parse_json(data, source))):
        return read_uvtt(parsed, name.at, files.report)
    if not data.startswith(_UTF_16_MARKS) and (b"\0" in data[:4000] or not _JSON_OR_TSV.search(data[:1_000_000])):
        raise _make_unknown_error(name, _TYPED_HINT)
    return _import_text(files.read_source(path, name.at, limit=limits.MAP_BYTES), name, files)


def _make_unknown_error(name: LocatedStr, more: str = "") -> KitError:
    hint = _FORMATS + more
    if name.strip().lower().endswith(".dungeondraft_map"):
        hint = "in Dungeondraft, choose Export, and the mode Universal VTT"
    return KitError("bad-map", f"{name} is not a map that printgen can import", name.at, hint)


def _unpack_scrawl(data: bytes, name: LocatedStr) -> bytes:
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            if "map" not in archive.namelist():
                raise _make_unknown_error(name, ". If this archive holds a map, unpack it first")
            with archive.open("map") as entry:
                content = entry.read(limits.UNPACKED_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError) as error:
        raise KitError("bad-map", f"{name} is damaged or cut short", name.at, "save or download it again") from error
    limits.enforce(len(content), limits.UNPACKED_BYTES, f"{name}, unpacked,", "bytes", name.at)
    return content


def _import_text(source: Source, name: LocatedStr, files: Files) -> GridMap | Sketch:
    text = "\n".join(source.lines)
    if not text.lstrip().startswith(("{", "[")):
        if (grid := read_tsv(source, files.report)) is None:
            raise _make_unknown_error(name, _TYPED_HINT)
        return grid
    data = to_mapping(parse_json(text, source))
    if "layerController" in data:
        return read_old_scrawl(data, name.at, files.report)
    if "state" in data and "data" in data:
        return read_scrawl(data, name.at, files.report)
    if "resolution" in data:
        return read_uvtt(data, name.at, files.report)
    if "rects" in data:
        return replace(read_watabou(data, name.at, files.report), locate=lambda cell: name.at)
    if "cells" in data:
        return replace(read_donjon(data, name.at, files.report), locate=lambda cell: name.at)
    raise _make_unknown_error(name)
