"""The elements that svgwrite makes. Those that will hold paths are returned empty."""

from svgwrite.container import Group
from svgwrite.drawing import Drawing
from svgwrite.gradients import LinearGradient, RadialGradient
from svgwrite.masking import Mask

from printgen.model.geometry import Box
from printgen.model.paint import Gradient

_INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"
# inkscape-silhouette cuts every layer whose label lacks "regmark" or "print".
_UNCUT_LABELS = {"artwork": "artwork (print)", "registration": "registration (regmarks)"}


def format_document(width: str, height: str) -> str:
    document = Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False)
    document["xmlns:inkscape"] = _INKSCAPE
    document.elements.remove(document.defs)
    return str(document.tostring())


def format_layer(name: str, **attributes: str) -> str:
    layer = Group(id=name, debug=False, **attributes)
    layer.update({"inkscape:groupmode": "layer", "inkscape:label": _UNCUT_LABELS.get(name, name)})
    return str(layer.tostring())


def format_mask(name: str, box: Box) -> str:
    x, y, w, h = (round(length, 3) for length in box)
    return str(Mask((x, y), (w, h), id=name, maskUnits="userSpaceOnUse", debug=False).tostring())


def format_gradient(name: str, gradient: Gradient, transform: str) -> str:
    place = {"id": name, "gradientUnits": "userSpaceOnUse", "gradientTransform": transform, "debug": False}
    if gradient.kind == "linear":
        element = LinearGradient((0, 0), (1, 0), **place)
    else:
        element = RadialGradient((0, 0), 1, gradient.focus, **place)
    for stop in gradient.stops:
        element.add_stop_color(round(stop.offset, 4), stop.color.hex, round(stop.opacity, 3))
    return str(element.tostring())
