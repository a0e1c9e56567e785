"""Imports a plain picture as a map."""

import math
import re

from printgen.model.diagnostic import KitError, LocatedStr, Report
from printgen.model.floor_plan import MapPicture
from printgen.model.geometry import Box, Size
from printgen.source import limits
from printgen.source.maps.grid_map import enforce_map_size
from printgen.source.maps.sketch import Sketch

_SIZE_IN_NAME = re.compile(r"(?<![\d.])(\d{1,3}) ?[x×X] ?(\d{1,3})(?!\d|\s?px)")


def read_picture(data: bytes, name: LocatedStr, squares: Size | None, report: Report) -> Sketch:
    """Return a sketch that is only this picture. Without `squares`, its size is taken from its file's name."""
    if squares is None:
        sizes = [(int(w), int(h)) for w, h in _SIZE_IN_NAME.findall(re.split(r"[/\\]", name)[-1])]
        sizes = [size for size in sizes if 0 < min(size) <= max(size) <= limits.MAP_SIDE]
        if not sizes:
            hint = f"count them, and write import: {{file: {name}, squares: [columns, rows]}}"
            raise KitError("missing-key", f"printgen needs to know how many squares {name} shows", name.at, hint)
        squares = min(sizes, key=math.prod)
        if len(set(sizes)) > 1:
            message = f"{name} has several sizes in its name, and is taken to show {squares[0]} × {squares[1]} squares"
            hint = f"if it does not, write import: {{file: {name}, squares: [columns, rows]}}"
            report.note("guessed-grid", message, name.at, hint)
    enforce_map_size(math.ceil(squares[0]), math.ceil(squares[1]), name.at)
    return Sketch(picture=MapPicture(data, Box(0, 0, *squares)))
