"""The spec of a deck."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Discriminator, PlainValidator, Tag, ValidationInfo, WithJsonSchema

from printgen.kinds.common.card_sizes import SIZES, CardSize
from printgen.kinds.deck.elements import Layout
from printgen.model.diagnostic import near_misses
from printgen.model.geometry import Size
from printgen.source.kit import PartSpec
from printgen.source.spec import REQUIRED, Invalid, Reading, key
from printgen.source.tables.spec import ListSpec
from printgen.source.tree import Entries, Items, is_null
from printgen.source.values import TEXT_SCHEMA, Flag, Name, Words, translated


def _cards(value: Any, info: ValidationInfo) -> Any:
    """Reject a single card written where a list or a file is expected."""
    assert isinstance(info.context, Reading)
    value = translated(value, info.context)
    if isinstance(value, Entries) and not any(
        near_misses(name, ListSpec.model_fields) for name in value if name != "title"
    ):
        raise Invalid("must be a list, or a file's name", "start each card with a dash")
    return value


_FIELDS = {"type": "object", "additionalProperties": {"anyOf": [TEXT_SCHEMA, {"type": "null"}]}}
Listed = Annotated[Items, PlainValidator(lambda value: value), WithJsonSchema({"type": "array", "items": _FIELDS})]
Cards = Annotated[
    Annotated[Listed, Tag("listed")] | Annotated[ListSpec, Tag("cards")],
    Discriminator(lambda value: "listed" if isinstance(value, Items) else "cards"),
    BeforeValidator(_cards),
]
Column = Annotated[Words | None, BeforeValidator(lambda value: None if is_null(value) else value)]


class DeckSpec(PartSpec):
    """Cards of one size, drawn from a list by a layout."""

    cards: Cards = key(REQUIRED, "The cards: a list of their fields, or a file with a row for each.")
    size: CardSize = key(SIZES["poker"], "[width, height], or poker, euro-poker, bridge, mini, tarot or square.")
    landscape: Flag = key(False, "Turns the size, so that cards are wider than they are high.")
    columns: dict[Name, Column] = key({}, "The file's own header for each field. `null` switches a field off.")
    defaults: dict[Name, Words] = key({}, "Fields for the cards that leave them empty.")
    by: dict[Name, dict[Name, dict[Name, Words]]] = key(
        {}, "Fields set from another field's value, unless the card has its own: {type: {Spell: {color: blue}}}."
    )
    front: Layout | None = key(None, "A list of elements, a layout's file, or `picture`. Built in if left out.")
    back: Layout | None = key(None, "Like `front`, or a picture file; `default` is built in. One-sided if left out.")
    layouts: dict[Name, Layout] = key({}, 'Layouts by name. `front: "{type}"` then picks one for each card.')

    @property
    def card_size(self) -> Size:
        return (max(self.size), min(self.size)) if self.landscape else self.size
