"""DXF: each sheet's cut and fold lines, for cutters that do not read SVG."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import StringIO

import ezdxf
from ezdxf.filemanagement import new

from printgen.formats import EncodedFiles, EncodeJob
from printgen.model.geometry import Polyline, Size
from printgen.model.lines import CutFoldLines

# AutoCAD's numbers for red, blue, green and black, as in the SVG cut files.
_COLORS = {"cut": 1, "valley": 5, "mountain": 3, "registration": 7}
_MILLIMETRES = 4


def encode(job: EncodeJob) -> EncodedFiles:
    # Full sheets of cards all have the same lines.
    files: dict[tuple[Size, CutFoldLines, tuple[Polyline, ...]], bytes] = {}
    for name, sheet in job.number_sheets():
        key = sheet.size, sheet.lines, sheet.registration
        if key not in files:
            files[key] = encode_cut_file(*key)
        yield f"cut/{name}.dxf", files[key]


def encode_cut_file(size: Size, lines: CutFoldLines, registration: tuple[Polyline, ...] = ()) -> bytes:
    """Return one sheet's lines as DXF.

    The top left of the page is the origin, and y runs up: the page lies below y = 0.
    """
    with _fix_metadata():
        # The oldest version that states its units.
        file = new("R2000", units=_MILLIMETRES)
        space = file.modelspace()
        space.reset_limits((0, -size[1]), (size[0], 0))
        space.reset_extents((0, -size[1], 0), (size[0], 0, 0))
        for role, layer in (lines.group_by_role() | ({"registration": registration} if registration else {})).items():
            file.layers.add(role, color=_COLORS[role])
            for line in layer:
                closed = line[0] == line[-1]
                points = [(round(x, 4) + 0.0, round(-y, 4) + 0.0) for x, y in (line[:-1] if closed else line)]
                space.add_lwpolyline(points, close=closed, dxfattribs={"layer": role, "color": _COLORS[role]})
        file.write(text := StringIO())
    return text.getvalue().encode("ascii")


@contextmanager
def _fix_metadata() -> Iterator[None]:
    """Stop ezdxf from stamping files with the time and with random identifiers."""
    options = ezdxf.options  # type: ignore[attr-defined]
    before, options.write_fixed_meta_data_for_testing = options.write_fixed_meta_data_for_testing, True
    try:
        yield
    finally:
        options.write_fixed_meta_data_for_testing = before
