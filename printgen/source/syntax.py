"""Explains broken YAML by looking at the line, for someone who has never heard of a block mapping."""

import re

import yaml

from printgen.model.diagnostic import Position, Problem, Source
from printgen.source import limits

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_SLIPS = (
    (r"^ *\t", "this line is indented with a tab", "indent with spaces"),
    (r"^ *[\u00a0\u202f]", "this line is indented with no-break spaces", "indent with ordinary spaces"),
    (r"[{\[].*[:,]\s+#[0-9a-fA-F]{3}", "# starts a comment here", 'put the colour in quotes: "#b02a2a"'),
    (r"""^[\s-]*[\w-]+\s*:\s+[^\s"'{\[|>&#][^#]*:(\s|$)""", "this text holds a colon", "put the whole text in quotes"),
    (r":\s+[*&@`%]", "this text starts with a character that YAML reserves", "put the whole text in quotes"),
    (r"^\s*[\w-]+\s*:[^\s]", "a space is missing after the colon", "write key: value"),
    (r'"[^"]*\\[^n"\\]', "a backslash has a meaning inside double quotes", "use single quotes, or / in a path"),
    (r":\s+'[^']*\w'\w", "an apostrophe ends this text too early", "use double quotes around it"),
)


def syntax_problem(error: yaml.YAMLError, source: Source) -> Problem:
    marks = [mark for name in ("problem_mark", "context_mark") if (mark := getattr(error, name, None))]
    places = [Position(source, min(mark.line + 1, len(source.lines)), mark.column + 1) for mark in marks]
    if not places:
        return _unprintable(source)
    before = places[0].text[: places[0].column]
    # The parser looks ahead, and may give up on deep brackets before our own count reaches them.
    depth = sum(map(before.count, "[{")) - sum(map(before.count, "]}"))
    limits.enforce(depth, limits.YAML_DEPTH, "the nesting", "levels", places[0])
    for at in places:
        for pattern, message, hint in _SLIPS:
            if re.search(pattern, at.text[:500]):
                return Problem("yaml-syntax", message, at, hint)
    opened = places[-1]
    if (bracket := opened.text[opened.column - 1 : opened.column]) and bracket in "[{\"'":
        hint = "close it; inside [ ] or { }, put quotes around text that holds a comma, a colon or a bracket"
        return Problem("yaml-syntax", f"the {bracket} opened here does not end as it should", opened, hint)
    hint = "line it up with its neighbours, write key: value, and put unusual text in quotes"
    return Problem("yaml-syntax", "this line does not fit with those above it", places[0], hint)


def _unprintable(source: Source) -> Problem:
    for number, line in enumerate(source.lines, 1):
        if found := _CONTROL.search(line):
            message = f"there is an invisible control character here (U+{ord(found[0]):04X})"
            return Problem("yaml-syntax", message, Position(source, number, found.start() + 1), "delete it")
    return Problem("yaml-syntax", "this file is not YAML text", Position(source), "save it as plain text")
