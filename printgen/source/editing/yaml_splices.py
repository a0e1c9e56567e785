"""Works out the smallest changes to a YAML text that replace, add, remove or reorder values."""

import re
from collections.abc import Collection, Sequence

from printgen.source.editing.text_file import Splice
from printgen.source.editing.yaml_format import format_entries, format_flow, format_literal, format_scalar, format_value
from printgen.source.editing.yaml_spans import Data, YamlSpan

_REST_OF_LINE = re.compile(r"[^\r\n]*")
_COMMENT = re.compile(r"[ \t]*#[^\r\n]*")
_LINE_BREAK = re.compile(r"\r?\n|\r")


class YamlSplicer:
    """Plans splices in one text. With `one_line`, new values are written in brackets and quotes, which fit anywhere."""

    def __init__(self, text: str, root: YamlSpan, one_line: bool = False) -> None:
        self.text, self.one_line = text, one_line
        nested = (each for each in root.walk() if each.key and each.kind == "mapping" and each.is_block)
        self.step = next((self._get_column(each.children[0].head) - self._get_column(each.head) for each in nested), 2)

    def replace(self, span: YamlSpan, value: Data, anchor: str = "") -> list[Splice]:
        """Put `value` in place of a span, which keeps its own anchor or else is given `anchor`."""
        named = f"&{name} " if (name := span.anchor or anchor) else ""
        if span.parent is None:
            opening = "\n" * (span.start == span.end and bool(self.text[-1:].strip()))
            lines = format_entries(value, 0, self.step) if isinstance(value, dict | list) and value else None
            return [Splice(span.start, span.end, opening + (lines or format_flow(value)) + "\n" * (not span.end))]
        if span.in_flow:
            new = format_scalar(value, True, span.style) if isinstance(value, str) else format_flow(value)
            return [Splice(span.start, span.end, " " * (span.start == span.lead and bool(span.key)) + named + new)]
        new = self._format_in_place(span, value, bool(named))
        if not span.is_block and span.start < span.end and span.style not in ("|", ">") and "\n" not in new:
            return [Splice(span.start, span.end, named + new.lstrip(" "))]
        # Comments beside the old value go on the first line of the new one.
        end, first, *rest = self._find_line_end(span.end), *new.split("\n")
        header_end = min(self._find_line_end(span.lead), self._find_content(span))
        has_header = span.is_block or span.style in ("|", ">")
        beside = _COMMENT.search(self.text, span.lead, header_end) if has_header else None
        comment = beside[0] if beside else "" if has_header else self.text[span.end : end]
        first = f" {named}{first.lstrip(' ')}".rstrip(" ") + comment
        return [Splice(span.lead, end, "\n".join([first, *rest]))]

    def add(self, span: YamlSpan, index: int, entries: list[Data] | dict[str, Data]) -> list[Splice]:
        """Add items to a list, or keys to a mapping, before the entry at `index`."""
        if not span.children:
            return self.replace(span, entries)
        before = span.children[index - 1] if index else None
        if span.style:
            new = format_flow(entries)[1:-1]
            last = span.children[-1].head
            is_tall = len(span.children) > 1 and not self.text[self._find_line_start(last) : last].strip()
            comma = ",\n" + " " * self._get_column(last) if is_tall else ", "
            place = before.end if before else span.children[0].head
            return [Splice(place, place, comma + new if before else new + comma)]
        head = span.children[0].head
        margin = "\n" + " " * self._get_column(head)
        if not self.one_line:
            new = format_entries(entries, len(margin) - 1, self.step)
        elif isinstance(entries, dict):
            new = margin.join(f"{format_scalar(key, True)}: {format_flow(each)}" for key, each in entries.items())
        else:
            new = margin.join(f"- {format_flow(each)}" for each in entries)
        place = self._find_line_end(before.end) if before else self._find_chunk(span.children[0])[0]
        return [Splice(place, place, margin + new if before else new + margin)]

    def choose_key_index(self, span: YamlSpan, entries: dict[str, Data]) -> int:
        """Return where new keys go in a mapping: short ones above the first long entry, and others at the end."""
        if all(isinstance(each, str) and "\n" not in each for each in entries.values()):
            long = (
                n for n, each in enumerate(span.children) if n and _LINE_BREAK.search(self.text, each.head, each.end)
            )
            return next(long, len(span.children))
        return len(span.children)

    def remove(self, span: YamlSpan, gone: Collection[YamlSpan]) -> list[Splice]:
        """Remove some entries of a list or mapping. Comments on lines of their own stay."""
        kept = [each for each in span.children if each not in gone]
        if not kept:
            return self.replace(span, [] if span.kind == "list" else {})
        splices = []
        for index, child in enumerate(span.children):
            if child not in gone:
                continue
            if span.style and child.head > kept[-1].head:
                previous = span.children[index - 1].end
                # With a comment between them, the comma before it stays; YAML allows one at the end.
                comma = self.text.find(",", previous, child.head)
                if "#" in self.text[previous : child.head]:
                    splices += [Splice(comma, comma + 1), Splice(child.head, child.end)]
                else:
                    splices.append(Splice(previous, child.end))
            elif span.style or (self._follows_dash(span.children[0]) and child.head < kept[0].head):
                splices.append(Splice(child.head, span.children[index + 1].head))
            else:
                splices.append(self._remove_lines(child))
        return splices

    def reorder(self, span: YamlSpan, order: Sequence[int]) -> list[Splice]:
        """Put a collection's entries in a new order, each with the comments above and beside it."""
        chunks = [self._find_chunk(child) for child in span.children]
        moves = ((chunks[to], chunks[source]) for to, source in enumerate(order) if to != source)
        return [Splice(*place, self.text[start:end]) for place, (start, end) in moves]

    def _format_in_place(self, span: YamlSpan, value: Data, is_named: bool) -> str:
        """Return what follows the colon or dash of a span whose parent has no brackets, in the span's own style."""
        indent = self._get_column(span.head)
        if isinstance(value, str) and span.style == "|" and not self.one_line:
            inner = re.match(r"\s*[\r\n]( *)\S", self.text[self._find_line_end(span.body) : span.end])
            if literal := format_literal(value, len(inner[1]) if inner else indent + self.step):
                return " " + literal
        if isinstance(value, str) and (self.one_line or "\n" not in value or span.style == '"'):
            return " " + format_scalar(value, False, span.style)
        if self.one_line or (is_named and not span.key):
            return " " + format_flow(value, in_flow=False)
        return format_value(value, indent, self.step, after_dash=not span.key)

    def _find_content(self, span: YamlSpan) -> int:
        return span.children[0].head if span.children else span.end

    def _remove_lines(self, child: YamlSpan) -> Splice:
        """Remove an entry's lines, and the line break before them or, at the top of the file, after them."""
        start, end = self._find_line_start(child.head), self._find_line_end(child.end)
        if after := _LINE_BREAK.match(self.text, end):
            return Splice(start, after.end())
        return Splice(start - (2 if self.text.endswith("\r\n", 0, start) else 1), end)

    def _find_chunk(self, child: YamlSpan) -> tuple[int, int]:
        """Return the extent of an entry with its comments."""
        if child.in_flow:
            return child.head, child.end
        start, margin = child.head, " " * self._get_column(child.head) + "#"
        while not self._follows_dash(child) and (line := self._find_line_start(start)):
            above = self._find_line_start(line - (2 if self.text.endswith("\r\n", 0, line) else 1))
            if not self.text.startswith(margin, above) or not above:
                break
            start = above + len(margin) - 1
        return start, self._find_line_end(child.end)

    def _follows_dash(self, child: YamlSpan) -> bool:
        return bool(self.text[self._find_line_start(child.head) : child.head].strip())

    def _find_line_start(self, offset: int) -> int:
        after = self.text.rfind("\n", 0, offset) + 1
        return max(after, self.text.rfind("\r", after, offset) + 1)

    def _find_line_end(self, offset: int) -> int:
        rest = _REST_OF_LINE.match(self.text, offset)
        return rest.end() if rest else offset

    def _get_column(self, offset: int) -> int:
        return offset - self._find_line_start(offset)
