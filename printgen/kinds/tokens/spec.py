"""The spec of a part of tokens, which may also come from a list and be drawn by a layout."""

from typing import Annotated, Any, ClassVar

from pydantic import Discriminator, Tag

from printgen.kinds.common.card_layout.specs.layout import LayoutValue
from printgen.kinds.common.card_list.entry_specs import EntryListKeys, allow_list_file
from printgen.kinds.common.token_specs import Token, TokenBack, TokensSpec
from printgen.model.file_names import is_yaml_name
from printgen.source.validation import key
from printgen.source.yaml.nodes import MappingNode


def _detect_back(node: Any) -> str:
    is_layout = isinstance(node, MappingNode) and node.get_value("elements") is not None
    is_named = isinstance(node, str) and (is_yaml_name(node) or "{" in node)
    return "<layout>" if is_layout or is_named or isinstance(node, list) else "<face>"


TokenPartBack = Annotated[
    Annotated[TokenBack, Tag("<face>")] | Annotated[LayoutValue, Tag("<layout>")], Discriminator(_detect_back)
]


class TokenPartSpec(EntryListKeys, TokensSpec):
    """Counters and coins to cut out."""

    ENTRY_KEY: ClassVar[str] = "tokens"
    tokens: Annotated[list[Token], allow_list_file(list[Token])] = key(
        [], "The designs, or a file with a row for each.", min_length=1
    )
    front: LayoutValue | None = key(None, "A layout, as for a card, in place of the built-in design.")
    back: TokenPartBack | None = key(  # type: ignore[assignment]
        None, "Their other side: `same`, what it shows, or a layout. With none, they are one-sided."
    )
