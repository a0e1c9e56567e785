"""Turns drawings into the XML of one SVG file."""

import base64
from functools import lru_cache
from html import escape

from printgen.cache import fetch_or_make, make_key
from printgen.formats.shadows import expand_shadow
from printgen.formats.text_paths import expand_text_strokes, trace_text
from printgen.model.drawing import Drawing, Group, Image, ImageData, Item, LineEnds, PathItem, Text
from printgen.model.geometry import IDENTITY, PT, Affine, Box, Size, scale
from printgen.model.layers import measure_drawing
from printgen.model.outline import Outline
from printgen.model.paint import Gradient, Paint, SolidPaint, split_solid
from printgen.model.text import FontFace
from printgen.text.shaping import get_glyph_outline

_COMMANDS = {ord("M"): "M%.3f %.3f", ord("L"): "L%.3f %.3f", ord("C"): "C%.3f" + " %.3f" * 5}
# Letters are drawn on a grid of this many units to the em.
_EM = 1000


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


def _fetch_element(function: str, *values: str, **attributes: str) -> str:
    """Call a function of `elements` through the cache: loading svgwrite takes longer than writing a sheet."""

    def make() -> bytes:
        from printgen.formats.svg import elements

        return str(getattr(elements, function)(*values, **attributes)).encode()

    return fetch_or_make(make_key(function, repr((values, attributes)).encode()), make).decode()


def _enclose(empty: str, content: str) -> str:
    """Put `content` inside the XML of an empty element."""
    return f"{empty.removesuffix(' />')}>{content}</{empty[1:].partition(' ')[0]}>"


class SvgWriter:
    """Builds one SVG file. Repeated groups, images, clips and glyphs are stored once, in its defs.

    svgwrite writes the document, its layers, gradients and masks. Paths, letters and their groups come by
    the million on a large map, and are written as text, which is four times as quick.
    """

    def __init__(self, size: Size) -> None:
        self._document = _fetch_element("format_document", *map(_format_number, size))
        self._defs: list[str] = []
        self._layers: list[str] = []
        self._ids: dict[Group | ImageData | Outline | tuple[FontFace, int], str] = {}
        self._defined: dict[tuple[str, str], str] = {}
        self._paint_ids: dict[Gradient | str, str] = {}

    def add_layer(self, name: str, content: str, **attributes: str) -> None:
        self._layers.append(_enclose(_fetch_element("format_layer", name, **attributes), content))

    def save(self) -> bytes:
        defs = ["<defs>", *self._defs, "</defs>"] if self._defs else []
        whole = _enclose(self._document, "".join(defs + self._layers))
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
        # Items compare by identity, so a mask is known by its XML.
        key = thing if isinstance(thing, Gradient) else self.format_items(thing)
        if key not in self._paint_ids:
            from printgen.formats.svg.elements import format_gradient, format_mask

            name = self._paint_ids[key] = f"p{len(self._paint_ids)}"
            if isinstance(thing, Gradient):
                self._defs.append(format_gradient(name, thing, _format_matrix(thing.transform)))
            else:
                box = (measure_drawing(thing) or Box(0, 0, 0, 0)).inset(-1)
                self._defs.append(_enclose(format_mask(name, box), str(key)))
        return self._paint_ids[key]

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
        """Return the id of a thing in the defs, adding it unless an equal one is there."""
        if name := self._ids.get(thing):
            return name
        start, end = self._format_definition(thing)
        if (name := self._defined.get((start, end))) is None:
            name = self._defined[start, end] = f"d{len(self._defined)}"
            self._defs += start, f' id="{name}"', end
        self._ids[thing] = name
        return name

    def _format_definition(self, thing: Group | ImageData | Outline | tuple[FontFace, int]) -> tuple[str, str]:
        """Return a thing's XML before its id, and after it."""
        if isinstance(thing, Group):
            return "<g", f">{self.format_items(thing.items)}</g>"
        if isinstance(thing, ImageData):
            address = f"data:image/{thing.format};base64,{base64.b64encode(thing.data).decode()}"
            return "<image", f' width="{thing.width}" height="{thing.height}" xlink:href="{address}" />'
        if isinstance(thing, Outline):
            return "<clipPath", f'><path clip-rule="evenodd" d="{_format_path_data(thing)}" /></clipPath>'
        return f'<path d="{_format_glyph_data(*thing)}"', " />"
