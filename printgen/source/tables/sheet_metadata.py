"""Sheet metadata: the size, checked before loading, and the formats, merges and errors that calamine omits."""

from dataclasses import dataclass, field

from printgen.model.diagnostic import LocatedStr
from printgen.source import limits
from printgen.source.tables.table import enforce_list_size

CellAddress = tuple[int, int]
UNCALCULATED = (
    "holds a formula that was never calculated",
    "open the file in a spreadsheet program, and save it again",
)


def describe_formula_error(result: str) -> tuple[str, str]:
    """Return the message and hint for a formula that gives an error."""
    return f"holds a formula that gives {result or 'an error'}", "mend the formula"


@dataclass
class SheetMetadata:
    """What a sheet's XML says beyond its values.

    Cells are (row, column), from 0. Each of `merged` is a top cell and the last row that it covers.

    The size is checked because a sheet is loaded as one block from its first cell to its last, so one stray cell could
    ask for all the memory.
    """

    name: LocatedStr
    formats: dict[CellAddress, str] = field(default_factory=dict)
    displayed: dict[CellAddress, str] = field(default_factory=dict)
    negative: dict[CellAddress, float] = field(default_factory=dict)
    faults: dict[CellAddress, tuple[str, str]] = field(default_factory=dict)
    merged: list[tuple[CellAddress, int]] = field(default_factory=list)
    rows: int = 0
    letters: int = 0
    height: int = 0
    width: int = 0

    def add_rows(self, rows: int, height: int, width: int, letters: int) -> None:
        """Add filled `rows` that extend the sheet to `height` and `width`, and enforce the size limits."""
        self.rows += rows
        self.letters += letters
        self.height, self.width = max(self.height, height), max(self.width, width)
        enforce_list_size(self.rows, self.height * self.width, self.name, self.name.at)
        limits.enforce(self.letters, limits.UNPACKED_BYTES, f"{self.name}, once unpacked,", "bytes", self.name.at)
