"""Finds what is connected: rooms of a map, zones of a plan, panels of a net, polygons of a mesh."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def iter_connected(starts: Iterable[T], list_neighbours: Callable[[T], Iterable[T]]) -> Iterator[list[T]]:
    """Yield each connected group, in breadth-first order from the first of `starts` that is in it."""
    seen: set[T] = set()
    for start in starts:
        if start not in seen:
            seen.add(start)
            members = [start]
            for member in members:
                for other in list_neighbours(member):
                    if other not in seen:
                        seen.add(other)
                        members.append(other)
            yield members
