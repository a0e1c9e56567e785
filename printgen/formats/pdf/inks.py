"""How sRGB colours are written in a file."""

from typing import TYPE_CHECKING

from printgen.model.color import Color

if TYPE_CHECKING:
    from PIL.Image import Image


class Inks:
    """As they are, for a screen or a home printer."""

    space = "/DeviceRGB"

    def fill(self, color: Color, fine: bool) -> str:
        """The operator that sets a fill. `fine` is for text and the like, which blur if inks are out of register."""
        return " ".join(f"{level / 255:.4g}" for level in color) + " rg"

    def pixels(self, image: "Image") -> "Image":
        return image


RGB = Inks()
