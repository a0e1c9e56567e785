"""Turns the bytes of a text file into text. chardet finds the encoding."""

import codecs
import re
from collections.abc import Sequence
from typing import NamedTuple

from printgen.model.diagnostic import Position, Source, quote_text

WINDOWS = ("cp1252",)
WESTERN = (*WINDOWS, "cp850", "mac-roman")
EUROPEAN = (*WESTERN, "cp1250", "cp1251")
_WITH_BOM = ("utf-8-sig", "utf-16", "utf-32")
_UNICODE = ("ascii", "utf-8", *_WITH_BOM)
# These have a NUL in each comma and line end. With only a stray one or two, a short list would be read as Chinese.
_UTF_16 = ("utf-16-le", "utf-16-be")
_LONG_ASCII = re.compile(rb"([\t-\r -~]{40})[\t-\r -~]+([\t-\r -~]{40})")
_NON_ASCII_WORD = re.compile(r"[A-Za-z]{0,20}[^\x00-\x7f](?:[A-Za-z]|[^\x00-\x7f]){0,20}")


class DecodedText(NamedTuple):
    """A file's text. `is_guess` is true if `encoding` was not stated and is not a form of Unicode."""

    text: str
    encoding: str
    is_guess: bool


def decode_text(data: bytes, legacy: Sequence[str] = WINDOWS, stated: str | None = None) -> DecodedText:
    """Decode `data` as Unicode or as one of the `legacy` encodings. `stated` overrides all but a byte order mark.

    Raises UnicodeError if the data is not text in the stated or Unicode encoding.
    """
    encoding = _detect_encoding(data, legacy)
    if stated and encoding not in _WITH_BOM:
        encoding = stated
    is_guess = not stated and encoding in legacy
    return DecodedText(data.decode(encoding, "replace" if is_guess else "strict"), encoding, is_guess)


def _detect_encoding(data: bytes, legacy: Sequence[str]) -> str:
    # Nearly every file is plain UTF-8, and loading chardet takes as long as drawing 500 cards.
    if b"\0" not in data and "\ufffd" not in data.decode("utf-8", "replace"):
        return "utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "ascii" if data.isascii() else "utf-8"
    import chardet

    sample, allowed = _prepare_sample(data), (*_UNICODE, *legacy, *_UTF_16 * (data.count(0) > 2))
    ranked = chardet.detect_all(sample, True, max_bytes=len(sample) + 1, include_encodings=allowed, compat_names=False)
    # A text with one accent scores much the same in several encodings, of which Windows' is by far the commonest.
    found = max(ranked, key=lambda each: each["confidence"] * (1.05 if each["encoding"] in WINDOWS else 1))
    return codecs.lookup(found["encoding"] or "utf-8").name


def _prepare_sample(data: bytes) -> bytes:
    """Return the bytes for chardet to examine."""
    # It scores only the first 16 kB, and a list's first accent may come later.
    sample = _LONG_ASCII.sub(rb"\1\2", data)
    # It takes text for binary data if it starts like a known format (BM, MZ, ID3) or ends with DOS's Ctrl-Z.
    return re.sub(rb"\A(?=[ -~]{2})", b" ", sample).removesuffix(b"\x1a")


def describe_guess(source: Source, encoding: str) -> tuple[str, Position]:
    """Return a phrase that names a guessed encoding and the first word that it affects, and that word's line."""
    phrase = f"read as {'Windows-1252 (cp1252)' if encoding == 'cp1252' else encoding}"
    for number, line in enumerate(source.lines, 1):
        if not line.isascii() and (word := _NON_ASCII_WORD.search(line)):
            return f"{phrase}, which gives {quote_text(word[0])}", Position(source, number)
    return phrase, Position(source)
