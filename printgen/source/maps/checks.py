"""Reports what is amiss in a map that still prints: unreachable rooms, doors into rock, and what an import lost."""

from collections.abc import Callable, Iterator, Mapping

from printgen.model.diagnostic import Position, Report
from printgen.source.maps.grid_map import DOORS, UNKNOWN, WAYS_IN, Cell, GridMap
from printgen.source.maps.topology import find_regions, leads_somewhere
from printgen.source.square_names import format_square

ReportFunction = Callable[[str, str, Position | None, str, object], None]
ONE_BY_ONE = 10


def check_map(grid: GridMap, add_message: ReportFunction, one_by_one: int) -> None:
    """Report unreachable rooms and doors that lead nowhere.

    `add_message` is a report's `warning` or `note`. After the first `one_by_one` of a kind, the rest share one message.
    """
    sealed = [region for region in _find_unreachable(grid) if any(grid.squares[cell] is not UNKNOWN for cell in region)]
    for index, region in enumerate(sealed):
        size = f"{len(region)} squares" if len(region) > 1 else "1 square"
        message = f"the room at {format_square(*region[0])} ({size}) cannot be reached"
        hint = "join it to the rest with floor (.) or a door (+ or S), or give it an entrance (@) or stairs (< >)"
        add_message(
            "unreachable-room",
            message,
            grid.locate(region[0]),
            hint,
            _make_group_key(grid, region[0], index, one_by_one),
        )
    lone = {region[0] for region in sealed if len(region) == 1}
    doors = [cell for cell, square in grid.squares.items() if square.type in DOORS and cell not in lone]
    for index, door in enumerate(door for door in doors if not leads_somewhere(grid, door)):
        message = f"the door at {format_square(*door)} leads nowhere"
        hint = "put floor on both sides of it, or make it an entrance (@) if it leads outside"
        add_message("door-to-nowhere", message, grid.locate(door), hint, _make_group_key(grid, door, index, one_by_one))


def _make_group_key(grid: GridMap, cell: Cell, index: int, one_by_one: int) -> object:
    """Return the key by which the report groups messages. All those after the first `one_by_one` share a key."""
    return grid.locate(cell if index < one_by_one else next(iter(grid.squares))), min(index, one_by_one)


def _find_unreachable(grid: GridMap) -> Iterator[list[Cell]]:
    """Return the regions that have no entrance or stairs."""
    found = list(find_regions(grid.squares))
    entered = [any(grid.squares[cell].type in WAYS_IN for cell in region) for region in found]
    # With no way in drawn, the players start somewhere in the largest part.
    drawn = any(way_in and len(region) > 1 for region, way_in in zip(found, entered, strict=True))
    start = None if drawn else max(found, key=len)
    return (region for region, way_in in zip(found, entered, strict=True) if not way_in and region is not start)


def note_losses(lost: Mapping[str, int], at: Position, hint: str, report: Report, verb: str = "kept") -> None:
    """Say what an importer has left out of a map, and how many of each."""
    if listed := ", ".join(f"{name} ({count})" for name, count in lost.items() if count):
        report.note("not-imported", f"not {verb} from this map: {listed}", at, hint)
