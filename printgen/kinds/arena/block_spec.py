"""The kit keys of a block."""

from typing import Annotated, Literal, Self

from pydantic import model_validator

from printgen.kinds.arena.props.positions import SquareRange, SquareRangeField
from printgen.kinds.common.specs import find_inapplicable_keys
from printgen.kinds.common.surface import Surface
from printgen.source.field_types import Choice, Flag, Length, Name, require_min_length
from printgen.source.square_names import format_square
from printgen.source.validation import InvalidValue, key
from printgen.source.yaml.nodes import Scalar, SequenceNode

CompassSide = Literal["north", "east", "south", "west"]
SHAPES = ("box", "ramp", "stairs", "wall", "tower", "house", "bridge")
_ONLY_FOR = {"up": ("ramp", "stairs"), "front": ("tower", "house", "wall", "bridge"), "battlements": ("tower", "box")}


class BlockSpec(Surface):
    """What stands on a square, or on several such as B2:C3. `texture`, `color` and `image` cover its sides."""

    box: SquareRangeField | None = key(None, "A platform.")
    ramp: SquareRangeField | None = key(None, "A slope.")
    stairs: SquareRangeField | None = key(None, "Steps, with a tread for a figure on each square.")
    wall: SquareRangeField | None = key(None, "A wall down the middle of its squares.")
    tower: SquareRangeField | None = key(None, "A tower with a door, loopholes and battlements.")
    house: SquareRangeField | None = key(None, "A house with a pitched roof.")
    bridge: SquareRangeField | None = key(None, "An arch that stands on its end squares.")
    height: Annotated[Length, require_min_length(4)] | None = key(
        None, "Its height above what it stands on. Chosen to suit its shape if left out.", le=500
    )
    up: Choice[CompassSide] | None = key(
        None, "The side on which a ramp or stairs are highest: by default, where they reach another block's top."
    )
    front: Choice[CompassSide] | None = key(
        None, "The side with a house's or a tower's door (south), or that a wall or a bridge runs along."
    )
    top: Surface | None = key(None, "What covers its top or its roof.")
    battlements: Flag | None = key(None, "A tower has them unless another block stands on it or reaches its top.")
    name: Name | None = key(None, "What the sheet, the guide and a prop's `wall` call it.")

    @classmethod
    def shorthand(cls, node: Scalar | SequenceNode) -> None:
        return None

    @model_validator(mode="after")
    def _check_shape(self) -> Self:
        given = [shape for shape in SHAPES if getattr(self, shape)]
        if not given:
            raise InvalidValue("has an entry with no shape", f"give it one of {', '.join(SHAPES)}, as in box: A1:B2")
        if given[1:]:
            raise InvalidValue(f"has an entry that is both {given[0]} and {given[1]}", "start each block with a dash")
        for name in find_inapplicable_keys(self, self.shape, _ONLY_FOR):
            hint = f"remove it: it is for {' or '.join(_ONLY_FOR[name])}"
            raise InvalidValue(f"has a {self.shape}, for which {name} means nothing", hint, at=self.at(name))
        return self

    @property
    def shape(self) -> str:
        return next(shape for shape in SHAPES if getattr(self, shape))

    @property
    def squares(self) -> SquareRange:
        squares: SquareRange = getattr(self, self.shape)
        return squares

    @property
    def range_name(self) -> str:
        return ":".join(dict.fromkeys(format_square(*cell) for cell in (self.squares.first, self.squares.last)))

    @property
    def label(self) -> str:
        """What messages and props call it."""
        return self.name or f"{self.shape} {self.range_name}"
