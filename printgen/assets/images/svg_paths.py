"""Converts an SVG of plain, flat-coloured shapes to paths. Anything richer is left to be rasterised."""

import math
import re
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import Element, tostring

import svgelements

from printgen.model.color import Color
from printgen.model.drawing import Drawing, PathItem
from printgen.model.outline import Outline

_PLAIN_TAGS = {"g", "defs", "use", "style", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
_DECLARATION = re.compile(r"([\w-]{1,40})\s{0,9}:([^;}]*)")
_CLASS_RULES = re.compile(r"(?:\s*+(?:\.[\w-]++\s*+,?\s*+)++\{[^{}]*+\})*+\s*+")
# Properties that a path cannot show, each with the values at which it has no effect.
_NEUTRAL_VALUES = {
    "opacity": r"1(\.0*)?",
    "fill-opacity": r"1(\.0*)?",
    "stroke-opacity": r"1(\.0*)?",
    "stroke-dasharray": "none|0",
    "visibility": "visible",
    "mix-blend-mode": "normal",
    "paint-order": "normal|fill.*",
    "vector-effect": "none",
    "filter": "none",
    "clip-path": "none",
    "transform-origin": "",
}
_UNSUPPORTED_VALUE = re.compile(r"url\(|var\(|inherit|important|context-|\d(%|em)\s*$", re.IGNORECASE)
_MAX_COORDINATE = 1e6


class _NeedsRasterising(Exception):
    """Raised for an SVG feature that paths cannot show."""


def convert_to_paths(root: Element) -> Drawing | None:
    """Return the SVG as paths, in the units of the root's width and height, or None if it must be rasterised."""
    if not _is_plain(root):
        return None
    try:
        parsed = svgelements.SVG.parse(BytesIO(tostring(root)), reify=False, on_error="raise")
        paths = [_convert_shape(shape) for shape in parsed.elements() if isinstance(shape, svgelements.Shape)]
    except (_NeedsRasterising, ValueError, TypeError, LookupError, AttributeError, ArithmeticError):
        return None
    return tuple(path for path in paths if path.outline and (path.fill or path.stroke))


def _is_plain(root: Element) -> bool:
    for element in root.iter():
        styles = element.get("style", "")
        if element.tag == "style":
            styles = element.text or ""
            if not _CLASS_RULES.fullmatch(styles):
                return False
        elif element is not root and element.tag not in _PLAIN_TAGS:
            return False
        declared = _DECLARATION.findall(styles)
        if any(name == "transform" for name, _ in declared):
            return False
        for name, value in (*element.items(), *declared):
            if name in _NEUTRAL_VALUES and not re.fullmatch(_NEUTRAL_VALUES[name], value.strip()):
                return False
            if (
                name not in ("style", "d", "id")
                and not name.startswith(("font", "line-"))
                and _UNSUPPORTED_VALUE.search(value)
            ):
                return False
    return True


def _convert_shape(shape: Any) -> PathItem:
    fill, stroke = _convert_color(shape.fill), _convert_color(shape.stroke) if shape.stroke_width else None
    ends = shape.values.get("stroke-linecap", "butt"), shape.values.get("stroke-linejoin", "miter")
    outline, matrix = _convert_outline(shape), shape.transform
    if stroke:
        lengths = math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d)
        even = math.isclose(*lengths, rel_tol=0.02) and abs(matrix.determinant) > 0.98 * lengths[0] * lengths[1]
        has_ends, has_joins = outline.verbs.count("M") > outline.verbs.count("Z"), outline.verbs != "ML"
        styles = {style for style, seen in zip(ends, (has_ends, has_joins), strict=True) if seen}
        if not even or not (styles <= {"butt", "miter"} or styles == {"round"}):
            raise _NeedsRasterising
        width = float(shape.stroke_width) * lengths[0]
        if not 0 < width < _MAX_COORDINATE:
            raise _NeedsRasterising
        return PathItem(outline, fill, stroke, width, round=styles == {"round"}, even_odd=_is_even_odd(shape))
    return PathItem(outline, fill, even_odd=_is_even_odd(shape))


def _is_even_odd(shape: Any) -> bool:
    return bool(shape.values.get("fill-rule") == "evenodd")


def _convert_color(paint: Any) -> Color | None:
    if paint is None or paint.value is None or paint.alpha == 0:
        return None
    if paint.alpha < 255:
        raise _NeedsRasterising
    return Color(paint.red, paint.green, paint.blue)


def _convert_outline(shape: Any) -> Outline:
    verbs: list[str] = []
    points: list[Any] = []
    for segment in shape.segments(transformed=False):
        if isinstance(segment, svgelements.Move):
            verbs.append("M")
            points.append(segment.end)
        elif not verbs:
            raise _NeedsRasterising
        elif isinstance(segment, svgelements.Close):
            verbs.append("Z")
        elif isinstance(segment, svgelements.Line) or (isinstance(segment, svgelements.Arc) and not segment.sweep):
            verbs.append("L")
            points.append(segment.end)
        elif isinstance(segment, svgelements.QuadraticBezier):
            verbs.append("C")
            points += [(end + segment.control * 2) * (1 / 3) for end in (segment.start, segment.end)] + [segment.end]
        else:
            for curve in segment.as_cubic_curves() if isinstance(segment, svgelements.Arc) else [segment]:
                verbs.append("C")
                points += curve.control1, curve.control2, curve.end
    m = shape.transform
    coords = [float(v) for p in points for v in (m.a * p.x + m.c * p.y + m.e, m.b * p.x + m.d * p.y + m.f)]
    if not all(abs(value) < _MAX_COORDINATE for value in coords):
        raise _NeedsRasterising
    return Outline("".join(verbs), tuple(coords))
