"""Card lists: a header and rows of cells, each with its place in the file."""

import csv
from dataclasses import dataclass

from printgen.model.diagnostic import Located, Position, Problem
from printgen.source.files import Files


@dataclass(frozen=True)
class Table:
    header: list[Located]
    rows: list[list[Located]]


def read_table(name: Located, files: Files) -> Table:
    source = files.source(files.find(name), name.at)
    reader = csv.reader(line + "\n" for line in source.lines)
    rows: list[list[Located]] = []
    line = 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                rows.append([Located.of(c.strip(), Position(source, line, n)) for n, c in enumerate(cells, 1)])
            line = reader.line_num + 1
    except csv.Error as error:
        raise Problem("bad-table", "this row cannot be read", Position(source, line), "check its quotes") from error
    if not rows:
        raise Problem("bad-table", f"{name} is empty", name.at)
    for row in rows[1:]:
        if any(row[len(rows[0]) :]):
            message = f"this row has {len(row)} cells, but the header has {len(rows[0])}"
            files.report.error("bad-table", message, row[len(rows[0])].at, "put quotes around text that holds a comma")
    return Table(rows[0], rows[1:])
