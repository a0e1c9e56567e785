"""The colour space in which a PDF's colours are written."""

from typing import TYPE_CHECKING

from printgen.model.color import Color, measure_lightness

if TYPE_CHECKING:
    from PIL.Image import Image


class ColorSpace:
    """Writes sRGB colours unchanged, for a screen or a home printer. `CmykColorSpace` converts them."""

    space = "/DeviceRGB"
    # How many straight stretches it takes, in this space, to follow a blend of two sRGB colours.
    blend_steps = 1

    def format_fill(self, color: Color, fine: bool) -> str:
        """Return the operator that sets a fill colour.

        `fine` is for text and thin lines, which blur if inks are out of register.
        """
        return " ".join(f"{level / 255:.4g}" for level in color) + " rg"

    def convert_image(self, image: "Image") -> "Image":
        return image


class _GreyColorSpace(ColorSpace):
    """Writes only lightness, for masks, which then mean the same in an RGB file and a CMYK one."""

    space = "/DeviceGray"

    def format_fill(self, color: Color, fine: bool) -> str:
        return f"{measure_lightness(color):.4f} g"

    def convert_image(self, image: "Image") -> "Image":
        return image.convert("L", (0.2125, 0.7154, 0.0721, 0))


RGB = ColorSpace()
GREYS = _GreyColorSpace()
