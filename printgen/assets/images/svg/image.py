"""Imports SVG art: as paths where a drawing can show it, otherwise rasterised at its printed size."""

import math
from functools import cached_property
from io import BytesIO
from xml.etree.ElementTree import Element, tostring

import PIL.Image

from printgen.assets.images.child_process import run_rasteriser
from printgen.assets.images.decoding import Bitmap
from printgen.assets.images.edges import MAX_RADIUS, extend_to_bleed, fill_corners, finish_edges
from printgen.assets.images.encoding import crop_image, encode_image
from printgen.assets.images.notices import report_white_corners
from printgen.assets.images.placement import ImagePlacement
from printgen.assets.images.svg.losses import report_losses
from printgen.assets.images.svg.paths import convert_to_paths
from printgen.assets.images.svg.sheet import measure_ink, search_for_ink, select_element
from printgen.assets.images.svg.style import fit_view_box, parse_length, parse_view_box
from printgen.cache import fetch_or_make, make_key
from printgen.model.color import Color
from printgen.model.diagnostic import KitError, LocatedStr, Report
from printgen.model.drawing import Drawing, Group, Image, PathItem, group, make_shared_group
from printgen.model.geometry import INCH, Affine, Box, Size
from printgen.model.outline import rect
from printgen.source.bundled import FONTS

# Paths are read at this size, so that three decimals are fine enough whatever the file's own units.
_PATH_SIZE = 1000
_MAX_PIXELS = 30_000_000
_OVERLAP = 0.15


class SvgImage:
    """An SVG file, or its element with the id `part`, ready to draw at any size."""

    densities: tuple[float, ...] = (96, 72, 300)
    own_bleed: float | None = None

    def __init__(self, root: Element, part: str, name: LocatedStr, report: Report) -> None:
        self._name, self._report = name, report
        self._root, frame = select_element(root, part, name) if part else (root, None)
        self.size, self._view = ((frame.w, frame.h), frame) if frame else _measure_root(root, name, bool(part))
        report_losses(self._root, name, report)
        if part and not frame:
            self._crop_to_ink(part)

    def draw(self, frame: ImagePlacement, dpi: float) -> Drawing:
        if self._paths is None:
            image, had_white_corners = finish_edges(self._rasterise(frame, dpi), frame)
            if had_white_corners:
                report_white_corners(self._name, self._report)
            return (Image(encode_image(image), frame.extended),)
        if not self._paths.items:
            hint = "a file of symbols is used one at a time, as in sheet.svg#name"
            self._report.warning("svg-unsupported", f"{self._name} draws nothing", self._name.at, hint, self._name)
        (x, y, w, h), (width, height) = frame.whole, self._scale_size(_PATH_SIZE / max(self.size))
        paths = group([group([self._paths], Affine(w / width, 0, 0, h / height, x, y))], clip=rect(frame.shown))
        return (paths,) if frame.shown.contains(frame.extended) else (*self._draw_bleed(frame, dpi), paths)

    def _scale_size(self, factor: float) -> Size:
        return self.size[0] * factor, self.size[1] * factor

    def _make_root(self, view: Box, size: Size, stretch: bool = False) -> Element:
        """Return the SVG as it shows `view` on a page of `size`."""
        page = {"viewBox": " ".join(map(repr, view)), "width": f"{size[0]:f}", "height": f"{size[1]:f}"}
        kept = {key: value for key, value in self._root.items() if key not in ("x", "y")}
        root = Element("svg", kept | page | ({"preserveAspectRatio": "none"} if stretch else {}))
        root.extend(self._root)
        return root

    @cached_property
    def _paths(self) -> Group | None:
        paths = convert_to_paths(self._make_root(self._view, self._scale_size(_PATH_SIZE / max(self.size))))
        return None if paths is None else make_shared_group(paths)

    def _crop_to_ink(self, part: str) -> None:
        page = Box(0, 0, *self._scale_size(_PATH_SIZE / max(self.size)))
        root = self._make_root(self._view, (page.w, page.h))
        if (paths := convert_to_paths(root)) is None:
            ink = search_for_ink(self._view, self._find_pixels)
        else:
            ink = (box := measure_ink(paths)) and fit_view_box(root, page).inverse().map_box(box)
        if not ink:
            message = f'the element "{part}" of {self._name} draws nothing'
            raise KitError("bad-image", message, self._name.at, "give that id to a shape or a group that shows")
        zoom = self.size[0] / self._view.w
        self.size, self._view = (ink.w * zoom, ink.h * zoom), ink

    def _find_pixels(self, view: Box) -> Box | None:
        """Return the box round what is painted within `view`."""
        if found := self._render(self._make_root(view, (_PATH_SIZE, _PATH_SIZE), True)).getchannel("A").getbbox():
            to_view = Affine(view.w / _PATH_SIZE, 0, 0, view.h / _PATH_SIZE, view.x, view.y)
            return to_view.map_box(Box.around([found[:2], found[2:]]))
        return None

    def _draw_bleed(self, frame: ImagePlacement, dpi: float) -> Drawing:
        """Draw a band round the paths and under their clear corners, in the colours of their edge."""
        drawn = self._rasterise(frame, dpi)
        image, _ = fill_corners(drawn, frame._replace(is_guess=False))
        short = 0 if image is drawn else min(frame.shown[2:])
        band = rect(frame.extended) + rect(frame.shown.inset(_OVERLAP + short / 60), short * MAX_RADIUS)
        w, h = image.size
        sides = (0, 0, w, 1), (0, h - 1, w, h), (0, 0, 1, h), (w - 1, 0, w, h)
        colors = {color for side in sides for _, color in image.crop(side).getcolors(w + h) or ()}
        if len(colors) == 1 and isinstance(color := colors.pop(), tuple) and color[3] in (0, 255):
            return (PathItem(band, Color(*color[:3]), even_odd=True),) if color[3] else ()
        return (group([Image(encode_image(extend_to_bleed(image, frame)), frame.extended)], clip=band),)

    def _rasterise(self, frame: ImagePlacement, dpi: float) -> Bitmap:
        zoom = max(frame.whole.w / self.size[0], frame.whole.h / self.size[1])
        width, height = self._scale_size(min(zoom / INCH * dpi, math.sqrt(_MAX_PIXELS / math.prod(self.size))))
        # Stretch to the rounded size, so that no transparent line is left along an edge.
        fills = math.isclose(self._view.w * height, self._view.h * width, rel_tol=0.005)
        root = self._make_root(self._view, (math.ceil(width), math.ceil(height)), fills)
        return crop_image(self._render(root), frame, dpi)

    def _render(self, root: Element) -> Bitmap:
        fonts, markup = [FONTS] * (root.find(".//text") is not None), tostring(root)
        png = fetch_or_make(make_key("svg art", markup), lambda: run_rasteriser(["svg", *fonts], markup, self._name))
        return PIL.Image.open(BytesIO(png)).convert("RGBA")


def _measure_root(root: Element, name: LocatedStr, is_sheet: bool) -> tuple[Size, Box]:
    """Return the page's size in CSS pixels, and the area that it shows. A sheet needs no page."""
    width, height = parse_length(root.get("width", "")), parse_length(root.get("height", ""))
    view = parse_view_box(root)
    size = (width, height) if width and height else (view.w, view.h) if view else None
    if size is None or not all(1e-6 < length < 1e9 for length in size) or max(size) > 1e4 * min(size):
        if is_sheet:
            return (_PATH_SIZE, _PATH_SIZE), Box(0, 0, _PATH_SIZE, _PATH_SIZE)
        hint = "set its page size in a drawing program, and save it again"
        raise KitError("bad-image", f"{name} does not say how large it is", name.at, hint)
    return size, view or Box(0, 0, *size)
