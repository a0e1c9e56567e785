"""A text file that is written back with its own encoding, byte order mark and line ends."""

import codecs
import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from printgen.model.diagnostic import KitError
from printgen.source.editing import refuse_edit
from printgen.source.encoding import WINDOWS, decode_text
from printgen.source.file_access import LINE_END

_MARKS = {
    "utf-32-le": codecs.BOM_UTF32_LE,
    "utf-32-be": codecs.BOM_UTF32_BE,
    "utf-16-le": codecs.BOM_UTF16_LE,
    "utf-16-be": codecs.BOM_UTF16_BE,
    "utf-8": codecs.BOM_UTF8,
}


class Splice(NamedTuple):
    """Puts `text` in place of the characters from `start` to `end`. Its line ends are plain newlines."""

    start: int
    end: int
    text: str = ""


class TextFile(NamedTuple):
    """A file's text, with its line ends as they are, and how it is stored."""

    text: str
    encoding: str
    mark: bytes

    @classmethod
    def decode(cls, data: bytes, legacy: Sequence[str] = WINDOWS, stated: str | None = None) -> "TextFile":
        """Decode a file. One that could not be written back byte for byte is refused."""
        try:
            text, encoding, _ = decode_text(data, legacy, stated)
            plain = "utf-8" if encoding == "ascii" else encoding, b""
            found = cls(text, *next(((name, mark) for name, mark in _MARKS.items() if data.startswith(mark)), plain))
            if found.mark + text.encode(found.encoding) == data:
                return found
        except UnicodeError:
            pass
        raise refuse_edit("this file is not text that can be saved again unchanged", "save it as UTF-8")

    def encode(self, text: str, as_unicode: bool = False) -> bytes:
        """Return `text` as this file stores it. If its encoding lacks a letter, `as_unicode` allows UTF-8 instead."""
        try:
            return self.mark + text.encode(self.encoding)
        except UnicodeEncodeError as error:
            if as_unicode:
                return text.encode("utf-8-sig", "replace")
            message = f"this file is saved as {self.encoding}, which has no {text[error.start]!r}"
            raise KitError("needs-unicode", message, None, "save it as UTF-8") from error


def find_line_end(text: str) -> str:
    """Return the line end that a text uses first."""
    found = LINE_END.search(text)
    return found[0] if found else "\n"


def apply_splices(text: str, splices: Iterable[Splice], line_end: str = "") -> str:
    """Return `text` with each splice made. Those at one place keep their order."""
    line_end, pieces, done = line_end or find_line_end(text), [], 0
    for start, end, new in sorted(splices, key=lambda splice: splice[:2]):
        pieces += [text[done:start], LINE_END.sub("\n", new).replace("\n", line_end)]
        done = max(done, end)
    return "".join(pieces) + text[done:]


def list_line_starts(text: str) -> list[int]:
    """Return the offset at which each line starts."""
    return [0, *(found.end() for found in LINE_END.finditer(text))]


def replace_text(text: str, typed: str) -> str:
    """Return `typed` with the line ends of `text`. A line that is in both keeps its own."""
    starts = [*list_line_starts(text), len(text)]
    old, new = (re.split("(?<=\n)", LINE_END.sub("\n", each)) for each in (text, typed))
    changes = (change for change in SequenceMatcher(None, old, new).get_opcodes() if change[0] != "equal")
    return apply_splices(text, (Splice(starts[a], starts[b], "".join(new[c:d])) for _, a, b, c, d in changes))
