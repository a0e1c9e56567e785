"""Parses YAML into spans, which know where each value starts and ends in the text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

import yaml

from printgen.source import limits
from printgen.source.yaml.tree_builder import LOADER, LOST_COLOR

# Plain data: a text, None for an empty value, or lists and dicts of these.
Data = Any
KeyPath = Sequence[str | int]
_BLANK = re.compile(r"(?:\s|#[^\r\n]*)*+")
_ANCHOR_AND_TAG = re.compile(r"(?:[&!][^\s,\[\]{}]*[ \t]*)*")


@dataclass(eq=False)
class YamlSpan:
    """A value in the text, from `start` to `end`. Its `&anchor` and tag, if any, run from `start` to `body`.

    As an entry of a list or mapping, it has a `head` (its dash or key) and a `lead` (just after the dash or colon).
    `style` is a scalar's quote or block sign, or "flow" for a collection in brackets. An alias has a `target`.
    """

    kind: Literal["scalar", "list", "mapping", "alias"]
    start: int
    body: int
    end: int
    style: str = ""
    text: str = ""
    anchor: str = ""
    head: int = 0
    lead: int = 0
    key: "YamlSpan | None" = None
    parent: "YamlSpan | None" = field(default=None, repr=False)
    children: list["YamlSpan"] = field(default_factory=list)
    target: "YamlSpan | None" = field(default=None, repr=False)
    aliases: list["YamlSpan"] = field(default_factory=list, repr=False)

    @property
    def name(self) -> str:
        return self.key.text if self.key else ""

    @property
    def in_flow(self) -> bool:
        return self.parent is not None and self.parent.style == "flow"

    @property
    def is_block(self) -> bool:
        """Whether it is a list or mapping written without brackets."""
        return self.kind in ("list", "mapping") and not self.style

    def walk(self) -> Iterator["YamlSpan"]:
        """Yield this span and all those written inside it."""
        yield self
        for child in self.children:
            yield from child.walk()

    def list_entries(self) -> dict[str, "YamlSpan"]:
        """Return a mapping's values by key, with those that `<<` brings in."""
        entries = {child.name: child for child in self.children}
        if merged := entries.pop("<<", None):
            for base in merged.children if merged.kind == "list" else [merged]:
                entries |= {k: v for k, v in (base.target or base).list_entries().items() if k not in entries}
        return entries

    def find_child(self, step: str | int) -> "YamlSpan | None":
        """Return a list's item, or a mapping's value for a key."""
        if self.kind == "list":
            return self.children[step] if isinstance(step, int) and 0 <= step < len(self.children) else None
        return self.list_entries().get(str(step)) if self.kind == "mapping" else None

    def to_data(self) -> Data:
        """Return the value as plain data, with aliases expanded."""
        if self.target:
            return self.target.to_data()
        if self.kind == "scalar":
            return None if not self.style and self.text in ("", "~", "null") else self.text
        if self.kind == "list":
            return [child.to_data() for child in self.children]
        return {name: child.to_data() for name, child in self.list_entries().items()}


@lru_cache(maxsize=4)
def parse_spans(text: str) -> YamlSpan:
    """Return the span of a document. Raises `yaml.YAMLError` if it is not valid, or is past the limits on YAML.

    One edit's result is the next one's start, so spans are kept, and must not be changed.
    """
    return _SpanBuilder(text).build_document()


def find_path_at(root: YamlSpan, offset: int) -> list[str | int]:
    """Return the keys and indices that lead to the innermost entry at an offset."""
    path: list[str | int] = []
    span = root
    while inner := [(n, child) for n, child in enumerate(span.children) if child.head <= offset <= child.end]:
        index, span = inner[-1]
        path.append(span.name if span.key else index)
    return path


def find_span(root: YamlSpan, path: KeyPath) -> YamlSpan:
    """Return the span at `path`, or the last one on the way to it."""
    span = root
    for step in path:
        if (child := (span.target or span).find_child(step)) is None:
            break
        span = child
    return span


class _SpanBuilder:
    def __init__(self, text: str) -> None:
        self.text = text
        self.events = yaml.parse(text, Loader=LOADER)
        self.anchors: dict[str, tuple[YamlSpan, int]] = {}
        self.values = 0

    def build_document(self) -> YamlSpan:
        roots = [self.build_span(event, 1) for event in self.events if isinstance(event, yaml.NodeEvent)]
        if len(roots) > 1:
            raise yaml.YAMLError("there are several documents")
        return roots[0] if roots else YamlSpan("scalar", len(self.text), len(self.text), len(self.text))

    def build_span(self, event: Any, depth: int) -> YamlSpan:
        start, end, before = event.start_mark.index, event.end_mark.index, self.values
        self.values += 1
        if depth > limits.YAML_DEPTH or self.values > limits.YAML_VALUES:
            raise yaml.YAMLError("past the limits")
        if isinstance(event, yaml.AliasEvent):
            return self.build_alias(event.anchor or "", start, end)
        body = _skip(_ANCHOR_AND_TAG, self.text, start) if event.anchor or event.tag else start
        if isinstance(event, yaml.ScalarEvent):
            span = self.build_scalar(event, start, min(body, end), end)
        else:
            kind: Any = "list" if isinstance(event, yaml.SequenceStartEvent) else "mapping"
            span = YamlSpan(kind, start, body, end, "flow" if event.flow_style else "")
            self.add_children(span, depth)
        if event.anchor:
            span.anchor, self.anchors[event.anchor] = event.anchor, (span, self.values - before)
        return span

    def build_alias(self, name: str, start: int, end: int) -> YamlSpan:
        if name not in self.anchors:
            raise yaml.YAMLError("an alias refers to nothing")
        target, values = self.anchors[name]
        self.values += values
        target.aliases.append(alias := YamlSpan("alias", start, start, end, target=target))
        return alias

    def build_scalar(self, event: Any, start: int, body: int, end: int) -> YamlSpan:
        value, style = event.value, event.style or ""
        if style in ("|", ">"):
            end = body + len(self.text[body:end].rstrip(" \r\n"))
        elif not value and not style and (color := LOST_COLOR.match(self.text, end)):
            value, start, body, end = color[1], color.start(1), color.start(1), color.end(1)
        return YamlSpan("scalar", start, body, end, style, value)

    def add_children(self, span: YamlSpan, depth: int) -> None:
        done = span.body
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            child = self.build_span(event, depth + 1)
            if span.kind == "mapping":
                key, child = child, self.build_span(next(self.events), depth + 1)
                child.key, child.head, child.lead = key, key.start, _skip(_BLANK, self.text, key.end) + 1
            elif span.style:
                child.head = child.lead = child.start
            else:
                child.head = _skip(_BLANK, self.text, done)
                child.lead = child.head + 1
            child.parent, done = span, child.end
            span.children.append(child)
        span.end = event.end_mark.index if span.style and event.end_mark else done


def _skip(pattern: re.Pattern[str], text: str, offset: int) -> int:
    found = pattern.match(text, offset)
    return found.end() if found else offset
