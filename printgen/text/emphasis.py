"""Reads the stars, backslashes and line breaks in a text, and decides which stars are emphasis."""

import re

from printgen.text.scripts import is_unspaced
from printgen.text.vocabulary import MarkupToken

_PLAIN_SIGNS = re.compile(r"(\*{1,3}|\\n|\n|\\[:*<])")
# The invisible letter after < keeps a tag that is meant to be printed from being reported as an unknown style.
_ESCAPES = {"\\:": ":", "\\*": "*", "\\<": "<\u2060"}
_STAR_STYLES = {"*": "i", "**": "b", "***": "bi"}
# One of these alone between two stars, as in *+*, is not a phrase in italics.
_OPERATORS = ("-", "+", "|", ",", "×")


def escape_tags(text: str) -> str:
    """Mark the tags in a span's text as meant to be printed."""
    return text.replace("</", _ESCAPES["\\<"] + "/")


def split_plain(text: str) -> list[MarkupToken]:
    """Split text that has no symbols or tags at its stars, escapes and line breaks."""
    tokens = []
    for index, piece in enumerate(_PLAIN_SIGNS.split(text)):
        if index % 2 == 0:
            if piece:
                tokens.append(MarkupToken("text", piece, piece))
        elif piece in ("\n", "\\n"):
            tokens.append(MarkupToken("break", "", "\n"))
        elif piece[0] == "*":
            tokens.append(MarkupToken("stars", piece, piece))
        else:
            tokens.append(MarkupToken("text", _ESCAPES[piece], piece))
    return tokens


def pair_stars(tokens: list[MarkupToken]) -> list[MarkupToken]:
    """Turn stars that open and close a phrase into tags. Others, as in 2*3*4 and */*, stay stars."""
    opened: dict[str, int] = {}
    for index, (kind, stars, *_) in enumerate(tokens):
        if kind != "stars":
            continue
        before = tokens[index - 1].typed[-1] if index else " "
        after = tokens[index + 1].typed[0] if index + 1 < len(tokens) else " "
        closing = [stars] if stars in opened else ["*", "**"] if stars == "***" else []
        if closing and all(each in opened for each in closing) and _can_pair(stars, before, after):
            if stars == "*" and index == opened[stars] + 2 and tokens[index - 1].typed in _OPERATORS:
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
    if stars == "*":
        return not outside.isalnum() or is_unspaced(outside)
    return not outside.isdigit()
