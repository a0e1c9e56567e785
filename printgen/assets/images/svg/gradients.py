"""Converts SVG's linear and radial gradients."""

import math
from collections.abc import Callable
from xml.etree.ElementTree import Element

from printgen.assets.images.svg.style import (
    NeedsRasterising,
    Style,
    parse_css_color,
    parse_share,
    parse_transform,
    resolve_length,
)
from printgen.model.geometry import IDENTITY, Affine, Size
from printgen.model.outline import Outline
from printgen.model.paint import Gradient, GradientStop, Paint, extend_stops, make_solid

_MAX_STOPS = 256


def convert_gradient(
    chain: list[Element], opacity: float, outline: Outline, port: Size, get_style: Callable[[Element], Style]
) -> Paint | None:
    """Return the paint that a gradient gives to `outline`. `chain` is the gradient, then those that it builds on."""
    given = {name: value.strip() for element in reversed(chain) for name, value in element.items()}
    elements = next(filter(None, (element.findall("stop") for element in chain)), [])
    if (
        chain[0].tag not in ("linearGradient", "radialGradient")
        or given.get("spreadMethod", "pad") != "pad"
        or resolve_length(given.get("fr", "0"))
        or len(elements) > _MAX_STOPS
    ):
        raise NeedsRasterising
    stops: list[GradientStop] = []
    for style in map(get_style, elements):
        color, alpha = parse_css_color(style.get("stop-color", "black"), style)
        offset = max(parse_share(style.get("offset", "0")), stops[-1].offset if stops else 0)
        stops.append(GradientStop(offset, color, alpha * opacity * parse_share(style.get("stop-opacity", "1"))))
    space = IDENTITY
    if given.get("gradientUnits") != "userSpaceOnUse":
        x, y, w, h = outline.tight_bounds
        space, port = Affine(w, 0, 0, h, x, y), (1, 1)
    space @= parse_transform(given.get("gradientTransform"))
    if not stops or not space.determinant:
        return None

    def get_point(across: str, down: str, x: str, y: str) -> Size:
        return resolve_length(given.get(across, x), port[0]), resolve_length(given.get(down, y), port[1])

    if chain[0].tag == "linearGradient":
        (x, y), (to_x, to_y) = get_point("x1", "y1", "0", "0"), get_point("x2", "y2", "100%", "0")
        own = Affine(to_x - x, to_y - y, y - to_y, to_x - x, x, y)
    else:
        radius = max(0, resolve_length(given.get("r", "50%"), math.hypot(*port) / math.sqrt(2)))
        own = Affine(radius, 0, 0, radius, *get_point("cx", "cy", "50%", "50%"))
    if len(stops) == 1 or not own.determinant:
        return make_solid(stops[-1].color, stops[-1].opacity)
    if not 1e-9 < abs((space @ own).determinant) < 1e14 or not all(abs(value) < 1e9 for value in space @ own):
        raise NeedsRasterising
    if chain[0].tag == "linearGradient":
        return Gradient("linear", extend_stops(stops), space @ own)
    x, y = own.inverse()(get_point("fx", "fy", given.get("cx", "50%"), given.get("cy", "50%")))
    # Viewers disagree about a focus on the circle or beyond it.
    beyond = max(1, math.hypot(x, y) / 0.995)
    return Gradient("radial", extend_stops(stops), space @ own, (x / beyond, y / beyond))
