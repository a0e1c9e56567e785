"""Makes the notes of an imported map safe to print."""

import re
from dataclasses import replace

from printgen.art.context import RenderContext
from printgen.model.diagnostic import LocatedStr, Position, quote_text
from printgen.source import limits
from printgen.source.maps.grid_map import GridMap
from printgen.text.markup import normalize_text
from printgen.text.typesetter import TextStyle

LONGEST_NUMBER = 4
_LONGEST_TITLE = 90
_LONG_WORD = re.compile(r"(\S{24})(?=\S)")


def sanitize_notes(grid: GridMap, at: Position, render: RenderContext) -> GridMap:
    """Return an imported map with its texts shortened, and with anything like markup escaped.

    A letter that no font has becomes a question mark, with a warning, so that the map can still be printed.
    """
    lost: dict[str, None] = {}

    def sanitize_text(text: str, most: int) -> str:
        text = "".join(
            letter for letter in normalize_text(text[: most + 1]) if letter.isprintable() or letter.isspace()
        )
        lacking = render.typesetter.find_missing_letters(text, TextStyle())
        lost.update(dict.fromkeys(letter for letter in text if letter in lacking))
        text = "".join("?" if letter in lacking else letter for letter in text)
        text = text if len(text) <= most else text[: most - 1] + "…"
        text = re.sub(r":(?=[a-z0-9-]+:)", r"\\:", _LONG_WORD.sub(r"\1 ", text))
        return LocatedStr.of(text.replace("*", "\\*").strip(), at)

    squares = {
        cell: square._replace(
            note=sanitize_text(square.note, limits.TEXT_LETTERS), number=sanitize_text(square.number, LONGEST_NUMBER)
        )
        if square.note or square.number
        else square
        for cell, square in grid.squares.items()
    }
    grid = replace(
        grid,
        squares=squares,
        title=sanitize_text(grid.title, _LONGEST_TITLE),
        text=sanitize_text(grid.text, limits.TEXT_LETTERS),
    )
    if lost:
        examples = quote_text("".join(lost), 8)
        message = f"no font has some letters in this map's notes, such as {examples}: each is printed as ?"
        hint = "put a font that has them beside the kit, and add at the top: fonts: {extra: MyFont.ttf}"
        render.report.warning("missing-glyph", message, at, hint)
    return grid
