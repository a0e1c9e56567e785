"""Expressions over a card's fields, such as `attack + 1`. They run no code, and are bounded in time and size."""

import ast
import re
import warnings
from collections.abc import Iterator
from typing import Any

from printgen.kinds.common.card_layout.formulas.operations import (
    AMBIGUOUS,
    FUNCTIONS,
    LARGEST,
    NUMBER,
    OPERATORS,
    CellOperand,
    NotANumber,
    format_value,
)
from printgen.kinds.common.card_list.fields import Fields, field_name
from printgen.model.diagnostic import KitError, Position, quote_text, suggest_name
from printgen.source import limits

_TOKEN = re.compile(
    r"""(?P<text>"[^"]*"|'[^']*'|“[^”]*”|«[^»]*»)|field\(\s*["'](?P<quoted>[^"']+)["']\s*\)|\{(?P<slot>[^{}]+)\}"""
    r"|\d[\w.]*|(?P<word>[^\W\d]\w*)(?P<call>\s*\()?|[≠≤≥]"
)
_KEYWORDS = ("and", "or", "not", "in", "if", "else")
_SIGNS = {"≠": "!=", "≤": "<=", "≥": ">="}
# How people write a comparison, in words and with the signs of other languages. For hints only.
_COMPARISONS = {
    "!=": r"<>|!==|=/=| (?:is not|isn.t|not equals?|n.est pas|différent de) ",
    ">=": r"=>| (?:is )?at least | au moins ",
    "<=": r"=<| (?:is )?at most | au plus ",
    ">": r" (?:is )?(?:over|above|(?:greater|more) than) | (?:est )?supérieure? à ",
    "<": r" (?:is )?(?:under|below|less than) | (?:est )?inférieure? à ",
    "==": r"===|=|:| (?:is equal to|is|equals?|eq|est égale? à|est|égale?|vaut) ",
}
_SYNTAX = 'write fields, numbers, "texts in quotes", + - * /, == != < >, and, or, not, in, or a if test else b'


_NODES = (ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.Call, ast.Name, ast.List, ast.Tuple)
_ALLOWED = (*_NODES, *OPERATORS, ast.And, ast.Or, ast.Load)


class Expression:
    """A parsed expression. `fields` are those that it reads. Raises KitError if it is not well formed."""

    def __init__(self, text: str, at: Position) -> None:
        from simpleeval import SimpleEval

        self._text, self._at = text.strip(), at
        self.fields: list[str] = []
        limits.enforce(len(text), limits.EXPRESSION_LETTERS, "this expression", "letters", at)
        self._tree = self._parse()
        self._evaluator = run = SimpleEval(operators=OPERATORS, functions=FUNCTIONS, names={})
        run.nodes[ast.List] = run.nodes[ast.Tuple] = lambda node: [run.eval("", each) for each in node.elts]

    def evaluate(self, fields: Fields) -> Any:
        """Return the value for one card: a number, a text, a list, or true or false."""
        cells = [fields.get(name) for name in self.fields]
        self._evaluator.names = {
            f"_{n}": CellOperand.of(cell or "", cell.at if cell else self._at) for n, cell in enumerate(cells)
        }
        at, hint = next((cell.at for cell in cells if cell), self._at), f"it is written at {self._at}"
        try:
            value = self._evaluator.eval(self._text, self._tree)
            format_value(value)
            return value
        except NotANumber as fault:
            (given,) = fault.args
            reason = f"needs a number, and is given {quote_text(format_value(given))}"
            if name := next((name for name, cell in zip(self.fields, cells, strict=True) if cell == given), None):
                at, hint = fields[name].at, f"write a number, or test is_number({name}) first at {self._at}"
            if AMBIGUOUS.fullmatch(str(given).strip()):
                hint = f"it could be {given.replace(',', '')} or {given.replace(',', '.')}: write one of those"
        except ZeroDivisionError:
            reason = "divides by 0"
        except (OverflowError, ValueError):
            reason = "gives a result that is too large, or is no number"
        except TypeError:
            reason, at, hint = "gives a function too many values, or too few", self._at, ""
        raise KitError("bad-expression", f"{quote_text(self._text, 60)} {reason}", at, hint)

    def explain_fixed_test(self) -> str:
        """If, as a test, some part of this is the same for every card, return how to write it. Otherwise nothing."""
        if isinstance(self._tree, ast.Tuple | ast.List):
            return 'join tests with and or or, and put a list in brackets: type in ["spell", "item"]'
        if not self.fields and not isinstance(getattr(self._tree, "value", None), bool):
            return 'put quotes round the words to look for, and not round the field: type == "spell"'
        for node in ast.walk(self._tree):
            # Within a comparison, `note or "none"` gives a value, and is no mistake.
            tests = node.values[: None if node is self._tree else -1] if isinstance(node, ast.BoolOp) else []
            if any(isinstance(each, ast.Constant) for each in tests):
                return 'to compare with several values, write type in ["spell", "item"]'
        return ""

    def list_compared_texts(self) -> Iterator[tuple[str, str]]:
        """Yield each field that is compared with a text in quotes, and that text."""
        for node in ast.walk(self._tree):
            if isinstance(node, ast.Compare) and isinstance(node.left, ast.Name):
                other = node.comparators[0]
                whole = [other] if isinstance(node.ops[0], ast.Eq | ast.NotEq) else []
                for each in other.elts if isinstance(other, ast.List | ast.Tuple) else whole:
                    if isinstance(each, ast.Constant) and isinstance(each.value, str):
                        yield self.fields[int(node.left.id[1:])], each.value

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
        hint = suggest_comparison(self._text) or _SYNTAX
        raise KitError("bad-expression", f"{quote_text(self._text, 60)} is not an expression", self._at, hint)

    def _rename_token(self, token: re.Match[str]) -> str:
        if text := token["text"]:
            return ascii(text[1:-1].strip() if text[0] == "«" else text[1:-1]).replace(" ", r"\x20")
        if not (typed := token["quoted"] or token["slot"] or token["word"]):
            return _SIGNS.get(token[0], token[0])
        name = field_name(typed)
        if token["word"] and name in _KEYWORDS:
            return token[0].lower()
        if token["word"] and name in ("true", "false"):
            return token[0].capitalize()
        if token["call"]:
            if name not in FUNCTIONS:
                hint = suggest_name(name, FUNCTIONS)
                raise KitError("bad-expression", f"there is no function {quote_text(typed)}", self._at, hint)
            return token[0].lower()
        if name not in self.fields:
            self.fields.append(name)
        return f" _{self.fields.index(name)} "


def suggest_comparison(text: str) -> str:
    """Return a hint that rewrites a comparison such as `type is spell`, or nothing if the text is not one."""
    for sign, typed in _COMPARISONS.items():
        if found := re.fullmatch(rf"([^=!<>]+?)(?:{typed})([^=<>]+)", " ".join(text.split())[:200], re.IGNORECASE):
            name, value = found[1].strip(), found[2].strip()
            name = f'field("{name}")' if re.fullmatch(r"\w+( \w+)+", name) else name
            value = value if NUMBER.fullmatch(value) else '"' + value.strip("\"'") + '"'
            return f"to compare, write {name} {sign} {value}"
    return ""


def _is_allowed(node: ast.AST, depth: int) -> bool:
    """Return whether a tree holds only what expressions have, and is not nested too deeply."""
    if isinstance(node, ast.Constant):
        return isinstance(node.value, str) or (isinstance(node.value, int | float) and node.value < LARGEST)
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") not in FUNCTIONS:
        return False
    inner = ast.iter_child_nodes(node)
    return depth > 0 and isinstance(node, _ALLOWED) and all(_is_allowed(each, depth - 1) for each in inner)
