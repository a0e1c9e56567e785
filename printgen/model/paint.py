"""What a shape or a letter is painted with: a colour, a see-through colour or a gradient."""

import math
from dataclasses import replace
from itertools import pairwise
from typing import Literal

from printgen.model.color import WHITE, Color
from printgen.model.geometry import IDENTITY, Affine, Box, Point, rotate, scale, translate
from printgen.model.records import value_record


@value_record
class Translucent:
    """A colour that lets through what lies beneath. `opacity` runs from 0, clear, to 1."""

    color: Color
    opacity: float


@value_record
class GradientStop:
    """A gradient's colour at `offset`, from 0 to 1."""

    offset: float
    color: Color
    opacity: float = 1


@value_record
class Gradient:
    """Colours that blend. Its stops are in order, the first at 0 and the last at 1; the end colours go on for ever.

    A linear one runs from (0, 0) to (1, 0), and a radial one from `focus` to the circle of radius 1 about (0, 0).
    `transform` takes those coordinates to the painted item's own.
    """

    kind: Literal["linear", "radial"]
    stops: tuple[GradientStop, ...]
    transform: Affine = IDENTITY
    focus: Point = (0, 0)


SolidPaint = Color | Translucent
Paint = SolidPaint | Gradient


def make_solid(color: Color, opacity: float) -> SolidPaint:
    return color if opacity >= 1 else Translucent(color, opacity)


def make_linear_gradient(stops: tuple[GradientStop, ...], box: Box, angle: float) -> Gradient:
    """Return a gradient that just spans `box`. At 0 degrees it runs left to right, and at 90 top to bottom."""
    turn = rotate(angle)
    length = max(abs(box.w * turn.a) + abs(box.h * turn.b), 0.01)
    return Gradient("linear", stops, translate(*box.center) @ turn @ scale(length) @ translate(-0.5, 0))


def make_radial_gradient(stops: tuple[GradientStop, ...], box: Box) -> Gradient:
    """Return a gradient from the centre of `box` to the ellipse that touches its sides."""
    return Gradient("radial", stops, translate(*box.center) @ scale(max(box.w, 0.01) / 2, max(box.h, 0.01) / 2))


def transform_paint(paint: Paint, transform: Affine) -> Paint:
    return replace(paint, transform=transform @ paint.transform) if isinstance(paint, Gradient) else paint


def is_opaque(paint: Paint | None) -> bool:
    """Return whether a paint lets nothing through. No paint at all counts as opaque."""
    if isinstance(paint, Gradient):
        return all(stop.opacity >= 1 for stop in paint.stops)
    return not isinstance(paint, Translucent)


def sample_paint(paint: Paint, point: Point) -> tuple[Color, float]:
    """Return the colour and opacity that a paint has at a point of its item."""
    if not isinstance(paint, Gradient):
        return split_solid(paint)
    x, y = paint.transform.inverse()(point)
    if paint.kind == "radial":
        fx, fy = paint.focus
        dx, dy, room = x - fx, y - fy, 1 - fx * fx - fy * fy
        along = dx * fx + dy * fy
        x = (along + math.sqrt(along * along + room * (dx * dx + dy * dy))) / room
    return _sample_stops(paint.stops, x)


def split_solid(solid: SolidPaint) -> tuple[Color, float]:
    """Return the colour and the opacity."""
    return (solid.color, solid.opacity) if isinstance(solid, Translucent) else (solid, 1)


def _sample_stops(stops: tuple[GradientStop, ...], offset: float) -> tuple[Color, float]:
    for a, b in pairwise(stops):
        if a.offset < b.offset and offset <= b.offset:
            share = max(0, (offset - a.offset) / (b.offset - a.offset))
            return a.color.mix(b.color, share), a.opacity + (b.opacity - a.opacity) * share
    return stops[-1].color, stops[-1].opacity


def average_paint(paint: Paint) -> Color:
    """Return the one colour that stands best for a paint laid on white."""
    if not isinstance(paint, Gradient):
        return WHITE.mix(*split_solid(paint))
    samples = [WHITE.mix(*_sample_stops(paint.stops, (step + 0.5) / 8)) for step in range(8)]
    return Color(*(round(sum(levels) / 8) for levels in zip(*samples, strict=True)))


def tint_paint(paint: Paint, color: Color) -> Paint:
    """Return a paint that is all `color`, and as see-through as `paint` at every point."""
    if is_opaque(paint):
        return color
    if isinstance(paint, Gradient):
        return replace(paint, stops=tuple(replace(stop, color=color) for stop in paint.stops))
    return Translucent(color, split_solid(paint)[1])


def extend_stops(stops: list[GradientStop]) -> tuple[GradientStop, ...]:
    """Return stops that start at 0 and end at 1, by repeating the end colours."""
    first = [replace(stops[0], offset=0)] * (stops[0].offset > 0)
    return (*first, *stops, *[replace(stops[-1], offset=1)] * (stops[-1].offset < 1))
