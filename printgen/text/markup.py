"""Parses inline markup (bold, italic, icons, line breaks) and corrects punctuation."""

import re
import unicodedata
from itertools import pairwise
from typing import NamedTuple

from printgen.model.diagnostic import Position
from printgen.model.drawing import Figure

NO_BREAK = "\u00a0"
THIN_NO_BREAK = "\u202f"

ICON_PATTERN = r"(?<![^\W\d]):(?=[a-z0-9-]{0,60}[a-z])[a-z0-9][a-z0-9-]{1,60}:"
_TOKEN = re.compile(rf"(\*{{1,3}}|</?[bBiI]>|<[bB][rR] ?/?>|\\n|\n|\\[:*]|{ICON_PATTERN})")
_ESCAPES = {"\\:": ":", "\\*": "*"}
_MAYBE_MARKUP = re.compile(r"[*<\\\n]|:[a-z0-9]")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff\r]")
_OTHER_SPACE = re.compile("[\t\x0b\x0c\u2000-\u200a\u2028\u2029\u3000]")
_APOSTROPHE = re.compile(r"'(?<=[^\W\d]')(?=[\w*<«]|$)|'(?<=s')")
_MINUS = re.compile(r"-(?<![^\s(/*>\[]-)(?=\d)")
_FRENCH_BEFORE = re.compile(r"[:;!?»](?<=[^\W\d].)(?=[\s!?»*]|$)|»(?<=\S»)")


class TextSpan(NamedTuple):
    """A run of text in one style, or an icon or figure.

    If `icon`, `text` is the icon's name. A `figure` is drawn in the line, and measured in ems.
    """

    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False
    figure: Figure | None = None
    at: Position | None = None


# Text with markup, or lines that are already parsed.
RichText = str | list[list[TextSpan]]


def normalize_text(text: str) -> str:
    """Drop invisible characters, turn unusual spaces into plain ones, and normalise to NFC."""
    if not text.isprintable():
        text = _OTHER_SPACE.sub(" ", _INVISIBLE.sub("", text))
    return unicodedata.normalize("NFC", text)


def parse_markup(text: str, language: str) -> list[list[TextSpan]]:
    """Return a list of spans for each line of `text`."""
    text = normalize_text(text).strip()
    if not _MAYBE_MARKUP.search(text):
        return [[TextSpan(punctuate(text, language))]]
    tokens = _pair_stars(_TOKEN.split(text))
    lines: list[list[TextSpan]] = [[]]
    on = {"b": False, "i": False}
    for index, token in enumerate(tokens):
        tags = token.lower()
        if index % 2 == 0 or token[0] == "*" or token in _ESCAPES:
            _append_span(lines[-1], TextSpan(_ESCAPES.get(token, token), on["b"], on["i"]))
        elif token[0] == ":":
            lines[-1].append(TextSpan(token[1:-1], on["b"], on["i"], icon=True))
        elif token[0] != "<" or tags.startswith("<br"):
            lines.append([])
        else:
            on.update({name: not slash for slash, name in re.findall(r"<(/?)([bi])>", tags)})
    return [punctuate_spans(line, language) for line in lines]


def strip_markup(text: str) -> str:
    """Return `text` without its markup, for a file name or a message."""
    return " ".join("".join(span.text for span in line) for line in parse_markup(text, "en"))


def _append_span(line: list[TextSpan], span: TextSpan) -> None:
    if line and line[-1][1:] == span[1:]:
        line[-1] = span._replace(text=line[-1].text + span.text)
    elif span.text:
        line.append(span)


def _pair_stars(tokens: list[str]) -> list[str]:
    """Turn stars that open and close a phrase into tags. Others, as in 2*3*4, stay stars."""
    opened: dict[str, int] = {}
    for index in range(1, len(tokens), 2):
        stars = tokens[index]
        if stars[0] != "*":
            continue
        before, after = _find_neighbor(tokens, index, -1)[-1], _find_neighbor(tokens, index, 1)[0]
        in_word = str.isalnum if stars == "*" else str.isdigit
        closing = [stars] if stars in opened else ["*", "**"] if stars == "***" else []
        if closing and all(each in opened for each in closing) and not before.isspace() and not in_word(after):
            for each in closing:
                tokens[opened.pop(each)] = _make_tags(each, "")
            tokens[index] = _make_tags(stars, "/")
        elif not after.isspace() and not in_word(before):
            opened[stars] = index
    return tokens


def _find_neighbor(tokens: list[str], index: int, direction: int) -> str:
    """Return the nearest text or markup before or after a token. The text's ends count as spaces."""
    return next(
        (tokens[n] for n in (index + direction, index + 2 * direction) if 0 <= n < len(tokens) and tokens[n]), " "
    )


def _make_tags(stars: str, slash: str) -> str:
    return "".join(f"<{slash}{name}>" for name in ("i", "b", "bi")[len(stars) - 1])


def punctuate_spans(line: list[TextSpan], language: str) -> list[TextSpan]:
    """Correct the punctuation of a line of spans."""
    spans = [span if span.icon else span._replace(text=punctuate(span.text, language)) for span in line]
    if language == "fr":
        # The space and the sign that it holds on to may lie on either side of a change of style.
        for index, (left, right) in enumerate(pairwise(spans)):
            if not right.icon and left.text.endswith(" ") and right.text.startswith(tuple(":;!?»")):
                spans[index] = spans[index]._replace(text=spans[index].text[:-1] + NO_BREAK)
    return spans


def punctuate(text: str, language: str) -> str:
    """Curl apostrophes, use true minus signs, and in French put no-break spaces beside punctuation."""
    if "'" in text:
        text = _APOSTROPHE.sub("’", text)
    if "-" in text:
        text = _MINUS.sub("−", text)
    if language == "fr":
        text = _FRENCH_BEFORE.sub(lambda sign: " " + sign[0], text)
        if "«" in text:
            text = re.sub(r"«\s*", "«" + NO_BREAK, text)
        for sign, space in ((":", NO_BREAK), ("»", NO_BREAK), *((each, THIN_NO_BREAK) for each in ";!?")):
            if " " + sign in text:
                text = re.sub(" +" + re.escape(sign), space + sign, text)
    return text
