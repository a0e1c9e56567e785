"""Finds the signs of markup in a text: printgen's own, and a kit's symbols, aliases, styles and keywords."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from printgen.assets.icon_archive import list_icon_names
from printgen.assets.picture_names import is_picture_name
from printgen.assets.symbols import SymbolLibrary
from printgen.model.diagnostic import LocatedStr, Position
from printgen.source import limits
from printgen.source.kit import StyleSpec
from printgen.text.punctuation import punctuate
from printgen.text.scripts import UNSPACED, is_unspaced
from printgen.text.style import SpanStyle

# A name with at least one letter, as in :d6: but not in 12:30:45.
_ICON = r":(?=[a-z0-9-]{0,60}[a-z])[a-z0-9][a-z0-9-]{1,60}:"
# A file's name, as in :art/coin.png: or :icons.svg#coin:.
_FILE = r":[^\s:*<>/][^\n:*<>]{0,200}?\.[A-Za-z]{3,4}(?:#[^\s:]{1,100})?:"
_BREAK = r"<[bB][rR] ?/?>"


class MarkupToken(NamedTuple):
    """A piece of a text. `value` is its letters or a name, and `typed` is how it was written.

    A symbol has the position of the text that holds it, since a picture's path starts from that file.
    """

    kind: Literal["text", "stars", "open", "close", "break", "symbol"]
    value: str
    typed: str
    at: Position | None = None


class NamedStyle(NamedTuple):
    """What a tag or a keyword does to its words."""

    bold: bool = False
    italic: bool = False
    changes: SpanStyle | None = None


class Vocabulary:
    """The markup of one kit. With no arguments, that of a kit with no symbols or styles."""

    def __init__(self, symbols: SymbolLibrary | None = None, styles: Mapping[LocatedStr, StyleSpec] = {}) -> None:
        self.symbols = symbols = symbols or SymbolLibrary()
        self.styles = {"b": NamedStyle(bold=True), "i": NamedStyle(italic=True)}
        self.style_names = [name.strip().lower() for name in styles]
        self._keywords: dict[str, str] = {}
        for tag, (name, spec) in zip(self.style_names, styles.items(), strict=True):
            changes = SpanStyle(spec.color, spec.font, spec.scale, spec.spacing, spec.case)
            self.styles[tag] = NamedStyle(spec.bold, spec.italic, changes)
            for word in filter(None, map(str.strip, spec.matches)):
                self._keywords[_fold_spaces(punctuate(unicodedata.normalize("NFC", word), "en"))] = tag
            limits.enforce(len(self._keywords), limits.SYMBOLS, "this kit", "keywords", name.at)
        # Keywords are looked for once a text's punctuation is corrected, which in French may add spaces.
        for word, tag in list(self._keywords.items()):
            self._keywords.setdefault(_fold_spaces(punctuate(word, "fr")), tag)
        # A symbol that stands for words has a style for its colour, under a name that no tag can have.
        for symbol, (_, color) in symbols.texts.items():
            self.styles[f":{symbol}"] = NamedStyle(changes=color and SpanStyle(color))
        tags = _match_any(name for name in self.styles if name[:1] != ":")
        aliases = _match_any(symbols.aliases, "\ufe0f?")
        own = _match_any(symbols.names)
        self._signs = re.compile(
            rf"(?P<alias>{aliases})|(?P<own>:(?i:{own}):)|(?P<icon>{_ICON})|(?P<file>{_FILE})"
            rf"|(?P<br>{_BREAK})|(?P<tag></?(?i:{tags})>)"
        )
        self._alias_words = _match_any(alias for alias in symbols.aliases if _is_word(alias))
        # This class is slow to compile, so a kit with no keywords is given any letter in its place.
        letter = rf"[^\W{UNSPACED}]" if self._keywords else "x"
        words = _match_any(self._keywords).replace(r"\ ", r"\s")
        # A word ends at anything but a letter, except in scripts that have no spaces.
        self._keyword_pattern = re.compile(rf"(?:(?<!{letter})|(?!{letter}))(?:{words})(?:(?!{letter})|(?<!{letter}))")
        self.has_keywords = bool(self._keywords)

    def find_signs(self, text: str) -> Iterator[tuple[int, MarkupToken]]:
        """Yield each symbol, tag and <br> in `text`, with where it starts."""
        if not (self.symbols.aliases or ":" in text or "<" in text):
            return
        start = 0
        while found := self._signs.search(text, start):
            token = self._read_sign(found)
            start = found.end() if token else found.start() + 1
            if token:
                yield found.start(), token

    def find_keywords(self, text: str) -> Iterator[tuple[int, int, NamedStyle]]:
        """Yield the start, the end and the style of each word that a style matches."""
        for found in self._keyword_pattern.finditer(text):
            yield *found.span(), self.styles[self._keywords[_fold_spaces(found[0])]]

    def _read_sign(self, found: re.Match[str]) -> MarkupToken | None:
        text, typed, start = found.string, found[0], found.start()
        if found.lastgroup == "alias":
            alias = typed.replace("\ufe0f", "")
            if _is_word(alias):
                # WW is two of the alias W, and When is none.
                word = re.findall(r"[^\W\d_]*$", text[max(0, start - 40) : start])[0]
                word += re.findall(r"^[^\W\d_]*", text[start : start + 40 + len(alias)])[0]
                if re.sub(self._alias_words, "", word):
                    return None
            return MarkupToken("symbol", self.symbols.aliases[alias], typed)
        if found.lastgroup == "br":
            return MarkupToken("break", "", typed)
        if found.lastgroup == "tag":
            return MarkupToken("close" if typed[1] == "/" else "open", typed.strip("</>").lower(), typed)
        name = typed[1:-1]
        if text[start - 1 : start] == "\\" or (found.lastgroup == "file" and not is_picture_name(name)):
            return None
        if found.lastgroup == "icon" and text[start - 1 : start].isalpha():
            # After a letter, only an icon that exists is taken for one, and not in a list such as note:key:value.
            around = text[max(0, start - 2) : start] + text[found.end() : found.end() + 2]
            if name not in list_icon_names() or re.fullmatch("[a-z]{4}", around):
                return None
        return MarkupToken("symbol", self.symbols.normalize_name(name) if found.lastgroup == "own" else name, typed)


def _match_any(words: Iterable[str], between: str = "") -> str:
    """Return a pattern for the longest of `words` that matches.

    `between` may follow each letter that is not ASCII, and the digit of a keycap emoji.
    """
    patterns = (
        "".join(re.escape(letter) + between * (not letter.isascii() or "\u20e3" in word) for letter in word)
        for word in sorted(words, key=len, reverse=True)
    )
    return "|".join(patterns) or "(?!)"


def _is_word(alias: str) -> bool:
    return alias.isalpha() and not is_unspaced(alias[0])


def _fold_spaces(text: str) -> str:
    return " ".join(text.split())
