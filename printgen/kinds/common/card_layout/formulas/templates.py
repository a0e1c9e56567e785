"""The {field} and {= expression} slots that a layout fills from a card, and its `when` conditions."""

import re
from contextlib import suppress
from itertools import zip_longest
from os.path import join, relpath

from printgen.kinds.common.card_layout.formulas.expressions import Expression
from printgen.kinds.common.card_layout.formulas.operations import format_value
from printgen.kinds.common.card_list.fields import Fields, FieldUsage, field_name, split_entries
from printgen.model.diagnostic import KitError, LocatedStr
from printgen.text.markup import compose_text

_MAX_FILLED = 64
_SLOT = re.compile(r"(\{\{|\}\})|\{(?=[^\S\n]*+[^\s{}])([^{}\n]++)\}")
_BREAK = re.compile(r"(\n|\\n|<br ?/?>)")
_MARKUP = re.compile(r"</?[\w-]+>|\*|\s")
_EXPRESSION_SIGN = re.compile(
    r"[=<>≠≤≥(){+*/%|!]|&&|\s-\s|(?<!\S)(?:and|or|not|in|if)\s|^(?:true|false)$", re.IGNORECASE
)


def has_slot(text: str) -> bool:
    return any(slot[2] for slot in _SLOT.finditer(text))


class Template:
    """Text with slots. `{{` is a literal brace, and a card's own text is never searched for slots."""

    def __init__(self, text: LocatedStr, decimal_sign: str = ".") -> None:
        self.text, self._decimal_sign = text, decimal_sign
        slots = _find_slots(text)
        self._slots = {slot: _parse_slot(slot, text) for slot in slots}
        read = ([each] if isinstance(each, str) else each.fields for each in self._slots.values())
        self.fields = list(dict.fromkeys(name for names in read for name in names))
        self.printed_fields = [each for each in self._slots.values() if isinstance(each, str)]
        self._whole = slots[0] if slots and _SLOT.fullmatch(text) else None
        self._composed: tuple[Fields | None, LocatedStr] = None, text
        self._filled: dict[tuple[int, ...], tuple[object, LocatedStr]] = {}
        self._splits: dict[tuple[str, ...], list[tuple[LocatedStr, str]]] = {}
        pieces = _BREAK.split(text)
        # For each line: the break before it, its text, and its slots if it holds nothing else.
        self._lines = [
            (before, line, [] if _MARKUP.sub("", _SLOT.sub(r"\1", line)) else _find_slots(line))
            for before, line in zip(["", *pieces[1::2]], pieces[::2], strict=True)
        ]

    def fill(self, fields: Fields) -> LocatedStr:
        """Return the text with its slots filled.

        The result has the position of the longest field used, which is the likeliest cause of any error.
        """
        if self._whole:
            return self._fill_slot(self._whole, fields) or LocatedStr.of("", self.text.at)
        # Many cards take their fields from the same place. Each entry holds those, so that their ids are not reused.
        cells = tuple(map(fields.get, self.fields))
        if known := self._filled.get(key := tuple(map(id, cells))):
            return known[1]
        values = self._fill_slots(fields)
        text = "".join([own + values.get(slot, "") for own, slot in self._split(values)])
        filled = LocatedStr.of(text, max(values.values(), key=len, default=self.text).at)
        if len(self._filled) < _MAX_FILLED:
            self._filled[key] = cells, filled
        return filled

    def compose(self, fields: Fields) -> LocatedStr:
        """Fill the template as text to print, in which a field's markup never pairs with a sign outside that field."""
        if self._whole or not self._slots:
            return self.fill(fields)
        # A text is often tried in several boxes, and the typesetter knows it again only if it is the same object.
        if self._composed[0] is not fields:
            self._composed = fields, self._compose_parts(fields)
        return self._composed[1]

    def _compose_parts(self, fields: Fields) -> LocatedStr:
        values = self._fill_slots(fields)
        parts: list[tuple[str, bool]] = []
        for own, slot in self._split(values):
            parts += [(own, False), (values.get(slot, ""), True)] if slot else [(own, False)]
        return compose_text(parts, max(values.values(), key=len, default=self.text).at)

    def is_blank(self, fields: Fields) -> bool:
        """Return whether the text is empty for this card. One that cannot be worked out is not."""
        if self._whole and self.printed_fields:
            return self.printed_fields[0] not in fields
        try:
            return not self.fill(fields).strip()
        except KitError:
            return False

    def has_values(self, fields: Fields) -> bool:
        """Return whether any slot is filled for this card."""
        return bool(self._fill_slots(fields))

    def list_entries(self, fields: Fields) -> list[LocatedStr]:
        """Return the entries of the list that the template gives, or of its text split at commas."""
        source = self._slots[self._whole] if self._whole else None
        if isinstance(source, Expression) and isinstance(listed := source.evaluate(fields), list):
            at = next((fields[name].at for name in source.fields if name in fields), self.text.at)
            return [LocatedStr.of(text, at) for each in listed if (text := format_value(each))]
        return split_entries(self.fill(fields))

    def fill_path(self, fields: Fields) -> LocatedStr:
        """Fill the template as a file path.

        A path such as art/{id}.png is relative to the layout's file, wherever the card list is.
        """
        name = self.fill(fields)
        starts_with_field = self.text.startswith("{") and not self.text.startswith("{=")
        if starts_with_field or "://" in name or name in fields.values():
            return name
        if (here := self.text.at.source.path.parent) == (there := name.at.source.path.parent):
            return name
        # Two Windows drives have no path from one to the other.
        with suppress(ValueError):
            return LocatedStr.of(join(relpath(here, there), name), name.at)
        return LocatedStr.of(name, self.text.at)

    def _fill_slots(self, fields: Fields) -> dict[str, LocatedStr]:
        """Return the value of each slot that is not empty."""
        return {slot: value for slot in self._slots if (value := self._fill_slot(slot, fields))}

    def _fill_slot(self, slot: str, fields: Fields) -> LocatedStr | None:
        if isinstance(source := self._slots[slot], str):
            return fields.get(source)
        text = format_value(value := source.evaluate(fields))
        if isinstance(value, LocatedStr):
            return LocatedStr.of(text, value.at)
        cell = next((fields[name] for name in source.fields if name in fields), self.text)
        return LocatedStr.of(text.replace(".", self._decimal_sign) if isinstance(value, float) else text, cell.at)

    def _split(self, values: dict[str, LocatedStr]) -> list[tuple[LocatedStr, str]]:
        """Return the lines that are kept, as runs of the template's own text, each with the slot after it if any."""
        if (filled := tuple(values)) not in self._splits:
            steps = _SLOT.split(self._keep_lines(values))
            self._splits[filled] = [
                (LocatedStr.of(own + (brace or "")[:1], self.text.at), slot or "")
                for own, brace, slot in zip_longest(steps[::3], steps[1::3], steps[2::3])
            ]
        return self._splits[filled]

    def _keep_lines(self, values: dict[str, LocatedStr]) -> str:
        """Return the template without the lines that hold only empty slots."""
        if len(values) == len(self._slots):
            return self.text
        kept = [(before, line) for before, line, slots in self._lines if not slots or values.keys() & slots]
        written = [index for index, (_, line) in enumerate(kept) if line.strip()]
        if not written:
            return ""
        return kept[written[0]][1] + "".join(before + line for before, line in kept[written[0] + 1 : written[-1] + 1])


def _find_slots(text: str) -> list[str]:
    return [slot[2] for slot in _SLOT.finditer(text) if slot[2]]


def _parse_slot(slot: str, text: LocatedStr) -> str | Expression:
    """Return the name of the field that a slot prints, or its expression."""
    return Expression(slot.lstrip()[1:], text.at) if slot.lstrip().startswith("=") else field_name(slot)


class Condition:
    """One entry of `when` or `unless`: a field's name or, if the list has no such field, an expression.

    It `is_optional` in a theme, whose fields a list need not have.
    """

    is_optional = False

    def __init__(self, text: LocatedStr, usage: FieldUsage) -> None:
        self.text, self._usage = text, usage
        slot = _SLOT.fullmatch(text.strip())
        typed = (slot and slot[2]) or text
        self.name = field_name(typed)
        self.expression: Expression | None = None
        self.fault: KitError | None = None
        if _EXPRESSION_SIGN.search(typed):
            try:
                self.expression = Expression(typed.strip().removeprefix("="), text.at)
            except KitError as fault:
                self.fault = fault
        self.fields = [self.name, *(self.expression.fields if self.expression else ())]
        if self.expression or self.fault:
            # The list need not have a column named like this expression, though one that does is used.
            usage.supplied.add(self.name)

    def holds(self, fields: Fields) -> bool:
        if self.expression is None or self.name in self._usage.found:
            return self.name in fields
        return bool(self.expression.evaluate(fields))
