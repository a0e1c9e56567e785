"""Users' pictures: read, turned upright, cropped and downsampled once."""

from io import BytesIO
from pathlib import Path
from typing import Literal

import PIL.Image
from PIL import ImageOps

from printgen.model.diagnostic import Located, Problem
from printgen.model.drawing import Drawing, Image, Picture
from printgen.model.geometry import INCH, Box, fit
from printgen.source.files import Files

DPI = 300
Fit = Literal["cover", "contain"]


class Pictures:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._ready: dict[tuple[Path, float, float, Fit], Picture] = {}

    def place(self, name: Located, box: Box, how: Fit = "cover", bleed: float = 0) -> Drawing:
        """The picture file `name` in `box`, undistorted. With `bleed`, it also runs that far beyond the box."""
        path = self._files.find(name)
        box = box.inset(-bleed)
        key = path, round(box.w, 2), round(box.h, 2), how
        if key not in self._ready:
            self._ready[key] = _prepared(self._open(path, name), box, how)
        picture = self._ready[key]
        natural = Box(0, 0, picture.width, picture.height)
        return (Image(picture, box if how == "cover" else fit(natural, box).box(natural), name.at),)

    def _open(self, path: Path, name: Located) -> PIL.Image.Image:
        try:
            image = PIL.Image.open(BytesIO(self._files.read(path, name.at)), formats=("PNG", "JPEG", "WEBP"))
            return ImageOps.exif_transpose(image).convert("RGBA" if image.has_transparency_data else "RGB")
        except (OSError, ValueError, SyntaxError) as error:
            message = f"{name} is damaged, or is not a picture"
            raise Problem("bad-image", message, name.at, "save it as PNG or JPEG") from error


def _prepared(image: PIL.Image.Image, box: Box, how: Fit) -> Picture:
    wanted = box.w / INCH * DPI, box.h / INCH * DPI
    ratios = image.width / wanted[0], image.height / wanted[1]
    share = min(1, min(ratios) if how == "cover" else max(ratios))
    size = max(1, round(wanted[0] * share)), max(1, round(wanted[1] * share))
    image = (ImageOps.fit if how == "cover" else ImageOps.contain)(image, size, PIL.Image.Resampling.LANCZOS)
    image.save(data := BytesIO(), "PNG")
    return Picture("png", data.getvalue(), image.width, image.height, image.mode == "RGBA")
