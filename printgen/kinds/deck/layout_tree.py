"""Compiles a layout's elements into a tree of nodes that know when to draw and which fields they need."""

from typing import Protocol

from printgen.art.context import RenderContext
from printgen.kinds.deck.canvas import CardCanvas
from printgen.kinds.deck.element_painters import make_element_painter
from printgen.kinds.deck.elements import Element, FirstFitElement, GroupElement
from printgen.kinds.deck.fields import DeckCard, Fields, field_name
from printgen.model.diagnostic import Position
from printgen.model.drawing import Drawing


class LayoutNode(Protocol):
    """A compiled element. `fields` are all the fields that it reads, and `required` those that must exist."""

    fields: dict[str, Position]
    required: dict[str, Position]

    def fits(self, card: DeckCard, fields: Fields) -> bool: ...

    def draw(self, card: DeckCard, fields: Fields) -> Drawing: ...


def compile_element(element: Element, canvas: CardCanvas, render: RenderContext) -> LayoutNode:
    """Compile an element, and any elements inside it, into a node."""
    step: LayoutNode
    if isinstance(element, GroupElement):
        if element.box or element.size:
            canvas = canvas.enter_area(element.box or "card", element.size, element.fit == "stretch")
        step = _GroupNode([compile_element(each, canvas, render) for each in element.group])
    elif isinstance(element, FirstFitElement):
        step = _FirstFitNode([compile_element(each, canvas, render) for each in element.first_fit])
    else:
        step = make_element_painter(element, canvas, render)
    return _ConditionalNode(step, element) if element.when or element.unless else step


class _GroupNode:
    """Draws all its children in order."""

    def __init__(self, steps: list[LayoutNode]) -> None:
        self._steps = steps
        self.fields = {name: at for step in steps for name, at in step.fields.items()}
        self.required = {name: at for step in steps for name, at in step.required.items()}

    def fits(self, card: DeckCard, fields: Fields) -> bool:
        return all(step.fits(card, fields) for step in self._steps)

    def draw(self, card: DeckCard, fields: Fields) -> Drawing:
        return tuple([item for step in self._steps for item in step.draw(card, fields)])


class _FirstFitNode(_GroupNode):
    """Draws the first child whose text fits, or else the last."""

    def fits(self, card: DeckCard, fields: Fields) -> bool:
        return any(step.fits(card, fields) for step in self._steps)

    def draw(self, card: DeckCard, fields: Fields) -> Drawing:
        *others, last = self._steps
        return next((step for step in others if step.fits(card, fields)), last).draw(card, fields)


class _ConditionalNode:
    """Draws its child only if the card satisfies `when` and `unless`."""

    def __init__(self, step: LayoutNode, element: Element) -> None:
        self._step = step
        self._when, self._unless = (frozenset(map(field_name, names)) for names in (element.when, element.unless))
        self.fields = step.fields | {field_name(name): name.at for name in (*element.when, *element.unless)}
        self.required = {name: at for name, at in step.required.items() if name not in self._when}

    def _applies(self, fields: Fields) -> bool:
        return fields.keys() >= self._when and fields.keys().isdisjoint(self._unless)

    def fits(self, card: DeckCard, fields: Fields) -> bool:
        return not self._applies(fields) or self._step.fits(card, fields)

    def draw(self, card: DeckCard, fields: Fields) -> Drawing:
        return self._step.draw(card, fields) if self._applies(fields) else ()
