"""Turns Markdown into the layout engine's blocks."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import cast

from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from printgen.draw.icons import icon_outline
from printgen.draw.markup import NO_BREAK, Rich, Span, cleaned
from printgen.draw.studio import Studio
from printgen.draw.text import Align
from printgen.kinds.sheet.flow import Break, Columns, Content
from printgen.kinds.sheet.gallery import Exhibit, Gallery
from printgen.kinds.sheet.grid import draw_grid
from printgen.kinds.sheet.grid_text import read_grid
from printgen.kinds.sheet.inline import Inlines, only_figures
from printgen.kinds.sheet.look import Look
from printgen.kinds.sheet.manuscript import Manuscript
from printgen.kinds.sheet.prose import Callout, Heading, Listing, Prose, Rule
from printgen.kinds.sheet.slices import Block
from printgen.kinds.sheet.steps import Step, Steps
from printgen.kinds.sheet.syntax import parser
from printgen.kinds.sheet.table import Cell, Table
from printgen.model.diagnostic import Located, Position, Problem, near_misses, quoted, suggest
from printgen.model.drawing import Figure
from printgen.model.geometry import Box
from printgen.source import limits
from printgen.source.spec import Invalid
from printgen.source.values import parse_length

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


def read_markdown(manuscript: Manuscript, studio: Studio) -> tuple[Rich | None, Content]:
    """Return the title, if the text starts with one, and the remaining blocks."""
    tokens = parser().parse("\n".join(manuscript.lines))
    for token in tokens:
        if token.map:
            limits.enforce(token.level, _NESTING, "the nesting of these lists", "levels", manuscript.at(token.map[0]))
    content = _Reader(manuscript, studio).content(SyntaxTreeNode(tokens).children)
    if content and isinstance(first := content[0], Heading) and first.level == 1 and any(first.text):
        return first.text, content[1:]
    return None, content


def _line(node: SyntaxTreeNode) -> int:
    return node.map[0] if node.map else 0


def _tokens(node: SyntaxTreeNode) -> list[Token]:
    """Return the inline tokens of a paragraph, a heading or a cell."""
    token = node.children[0].token
    return (token and token.children) or []


class _Reader:
    def __init__(self, manuscript: Manuscript, studio: Studio) -> None:
        self.manuscript, self.studio, self.report = manuscript, studio, studio.report
        self.inlines = Inlines(manuscript, studio)

    def content(self, nodes: Sequence[SyntaxTreeNode], depth: int = 0) -> list[Block | Break | Columns]:
        result: list[Block | Break | Columns] = []
        for index, node in enumerate(nodes):
            at = self.manuscript.at(_line(node))
            with self.report.catching(at):
                new = self.command(node, at) if node.type == "command" else self.block(node, at, depth)
                last = result[-1] if result and nodes[index - 1].type == node.type == "fence" else None
                if isinstance(new, Gallery) and isinstance(last, Gallery):
                    result[-1] = Gallery([*last.exhibits, *new.exhibits])
                else:
                    result.append(new)
        return result

    def blocks(self, nodes: Sequence[SyntaxTreeNode], depth: int) -> list[Block]:
        return [each for each in self.content(nodes, depth) if not isinstance(each, Break | Columns)]

    def command(self, node: SyntaxTreeNode, at: Position) -> Break | Columns:
        name, _, count = " ".join(node.content.lower().split())[1:].partition(" ")
        if node.level:
            hint = "put it at the start of its line, after a blank one"
            raise Problem("bad-markdown", f"\\{name} cannot be inside a list or a call-out", at, hint)
        if name.startswith("columns"):
            if (count := count or name.removeprefix("columns")) not in ("1", "2", "3", "4"):
                raise Problem("bad-markdown", "\\columns needs a number from 1 to 4", at, "write \\columns 2")
            return Columns(int(count))
        if name not in _COMMANDS or count:
            hint = suggest(f"\\{name}", [f"\\{each}" for each in (*_COMMANDS, "columns")])
            raise Problem("bad-markdown", f"there is no command {quoted(node.content)}", at, hint)
        return _COMMANDS[name]

    def block(self, node: SyntaxTreeNode, at: Position, depth: int) -> Block:
        if node.type == "paragraph":
            return self.paragraph(_tokens(node), _line(node), at)
        if node.type == "heading":
            return Heading(self.inlines.spans(_tokens(node), _line(node)), int(node.tag[1]), at)
        if node.type in ("bullet_list", "ordered_list"):
            start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
            return Listing([self.blocks(item.children, depth + 1) for item in node.children], start, depth)
        if node.type == "blockquote":
            return self.callout(node, at, depth)
        if node.type == "table":
            return self.table(node, at)
        return self.fence(node, at) if node.type == "fence" else Rule()

    def paragraph(self, tokens: list[Token], line: int, at: Position) -> Block:
        if any(token.type == "image" for token in tokens) and all(
            token.type in ("image", "softbreak") or (token.type == "text" and not token.content.strip())
            for token in tokens
        ):
            pictures = list(self.pictures(tokens, line))
            return Gallery(pictures, one_row=len(pictures) <= 4) if pictures else Prose("")
        spans = self.inlines.spans(tokens, line)
        leads_on = "".join(span.text for span in spans[-1]).rstrip().endswith(":")
        return Prose(spans, at, _LARGE_DICE if only_figures(spans) else 1, leads_on)

    def pictures(self, tokens: list[Token], line: int) -> Iterator[Exhibit]:
        for token in tokens:
            line += token.type == "softbreak"
            if token.type == "image":
                name = self.inlines.file_name(token, line)
                with self.report.catching(name.at):
                    draw = partial(_picture, name, self.studio.pictures.aspect(name), _width(token, name.at))
                    yield Exhibit(draw, self.inlines.parse(token.content, line), name.at)

    def callout(self, node: SyntaxTreeNode, at: Position, depth: int) -> Block:
        first = node.children[0] if node.children else None
        marked = first and first.type == "paragraph" and re.match(r"\[!\s*(\w+)\s*\]", first.children[0].content)
        if not first or not marked:
            return Callout(self.blocks(node.children, depth))
        blocks = self.blocks(node.children[1:], depth)
        rest = first.children[0].content[marked.end() :]
        if rest.strip():
            line = _line(first) + rest.lstrip(" ").startswith("\n")
            blocks.insert(0, Prose(self.inlines.parse(rest.strip(), line), at))
        if (name := marked[1].lower()) not in _CALLOUTS:
            raise Problem("bad-markdown", f"there is no call-out {quoted(marked[1])}", at, suggest(name, _CALLOUTS))
        return Callout(blocks, self.studio.label(f"callouts.{name}"), _CALLOUTS[name])

    def table(self, node: SyntaxTreeNode, at: Position) -> Block:
        top, *others = [row for half in node.children for row in half.children]
        styles = (str(cell.attrs.get("style", "left")) for cell in top.children)
        aligns = [cast(Align, style.removeprefix("text-align:")) for style in styles]
        for row in others:
            # The parser drops the cells for which the header has no column.
            typed = escapedSplit(self.manuscript.lines[_line(row)].lstrip("> \t").removeprefix("|"))
            if any(cell.strip() for cell in typed[len(aligns) :]):
                message = f"this row has more cells than the table's header, which has {len(aligns)}"
                hint = "add a column to the header, or write \\| for a bar that is to be printed"
                self.report.error("bad-markdown", message, self.manuscript.at(_line(row)), hint)
        header = self.cells(top) if any(_tokens(cell) for cell in top.children) else None
        return Table(header, [self.cells(row) for row in others], aligns, at)

    def cells(self, row: SyntaxTreeNode) -> list[Cell]:
        texts = (self.inlines.spans(_tokens(cell), _line(row)) for cell in row.children)
        return [Cell(each, self.manuscript.at(_line(row)), _LARGE_DICE if only_figures(each) else 1) for each in texts]

    def fence(self, node: SyntaxTreeNode, at: Position) -> Block:
        name, _, caption = node.info.strip().partition(" ")
        lines = list(enumerate(node.content.removesuffix("\n").split("\n"), _line(node) + 1))
        if name.lower() == "grid":
            grid = read_grid(lines, self.manuscript, self.report, at)
            return Gallery([Exhibit(partial(draw_grid, grid), self.inlines.parse(caption, _line(node)), at)])
        if name.lower() == "flow":
            if not node.content.strip():
                raise Problem("bad-markdown", "this flow has no steps", at, "write a line for each: **Roll** the dice")
            return self.steps(lines)
        if close := near_misses(name, ("grid", "flow"), 1):
            raise Problem("bad-markdown", f"there is no diagram {quoted(name)}", at, f"Did you mean {close[0]}?")
        literal = [[Span(_indented(cleaned(text)), at=self.manuscript.at(line))] for line, text in lines]
        return Callout([Prose(literal, at)])

    def steps(self, lines: list[tuple[int, str]]) -> Block:
        stages: list[list[Step]] = []
        choosing = False
        for line, typed in lines:
            found = re.fullmatch(r"\s*(- +)?(?::([a-z0-9-]+): *)?(?:\*\*(.+?)\*\*)?(.*)", typed)
            if not found or not typed.strip():
                choosing = False
                continue
            at, (choice, icon, title, text) = self.manuscript.at(line), found.groups("")
            if not (choice and choosing):
                stages.append([])
            step = Step("", self.inlines.parse(title, line), self.inlines.parse(text, line), at)
            with self.report.catching(at):
                step = step._replace(icon=icon) if icon and icon_outline(icon) else step
            stages[-1].append(step)
            choosing = bool(choice)
        return Steps(stages)


def _indented(text: str) -> str:
    """Turn leading spaces into no-break spaces, since the typesetter drops ordinary ones."""
    return NO_BREAK * (len(text) - len(text.lstrip())) + text.lstrip()


def _width(image: Token, at: Position) -> float | None:
    """Read a picture's width from its title, if that starts with a digit."""
    title = str(image.attrGet("title") or "").strip()
    try:
        return max(1, parse_length(title)) if title[:1].isdigit() else None
    except Invalid as fault:
        raise Problem(fault.code, f"this picture's width {fault}", at, fault.hint) from fault


def _picture(name: Located, aspect: float, wanted: float | None, look: Look, room: float) -> Figure:
    width = min(max(room, 1), wanted or _PICTURE_HEIGHT * aspect)
    box = Box(0, 0, width, width / aspect)
    return Figure(look.studio.pictures.place(name, box, "contain"), box)
