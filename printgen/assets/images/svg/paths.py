"""Converts an SVG to a drawing: shapes, gradients, opacity, clips and masks. Anything richer must be rasterised."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial
from xml.etree.ElementTree import Element, fromstring

from printgen.assets.images.svg.gradients import convert_gradient
from printgen.assets.images.svg.shapes import SHAPE_TAGS, convert_shape
from printgen.assets.images.svg.style import (
    NeedsRasterising,
    Style,
    StyleSheet,
    fit_view_box,
    parse_css_color,
    parse_length,
    parse_share,
    parse_transform,
    parse_view_box,
    resolve_length,
)
from printgen.model.color import WHITE
from printgen.model.drawing import Drawing, Group, PathItem
from printgen.model.geometry import Affine, Box, Size, translate
from printgen.model.outline import Outline, rect
from printgen.model.paint import Paint, make_solid
from printgen.model.silhouette import make_silhouette
from printgen.source import limits

_RICH_TAGS = ("text", "image", "switch")
# Properties that a drawing cannot show, each with the value at which it has no effect.
_NEUTRAL_VALUES = {
    **dict.fromkeys(("filter", "vector-effect", "marker", "marker-start", "marker-mid", "marker-end"), "none"),
    **dict.fromkeys(("transform", "transform-origin", "d", "systemLanguage", "background-color"), ""),
    "mix-blend-mode": "normal",
}
_REFERENCE = re.compile(r"""url\(\s*['"]?#([^)'"\s]+)['"]?\s*\)\s*(.*)""")


def convert_to_paths(root: Element) -> Drawing | None:
    """Return the SVG in the units of the root's width and height, or None if it must be rasterised."""
    with suppress(NeedsRasterising, ValueError, TypeError, LookupError, AttributeError, ArithmeticError):
        return _Converter(root).convert_root()
    return None


def convert_markup(markup: str) -> Drawing | None:
    """Return a bundled SVG in the units of its viewBox, or None. A user's file must go through `SvgReader`."""
    root = fromstring(markup)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {name.rpartition("}")[2]: value for name, value in element.items()}
    if view := parse_view_box(root):
        root.attrib.update(width=str(view.w), height=str(view.h))
    return convert_to_paths(root)


class _Converter:
    """Walks one SVG tree. Transforms are applied to the points, so groups are left only where they have an effect."""

    def __init__(self, root: Element) -> None:
        self._root, self._sheet = root, StyleSheet(root)
        self._ids = {element.get("id"): element for element in reversed(list(root.iter()))}
        self._parents = {child: parent for parent in root.iter() for child in parent}
        self._styles: dict[Element, Style] = {}
        self._depth = self._count = 0

    def convert_root(self) -> Drawing:
        page = Box(0, 0, *(parse_length(self._root.get(side, "")) or 100 for side in ("width", "height")))
        view = parse_view_box(self._root) or page
        if self._root.get("transform"):
            raise NeedsRasterising
        return self._convert(self._root, {}, fit_view_box(self._root, page), (view.w, view.h))

    def _get_style(self, element: Element) -> Style:
        """Return the style that an element has where it is written, as gradients, clips and masks do."""
        if element not in self._styles:
            parent = self._get_style(self._parents[element]) if element in self._parents else {}
            self._styles[element] = self._sheet.compute_style(element, parent)
        return self._styles[element]

    def _convert(self, element: Element, parent: Style, matrix: Affine, port: Size, used: bool = False) -> Drawing:
        tag = element.tag
        if tag not in (*SHAPE_TAGS, *_RICH_TAGS, "g", "a", "svg", "use") and not (used and tag == "symbol"):
            return ()
        style = self._sheet.compute_style(element, parent)
        matrix @= parse_transform(element.get("transform"))
        if style.get("display") == "none" or not matrix.determinant:
            return ()
        self._depth, self._count = self._depth + 1, self._count + 1
        # A style sheet can make references that the reader did not count.
        if self._depth > limits.SVG_DEPTH or self._count > limits.SVG_ELEMENTS:
            raise NeedsRasterising
        if tag in _RICH_TAGS or any(style.get(name, plain) != plain for name, plain in _NEUTRAL_VALUES.items()):
            raise NeedsRasterising
        if tag in SHAPE_TAGS:
            shown = style.get("visibility", "visible") == "visible"
            items = convert_shape(element, style, matrix, port, partial(self._read_paint, style, port)) if shown else ()
        elif tag == "use":
            matrix @= translate(*_read_box(style, port)[:2])
            target = self._ids.get(element.get("href", "")[1:])
            if target is not None and target.tag in ("svg", "symbol"):
                sized = Element(target.tag, target.attrib | {k: style[k] for k in ("width", "height") if k in style})
                sized.extend(target)
                target = sized
            items = () if target is None else self._convert(target, style, matrix, port, True)
        elif tag in ("svg", "symbol") and element is not self._root:
            window = _read_box(style, port)
            view = parse_view_box(element) or window
            items = self._convert_children(element, style, matrix @ fit_view_box(element, window), (view.w, view.h))
            if items and style.get("overflow") not in ("visible", "auto"):
                items = (Group(items, clip=rect(window).transform(matrix)),)
        else:
            items = self._convert_children(element, style, matrix, port)
        items = items and self._apply_mask(self._apply_clip(items, style, matrix, port), style, matrix, port)
        self._depth -= 1
        opacity = parse_share(style.get("opacity", "1"))
        return items if opacity == 1 else (Group(items, opacity=opacity),) if items and opacity else ()

    def _convert_children(self, element: Element, style: Style, matrix: Affine, port: Size) -> Drawing:
        return tuple(item for child in element for item in self._convert(child, style, matrix, port))

    def _read_paint(self, style: Style, port: Size, value: str, opacity: float, outline: Outline) -> Paint | None:
        if found := _REFERENCE.fullmatch(value):
            chain, name = list[Element](), found[1]
            while (element := self._ids.get(name)) is not None and element not in chain:
                chain.append(element)
                name = element.get("href", "")[1:]
            if chain:
                return convert_gradient(chain, opacity, outline, port, self._get_style)
            value = found[2] or "none"
        if value == "none":
            return None
        color, alpha = parse_css_color(value, style)
        return make_solid(color, alpha * opacity) if alpha * opacity else None

    def _find_effect(self, style: Style, name: str, tag: str, units: str) -> Element | None:
        """Return the clipPath or mask that the property `name` refers to."""
        if style.get(name, "none") == "none":
            return None
        element = self._ids.get(found[1]) if (found := _REFERENCE.fullmatch(style[name])) else None
        if element is None or element.tag != tag or element.get(units) == "objectBoundingBox":
            raise NeedsRasterising
        if any(self._get_style(element).get(own, "none") != "none" for own in ("clip-path", "mask")):
            raise NeedsRasterising
        return element

    def _apply_clip(self, items: Drawing, style: Style, matrix: Affine, port: Size) -> Drawing:
        if (clip := self._find_effect(style, "clip-path", "clipPath", "clipPathUnits")) is None:
            return items
        matrix @= parse_transform(clip.get("transform"))
        shapes: Drawing = ()
        for child in clip:
            # Only a shape's geometry counts, however it is painted.
            own = self._get_style(child)
            plain = f"fill:#fff;fill-opacity:1;opacity:1;stroke:none;fill-rule:{own.get('clip-rule', 'nonzero')}"
            if child.tag == "use" and (target := self._ids.get(child.get("href", "")[1:])) is not None:
                placed = parse_transform(child.get("transform")) @ translate(*_read_box(own, port)[:2])
                shapes += self._convert(_restyle(target, plain), own, matrix @ placed, port)
            else:
                shapes += self._convert(_restyle(child, plain), self._get_style(clip), matrix, port)
        if len(shapes) == 1 and isinstance(only := shapes[0], PathItem) and (only.even_odd or _is_simple(only.outline)):
            return (Group(items, clip=only.outline),)
        return (Group(items, mask=make_silhouette(shapes, WHITE)),) if shapes else ()

    def _apply_mask(self, items: Drawing, style: Style, matrix: Affine, port: Size) -> Drawing:
        if (mask := self._find_effect(style, "mask", "mask", "maskContentUnits")) is None:
            return items
        own = self._get_style(mask)
        if not (shapes := self._convert_children(mask, own, matrix, port)) or not items:
            return ()
        masked = Group(items, mask=make_silhouette(shapes, WHITE) if own.get("mask-type") == "alpha" else shapes)
        if own.get("maskUnits") == "userSpaceOnUse":
            region = _read_box({"x": "-10%", "y": "-10%", "width": "120%", "height": "120%"} | own, port)
            return (replace(masked, clip=rect(region).transform(matrix)),)
        if any(side in own for side in ("x", "y", "width", "height")):
            raise NeedsRasterising
        return (masked,)


def _read_box(style: Style, port: Size) -> Box:
    sides = ("x", "0"), ("y", "0"), ("width", "100%"), ("height", "100%")
    return Box(*(resolve_length(style.get(name, usual), port[index % 2]) for index, (name, usual) in enumerate(sides)))


def _restyle(element: Element, declarations: str) -> Element:
    return Element(element.tag, element.attrib | {"style": f"{element.get('style', '')};{declarations}"})


def _is_simple(outline: Outline) -> bool:
    """Return whether an outline is one loop that never crosses itself, so that both fill rules agree."""
    if outline.verbs.count("M") > 1:
        return False
    from shapely import LinearRing

    (points,) = outline.flatten(max(outline.bounds.size) / 500 or 1)
    return len(points) < 4 or LinearRing(points).is_simple
