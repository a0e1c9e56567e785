"""Parses inline markup: bold, italic, named styles, symbols and line breaks."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from printgen.model.diagnostic import KitError, LocatedStr, Position, get_position
from printgen.model.drawing import Figure
from printgen.source import limits
from printgen.text.punctuation import NO_BREAK, is_french, punctuate
from printgen.text.scripts import is_unspaced
from printgen.text.style import SpanStyle
from printgen.text.vocabulary import MarkupToken, NamedStyle, Vocabulary

_PLAIN_SIGNS = re.compile(r"(\*{1,3}|\\n|\n|\\[:*<])")
_MAYBE_MARKUP = re.compile(r"[*<\\\n]|:\S")
_OTHER_SPACE = re.compile("[\t\x0b\x0c\u2000-\u200a\u2028\u2029\u3000]")
_STYLE_PAIR = re.compile(r"<(\w[\w-]*)>(.*?)</\1>")
# The invisible letter after < keeps a tag that is meant to be printed from being reported as an unknown style.
_ESCAPES = {"\\:": ":", "\\*": "*", "\\<": "<\u2060"}
_STAR_STYLES = {"*": "i", "**": "b", "***": "bi"}


class TextSpan(NamedTuple):
    """A run of text in one style, or a symbol or figure.

    If `icon`, `text` is the symbol's name. A `figure` is drawn in the line, and measured in ems.
    """

    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False
    figure: Figure | None = None
    at: Position | None = None
    style: SpanStyle | None = None

    def restyle(self, named: NamedStyle) -> "TextSpan":
        style = self.style.overlay(named.changes) if self.style and named.changes else named.changes or self.style
        return self._replace(bold=self.bold or named.bold, italic=self.italic or named.italic, style=style)


# Text with markup, or lines that are already parsed.
RichText = str | list[list[TextSpan]]


class ComposedText(LocatedStr):
    """A layout's text with its fields filled in. Each of its `parts` says whether it is a field's value."""

    parts: tuple[tuple[str, bool], ...]


def compose_text(parts: Iterable[tuple[str, bool]], at: Position) -> ComposedText:
    """Join a layout's own text (False) and its fields' values (True), so that their markup is read apart."""
    kept = tuple(parts)
    composed = ComposedText.of("".join([text for text, _ in kept]), at)
    composed.parts = kept
    return composed


def normalize_text(text: str) -> str:
    """Drop carriage returns and byte order marks, turn unusual spaces into plain ones, and normalise to NFC."""
    if not text.isprintable():
        text = _OTHER_SPACE.sub(" ", text.replace("\r", "").replace("\ufeff", ""))
    return unicodedata.normalize("NFC", text)


def escape_tags(text: str) -> str:
    """Mark the tags in a span's text as meant to be printed."""
    return text.replace("</", _ESCAPES["\\<"] + "/")


class SpanWriter:
    """Turns tokens into lines of spans, keeping track of the styles that are open."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.lines: list[list[TextSpan]] = [[]]
        self._styles = vocabulary.styles
        self._opened: list[str] = []
        self._outer = self.style = TextSpan("")

    def write(self, token: MarkupToken, at: Position | None = None) -> None:
        if token.kind == "break":
            self.lines.append([])
        elif token.kind == "open":
            self._opened.append(token.value)
            self.style = self.style.restyle(self._styles[token.value])
        elif token.kind == "close":
            if token.value in self._opened:
                del self._opened[-1 - self._opened[::-1].index(token.value)]
            self.style = self._outer
            for name in dict.fromkeys(self._opened):
                self.style = self.style.restyle(self._styles[name])
        elif token.value:
            bold, italic, style = self.style.bold, self.style.italic, self.style.style
            span, line = (
                TextSpan(token.value, bold, italic, token.kind == "symbol", None, token.at or at, style),
                self.lines[-1],
            )
            if line and not span.icon and line[-1][1:] == span[1:]:
                line[-1] = span._replace(text=line[-1].text + span.text)
            else:
                line.append(span)

    def write_apart(self, tokens: Iterable[MarkupToken]) -> None:
        """Write tokens that take the styles around them, but can neither close those nor leave their own open."""
        saved = self._opened, self._outer, self.style
        self._opened, self._outer = [], self.style
        for token in tokens:
            self.write(token)
        self._opened, self._outer, self.style = saved


class MarkupParser:
    """Parses the texts of one kit."""

    def __init__(self, language: str, vocabulary: Vocabulary) -> None:
        self.language, self.vocabulary = language, vocabulary

    def parse(self, text: str, at: Position | None = None) -> list[list[TextSpan]]:
        """Return a list of spans for each line of `text`."""
        whole = normalize_text(text).strip()
        if not self.vocabulary.symbols.aliases and not _MAYBE_MARKUP.search(whole):
            return [[TextSpan(punctuate(whole, self.language))]]
        parts = self._join_symbol_names(text.parts) if isinstance(text, ComposedText) else [(whole, False)]
        tokens: list[MarkupToken] = []
        fields: dict[int, list[MarkupToken]] = {}
        places = [get_position(part) for part, _ in text.parts] if isinstance(text, ComposedText) else [None]
        for (part, is_field), place in zip(_strip_parts(parts), places, strict=True):
            if is_field:
                fields[len(tokens)] = list(self._expand(_pair_stars(self._tokenize(part, place)), at))
                # To a star of the layout, a field is a word, even if it is empty or starts with a space.
                tokens.append(MarkupToken("text", "", "x".join(each.strip() or "." for each in (part[:1], part[-1:]))))
            else:
                tokens += self._tokenize(part, place, _choose_alias_filter(text, at))
        writer = SpanWriter(self.vocabulary)
        for index, token in enumerate(_pair_stars(tokens)):
            if index in fields:
                writer.write_apart(fields[index])
            else:
                for each in self._expand([token], at):
                    writer.write(each)
        if sum(len(span.text) for line in writer.lines for span in line) > 2 * limits.TEXT_LETTERS:
            raise _make_expansion_error(at)
        return [self.punctuate(line) for line in writer.lines]

    def expand_symbol(self, token: MarkupToken, at: Position | None) -> list[MarkupToken]:
        """Return the tokens that a symbol stands for if it is a text, or else the token itself."""
        return list(self._expand([token], at))

    def _expand(self, tokens: Sequence[MarkupToken], at: Position | None, depth: int = 0) -> Iterator[MarkupToken]:
        """Replace symbols that stand for a text by its tokens, and paired stars by a tag for each style."""
        count = 0
        for token in tokens:
            if token.typed[:1] == "*" and token.kind in ("open", "close"):
                yield from (token._replace(value=name) for name in token.value)
            elif token.kind == "symbol" and (found := self.vocabulary.symbols.texts.get(token.value)):
                if depth >= limits.SYMBOL_DEPTH:
                    raise _make_expansion_error(at)
                inner = _pair_stars(
                    self._tokenize(normalize_text(found[0]), get_position(found[0]), lambda alias: False)
                )
                yield MarkupToken("open", f":{token.value}", "")
                for each in self._expand(inner, at, depth + 1):
                    if (count := count + 1 + len(each.value)) > 2 * limits.TEXT_LETTERS:
                        raise _make_expansion_error(at)
                    yield each
                yield MarkupToken("close", f":{token.value}", "")
            else:
                yield token

    def _tokenize(self, text: str, at: Position | None, takes_alias: Callable[[str], bool] = bool) -> list[MarkupToken]:
        tokens: list[MarkupToken] = []
        done = 0
        for start, sign in self.vocabulary.find_signs(text):
            is_alias = sign.typed.replace("\ufe0f", "") in self.vocabulary.symbols.aliases
            if is_alias and not takes_alias(sign.typed):
                continue
            if text[start - 1 : start + 1] not in ("\\<", "\\*"):
                tokens += *_split_plain(text[done:start]), sign._replace(at=at) if sign.kind == "symbol" else sign
                done = start + len(sign.typed)
        return tokens + _split_plain(text[done:])

    def _join_symbol_names(self, parts: Sequence[tuple[str, bool]]) -> list[tuple[str, bool]]:
        """Make one part of a symbol or a tag that the layout opens and closes and a field names, as in :{suit}:."""
        result = [(normalize_text(text), is_field) for text, is_field in parts]
        owners = [index for index, (text, _) in enumerate(result) for _ in text]
        whole = "".join([text for text, _ in result])
        for start, sign in reversed(list(self.vocabulary.find_signs(whole))):
            first, last = owners[start], owners[start + len(sign.typed) - 1]
            if first != last and not result[first][1] and not result[last][1]:
                joined = "".join(text for text, _ in result[first : last + 1])
                result[first : last + 1] = [(joined, False), *[("", False)] * (last - first)]
        return result

    def punctuate(self, line: list[TextSpan]) -> list[TextSpan]:
        """Correct the punctuation of a line of spans."""
        spans = [span if span.icon else span._replace(text=punctuate(span.text, self.language)) for span in line]
        if is_french(self.language):
            # The space and the sign that it holds on to may lie on either side of a change of style.
            for index, (left, right) in enumerate(pairwise(spans)):
                if not right.icon and left.text.endswith(" ") and right.text.startswith(tuple(":;!?»")):
                    spans[index] = spans[index]._replace(text=spans[index].text[:-1] + NO_BREAK)
        return spans

    def style_keywords(self, line: list[TextSpan]) -> list[TextSpan]:
        """Give each word that a style matches that style."""
        result: list[TextSpan] = []
        for span in line:
            done = 0
            for start, end, named in () if span.icon else self.vocabulary.find_keywords(span.text):
                result += (
                    span._replace(text=span.text[done:start]),
                    span._replace(text=span.text[start:end]).restyle(named),
                )
                done = end
            result.append(span._replace(text=span.text[done:]))
        return [span for span in result if span.text or span.figure]


@cache
def _get_plain_parser() -> MarkupParser:
    return MarkupParser("en", Vocabulary())


def strip_markup(text: str) -> str:
    """Return `text` without its markup, for a file name or a message."""
    lines = _get_plain_parser().parse(_STYLE_PAIR.sub(r"\2", text))
    return re.sub("[\u00ad\u200b\u2060]", "", " ".join("".join(span.text for span in line) for line in lines))


def _choose_alias_filter(text: str, at: Position | None) -> Callable[[str], bool]:
    """Return the test of which aliases count in a text, outside its fields."""
    if isinstance(text, ComposedText):
        # A layout's stars are its markup, whatever they stand for in the list.
        return lambda alias: bool(alias.strip("*"))
    if isinstance(text, LocatedStr):
        return bool
    # printgen made this text. It may quote the user's, but its own words and figures are no aliases.
    return lambda alias: at is not None and not alias.isalnum()


def _make_expansion_error(at: Position | None) -> KitError:
    message = (
        f"the symbols in this text go over the limit of {limits.SYMBOL_DEPTH} levels or {limits.TEXT_LETTERS:,} letters"
    )
    return KitError("limit", message, at, "check that no symbol's text names that same symbol")


def _strip_parts(parts: list[tuple[str, bool]]) -> list[tuple[str, bool]]:
    """Remove the spaces and line breaks at both ends of a text that comes in parts."""
    for indexes, strip in ((range(len(parts)), str.lstrip), (reversed(range(len(parts))), str.rstrip)):
        for index in indexes:
            parts[index] = strip(parts[index][0]), parts[index][1]
            if parts[index][0]:
                break
    return parts


def _split_plain(text: str) -> list[MarkupToken]:
    """Split text that has no symbols or tags at its stars, escapes and line breaks."""
    tokens = []
    for index, piece in enumerate(_PLAIN_SIGNS.split(text)):
        if index % 2 == 0:
            tokens += [MarkupToken("text", piece, piece)] * bool(piece)
        elif piece in ("\n", "\\n"):
            tokens.append(MarkupToken("break", "", "\n"))
        else:
            tokens.append(
                MarkupToken("stars", piece, piece) if piece[0] == "*" else MarkupToken("text", _ESCAPES[piece], piece)
            )
    return tokens


def _pair_stars(tokens: list[MarkupToken]) -> list[MarkupToken]:
    """Turn stars that open and close a phrase into tags. Others, as in 2*3*4 and */*, stay stars."""
    opened: dict[str, int] = {}
    for index, (kind, stars, *_) in enumerate(tokens):
        if kind != "stars":
            continue
        before = tokens[index - 1].typed[-1] if index else " "
        after = tokens[index + 1].typed[0] if index + 1 < len(tokens) else " "
        closing = [stars] if stars in opened else ["*", "**"] if stars == "***" else []
        if closing and all(each in opened for each in closing) and _can_pair(stars, before, after):
            if stars == "*" and index == opened[stars] + 2 and tokens[index - 1].typed in ("-", "+", "|", ",", "×"):
                continue
            for each in closing:
                tokens[opened.pop(each)] = MarkupToken("open", _STAR_STYLES[each], each)
            tokens[index] = MarkupToken("close", _STAR_STYLES[stars], stars)
        elif _can_pair(stars, after, before):
            opened[stars] = index
    return tokens


def _can_pair(stars: str, inside: str, outside: str) -> bool:
    """Return whether stars can be one end of a phrase, given the letters on either side of them."""
    if inside.isspace() or (stars, inside) == ("*", "/"):
        return False
    return not (outside.isalnum() and not is_unspaced(outside) if stars == "*" else outside.isdigit())
