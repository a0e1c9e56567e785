"""Works out the style of each element of an SVG, and parses its lengths, colours and transforms."""

import math
import re
from collections import defaultdict
from xml.etree.ElementTree import Element

from PIL import ImageColor

from printgen.model.color import Color
from printgen.model.geometry import IDENTITY, INCH, Affine, Box, scale, translate

Style = dict[str, str]
NUMBER = r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?"
_PER_INCH = {"": 96, "px": 96, "pt": 72, "pc": 6, "mm": INCH, "cm": INCH / 10, "in": 1}
_SELECTOR = re.compile(r"[.#]?[\w-]+")
_RGBA = re.compile(rf"rgba?\(\s*({NUMBER}%?)[\s,]+({NUMBER}%?)[\s,]+({NUMBER}%?)(?:[\s,/]+({NUMBER}%?))?\s*\)")
_INHERITED = ("fill", "stroke", "color", "visibility", "clip-rule", "paint-order", "marker")
_NOT_PROPERTIES = ("transform", "d", "style", "id", "class")


class NeedsRasterising(Exception):
    """Raised for an SVG feature that a drawing cannot show."""


class StyleSheet:
    """An SVG's style rules. Each may select by a tag, a class or an id."""

    def __init__(self, root: Element) -> None:
        self._rules: defaultdict[str, list[tuple[int, Style]]] = defaultdict(list)
        text = re.sub(r"/\*.*?(?:\*/|\Z)", "", "".join(each.text or "" for each in root.iter("style")), flags=re.DOTALL)
        for order, rule in enumerate(text.split("}")[:-1]):
            selectors, _, body = rule.partition("{")
            declared = _parse_declarations(body)
            for selector in map(str.strip, selectors.split(",")):
                if not _SELECTOR.fullmatch(selector):
                    raise NeedsRasterising
                self._rules[selector].append((order, declared))

    def compute_style(self, element: Element, parent: Style) -> Style:
        """Return the properties of an element whose parent has the style `parent`."""
        own = {name: value.strip() for name, value in element.items() if name not in _NOT_PROPERTIES}
        classes = [f".{name}" for name in element.get("class", "").split()]
        for selectors in ([element.tag], classes, [f"#{element.get('id')}"]) if self._rules else ():
            rules = [rule for selector in selectors for rule in self._rules.get(selector, ())]
            for _, declared in sorted(rules, key=lambda rule: rule[0]):
                own |= declared
        own |= _parse_declarations(element.get("style", ""))
        inherited = {name: value for name, value in parent.items() if name.startswith(_INHERITED)}
        return inherited | {name: value for name, value in own.items() if value not in ("inherit", "")}


def _parse_declarations(text: str) -> Style:
    if "!" in text or "/*" in text:
        raise NeedsRasterising
    pairs = (declaration.partition(":") for declaration in text.split(";"))
    return {name.strip(): value.strip() for name, _, value in pairs if value}


def parse_numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(NUMBER, text)]


def parse_length(text: str) -> float | None:
    """Return an absolute length in CSS pixels, or None for anything else."""
    found = re.fullmatch(rf"({NUMBER})\s*([a-z]*)", text.strip().lower()[:50])
    return float(found[1]) * 96 / _PER_INCH[found[2]] if found and found[2] in _PER_INCH else None


def resolve_length(text: str, whole: float = 1) -> float:
    """Return a length that may be a percentage of `whole`."""
    length = float(text[:-1]) * whole / 100 if text.endswith("%") else parse_length(text)
    if length is None or not math.isfinite(length):
        raise NeedsRasterising
    return length


def parse_share(text: str) -> float:
    """Parse an opacity or a stop's offset, from 0 to 1."""
    return min(max(resolve_length(text.strip()), 0), 1)


def parse_css_color(text: str, style: Style) -> tuple[Color, float]:
    """Return a colour and its opacity. Raises ValueError for one that is not known."""
    if (text := text.lower()) == "currentcolor":
        text = style.get("color", "black").lower()
    if text == "transparent":
        return Color(0, 0, 0), 0
    if found := _RGBA.fullmatch(text[:100]):
        levels = (min(max(round(resolve_length(level, 255)), 0), 255) for level in found.groups()[:3])
        return Color(*levels), parse_share(found[4] or "1")
    r, g, b, *alpha = ImageColor.getrgb(text)
    return Color(r, g, b), alpha[0] / 255 if alpha else 1


def parse_transform(text: str | None) -> Affine:
    if not text:
        return IDENTITY
    import svgelements

    matrix = svgelements.Matrix(text)
    return Affine(*map(float, (matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f)))


def parse_view_box(element: Element) -> Box | None:
    numbers = parse_numbers(element.get("viewBox", "")[:200])
    is_sound = len(numbers) == 4 and min(numbers[2:]) > 1e-9 and max(map(abs, numbers)) < 1e12
    return Box(*numbers) if is_sound else None


def fit_view_box(element: Element, port: Box) -> Affine:
    """Return the transform that shows an svg or symbol element's contents in `port`."""
    if (view := parse_view_box(element)) is None:
        return translate(port.x, port.y)
    how = element.get("preserveAspectRatio", "")
    across, down = port.w / view.w, port.h / view.h
    if "none" not in how:
        across = down = (max if "slice" in how else min)(across, down)
    left, top = (0 if f"{axis}Min" in how else 1 if f"{axis}Max" in how else 0.5 for axis in "xY")
    corner = translate(port.x + left * (port.w - view.w * across), port.y + top * (port.h - view.h * down))
    return corner @ scale(across, down) @ translate(-view.x, -view.y)
