"""Parses inline markup: bold, italic, named styles, symbols and line breaks."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise

from printgen.model.diagnostic import KitError, LocatedStr, Position, get_position
from printgen.source import limits
from printgen.text.emphasis import pair_stars, split_plain
from printgen.text.punctuation import NO_BREAK, is_french, punctuate
from printgen.text.spans import RichText, SpanWriter, TextSpan
from printgen.text.vocabulary import MarkupToken, Vocabulary

__all__ = ["MarkupParser", "RichText", "TextSpan", "compose_text", "normalize_text", "strip_markup"]

# A colon starts no symbol if a space or the end of the text follows it.
_MAYBE_SYMBOL = re.compile(r":\S")
_OTHER_SPACE = re.compile("[\t\x0b\x0c\u2000-\u200a\u2028\u2029\u3000]")
_STYLE_PAIR = re.compile(r"<(\w[\w-]*)>(.*?)</\1>")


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


def _may_hold_markup(text: str) -> bool:
    # Looking for each sign in turn is several times quicker than one pattern for them all.
    return "*" in text or "<" in text or "\\" in text or "\n" in text or bool(_MAYBE_SYMBOL.search(text))


class MarkupParser:
    """Parses the texts of one kit."""

    def __init__(self, language: str, vocabulary: Vocabulary) -> None:
        self.language, self.vocabulary = language, vocabulary

    def parse(self, text: str, at: Position | None = None) -> list[list[TextSpan]]:
        """Return a list of spans for each line of `text`."""
        whole = normalize_text(text).strip()
        if not self.vocabulary.symbols.aliases and not _may_hold_markup(whole):
            return [[TextSpan(punctuate(whole, self.language))]]
        if isinstance(text, ComposedText):
            parts, places = self._join_symbol_names(text.parts), [get_position(part) for part, _ in text.parts]
        else:
            parts, places = [(whole, False)], [None]
        tokens: list[MarkupToken] = []
        fields: dict[int, list[MarkupToken]] = {}
        for (part, is_field), place in zip(_strip_parts(parts), places, strict=True):
            if is_field:
                fields[len(tokens)] = list(self._expand(pair_stars(self._tokenize(part, place, _take_any_alias)), at))
                # While the layout's stars are paired, a word stands in for the field. It has the field's first and last
                # letters, but never a space, so that *{field}* is emphasis whatever the field holds.
                stand_in = f"{part[:1].strip() or '.'}x{part[-1:].strip() or '.'}"
                tokens.append(MarkupToken("text", "", stand_in))
            else:
                tokens += self._tokenize(part, place, _choose_alias_filter(text, at))
        writer = SpanWriter(self.vocabulary)
        for index, token in enumerate(pair_stars(tokens)):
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
                words, _ = found
                inner = pair_stars(self._tokenize(normalize_text(words), get_position(words), lambda alias: False))
                yield MarkupToken("open", f":{token.value}", "")
                for each in self._expand(inner, at, depth + 1):
                    if (count := count + 1 + len(each.value)) > 2 * limits.TEXT_LETTERS:
                        raise _make_expansion_error(at)
                    yield each
                yield MarkupToken("close", f":{token.value}", "")
            else:
                yield token

    def _tokenize(self, text: str, at: Position | None, takes_alias: Callable[[str], bool]) -> list[MarkupToken]:
        tokens: list[MarkupToken] = []
        done = 0
        for start, sign in self.vocabulary.find_signs(text):
            is_alias = sign.typed.replace("\ufe0f", "") in self.vocabulary.symbols.aliases
            if is_alias and not takes_alias(sign.typed):
                continue
            # A backslash before a tag, or before an alias that starts with a star, has it printed as it is.
            if text[start - 1 : start + 1] not in ("\\<", "\\*"):
                tokens += *split_plain(text[done:start]), sign._replace(at=at) if sign.kind == "symbol" else sign
                done = start + len(sign.typed)
        return tokens + split_plain(text[done:])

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
            # French no-break spaces are also needed where the style changes between the space and its sign.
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


def _take_any_alias(alias: str) -> bool:
    return True


def _choose_alias_filter(text: str, at: Position | None) -> Callable[[str], bool]:
    """Return the test of which aliases count in a text, outside its fields."""
    if isinstance(text, ComposedText):
        # In a layout's own text, stars are always emphasis, even if a symbol has a star for its alias.
        return lambda alias: bool(alias.strip("*"))
    if isinstance(text, LocatedStr):
        return _take_any_alias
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
