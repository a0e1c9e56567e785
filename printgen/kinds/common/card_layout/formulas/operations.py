"""The operators and functions of expressions, over cells that may hold numbers or words."""

import ast
import math
import operator
import re
from collections.abc import Callable
from typing import Any

from printgen.kinds.common.card_list.fields import field_name, split_entries
from printgen.model.diagnostic import LocatedStr
from printgen.source import limits

NUMBER = re.compile(r"[+\-−]?(?:\d{1,15}(?:[.,]\d*)?|[.,]\d+)")
_THOUSANDS = re.compile(r"[+\-−]?\d{1,3}(?:(?:\s\d{3}){1,4}|(?:,\d{3}){2,4})")
# 1,500 is one and a half in some countries, and fifteen hundred in others.
AMBIGUOUS = re.compile(r"[+\-−]?[1-9]\d{0,2},\d{3}")
NO_WORDS = ("false", "no", "faux", "non")
LARGEST = 1e15


class CellOperand(LocatedStr):
    """A field's value in an expression. As a test, it fails if it is empty, 0, false or no."""

    def __bool__(self) -> bool:
        return self.lower() not in NO_WORDS and _read_number(self) != 0


class NotANumber(Exception):
    """Raised with the value that arithmetic was asked of."""


def _read_number(value: Any) -> float | None:
    """Return a value as a number, or None if it is not one. Empty is 0."""
    if not isinstance(value, str):
        return None if isinstance(value, list) else float(value)
    if not (text := value.strip()):
        return 0
    if _THOUSANDS.fullmatch(text):
        text = re.sub(r"[\s,]", "", text)
    if not NUMBER.fullmatch(text) or AMBIGUOUS.fullmatch(text):
        return None
    return float(text.replace(",", ".").replace("−", "-"))


def _require_number(value: Any) -> float:
    if (number := _read_number(value)) is None:
        raise NotANumber(value)
    return number


def format_value(value: Any) -> str:
    """Return an expression's value as it is printed. A test that fails is empty."""
    if isinstance(value, bool):
        return "yes" * value
    if isinstance(value, list):
        return ", ".join(map(format_value, value))
    if isinstance(value, str):
        return str(value)
    if not abs(value) < LARGEST:
        raise OverflowError
    return f"{round(value, 6) + 0.0:f}".rstrip("0").rstrip(".")


def _on_numbers(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *values: function(*map(_require_number, values))


def _repeat_text(text: str, times: float) -> str:
    if len(text) * times > limits.TEXT_LETTERS:
        raise OverflowError
    return text * int(times)


def _add(a: Any, b: Any) -> Any:
    """Add numbers, or join texts. A cell that should hold a number and does not is never joined to one."""
    others = [each for each in (a, b) if _read_number(each) is None]
    if len(others) == 2 or (others and (not isinstance(others[0], CellOperand) or "" in (a, b))):
        return _repeat_text(format_value(a) + format_value(b), 1)
    return _require_number(a) + _require_number(b)


def _multiply(a: Any, b: Any) -> Any:
    for text, times in ((a, b), (b, a)):
        if type(text) is str and _read_number(text) is None:
            return _repeat_text(text, _require_number(times))
    return _require_number(a) * _require_number(b)


def _is_equal(a: Any, b: Any) -> bool:
    """Compare as numbers if both are, and otherwise as texts, whatever their case."""
    if isinstance(a, bool) or isinstance(b, bool):
        return bool(a) == bool(b)
    first, second = _read_number(a), _read_number(b)
    if first is None or second is None or any(type(each) is str and not each for each in (a, b)):
        return field_name(format_value(a)) == field_name(format_value(b))
    return math.isclose(first, second, abs_tol=1e-9)


def _is_in(a: Any, b: Any) -> bool:
    if isinstance(b, list):
        return any(_is_equal(a, each) for each in b)
    return bool(part := field_name(format_value(a))) and part in field_name(format_value(b))


def _list_entries(value: Any) -> list[Any]:
    if isinstance(value, CellOperand):
        return [*split_entries(value)]
    return value if isinstance(value, list) else [value]


def _round(number: float, places: float = 0) -> float:
    """Round as a spreadsheet does: halves go away from 0."""
    unit = math.pow(10, int(places))
    return math.copysign(math.floor(abs(number) * unit + 0.5), number) / unit


OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: _add,
    ast.Mult: _multiply,
    ast.Sub: _on_numbers(operator.sub),
    ast.Div: _on_numbers(operator.truediv),
    ast.FloorDiv: _on_numbers(operator.floordiv),
    ast.Mod: _on_numbers(operator.mod),
    ast.Pow: _on_numbers(math.pow),
    ast.USub: _on_numbers(operator.neg),
    ast.UAdd: _require_number,
    ast.Lt: _on_numbers(operator.lt),
    ast.LtE: _on_numbers(operator.le),
    ast.Gt: _on_numbers(operator.gt),
    ast.GtE: _on_numbers(operator.ge),
    ast.Eq: _is_equal,
    ast.NotEq: lambda a, b: not _is_equal(a, b),
    ast.In: _is_in,
    ast.NotIn: lambda a, b: not _is_in(a, b),
    ast.Not: operator.not_,
}
FUNCTIONS: dict[str, Callable[..., Any]] = {
    "min": _on_numbers(lambda *numbers: min(numbers)),
    "max": _on_numbers(lambda *numbers: max(numbers)),
    "abs": _on_numbers(abs),
    "round": _on_numbers(_round),
    "floor": _on_numbers(math.floor),
    "ceil": _on_numbers(math.ceil),
    "sin": _on_numbers(lambda degrees: math.sin(math.radians(degrees))),
    "cos": _on_numbers(lambda degrees: math.cos(math.radians(degrees))),
    "is_number": lambda value: value != "" and _read_number(value) is not None,
    "len": lambda value: len(format_value(value)),
    "upper": lambda value: format_value(value).upper(),
    "lower": lambda value: format_value(value).lower(),
    "pad": lambda value, figures: format_value(value).zfill(min(20, int(_require_number(figures)))),
    "count": lambda value: len(_list_entries(value)),
    "has": lambda value, entry: _is_in(entry, _list_entries(value)),
    "entry": lambda value, n: dict(enumerate(_list_entries(value), 1)).get(int(_require_number(n)), ""),
    "letters": lambda value: list("".join(format_value(value).split())),
}
