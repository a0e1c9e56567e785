"""Converts one SVG shape, with its colours or gradients and its stroke, to paths."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any
from xml.etree.ElementTree import Element

import svgelements

from printgen.assets.images.svg.style import NeedsRasterising, Style, parse_numbers, parse_share, resolve_length
from printgen.model.drawing import Drawing, Group, LineEnds, PathItem, measure_scale
from printgen.model.geometry import Affine, Box, Size, scale
from printgen.model.outline import Outline, ellipse, line, polygon, polyline, rect
from printgen.model.paint import Paint, transform_paint

SHAPE_TAGS = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
_MAX_COORDINATE = 1e6
_CAPS, _JOINS = ("butt", "round", "square"), ("miter", "round", "bevel")
# Takes the value of a fill or a stroke, its opacity, and the outline that it paints.
PaintReader = Callable[[str, float, Outline], Paint | None]


def convert_shape(element: Element, style: Style, matrix: Affine, port: Size, read_paint: PaintReader) -> Drawing:
    """Return a shape's paths with `matrix` applied. Percentages are of the viewport `port`."""
    if not (outline := trace_shape(element, style, port)):
        return ()
    fill, stroke = (
        read_paint(style.get(name, default), parse_share(style.get(f"{name}-opacity", "1")), outline)
        for name, default in (("fill", "black"), ("stroke", "none"))
    )
    zoom, diagonal = measure_scale(matrix), math.hypot(*port) / math.sqrt(2)
    width = resolve_length(style.get("stroke-width", "1"), diagonal) * zoom if stroke else 0
    if not fill and width <= 0:
        return ()
    # A stroke that is stretched or slanted keeps that part of its transform, as a group.
    is_even = math.isclose(math.hypot(*matrix[:4]), zoom * math.sqrt(2), rel_tol=1e-4)
    applied = matrix if is_even or width <= 0 else scale(zoom)
    outline = outline.transform(applied)
    if not all(abs(value) < _MAX_COORDINATE for value in (*outline.coords, width)):
        raise NeedsRasterising
    even_odd = style.get("fill-rule") == "evenodd"
    path = PathItem(outline, fill and transform_paint(fill, applied), role="art", even_odd=even_odd)
    if not stroke or width <= 0:
        return (path,)
    path = replace(path, stroke=transform_paint(stroke, applied), width=width, **_read_pen(style, zoom, diagonal))
    order = style.get("paint-order", "").replace("markers", "").split()
    paths = (replace(path, fill=None), replace(path, stroke=None)) if order[:1] == ["stroke"] else (path,)
    return paths if applied is matrix else (Group(paths, matrix @ applied.inverse()),)


def _read_pen(style: Style, zoom: float, diagonal: float) -> dict[str, Any]:
    steps = style.get("stroke-dasharray", "none").replace("none", "").replace(",", " ").split()
    dash = tuple(resolve_length(step, diagonal) * zoom for step in steps)
    if not any(dash):
        dash = ()
    elif min(dash) < 0 or sum(dash) < 0.5 or resolve_length(style.get("stroke-dashoffset", "0")):
        raise NeedsRasterising
    cap, join = _CAPS.index(style.get("stroke-linecap", "butt")), _JOINS.index(style.get("stroke-linejoin", "miter"))
    return {"dash": dash, "ends": LineEnds(cap, join, min(max(1, float(style.get("stroke-miterlimit", 4))), 1000))}


def trace_shape(element: Element, style: Style, port: Size) -> Outline:
    """Return a shape's outline, in its own coordinates."""

    def get_pair(across: str, down: str) -> Size:
        return resolve_length(style.get(across, "0"), port[0]), resolve_length(style.get(down, "0"), port[1])

    if element.tag == "path":
        return _trace_path(element.get("d", ""))
    if element.tag == "line":
        return line(get_pair("x1", "y1"), get_pair("x2", "y2"))
    if element.tag in ("polyline", "polygon"):
        numbers = parse_numbers(element.get("points", ""))
        points = list(zip(numbers[::2], numbers[1::2], strict=False))
        return (polygon if element.tag == "polygon" else polyline)(points) if len(points) > 1 else Outline()
    rx, ry = get_pair("rx" if "rx" in style else "ry", "ry" if "ry" in style else "rx")
    if element.tag == "circle":
        rx = ry = resolve_length(style.get("r", "0"), math.hypot(*port) / math.sqrt(2))
    if element.tag != "rect":
        if min(rx, ry) <= 0:
            return Outline()
        # Turned to start on the right, which is where dashes start.
        return ellipse(Box(-1, -1, 2, 2)).transform(Affine(0, ry, -rx, 0, *get_pair("cx", "cy")))
    x, y, w, h = *get_pair("x", "y"), *get_pair("width", "height")
    if min(w, h) <= 0:
        return Outline()
    if min(rx, ry) <= 0:
        return rect(Box(x, y, w, h))
    rx, ry = min(rx, w / 2), min(ry, h / 2)
    return rect(Box(0, 0, w / rx, h / ry), 1).transform(Affine(rx, 0, 0, ry, x, y))


def _trace_path(data: str) -> Outline:
    verbs: list[str] = []
    points: list[Any] = []
    for segment in svgelements.Path(data):
        if isinstance(segment, svgelements.Move):
            verbs.append("M")
            points.append(segment.end)
            continue
        if not verbs:
            raise NeedsRasterising
        if verbs[-1] == "Z":
            verbs.append("M")
            points.append(segment.start)
        if isinstance(segment, svgelements.Close):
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
    return Outline("".join(verbs), tuple(float(value) for point in points for value in (point.x, point.y)))
