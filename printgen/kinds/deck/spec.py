"""The spec of a deck."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Discriminator, PlainValidator, Tag, ValidationInfo, WithJsonSchema

from printgen.kinds.common.card_sizes import CARD_SIZES, CardSize
from printgen.kinds.deck.elements import Layout
from printgen.model.diagnostic import find_near_misses
from printgen.model.geometry import Size
from printgen.source.field_types import TEXT_SCHEMA, Flag, Name, Words, pick_translation
from printgen.source.kit import PartSpec
from printgen.source.tables.spec import ListSpec
from printgen.source.validation import REQUIRED, InvalidValue, ValidationContext, key
from printgen.source.yaml_loader import MappingNode, SequenceNode, is_null


def _validate_cards(value: Any, info: ValidationInfo) -> Any:
    """Reject a single card written where a list or a file is expected."""
    assert isinstance(info.context, ValidationContext)
    value = pick_translation(value, info.context)
    if isinstance(value, MappingNode) and not any(
        find_near_misses(name, ListSpec.model_fields) for name in value if name != "title"
    ):
        raise InvalidValue("must be a list, or a file's name", "start each card with a dash")
    return value


_FIELDS = {"type": "object", "additionalProperties": {"anyOf": [TEXT_SCHEMA, {"type": "null"}]}}
InlineCards = Annotated[
    SequenceNode, PlainValidator(lambda value: value), WithJsonSchema({"type": "array", "items": _FIELDS})
]
Cards = Annotated[
    Annotated[InlineCards, Tag("listed")] | Annotated[ListSpec, Tag("cards")],
    Discriminator(lambda value: "listed" if isinstance(value, SequenceNode) else "cards"),
    BeforeValidator(_validate_cards),
]
Column = Annotated[Words | None, BeforeValidator(lambda value: None if is_null(value) else value)]


class DeckSpec(PartSpec):
    """Cards of one size, drawn from a list by a layout."""

    cards: Cards = key(REQUIRED, "The cards: a list of their fields, or a file with a row for each.")
    size: CardSize = key(CARD_SIZES["poker"], "[width, height], or poker, euro-poker, bridge, mini, tarot or square.")
    landscape: Flag = key(False, "Turns the size, so that cards are wider than they are high.")
    columns: dict[Name, Column] = key({}, "The file's own header for each field. `null` switches a field off.")
    defaults: dict[Name, Words] = key({}, "Fields for the cards that leave them empty.")
    by: dict[Name, dict[Name, dict[Name, Words]]] = key(
        {}, "Fields set from another field's value, unless the card has its own: {type: {Spell: {color: blue}}}."
    )
    front: Layout | None = key(None, "A list of elements, a layout's file, or `picture`. Built in if left out.")
    back: Layout | None = key(None, "Like `front`, or a picture file; `default` is built in. One-sided if left out.")
    layouts: dict[Name, Layout] = key({}, 'Layouts by name. `front: "{type}"` then picks one for each card.')

    @classmethod
    def makes_cards(cls, node: MappingNode) -> bool:
        return True

    @property
    def card_size(self) -> Size:
        return (max(self.size), min(self.size)) if self.landscape else self.size
