"""Explains YAML syntax errors in plain words, by looking at the faulty line."""

import json
import re
from dataclasses import replace
from typing import TYPE_CHECKING

from printgen.model.diagnostic import Diagnostic, KitError, Position, Source
from printgen.model.file_names import is_yaml_name
from printgen.source import limits
from printgen.source.yaml.text_lines import measure_indent

if TYPE_CHECKING:
    import yaml

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_CURLY = ("“", "”", "‘", "’", "„", "«")
_STRAIGHTEN = 'replace the curly quotes with straight ones ("), and edit the kit in a plain text editor'
_QUOTE = "put the whole text in quotes"
_KEY = r"^[ -]*[\w-]+\s*: +"
_NO_BREAK_AFTER_COLON = (
    r"^[ -]*[\w-]+\s*:[\u00a0\u202f]",
    "a no-break space follows the colon",
    "type an ordinary space in its place",
)
_COMMON_MISTAKES = (
    (r"^ *\t", "this line is indented with a tab", "indent with spaces"),
    (r"^ *[\u00a0\u202f]", "this line is indented with no-break spaces", "indent with ordinary spaces"),
    (r"^ *[*&!@%`>|,\[\]{}] *:\s", "YAML reserves this sign", 'as a key, put it in quotes: "*": ...'),
    (r"^\s*```", "this line of backticks is not part of a kit", "delete it, and the one that goes with it"),
    (r"[{\[].*[:,]\s+#[0-9a-fA-F]{3}", "# starts a comment here", 'put the colour in quotes: "#b02a2a"'),
    (_KEY + r"[“”‘’„].*:(\s|$)", "this text holds a colon, and its quotes are curly", _STRAIGHTEN),
    (_KEY + r"""[^\s"'{\[|>&#][^#]*:(\s|$)""", "this text holds a colon", _QUOTE),
    (r"[{,]\s*\w+: +[^\s\"'{\[,][^,{}\[\]]*:\s", "a text on this line holds a colon", "put that text in quotes"),
    (r":\s+([*&@`%]|[-?] |[>|] *[^\s#\d+-]|[>|] +\d)", "this text starts with a sign that YAML reserves", _QUOTE),
    (_KEY + r"(\[[^\[\]]*\]|\{[^{}]*\}) *[^\s#,\]}]", "this text starts with a bracket", _QUOTE),
    _NO_BREAK_AFTER_COLON,
    (r"^[ -]*[\w-]+\s*:[^\s]", "a space is missing after the colon", "write key: value"),
    (r'"[^"]*\\[^n"\\]', "a backslash has a meaning inside double quotes", "use single quotes, or / in a path"),
    (r":\s+'[^']*\w'\w", "an apostrophe ends this text too early", "use double quotes around it"),
    (_KEY + r'"[^"\\]*" *[^\s#,\]}]', "a double quote ends this text too early", "put it all in single quotes: '...'"),
)
_BAD_DASH = re.compile(r" *([–—−•·*] |-(?=[^\W\d]))\s*[\w{]")
_NO_BREAK_IN_KEY = re.compile(r"(-|\w+:)?[\u00a0\u202f]")
_MAP_ROW = re.compile(r"[^:]*[#.][^:]*")
_PAIR = re.compile(r"([ -]*)([\w-]+\s*:\s+)(\S.*)")


def explain_yaml_error(error: "yaml.YAMLError", source: Source) -> KitError:
    """Turn a PyYAML error into one that names the likely mistake and its remedy."""
    marks = [mark for name in ("problem_mark", "context_mark") if (mark := getattr(error, name, None))]
    places = [Position(source, min(mark.line + 1, len(source.lines)), mark.column + 1) for mark in marks]
    if source.lines[0].startswith(("{\\rtf", "PK\x03\x04")):
        hint = "save the kit as plain text (in TextEdit: Format, Make Plain Text)"
        return KitError("yaml-syntax", "this is a word processor's file, or a workbook", Position(source), hint)
    if not places:
        return _explain_control_character(source)
    if deep := _detect_deep_first_line(places[0]):
        return deep
    if bare := _detect_bare_map(places[0]):
        return bare
    before = places[0].text[: places[0].column]
    # The parser looks ahead, and may give up on deep brackets before our own count reaches them.
    depth = sum(map(before.count, "[{")) - sum(map(before.count, "]}"))
    limits.enforce(depth, limits.YAML_DEPTH, "the nesting", "levels", places[0])
    if "expected ':'" in str(getattr(error, "problem", "")):
        places.reverse()
    # Where a whole block fails, the second mark is only its first line.
    for at in places[: 1 if "block" in str(getattr(error, "context", "")) else 2]:
        for pattern, message, hint in _COMMON_MISTAKES:
            if re.search(pattern, at.text[:500]):
                return KitError("yaml-syntax", message, at, hint)
    opened = places[-1]
    if (bracket := opened.text[opened.column - 1 : opened.column]) and bracket in "[{\"'":
        hint = "close it; inside [ ] or { }, put quotes around text that holds a comma, a colon or a bracket"
        return KitError("yaml-syntax", f"the {bracket} opened here does not end as it should", opened, hint)
    return _explain_misplaced_line(places[0])


def _detect_deep_first_line(at: Position) -> KitError | None:
    """Return an error if a text after | starts further right than the lines from there to the fault, which end it."""
    lines, indent = at.source.lines, measure_indent(at.text)
    outer = (n for n in range(at.line - 1, 0, -1) if lines[n - 1].strip() and measure_indent(lines[n - 1]) < indent)
    if not (key := next(outer, 0)) or not re.search(r": +\|[-+]?\s*$", lines[key - 1]):
        return None
    first, *others = (measure_indent(line) for line in lines[key : at.line] if line.strip())
    if len(others) < 2 or set(others) != {indent} or first <= indent or not lines[key].strip():
        return None
    message = "this first line is indented further than those below it, which ends the text"
    hint = f"indent it by {indent} spaces; in a map, fill the gap with rock"
    return KitError("yaml-syntax", message, Position(at.source, key + 1, first + 1), hint)


def _detect_bare_map(at: Position) -> KitError | None:
    """Return an error if the fault is in a row of a map that has no | after its key."""
    lines, indent = at.source.lines, measure_indent(at.text)
    outer = (n for n in range(at.line - 1, 0, -1) if lines[n - 1].strip() and measure_indent(lines[n - 1]) < indent)
    if (key := next(outer, 0)) and re.fullmatch(r"[ -]*map: *", lines[key - 1]) and _MAP_ROW.fullmatch(at.text):
        hint = "write map: | and indent the rows below it"
        return KitError("yaml-syntax", "a | is missing before the rows of this map", Position(at.source, key), hint)
    return None


def detect_no_break_space(key: str, at: Position) -> KitError | None:
    """Return an error if a no-break space, as text pasted from a web page has, was read as part of a key."""
    if found := _NO_BREAK_IN_KEY.match(key):
        place = "follows the dash" if key[0] == "-" else "follows the colon" if ":" in found[0] else "indents this line"
        return KitError("yaml-syntax", f"a no-break space {place}", at, "type ordinary spaces in their place")
    return None


def detect_bad_dash(at: Position) -> KitError | None:
    """Return an error if the line starts with a word processor's dash or bullet, or a hyphen with no space."""
    if found := _BAD_DASH.match(at.text):
        at, hint = at._replace(column=found.start(1) + 1), "start each entry with a plain hyphen and a space: - "
        return KitError("yaml-syntax", f"{found[1].strip()} does not start an entry of a list here", at, hint.strip())
    return None


def _explain_misplaced_line(at: Position) -> KitError:
    """Explain a line that does not fit with those above it, most often because of its indentation."""
    lines = at.source.lines
    written = (n for n in range(at.line - 1, 0, -1) if lines[n - 1].strip()[:1] not in ("", "#"))
    above = Position(at.source, next(written, at.line))
    if dash := detect_bad_dash(at) or detect_bad_dash(above):
        return dash
    if found := re.match(_NO_BREAK_AFTER_COLON[0], above.text):
        _, message, hint = _NO_BREAK_AFTER_COLON
        return KitError("yaml-syntax", message, above._replace(column=found.end()), hint)
    if above.text.rstrip().endswith("|") and measure_indent(at.text) <= measure_indent(above.text):
        hint = f"indent every line of it by at least {measure_indent(above.text) + 2} spaces"
        return KitError("yaml-syntax", "what follows | is not indented further than its key", above, hint)
    for line in (at, above):
        if re.fullmatch(r" *(\w[^:]*)", line.text) and (line is at or " " not in line.text.strip()):
            hint = "write key: value; if it continues a text, indent it further than that text's key"
            return KitError(
                "yaml-syntax", "this line has no colon", line._replace(column=measure_indent(line.text) + 1), hint
            )
    here, there = measure_indent(at.text), len(above.text) - len(above.text.lstrip(" -"))
    if here != there and _PAIR.match(at.text + " ."):
        message = f"this line is indented by {here} spaces, which lines it up with no key that it could follow"
        hint = f"to go with line {above.line}, indent it by {there}"
        return KitError("yaml-syntax", message, at._replace(column=here + 1), hint)
    hint = "line it up with its neighbours, write key: value, and put unusual text in quotes"
    return KitError("yaml-syntax", "this line does not fit with those above it", at, hint)


def _explain_control_character(source: Source) -> KitError:
    """Return an error at the file's first control character."""
    for number, line in enumerate(source.lines, 1):
        if found := _CONTROL.search(line):
            message = f"there is an invisible control character here (U+{ord(found[0]):04X})"
            return KitError("yaml-syntax", message, Position(source, number, found.start() + 1), "delete it")
    return KitError("yaml-syntax", "this file is not YAML text", Position(source), "save it as plain text")


def quote_faulty_line(fault: Diagnostic) -> str | None:
    """Return the line of `fault` with its text quoted. None if quotes are not the remedy, or the text runs on."""
    assert fault.at
    pair, lines = _PAIR.fullmatch(fault.at.text), fault.at.source.lines
    if not pair or not fault.message.startswith("this text"):
        return None
    below = next((line for line in lines[fault.at.line : fault.at.line + 50] if line.strip()), "")
    if measure_indent(below) > len(pair[1]):
        return None
    return pair[1] + pair[2] + json.dumps(pair[3].strip(), ensure_ascii=False)


def add_curly_quote_hint(fault: Diagnostic) -> Diagnostic:
    """Replace the hint of a fault in a name that starts with a curly quote, which YAML reads as part of the name."""
    at = fault.at
    named = fault.code.startswith(("unknown-", "bad-value", "bad-color", "missing-file"))
    if at and named and is_yaml_name(at.source.path.name) and at.text.startswith(_CURLY, at.column - 1):
        return replace(fault, hint=_STRAIGHTEN) if at.text[at.column - 1] in fault.message else fault
    return fault
