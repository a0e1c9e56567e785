"""The standard card sizes, and the field type that accepts one by name or as [width, height]."""

from typing import Annotated, Any

from printgen.model.diagnostic import quote_text, suggest_name
from printgen.model.geometry import Size
from printgen.source.annotations import ReadWith
from printgen.source.field_types import hyphenate_name, read_size
from printgen.source.validation import InvalidValue

CARD_SIZES: dict[str, Size] = {
    "poker": (63.5, 88.9),
    "euro-poker": (63, 88),
    "bridge": (57.15, 88.9),
    "mini": (44.45, 63.5),
    "tarot": (69.85, 120.65),
    "square": (88.9, 88.9),
}


def _parse_card_size(value: Any) -> Size:
    if not isinstance(value, str):
        return read_size(value)
    if (size := CARD_SIZES.get(hyphenate_name(value))) is None:
        raise InvalidValue(
            f"cannot be {quote_text(value)}", f"{suggest_name(value, CARD_SIZES)} (or write [width, height])"
        )
    return size


CardSize = Annotated[
    Size,
    ReadWith(
        _parse_card_size, {"anyOf": [{"enum": list(CARD_SIZES)}, {"type": "array", "minItems": 2, "maxItems": 2}]}
    ),
]
