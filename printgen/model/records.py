"""Dataclasses for the model, which are frozen for the type checker alone.

Freezing one at run time too makes each instance several times slower to create, and the class to load.
"""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(eq_default=False, frozen_default=True, field_specifiers=(field,))
def record(kind: type[T]) -> type[T]:
    """Make a slotted dataclass that compares by identity."""
    return _add_methods(dataclass(slots=True, eq=False, repr=False)(kind), __repr__=_describe)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def value_record(kind: type[T]) -> type[T]:
    """Make a slotted dataclass that compares and hashes by its fields."""
    made: Any = record(kind)
    get = attrgetter(*(each.name for each in fields(made) if each.compare))
    return _add_methods(
        made,
        __eq__=lambda self, other: get(self) == get(other) if type(other) is type(self) else NotImplemented,
        __hash__=lambda self: hash(get(self)),
    )


def _add_methods(kind: type[T], **methods: object) -> type[T]:
    for name, method in methods.items():
        setattr(kind, name, method)
    return kind


def _describe(self: Any) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__name__}({', '.join(shown)})"
