"""Reads cards that are written as a YAML list."""

from printgen.kinds.common.card_list.columns import is_quantity
from printgen.kinds.common.card_list.fields import NAME_FIELDS, CardEntry, Fields, ListField, field_name
from printgen.kinds.common.card_list.spec import CardListKeys
from printgen.kinds.common.card_list.unused_columns import guess_field
from printgen.model.diagnostic import KitError, LocatedStr, Report, quote_text
from printgen.model.file_names import is_yaml_name
from printgen.source import limits
from printgen.source.field_types import read_text
from printgen.source.translations import pick_translation
from printgen.source.validation import InvalidValue, ValidationContext
from printgen.source.yaml.nodes import MappingNode, Node, SequenceNode, is_null


def read_yaml_cards(
    listed: Node, spec: CardListKeys, shown: list[str], validation: ValidationContext
) -> tuple[list[CardEntry], set[str]]:
    """Return the entries of a YAML card list, and the names of all the fields that they have."""
    report = validation.files.report
    if not isinstance(listed, SequenceNode):
        raise KitError("bad-value", "this file must be a list of cards", listed.at, "start each card with a dash")
    limits.enforce(len(listed), limits.CARDS, "this deck", "cards", listed.at, "split it into several decks")
    renamed = {field_name(header): field_name(field) for field, header in spec.columns.items() if header}
    ignored = set(map(field_name, spec.columns))
    entries: list[CardEntry] = []
    found: set[str] = set()
    for entry in listed:
        if not isinstance(entry, MappingNode):
            report.error("bad-value", "a card must be a group of fields", entry.at, "write - {title: ..., text: ...}")
            continue
        fields: Fields = {}
        # A layout file that the card names may show any field.
        own_layout = any(isinstance(value, str) and is_yaml_name(value) for value in entry.values())
        # If the layout prints a title and the card has none, `name` is probably a mistake for `title`.
        labels = () if "title" in shown and "title" not in map(field_name, entry) else NAME_FIELDS
        for typed, value in entry.items():
            name = field_name(typed)
            if name in renamed:
                name = renamed[name]
            elif name not in shown and is_quantity(name):
                name = "copies"
            elif name in ignored:
                continue
            elif name not in shown and name not in labels and not own_layout:
                name = _report_unused_field(typed, shown, report)
            found.add(name)
            try:
                if not is_null(value) and (text := _read_field(value, validation)).strip():
                    fields[name] = text
            except InvalidValue as fault:
                report.error(fault.code, f"{name} {fault}", value.at, fault.hint)
        if quantity := next((fields[name] for name in fields if is_quantity(name) and "copies" not in ignored), None):
            fields.setdefault("copies", quantity)
        entries.append((fields, entry.at))
    return entries, found


def _read_field(value: Node, validation: ValidationContext) -> LocatedStr:
    """Read a field: a text, or a list of texts."""
    if not isinstance(value := pick_translation(value, validation), SequenceNode):
        return read_text(value, validation)
    entries = [text for each in value if not is_null(each) and (text := read_text(each, validation)).strip()]
    listed = ListField.of(", ".join(entries), value.at)
    listed.entries = entries
    return listed


def _report_unused_field(typed: LocatedStr, shown: list[str], report: Report) -> str:
    """Report a field that no layout shows, and return the name that was probably meant."""
    meant = guess_field(typed, [*shown, "copies"])
    # A condition such as cost > 2 is looked for among the fields too.
    names = sorted({name for name in shown if not set(name) & set('=<>("')})
    hint = f"Did you mean {meant}?" if meant else f"the layout uses {', '.join(names) or 'no field'}"
    add_message = report.error if meant else report.warning
    add_message(
        "unknown-field", f"the field {quote_text(typed)} is not printed anywhere", typed.at, hint, cause=str(typed)
    )
    return meant or field_name(typed)
