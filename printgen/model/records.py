"""A dataclass for values that are made by the thousand, or never compared."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(eq_default=False, frozen_default=True, field_specifiers=(field,))
def record(kind: type[T]) -> type[T]:
    """Make a slotted dataclass that compares by identity and is frozen for the type checker alone.

    Freezing it at run time too would make each instance several times slower to create, and the class to load.
    """
    return dataclass(slots=True, eq=False)(kind)
