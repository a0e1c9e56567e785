"""SVG: each sheet's artwork with its cut and fold layers, and those layers alone for a cutting machine."""

from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from functools import cache, lru_cache, partial

from printgen.art.line_styles import LINE_STYLES, draw_styled_line
from printgen.cache import fetch_or_make, is_caching, use_cache_folder
from printgen.cache.keys import make_model_key
from printgen.formats import EncodedFiles, EncodeJob, FileContent
from printgen.formats.image_cropping import crop_to_view
from printgen.formats.parallel import map_parallel
from printgen.formats.svg.writer import SvgWriter
from printgen.model.color import BLACK, Color
from printgen.model.drawing import Drawing, PathItem
from printgen.model.geometry import Box, Polyline, Size
from printgen.model.layers import cull_to_box
from printgen.model.lines import CutFoldLines
from printgen.model.outline import Outline, polygon, polyline
from printgen.model.sheet import REGISTRATION_STROKE, Sheet

# From this many sheets on, sharing them among processes saves more than starting those costs.
_MANY_SHEETS, _BATCH = 60, 10
# More than these would push other work out of the cache.
_MAX_CACHED_SHEETS = 500
# Cutter programs sort lines by colour, and want colours that are far apart.
_CUTTER_COLORS = {"cut": "#ff0000", "valley": "#0000ff", "mountain": "#00a000"}
# inkscape-silhouette finds the marks by these ids.
_MARK_IDS = "regmark-tl", "regmark-tr", "regmark-bl"


def encode(job: EncodeJob) -> EncodedFiles:
    sheets = list(job.number_sheets())
    if len(sheets) < _MANY_SHEETS:
        yield from _encode_sheets(sheets)
        return

    def encode_batch(batch: list[tuple[str, Sheet]]) -> list[tuple[str, FileContent]]:
        with use_cache_folder(False) if len(sheets) > _MAX_CACHED_SHEETS else nullcontext():
            return list(_encode_sheets(batch))

    batches = (sheets[first : first + _BATCH] for first in range(0, len(sheets), _BATCH))
    for files in map_parallel(encode_batch, batches):
        yield from files


def _encode_sheets(sheets: Iterable[tuple[str, Sheet]]) -> EncodedFiles:
    for name, sheet in sheets:
        encode_side = partial(encode_artwork, sheet.size, is_in_view=all(each.grid for each in sheet.placements))
        if not sheet.shared_name:
            yield f"svg/{name}.svg", encode_side(sheet.front, sheet.printed_lines)
        if not sheet.shared_name and sheet.back is not None:
            yield f"svg/{name}-back.svg", encode_side(sheet.back, sheet.lines.transform(sheet.flip), False)
        yield f"cut/{name}.svg", encode_cut_file(sheet.size, sheet.lines, sheet.registration)


def encode_artwork(
    size: Size, drawing: Drawing, lines: CutFoldLines | None = None, show_lines: bool = True, is_in_view: bool = False
) -> bytes:
    """Return one side of a sheet as SVG. Lines are printed on fronts only, so a back has those layers hidden.

    A drawing that `is_in_view`, nearly all of it, as cards are, is looked up in the cache before it is culled.
    """
    cull = cache(lambda: cull_to_box(drawing, Box(0, 0, *size), crop_to_view))

    def write() -> bytes:
        return _write_artwork(size, cull(), lines, show_lines)

    if not is_caching():
        return write()
    key = make_model_key("svg sheet", size, is_in_view, drawing if is_in_view else cull(), lines, show_lines)
    return fetch_or_make(key, write)


def _write_artwork(size: Size, drawing: Drawing, lines: CutFoldLines | None, show_lines: bool) -> bytes:
    file = SvgWriter(size)
    file.add_layer("artwork", file.format_items(drawing))
    for role, layer in (lines.group_by_role() if lines else {}).items():
        paths = tuple(draw_styled_line(role, _to_outline(line)) for line in layer)
        file.add_layer(role, file.format_items(paths), **({} if show_lines else {"style": "display:none"}))
    return file.save()


def encode_layers(size: Size, layers: Mapping[str, Drawing]) -> bytes:
    """Return an SVG with a layer for each drawing, from the bottom up."""
    file = SvgWriter(size)
    for name, drawing in layers.items():
        file.add_layer(name, file.format_items(drawing))
    return file.save()


# Most sheets of a deck have the same lines.
@lru_cache(maxsize=2)
def encode_cut_file(size: Size, lines: CutFoldLines, registration: tuple[Polyline, ...] = ()) -> bytes:
    """Return a sheet's cut and fold lines as SVG, coloured for a cutting machine."""
    file = SvgWriter(size)
    for role, layer in lines.group_by_role().items():
        stroke = Color.from_hex(_CUTTER_COLORS[role])
        paths = tuple(PathItem(_to_outline(line), None, stroke, LINE_STYLES["cut"].width) for line in layer)
        file.add_layer(role, file.format_items(paths), fill="none", stroke=stroke.hex)
    if registration:
        marks = (
            PathItem(_to_outline(mark), BLACK if mark[0] == mark[-1] else None, BLACK, REGISTRATION_STROKE)
            for mark in registration
        )
        named = (file.format_path(mark, f' id="{name}"') for mark, name in zip(marks, _MARK_IDS, strict=True))
        file.add_layer("registration", "".join(named))
    return file.save()


def _to_outline(line: Polyline) -> Outline:
    return polygon(line[:-1]) if line[0] == line[-1] else polyline(line)
