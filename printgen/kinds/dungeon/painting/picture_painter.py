"""Cuts the picture of an imported map into the parts that each piece shows."""

import math

import numpy as np
import PIL.Image

from printgen.art.context import RenderContext
from printgen.assets.images import LOW_DPI
from printgen.assets.images.decoding import decode_upright, open_raster
from printgen.assets.images.encoding import encode_image
from printgen.model.diagnostic import KitError, LocatedStr
from printgen.model.drawing import Drawing, Image
from printgen.model.floor_plan import GridStyle, MapPicture
from printgen.model.geometry import INCH, Box
from printgen.model.layers import intersect_boxes
from printgen.source.maps.sketch import Sketch

# Small pixels are enlarged to about this resolution, so that viewers and printers do not blur them.
_CRISP_DPI = 150
_FEWEST_PIXELS = 4


class PicturePainter:
    """Holds a map's picture, decoded once. `name` is the file that it came from."""

    def __init__(self, picture: MapPicture, name: LocatedStr, dpi: float) -> None:
        self._box, self._crisp, self._dpi, self._at = picture.box, picture.crisp, dpi, name.at
        with open_raster(picture.data, name) as opened:
            image = decode_upright(opened)
        if image.mode == "RGBA":
            ground = PIL.Image.new("RGB", image.size, "white")
            ground.paste(image, mask=image)
            image = ground
        self._image, self._photo = image, picture.data.startswith(b"\xff\xd8")
        self.pixels_per_square = image.width / picture.box.w, image.height / picture.box.h

    def draw(self, window: Box, square: float, unit: float) -> Drawing:
        """Draw what is in `window`, for squares of `square` mm, in coordinates where they measure `unit`.

        Beyond its edge the picture's last pixels are repeated a little way, as bleed.
        """
        shown = intersect_boxes(window, self._box.inset(-4 / square))
        if shown is None:
            return ()
        (across, down), (width, height) = self.pixels_per_square, self._image.size
        left, top = math.floor(shown.x * across), math.floor(shown.y * down)
        right, bottom = math.ceil(shown.right * across), math.ceil(shown.bottom * down)
        x, y = min(max(left, 0), width - 1), min(max(top, 0), height - 1)
        part = self._image.crop((x, y, max(x + 1, min(right, width)), max(y + 1, min(bottom, height))))
        left, top = min(left, x), min(top, y)
        margins = (y - top, max(0, bottom - y - part.height)), (x - left, max(0, right - x - part.width)), (0, 0)
        if any(map(any, margins)):
            part = PIL.Image.fromarray(np.pad(np.asarray(part), margins, "edge"))
        box = Box(left / across * unit, top / down * unit, part.width / across * unit, part.height / down * unit)
        dpi = across / square * INCH
        if dpi > 1.1 * self._dpi:
            size = (max(1, round(side * self._dpi / dpi)) for side in part.size)
            part = part.resize((next(size), next(size)), PIL.Image.Resampling.LANCZOS, reducing_gap=2)
        elif self._crisp and (times := round(_CRISP_DPI / dpi)) > 1:
            part = part.resize((part.width * times, part.height * times), PIL.Image.Resampling.NEAREST)
        return (Image(encode_image(part, self._photo), box, self._at),)

    def detect_grid(self) -> bool:
        """Return whether the picture shows a grid: along most lines between squares, both ways, a fine edge."""
        grey = self._image.convert("L")
        return all(
            _has_lines(np.asarray(image.resize((image.width, min(image.height, 400)), PIL.Image.Resampling.BOX)), step)
            for image, step in zip(
                (grey, grey.transpose(PIL.Image.Transpose.TRANSPOSE)), self.pixels_per_square, strict=True
            )
        )


def load_picture(
    picture: MapPicture, sketch: Sketch, grid: GridStyle | None, name: LocatedStr, square: float, render: RenderContext
) -> tuple[PicturePainter, GridStyle]:
    """Decode a map's picture, say what is doubtful about it, and return it with the grid to draw on it."""
    painter, report = PicturePainter(picture, name, render.dpi), render.report
    (across, down), (_, _, w, h) = painter.pixels_per_square, picture.box
    if sketch.has_grid is None and min(across, down) < _FEWEST_PIXELS:
        message = f"{name} has too few pixels to be a map of {w:g} × {h:g} squares"
        hint = f"count its squares, not its pixels: import: {{file: {name}, squares: [columns, rows]}}"
        raise KitError("bad-value", message, name.at, hint)
    if sketch.has_grid is None and abs(across / down - 1) > 0.03:
        message = (
            f"{name} is stretched to fill {w:g} × {h:g} squares, which measure {across:.0f} × {down:.0f} of its pixels"
        )
        report.warning(
            "map-stretched", message, name.at, f"count again: at {w:g} columns it has {h * down / across:.3g} rows"
        )
    if not picture.crisp and (dpi := min(across, down) / square * INCH) < LOW_DPI / 1.5:
        message = f"{name} has {dpi:.0f} dpi at true scale, and will look a little soft"
        report.note(
            "low-resolution",
            message,
            name.at,
            f"{math.ceil(LOW_DPI * square / INCH)} pixels to a square would be sharp",
        )
    if grid or sketch.has_grid is not None:
        return painter, grid or ("hexes" if sketch.hex_counts else "squares")
    if painter.detect_grid():
        report.note(
            "guessed-grid",
            f"{name} seems to have a grid, so none is added",
            name.at,
            "to draw one, write grid: squares",
        )
        return painter, "none"
    report.note(
        "guessed-grid",
        f"{name} seems to have no grid, so one is drawn on it",
        name.at,
        "to leave it out, write grid: none",
    )
    return painter, "squares"


def _has_lines(pixels: "np.typing.NDArray[np.uint8]", step: float) -> bool:
    """Return whether the columns of pixels that are multiples of `step` stand out from those between them."""
    if step < 8 or pixels.shape[1] < 1.9 * step:
        return False
    reach, levels = max(1, round(step / 30)), pixels.astype(np.int16)
    ridges = np.abs(2 * levels - np.roll(levels, 2 * reach, 1) - np.roll(levels, -2 * reach, 1))
    # A grid line runs down most of a column, and a wall does not.
    strength = np.percentile(ridges, 40, axis=0)

    def measure(phase: float) -> float:
        centers = np.arange(1 + phase, pixels.shape[1] / step - 0.4) * step
        near = [strength[max(0, round(x) - reach - 1) : round(x) + reach + 1].max() for x in centers]
        return float(np.median(near)) if near else 0

    return measure(0) > 2 + 1.8 * max(measure(-0.3), measure(-0.63))
