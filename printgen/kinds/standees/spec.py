"""The keys of standees."""

from typing import Any, Literal

from printgen.source.kit import PartSpec
from printgen.source.spec import REQUIRED, Spec, key
from printgen.source.tree import Items, Scalar
from printgen.source.values import Choice, Copies, Length, Name, Paint, Words


class PortraitSpec(Spec):
    """What one side of a figure shows. A bare name stands for `icon`, or for `image` if it is a file's."""

    icon: Name | None = key(None, "A bundled icon: see `printgen list icons`.")
    image: Words | None = key(None, "A picture file, in place of an icon.")
    fit: Choice[Literal["cover", "contain"]] = key("contain", "Crop the picture to fill its place, or show all of it.")

    @classmethod
    def shorthand(cls, node: Scalar | Items) -> dict[str, Any] | None:
        return {"image" if "." in node else "icon": node} if isinstance(node, Scalar) else None


class StandeeSpec(PortraitSpec):
    """One figure. With no icon and no image, it is left blank to draw on."""

    name: Words | None = key(None, "Printed at its feet.")
    color: Paint | None = key(None, "Its colour. The kit's if left out.")
    back: PortraitSpec | None = key(None, "The figure seen from behind. Made from the front if left out.")
    height: Length | None = key(None, "Its height, if it is not the part's.")
    copies: Copies = key(1, "How many to print.")


class StandeesSpec(PartSpec):
    """Figures that fold over and stand, or markers that straddle a wall."""

    standees: list[StandeeSpec] = key(REQUIRED, "The figures.", min_length=1, max_length=1000)
    style: Choice[Literal["base", "straddle"]] = key("base", "Stand on a base, or hang over the top of a wall.")
    square: Length = key(22, "The side of the board's squares. A figure and its base are 1 mm narrower.")
    height: Length | None = key(None, "The height of each figure: 1.6 squares if left out, or 1.2 to straddle.")
