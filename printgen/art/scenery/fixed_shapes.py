"""Scenery of a fixed shape, read from content/scenery, whose README explains the notation."""

import re
from dataclasses import dataclass
from random import Random
from typing import Any

from printgen.art.random_shapes import shade
from printgen.art.scenery.item import OUTLINE_WIDTH, Scenery, fill_outlined, fill_translucent
from printgen.model.color import Color
from printgen.model.drawing import Drawing, PathItem, group
from printgen.model.geometry import Box, mirror_x, scale_to_fit
from printgen.model.outline import Outline, ellipse, join_outlines, rect
from printgen.source.bundled import CONTENT
from printgen.source.colors import parse_color
from printgen.source.yaml.loader import read_bundled

_MIRROR = mirror_x(0)


def load_fixed_shapes() -> dict[str, Scenery]:
    """Return the scenery defined in content/scenery, by name."""
    files = (read_bundled(path) for path in sorted((CONTENT / "scenery").glob("*.yaml")))
    return {str(name): _parse_scenery(entry) for file in files for name, entry in file.items()}


def _parse_scenery(entry: dict[str, Any]) -> Scenery:
    w, h = map(float, entry["size"])
    x, y, across, down = map(float, entry.get("emblem", (-0.3 * w, 0.2 * h, 0.6 * w, 0.6 * h)))
    draw = _FixedShape(Box(-w / 2, 0, w, h), tuple(entry["paths"]))
    emblem = Box(x / w + 0.5, y / h, across / w, down / h)
    see_through = entry.get("behind") == "none"
    behind = parse_color(entry["behind"]) if "behind" in entry and not see_through else None
    return Scenery(draw, parse_color(entry["color"]), entry["home"], (w, h), 1, emblem, behind, see_through)


@dataclass(frozen=True)
class _FixedShape:
    """Draws paths written in the notation of content/scenery, scaled to fit a box."""

    box: Box
    paths: tuple[str, ...]

    def __call__(self, box: Box, color: Color, rng: Random) -> Drawing:
        return (group((parse_path(text, color) for text in self.paths), scale_to_fit(self.box, box)),)


def parse_path(text: str, main: Color) -> PathItem:
    """Parse one line of `HOW PAINT STEPS`. `main` is the colour that its paint may refer to."""
    how, paint, steps = text.split(maxsplit=2)
    name, _, depth = paint.partition("/")
    color = shade(main if name == "main" else parse_color(name), int(depth or 0) / 100)
    kind, _, amount = how.partition("/")
    outline = _parse_outline(steps)
    if kind == "shape":
        return fill_outlined(outline, color)
    if kind == "soft":
        return PathItem(outline, color, shade(main, 0.45), 0.2, round=True)
    if kind == "veil":
        return fill_translucent(outline, color, int(amount) / 100)
    if kind == "line":
        return PathItem(outline, None, color, float(amount or OUTLINE_WIDTH), round=True)
    return PathItem(outline, color, role="decor")


def _parse_outline(steps: str) -> Outline:
    parts: list[Outline] = []
    for verb, typed in re.findall(r"([A-Z|])([^A-Z|]*)", steps):
        numbers = tuple(map(float, typed.split()))
        if verb == "|":
            parts += [part.transform(_MIRROR) for part in parts]
        elif verb == "R":
            parts.append(rect(Box(*numbers[:4]), *numbers[4:]))
        elif verb == "O":
            parts.append(ellipse(Box.centered((numbers[0], numbers[1]), 2 * numbers[2], 2 * numbers[-1])))
        elif verb == "M":
            parts.append(Outline("M" + "L" * (len(numbers) // 2 - 1), numbers))
        elif verb == "Y":
            parts[-1] += _reverse_and_close(parts[-1].transform(_MIRROR))
        else:
            parts[-1] += Outline(verb * {"L": len(numbers) // 2, "C": len(numbers) // 6, "Z": 1}[verb], numbers)
    return join_outlines(parts)


def _reverse_and_close(half: Outline) -> Outline:
    """Return the steps that trace `half` backwards and then close the shape."""
    return Outline("L" + half.verbs[:0:-1] + "Z", tuple(value for point in half.points[::-1] for value in point))
