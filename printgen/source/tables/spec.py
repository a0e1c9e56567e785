"""The keys that describe a card list's file."""

import codecs
from typing import Annotated, Any

from printgen.model.diagnostic import quote_text, suggest_name
from printgen.source.annotations import ReadWith
from printgen.source.field_types import Name, Words, require_scalar
from printgen.source.validation import REQUIRED, InvalidValue, Spec, key
from printgen.source.yaml.nodes import Scalar, SequenceNode

_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "\\t": "\t", "virgule": ",", "point-virgule": ";"}
_ENCODINGS = {"ansi": "cp1252", "windows": "cp1252", "dos": "cp850", "mac": "mac-roman", "utf-8-bom": "utf-8"}
_USUAL = ("utf-8", "utf-16", "cp1252", "cp850", "mac-roman", "latin-1")
# Python's codecs that are not ways of saving a text file.
_NOT_TEXT = ("unicode-escape", "raw-unicode-escape", "punycode", "idna", "undefined", "utf-7")


def _read_separator(value: Any) -> str:
    text = require_scalar(value)
    separator = _SEPARATORS.get(text.strip().lower(), text.strip() or str(text))
    if len(separator) != 1 or separator in '"\r\n' or separator.isalnum():
        raise InvalidValue(f"cannot be {quote_text(text)}", 'write comma, semicolon, tab, or one sign in quotes: "|"')
    return separator


def _read_encoding(value: Any) -> str:
    name = require_scalar(value).strip().lower()
    name = _ENCODINGS.get(name, name)
    try:
        "a".encode(name)
        if codecs.lookup(name).name not in _NOT_TEXT:
            return name
    except (LookupError, ValueError):
        pass
    raise InvalidValue(f"cannot be {quote_text(value)}", suggest_name(name, _USUAL))


Separator = Annotated[str, ReadWith(_read_separator, {"type": "string"})]
Encoding = Annotated[str, ReadWith(_read_encoding, {"type": ["string", "integer"]})]


class ListSpec(Spec):
    """A file with a row for each card. A bare name stands for `file`."""

    file: Words = key(REQUIRED, "A CSV, TSV, XLSX or ODS file; or a folder, a pattern or a PDF of pictures.")
    source: Words | None = key(None, "The address that `printgen pull` downloads it from.", alias="from")
    sheet: Words | None = key(None, "A workbook's sheet, by name or by number. The first if left out.")
    encoding: Encoding | None = key(None, "A text file's encoding, such as cp850. Guessed if left out.")
    separator: Separator | None = key(None, "What stands between cells: comma, semicolon, tab... Guessed if left out.")
    header: list[Name] | None = key(None, "The column names of a file that has no header row.", min_length=1)

    @classmethod
    def shorthand(cls, node: Scalar | SequenceNode) -> dict[str, Any]:
        return {"file": node}
