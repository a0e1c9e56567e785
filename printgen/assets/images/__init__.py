"""Loads users' pictures. Each is read, turned upright, cropped and downsampled once."""

from pathlib import Path
from typing import Literal, Protocol

from printgen.assets.images.placement import ImagePlacement, compute_placement
from printgen.assets.images.raster import RasterImage, is_raster
from printgen.model.diagnostic import KitError, LocatedStr
from printgen.model.drawing import Drawing, Image, group
from printgen.model.geometry import INCH, Box, Size, format_mm, translate
from printgen.source.file_access import Files

DPI = 300
# Below this, a home printer shows the pixels.
LOW_DPI = 150
_MAX_LOW_DPI_WARNINGS = 5
ImageFit = Literal["cover", "contain"]


class ImageFile(Protocol):
    """An opened picture file. `size` is upright, in its own units; `densities` are its likely units per inch."""

    size: Size
    densities: tuple[float, ...]

    def draw(self, frame: ImagePlacement, dpi: float) -> Drawing: ...


class ImageLoader:
    """Loads, caches and places one kit's pictures. `dpi` is the highest resolution that is kept."""

    def __init__(self, files: Files, dpi: float = DPI) -> None:
        self._files, self._dpi = files, dpi
        self._opened: dict[Path, ImageFile] = {}
        self._drawings: dict[tuple[Path, float, float, ImageFit, float], Drawing] = {}
        self._faults: dict[Path, KitError] = {}
        self._low_dpi_ranks: dict[Path, int] = {}

    def get_aspect(self, name: LocatedStr) -> float:
        """Return a picture's width over its height, once it is upright."""
        width, height = self._open_image(self._files.find(name), name).size
        return width / height

    def place(self, name: LocatedStr, box: Box, how: ImageFit = "cover", bleed: float = 0) -> Drawing:
        """Draw the picture file `name` in `box`, undistorted. With `bleed`, it also runs that far beyond the box."""
        path = self._files.find(name)
        art = self._open_image(path, name)
        framed = compute_placement(art.size, art.densities, (box.w, box.h), how == "cover", bleed)
        key = path, round(box.w, 3), round(box.h, 3), how, bleed
        if key not in self._drawings:
            try:
                self._drawings[key] = art.draw(framed, self._dpi)
            except KitError as problem:
                self._faults[path] = problem
                raise
        if isinstance(art, RasterImage):
            self._check_resolution(path, name, art.size, framed)
        shift = translate(box.x, box.y)
        return tuple(
            Image(item.picture, shift.map_box(item.box), name.at) if isinstance(item, Image) else group([item], shift)
            for item in self._drawings[key]
        )

    def _open_image(self, path: Path, name: LocatedStr) -> ImageFile:
        if path in self._faults:
            fault = self._faults[path].diagnostic
            raise KitError(fault.code, fault.message, name.at, fault.hint)
        if path not in self._opened:
            try:
                self._opened[path] = _read_image(path, name, self._files)
            except KitError as problem:
                self._faults[path] = problem
                raise
        return self._opened[path]

    def _check_resolution(self, path: Path, name: LocatedStr, size: Size, framed: ImagePlacement) -> None:
        dpi = size[0] / framed.whole.w * INCH
        if round(dpi) >= LOW_DPI:
            return
        printed = " × ".join(format_mm(round(length, 1)) for length in framed.whole[2:])
        enough = " × ".join(str(round(length * DPI / dpi)) for length in size)
        message = f"{name} has {dpi:.0f} dpi at its printed size ({printed} mm), and will look blurred"
        hint = f"it needs {LOW_DPI} dpi, and {enough} pixels would be sharp: use a larger picture, or a smaller box"
        rank = min(self._low_dpi_ranks.setdefault(path, len(self._low_dpi_ranks) + 1), _MAX_LOW_DPI_WARNINGS)
        self._files.report.warning("low-resolution", message, name.at, hint, cause=rank)


def _read_image(path: Path, name: LocatedStr, files: Files) -> ImageFile:
    data = files.read(path, name.at)
    if is_raster(data):
        # The bytes are not kept: a deck may have hundreds of large photographs.
        return RasterImage(data, name, lambda: files.read(path, name.at))
    from printgen.assets.images.svg import SvgImage

    return SvgImage(data, path, name, files)
