"""Converts sRGB colours and images to CMYK."""

from io import BytesIO
from typing import Any

import PIL.Image
from PIL import ImageCms, ImageMath

from printgen.formats.pdf.color_space import ColorSpace
from printgen.model.color import Color

# A colour counts as black if it is no lighter and no more tinted than this. The default `INK` does.
_BLACK_LEVEL, _BLACK_TINT = 48, 12


class CmykColorSpace(ColorSpace):
    """Converts colours through an ICC `profile`, and caps the total of the four inks at `limit` percent.

    Raises ValueError if the profile is not a CMYK press's.
    """

    space = "/DeviceCMYK"
    blend_steps = 8

    def __init__(self, profile: bytes, limit: float) -> None:
        try:
            settings = ImageCms.ImageCmsProfile(BytesIO(profile))
            if settings.profile.device_class != "prtr":
                raise ValueError("not a printer's profile")
            # Colours that the press can print stay as they are; the darkest are lifted to its own black.
            intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
            self._transform = ImageCms.buildTransform(
                ImageCms.createProfile("sRGB"), settings, "RGB", "CMYK", intent, flags
            )
        except (OSError, ImageCms.PyCMSError) as error:
            raise ValueError(str(error)) from error
        self.profile = profile
        self.description = (settings.profile.profile_description or "").strip()
        self.version = settings.profile.version
        # One step under the limit, so that no reader's rounding finds it exceeded.
        self._most = int(limit * 255 / 100) - 1

    def format_fill(self, color: Color, fine: bool) -> str:
        tint = max(color) - min(color)
        if fine and max(color) <= _BLACK_LEVEL and tint <= _BLACK_TINT:
            return "0 0 0 1 k"
        if fine and not tint:
            return f"0 0 0 {1 - color.r / 255:.4g} k"
        levels = self.convert_image(PIL.Image.new("RGB", (1, 1), tuple(color))).tobytes()
        return " ".join(f"{level / 255:.4g}" for level in levels) + " k"

    def convert_image(self, image: PIL.Image.Image) -> PIL.Image.Image:
        """Convert an image to CMYK.

        Over the ink limit, cyan, magenta and yellow are reduced in proportion. Black is kept, since it holds the
        detail.
        """
        c, m, y, k = self._transform.apply(image).split()
        total: Any = ImageMath.lambda_eval(lambda v: v["max"](v["c"] + v["m"] + v["y"], 1), c=c, m=m, y=y)
        room: Any = ImageMath.lambda_eval(lambda v: v["min"](self._most - v["k"], v["total"]), k=k, total=total)

        def limit_ink(ink: PIL.Image.Image) -> Any:
            return ImageMath.lambda_eval(
                lambda v: v["convert"](v["ink"] * v["room"] / v["total"], "L"), ink=ink, room=room, total=total
            )

        return PIL.Image.merge("CMYK", (limit_ink(c), limit_ink(m), limit_ink(y), k))
