"""Reads a map typed as text, with one character for each square."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from printgen.model.diagnostic import KitError, LocatedStr, Position, Report
from printgen.source import limits
from printgen.source.file_access import Files
from printgen.source.maps.grid_map import SYMBOLS, UNKNOWN, Cell, GridMap, MapSquare, enforce_map_size
from printgen.source.yaml.nodes import Scalar
from printgen.source.yaml.text_lines import measure_indent

_FILE_NAME = re.compile(r"[^\n#]*\w\.(txt|map|text)", re.IGNORECASE)
_BLOCK_HINT = "write map: | and indent the rows below it"
_SPACES = str.maketrans({"\u00a0": " ", "\u202f": " ", "\ufe0f": None})


class _MapRow(NamedTuple):
    """One row of a typed map. `at` is the position of its first square or, if not `exact`, of the whole map."""

    text: str
    at: Position
    exact: bool = True

    def locate_column(self, column: int) -> Position:
        return self.at._replace(column=self.at.column + column * self.exact)


def normalize_symbols(text: str) -> str:
    """Normalise text so that an accented letter or an emoji is one character, and no-break spaces are spaces."""
    return text if text.isascii() else unicodedata.normalize("NFC", text).translate(_SPACES)


def read_ascii_map(typed: LocatedStr | list[LocatedStr], legend: Mapping[str, MapSquare], files: Files) -> GridMap:
    """Read a typed map. `typed` is the map, a list of its rows, or the name of a text file."""
    symbols = {**SYMBOLS, **legend}
    if isinstance(typed, list):
        rows = [_MapRow(row, row.at._replace(column=row.at.column + bool(getattr(row, "style", "")))) for row in typed]
    elif _FILE_NAME.fullmatch(typed.strip()):
        source = files.read_source(files.find(typed), typed.at, limit=limits.YAML_BYTES)
        rows = [_MapRow(text, Position(source, line)) for line, text in enumerate(source.lines, 1)]
    elif isinstance(typed, Scalar) and typed.style == "|":
        rows = _read_block_rows(typed, symbols)
    else:
        rows = _read_quoted_rows(typed)
    rows = [row._replace(text=normalize_symbols(row.text).rstrip()) for row in rows]
    used = [index for index, row in enumerate(rows) if row.text]
    rows = rows[used[0] : used[-1] + 1] if used else []
    if rows:
        enforce_map_size(max(len(row.text) for row in rows), len(rows), rows[0].at)
    _report_unknown_symbols(rows, symbols, files.report)
    if len(rows) > 1 and all(len(row.text) > 2 and not row.text[1::2].strip() for row in rows):
        message = "every second column of this map is a space, which is rock"
        files.report.warning("spaced-map", message, rows[0].at, "type the symbols with no spaces between them")
    solid = {symbol for symbol, square in symbols.items() if square.type == "rock"}
    squares = {
        (x, y): symbols.get(symbol, UNKNOWN)
        for y, row in enumerate(rows)
        for x, symbol in enumerate(row.text)
        if symbol not in solid
    }

    def locate(cell: Cell) -> Position:
        return rows[cell[1]].locate_column(cell[0])

    return GridMap(squares, locate=locate)


def _read_block_rows(typed: Scalar, symbols: Mapping[str, MapSquare]) -> list[_MapRow]:
    """Return the rows of a YAML `|` block, including those that YAML took for comments."""
    source, texts = typed.at.source, typed.rstrip("\n").split("\n")
    lines = source.lines
    first = next((n + 1 for n in range(typed.at.line - 1, len(lines)) if "|" in lines[n]), typed.at.line)
    end = first + len(texts)
    indent = next((len(line) - len(text) for line, text in zip(lines[first:], texts, strict=False) if text.strip()), 0)
    # YAML takes a row that starts with # for a comment if it is further left than the first row, and all after it.
    key_indent, last = measure_indent(lines[first - 1]), end
    while last < len(lines) and measure_indent(lines[last]) > key_indent and lines[last].lstrip().startswith("#"):
        last += 1
    lost = lines[end:last]
    if lost and set(normalize_symbols("".join(lost))) <= set(symbols):
        indent = min(map(measure_indent, lost))
        texts = [line[indent:] for line in lines[first:last]]
    elif len(lost) > 1 and not lost[0].lstrip().startswith("# "):
        message = "this row starts further left than the map's first row, so YAML takes it for a comment"
        at = Position(source, end + 1, measure_indent(lost[0]) + 1)
        raise KitError("lost-to-comment", message, at, "fill the start of the rows above it with #")
    return [_MapRow(text, Position(source, first + 1 + y, indent + 1)) for y, text in enumerate(texts)]


def _read_quoted_rows(typed: LocatedStr) -> list[_MapRow]:
    """Return the rows of a plain, quoted or folded YAML text, each at its position if that can be found."""
    source, line, column = typed.at
    rows, end = [], line + getattr(typed, "line_count", 1)
    for text in typed.split("\n"):
        # Programs that write YAML leave a blank line between rows, or put them all on one line.
        numbers = range(line, min(line + 3, end))
        near = ((n, Position(source, n).text.find(text, column - 1 if n == line else 0)) for n in numbers)
        found = next(((n, start) for n, start in near if start >= 0), None) if text else None
        if found:
            line, column = found[0], found[1] + 1 + len(text)
        elif " " in text.strip() and ("\n" not in typed.strip() or getattr(typed, "style", "") == ">"):
            raise KitError("bad-value", "YAML has joined the rows of this map into one", typed.at, _BLOCK_HINT)
        rows.append(
            _MapRow(text, Position(source, line, found[1] + 1)) if found else _MapRow(text, typed.at, exact=False)
        )
    return rows


def _report_unknown_symbols(rows: list[_MapRow], symbols: Mapping[str, MapSquare], report: Report) -> None:
    hints: dict[str, str] = {}
    for row in rows:
        for x, symbol in enumerate(row.text) if not set(row.text) <= symbols.keys() else ():
            if symbol not in symbols:
                shown = f'"{symbol}"' if symbol.isprintable() else "a tab" if symbol == "\t" else f"U+{ord(symbol):04X}"
                hint = hints.get(symbol) or hints.setdefault(symbol, _suggest_symbol(symbol, symbols))
                report.error(
                    "unknown-symbol", f"{shown} is not a symbol of this map", row.locate_column(x), hint, cause=symbol
                )


def _suggest_symbol(symbol: str, symbols: Mapping[str, MapSquare]) -> str:
    if symbol == "\t":
        return "use spaces or # for rock. A TSV file from donjon goes under import:"
    if symbol == "…":
        return "a word processor has joined three full stops: type ... again"
    if not symbol.isprintable():
        return "it is invisible: retype this row"
    alike = "o" if symbol == "0" else symbol.swapcase()
    known = " ".join(each for each in list(symbols)[:30] if each != " ")
    remedy = f'use one of {known}, or add it to the legend: "{symbol}": {{icon: chest}}'
    return f"Did you mean {alike}? Otherwise {remedy}" if alike in symbols else remedy
