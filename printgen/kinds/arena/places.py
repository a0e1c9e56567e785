"""Parses the keys that say where a prop goes and how large it is."""

from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from pydantic import PlainValidator, WithJsonSchema

from printgen.model.diagnostic import Located
from printgen.model.geometry import Size
from printgen.source import limits
from printgen.source.spec import Invalid
from printgen.source.tree import Items
from printgen.source.values import parse_length, read_size, read_square, single


class Block(NamedTuple):
    """One square, or a rectangle of them. `first` is its top left (column, row) and `last` its bottom right."""

    name: Located
    first: tuple[int, int]
    last: tuple[int, int]


@dataclass(frozen=True)
class Place:
    """Where a prop goes: on squares, or at millimetres from the top left."""

    blocks: tuple[Block, ...] = ()
    x: float | None = None
    y: float | None = None


def _block(value: Any) -> Block:
    name = single(value)
    columns, rows = zip(*(read_square(Located.of(end, name.at)) for end in name.split(":", 1)), strict=True)
    return Block(name, (min(columns), min(rows)), (max(columns), max(rows)))


def _place(value: Any) -> Place:
    entries = value if isinstance(value, Items) else [value]
    if any(single(entry).strip()[:1].isalpha() for entry in entries):
        if len(entries) > limits.PROP_SQUARES:
            raise Invalid(f"is over the limit of {limits.PROP_SQUARES} squares", code="limit")
        return Place(tuple(map(_block, entries)))
    if not 1 <= len(entries) <= 2:
        raise Invalid("must be a square, a list of squares, a distance, or [x, y]", "write C2, [A1, B3] or [30, 12]")
    return Place((), *(parse_length(single(entry)) for entry in entries))


def _extent(value: Any) -> Size | float:
    extent = read_size(value) if isinstance(value, Items) else parse_length(single(value))
    if not all(1 <= side <= 420 for side in (extent if isinstance(extent, tuple) else (extent,))):
        raise Invalid("must be between 1 and 420 mm")
    return extent


_ONE = {"type": ["number", "string"]}
_ONE_OR_MORE = WithJsonSchema({"anyOf": [_ONE, {"type": "array", "items": _ONE}]})
Where = Annotated[Place, PlainValidator(_place), _ONE_OR_MORE]
Extent = Annotated[Size | float, PlainValidator(_extent), _ONE_OR_MORE]
