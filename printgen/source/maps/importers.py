"""Imports a map from another program. The importer is chosen by the file's contents, not by its name."""

import json
from dataclasses import replace

from printgen.model.diagnostic import KitError, LocatedStr, Position, Source
from printgen.source import limits
from printgen.source.file_access import Files
from printgen.source.maps.donjon import read_donjon, read_tsv
from printgen.source.maps.grid_map import GridMap
from printgen.source.maps.watabou import read_watabou

_FORMATS = "import reads JSON from Watabou's One Page Dungeon, and JSON or TSV from donjon"


def import_map(name: LocatedStr, files: Files) -> GridMap:
    """Read a map file that Watabou's or donjon's generator exported."""
    source = files.read_source(files.find(name), name.at, limit=limits.MAP_BYTES)
    text = "\n".join(source.lines)
    if not text.lstrip().startswith(("{", "[")):
        if (plan := read_tsv(source, files.report)) is None:
            hint = f"{_FORMATS}. A map typed as text goes under map:"
            raise KitError("bad-map", f"{source.path.name} is not a map that printgen can import", name.at, hint)
        return plan
    data = _parse_json(text, source)
    if isinstance(data, dict) and "rects" in data:
        plan = read_watabou(data, name.at, files.report)
    elif isinstance(data, dict) and "cells" in data:
        plan = read_donjon(data, name.at)
    else:
        raise KitError("bad-map", f"{source.path.name} is JSON, but holds no dungeon", name.at, _FORMATS)
    return replace(plan, locate=lambda cell: name.at)


def _parse_json(text: str, source: Source) -> object:
    hint = "export or download the map again"
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        at = Position(source, error.lineno, error.colno)
        raise KitError("bad-map", f"{source.path.name} is damaged or cut short here", at, hint) from error
    except (ValueError, RecursionError) as error:
        raise KitError("bad-map", f"{source.path.name} is damaged", Position(source), hint) from error
