"""A layout compiled for one part: it draws each distinct face once."""

from printgen.kinds.common.card_layout.canvas import CardCanvas
from printgen.kinds.common.card_layout.nodes import LayoutNode
from printgen.kinds.common.card_layout.scope import CardScope, LayoutSetup, TooManySteps
from printgen.kinds.common.card_layout.specs.layout import Layout
from printgen.kinds.common.card_list.fields import DeckCard, Fields, field_name
from printgen.model.diagnostic import KitError, Position, Source, quote_text
from printgen.model.drawing import Drawing
from printgen.model.origin import DrawnElement
from printgen.source import limits
from printgen.source.yaml.key_paths import map_key_paths


class CompiledLayout:
    """`fields` are those that its elements read, and `defaults` the templates of those that it fills in itself."""

    def __init__(self, layout: Layout, canvas: CardCanvas, setup: LayoutSetup) -> None:
        self._setup, self._canvas = setup, canvas.enter_box(canvas.parent, layout.size, layout.fit)
        self.nodes = [LayoutNode(element, setup) for element in layout.elements]
        self.defaults = {field_name(name): setup.make_template(value, True) for name, value in layout.defaults.items()}
        self.fields = list(dict.fromkeys(name for node in self.nodes for name in node.fields))
        self._file_fields = list({name for node in self.nodes for name in node.file_fields})
        self._drawn: dict[tuple[object, ...], Drawing] = {}
        self._paths: dict[Source, dict[Position, tuple[str | int, ...]]] = {}

    def draw(self, card: DeckCard, fields: Fields) -> Drawing:
        fields = self._add_defaults(card, fields)
        key = (*map(fields.get, self.fields), *[fields[name].at.source for name in self._file_fields if name in fields])
        if (drawing := self._drawn.get(key)) is None:
            drawing = self._drawn[key] = self._draw_nodes(CardScope(card, fields))
        return drawing

    def list_elements(self, card: DeckCard, fields: Fields) -> list[DrawnElement]:
        """Return the elements that a card shows, each with its box and its place in the YAML."""
        trace: list[DrawnElement] = []
        self._draw_nodes(CardScope(card, self._add_defaults(card, fields), trace=trace))
        for source in {each.at.source for each in trace} - self._paths.keys():
            self._paths[source] = map_key_paths(source)
        return [
            each._replace(
                path=self._paths[each.at.source].get(each.at, ()), fields=self._follow_defaults(each.fields, fields)
            )
            for each in trace
        ]

    def _follow_defaults(self, names: tuple[str, ...], given: Fields) -> tuple[str, ...]:
        """Return the fields that an element reads, and those that it reads through the layout's defaults."""
        read = dict.fromkeys(names)
        for name, template in reversed(self.defaults.items()):
            if name in read and name not in given:
                read |= dict.fromkeys(template.fields)
        return tuple(read)

    def _add_defaults(self, card: DeckCard, fields: Fields) -> Fields:
        fields = dict(fields)
        for name, template in self.defaults.items():
            try:
                if name not in fields and template.text and (value := template.fill(fields)):
                    fields[name] = value
            except KitError as problem:
                fault = problem.diagnostic
                message = f"{quote_text(card.name)}: {fault.message}"
                self._setup.render.report.error(fault.code, message, fault.at, fault.hint, fault.message)
        return fields

    def _draw_nodes(self, scope: CardScope) -> Drawing:
        self._setup.steps = 0
        try:
            return tuple([item for node in self.nodes for item in node.draw(scope, self._canvas)])
        except TooManySteps as stop:
            what = f"the layout of {quote_text(scope.card.name)}, with its repeats,"
            message = f"{what} is over the limit of {limits.LAYOUT_STEPS:,} steps"
            raise KitError("limit", message, stop.args[0], "repeat fewer things, or nest them less deeply") from None
