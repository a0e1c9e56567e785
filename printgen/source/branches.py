"""Ways down a tree of typed values, as the keys and indices that are passed."""

from collections.abc import Iterable
from typing import Any

from printgen.source.tree import Entries, Items, Node


def typed_path(steps: Iterable[str | int], node: Any) -> list[Any]:
    """The keys and indices that lead to a fault, as far as they were typed."""
    path: list[Any] = []
    for step in steps:
        if isinstance(node, Entries) and step not in node:
            step = next((typed for typed in node if typed.strip().lower() == step), step)
        if (isinstance(node, Entries) and step in node) or (
            isinstance(node, Items) and isinstance(step, int) and step < len(node)
        ):
            path.append(step)
            node = node[step]  # type: ignore[index]
    return path


def without(node: Any, paths: list[list[Any]]) -> Node:
    """A copy that lacks what lies at the end of each path. Through an alias, another part may share the node."""
    below: dict[Any, list[list[Any]]] = {}
    for first, *rest in paths:
        below.setdefault(first, []).append(rest)
    kept: dict[Any, Node] = {
        step: without(child, below[step]) if step in below else child
        for step, child in (node.items() if isinstance(node, Entries) else enumerate(node))
        if all(below.get(step, ()))
    }
    copy = Entries(kept) if isinstance(node, Entries) else Items(kept.values())
    copy.at = node.at
    return copy
