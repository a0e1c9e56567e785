"""Cards as fields, and the {field} templates that layouts fill from them."""

import re
import unicodedata
from dataclasses import dataclass, field

from printgen.model.diagnostic import Located, Position

Fields = dict[str, Located]
_SLOT = re.compile(r"(\{\{|\}\})|\{([^{}\n]*[^\s{}][^{}\n]*)\}")


def field_name(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


@dataclass(frozen=True, slots=True)
class Card:
    """`fields` holds only those that are filled."""

    name: str
    fields: Fields
    copies: int
    at: Position


@dataclass
class Wanted:
    """The fields that a deck's layouts use, each with where it is first named."""

    used: dict[str, Position] = field(default_factory=dict)
    required: dict[str, Position] = field(default_factory=dict)


class Template:
    """Text with {field} slots. A card's own text is never searched for slots, and `{{` is a brace."""

    def __init__(self, text: Located) -> None:
        self.text = text
        self.fields = [field_name(slot[2]) for slot in _SLOT.finditer(text) if slot[2]]
        whole = _SLOT.fullmatch(text)
        self._whole = self.fields[0] if whole and whole[2] else None

    def fill(self, fields: Fields) -> Located:
        """Placed at the longest field that went in: the likeliest cause of any trouble."""
        if self._whole in fields:
            return fields[self._whole]
        text = _SLOT.sub(lambda slot: slot[1][0] if slot[1] else fields.get(field_name(slot[2]), ""), self.text)
        return Located.of(text, max((fields[n] for n in self.fields if n in fields), key=len, default=self.text).at)
