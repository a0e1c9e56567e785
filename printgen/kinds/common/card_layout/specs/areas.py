"""Reads where an element goes: boxes, sizes and margins, in millimetres or as shares of what holds it."""

import re
from typing import Annotated, Any, NamedTuple

from printgen.model.geometry import Box
from printgen.source.annotations import ReadWith
from printgen.source.field_types import read_box, require_scalar
from printgen.source.quantities import parse_length
from printgen.source.validation import InvalidValue
from printgen.source.yaml.nodes import SequenceNode

_SHARE = re.compile(r"(-?\d{1,3}(?:[.,]\d{1,9})?) ?%(?: ?([+-]) ?(.+))?")


class RelativeLength(NamedTuple):
    """A `share` of the enclosing box's side, plus some millimetres."""

    share: float
    mm: float

    def resolve(self, side: float, zoom: float) -> float:
        return self.share * side + self.mm * zoom


class RelativeBox(NamedTuple):
    """A box with shares or `auto` in it. `w` and `h` are None for `auto`, and `x` and `y` if only a size was given."""

    x: RelativeLength | None = None
    y: RelativeLength | None = None
    w: RelativeLength | None = None
    h: RelativeLength | None = None


class Insets(NamedTuple):
    """A distance from each side of a box."""

    top: float = 0
    right: float = 0
    bottom: float = 0
    left: float = 0


AnyArea = Box | RelativeBox | str
NO_INSETS = Insets()
AUTO = RelativeBox()


def _read_relative_length(value: Any, is_side: bool) -> RelativeLength | None:
    text = " ".join(require_scalar(value).lower().split())
    if text == "auto" and is_side:
        return None
    try:
        if found := _SHARE.fullmatch(text):
            more = parse_length(found[2] + found[3]) if found[2] else 0
            return RelativeLength(float(found[1].replace(",", ".")) / 100, more)
        if (length := parse_length(text)) < 0 and is_side:
            raise InvalidValue(f"must be 0 or more, not {value}")
    except InvalidValue as fault:
        fault.at = value.at
        raise
    return RelativeLength(0, length)


def _parse_area(value: Any) -> AnyArea:
    if isinstance(value, str):
        if (name := value.strip().lower()) not in ("bleed", "card", "parent", "auto"):
            raise InvalidValue("must be [x, y, width, height], [width, height], card, bleed or parent")
        return AUTO if name == "auto" else name
    if isinstance(value, SequenceNode) and len(value) == 2:
        return RelativeBox(None, None, *(_read_relative_length(each, True) for each in value))
    if isinstance(value, SequenceNode) and len(value) == 4 and re.search("%|auto", str(value), re.IGNORECASE):
        return RelativeBox(*(_read_relative_length(each, index > 1) for index, each in enumerate(value)))
    return read_box(value)


def _parse_point(value: Any) -> tuple[RelativeLength, RelativeLength]:
    if not isinstance(value, SequenceNode) or len(value) != 2:
        raise InvalidValue("must be [x, y]", "inside [ ], write decimals with a point: 2.5")
    x, y = (_read_relative_length(each, False) for each in value)
    assert x and y
    return x, y


def _parse_insets(value: Any) -> Insets:
    typed = value if isinstance(value, SequenceNode) else [value]
    if len(typed) not in (1, 2, 4):
        raise InvalidValue("must be one length, [top and bottom, sides] or [top, right, bottom, left]")
    return Insets(*[parse_length(require_scalar(each)) for each in typed] * (4 // len(typed)))


ElementArea = Annotated[
    AnyArea,
    ReadWith(
        _parse_area,
        {"anyOf": [{"enum": ["bleed", "card", "parent", "auto"]}, {"type": "array", "minItems": 2, "maxItems": 4}]},
    ),
]
InsetLengths = Annotated[Insets, ReadWith(_parse_insets, {"type": ["number", "string", "array"]})]
RelativePoint = Annotated[
    tuple[RelativeLength, RelativeLength],
    ReadWith(_parse_point, {"type": "array", "items": {"type": ["number", "string"]}, "minItems": 2, "maxItems": 2}),
]
