"""Builds a tree from the YAML parser's events, and reports text that YAML would silently lose or misread."""

import re
from typing import Any

import yaml

from printgen.model.diagnostic import KitError, Position, Report, Source, quote_text
from printgen.source import limits
from printgen.source.yaml.errors import detect_bad_dash, detect_no_break_space
from printgen.source.yaml.nodes import MappingNode, Node, Scalar, SequenceNode, is_null
from printgen.source.yaml.text_lines import check_text_lines

LOADER: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
LOST_COLOR = re.compile(r"[ \t]*(#(?:[0-9a-fA-F]{3}){1,2})(?:\s|$)")
_LOST_TEXT = re.compile(r"[ \t]+(#[^\s#]+)")
_COLON = re.compile(r"\s*:")


class TreeBuilder:
    """Builds the tree from the parser's events, checking depth and alias expansion against the limits as it goes."""

    def __init__(self, source: Source, report: Report, lines: list[str] | None = None) -> None:
        self.source = source
        self.report = report
        self.events = yaml.parse("\n".join(lines or source.lines), Loader=LOADER)
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.values = 0
        self.deepest = 0
        self.unused: dict[str, Position] = {}

    def build_document(self) -> Node:
        root: Node | None = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                if root is not None:
                    message = "a second YAML document starts here"
                    raise KitError("yaml-syntax", message, self.locate_event(event), "remove the --- line above it")
                root = self.build_node(event, 1)
        for name, at in self.unused.items():
            message = f"&{name} names this value for an alias that never comes, so it would not be printed"
            self.report.error("yaml-syntax", message, at, "put text that starts with & in quotes, or remove the name")
        return Scalar.of("", Position(self.source)) if root is None else root

    def locate_event(self, event: Any) -> Position:
        return Position(self.source, event.start_mark.line + 1, event.start_mark.column + 1)

    def count_values(self, values: int, depth: int, at: Position) -> None:
        """Add to the count of values, and enforce the limits on values and depth."""
        self.values += values
        self.deepest = depth if depth > self.deepest else self.deepest
        if depth > limits.YAML_DEPTH or self.values > limits.YAML_VALUES:
            limits.enforce(depth, limits.YAML_DEPTH, "the nesting", "levels", at)
            limits.enforce(self.values, limits.YAML_VALUES, "this file, with its aliases expanded,", "values", at)

    def build_node(self, event: Any, depth: int) -> Node:
        at = self.locate_event(event)
        if isinstance(event, yaml.AliasEvent):
            return self.resolve_alias(event.anchor or "", depth, at)
        if type(event) is yaml.ScalarEvent and not (event.tag or event.anchor):
            self.count_values(1, depth, at)
            return self.build_scalar(event, at)
        if event.tag and not event.tag.endswith(":str"):
            hint = "put text that starts with ! in quotes"
            self.report.error("yaml-syntax", "a word that starts with ! is a YAML tag, and kits have none", at, hint)
        values, deepest, self.deepest = self.values, self.deepest, depth
        self.count_values(1, depth, at)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self.build_scalar(event, at)
        else:
            node = (
                self.build_sequence(depth)
                if isinstance(event, yaml.SequenceStartEvent)
                else self.build_mapping(depth, event.flow_style)
            )
            node.at = at
        if event.anchor:
            self.anchors[event.anchor] = node, self.values - values, self.deepest - depth
            if isinstance(node, Scalar) and not node.style:
                self.unused[event.anchor] = at
        self.deepest = max(self.deepest, deepest)
        return node

    def resolve_alias(self, name: str, depth: int, at: Position) -> Node:
        if name not in self.anchors:
            hint = f"put text that starts with * in quotes; an alias needs a finished &{name} above it"
            raise KitError("yaml-syntax", f"*{name} refers to nothing", at, hint)
        self.unused.pop(name, None)
        node, values, height = self.anchors[name]
        self.count_values(values, depth + height, at)
        return node

    def build_scalar(self, event: Any, at: Position) -> Scalar:
        """Build a text node.

        Recover a colour code that YAML took for a comment, and report other text lost that way.
        """
        text = event.value
        lines, mark = self.source.lines, event.end_mark
        if not event.style and mark.line < len(lines) and "#" in (line := lines[mark.line]):
            end = mark.column
            if not text and (color := LOST_COLOR.match(line, end)):
                text = color[1]
            elif lost := _LOST_TEXT.match(line, end):
                add_message = self.report.error if lost[1][1].isdigit() or not text else self.report.warning
                hint = "put the whole text in quotes to keep it, or a space after # if it is a comment"
                add_message("lost-to-comment", f"{lost[1]} starts a comment here, so it would not be printed", at, hint)
        if event.style in ("|", ">"):
            check_text_lines(self.source, at.line, mark.line + 1 + (mark.column > 0), event.style, self.report)
        elif not event.style and mark.line >= at.line:
            check_text_lines(self.source, at.line, mark.line + 2, "", self.report)
        scalar = Scalar.of(text, at)
        if event.style:
            scalar.style = event.style
        if mark.line >= at.line:
            scalar.line_count = mark.line + (mark.column > 0) - at.line + 1
        return scalar

    def build_sequence(self, depth: int) -> SequenceNode:
        items = SequenceNode()
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.append(self.build_node(event, depth + 1))
        return items

    def build_mapping(self, depth: int, braces: bool) -> MappingNode:
        """Build a mapping, with `<<` merges applied. `braces` is true if it is written inside { }."""
        entries = MappingNode()
        lines: dict[str, int] = {}
        inherited: list[Node] = []
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key = self.build_node(event, depth + 1)
            is_suspect = isinstance(key, Scalar) and not key.isascii() and not key.style
            if is_suspect and (space := detect_no_break_space(str(key), key.at)):
                raise space
            value = self.build_node(next(self.events), depth + 1)
            if isinstance(key, Scalar) and key.endswith(("\u00a0", "\u202f")) and not key.style:
                message = f"there is a no-break space between {key.strip()} and its colon"
                self.report.error("yaml-syntax", message, key.at, f"delete it: write {key.strip()}:")
            if not isinstance(key, Scalar):
                hint = "put text that starts with { or [ in quotes"
                self.report.error("yaml-syntax", "a key must be plain text", key.at, hint)
            elif key == "<<" and not key.style:
                inherited += value if isinstance(value, SequenceNode) else [value]
            elif braces and not key.style and self.has_no_colon(key, value) and self.repair_flow_entry(entries, key):
                continue
            elif (key in lines or key[1:2] == " ") and not key.style and (dash := detect_bad_dash(key.at)):
                raise dash
            elif key in lines:
                message = f"{key} is given twice, on lines {lines[key]} and {key.at.line}"
                self.report.error(
                    "duplicate-key", message, key.at, "remove one; in a list, start each entry with a dash"
                )
            else:
                entries[key], lines[key] = value, key.at.line
        for base in inherited:
            if not isinstance(base, MappingNode):
                raise KitError("yaml-syntax", "<< takes the alias of a mapping", base.at)
            entries.update({key: value for key, value in base.items() if key not in entries})
        return entries

    def has_no_colon(self, key: Scalar, value: Node) -> bool:
        return value == "" and is_null(value) and not _COLON.match(key.at.text, key.at.column - 1 + len(key))

    def repair_flow_entry(self, entries: MappingNode, word: Scalar) -> bool:
        """Repair a word with no colon inside { }, and return whether that worked.

        The word is either `key:value` with no space, or the rest of a text that a comma cut short.
        """
        if pair := re.fullmatch(r"([^\W\d]\w*):(\S.*)", word):
            message = f"a space is missing after the colon in {quote_text(word)}"
            self.report.error("yaml-syntax", message, word.at, f"write {pair[1]}: {pair[2][:40]}")
            entries[Scalar.of(pair[1], word.at)] = Scalar.of(pair[2], word.at)
            return True
        key, text = next(reversed(entries.items()), (word, None))
        if not isinstance(text, Scalar) or text.style or len(text) > limits.TEXT_LETTERS:
            return False
        decimal = word[0].isdecimal() and text[-1:].isdecimal() and word.at.text.endswith(",", 0, word.at.column - 1)
        if not decimal:
            message = f"a comma ends this {key} before {quote_text(word)}"
            hint = "inside { }, put quotes around text that holds a comma"
            hint += "" if " " in word else f"; if {word[:40]} is a key, give it a colon and a value"
            self.report.error("yaml-syntax", message, text.at, hint, cause=text.at)
        # A single word may be a name or a number. Joining more text to it would cause a second error.
        if decimal or " " in text:
            entries[key] = Scalar.of(f"{text},{'' if decimal else ' '}{word}", text.at)
        return True
