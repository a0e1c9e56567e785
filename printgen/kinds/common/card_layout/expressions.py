"""Expressions over a card's fields, such as `attack + 1`. They run no code, and are bounded in time and size."""

import ast
import math
import operator
import re
import warnings
from collections.abc import Callable
from typing import Any

from printgen.kinds.common.card_list.fields import Fields, field_name, split_entries
from printgen.model.diagnostic import KitError, LocatedStr, Position, quote_text, suggest_name
from printgen.source import limits

_NUMBER = re.compile(r"[+\-−]?(?:\d{1,15}(?:[.,]\d*)?|[.,]\d+)")
_TOKEN = re.compile(
    r"""(?P<text>"[^"]*"|'[^']*'|“[^”]*”|«[^»]*»)|field\(\s*["'](?P<quoted>[^"']+)["']\s*\)|\{(?P<slot>[^{}]+)\}"""
    r"|\d[\w.]*|(?P<word>[^\W\d]\w*)(?P<call>\s*\()?"
)
_KEYWORDS = ("and", "or", "not", "in", "if", "else")
_NO = ("false", "no", "faux", "non")
_LARGEST = 1e15
_SYNTAX = 'write fields, numbers, "texts in quotes", + - * /, == != < >, and, or, not, in, or a if test else b'


class _Cell(LocatedStr):
    """A field's value in an expression. As a test, it fails if it is empty, 0, false or no."""

    def __bool__(self) -> bool:
        return self.lower() not in _NO and _read_number(self) != 0


class _NotANumber(Exception):
    """Raised with the value that arithmetic was asked of."""


def _read_number(value: Any) -> float | None:
    """Return a value as a number, or None if it is not one. Empty is 0."""
    if not isinstance(value, str):
        return None if isinstance(value, list) else float(value)
    if not (text := value.strip()):
        return 0
    return float(text.replace(",", ".").replace("−", "-")) if _NUMBER.fullmatch(text) else None


def _require_number(value: Any) -> float:
    if (number := _read_number(value)) is None:
        raise _NotANumber(value)
    return number


def format_value(value: Any) -> str:
    """Return an expression's value as it is printed. A test that fails is empty."""
    if isinstance(value, bool):
        return "yes" * value
    if isinstance(value, list):
        return ", ".join(map(format_value, value))
    if isinstance(value, str):
        return str(value)
    if not abs(value) < _LARGEST:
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
    if len(others) == 2 or (others and (not isinstance(others[0], _Cell) or "" in (a, b))):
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
    if isinstance(value, _Cell):
        return [*split_entries(value)]
    return value if isinstance(value, list) else [value]


def _round(number: float, places: float = 0) -> float:
    """Round as a spreadsheet does: halves go away from 0."""
    unit = math.pow(10, int(places))
    return math.copysign(math.floor(abs(number) * unit + 0.5), number) / unit


_OPERATORS: dict[type, Callable[..., Any]] = {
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
_FUNCTIONS: dict[str, Callable[..., Any]] = {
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
_NODES = (ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.Call, ast.Name, ast.List, ast.Tuple)
_ALLOWED = (*_NODES, *_OPERATORS, ast.And, ast.Or, ast.Load)


class Expression:
    """A parsed expression. `fields` are those that it reads. Raises KitError if it is not well formed."""

    def __init__(self, text: str, at: Position) -> None:
        from simpleeval import SimpleEval

        self._text, self._at = text.strip(), at
        self.fields: list[str] = []
        limits.enforce(len(text), limits.EXPRESSION_LETTERS, "this expression", "letters", at)
        self._tree = self._parse()
        self._evaluator = run = SimpleEval(operators=_OPERATORS, functions=_FUNCTIONS, names={})
        run.nodes[ast.List] = run.nodes[ast.Tuple] = lambda node: [run.eval("", each) for each in node.elts]

    def evaluate(self, fields: Fields) -> Any:
        """Return the value for one card: a number, a text, a list, or true or false."""
        cells = [fields.get(name) for name in self.fields]
        self._evaluator.names = {
            f"_{n}": _Cell.of(cell or "", cell.at if cell else self._at) for n, cell in enumerate(cells)
        }
        at, hint = next((cell.at for cell in cells if cell), self._at), f"it is written at {self._at}"
        try:
            value = self._evaluator.eval(self._text, self._tree)
            format_value(value)
            return value
        except _NotANumber as fault:
            (given,) = fault.args
            reason = f"needs a number, and is given {quote_text(format_value(given))}"
            if name := next((name for name, cell in zip(self.fields, cells, strict=True) if cell == given), None):
                at, hint = fields[name].at, f"write a number, or test is_number({name}) first at {self._at}"
        except ZeroDivisionError:
            reason = "divides by 0"
        except (OverflowError, ValueError):
            reason = "gives a result that is too large, or is no number"
        except TypeError:
            reason, at, hint = "gives a function too many values, or too few", self._at, ""
        raise KitError("bad-expression", f"{quote_text(self._text, 60)} {reason}", at, hint)

    def _parse(self) -> ast.expr:
        # Fields are renamed first, so that one may be called class, def or anything else that Python keeps for itself.
        renamed = _TOKEN.sub(self._rename_token, self._text.replace("−", "-"))
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(" ".join(renamed.split()), mode="eval").body
            if _is_allowed(tree, limits.EXPRESSION_DEPTH):
                return tree
        except (SyntaxError, ValueError):
            pass
        hint = _SYNTAX
        if found := re.fullmatch(r"([^=!<>]+?)\s*=\s*([^=<>]+)", self._text):
            value = found[2] if _NUMBER.fullmatch(found[2]) else '"' + found[2].strip("\"'") + '"'
            hint = f"to compare, write {found[1]} == {value}"
        raise KitError("bad-expression", f"{quote_text(self._text, 60)} is not an expression", self._at, hint)

    def _rename_token(self, token: re.Match[str]) -> str:
        if text := token["text"]:
            return ascii(text[1:-1].strip() if text[0] == "«" else text[1:-1]).replace(" ", r"\x20")
        if not (typed := token["quoted"] or token["slot"] or token["word"]):
            return token[0]
        name = field_name(typed)
        if token["word"] and name in _KEYWORDS:
            return token[0].lower()
        if token["word"] and name in ("true", "false"):
            return token[0].capitalize()
        if token["call"]:
            if name not in _FUNCTIONS:
                hint = suggest_name(name, _FUNCTIONS)
                raise KitError("bad-expression", f"there is no function {quote_text(typed)}", self._at, hint)
            return token[0].lower()
        if name not in self.fields:
            self.fields.append(name)
        return f" _{self.fields.index(name)} "


def _is_allowed(node: ast.AST, depth: int) -> bool:
    """Return whether a tree holds only what expressions have, and is not nested too deeply."""
    if isinstance(node, ast.Constant):
        return isinstance(node.value, str) or (isinstance(node.value, int | float) and node.value < _LARGEST)
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") not in _FUNCTIONS:
        return False
    inner = ast.iter_child_nodes(node)
    return depth > 0 and isinstance(node, _ALLOWED) and all(_is_allowed(each, depth - 1) for each in inner)
