"""Parses the keys that say where a prop goes and how large it is."""

from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from printgen.model.diagnostic import LocatedStr
from printgen.model.geometry import Size
from printgen.source import limits
from printgen.source.annotations import ReadWith
from printgen.source.field_types import read_size, require_scalar
from printgen.source.quantities import parse_length
from printgen.source.square_names import read_square
from printgen.source.validation import InvalidValue
from printgen.source.yaml.nodes import SequenceNode


class SquareRange(NamedTuple):
    """One square, or a rectangle of them. `first` is its top left (column, row) and `last` its bottom right."""

    name: LocatedStr
    first: tuple[int, int]
    last: tuple[int, int]


@dataclass(frozen=True)
class PropPosition:
    """Where a prop goes: on squares, or at millimetres from the top left."""

    ranges: tuple[SquareRange, ...] = ()
    x: float | None = None
    y: float | None = None


def _parse_square_range(value: Any) -> SquareRange:
    name = require_scalar(value)
    columns, rows = zip(*(read_square(LocatedStr.of(end, name.at)) for end in name.split(":", 1)), strict=True)
    return SquareRange(name, (min(columns), min(rows)), (max(columns), max(rows)))


def _parse_position(value: Any) -> PropPosition:
    entries = value if isinstance(value, SequenceNode) else [value]
    if any(require_scalar(entry).strip()[:1].isalpha() for entry in entries):
        if len(entries) > limits.PROP_SQUARES:
            raise InvalidValue(f"is over the limit of {limits.PROP_SQUARES} squares", code="limit")
        return PropPosition(tuple(map(_parse_square_range, entries)))
    if not 1 <= len(entries) <= 2:
        raise InvalidValue(
            "must be a square, a list of squares, a distance, or [x, y]", "write C2, [A1, B3] or [30, 12]"
        )
    return PropPosition((), *(parse_length(require_scalar(entry)) for entry in entries))


def _parse_size(value: Any) -> Size | float:
    extent = read_size(value) if isinstance(value, SequenceNode) else parse_length(require_scalar(value))
    if not all(1 <= side <= 420 for side in (extent if isinstance(extent, tuple) else (extent,))):
        raise InvalidValue("must be between 1 and 420 mm")
    return extent


_ONE = {"type": ["number", "string"]}
_ONE_OR_MORE = {"anyOf": [_ONE, {"type": "array", "items": _ONE}]}
PropPositionField = Annotated[PropPosition, ReadWith(_parse_position, _ONE_OR_MORE)]
PropSizeField = Annotated[Size | float, ReadWith(_parse_size, _ONE_OR_MORE)]
SquareRangeField = Annotated[SquareRange, ReadWith(_parse_square_range, {"type": "string"})]
