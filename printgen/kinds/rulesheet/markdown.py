"""Turns Markdown into the layout engine's blocks."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import cast

from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from printgen.art.context import RenderContext
from printgen.assets.icons import get_icon_outline
from printgen.kinds.rulesheet.grid_painter import draw_grid
from printgen.kinds.rulesheet.grid_parser import read_grid
from printgen.kinds.rulesheet.inline import InlineParser, has_only_figures
from printgen.kinds.rulesheet.markdown_parser import parse_blocks
from printgen.kinds.rulesheet.markdown_source import MarkdownSource
from printgen.layout.blocks import Block
from printgen.layout.flow import Break, ColumnCount, Content
from printgen.layout.flowchart import Flowchart, FlowchartStep
from printgen.layout.gallery import Gallery, GalleryItem
from printgen.layout.prose import Callout, Divider, Heading, ListBlock, Prose
from printgen.layout.style import DocumentStyle
from printgen.layout.table import TableBlock, TableCell
from printgen.model.diagnostic import KitError, LocatedStr, Position, find_near_misses, quote_text, suggest_name
from printgen.model.drawing import Figure
from printgen.model.geometry import Box
from printgen.source import limits
from printgen.source.quantities import parse_length
from printgen.source.validation import InvalidValue
from printgen.text.emphasis import escape_tags
from printgen.text.markup import RichText, TextSpan, normalize_text
from printgen.text.punctuation import NO_BREAK
from printgen.text.typesetter import Align

_CALLOUTS = {
    "house": "house",
    "example": "magnifying-glass",
    "note": "quill-ink",
    "tip": "light-bulb",
    "warning": "hazard-sign",
}
_COMMANDS = {"pagebreak": Break("page"), "newpage": Break("page"), "columnbreak": Break("column")}
_LARGE_DICE = 1.3
_PICTURE_HEIGHT = 80
_NESTING = 16


def read_markdown(markdown: MarkdownSource, render: RenderContext) -> tuple[RichText | None, Content]:
    """Return the title, if the text starts with one, and the remaining blocks."""
    tokens = parse_blocks("\n".join(markdown.lines), render.typesetter.markup.vocabulary)
    for token in tokens:
        if token.map:
            limits.enforce(token.level, _NESTING, "the nesting of these lists", "levels", markdown.at(token.map[0]))
    content = _MarkdownReader(markdown, render).read_content(SyntaxTreeNode(tokens).children)
    if content and isinstance(first := content[0], Heading) and first.level == 1 and any(first.text):
        return first.text, content[1:]
    return None, content


def _get_line(node: SyntaxTreeNode) -> int:
    return node.map[0] if node.map else 0


def _get_tokens(node: SyntaxTreeNode) -> list[Token]:
    """Return the inline tokens of a paragraph, a heading or a cell."""
    token = node.children[0].token
    return (token and token.children) or []


class _MarkdownReader:
    def __init__(self, markdown: MarkdownSource, render: RenderContext) -> None:
        self.markdown, self.render, self.report = markdown, render, render.report
        self.inlines = InlineParser(markdown, render)

    def read_content(self, nodes: Sequence[SyntaxTreeNode], depth: int = 0) -> list[Block | Break | ColumnCount]:
        result: list[Block | Break | ColumnCount] = []
        for index, node in enumerate(nodes):
            at = self.markdown.at(_get_line(node))
            with self.report.capture(at):
                new = self.read_command(node, at) if node.type == "command" else self.read_block(node, at, depth)
                last = result[-1] if result and nodes[index - 1].type == node.type == "fence" else None
                if isinstance(new, Gallery) and isinstance(last, Gallery):
                    result[-1] = Gallery([*last.entries, *new.entries])
                else:
                    result.append(new)
        return result

    def read_blocks(self, nodes: Sequence[SyntaxTreeNode], depth: int) -> list[Block]:
        return [each for each in self.read_content(nodes, depth) if not isinstance(each, Break | ColumnCount)]

    def read_command(self, node: SyntaxTreeNode, at: Position) -> Break | ColumnCount:
        name, _, count = " ".join(node.content.lower().split())[1:].partition(" ")
        if node.level:
            hint = "put it at the start of its line, after a blank one"
            raise KitError("bad-markdown", f"\\{name} cannot be inside a list or a call-out", at, hint)
        if name.startswith("columns"):
            if (count := count or name.removeprefix("columns")) not in ("1", "2", "3", "4"):
                raise KitError("bad-markdown", "\\columns needs a number from 1 to 4", at, "write \\columns 2")
            return ColumnCount(int(count))
        if name not in _COMMANDS or count:
            hint = suggest_name(f"\\{name}", [f"\\{each}" for each in (*_COMMANDS, "columns")])
            raise KitError("bad-markdown", f"there is no command {quote_text(node.content)}", at, hint)
        return _COMMANDS[name]

    def read_block(self, node: SyntaxTreeNode, at: Position, depth: int) -> Block:
        if node.type == "paragraph":
            return self.read_paragraph(_get_tokens(node), _get_line(node), at)
        if node.type == "heading":
            return Heading(self.inlines.to_spans(_get_tokens(node), _get_line(node)), int(node.tag[1]), at)
        if node.type in ("bullet_list", "ordered_list"):
            start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
            items = [self.read_blocks(item.children, depth + 1) for item in node.children]
            return ListBlock(items, start, depth, self.is_right_to_left(node))
        if node.type == "blockquote":
            return self.read_callout(node, at, depth)
        if node.type == "table":
            return self.read_table(node, at)
        return self.read_fence(node, at) if node.type == "fence" else Divider()

    def read_paragraph(self, tokens: list[Token], line: int, at: Position) -> Block:
        if any(token.type == "image" for token in tokens) and all(
            token.type in ("image", "softbreak") or (token.type == "text" and not token.content.strip())
            for token in tokens
        ):
            pictures = list(self.read_pictures(tokens, line))
            return Gallery(pictures, one_row=len(pictures) <= 4) if pictures else Prose("")
        spans = self.inlines.to_spans(tokens, line)
        leads_on = "".join(span.text for span in spans[-1]).rstrip().endswith(":")
        return Prose(spans, at, _LARGE_DICE if has_only_figures(spans) else 1, leads_on)

    def read_pictures(self, tokens: list[Token], line: int) -> Iterator[GalleryItem]:
        for token in tokens:
            line += token.type == "softbreak"
            if token.type == "image":
                name = self.inlines.read_file_name(token, line)
                with self.report.capture(name.at):
                    draw = partial(
                        _draw_picture, name, self.render.images.get_aspect(name), _parse_width(token, name.at)
                    )
                    yield GalleryItem(draw, self.inlines.parse(token.content, line), name.at)

    def read_callout(self, node: SyntaxTreeNode, at: Position, depth: int) -> Block:
        first = node.children[0] if node.children else None
        marked = first and first.type == "paragraph" and re.match(r"\[!\s*(\w+)\s*\]", first.children[0].content)
        if not first or not marked:
            return Callout(self.read_blocks(node.children, depth), right_to_left=self.is_right_to_left(node))
        blocks = self.read_blocks(node.children[1:], depth)
        rest = first.children[0].content[marked.end() :]
        if rest.strip():
            line = _get_line(first) + rest.lstrip(" ").startswith("\n")
            blocks.insert(0, Prose(self.inlines.parse(rest.strip(), line), at))
        if (name := marked[1].lower()) not in _CALLOUTS:
            raise KitError(
                "bad-markdown", f"there is no call-out {quote_text(marked[1])}", at, suggest_name(name, _CALLOUTS)
            )
        return Callout(blocks, self.render.get_label(f"callouts.{name}"), _CALLOUTS[name], self.is_right_to_left(node))

    def read_table(self, node: SyntaxTreeNode, at: Position) -> Block:
        top, *others = [row for half in node.children for row in half.children]
        styles = (str(cell.attrs.get("style", "left")) for cell in top.children)
        aligns = [cast(Align, style.removeprefix("text-align:")) for style in styles]
        for row in others:
            # The parser drops the cells for which the header has no column.
            typed = escapedSplit(self.markdown.lines[_get_line(row)].lstrip("> \t").removeprefix("|"))
            if any(cell.strip() for cell in typed[len(aligns) :]):
                message = f"this row has more cells than the table's header, which has {len(aligns)}"
                hint = "add a column to the header, or write \\| for a bar that is to be printed"
                self.report.error("bad-markdown", message, self.markdown.at(_get_line(row)), hint)
        header = self.read_cells(top) if any(_get_tokens(cell) for cell in top.children) else None
        rows = [self.read_cells(row) for row in others]
        if self.is_right_to_left(node):
            aligns = ["right" if align == "left" else align for align in reversed(aligns)]
            header, rows = header and header[::-1], [row[::-1] for row in rows]
        return TableBlock(header, rows, aligns, at)

    def is_right_to_left(self, node: SyntaxTreeNode) -> bool:
        return bool(node.map and self.markdown.is_right_to_left(*node.map))

    def read_cells(self, row: SyntaxTreeNode) -> list[TableCell]:
        texts = (self.inlines.to_spans(_get_tokens(cell), _get_line(row)) for cell in row.children)
        return [
            TableCell(each, self.markdown.at(_get_line(row)), _LARGE_DICE if has_only_figures(each) else 1)
            for each in texts
        ]

    def read_fence(self, node: SyntaxTreeNode, at: Position) -> Block:
        name, _, caption = node.info.strip().partition(" ")
        lines = list(enumerate(node.content.removesuffix("\n").split("\n"), _get_line(node) + 1))
        if name.lower() == "grid":
            grid = read_grid(lines, self.markdown, self.report, at)
            return Gallery([GalleryItem(partial(draw_grid, grid), self.inlines.parse(caption, _get_line(node)), at)])
        if name.lower() == "flow":
            if not node.content.strip():
                raise KitError("bad-markdown", "this flow has no steps", at, "write a line for each: **Roll** the dice")
            return self.read_flowchart(lines)
        if close := find_near_misses(name, ("grid", "flow"), 1):
            raise KitError("bad-markdown", f"there is no diagram {quote_text(name)}", at, f"Did you mean {close[0]}?")
        literal = [
            [TextSpan(_keep_indent(escape_tags(normalize_text(text))), at=self.markdown.at(line))]
            for line, text in lines
        ]
        return Callout([Prose(literal, at)])

    def read_flowchart(self, lines: list[tuple[int, str]]) -> Block:
        stages: list[list[FlowchartStep]] = []
        choosing = False
        for line, typed in lines:
            found = re.fullmatch(r"\s*(- +)?(?::([^\s:*]+): *)?(?:\*\*(.+?)\*\*)?(.*)", typed)
            if not found or not typed.strip():
                choosing = False
                continue
            at, (choice, icon, title, text) = self.markdown.at(line), found.groups("")
            if not (choice and choosing):
                stages.append([])
            step = FlowchartStep("", self.inlines.parse(title, line), self.inlines.parse(text, line), at)
            with self.report.capture(at):
                step = (
                    step._replace(icon=named) if icon and get_icon_outline(named := LocatedStr.of(icon, at)) else step
                )
            stages[-1].append(step)
            choosing = bool(choice)
        return Flowchart(stages)


def _keep_indent(text: str) -> str:
    """Turn leading spaces into no-break spaces, since the typesetter drops ordinary ones."""
    return NO_BREAK * (len(text) - len(text.lstrip())) + text.lstrip()


def _parse_width(image: Token, at: Position) -> float | None:
    """Read a picture's width from its title, if that starts with a digit."""
    title = str(image.attrGet("title") or "").strip()
    try:
        return max(1, parse_length(title)) if title[:1].isdigit() else None
    except InvalidValue as fault:
        raise KitError(fault.code, f"this picture's width {fault}", at, fault.hint) from fault


def _draw_picture(
    name: LocatedStr, aspect: float, wanted: float | None, doc_style: DocumentStyle, room: float
) -> Figure:
    width = min(max(room, 1), wanted or _PICTURE_HEIGHT * aspect)
    box = Box(0, 0, width, width / aspect)
    return Figure(doc_style.render.images.place(name, box, "contain"), box)
