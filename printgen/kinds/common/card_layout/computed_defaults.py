"""Works out those of a deck's `defaults` that are made from other fields, such as a cost from several columns."""

import re
from collections.abc import Mapping

from printgen.kinds.common.card_layout.scope import LayoutSetup
from printgen.kinds.common.card_list.fields import DeckCard, Fields, field_name
from printgen.model.diagnostic import KitError, LocatedStr, quote_text

# Any other brace is left as it is typed: {G} may be the alias of a symbol.
_COMPUTED = re.compile(r"\{=|\{(?:card_number|card_count|copy_number|kit_version)\}")


class ComputedDefaults:
    """Records in `setup` the fields that they read, so that those columns are loaded."""

    def __init__(self, defaults: Mapping[LocatedStr, LocatedStr], setup: LayoutSetup) -> None:
        self._report = setup.render.report
        self._templates = {
            field_name(name): setup.make_template(text, True)
            for name, text in defaults.items()
            if _COMPUTED.search(text)
        }
        for template in self._templates.values():
            read = dict.fromkeys(template.fields, template.text.at)
            setup.usage.used |= read
            setup.usage.required |= read
            setup.fields_read |= read.keys()

    def fill(self, card: DeckCard, fields: Fields) -> None:
        """Replace in `fields` each of these defaults that the card was given."""
        for name, template in self._templates.items():
            if fields.get(name) == template.text:
                del fields[name]
                try:
                    if (value := template.fill(fields)).strip():
                        fields[name] = value
                except KitError as problem:
                    fault = problem.diagnostic
                    message = f"{quote_text(card.name)}: {fault.message}"
                    self._report.error(fault.code, message, fault.at, fault.hint, fault.message)
