"""The keys of a part that takes a card list."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Discriminator, Tag, ValidationInfo

from printgen.kinds.common.card_list.fields import field_name
from printgen.model.diagnostic import LocatedStr, find_near_misses
from printgen.source.annotations import ReadWith
from printgen.source.field_types import TEXT_SCHEMA, Name, Words
from printgen.source.tables.spec import ListSpec
from printgen.source.translations import pick_translation
from printgen.source.validation import InvalidValue, Spec, ValidationContext, key
from printgen.source.yaml.nodes import MappingNode, SequenceNode, is_null


def _validate_cards(value: Any, info: ValidationInfo) -> Any:
    """Reject a single card written where a list or a file is expected."""
    assert isinstance(info.context, ValidationContext)
    value = pick_translation(value, info.context)
    if isinstance(value, MappingNode) and not any(
        find_near_misses(name, ListSpec.model_fields) for name in value if name != "title"
    ):
        raise InvalidValue("must be a list, or a file's name", "start each card with a dash")
    return value


_FIELDS = {"type": "object", "additionalProperties": {"anyOf": [TEXT_SCHEMA, {"type": ["null", "array"]}]}}
InlineCards = Annotated[SequenceNode, ReadWith(lambda value: value, {"type": "array", "items": _FIELDS})]
Cards = Annotated[
    Annotated[InlineCards, Tag("listed")] | Annotated[ListSpec, Tag("cards")],
    Discriminator(lambda value: "listed" if isinstance(value, SequenceNode) else "cards"),
    BeforeValidator(_validate_cards),
]


def _validate_column(value: Any) -> Any:
    return None if is_null(value) else value


Column = Annotated[Words | None, BeforeValidator(_validate_column)]


class CardListKeys(Spec):
    """A card list, and how its fields are named and completed."""

    cards: Cards | None = key(None, "A list with a row for each, as a deck has: its columns are named like their keys.")
    columns: dict[Name, Column] = key(
        {}, "The file's own header for each field, or its column's letter. `null` switches a field off."
    )
    defaults: dict[Name, Words] = key({}, "Fields for the cards that leave them empty.")
    by: dict[Name, dict[Name, dict[Name, Words]]] = key(
        {}, "Fields set from another field's value, unless the card has its own: {type: {Spell: {color: blue}}}."
    )

    def list_translated_columns(self) -> dict[str, list[LocatedStr]]:
        """Return the headers of each field that has a column for each language."""
        typed = self._node.get_value("columns") if self._node else None
        return {
            field_name(field): [
                header for header in headers.values() if isinstance(header, LocatedStr) and not is_null(header)
            ]
            for field, headers in (typed.items() if isinstance(typed, MappingNode) else ())
            if isinstance(headers, MappingNode)
        }
