"""YAML as typed: text, lists and mappings, each with its position. Nothing is turned into a number or a boolean."""

import re
from pathlib import Path
from typing import Any

import yaml

from printgen.model.diagnostic import Located, Position, Problem, Report, Source
from printgen.source import limits
from printgen.source.files import Files
from printgen.source.syntax import syntax_problem

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_LOST_COLOR = re.compile(r"[ \t]*(#(?:[0-9a-fA-F]{3}){1,2})(?:\s|$)")
_LOST_TEXT = re.compile(r"[ \t]+(#[^\s#]+)")


class Scalar(Located):
    """`style` is empty for plain text, else the character that opened it: a quote, `|` or `>`."""

    style: str = ""


class Items(list["Node"]):
    at: Position


class Entries(dict[Scalar, "Node"]):
    at: Position


Node = Scalar | Items | Entries


def is_null(node: object) -> bool:
    """Whether a value was left empty or switched off."""
    return node is None or (isinstance(node, Scalar) and not node.style and node in ("", "~", "null"))


def read_yaml(path: Path, files: Files, at: Position | None = None) -> Node:
    return parse_yaml(files.source(path, at, limit=limits.YAML_BYTES), files.report)


def read_bundled(path: Path) -> Any:
    """One of our own data files."""
    return read_yaml(path, Files(path.parent, Report()))


def parse_yaml(source: Source, report: Report) -> Node:
    try:
        return _Builder(source, report).document()
    except yaml.YAMLError as error:
        raise syntax_problem(error, source) from error


class _Builder:
    """Builds the tree from the parser's events, so that depth and alias expansion are counted before they cost."""

    def __init__(self, source: Source, report: Report) -> None:
        self.source = source
        self.report = report
        self.events = yaml.parse("\n".join(source.lines), Loader=_LOADER)
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.values = 0
        self.deepest = 0
        self.unused: dict[str, Position] = {}

    def document(self) -> Node:
        root: Node | None = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                if root is not None:
                    message = "a second YAML document starts here"
                    raise Problem("yaml-syntax", message, self.at(event), "remove the --- line above it")
                root = self.node(event, 1)
        for name, at in self.unused.items():
            message = f"&{name} names this value for an alias that never comes, so it would not be printed"
            self.report.error("yaml-syntax", message, at, "put text that starts with & in quotes, or remove the name")
        return Scalar.of("", Position(self.source)) if root is None else root

    def at(self, event: Any) -> Position:
        return Position(self.source, event.start_mark.line + 1, event.start_mark.column + 1)

    def count(self, values: int, depth: int, at: Position) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        limits.enforce(depth, limits.YAML_DEPTH, "the nesting", "levels", at)
        limits.enforce(self.values, limits.YAML_VALUES, "this file, with its aliases expanded,", "values", at)

    def node(self, event: Any, depth: int) -> Node:
        at = self.at(event)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event.anchor or "", depth, at)
        if event.tag and not event.tag.endswith(":str"):
            hint = "put text that starts with ! in quotes"
            self.report.error("yaml-syntax", "a word that starts with ! is a YAML tag, and kits have none", at, hint)
        values, deepest, self.deepest = self.values, self.deepest, depth
        self.count(1, depth, at)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, at)
        else:
            node = self.items(depth) if isinstance(event, yaml.SequenceStartEvent) else self.entries(depth)
            node.at = at
        if event.anchor:
            self.anchors[event.anchor] = node, self.values - values, self.deepest - depth
            if isinstance(node, Scalar) and not node.style:
                self.unused[event.anchor] = at
        self.deepest = max(self.deepest, deepest)
        return node

    def alias(self, name: str, depth: int, at: Position) -> Node:
        if name not in self.anchors:
            hint = f"put text that starts with * in quotes; an alias needs a finished &{name} above it"
            raise Problem("yaml-syntax", f"*{name} refers to nothing", at, hint)
        self.unused.pop(name, None)
        node, values, height = self.anchors[name]
        self.count(values, depth + height, at)
        return node

    def scalar(self, event: Any, at: Position) -> Scalar:
        text = event.value
        if not event.style:
            rest = Position(self.source, event.end_mark.line + 1).text[event.end_mark.column :]
            if not text and (color := _LOST_COLOR.match(rest)):
                text = color[1]
            elif lost := _LOST_TEXT.match(rest):
                tell = self.report.error if lost[1][1].isdigit() or not text else self.report.warning
                hint = "put the whole text in quotes to keep it, or a space after # if it is a comment"
                tell("lost-to-comment", f"{lost[1]} starts a comment here, so it would not be printed", at, hint)
        scalar = Scalar.of(text, at)
        if event.style:
            scalar.style = event.style
        return scalar

    def items(self, depth: int) -> Items:
        items = Items()
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.append(self.node(event, depth + 1))
        return items

    def entries(self, depth: int) -> Entries:
        entries = Entries()
        lines: dict[str, int] = {}
        inherited: list[Node] = []
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key, value = self.node(event, depth + 1), self.node(next(self.events), depth + 1)
            if not isinstance(key, Scalar):
                hint = "put text that starts with { or [ in quotes"
                self.report.error("yaml-syntax", "a key must be plain text", key.at, hint)
            elif key == "<<" and not key.style:
                inherited += value if isinstance(value, Items) else [value]
            elif key in lines:
                message = f"{key} is given twice, on lines {lines[key]} and {key.at.line}"
                self.report.error("duplicate-key", message, key.at, "remove one of them")
            else:
                entries[key], lines[key] = value, key.at.line
        for base in inherited:
            if not isinstance(base, Entries):
                raise Problem("yaml-syntax", "<< takes the alias of a mapping", base.at)
            entries.update({key: value for key, value in base.items() if key not in entries})
        return entries
