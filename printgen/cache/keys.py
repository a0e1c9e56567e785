"""Turns drawings and other values of the model into a cache's keys.

A piece's digest in `reprints` cannot serve: it overlooks whatever changes a file's bytes but not its print.
"""

import marshal
from collections.abc import Callable
from dataclasses import fields
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any

from printgen.cache import make_key
from printgen.model.color import Color
from printgen.model.drawing import ImageData
from printgen.model.geometry import Affine, Box
from printgen.model.outline import Outline
from printgen.model.text import FontFace, GlyphRun

_SEQUENCES = tuple, list
PLAIN_TYPES = frozenset({float, int, bool, str, type(None)})
# The commonest named tuples, which hold only numbers. No two are of one length.
_NUMBERS = frozenset({Color, Box, Affine})
_get_run_fields = attrgetter(*(field.name for field in fields(GlyphRun)))


def make_model_key(purpose: str, *values: object) -> bytes:
    """Return a key that covers every field of `values` but source positions, and which objects they share."""
    seen: dict[int, tuple[int]] = {}

    def flatten_all(values: Any) -> Any:
        # The commonest members are dealt with here, which saves a call for each.
        return [
            each
            if (kind := type(each)) in PLAIN_TYPES
            else (*each,)
            if kind in _NUMBERS
            else _hash_run(each)
            if kind is GlyphRun
            else seen.get(id(each)) or flatten(each)
            for each in values
        ]

    def flatten(value: Any) -> Any:
        kind: Any = type(value)
        if isinstance(value, _SEQUENCES):
            return kind.__name__, tuple(value) if PLAIN_TYPES.issuperset(map(type, value)) else flatten_all(value)
        if not (inspected := _inspect_class(kind)):
            return repr(value)
        get_fields, name, has_identity = inspected
        if has_identity:
            # A file stores such an object once, however often it is drawn.
            seen[id(value)] = (len(seen),)
        if isinstance(value, Outline):
            return kind.__name__, value.verbs, value.coords
        if isinstance(value, ImageData):
            return value.digest, value.width, value.height, value.alpha
        return name, flatten_all(get_fields(value))

    # The bytes are only hashed. Version 2 of their format does not depend on how Python stores a value.
    return make_key(purpose, marshal.dumps(flatten(values), 2))


@lru_cache(maxsize=4096)
def _hash_run(run: GlyphRun) -> bytes:
    face, *others = _get_run_fields(run)
    return make_key("word", hash_face(face), marshal.dumps(others, 2))


@lru_cache(maxsize=32)
def hash_face(face: FontFace) -> bytes:
    return make_key(face.name, face.data)


@cache
def _inspect_class(kind: Any) -> tuple[Callable[[Any], Any], str, bool] | None:
    """Return a getter of a dataclass's fields, the class that declares them, and whether it compares by identity."""
    if not (declarer := next((each for each in kind.__mro__ if "__dataclass_fields__" in vars(each)), None)):
        return None
    names = [field.name for field in fields(kind) if field.name != "at"]
    # With a single name, the getter would not give a tuple.
    return attrgetter(*names, *names[: len(names) == 1]), declarer.__name__, kind.__eq__ is object.__eq__
