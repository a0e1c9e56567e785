"""The specs of a layout and of a theme."""

from typing import Annotated, Any

from printgen.kinds.common.card_layout.canvas import GroupFit
from printgen.kinds.common.card_layout.elements import ELEMENT_TYPES
from printgen.kinds.common.card_layout.specs.base_element import CHILD_KEYS, Element
from printgen.source import limits
from printgen.source.annotations import ReadLater
from printgen.source.field_types import Choice, Dimensions, Name, Words
from printgen.source.validation import REQUIRED, InvalidValue, Spec, ValidationContext, key
from printgen.source.yaml.nodes import MappingNode, Scalar, SequenceNode


def _count_elements(node: Any) -> int:
    """Count the elements in a YAML list, including nested ones."""
    groups = [each for each in node if isinstance(each, MappingNode)] if isinstance(node, SequenceNode) else []
    inner = (value for each in groups for name, value in each.items() if name.strip().lower() in CHILD_KEYS)
    return len(groups) + sum(map(_count_elements, inner))


class Layout(Spec):
    """One side of a card. A bare list stands for `elements`, and a bare name for `use`."""

    elements: list[Element] = key([], "What is drawn, from the bottom up.")
    use: Name | None = key(None, "A layout's name or YAML file, or a picture file. It may hold a {field}.")
    size: Dimensions | None = key(None, "The card that this was designed for. On another, it is stretched to suit.")
    fit: Choice[GroupFit] = key("stretch", "How it is fitted to another card, as for a group.")
    defaults: dict[Name, Words] = key(
        {}, "Fields for the cards that leave them empty. They may hold a {field} or an {= expression}."
    )

    @classmethod
    def _filter_known_keys(cls, node: MappingNode, validation: ValidationContext) -> MappingNode:
        if any(name in ELEMENT_TYPES for name in node):
            raise InvalidValue("must be a list of elements", "start each one with a dash")
        if _count_elements(node.get_value("elements")) > limits.LAYOUT_ELEMENTS:
            raise InvalidValue(
                f"is over the limit of {limits.LAYOUT_ELEMENTS:,} elements, aliases expanded", code="limit"
            )
        return super()._filter_known_keys(node, validation)

    @classmethod
    def shorthand(cls, node: Scalar | SequenceNode) -> dict[str, Any]:
        return {"elements" if isinstance(node, SequenceNode) else "use": node}


# The type of a key that holds a layout.
LayoutValue = Annotated[Layout, ReadLater(lambda: Layout)]


class ThemeSpec(Spec):
    """A front and a back that belong together."""

    description: Words | None = key(None, "A line about its look, for `printgen list themes`.")
    front: LayoutValue = key(REQUIRED, "The front.")
    back: LayoutValue | None = key(None, "The back.")
