"""CSV and TSV."""

import csv
import re
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from printgen.model.diagnostic import Position, Problem, Report, Source
from printgen.source import limits
from printgen.source.tables.encodings import decoded
from printgen.source.tables.header import recognised
from printgen.source.tables.spec import ListSpec
from printgen.source.tables.table import HEAD, Row, Table, enforce_size, filled_row

_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*', re.IGNORECASE)
# What surrounds a list that was copied from a chat or a forum.
_FENCE = re.compile(r"```\w*")
_SEPARATORS = ",;\t|"
_SAMPLE = 3 * HEAD


def read_delimited(data: bytes, path: Path, spec: ListSpec, known: Collection[str], report: Report) -> Table:
    name, at = spec.file, spec.file.at
    lines = max(data.count(b"\n"), data.count(b"\r"))
    limits.enforce(lines, limits.LIST_LINES, name, "lines", at, "split it into several decks")
    source = decoded(data, path, spec, report)
    declared = _DECLARED.fullmatch(source.lines[0])
    first = 1 if declared else 0
    stated = spec.separator or (declared[1] if declared and declared[1] != '"' else None)
    separator = stated or _guess(source, first, spec, known)
    rows: list[Row] = []
    cells = 0
    for row in _rows(source, first, separator):
        if len(row.cells) == 1 and _FENCE.fullmatch(row.cells[0]):
            continue
        rows.append(row)
        cells += len(row.cells)
        if len(rows) > limits.CARDS or cells > limits.LIST_CELLS:
            enforce_size(len(rows), cells, name, at)
    return Table(source, rows, separator)


def _guess(source: Source, first: int, spec: ListSpec, known: Collection[str]) -> str:
    """The separator that gives the header the most known names, then the one that cuts the most rows alike."""

    def merit(separator: str) -> tuple[int, int, int]:
        rows: list[Row] = []
        with suppress(Problem):
            rows.extend(islice(_rows(source, first, separator), _SAMPLE))
        widths = Counter(row.typed for row in rows if row.typed > 1)
        if spec.header:
            return (widths.total(), widths[len(spec.header)], 0) if 2 * widths.total() > len(rows) else (0, 0, 0)
        names = max((recognised(row, known) for row in rows[:HEAD]), default=0)
        if names == 1 and any(row.typed == 1 and recognised(row, known) for row in rows[:1]):
            # A lone name on the first row is a list of one column, whatever its cards hold.
            return names, 0, 0
        return names, *max(((count, width) for width, count in widths.items()), default=(0, 0))

    head = "".join(source.lines[first : first + 1000])
    usual = "\t" if source.path.suffix.lower() in (".tsv", ".tab") else ","
    merits = {each: merit(each) for each in usual + _SEPARATORS if each == usual or each in head}
    # Where two do equally well, the commas are more likely to be decimal ones.
    return max(merits, key=lambda each: (merits[each], merits[each][1] and each != ","))


def _rows(source: Source, start: int, separator: str) -> Iterator[Row]:
    lines = source.lines
    while start < len(lines):
        offset = start
        # The lines are fed by number, so that reading can start again after one that had to be read leniently.
        feed = (_line(source, number) for number in range(offset, len(lines)))
        reader = csv.reader(feed, delimiter=separator, strict=True, skipinitialspace=separator != " ")
        try:
            for cells in reader:
                if cells and (row := filled_row(start + 1, cells)).cells:
                    yield row
                start = offset + reader.line_num
            return
        except csv.Error:
            cells, count = _leniently(source, start, separator)
            if (row := filled_row(start + 1, cells)).cells:
                yield row
            start += count


def _line(source: Source, number: int) -> str:
    if len(line := source.lines[number]) > limits.LINE_LETTERS:
        limits.enforce(len(line), limits.LINE_LETTERS, "this line", "characters", Position(source, number + 1))
    return line + "\n"


def _leniently(source: Source, start: int, separator: str) -> tuple[list[str], int]:
    """A row typed by hand, and its number of lines: spaces may follow a quote, and "Halt!" he said is plain text."""
    sign = re.escape(separator)
    cell = re.compile(rf' *+(?:"((?:[^"]++|"")*+)" *+(?={sign}|\n)|([^{sign}\n]*+))')
    text = "\n".join(source.lines[start : start + 50]) + "\n"
    cells: list[str] = []
    position = 0
    while found := cell.match(text, position):
        quoted, plain = found.groups()
        if plain and plain.startswith('"') and plain.count('"') % 2:
            at = Position(source, start + 1, len(cells) + 1)
            hint = 'close it, and write "" for a quote inside quoted text'
            raise Problem("bad-table", "the quote that opens this cell is not closed at the cell's end", at, hint)
        cells.append(plain if quoted is None else quoted.replace('""', '"'))
        position = found.end() + 1
        if text[found.end()] == "\n":
            break
    return cells, text.count("\n", 0, position)
