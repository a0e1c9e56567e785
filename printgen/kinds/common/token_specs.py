"""The specs of tokens, used by the tokens kind and for the markers of a track."""

from typing import Annotated, Any, Literal

from printgen.art.token_geometry import TokenShapeName
from printgen.assets.icons import is_icon_name
from printgen.kinds.common.specs import FIT_HELP, NumberedEntry, PictureKeys, expand_icon_or_image
from printgen.model.diagnostic import quote_text
from printgen.source.field_types import (
    Choice,
    ColorValue,
    Copies,
    FitChoice,
    Length,
    ShapeChoice,
    Words,
    require_min_length,
)
from printgen.source.kit import PartSpec
from printgen.source.ranges import Range
from printgen.source.validation import REQUIRED, InvalidValue, key
from printgen.source.yaml.nodes import Scalar, SequenceNode

TokenFinish = Literal["counter", "coin"]
TokenShape = ShapeChoice[TokenShapeName]
TokenSize = Annotated[Length, require_min_length(8)]


class TokenFace(PictureKeys):
    """One side of a token."""

    title: Words | None = key(None, "A small legend: round the rim, or along the foot of a square or a hexagon.")
    text: Words | None = key(None, "A value or a word, set large. Beside a picture, it goes on a badge.")
    fit: FitChoice = key("cover", FIT_HELP)
    color: ColorValue | None = key(None, "The colour. A back has its front's, and a front the part's, if left out.")


class TokenBack(TokenFace):
    """The other side of a token. The word `same`, an icon's name or a picture's file may stand alone."""

    use: Choice[Literal["same"]] | None = key(None, "`same` repeats the front, but for the keys given here.")

    @classmethod
    def shorthand(cls, node: Scalar | SequenceNode) -> dict[str, Any] | None:
        if not isinstance(node, Scalar):
            return None
        if (name := node.strip().lower()) == "same":
            return {"use": node}
        if "." not in name and not is_icon_name(node):
            raise InvalidValue(
                f"cannot be {quote_text(node)}", "write same, or what it shows: {icon: skull-crack} or {text: 5}"
            )
        return expand_icon_or_image(node)


class Token(NumberedEntry, TokenFace):
    """One design. A bare value stands for `text`, a run for `numbers`, and a picture's file for `image`."""

    copies: Copies = key(1, "How many to print, of each number if there are `numbers`.")
    numbers: Range | None = key(None, "Makes a token for each number, in place of `text`: 1..4.")
    shape: TokenShape | None = key(None, "Its shape, if not the part's.")
    size: TokenSize | None = key(None, "Its width, if not the part's.")
    style: Choice[TokenFinish] | None = key(None, "Its style, if not the part's.")
    back: TokenBack | None = key(None, "Its other side, if not the part's.")


class TokensSpec(PartSpec):
    """Counters and coins to cut out."""

    tokens: list[Token] = key(REQUIRED, "The designs.", min_length=1)
    shape: TokenShape = key("round", "The shape of the tokens.")
    size: TokenSize = key(20, "Their width: a circle's diameter, a square's side, a hexagon's from side to side.")
    style: Choice[TokenFinish] = key(
        "counter", "A counter has a pale field in a coloured rim; a coin is struck in metal."
    )
    color: ColorValue | None = key(None, "Their colour. If left out, gold for coins and the kit's for counters.")
    back: TokenBack | None = key(None, "Their other side: `same`, or what it shows. With none, they are one-sided.")
