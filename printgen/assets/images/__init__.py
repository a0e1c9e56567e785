"""Loads users' pictures. Each is read, turned upright, cropped and downsampled once."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from printgen.assets.images.notices import DPI, LOW_DPI, PlacementNotices
from printgen.assets.images.placement import ImageFit, ImagePlacement, compute_placement
from printgen.assets.images.raster import RasterHeader, RasterImage, read_header
from printgen.assets.picture_jobs import PictureFile
from printgen.assets.picture_names import split_fragment
from printgen.cache import get_cache, hash_file, make_key
from printgen.model.diagnostic import KitError, LocatedStr
from printgen.model.drawing import Drawing, Image, group
from printgen.model.geometry import Box, Size, translate
from printgen.source.file_access import Files
from printgen.source.picture_types import is_pdf, is_raster

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

    from printgen.assets.images.pdf_pages import PdfPage

__all__ = ["DPI", "LOW_DPI", "ImageFit", "ImageLoader"]
# Draws what stands in for a missing picture, given its name and its box.
PlaceholderPainter = Callable[[str, Box], Drawing]


class ImageFile(Protocol):
    """An opened picture. `size` is upright, in its own units; `densities` are its likely units per inch.

    `own_bleed` is the bleed that the file itself says it has, in those units.
    """

    size: Size
    densities: tuple[float, ...]
    own_bleed: float | None

    def draw(self, frame: ImagePlacement, dpi: float) -> Drawing: ...


class ImageLoader:
    """Loads, caches and places one kit's pictures. `dpi` is the highest resolution that is kept.

    A name may pick a part of its file: `sheet.svg#stone`, `cards.pdf#3`.
    With `placeholder`, a missing file is a warning.
    """

    def __init__(self, files: Files, dpi: float = DPI, placeholder: PlaceholderPainter | None = None) -> None:
        self._files, self._dpi, self._placeholder = files, dpi, placeholder
        self._notices = PlacementNotices(files.report)
        self._contents: dict[Path, RasterImage | Element | list[PdfPage]] = {}
        self._opened: dict[tuple[Path, str], ImageFile] = {}
        self._drawings: dict[tuple[ImageFile, float, float, ImageFit, float, float | None], Drawing] = {}
        self._faults: dict[Path, KitError] = {}

    def get_aspect(self, name: LocatedStr) -> float:
        """Return a picture's width over its height, once it is upright."""
        width, height = self._open_image(path, name).size if (path := self._find_file(name)) else (1, 1)
        return width / height

    def count_pages(self, name: LocatedStr) -> int:
        """Return the number of pages in a PDF, or 1 for another picture."""
        content = self._read_file(path, name) if (path := self._find_file(name)) else None
        return len(content) if isinstance(content, list) else 1

    def get_print_size(self, name: LocatedStr) -> Size | None:
        """Return the trimmed size of a PDF's page in millimetres, or None for another picture."""
        return getattr(self._open_image(path, name), "print_size", None) if (path := self._find_file(name)) else None

    def place(
        self, name: LocatedStr, box: Box, how: ImageFit = "cover", bleed: float = 0, own_bleed: float | None = None
    ) -> Drawing:
        """Draw the picture `name` in `box`. With `bleed`, it also runs that far beyond the box.

        `own_bleed` is the bleed that the picture includes, in millimetres. It is guessed if nothing states it.
        """
        if (path := self._find_file(name)) is None:
            return self._placeholder(name, box.inset(-bleed)) if self._placeholder else ()
        art, room = self._open_image(path, name), (box.w, box.h)
        if own_bleed is None and (marked := art.own_bleed) is not None:
            zooms = (side / (length - 2 * marked) for side, length in zip(room, art.size, strict=True))
            own_bleed = marked * (min if how == "contain" else max)(zooms)
        framed = compute_placement(art.size, art.densities, room, how, bleed, own_bleed)
        key = art, round(box.w, 3), round(box.h, 3), how, bleed, own_bleed
        if key not in self._drawings:
            try:
                self._drawings[key] = art.draw(framed, self._dpi)
            except KitError as problem:
                self._faults[path] = problem
                raise
        if isinstance(art, RasterImage):
            self._notices.check_resolution(path, name, art.size, framed)
        if bleed:
            self._notices.check_trim(name, room, framed)
        shift = translate(box.x, box.y)
        return tuple(
            Image(item.picture, shift.map_box(item.box), name.at) if isinstance(item, Image) else group([item], shift)
            for item in self._drawings[key]
        )

    def _find_file(self, name: LocatedStr) -> Path | None:
        """Return a picture's file, or None if it is missing from a draft."""
        # Pictures have cache entries of their own, and are opened once for all parts: a journal would miss some.
        self._files.spoil_journal()
        try:
            return self._files.find(split_fragment(name)[0])
        except KitError as problem:
            fault = problem.diagnostic
            if not self._placeholder or fault.code != "missing-file":
                raise
            message = f"{fault.message}, so a placeholder is printed"
            self._files.report.warning("missing-picture", message, name.at, fault.hint, cause=message)
            return None

    def _read_file(self, path: Path, name: LocatedStr) -> "RasterImage | Element | list[PdfPage]":
        if path in self._faults:
            fault = self._faults[path].diagnostic
            raise KitError(fault.code, fault.message, name.at, fault.hint)
        if path not in self._contents:
            try:
                self._contents[path] = _read_content(path, split_fragment(name)[0], self._files)
            except KitError as problem:
                self._faults[path] = problem
                raise
        return self._contents[path]

    def _open_image(self, path: Path, name: LocatedStr) -> ImageFile:
        content, (file, part) = self._read_file(path, name), split_fragment(name)
        if isinstance(content, RasterImage):
            return content
        if isinstance(content, list):
            return self._pick_page(content, file, part)
        if (path, part) not in self._opened:
            from printgen.assets.images.svg.image import SvgImage

            self._opened[path, part] = SvgImage(content, part, file, self._files.report)
        return self._opened[path, part]

    def _pick_page(self, pages: "list[PdfPage]", file: LocatedStr, part: str) -> "PdfPage":
        number = part.lower().removeprefix("page=") or "1"
        hint = f'write "{file}#2" for page 2'
        if not (number.isdecimal() and len(number) < 9 and 1 <= int(number) <= len(pages)):
            raise KitError("bad-image", f'{file} has no page "{part}": its last is {len(pages)}', file.at, hint)
        if not part and len(pages) > 1:
            message = f"{file} has {len(pages)} pages, and only the first is drawn"
            self._files.report.note("first-frame", message, file.at, hint, cause=file)
        return pages[int(number) - 1]


def _read_content(path: Path, name: LocatedStr, files: Files) -> "RasterImage | Element | list[PdfPage]":
    """Open a picture's file. One of pixels that has not changed since an earlier build is not read at all."""
    read, stamp = partial(files.read, path, name.at), files.stamp(path)

    def keeps_its_stamp() -> bool:
        return stamp is not None and files.stamp(path) == stamp

    key = stamp and make_key("picture header", stamp)
    if key and (entry := get_cache().get(key)):
        digest, header = json.loads(entry)
        file = PictureFile(bytes.fromhex(digest), read, keeps_its_stamp)
        return RasterImage(RasterHeader(*header), name, file, files.report)
    file = PictureFile(hash_file(data := read()), read, keeps_its_stamp)
    if is_raster(data):
        header = read_header(data, name)
        if key and keeps_its_stamp():
            get_cache().put(key, json.dumps([file.digest.hex(), header]).encode())
        return RasterImage(header, name, file, files.report)
    if is_pdf(data):
        from printgen.assets.images.pdf_pages import read_pdf_pages

        return read_pdf_pages(data, path, file, name, files.report)
    from printgen.assets.images.svg.reader import SvgReader

    return SvgReader(name, files).read(data, path)
