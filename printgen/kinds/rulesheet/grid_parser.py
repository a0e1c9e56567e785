"""Reads a grid diagram: rows of squares, then its walls, doors and arrows."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from printgen.assets.icons import get_icon_outline
from printgen.kinds.rulesheet.markdown_source import MarkdownSource
from printgen.model.diagnostic import KitError, LocatedStr, Position, Report, quote_text, suggest_name
from printgen.model.geometry import Box, Edge, Point, list_edges
from printgen.source import limits
from printgen.source.square_names import format_square

_FACINGS = {"^": 0, ">": 90, "v": 180, "<": 270}
_SIDES = ("top", "right", "bottom", "left")
_DIRECTIVES = ("wall", "door", "arrow")
_DIRECTIVE = re.compile(r"\s*([^\W\d]{3,})\s*:(?:\s(.*)|$)")
_SQUARE = re.compile(r"(?:(?P<letter>[A-Z])|:(?P<icon>[^\s:]+):)?(?P<facing>[\^>v<])?")
_MOST = 30


class DiagramSquare(NamedTuple):
    """What a square holds. `facing` is in degrees clockwise from up."""

    text: str
    at: Position
    letter: str = ""
    icon: str = ""
    facing: int | None = None


@dataclass
class GridDiagram:
    """A parsed grid diagram, measured in squares."""

    at: Position
    columns: int = 0
    rows: int = 0
    squares: dict[tuple[int, int], DiagramSquare] = field(default_factory=dict)
    walls: list[Edge] = field(default_factory=list)
    doors: list[Edge] = field(default_factory=list)
    arrows: list[list[Point]] = field(default_factory=list)


def read_grid(lines: list[tuple[int, str]], markdown: MarkdownSource, report: Report, at: Position) -> GridDiagram:
    grid = GridDiagram(at)
    orders = []
    for line, text in lines:
        if order := _DIRECTIVE.fullmatch(text):
            orders.append((order[1].lower(), (order[2] or "").replace(",", " ").split(), markdown.at(line)))
        elif words := text.split():
            grid.columns = max(grid.columns, len(words))
            limits.enforce(max(grid.columns, grid.rows + 1), _MOST, "this diagram's side", "squares", at)
            for column, word in enumerate(words):
                if word != "_":
                    with report.capture():
                        grid.squares[column, grid.rows] = _parse_square(word, markdown.at(line, word))
            grid.rows += 1
    if not grid.rows:
        raise KitError("bad-markdown", "this diagram has no squares", at, "write a line for each row, such as: . A^ .")
    for name, words, place in orders:
        with report.capture():
            _apply_directive(grid, name, words, place)
    return grid


def _parse_square(word: str, at: Position) -> DiagramSquare:
    if re.fullmatch(r"[.#*_]{2,}", word):
        raise KitError("bad-markdown", "a diagram needs spaces between its squares", at, f"write {' '.join(word[:8])}")
    if not (found := _SQUARE.fullmatch(word)):
        return DiagramSquare(word, at)
    if found["icon"]:
        get_icon_outline(LocatedStr.of(found["icon"], at))
    return DiagramSquare(
        "", at, found["letter"] or "", LocatedStr.of(found["icon"] or "", at), _FACINGS.get(found["facing"])
    )


def _apply_directive(grid: GridDiagram, name: str, words: list[str], at: Position) -> None:
    if name not in _DIRECTIVES:
        raise KitError("bad-markdown", f"a diagram cannot have {quote_text(name)}", at, suggest_name(name, _DIRECTIVES))
    if name == "arrow":
        squares = [_find_square(grid, word, at) for word in words]
        if len(squares) < 2 or any(a == b for a, b in pairwise(squares)):
            raise KitError("bad-markdown", "an arrow must go from one square to another", at, "write arrow: A1 C1")
        grid.arrows.append([(x + 0.5, y + 0.5) for x, y in squares])
        return
    *names, side = words or [""]
    if side.lower() not in _SIDES or len(names) > 2:
        hint = f"write {name}: B2 top, or {name}: A1 C1 top; the sides are {', '.join(_SIDES)}"
        raise KitError("bad-markdown", f"a {name} needs up to two squares, and then a side", at, hint)
    box = Box.around([_find_square(grid, word, at) for word in names] or [(0, 0), (grid.columns - 1, grid.rows - 1)])
    edge = list_edges(Box(box.x, box.y, box.w + 1, box.h + 1).corners)[_SIDES.index(side.lower())]
    (grid.walls if name == "wall" else grid.doors).append(edge)


def _find_square(grid: GridDiagram, word: str, at: Position) -> tuple[int, int]:
    names = {format_square(x, y): (x, y) for x in range(grid.columns) for y in range(grid.rows)}
    if word.upper() not in names:
        hint = f"squares are named like spreadsheet cells, here from A1 to {list(names)[-1]}"
        raise KitError("bad-markdown", f"this diagram has no square {quote_text(word)}", at, hint)
    return names[word.upper()]
