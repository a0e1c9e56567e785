"""Reads a card list as the entries of another kind of part: tokens, standees or dice."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self, TypeVar

from pydantic import BeforeValidator, model_validator

from printgen.art.context import RenderContext
from printgen.kinds.common.card_list.cards import list_picture_entries, read_cards
from printgen.kinds.common.card_list.fields import DeckCard, FieldUsage
from printgen.kinds.common.card_list.spec import CardListKeys
from printgen.model.diagnostic import KitError, LocatedStr, Position
from printgen.source import limits
from printgen.source.languages import is_translation
from printgen.source.tables.spec import ListSpec
from printgen.source.validation import InvalidValue, Spec, ValidationContext, validate
from printgen.source.yaml.nodes import MappingNode, Node, Scalar, is_null

S = TypeVar("S", bound=Spec)


def allow_list_file(entries: Any) -> BeforeValidator:
    """Tell the JSON Schema that a key which lists `entries` may name a file instead."""
    return BeforeValidator(lambda value: value, json_schema_input_type=entries | ListSpec)


class EntryListKeys(CardListKeys):
    """The keys of a part whose entries are typed under `ENTRY_KEY`, or read from a list named there or in `cards`."""

    ENTRY_KEY: ClassVar[str]

    @classmethod
    def _filter_known_keys(cls, node: MappingNode, validation: ValidationContext) -> MappingNode:
        node = super()._filter_known_keys(node, validation)
        typed = node.get_value(cls.ENTRY_KEY)
        is_file = isinstance(typed, Scalar) and any(sign in typed.strip(". ").replace("..", "") for sign in "./*")
        if is_file or is_translation(typed) or (isinstance(typed, MappingNode) and typed.get_value("file")):
            renamed = {
                Scalar.of("cards", name.at) if name == cls.ENTRY_KEY else name: each for name, each in node.items()
            }
            return node if node.get_value("cards") else MappingNode.of(renamed, node.at)
        return node

    @model_validator(mode="after")
    def _check_one_list(self) -> Self:
        if self.is_given(self.ENTRY_KEY) and self.cards is not None:
            raise InvalidValue(f"has both {self.ENTRY_KEY} and cards", "keep one of them", at=self.at("cards"))
        if not self.is_given(self.ENTRY_KEY) and self.cards is None:
            hint = f"add {self.ENTRY_KEY}: with a list of them, or the name of a file that lists them"
            raise InvalidValue(f"is missing its {self.ENTRY_KEY}", hint, "missing-key")
        for name in ("columns", "defaults", "by"):
            if self.cards is None and self.is_given(name):
                raise InvalidValue(f"has {name}, but no list for it", "name the list with cards:", at=self.at(name))
        return self


def read_entry_cards(
    spec: CardListKeys, fields: Sequence[str] | FieldUsage, render: RenderContext, unlisted: Sequence[str] = ()
) -> list[DeckCard]:
    """Return the rows of a part's list. `fields` are those that the part can use, if it needs none of them.

    The `unlisted` ones are read too, but no hint proposes them.
    """
    at = spec.at("cards")
    assert at
    usage = fields if isinstance(fields, FieldUsage) else FieldUsage(dict.fromkeys(fields, at), supplied={*unlisted})
    cards = read_cards(spec, usage, render.validation, list_picture_entries(spec, None, render))
    limits.enforce(len(cards), limits.PIECES, "this list", "rows", at)
    if not cards:
        raise KitError("empty-part", "this list has nothing to print", at, "give it a row whose quantity is not 0")
    return cards


def make_node(values: Mapping[str, Any], at: Position) -> MappingNode:
    """Return cells as if they had been typed in the kit. Those that are None are left out."""

    def convert(value: Any) -> Node:
        if not isinstance(value, str):
            node: Node = value
            return node
        scalar = Scalar.of(value, value.at if isinstance(value, LocatedStr) else at)
        # A cell that says null is a text.
        scalar.style = '"' * is_null(scalar)
        return scalar

    return MappingNode.of({Scalar.of(name, at): convert(each) for name, each in values.items() if each is not None}, at)


def convert_cards(
    cards: list[DeckCard], model: type[S], keys: Mapping[str, Sequence[str]], render: RenderContext
) -> list[S]:
    """Return each card as a `model`. `keys` gives, for each of its keys, the fields that may fill it.

    A row that cannot be read is reported and left out.
    """
    entries = []
    for card in cards:
        values = {key: next(filter(None, map(card.fields.get, names)), None) for key, names in keys.items()}
        # As on a card, a picture takes the place of an icon.
        values |= {"icon": None} if values.get("image") else {}
        with render.report.capture(card.at):
            entries.append(
                validate(
                    model, make_node(values | {"copies": str(card.copies)}, card.at), render.validation, "this row"
                )
            )
    return entries
