"""Reads, for each card, the numbers, boxes and choices of an element that hold a {field} or an {= expression}."""

from collections.abc import Iterator

from printgen.kinds.common.card_layout.formulas.templates import Template, has_slot
from printgen.kinds.common.card_layout.specs.base_element import BaseElement, make_stand_in
from printgen.kinds.common.card_list.fields import Fields
from printgen.model.diagnostic import KitError, Report
from printgen.source.file_access import Files
from printgen.source.validation import SpecRejected, ValidationContext, make_mapping, validate
from printgen.source.yaml.nodes import MappingNode, Node, Scalar, SequenceNode


def _iter_scalars(node: Node) -> Iterator[Scalar]:
    if isinstance(node, Scalar):
        yield node
    else:
        yield from (
            each for inner in (node.values() if isinstance(node, dict) else node) for each in _iter_scalars(inner)
        )


class LateKeys:
    """The late keys of one element. `fields` are those that they read."""

    def __init__(self, element: BaseElement, validation: ValidationContext) -> None:
        self._element, self._language = element, validation.language
        scalars = (each for value in element.late.values() for each in _iter_scalars(value))
        self._templates = {each: Template(each) for each in scalars if has_slot(each)}
        self.fields = {name: text.at for text, template in self._templates.items() for name in template.fields}

    def resolve(self, fields: Fields) -> BaseElement | None:
        """Return the element as it is on one card, or None if its box is empty there. Raises KitError.

        A key whose whole value is empty takes its default.
        """
        element, at = self._element, self._element.at()
        assert at
        filled = {name: self._fill(value, fields) for name, value in element.late.items()}
        model = type(element)
        area = filled.get(element.AREA_KEY)
        if isinstance(area, SequenceNode) and any(side in ("0", "") for side in area[-2:]):
            return None
        if any(not value and model.model_fields[name].is_required() for name, value in filled.items()):
            return None
        # Only the late keys are validated here, so other required keys get stand-in values, which are thrown away.
        lacking = [name for name, field in model.model_fields.items() if field.is_required() and name not in filled]
        given = {name: make_stand_in(name, at) for name in lacking} | filled
        node = make_mapping(given, at)
        report = Report()
        try:
            read = validate(model, node, ValidationContext(Files(at.source.path.parent, report), self._language))
        except SpecRejected:
            fault = next(iter(report))
            raise KitError(fault.code, fault.message, fault.at, fault.hint) from None
        return element.model_copy(update={name: read.__dict__[name] for name in filled})

    def _fill(self, node: Node, fields: Fields) -> Node:
        if isinstance(node, Scalar):
            if (template := self._templates.get(node)) is None:
                return node
            value = template.fill(fields)
            # A brace in a card's own text is no slot.
            return Scalar.of(value.replace("{", "(").replace("}", ")").strip(), value.at)
        if isinstance(node, MappingNode):
            return MappingNode.of({name: self._fill(value, fields) for name, value in node.items()}, node.at)
        filled = SequenceNode(self._fill(each, fields) for each in node)
        filled.at = node.at
        return filled
