"""What elements are given as they are compiled, and as they are drawn for one card."""

from dataclasses import dataclass, field
from typing import NamedTuple

from printgen.art.context import RenderContext
from printgen.kinds.common.card_layout.formulas.templates import Condition, Template
from printgen.kinds.common.card_list.fields import DeckCard, Fields, FieldUsage
from printgen.model.diagnostic import LocatedStr, Position
from printgen.model.origin import DrawnElement
from printgen.source import limits
from printgen.source.labels import localize_number

# The fields that `repeat` and `each` give to the element that they draw.
ITEM_FIELDS = ("item", "item_number", "item_count")


@dataclass(eq=False, repr=False)
class LayoutSetup:
    """What all the layouts of one part share. `fit` and `image_bleed` are the part's, for pictures of whole cards."""

    render: RenderContext
    usage: FieldUsage = field(default_factory=FieldUsage)
    fit: str | None = None
    image_bleed: float | None = None
    conditions: list[Condition] = field(default_factory=list)
    cards: list[Fields] = field(default_factory=list)
    fields_read: set[str] = field(default_factory=set)
    steps: int = 0
    _templates: dict[tuple[str, Position, bool], Template] = field(default_factory=dict)

    def make_template(self, text: LocatedStr, printed: bool = False) -> Template:
        """Return a template. If it is `printed`, the numbers that it works out have the language's decimal sign."""
        if (key := (text, text.at, printed)) not in self._templates:
            self._templates[key] = Template(text, localize_number(".", self.render.language) if printed else ".")
        return self._templates[key]

    def spend_steps(self, steps: int, at: Position | None) -> None:
        """Count work done on the present face, and refuse a face that takes too much."""
        self.steps += steps
        if self.steps > limits.LAYOUT_STEPS:
            raise TooManySteps(at)


class TooManySteps(Exception):
    """Stops the drawing of a face, past every element that would report an error and carry on."""


class CardScope(NamedTuple):
    """One card, as an element sees it.

    `squeeze` says how far a full row or column is shrinking its texts. If there is a `trace`, each element that is
    drawn adds itself to it.
    """

    card: DeckCard
    fields: Fields
    squeeze: int = 0
    trace: list[DrawnElement] | None = None
