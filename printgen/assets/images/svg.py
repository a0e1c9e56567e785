"""Imports SVG art: as paths where it is plain, otherwise rasterised at its printed size."""

import math
import re
import subprocess
import sys
from functools import cached_property
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

import PIL.Image

from printgen.assets.images.placement import ImagePlacement
from printgen.assets.images.raster import Bitmap, crop_image, encode_image, extend_to_bleed
from printgen.assets.images.svg_reader import SvgReader
from printgen.model import drawing
from printgen.model.color import Color
from printgen.model.diagnostic import KitError, LocatedStr
from printgen.model.drawing import Drawing, Group, Image, group, make_shared_group
from printgen.model.geometry import INCH, Box, Size, scale_to_fit
from printgen.model.outline import rect
from printgen.source import limits
from printgen.source.bundled import FONTS
from printgen.source.file_access import Files

_PER_INCH = {"": 96, "px": 96, "pt": 72, "pc": 6, "mm": INCH, "cm": INCH / 10, "in": 1}
_NUMBER = r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?"
# Paths are read at this size, so that three decimals are fine enough whatever the file's own units.
_PATH_SIZE = 1000
_MAX_PIXELS = 30_000_000
_OVERLAP = 0.15


class SvgImage:
    """An SVG file, ready to draw at any size."""

    def __init__(self, data: bytes, path: Path, name: LocatedStr, files: Files) -> None:
        self._name = name
        self._root = root = SvgReader(name, files).read(data, path)
        self.size = _measure_root(root, name)
        self.densities: tuple[float, ...] = (96, 72, 300)
        self._has_text = any("".join(text.itertext()).strip() for text in root.iter("text"))
        if self._has_text:
            message = f"the text in {name} is set in printgen's own fonts"
            files.report.note("svg-text", message, name.at, "to keep its look, turn it into paths", cause="text")

    def draw(self, frame: ImagePlacement, dpi: float) -> Drawing:
        if self._paths is None:
            return (Image(encode_image(extend_to_bleed(self._rasterise(frame, dpi), frame)), frame.extended),)
        place = scale_to_fit(Box(0, 0, *self._scale_size(_PATH_SIZE / max(self.size))), frame.whole)
        paths = group([group([self._paths], place)], clip=rect(frame.shown))
        return (paths,) if frame.shown.contains(frame.extended) else (*self._draw_bleed(frame, dpi), paths)

    def _scale_size(self, factor: float) -> Size:
        return self.size[0] * factor, self.size[1] * factor

    def _resize_root(self, width: float, height: float) -> Element:
        self._root.attrib.update(width=f"{width:f}", height=f"{height:f}")
        return self._root

    @cached_property
    def _paths(self) -> Group | None:
        from printgen.assets.images.svg_paths import convert_to_paths

        paths = convert_to_paths(self._resize_root(*self._scale_size(_PATH_SIZE / max(self.size))))
        return None if paths is None else make_shared_group(paths)

    def _draw_bleed(self, frame: ImagePlacement, dpi: float) -> Drawing:
        """Draw a band round the paths, in the colours of their edge."""
        image = self._rasterise(frame, dpi)
        band = rect(frame.extended) + rect(frame.shown.inset(_OVERLAP))
        w, h = image.size
        sides = (0, 0, w, 1), (0, h - 1, w, h), (0, 0, 1, h), (w - 1, 0, w, h)
        colors = {color for side in sides for _, color in image.crop(side).getcolors(w + h) or ()}
        if len(colors) == 1 and isinstance(color := colors.pop(), tuple) and color[3] in (0, 255):
            return (drawing.PathItem(band, Color(*color[:3]), even_odd=True),) if color[3] else ()
        return (group([Image(encode_image(extend_to_bleed(image, frame)), frame.extended)], clip=band),)

    def _rasterise(self, frame: ImagePlacement, dpi: float) -> Bitmap:
        factor = min(frame.whole.w / INCH * dpi / self.size[0], math.sqrt(_MAX_PIXELS / math.prod(self.size)))
        root = self._resize_root(*(math.ceil(length) for length in self._scale_size(factor)))
        # Stretch to the rounded size, so that no transparent line is left along an edge.
        if _fills_its_page(root, self.size):
            root = Element("svg", root.attrib | {"preserveAspectRatio": "none"})
            root.extend(self._root)
        # In a process of its own, because a few bytes of filters can ask for hours of work or all the memory.
        command = [sys.executable, "-P", str(Path(__file__).with_name("rasteriser.py"))]
        command += [str(FONTS)] * self._has_text
        try:
            done = subprocess.run(command, input=tostring(root), capture_output=True, timeout=limits.SVG_SECONDS)
        except subprocess.TimeoutExpired as error:
            message = f"drawing {self._name} is over the limit of {limits.SVG_SECONDS} seconds"
            raise KitError("limit", message, self._name.at, "save it as PNG") from error
        if done.returncode:
            raise KitError("bad-image", f"{self._name} cannot be drawn", self._name.at, "save it as PNG")
        return crop_image(PIL.Image.open(BytesIO(done.stdout)).convert("RGBA"), frame, dpi)


def _parse_view_box(root: Element) -> Size | None:
    numbers = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", "")[:200])]
    return (numbers[2], numbers[3]) if len(numbers) == 4 and min(numbers[2:]) > 0 else None


def _fills_its_page(root: Element, size: Size) -> bool:
    width, height = _parse_view_box(root) or size
    return math.isclose(width * size[1], height * size[0], rel_tol=0.005)


def _parse_length(text: str) -> float | None:
    found = re.fullmatch(rf"({_NUMBER})\s*([a-z]*)", text.strip().lower()[:50])
    return float(found[1]) * 96 / _PER_INCH[found[2]] if found and found[2] in _PER_INCH else None


def _measure_root(root: Element, name: LocatedStr) -> Size:
    """Return the size in CSS pixels, and give the root a viewBox so that it can be drawn at any size."""
    width, height, view = (
        _parse_length(root.get("width", "")),
        _parse_length(root.get("height", "")),
        _parse_view_box(root),
    )
    size = (width, height) if width and height else view
    if size is None or not all(1e-6 < length < 1e9 for length in size) or max(size) > 1e4 * min(size):
        hint = "set its page size in a drawing program, and save it again"
        raise KitError("bad-image", f"{name} does not say how large it is", name.at, hint)
    if view is None:
        root.set("viewBox", f"0 0 {size[0]:f} {size[1]:f}")
    for placing in ("x", "y"):
        root.attrib.pop(placing, None)
    return size
