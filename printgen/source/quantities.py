"""Parses numbers and lengths as people type them: 22, 2,5 cm, 1in."""

import re

from printgen.model.diagnostic import quote_text
from printgen.model.geometry import INCH, PT
from printgen.source import limits
from printgen.source.validation import InvalidValue

_UNITS = {"mm": 1.0, "cm": 10.0, "in": INCH, '"': INCH, "pt": PT}
_NUMBER = re.compile(r'([+-]?(?:\d{1,12}(?:[.,]\d{0,20})?|[.,]\d{1,20}))\s*(mm|cm|in|pt|"|)', re.ASCII)


def _parse_quantity(text: str, wanted: str) -> tuple[float, str]:
    """Split text into a number and its unit. `wanted` describes a valid value for the hint."""
    found = _NUMBER.fullmatch(" ".join(text.split()).lower().replace("−", "-"))
    if not found:
        raise InvalidValue(f"cannot be {quote_text(text)}", f"write {wanted}")
    return float(found[1].replace(",", ".")), found[2]


def parse_length(text: str, unit: str = "mm") -> float:
    """Return millimetres, from a number in `unit` or with a unit of its own."""
    number, typed_unit = _parse_quantity(text, "a length such as 22, 2.5 cm or 1in")
    length = number * _UNITS[typed_unit or unit]
    if abs(length) > limits.LENGTH_MM:
        raise InvalidValue(f"is over the limit of {limits.LENGTH_MM:,} mm", code="limit")
    return length


def parse_number(text: str) -> float:
    number, unit = _parse_quantity(text.removesuffix("°"), "a number")
    if unit:
        raise InvalidValue(f"cannot be {quote_text(text)}", "write a number with no unit")
    return number


def parse_whole(text: str) -> int:
    number, unit = _parse_quantity(text, "a whole number, in figures")
    if unit or not number.is_integer():
        raise InvalidValue(f"cannot be {quote_text(text)}", "write a whole number, in figures")
    return int(number)
