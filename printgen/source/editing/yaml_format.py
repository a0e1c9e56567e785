"""Writes new values as YAML, the way a person would type them."""

import json
import re

from printgen.source.editing.yaml_spans import Data

_WIDTH = 110
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_NEEDS_QUOTES = re.compile(
    r"""^(?:[\s?:,\[\]{}#&*!|>'"%@`“”‘’„«–—−•·]|-(?![\d.])|\.\.\.|<<$|~$|null$|$)|:\s|\s#|[\s:]$|\n"""
)
_NEEDS_QUOTES_IN_FLOW = re.compile(r"[,\[\]{}?]|:(?![A-Z]+\d+$)")


def format_scalar(value: str | None, in_flow: bool, style: str = "") -> str:
    """Return a text on one line. It keeps the quotes of `style` if it can, and otherwise has none that it can spare."""
    if value is None:
        return "null"
    is_odd = _UNPRINTABLE.search(value) or "\n" in value
    if style == "'" and not is_odd:
        return "'" + value.replace("'", "''") + "'"
    if style == '"' or is_odd or _NEEDS_QUOTES.search(value) or (in_flow and _NEEDS_QUOTES_IN_FLOW.search(value)):
        return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False))
    return value


def format_flow(value: Data, in_flow: bool = True) -> str:
    """Return any value on one line."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{format_scalar(key, True)}: {format_flow(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(format_flow, value)) + "]"
    return format_scalar(value, in_flow)


def format_literal(value: str, indent: int) -> str | None:
    """Return a text as a `|` block whose lines start at `indent`, or None if a block cannot hold it."""
    body = value.removesuffix("\n")
    if _UNPRINTABLE.search(value) or not body or body[0].isspace() or body[-1].isspace():
        return None
    return ("|" if body != value else "|-") + "".join(
        "\n" + (line and " " * indent + line) for line in body.split("\n")
    )


def format_value(value: Data, indent: int, step: int, after_dash: bool = False) -> str:
    """Return all that follows the colon of a key, or a list's dash, which stands at column `indent`."""
    if isinstance(value, str) and "\n" in value and (literal := format_literal(value, indent + step)):
        return " " + literal
    line = format_flow(value, in_flow=False)
    if isinstance(value, str) or not value or (indent + len(line) <= _WIDTH and _suits_one_line(value)):
        return " " + line
    if after_dash:
        return " " + format_entries(value, indent + 2, step)
    return "\n" + " " * (indent + step) + format_entries(value, indent + step, step)


def format_entries(value: list[Data] | dict[str, Data], indent: int, step: int) -> str:
    """Return the lines of a list or mapping. The first is not indented."""
    if isinstance(value, dict):
        lines = [f"{format_scalar(key, False)}:{format_value(each, indent, step)}" for key, each in value.items()]
    else:
        lines = ["-" + format_value(each, indent, step, after_dash=True) for each in value]
    return ("\n" + " " * indent).join(lines)


def _suits_one_line(value: Data) -> bool:
    """Return whether a collection is a simple one: not a part, and with no mapping or text of several lines inside."""
    if isinstance(value, dict) and "kind" in value:
        return False
    inner = value.values() if isinstance(value, dict) else value
    return not any(
        isinstance(each, dict) or (isinstance(each, list) and not _suits_one_line(each)) or "\n" in str(each)
        for each in inner
    )
