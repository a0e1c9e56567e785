"""The keys of a rule sheet."""

from typing import Annotated

from pydantic import AfterValidator

from printgen.source.field_types import ColorValue, Flag, Name, TypeSize, Whole, Words
from printgen.source.kit import PartSpec
from printgen.source.validation import REQUIRED, InvalidValue, key
from printgen.text.typesetter import MIN_FONT_SIZE

SMALLEST_TEXT = 7.5
_LARGEST_TEXT = 24


def _check_text_size(size: float) -> float:
    if not MIN_FONT_SIZE <= size <= _LARGEST_TEXT:
        raise InvalidValue(f"must be between {MIN_FONT_SIZE:g} and {_LARGEST_TEXT} points")
    return size


class SheetSpec(PartSpec):
    """Rules or a player aid, from Markdown."""

    text: Words = key(REQUIRED, "The Markdown itself, or the name of a .md file.")
    columns: Whole = key(2, "How many columns the text runs in.", ge=1, le=4)
    size: Annotated[TypeSize, AfterValidator(_check_text_size)] = key(10, "The type size, in points.")
    pages: Whole | None = key(None, "The most pages it may take. The type shrinks to suit, down to 7.5 points.", ge=1)
    two_sided: Flag = key(True, "Whether pages go on both sides of the paper.")
    color: ColorValue | None = key(None, "The colour of the banner and headings. The kit's if left out.")
    icon: Name | None = key(None, "The emblem in the banner. The kit's if left out.")
    copies: Whole = key(1, "How many to print, such as one for each player.", ge=0, le=100)
