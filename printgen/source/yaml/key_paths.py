"""Key paths: the keys and indices that lead from the root of a YAML tree to one of its values."""

from collections.abc import Iterable
from typing import Any

from printgen.model.diagnostic import Position, Report, Source
from printgen.source.yaml.nodes import MappingNode, Node, SequenceNode


def resolve_key_path(steps: Iterable[str | int], node: Any) -> list[Any]:
    """Return the part of an error's location that exists in `node`, with keys spelt as they were typed."""
    path: list[Any] = []
    for step in steps:
        if isinstance(node, MappingNode) and step not in node:
            step = next((typed for typed in node if typed.strip().lower() == step), step)
        if (isinstance(node, MappingNode) and step in node) or (
            isinstance(node, SequenceNode) and isinstance(step, int) and step < len(node)
        ):
            path.append(step)
            node = node[step]  # type: ignore[index]
    return path


def map_key_paths(source: Source) -> dict[Position, tuple[str | int, ...]]:
    """Return the path of each mapping in a YAML file, by where it starts. An alias has the path of its anchor."""
    paths: dict[Position, tuple[str | int, ...]] = {}

    def visit(node: Node, path: tuple[str | int, ...]) -> None:
        if isinstance(node, SequenceNode):
            for index, child in enumerate(node):
                visit(child, (*path, index))
        elif isinstance(node, MappingNode) and node.at not in paths:
            paths[node.at] = path
            for name, child in node.items():
                visit(child, (*path, str(name)))

    from printgen.source.yaml.parser import parse_yaml

    visit(parse_yaml(source, Report()), ())
    return paths


def remove_paths(node: Any, paths: list[list[Any]]) -> Node:
    """Return a copy of `node` without the value at each path.

    The original is left alone, since another part may share it through an alias.
    """
    below: dict[Any, list[list[Any]]] = {}
    for first, *rest in paths:
        below.setdefault(first, []).append(rest)
    kept: dict[Any, Node] = {
        step: remove_paths(child, below[step]) if step in below else child
        for step, child in (node.items() if isinstance(node, MappingNode) else enumerate(node))
        if all(below.get(step, ()))
    }
    copy = MappingNode(kept) if isinstance(node, MappingNode) else SequenceNode(kept.values())
    copy.at = node.at
    return copy
