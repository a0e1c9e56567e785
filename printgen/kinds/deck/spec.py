"""The keys of a deck."""

from typing import Annotated, Any

from pydantic import BeforeValidator, PlainValidator, WithJsonSchema

from printgen.kinds.deck.elements import Layout
from printgen.model.diagnostic import quoted, suggest
from printgen.model.geometry import Size
from printgen.source.kit import PartSpec
from printgen.source.spec import REQUIRED, Invalid, key
from printgen.source.tree import is_null
from printgen.source.values import SCALAR_SCHEMA, TEXT_SCHEMA, Name, Words, read_size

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
    if (size := SIZES.get(value.strip().lower())) is None:
        raise Invalid(f"cannot be {quoted(value)}", f"{suggest(value, SIZES)} Or write [width, height].")
    return size


CardSize = Annotated[
    Size,
    PlainValidator(_card_size),
    WithJsonSchema({"anyOf": [{"enum": list(SIZES)}, {"type": "array", "minItems": 2, "maxItems": 2}]}),
]
_FIELDS = {"type": "object", "additionalProperties": {"anyOf": [TEXT_SCHEMA, {"type": "null"}]}}
Cards = Annotated[Any, WithJsonSchema({"anyOf": [{"type": "array", "items": _FIELDS}, SCALAR_SCHEMA, _FIELDS]})]
Column = Annotated[Name | None, BeforeValidator(lambda value: None if is_null(value) else value)]


class DeckSpec(PartSpec):
    """Cards of one size, drawn from a list by a layout."""

    cards: Cards = key(REQUIRED, "The cards: a list of their fields, or a file with a row for each.")
    size: CardSize = key(SIZES["poker"], "[width, height], or poker, euro-poker, bridge, mini, tarot or square.")
    columns: dict[Name, Column] = key({}, "The file's own header for each field. `null` switches a field off.")
    defaults: dict[Name, Words] = key({}, "Fields for the cards that leave them empty.")
    by: dict[Name, dict[Name, dict[Name, Words]]] = key(
        {}, "Fields set from another field's value, unless the card has its own: {type: {Spell: {color: blue}}}."
    )
    front: Layout | None = key(None, "A list of elements, or a layout's name or file. The built-in one if left out.")
    back: Layout | None = key(None, "Like `front`. `default` is the built-in back. With none, the deck is one-sided.")
    layouts: dict[Name, Layout] = key({}, 'Layouts by name. `front: "{type}"` then picks one for each card.')
