"""Warns of a `when` or `unless` that cannot mean what was intended."""

import re
from collections.abc import Sequence

from printgen.kinds.common.card_layout.formulas.expressions import Expression, suggest_comparison
from printgen.kinds.common.card_layout.formulas.operations import NO_WORDS
from printgen.kinds.common.card_layout.formulas.templates import Condition
from printgen.kinds.common.card_list.cards import match_value
from printgen.kinds.common.card_list.fields import Fields, FieldUsage, field_name
from printgen.model.diagnostic import LocatedStr, Report, find_near_misses, quote_text


class ConditionChecker:
    """`known` are the fields that a condition may read, and `cards` the fields of each card that was drawn."""

    def __init__(self, usage: FieldUsage, known: set[str], cards: Sequence[Fields], report: Report) -> None:
        self._usage, self._known, self._cards, self._report = usage, known, cards, report
        self._names = sorted(known | usage.headers)
        self._values: dict[str, dict[str, LocatedStr]] = {}

    def check(self, condition: Condition) -> None:
        if condition.name in self._usage.found:
            self._check_answers(condition)
        elif condition.fault:
            fault = condition.fault.diagnostic
            self._report.warning(fault.code, f"{fault.message}, nor the name of a field", fault.at, fault.hint)
        elif condition.expression:
            self._check_expression(condition, condition.expression)
        elif condition.name not in self._known and condition.name not in self._usage.drawn:
            self._report_unknown_name(condition)

    def _list_values(self, name: str) -> dict[str, LocatedStr]:
        """Return a cell for each value that the cards have in a field."""
        if name not in self._values:
            self._values[name] = {field_name(card[name]): card[name] for card in reversed(self._cards) if name in card}
        return self._values[name]

    def _check_answers(self, condition: Condition) -> None:
        """A bare name asks whether a cell is filled, so in a column of yes and no it holds for both."""
        if condition.name in self._usage.drawn:
            return
        values = self._list_values(condition.name)
        refusals = ("0",) if values.keys() == {"0", "1"} else NO_WORDS
        if cell := next((values[word] for word in refusals if word in values), None):
            message = f"{condition.name} is {quote_text(cell)} at {cell.at}, which counts as filled"
            name = condition.name if condition.name.isidentifier() else f'field("{condition.name}")'
            hint = f"write {name} == true, or leave that cell empty"
            self._report.warning("bad-expression", message, condition.text.at, hint)

    def _report_unknown_name(self, condition: Condition) -> None:
        name, at, warn = condition.name.strip("\"'"), condition.text.at, self._report.warning
        words = re.findall(r"\w+", name)
        message = f"no card has a field {quote_text(name)}"
        comparison = suggest_comparison(condition.text)
        if len(words) > 1 and (comparison or any(word in self._names for word in words)):
            message = f"{quote_text(condition.text, 60)} is not an expression, nor the name of a field"
            warn("bad-expression", message, at, comparison or 'write a test such as type == "spell", or not note')
        elif close := find_near_misses(name, self._names, 1, 0.8):
            warn("unknown-field", message, at, f"Did you mean {close[0]}?")
        elif not condition.is_optional:
            hint = f'to test for a value, write FIELD == "{name}"'
            self._report.note("unknown-field", f"{message}, so this test is the same for all", at, hint)

    def _check_expression(self, condition: Condition, expression: Expression) -> None:
        at, warn = condition.text.at, self._report.warning
        if hint := expression.explain_fixed_test():
            message = f"{quote_text(condition.text, 60)} has a part that is the same for every card"
            warn("bad-expression", message, at, hint)
            return
        for name in (name for name in expression.fields if name not in self._known):
            close = find_near_misses(name, self._names, 1, 0.8 if condition.is_optional else 0.7)
            if close or not condition.is_optional:
                hint = f"Did you mean {close[0]}?" if close else f'if it is a word, put it in quotes: "{name}"'
                warn("unknown-field", f"no card has a field {quote_text(name)}", at, hint)
        for name, text in expression.list_compared_texts():
            values = self._list_values(name)
            if (meant := match_value(field_name(text), list(values))) not in (None, field_name(text)):
                hint = f"Did you mean {values[meant or '']}?"
                warn("unknown-value", f"no card has the {name} {quote_text(text)}", at, hint)
