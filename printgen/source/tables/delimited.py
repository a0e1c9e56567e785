"""Reads CSV and TSV card lists."""

import codecs
import csv
import re
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from printgen.model.diagnostic import KitError, Position, Source
from printgen.source import limits
from printgen.source.encoding import EUROPEAN, WESTERN, decode_text, describe_guess
from printgen.source.file_access import make_source
from printgen.source.languages import get_base_language
from printgen.source.tables.header import count_known_names
from printgen.source.tables.spec import ListSpec
from printgen.source.tables.table import HEADER_ROWS, ListRow, ListTable, enforce_list_size, make_row
from printgen.source.validation import ValidationContext

_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*', re.IGNORECASE)
# What surrounds a list that was copied from a chat or a forum.
_FENCE = re.compile(r"```\w*")
# A file is not text if it has more than `_MAX_CONTROLS` of these up to a little beyond its first NUL.
_CONTROL = re.compile("[\x01-\x08\x0e-\x1f]")
_MAX_CONTROLS, _NUL_CONTEXT = 3, 200
# Read as any other encoding, UTF-16 has a NUL beside each Latin letter.
_UTF16_LETTERS = re.compile("(?:\0[^\0]){3}")
_SEPARATORS = ",;\t|"
_SAMPLE = 3 * HEADER_ROWS


def read_delimited(
    data: bytes, path: Path, spec: ListSpec, known: Collection[str], validation: ValidationContext
) -> ListTable:
    """Read a text list into rows. The header is not yet told apart from them."""
    name, at = spec.file, spec.file.at
    lines = max(data.count(b"\n"), data.count(b"\r"))
    limits.enforce(lines, limits.LIST_LINES, name, "lines", at, "split it into several decks")
    source, encoding = _decode_list(data, path, spec, validation)
    declared = _DECLARED.fullmatch(source.lines[0])
    first = 1 if declared else 0
    stated = spec.separator or (declared[1] if declared and declared[1] != '"' else None)
    separator = stated or _guess_separator(source, first, spec, known)
    rows: list[ListRow] = []
    cells = 0
    for row in _parse_rows(source, first, separator):
        if len(row.cells) == 1 and _FENCE.fullmatch(row.cells[0]):
            continue
        rows.append(row)
        cells += len(row.cells)
        if len(rows) > limits.CARDS or cells > limits.LIST_CELLS:
            enforce_list_size(len(rows), cells, name, at)
    return ListTable(source, rows, separator, encoding=encoding)


def _decode_list(data: bytes, path: Path, spec: ListSpec, validation: ValidationContext) -> tuple[Source, str]:
    """Return a list's lines and its encoding, which is reported if it had to be guessed."""
    try:
        decoded = decode_text(
            data, WESTERN if get_base_language(validation.language) == "fr" else EUROPEAN, spec.encoding
        )
    except UnicodeError as error:
        raise _explain_decode_error(data, path, error, spec) from error
    if "\0" in decoded.text.rstrip("\0"):
        raise _explain_nul(decoded.text, path, spec)
    # Files that were joined keep their byte order marks, and DOS ends a file with Ctrl-Z.
    source = make_source(path, decoded.text.replace("\ufeff", "").rstrip("\x1a\0"))
    if decoded.is_guess:
        guess, at = describe_guess(source, decoded.encoding)
        hint = f"if the accents are right, say so with cards: {{file: {spec.file}, encoding: {decoded.encoding}}}"
        hint += "; if not, save it as CSV UTF-8"
        report = validation.files.report
        if decoded.encoding == "cp1252":
            report.note("guessed-encoding", f"{spec.file} is not UTF-8, so it was {guess}", at, hint)
        else:
            report.warning("guessed-encoding", f"{spec.file} is neither UTF-8 nor cp1252; it was {guess}", at, hint)
    return source, decoded.encoding


def _explain_nul(text: str, path: Path, spec: ListSpec) -> KitError:
    """Return an error at the first line that holds a NUL, or at the file's name if it is not text at all."""
    start = text.index("\0")
    if len(_CONTROL.findall(text, 0, start + _NUL_CONTEXT)) > _MAX_CONTROLS:
        hint = "it may be another kind of file that was renamed: save the list as XLSX, ODS or CSV"
        return KitError("bad-table", f"{spec.file} is not a text file", spec.file.at, hint)
    if not _UTF16_LETTERS.match(text, start):
        hint = "a database export or an interrupted save can leave one: retype the line, or use an earlier copy"
    elif spec.encoding:
        hint = f"it looks like UTF-16: correct encoding ({spec.at('encoding')}), or leave it out"
    else:
        hint = "it looks like UTF-16 added to a list in another encoding, as PowerShell's >> does: retype these lines"
    at = Position(make_source(path, text.replace("\0", "")), len(make_source(path, text[:start]).lines))
    return KitError("bad-table", "this line holds a NUL byte, which is invisible", at, hint)


def _explain_decode_error(data: bytes, path: Path, error: UnicodeError, spec: ListSpec) -> KitError:
    """Return an error at the first line that could not be decoded."""
    encoding = getattr(error, "encoding", "charmap")
    # Python calls every single-byte codec "charmap".
    encoding = codecs.lookup((spec.encoding or "utf-8") if encoding == "charmap" else encoding).name
    if encoding == "utf-8" and not spec.encoding and b"\0" in data:
        return _explain_nul(data.decode(encoding, "replace"), path, spec)
    line = len(make_source(path, data[: getattr(error, "start", 0)].decode(encoding, "replace")).lines)
    at = Position(make_source(path, data.decode(encoding, "replace")), line)
    hint = f"correct encoding ({spec.at('encoding')}), or leave it out" if spec.encoding else "type its accents again"
    return KitError("encoding", f"this line is not {encoding} text", at, hint)


def _guess_separator(source: Source, first: int, spec: ListSpec, known: Collection[str]) -> str:
    """Guess the separator: the one that gives the most known column names, then the most rows of equal width."""

    def score_separator(separator: str) -> tuple[int, int, int]:
        rows: list[ListRow] = []
        with suppress(KitError):
            rows.extend(islice(_parse_rows(source, first, separator), _SAMPLE))
        widths = Counter(row.typed for row in rows if row.typed > 1)
        if spec.header:
            return (widths.total(), widths[len(spec.header)], 0) if 2 * widths.total() > len(rows) else (0, 0, 0)
        names = max((count_known_names(row, known) for row in rows[:HEADER_ROWS]), default=0)
        if names == 1 and any(row.typed == 1 and count_known_names(row, known) for row in rows[:1]):
            # A lone name on the first row is a list of one column, whatever its cards hold.
            return names, 0, 0
        return names, *max(((count, width) for width, count in widths.items()), default=(0, 0))

    head = "".join(source.lines[first : first + 1000])
    usual = "\t" if source.path.suffix.lower() in (".tsv", ".tab") else ","
    merits = {each: score_separator(each) for each in usual + _SEPARATORS if each == usual or each in head}
    # Where two do equally well, the commas are more likely to be decimal ones.
    return max(merits, key=lambda each: (merits[each], merits[each][1] and each != ","))


def _parse_rows(source: Source, start: int, separator: str) -> Iterator[ListRow]:
    """Yield the rows that are not blank, from line index `start`."""
    lines = source.lines
    while start < len(lines):
        offset = start
        # The lines are fed by number, so that reading can start again after one that had to be read leniently.
        feed = (_read_line(source, number) for number in range(offset, len(lines)))
        reader = csv.reader(feed, delimiter=separator, strict=True, skipinitialspace=separator != " ")
        try:
            for cells in reader:
                if cells and (row := make_row(start + 1, cells)).cells:
                    yield row
                start = offset + reader.line_num
            return
        except csv.Error:
            cells, count = _parse_row_leniently(source, start, separator)
            if (row := make_row(start + 1, cells)).cells:
                yield row
            start += count


def _read_line(source: Source, number: int) -> str:
    if len(line := source.lines[number]) > limits.LINE_LETTERS:
        limits.enforce(len(line), limits.LINE_LETTERS, "this line", "characters", Position(source, number + 1))
    return line + "\n"


def _parse_row_leniently(source: Source, start: int, separator: str) -> tuple[list[str], int]:
    """Parse one row that the csv module refuses, and return its cells and its number of lines.

    Spaces may follow a closing quote, and a cell such as `"Halt!" he said` is plain text.
    """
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
            raise KitError("bad-table", "the quote that opens this cell is not closed at the cell's end", at, hint)
        cells.append(plain if quoted is None else quoted.replace('""', '"'))
        position = found.end() + 1
        if text[found.end()] == "\n":
            break
    return cells, text.count("\n", 0, position)
