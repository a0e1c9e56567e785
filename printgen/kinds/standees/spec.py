"""The specs of standees."""

from typing import Annotated, Any, ClassVar, Literal

from printgen.kinds.common.card_list.entry_specs import EntryListKeys, allow_list_file
from printgen.kinds.common.specs import PictureKeys, expand_icon_or_image
from printgen.source.field_types import Choice, ColorValue, Copies, Flag, Length, Words, require_min_length
from printgen.source.kit import PartSpec
from printgen.source.validation import key
from printgen.source.yaml.nodes import Scalar, SequenceNode

MIN_FIGURE_SIZE = 12
StandeeStyle = Choice[Literal["base", "straddle"]]
FigureLength = Annotated[Length, require_min_length(MIN_FIGURE_SIZE)]


class PortraitSpec(PictureKeys):
    """What one side of a figure shows. A bare name stands for `icon`, or for `image` if it is a file's."""

    @classmethod
    def shorthand(cls, node: Scalar | SequenceNode) -> dict[str, Any] | None:
        return expand_icon_or_image(node) if isinstance(node, Scalar) else None


class BackSpec(PortraitSpec):
    """A figure from behind. The word `same`, an icon's name or a picture's file may stand alone."""

    use: Choice[Literal["same"]] | None = key(None, "`same` repeats the front's picture as it is.")

    @classmethod
    def shorthand(cls, node: Scalar | SequenceNode) -> dict[str, Any] | None:
        return {"use": node} if isinstance(node, Scalar) and node.strip().lower() == "same" else super().shorthand(node)


class StandeeSpec(PortraitSpec):
    """One figure. With no icon and no image, it is left blank to draw on."""

    name: Words | None = key(None, "Printed at its feet.")
    color: ColorValue | None = key(None, "Its colour, if it is not the part's.")
    back: BackSpec | None = key(None, "The figure seen from behind. Made from the front if left out.")
    height: FigureLength | None = key(None, "Its height, if it is not the part's.")
    style: StandeeStyle | None = key(None, "Its style, if it is not the part's.")
    copies: Copies = key(1, "How many to print.")
    numbered: Flag | None = key(None, "Whether its copies are numbered from 1, if that is not as the part says.")

    @property
    def behind(self) -> PortraitSpec | None:
        """The portrait for the back, or None if the back is to be derived from the front."""
        if self.back and (self.back.icon or self.back.image):
            return self.back
        return self if self.back and self.back.use and (self.icon or self.image) else None


class StandeesSpec(EntryListKeys, PartSpec):
    """Figures that fold over and stand, or markers that straddle a wall."""

    ENTRY_KEY: ClassVar[str] = "standees"
    standees: Annotated[list[StandeeSpec], allow_list_file(list[StandeeSpec])] = key(
        [], "The figures, or a file with a row for each.", min_length=1, max_length=1000
    )
    style: StandeeStyle = key("base", "Stand on a base, or hang over the top of a wall.")
    square: FigureLength = key(22, "The side of the board's squares. A figure and its base are 1 mm narrower.")
    height: FigureLength | None = key(None, "The height of each figure: 1.6 squares if left out, or 1.2 to straddle.")
    color: ColorValue | None = key(None, "Their colour. The kit's if left out.")
    numbered: Flag = key(False, "Numbers the copies of each figure that has several, to tell them apart in play.")
