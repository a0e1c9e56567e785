"""The standard card sizes, and the field type that accepts one by name or as [width, height]."""

from typing import Annotated, Any

from pydantic import PlainValidator, WithJsonSchema

from printgen.model.diagnostic import quoted, suggest
from printgen.model.geometry import Size
from printgen.source.spec import Invalid
from printgen.source.values import hyphenated, read_size

SIZES: dict[str, Size] = {
    "poker": (63.5, 88.9),
    "euro-poker": (63, 88),
    "bridge": (57.15, 88.9),
    "mini": (44.45, 63.5),
    "tarot": (69.85, 120.65),
    "square": (88.9, 88.9),
}


def _card_size(value: Any) -> Size:
    if not isinstance(value, str):
        return read_size(value)
    if (size := SIZES.get(hyphenated(value))) is None:
        raise Invalid(f"cannot be {quoted(value)}", f"{suggest(value, SIZES)} (or write [width, height])")
    return size


CardSize = Annotated[
    Size,
    PlainValidator(_card_size),
    WithJsonSchema({"anyOf": [{"enum": list(SIZES)}, {"type": "array", "minItems": 2, "maxItems": 2}]}),
]
