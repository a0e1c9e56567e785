"""The specs of boards, their tracks and their spaces."""

import math
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator

from printgen.art.textures import TextureName
from printgen.kinds.common.specs import FIT_HELP, NoSplitNumbers, NumberedEntry, PictureKeys, expand_text_or_image
from printgen.kinds.common.token_specs import Token
from printgen.model.diagnostic import Position
from printgen.model.geometry import Box, Size
from printgen.source import limits
from printgen.source.annotations import ReadWith
from printgen.source.field_types import (
    Choice,
    ColorValue,
    Coordinates,
    Copies,
    Dimensions,
    FitChoice,
    Length,
    Name,
    Seed,
    Translated,
    Whole,
    Words,
    read_size,
    require_min_length,
    require_scalar,
)
from printgen.source.kit import PartSpec
from printgen.source.quantities import parse_length
from printgen.source.ranges import Range, parse_range
from printgen.source.validation import REQUIRED, InvalidValue, Spec, key
from printgen.source.yaml.nodes import MappingNode, Scalar, SequenceNode


def check_size(box: Box, what: str, at: Position | None) -> None:
    """Enforce the limit on the length of a board's side."""
    hint = "use fewer or smaller spaces, or a wrap"
    limits.enforce(math.ceil(max(box.w, box.h)), limits.BOARD_SIDE_MM, what, "mm a side", at, hint)


def _parse_space_size(value: Any) -> Size:
    width, height = read_size(value) if isinstance(value, SequenceNode) else [parse_length(require_scalar(value))] * 2
    return width, height


def _expand_bare_range(value: Any) -> Any:
    """Expand a bare range of numbers to a list of one entry."""
    if not isinstance(value, Scalar):
        return value
    parse_range(value)
    entry = MappingNode({Scalar.of("numbers", value.at): value})
    entry.at = value.at
    return [entry]


def count_spaces(spaces: "list[Space]") -> int:
    """Count the spaces, with ranges and copies expanded."""
    return sum(space.copies * len(space.numbers or [0]) for space in spaces)


def _check_space_count(spaces: "list[Space]") -> "list[Space]":
    if count_spaces(spaces) > limits.RUN:
        raise InvalidValue(f"is over the limit of {limits.RUN:,} on one track", code="limit")
    return spaces


SpaceSize = Annotated[
    Size,
    ReadWith(
        _parse_space_size, {"anyOf": [{"type": ["number", "string"]}, {"type": "array", "minItems": 2, "maxItems": 2}]}
    ),
    require_min_length(6),
]


class Mark(PictureKeys):
    """What a space shows. A bare value stands for `text`, or for `image` if it is a picture's file."""

    text: Words | None = key(None, "A number or a word, set large.")
    title: Words | None = key(None, "A small caption along its foot.")
    color: ColorValue | None = key(None, "Its colour. Parchment, or sand on an oval, if left out.")

    @property
    def pictured(self) -> bool:
        return bool(self.icon or self.image)

    @classmethod
    def shorthand(cls, node: Scalar | SequenceNode) -> dict[str, Any] | None:
        return expand_text_or_image(node) if isinstance(node, Scalar) else None


class Space(NumberedEntry, Mark):
    """An entry in a list of spaces. With nothing to show, it is left blank to fill in by hand."""

    numbers: Range | None = key(None, "Makes a space for each number, in place of `text`: 9..0.")
    copies: Whole = key(1, "How many such spaces follow each other.", ge=1, le=limits.RUN)


Spaces = Annotated[
    list[Annotated[Space, Translated]],
    NoSplitNumbers,
    BeforeValidator(_expand_bare_range, json_schema_input_type=int | str | list[Space]),
    AfterValidator(_check_space_count),
]


class Track(Spec):
    """Spaces that follow each other."""

    spaces: Spaces = key(
        REQUIRED, "How many (10), a run of numbers (12..0), or a list of what each shows.", min_length=1
    )
    shape: Choice[Literal["row", "column", "oval"]] = key(
        "row", "A row goes under the tracks before it; a column or an oval goes to the right of the last."
    )
    title: Words | None = key(None, "Its name: on a tab above it, or in the middle of an oval.")
    icon: Name | None = key(None, "An icon beside its name.")
    color: ColorValue | None = key(
        None, "The colour of its frame, and of an oval's start line. The board's if left out."
    )
    size: SpaceSize | None = key(
        None, "A space's side, or [width, height]: 18 if left out. On an oval, [length, width of the lane]: 30."
    )
    marks: dict[Name, Annotated[Mark, Translated]] = key(
        {}, "What some spaces show besides, by their number or text: {0: {icon: skull-crack}}."
    )
    numerals: Choice[Literal["arabic", "roman", "none"]] = key("arabic", "How runs of numbers are written.")
    wrap: Whole | None = key(None, "Starts another row or column after this many spaces.", ge=1, le=limits.RUN)
    place: Coordinates | None = key(None, "Its top left corner, from the board's, to place it yourself.", alias="at")
    infield: Length | None = key(None, "The width of an oval's middle. The lane's width if left out.")
    direction: Choice[Literal["anticlockwise", "clockwise"]] = key("anticlockwise", "The way round an oval.")
    style: Choice[Literal["plain", "circus"]] = key("plain", "`circus` gives an oval sand, a spina and crowded stands.")


class BoardFace(Spec):
    """One side of a board."""

    tracks: list[Track] = key(REQUIRED, "Its tracks, in order.", min_length=1, max_length=200)
    title: Words | None = key(None, "A heading, on a band along the top.")
    text: Words | None = key(None, "A note along the foot.")
    icon: Name | None = key(None, "An emblem on either side of the heading.")
    color: ColorValue | None = key(None, "The colour of its frame. A back has its front's, and a front the part's.")
    texture: Choice[TextureName] | None = key(None, "The ground on which the tracks lie. Parchment if left out.")
    image: Words | None = key(None, "A picture file for that ground, laid over the texture if there is one.")
    fit: FitChoice = key("cover", FIT_HELP)
    seed: Seed = key("0", "Another number or word draws the texture, and a circus's crowd, differently.")


class Board(BoardFace):
    """A mat or a game board. One that is larger than a sheet comes in pieces to glue."""

    size: Dimensions | None = key(None, "[width, height]. Just what its tracks need if left out.")
    copies: Copies = key(1, "How many to print.")
    back: BoardFace | None = key(None, "Its other side. With none, it is one-sided.")


class TrackSpec(PartSpec):
    """Boards and mats made of tracks."""

    boards: list[Board] = key(REQUIRED, "The boards.", min_length=1)
    color: ColorValue | None = key(None, "The colour of their frames and markers. The kit's if left out.")
    markers: list[Token] = key(
        [], "Tokens to print beside them, written as in a part of kind tokens. 15 mm by default."
    )
