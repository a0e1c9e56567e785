"""The Markdown that sheets accept: CommonMark with tables, commands, icons and dice."""

import re
from bisect import bisect_left
from collections.abc import Callable
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from printgen.text.vocabulary import Vocabulary

_COMMAND = re.compile(r"\s*\\([a-zA-Z]{3,})\s*(\S*)\s*")
_RULES = {
    "dice": r"\[\[[^\[\]\n]{0,400}\]\]",
    # As on a card, 2*3*4 is a sum and */* a pair of values, and not emphasis.
    "text": r"(?<=\d)\*(?=\d)|(?<!\*)\*(?:[+-]\d+)?/(?:\d+[+-])?\*(?!\*)",
}
# The letters at which the parser stops, to see whether some markup starts there.
_TERMINATOR = re.compile(r"[\n!#$%&*+\-:<=>@\[\\\]^_`{}~]")


class _MarkdownParser(MarkdownIt):
    """A parser that keeps link addresses as typed, since they are printed or opened as files."""

    def normalizeLink(self, url: str) -> str:
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link

    def validateLink(self, url: str) -> bool:
        return True


@cache
def get_parser() -> MarkdownIt:
    # An indented paragraph is not meant as code here, and a reference would be swallowed without a word.
    result = _MarkdownParser("commonmark", {"html": False}).enable("table").disable(["code", "reference"])
    result.block.ruler.before("lheading", "command", _match_command, {"alt": ["paragraph", "blockquote", "list"]})
    result.inline.ruler.before("text", "printgen_sign", _match_sign)
    for name, pattern in _RULES.items():
        result.inline.ruler.before("emphasis", f"printgen_{name}", _make_inline_rule(name, re.compile(pattern)))
    return result


def parse_blocks(text: str, vocabulary: Vocabulary) -> list[Token]:
    return get_parser().parse(text, {"vocabulary": vocabulary})


def parse_inline(text: str, vocabulary: Vocabulary) -> list[Token]:
    return get_parser().parseInline(text, {"vocabulary": vocabulary})[0].children or []


def _match_sign(state: StateInline, silent: bool) -> bool:
    """Read a symbol, an alias or a tag, or the plain text before one, since an alias may start with any letter."""
    signs = state.env.setdefault("signs", {})
    if state.src not in signs:
        found = dict(state.env["vocabulary"].find_signs(state.src))
        signs[state.src] = found, [*found, len(state.src)]
    found, starts = signs[state.src]
    start = starts[bisect_left(starts, state.pos)]
    if start >= state.posMax or _TERMINATOR.search(state.src, state.pos, start):
        return False
    if start > state.pos:
        state.pending += "" if silent else state.src[state.pos : start]
        state.pos = start
        return True
    if not silent:
        token = state.push("sign", "", 0)
        token.content, token.meta = found[start].typed, {"sign": found[start]}
    state.pos += len(found[start].typed)
    return True


def _match_command(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    text = state.src[state.bMarks[start] : state.eMarks[start]]
    if not _COMMAND.fullmatch(text):
        return False
    if not silent:
        token = state.push("command", "", 0)
        token.content, token.map, state.line = text, [start, start + 1], start + 1
    return True


def _make_inline_rule(name: str, pattern: re.Pattern[str]) -> Callable[[StateInline, bool], bool]:
    def match_inline(state: StateInline, silent: bool) -> bool:
        found = pattern.match(state.src, state.pos, state.posMax)
        if found:
            if not silent:
                state.push(name, "", 0).content = found[0]
            state.pos = found.end()
        return bool(found)

    return match_inline
