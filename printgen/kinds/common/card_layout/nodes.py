"""Compiles a layout's elements into nodes, which decide whether and how often each is drawn on a card."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from printgen.kinds.common.card_layout.canvas import CardCanvas
from printgen.kinds.common.card_layout.elements import load_element
from printgen.kinds.common.card_layout.elements.base import ElementPainter
from printgen.kinds.common.card_layout.formulas.templates import Condition, Template
from printgen.kinds.common.card_layout.late_keys import LateKeys
from printgen.kinds.common.card_layout.scope import ITEM_FIELDS, CardScope, LayoutSetup
from printgen.kinds.common.card_layout.specs.base_element import CHILD_KEYS, BaseElement
from printgen.model.diagnostic import KitError, LocatedStr, quote_text
from printgen.model.drawing import Drawing, Item
from printgen.source import limits

_BARE_NAME = re.compile(r"[^\W\d][\w -]*")
_COUNT = re.compile(r"\+?(\d{1,15})(?:[.,]0*)?")
# An element as one card shows it: its painter, and the fields that it sees.
ShownElement = tuple[ElementPainter[Any], CardScope]


class LayoutNode:
    """A compiled element. `fields` are all the fields that it reads, and `required` those that must exist.

    `boxed` says that it is inside something that gives it a place, so that it needs no `box` of its own.
    """

    def __init__(self, element: BaseElement, setup: LayoutSetup, boxed: bool = False) -> None:
        self._at, self._setup = element.at(), setup
        typed = element.__dict__
        if not boxed and element.NEEDS_BOX and not element.is_given("box"):
            hint = "add box: [x, y, width, height] to the keys that start here, or put it in a row or a column"
            setup.render.report.error("missing-key", "box is missing", element.at(), hint)
        # A row or a column always has a box, if only its default one.
        boxed = boxed or bool(typed.get("box"))
        self._children = [LayoutNode(each, setup, boxed) for name in CHILD_KEYS for each in typed.get(name, ())]
        self._mask = LayoutNode(element.mask, setup, True) if element.mask else None
        self._painter = self._make_painter(element)
        self._late = LateKeys(element, setup.render.validation) if element.late else None
        self._late_painters: dict[tuple[str | None, ...], ElementPainter[Any] | None] = {}
        self._tests = [(Condition(text, setup.usage), True) for text in element.when]
        self._tests += [(Condition(text, setup.usage), False) for text in element.unless]
        setup.conditions += [test for test, _ in self._tests]
        self._repeat = Template(_add_braces(element.repeat)) if element.repeat else None
        listed = element.each if len(element.each) != 1 else [_add_braces(element.each[0])]
        self._each = [setup.make_template(text, True) for text in listed]
        self._counted = [*self._each, *([self._repeat] if self._repeat else [])]
        self._collect_fields()
        self._visible: tuple[CardScope | None, list[ShownElement]] = None, []
        self._is_plain = not (self._late or self._counted)

    def _collect_fields(self) -> None:
        painter, late = self._painter, self._late.fields if self._late else {}
        tested = {name: test.text.at for test, _ in self._tests for name in test.fields}
        guarded = {test.name for test, wanted in self._tests if wanted}
        self.fields = painter.fields | late | tested
        inner = {name for child in self._children for name in child.fields}
        usage, counted = self._setup.usage, (name for each in self._counted for name in each.fields)
        usage.drawn |= {*(painter.fields.keys() - inner), *late, *counted}
        self.required = {name: at for name, at in (painter.required | late).items() if name not in guarded}
        self.file_fields = set(painter.file_fields)
        if self._counted:
            read = {name: each.text.at for each in self._counted for name in each.fields}
            self.file_fields |= set(read) if "item" in self.file_fields else set()
            self.fields = {name: at for name, at in self.fields.items() if name not in ITEM_FIELDS} | read
            self.required = {name: at for name, at in self.required.items() if name not in ITEM_FIELDS}
            self.required |= {name: at for name, at in read.items() if name not in guarded}
        # A test of {item} is made for each item, and any other before the items are counted.
        late_tests = [each for each in self._tests if self._counted and not set(ITEM_FIELDS).isdisjoint(each[0].fields)]
        self._item_tests, self._tests = late_tests, [each for each in self._tests if each not in late_tests]

    def _make_painter(self, element: BaseElement) -> ElementPainter[Any]:
        painter: type[ElementPainter[Any]] = load_element(element.type_name)[1]
        return painter(element, self._setup, self._children, self._mask)

    def expand(self, scope: CardScope) -> Sequence[ShownElement]:
        """Return the element once for each time that this card shows it."""
        try:
            fields = scope.fields
            for test, wanted in self._tests:
                if test.holds(fields) != wanted:
                    return ()
            if self._is_plain:
                return ((self._painter, scope),)
            scopes = self._list_item_scopes(scope) if self._counted else [scope]
            return [(painter, each) for each in scopes if (painter := self._find_painter(each))]
        except KitError as problem:
            self._painter.report_error(problem.diagnostic, scope)
            return ()

    def list_visible(self, scope: CardScope) -> list[ShownElement]:
        """Like `expand`, without those that have nothing to draw."""
        # Nested rows and columns ask again at each level, and again once they are measured.
        if self._visible[0] is not scope:
            self._visible = scope, [each for each in self.expand(scope) if not each[0].is_empty(each[1])]
        return self._visible[1]

    def draw(self, scope: CardScope, canvas: CardCanvas) -> Drawing:
        shown = self.expand(scope)
        if len(shown) == 1:
            return shown[0][0].draw(shown[0][1], canvas)
        items: list[Item] = []
        for painter, each in shown:
            items += painter.draw(each, canvas)
            self._setup.spend_steps(0, self._at)
        return tuple(items)

    def fits(self, scope: CardScope, canvas: CardCanvas) -> bool:
        return not self._painter.holds_text or all(painter.fits(each, canvas) for painter, each in self.expand(scope))

    @property
    def holds_text(self) -> bool:
        return self._painter.holds_text

    def list_causes(self, scope: CardScope) -> Iterator[tuple[int, str, LocatedStr]]:
        """Yield the weight, the name and the cell of each field that makes this element take room."""
        shown = self.expand(scope)
        for name in (name for each in self._counted for name in each.fields if name in scope.fields):
            # Causes of overflow are ranked by their length in letters. A repeated item counts as six.
            yield 6 * len(shown), name, scope.fields[name]
        for painter, each in shown[:1]:
            yield from (
                cause for cause in painter.list_causes(each) if not self._counted or cause[1] not in ITEM_FIELDS
            )

    def _list_item_scopes(self, scope: CardScope) -> list[CardScope]:
        fields, at = scope.fields, self._counted[0].text.at
        if len(self._each) == 1:
            items = self._each[0].list_entries(fields)
        else:
            items = [item for each in self._each if (item := each.fill(fields)).strip()]
        times = self._count_repeats(scope)
        count = times * len(items) if self._each else times
        cell = next((fields[name] for each in self._counted for name in each.fields if name in fields), None)
        limits.enforce(
            count, limits.REPEATS, f"an element of {quote_text(scope.card.name)}", "repeats", cell.at if cell else at
        )
        self._setup.spend_steps(count, at)
        scopes = []
        for index in range(count):
            number = LocatedStr.of(str(index + 1), at)
            values = items[index // times] if self._each else number, number, LocatedStr.of(str(count), at)
            inner = fields | dict(zip(ITEM_FIELDS, values, strict=True))
            if all(test.holds(inner) == wanted for test, wanted in self._item_tests):
                scopes.append(scope._replace(fields=inner))
        return scopes

    def _count_repeats(self, scope: CardScope) -> int:
        if self._repeat is None:
            return 1
        text = self._repeat.fill(scope.fields)
        if found := _COUNT.fullmatch(text.strip() or "0"):
            return int(found[1])
        message = f"{quote_text(scope.card.name)} cannot repeat something {quote_text(text)} times"
        hint = f"write a whole number, 0 or more, or add a when: test such as is_number(...) at {self._repeat.text.at}"
        raise KitError("bad-value", message, text.at, hint if self._repeat.fields else 'write a number, or "{field}"')

    def _find_painter(self, scope: CardScope) -> ElementPainter[Any] | None:
        """Return the painter for the values that the late keys have on this card, or None if nothing is drawn."""
        if self._late is None:
            return self._painter
        key = tuple(map(scope.fields.get, self._late.fields))
        if key not in self._late_painters:
            try:
                element = self._late.resolve(scope.fields)
            except KitError as problem:
                fault = problem.diagnostic
                if fault.code == "bad-expression":
                    raise
                message = f"{quote_text(scope.card.name)}: {fault.message}"
                raise KitError(fault.code, message, fault.at, fault.hint) from None
            self._late_painters[key] = self._make_painter(element) if element else None
        return self._late_painters[key]


def _add_braces(text: LocatedStr) -> LocatedStr:
    """Return a bare name as a slot, so that `each: tags` reads a field as `when: tags` does."""
    return LocatedStr.of(f"{{{text}}}", text.at) if _BARE_NAME.fullmatch(text.strip()) else text
