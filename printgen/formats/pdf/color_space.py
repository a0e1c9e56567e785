"""The colour space in which a PDF's colours are written."""

from typing import TYPE_CHECKING

from printgen.model.color import Color

if TYPE_CHECKING:
    from PIL.Image import Image


class ColorSpace:
    """Writes sRGB colours unchanged, for a screen or a home printer. `CmykColorSpace` converts them."""

    space = "/DeviceRGB"

    def format_fill(self, color: Color, fine: bool) -> str:
        """Return the operator that sets a fill colour.

        `fine` is for text and thin lines, which blur if inks are out of register.
        """
        return " ".join(f"{level / 255:.4g}" for level in color) + " rg"

    def convert_image(self, image: "Image") -> "Image":
        return image


RGB = ColorSpace()
