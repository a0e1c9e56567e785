"""Writes gradients as PDF shadings."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from printgen.formats.pdf.color_space import ColorSpace
from printgen.model.color import BLACK, WHITE, Color
from printgen.model.paint import Gradient


def format_shading(gradient: Gradient, inks: ColorSpace, levels: Callable[[Color], str]) -> str:
    """Return the shading dictionary of a gradient's colours, in its own coordinates. `levels` writes one colour."""
    functions, bounds = [], []
    for a, b in pairwise(gradient.stops):
        for step in range(inks.blend_steps if b.offset - a.offset > 1e-4 else 0):
            start, end = (levels(a.color.mix(b.color, each / inks.blend_steps)) for each in (step, step + 1))
            functions.append(f"<< /FunctionType 2 /Domain [0 1] /N 1 /C0 [{start}] /C1 [{end}] >>")
            bounds.append(f"{a.offset + (b.offset - a.offset) * step / inks.blend_steps:.6f}")
    # A hard step at either end decides the colour that goes on beyond it.
    for stop, beside, index in ((gradient.stops[0], gradient.stops[1], 0), (gradient.stops[-1], gradient.stops[-2], 1)):
        if abs(stop.offset - beside.offset) <= 1e-4 and stop.color != beside.color:
            flat = f"<< /FunctionType 2 /Domain [0 1] /N 1 /C0 [{levels(stop.color)}] /C1 [{levels(stop.color)}] >>"
            functions.insert(index * len(functions), flat)
            bounds.insert(len(bounds) if index else 1, "0.995" if index else "0.000001")
    bounds = sorted(bounds, key=float)
    function = (
        f"<< /FunctionType 3 /Domain [0 1] /Functions [{' '.join(functions)}]"
        f" /Bounds [{' '.join(bounds[1:])}] /Encode [{'0 1 ' * len(functions)}] >>"
    )
    x, y = gradient.focus
    shape = "2 /Coords [0 0 1 0]" if gradient.kind == "linear" else f"3 /Coords [{x:.4f} {y:.4f} 0 0 0 1]"
    return f"<< /ShadingType {shape} /ColorSpace {inks.space} /Extend [true true] /Function {function} >>"


def split_gradient(gradient: Gradient) -> tuple[Gradient, Gradient]:
    """Return a gradient's colours, and its opacity as greys for a mask. PDF keeps the two apart."""
    colors = tuple(replace(stop, opacity=1) for stop in gradient.stops)
    greys = tuple(replace(stop, color=BLACK.mix(WHITE, stop.opacity), opacity=1) for stop in gradient.stops)
    return replace(gradient, stops=colors), replace(gradient, stops=greys)
