"""Picks one element out of an SVG that holds many pictures."""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element, SubElement

from printgen.assets.images.svg.shapes import SHAPE_TAGS
from printgen.assets.images.svg.style import parse_view_box
from printgen.model.diagnostic import KitError, LocatedStr, suggest_name
from printgen.model.drawing import Drawing, PathItem, measure_scale
from printgen.model.geometry import Box
from printgen.model.layers import intersect_boxes, iter_layers

# The reader keeps the name that Inkscape shows for an object under this attribute.
LABEL = "data-label"
_DRAWN_TAGS = ("g", "a", "svg", "symbol", "use", "image", "text", *SHAPE_TAGS)
_HIDING = re.compile(r"display\s*:\s*none\s*;?")


def select_element(root: Element, wanted: str, name: LocatedStr) -> tuple[Element, Box | None]:
    """Return an SVG that draws only the element with the id or label `wanted`, and its frame if it has one.

    It keeps the transforms and styles of the groups that it is in, and shows even if they are hidden.
    """
    drawn = [element for element in root.iter() if element.tag in _DRAWN_TAGS and element is not root]
    known = {each.attrib[key]: each for key in (LABEL, "data-name", "id") for each in drawn[::-1] if each.get(key)}
    alike = [element for key, element in known.items() if key.casefold() == wanted.casefold()]
    if (element := known.get(wanted, alike[0] if len(alike) == 1 else None)) is None:
        hint = suggest_name(wanted, sorted(known)) or "give the element that id in a drawing program"
        raise KitError("bad-image", f'{name} has no element with the id "{wanted}"', name.at, hint)
    result = Element("svg", _unhide(root))
    SubElement(result, "defs").extend(root)
    frame = parse_view_box(element) if element.tag in ("svg", "symbol") else None
    parents = {child: parent for parent in root.iter() for child in parent}
    chain = [element]
    while parents[chain[-1]] is not root:
        chain.append(parents[chain[-1]])
    inner = result
    for each in reversed(chain):
        tag = each.tag if each is element and not frame and each.tag != "symbol" else "g"
        if each.tag == "svg" and not frame:
            tag = "svg"
        inner = SubElement(inner, tag, _unhide(each))
        if frame:
            inner.attrib.pop("transform", None)
    inner.text = element.text
    inner.extend(element)
    return result, frame


def _unhide(element: Element) -> dict[str, str]:
    """Return an element's attributes, changed so that it shows."""
    style = _HIDING.sub("", element.get("style", "")).strip("; ")
    return element.attrib | {"display": "inline", "style": f"{style};display:inline;visibility:visible".lstrip(";")}


def measure_ink(drawing: Drawing) -> Box | None:
    """Return the box round what a converted SVG paints."""
    boxes = []
    for layer in iter_layers(drawing):
        if isinstance(path := layer.item, PathItem) and (window := layer.window):
            # A mitred corner reaches further than half the stroke: this is enough for a right angle.
            rim = path.width * (0.71 if path.ends and path.ends.join == 0 and "L" in path.outline.verbs else 0.5)
            box = path.outline.transform(layer.transform).tight_bounds
            boxes.append(intersect_boxes(box.inset(-rim * measure_scale(layer.transform) * bool(path.stroke)), window))
    return Box.enclosing(filter(None, boxes)) if any(boxes) else None


def search_for_ink(page: Box, find_pixels: Callable[[Box], Box | None]) -> Box | None:
    """Return the box round what an SVG paints on or near `page`, from a coarse look and then a close one."""
    coarse = find_pixels(page.inset(-max(page.w, page.h) / 2))
    return coarse and find_pixels(coarse.inset(-max(page.w, page.h) / 200))
