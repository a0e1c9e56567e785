"""Turns drawings and other values of the model into a cache's keys.

A piece's digest in `reprints` cannot serve: it overlooks whatever changes a file's bytes but not its print.
"""

import hashlib
import marshal
from collections.abc import Callable
from dataclasses import fields
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any

from printgen.cache import make_key
from printgen.model.outline import Outline
from printgen.model.text import FontFace

_SEQUENCES = tuple, list
_PLAIN = frozenset({float, int, bool, str, type(None)})


def make_model_key(purpose: str, *values: object) -> bytes:
    """Return a key that covers every field of `values` but source positions, and which objects they share."""
    seen: dict[int, int] = {}

    def flatten(value: Any) -> Any:
        kind: Any = type(value)
        if (number := seen.get(id(value))) is not None:
            return (number,)
        if isinstance(value, _SEQUENCES):
            if _PLAIN.issuperset(map(type, value)):
                return kind.__name__, tuple(value)
            return kind.__name__, [each if type(each) in _PLAIN else flatten(each) for each in value]
        if isinstance(value, Outline):
            return kind.__name__, value.verbs, value.coords
        if isinstance(value, bytes):
            return hashlib.sha256(value).digest()
        if not hasattr(kind, "__dataclass_fields__"):
            return repr(value)
        if kind.__eq__ is object.__eq__:
            # A file stores such an object once, however often it is drawn.
            seen[id(value)] = len(seen)
        if kind is FontFace:
            return _hash_face(value)
        get_fields, name = _inspect_class(kind)
        return name, [each if type(each) in _PLAIN else flatten(each) for each in get_fields(value)]

    # The bytes are only hashed. Version 2 of their format does not depend on how Python stores a value.
    return make_key(purpose, marshal.dumps(flatten(values), 2))


@lru_cache(maxsize=32)
def _hash_face(face: FontFace) -> bytes:
    return make_key(face.name, face.data)


@cache
def _inspect_class(kind: Any) -> tuple[Callable[[Any], Any], str]:
    """Return a getter of a dataclass's fields, and the name of the class that declares them."""
    declarer = next(each for each in kind.__mro__ if "__dataclass_fields__" in vars(each))
    return attrgetter(*(field.name for field in fields(kind) if field.name != "at")), declarer.__name__
