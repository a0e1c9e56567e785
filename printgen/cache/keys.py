"""Turns drawings and other values of the model into a cache's keys.

A piece's digest in `reprints` cannot serve: it overlooks whatever changes a file's bytes but not its print.
"""

import hashlib
import marshal
from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any

from printgen.cache import make_key
from printgen.model.outline import Outline

_PLAIN = frozenset({float, int, bool, str, type(None)})


def make_model_key(purpose: str, *values: object) -> bytes:
    """Return a key that covers every field of `values` but source positions, and which objects they share."""
    seen: dict[int, int] = {}

    def flatten(value: Any) -> Any:
        kind: Any = type(value)
        if isinstance(value, tuple | list):
            return kind.__name__, [each if type(each) in _PLAIN else flatten(each) for each in value]
        if isinstance(value, Outline):
            return kind.__name__, value.verbs, value.coords
        if isinstance(value, bytes):
            return hashlib.sha256(value).digest()
        if not hasattr(kind, "__dataclass_fields__"):
            return repr(value)
        if kind.__eq__ is object.__eq__:
            # A file stores such an object once, however often it is drawn.
            if id(value) in seen:
                return "again", seen[id(value)]
            seen[id(value)] = len(seen)
        get_fields, name = _inspect_class(kind)
        return name, flatten(get_fields(value))

    # The bytes are only hashed. Version 2 of their format does not depend on how Python stores a value.
    return make_key(purpose, marshal.dumps(flatten(values), 2))


@cache
def _inspect_class(kind: Any) -> tuple[Callable[[Any], Any], str]:
    """Return a getter of a dataclass's fields, and the name of the class that declares them."""
    declarer = next(each for each in kind.__mro__ if "__dataclass_fields__" in vars(each))
    return attrgetter(*(field.name for field in fields(kind) if field.name != "at")), declarer.__name__
