"""Turns values of the model into plain bytes and back, keeping which objects they share.

The bytes are a table in JSON, and then the floats of its long tuples. A row is a plain value, or a list: a kind, and
the numbers of earlier rows. Unlike a pickle, it can name no function: a kind is a container or one of our dataclasses.
"""

import json
from array import array
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import fields, is_dataclass
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar, cast

from printgen.cache import fetch_or_make, get_cache
from printgen.cache.keys import PLAIN_TYPES, hash_face
from printgen.model.diagnostic import LocatedStr
from printgen.model.geometry import IDENTITY
from printgen.model.text import FontFace

T = TypeVar("T")
# Past these, a value would take more room than the cache gives to one entry.
_MAX_ROWS, _MAX_FLOATS = 300_000, 1_500_000


class NotPackable(Exception):
    """The value is too large, or holds something that is not plain data, such as a function."""


class NotUnpackable(Exception):
    """The bytes name a class that they may not, or a font that the cache no longer holds."""


def pack_model(value: object, known: Sequence[object] = ()) -> bytes:
    """Return `value` as bytes. The `known` objects are only referred to, and must be given again to unpack it."""
    rows: list[Any] = []
    floats, kinds = array("d"), dict[str, int]()
    numbers = {id(each): number for number, each in enumerate(known)}
    # An id is unique only while its object lives.
    alive: list[object] = []

    def add(value: Any) -> int:
        if (number := numbers.get(id(value))) is not None:
            return number
        row = value
        if type(value) is tuple and len(value) > 1 and set(map(type, value)) == {float}:
            row = [kinds.setdefault("floats", len(kinds)), len(floats), len(floats) + len(value)]
            floats.extend(value)
        elif type(value) not in PLAIN_TYPES:
            kind, members = _take_apart(value)
            row = [kinds.setdefault(kind, len(kinds)), *map(add, members)]
        if len(rows) > _MAX_ROWS or len(floats) > _MAX_FLOATS:
            raise NotPackable("too large")
        number = numbers[id(value)] = len(known) + len(rows)
        rows.append(row)
        alive.append(value)
        return number

    root = add(value)
    return b"%b\n%b" % (json.dumps([root, list(kinds), rows], separators=(",", ":")).encode(), floats.tobytes())


def unpack_model(data: bytes, known: Sequence[object] = ()) -> Any:
    """Return the value that `pack_model` was given."""
    text, _, packed = data.partition(b"\n")
    root, kinds, rows = json.loads(text)
    floats = array("d", packed).tolist()
    makers = [None if kind == "floats" else _find_maker(kind) for kind in kinds]
    table: list[Any] = list(known)
    for row in rows:
        if type(row) is not list:
            table.append(row)
        elif make := makers[row[0]]:
            table.append(make([table[number] for number in row[1:]]))
        else:
            table.append(tuple(floats[row[1] : row[2]]))
    return table[root]


def fetch_or_make_model(key: bytes, make: Callable[[], T]) -> T:
    """Return the value that the cache holds under `key`, making it, and storing it if possible, if it holds none."""
    with suppress(NotUnpackable):
        if entry := get_cache().get(key):
            return cast(T, unpack_model(entry, [IDENTITY]))
    value = make()
    with suppress(NotPackable):
        get_cache().put(key, pack_model(value, [IDENTITY]))
    return value


def _take_apart(value: Any) -> tuple[str, Sequence[object]]:
    """Return the name of a value's kind, and the members from which `_find_maker` puts it together again."""
    kind: Any = type(value)
    if kind in (tuple, list, frozenset):
        return kind.__name__, value
    if kind is FontFace:
        # A font is large, and many parts use the same one, so it has an entry of its own.
        fetch_or_make(key := hash_face(value), lambda: value.data)
        return "font", (value.name, key.hex(), value.cap_height)
    if found := _inspect_class(kind):
        name, attributes = found
        if isinstance(value, LocatedStr):
            return name, (str(value), value.at, getattr(value, "__dict__", {}))
        return name, [getattr(value, each) for each in attributes]
    if kind is dict:
        return "dict", (*value, *value.values())
    if kind is bytes:
        return "bytes", (value.decode("latin-1"),)
    if isinstance(value, Path):
        return "path", (str(value),)
    raise NotPackable(kind.__name__)


@cache
def _inspect_class(kind: Any) -> tuple[str, Sequence[str]] | None:
    """Return the name and the fields of one of our dataclasses, named tuples or located strings, or else None."""
    if not kind.__module__.startswith("printgen."):
        return None
    name = f"{kind.__module__}:{kind.__qualname__}"
    if is_dataclass(kind):
        return name, [each.name for each in fields(kind) if each.init]
    if issubclass(kind, LocatedStr):
        return name, ()
    return (name, kind._fields) if issubclass(kind, tuple) else None


def _find_maker(name: str) -> Callable[[list[Any]], object]:
    """Return the function that makes a value of this kind from its members."""
    if maker := _MAKERS.get(name):
        return maker
    module, _, within = name.partition(":")
    kind: Any = getattr(import_module(module), within, None) if module.startswith("printgen.") else None
    if not (isinstance(kind, type) and _inspect_class(kind)):
        raise NotUnpackable(name)
    if issubclass(kind, LocatedStr):
        return lambda members: _make_located(kind, *members)
    return lambda members: kind(*members)


def _make_located(kind: type[LocatedStr], text: str, at: Any, attributes: dict[str, object]) -> LocatedStr:
    made = kind.of(text, at)
    getattr(made, "__dict__", {}).update(attributes)
    return made


@lru_cache(maxsize=32)
def _fetch_face(name: str, key: str, cap_height: float) -> FontFace:
    if (data := get_cache().get(bytes.fromhex(key))) is None:
        raise NotUnpackable(name)
    return FontFace(name, data, cap_height)


_MAKERS: dict[str, Callable[[list[Any]], object]] = {
    "tuple": tuple,
    "list": list,
    "frozenset": frozenset,
    "dict": lambda members: dict(zip(members, members[len(members) // 2 :], strict=False)),
    "bytes": lambda members: members[0].encode("latin-1"),
    "path": lambda members: Path(members[0]),
    "font": lambda members: _fetch_face(*members),
}
