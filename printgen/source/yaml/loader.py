"""Loads YAML as texts, lists and mappings that keep their position. Nothing becomes a number or a boolean.

The tree of a faultless file is kept in the cache: loading PyYAML takes longer than reading most kits.
"""

import json
from collections.abc import Hashable
from pathlib import Path
from typing import Any

from printgen.cache import get_cache, is_caching, make_key
from printgen.model.diagnostic import Diagnostic, Position, Report, Source
from printgen.source import limits
from printgen.source.file_access import Files, make_source
from printgen.source.yaml.nodes import MappingNode, Node, Scalar, SequenceNode

# A longer file is most likely a list of cards, and so the very file that changes between builds.
_MAX_CACHED_LETTERS = 100_000


def read_yaml(path: Path, files: Files, at: Position | None = None) -> Node:
    return _fetch_or_parse(files.read_source(path, at, limit=limits.YAML_BYTES), files.report)


def read_bundled(path: Path) -> Any:
    """Read one of printgen's own YAML data files."""
    return _fetch_or_parse(make_source(path, path.read_text("utf-8")), Report())


class _ReportRelay(Report):
    """Passes messages on to another report, and notes whether there were any."""

    def __init__(self, target: Report) -> None:
        super().__init__()
        self._target, self.was_used = target, False

    def add(self, diagnostic: Diagnostic, cause: Hashable = None) -> None:
        self.was_used = True
        self._target.add(diagnostic, cause)


def _fetch_or_parse(source: Source, report: Report) -> Node:
    is_kept = is_caching() and sum(map(len, source.lines)) <= _MAX_CACHED_LETTERS
    key = make_key("yaml tree", json.dumps(source.lines).encode()) if is_kept else None
    if key and (entry := get_cache().get(key)):
        return _unpack_tree(entry, source)
    from printgen.source.yaml.parser import parse_yaml

    tree = parse_yaml(source, relay := _ReportRelay(report))
    if key and not relay.was_used:
        get_cache().put(key, _pack_tree(tree))
    return tree


def _pack_tree(tree: Node) -> bytes:
    """Return a row for each node, after the rows of its members. A node that has aliases is stored once."""
    rows: list[list[object]] = []
    numbers: dict[int, int] = {}

    def add(node: Node) -> int:
        if id(node) not in numbers:
            if isinstance(node, Scalar):
                content: list[object] = ["text", node, node.style, node.line_count]
            elif isinstance(node, MappingNode):
                content = ["mapping", *((add(key), add(value)) for key, value in node.items())]
            else:
                content = ["list", *map(add, node)]
            numbers[id(node)] = len(rows)
            rows.append([node.at.line, node.at.column, *content])
        return numbers[id(node)]

    add(tree)
    return json.dumps(rows).encode()


def _unpack_tree(entry: bytes, source: Source) -> Node:
    nodes: list[Any] = []
    for line, column, kind, *content in json.loads(entry):
        node: Node
        if kind == "text":
            node = Scalar(content[0])
            node.style, node.line_count = content[1:]
        elif kind == "list":
            node = SequenceNode(nodes[number] for number in content)
        else:
            node = MappingNode({nodes[key]: nodes[value] for key, value in content})
        node.at = Position(source, line, column)
        nodes.append(node)
    return node
