"""Loads users' pictures. Each is read, turned upright, cropped and downsampled once."""

from pathlib import Path
from typing import Literal, Protocol

from printgen.draw.images.framing import Frame, frame
from printgen.draw.images.pixels import Pixels, is_pixels
from printgen.model.diagnostic import Located, Problem
from printgen.model.drawing import Drawing, Image, group
from printgen.model.geometry import INCH, Box, Size, mm, move
from printgen.source.files import Files

DPI = 300
# Below this, a home printer shows the pixels.
LOW_DPI = 150
_NAMED = 5
Fit = Literal["cover", "contain"]


class Art(Protocol):
    """An opened picture file. `size` is upright, in its own units; `densities` are its likely units per inch."""

    size: Size
    densities: tuple[float, ...]

    def draw(self, frame: Frame, dpi: float) -> Drawing: ...


class Pictures:
    """Loads, caches and places one kit's pictures. `dpi` is the highest resolution that is kept."""

    def __init__(self, files: Files, dpi: float = DPI) -> None:
        self._files, self._dpi = files, dpi
        self._opened: dict[Path, Art] = {}
        self._drawings: dict[tuple[Path, float, float, Fit, float], Drawing] = {}
        self._faults: dict[Path, Problem] = {}
        self._low_dpi_ranks: dict[Path, int] = {}

    def aspect(self, name: Located) -> float:
        """Return a picture's width over its height, once it is upright."""
        width, height = self._open(self._files.find(name), name).size
        return width / height

    def place(self, name: Located, box: Box, how: Fit = "cover", bleed: float = 0) -> Drawing:
        """Draw the picture file `name` in `box`, undistorted. With `bleed`, it also runs that far beyond the box."""
        path = self._files.find(name)
        art = self._open(path, name)
        framed = frame(art.size, art.densities, (box.w, box.h), how == "cover", bleed)
        key = path, round(box.w, 3), round(box.h, 3), how, bleed
        if key not in self._drawings:
            try:
                self._drawings[key] = art.draw(framed, self._dpi)
            except Problem as problem:
                self._faults[path] = problem
                raise
        if isinstance(art, Pixels):
            self._check_resolution(path, name, art.size, framed)
        shift = move(box.x, box.y)
        return tuple(
            Image(item.picture, shift.box(item.box), name.at) if isinstance(item, Image) else group([item], shift)
            for item in self._drawings[key]
        )

    def _open(self, path: Path, name: Located) -> Art:
        if path in self._faults:
            fault = self._faults[path].diagnostic
            raise Problem(fault.code, fault.message, name.at, fault.hint)
        if path not in self._opened:
            try:
                self._opened[path] = _read(path, name, self._files)
            except Problem as problem:
                self._faults[path] = problem
                raise
        return self._opened[path]

    def _check_resolution(self, path: Path, name: Located, size: Size, framed: Frame) -> None:
        dpi = size[0] / framed.whole.w * INCH
        if round(dpi) >= LOW_DPI:
            return
        printed = " × ".join(mm(round(length, 1)) for length in framed.whole[2:])
        enough = " × ".join(str(round(length * DPI / dpi)) for length in size)
        message = f"{name} has {dpi:.0f} dpi at its printed size ({printed} mm), and will look blurred"
        hint = f"it needs {LOW_DPI} dpi, and {enough} pixels would be sharp: use a larger picture, or a smaller box"
        rank = min(self._low_dpi_ranks.setdefault(path, len(self._low_dpi_ranks) + 1), _NAMED)
        self._files.report.warning("low-resolution", message, name.at, hint, cause=rank)


def _read(path: Path, name: Located, files: Files) -> Art:
    data = files.read(path, name.at)
    if is_pixels(data):
        # The bytes are not kept: a deck may have hundreds of large photographs.
        return Pixels(data, name, lambda: files.read(path, name.at))
    from printgen.draw.images.svg import Svg

    return Svg(data, path, name, files)
