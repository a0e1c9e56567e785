"""SVG: each sheet's artwork with its cut and fold layers, and those layers alone for a cutting machine."""

import base64
from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from functools import lru_cache
from html import escape
from typing import Any

from svgwrite.container import Group as SvgGroup
from svgwrite.drawing import Drawing as SvgFile

from printgen.art.line_styles import LINE_STYLES, draw_styled_line
from printgen.cache import fetch_or_make, is_caching, use_cache_folder
from printgen.cache.keys import make_model_key
from printgen.formats import EncodedFiles, EncodeJob
from printgen.formats.image_cropping import crop_to_view
from printgen.formats.parallel import map_parallel
from printgen.formats.shadows import expand_shadow
from printgen.formats.text_paths import expand_text_strokes, trace_text
from printgen.model.color import BLACK, Color
from printgen.model.drawing import Drawing, Group, Image, ImageData, Item, LineEnds, PathItem, Text
from printgen.model.geometry import IDENTITY, PT, Affine, Box, Polyline, Size, scale
from printgen.model.layers import cull_to_box, measure_drawing
from printgen.model.lines import CutFoldLines
from printgen.model.outline import Outline, polygon, polyline
from printgen.model.paint import Gradient, Paint, SolidPaint, split_solid
from printgen.model.sheet import REGISTRATION_STROKE, Sheet
from printgen.model.text import FontFace
from printgen.text.shaping import get_glyph_outline

_COMMANDS = {ord("M"): "M%.3f %.3f", ord("L"): "L%.3f %.3f", ord("C"): "C%.3f" + " %.3f" * 5}
# Letters are drawn on a grid of this many units to the em.
_EM = 1000
# From this many sheets on, sharing them among processes saves more than starting those costs.
_MANY_SHEETS, _BATCH = 60, 10
# More than these would push other work out of the cache.
_MAX_CACHED_SHEETS = 500
_INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"
# Cutter programs sort lines by colour, and want colours that are far apart.
_CUTTER_COLORS = {"cut": "#ff0000", "valley": "#0000ff", "mountain": "#00a000"}
# inkscape-silhouette finds the marks by these ids, and cuts every layer whose label lacks "regmark" or "print".
_MARK_IDS = "regmark-tl", "regmark-tr", "regmark-bl"
_UNCUT_LABELS = {"artwork": "artwork (print)", "registration": "registration (regmarks)"}


def encode(job: EncodeJob) -> EncodedFiles:
    sheets = list(job.number_sheets())
    if len(sheets) < _MANY_SHEETS:
        yield from _encode_sheets(sheets)
        return

    def encode_batch(batch: list[tuple[str, Sheet]]) -> list[tuple[str, bytes]]:
        with use_cache_folder(False) if len(sheets) > _MAX_CACHED_SHEETS else nullcontext():
            return list(_encode_sheets(batch))

    batches = (sheets[first : first + _BATCH] for first in range(0, len(sheets), _BATCH))
    for files in map_parallel(encode_batch, batches):
        yield from files


def _encode_sheets(sheets: Iterable[tuple[str, Sheet]]) -> EncodedFiles:
    for name, sheet in sheets:
        if not sheet.shared_name:
            yield f"svg/{name}.svg", encode_artwork(sheet.size, sheet.front, sheet.printed_lines)
        if not sheet.shared_name and sheet.back is not None:
            yield (
                f"svg/{name}-back.svg",
                encode_artwork(sheet.size, sheet.back, sheet.lines.transform(sheet.flip), False),
            )
        yield f"cut/{name}.svg", encode_cut_file(sheet.size, sheet.lines, sheet.registration)


def encode_artwork(size: Size, drawing: Drawing, lines: CutFoldLines | None = None, show_lines: bool = True) -> bytes:
    """Return one side of a sheet as SVG. Lines are printed on fronts only, so a back has those layers hidden."""
    page = size, cull_to_box(drawing, Box(0, 0, *size), crop_to_view), lines, show_lines
    if not is_caching():
        return _write_artwork(*page)
    return fetch_or_make(make_model_key("svg sheet", *page), lambda: _write_artwork(*page))


def _write_artwork(size: Size, drawing: Drawing, lines: CutFoldLines | None, show_lines: bool) -> bytes:
    file = _SvgWriter(size)
    file.add_layer("artwork", file.format_items(drawing))
    for role, layer in (lines.group_by_role() if lines else {}).items():
        paths = tuple(draw_styled_line(role, _to_outline(line)) for line in layer)
        file.add_layer(role, file.format_items(paths), **({} if show_lines else {"style": "display:none"}))
    return file.save()


def encode_layers(size: Size, layers: Mapping[str, Drawing]) -> bytes:
    """Return an SVG with a layer for each drawing, from the bottom up."""
    file = _SvgWriter(size)
    for name, drawing in layers.items():
        file.add_layer(name, file.format_items(drawing))
    return file.save()


# Most sheets of a deck have the same lines.
@lru_cache(maxsize=2)
def encode_cut_file(size: Size, lines: CutFoldLines, registration: tuple[Polyline, ...] = ()) -> bytes:
    """Return a sheet's cut and fold lines as SVG, coloured for a cutting machine."""
    file = _SvgWriter(size)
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


def _format_number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")


@lru_cache(maxsize=4096)
def _format_path_data(outline: Outline) -> str:
    # 0 and -0 are one key here, so they must be written alike.
    return (outline.verbs.translate(_COMMANDS) % outline.coords).replace("-0.000", "0").replace(".000", "")


@lru_cache(maxsize=1024)
def _format_item_data(path: PathItem) -> str:
    """An item is quicker to look up than its outline, all of whose points must be read."""
    return _format_path_data(path.outline)


@lru_cache(maxsize=4096)
def _format_glyph_data(face: FontFace, glyph: int) -> str:
    return _format_path_data(get_glyph_outline(face, glyph).transform(scale(_EM)))


def _format_matrix(transform: Affine) -> str:
    return "matrix({:.8g} {:.8g} {:.8g} {:.8g} {:.8g} {:.8g})".format(*[value + 0.0 for value in transform])


@lru_cache(maxsize=256)
def _format_solid(name: str, paint: SolidPaint) -> str:
    color, opacity = split_solid(paint)
    return f' {name}="{color.hex}"' + (f' {name}-opacity="{_format_number(opacity)}"' if opacity < 1 else "")


@lru_cache(maxsize=256)
def _format_stroke(width: float, dash: tuple[float, ...], is_round: bool, ends: LineEnds | None) -> str:
    text = f' stroke-width="{_format_number(width)}"'
    if dash:
        text += f' stroke-dasharray="{" ".join(map(_format_number, dash))}"'
    if ends:
        cap, join = ("butt", "round", "square")[ends.cap], ("miter", "round", "bevel")[ends.join]
        text += f' stroke-linecap="{cap}" stroke-linejoin="{join}"'
        return text + f' stroke-miterlimit="{_format_number(ends.miter_limit)}"'
    return text + ' stroke-linecap="round" stroke-linejoin="round"' * is_round


@lru_cache(maxsize=64)
def _format_empty_layer(name: str, **attributes: str) -> str:
    layer = SvgGroup(id=name, debug=False, **attributes)
    layer.update({"inkscape:groupmode": "layer", "inkscape:label": _UNCUT_LABELS.get(name, name)})
    return str(layer.tostring())


def _enclose(empty: str, content: str) -> str:
    """Put `content` inside the XML of an empty element."""
    return f"{empty.removesuffix(' />')}>{content}</{empty[1:].partition(' ')[0]}>"


class _SvgWriter:
    """Builds one SVG file. Repeated groups, images, clips and glyphs are stored once, in its defs.

    svgwrite writes the document, its layers, gradients, masks and pictures. Paths, letters and their groups come by
    the million on a large map, and are written as text, which is four times as quick.
    """

    def __init__(self, size: Size) -> None:
        width, height = map(_format_number, size)
        self._svg = SvgFile(size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False)
        self._svg["xmlns:inkscape"] = _INKSCAPE
        self._svg.elements.remove(self._svg.defs)
        self._defs: list[str] = []
        self._layers: list[str] = []
        self._ids: dict[Group | ImageData | Outline | tuple[FontFace, int], str] = {}
        self._paint_ids: dict[Gradient | Drawing, str] = {}

    def add_layer(self, name: str, content: str, **attributes: str) -> None:
        self._layers.append(_enclose(_format_empty_layer(name, **attributes), content))

    def save(self) -> bytes:
        defs = ["<defs>", *self._defs, "</defs>"] if self._defs else []
        whole = _enclose(self._svg.tostring(), "".join(defs + self._layers))
        return f'<?xml version="1.0" encoding="utf-8"?>\n{whole}\n'.encode()

    def format_items(self, drawing: Drawing) -> str:
        return "".join([self._format_item(item) for item in expand_text_strokes(drawing)])

    def _format_item(self, item: Item) -> str:
        if isinstance(item, PathItem):
            return self.format_path(item) if item.outline else ""
        if isinstance(item, Text):
            return self._format_text(item)
        if isinstance(item, Image):
            x, y, w, h = item.box
            placed = Affine(w / item.picture.width, 0, 0, h / item.picture.height, x, y)
            return f'<use transform="{_format_matrix(placed)}" xlink:href="#{self._define_once(item.picture)}" />'
        start, item = "<g", expand_shadow(item)
        if item.opacity < 1:
            start += f' opacity="{_format_number(item.opacity)}"'
        if item.mask is not None:
            start += f' mask="url(#{self._define_paint(item.mask)})"'
        if item.transform != IDENTITY:
            start += f' transform="{_format_matrix(item.transform)}"'
        if item.clip:
            start += f' clip-path="url(#{self._define_once(item.clip)})"'
        if item.shared:
            return f'{start}><use xlink:href="#{self._define_once(item)}" /></g>'
        return f"{start}>{self.format_items(item.items)}</g>"

    def format_path(self, path: PathItem, attributes: str = "") -> str:
        attributes += self._format_paint("fill", path.fill)
        if path.stroke:
            attributes += self._format_paint("stroke", path.stroke)
            attributes += _format_stroke(path.width, path.dash, path.round, path.ends)
        if path.even_odd:
            attributes += ' fill-rule="evenodd"'
        if path.opacity < 1:
            attributes += f' opacity="{_format_number(path.opacity)}"'
        return f'<path d="{_format_item_data(path)}"{attributes} />'

    def _format_paint(self, name: str, paint: Paint | None) -> str:
        """Return the attributes that set a `fill` or a `stroke`."""
        if isinstance(paint, Gradient):
            return f' {name}="url(#{self._define_paint(paint)})"'
        return f' {name}="none"' if paint is None else _format_solid(name, paint)

    def _define_paint(self, thing: Gradient | Drawing) -> str:
        """Return the id of a gradient or a mask, adding it to the defs on first use."""
        if thing not in self._paint_ids:
            content = "" if isinstance(thing, Gradient) else self.format_items(thing)
            name = self._paint_ids[thing] = f"p{len(self._paint_ids)}"
            if isinstance(thing, Gradient):
                self._defs.append(self._make_gradient(thing, name).tostring())
            else:
                x, y, w, h = (round(length, 3) for length in (measure_drawing(thing) or Box(0, 0, 0, 0)).inset(-1))
                mask = self._svg.mask((x, y), (w, h), id=name, maskUnits="userSpaceOnUse")
                self._defs.append(_enclose(mask.tostring(), content))
        return self._paint_ids[thing]

    def _make_gradient(self, gradient: Gradient, name: str) -> Any:
        place = {"id": name, "gradientUnits": "userSpaceOnUse", "gradientTransform": _format_matrix(gradient.transform)}
        if gradient.kind == "linear":
            element = self._svg.linearGradient((0, 0), (1, 0), **place)
        else:
            element = self._svg.radialGradient((0, 0), 1, gradient.focus, **place)
        for stop in gradient.stops:
            element.add_stop_color(round(stop.offset, 4), stop.color.hex, round(stop.opacity, 3))
        return element

    def _format_text(self, text: Text) -> str:
        """Return text as outlines, which need no fonts. The label keeps the words for search and screen readers."""
        label = f' aria-label="{escape(text.string)}"'
        if isinstance(text.color, Gradient):
            # One path, since a gradient would start afresh in each glyph that is reused.
            return self.format_path(PathItem(trace_text(text), text.color), label)
        unit, face, letters = text.size * PT / _EM, text.words[0].face, []
        for glyph, x, y in text.place_glyphs():
            if name := self._ids.get((face, glyph)) or (
                get_glyph_outline(face, glyph) and self._define_once((face, glyph))
            ):
                down = f' y="{round(y * _EM)}"' if y else ""
                letters.append(f'<use x="{round(x * _EM)}"{down} xlink:href="#{name}" />')
        place = _format_matrix(Affine(unit, 0, 0, unit, text.x, text.y))
        return f'<g{label}{_format_solid("fill", text.color)} transform="{place}">{"".join(letters)}</g>'

    def _define_once(self, thing: Group | ImageData | Outline | tuple[FontFace, int]) -> str:
        """Return the id of a thing in the defs, adding it on first use."""
        if name := self._ids.get(thing):
            return name
        content = self.format_items(thing.items) if isinstance(thing, Group) else ""
        name = self._ids[thing] = f"d{len(self._ids)}"
        if isinstance(thing, Group):
            self._defs.append(f'<g id="{name}">{content}</g>')
        elif isinstance(thing, ImageData):
            address = f"data:image/{thing.format};base64,{base64.b64encode(thing.data).decode()}"
            self._defs.append(self._svg.image(address, size=(thing.width, thing.height), id=name).tostring())
        elif isinstance(thing, Outline):
            path = f'<path clip-rule="evenodd" d="{_format_path_data(thing)}" />'
            self._defs.append(f'<clipPath id="{name}">{path}</clipPath>')
        else:
            self._defs.append(f'<path d="{_format_glyph_data(*thing)}" id="{name}" />')
        return name
