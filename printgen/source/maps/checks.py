"""Checks a map for mistakes that would still print: unreachable rooms, and doors into solid rock."""

from collections.abc import Callable, Iterator

from printgen.model.diagnostic import Position
from printgen.source.maps.grid_map import DOORS, UNKNOWN, WAYS_IN, Cell, GridMap
from printgen.source.maps.topology import find_regions, leads_somewhere
from printgen.source.square_names import format_square

ReportFunction = Callable[[str, str, Position | None, str, object], None]
_ONE_BY_ONE = 10


def check_map(plan: GridMap, tell: ReportFunction, one_by_one: int = _ONE_BY_ONE) -> None:
    """Report unreachable rooms and doors that lead nowhere.

    `tell` is a report's `warning` or `note`. After the first `one_by_one` of a kind, the rest share one message.
    """
    sealed = [region for region in _find_unreachable(plan) if any(plan.squares[cell] is not UNKNOWN for cell in region)]
    for index, region in enumerate(sealed):
        size = f"{len(region)} squares" if len(region) > 1 else "1 square"
        message = f"the room at {format_square(*region[0])} ({size}) cannot be reached"
        hint = "join it to the rest with floor (.) or a door (+ or S), or give it an entrance (@) or stairs (< >)"
        tell(
            "unreachable-room",
            message,
            plan.locate(region[0]),
            hint,
            _make_group_key(plan, region[0], index, one_by_one),
        )
    lone = {region[0] for region in sealed if len(region) == 1}
    doors = [cell for cell, mark in plan.squares.items() if mark.type in DOORS and cell not in lone]
    for index, door in enumerate(door for door in doors if not leads_somewhere(plan, door)):
        message = f"the door at {format_square(*door)} leads nowhere"
        hint = "put floor on both sides of it, or make it an entrance (@) if it leads outside"
        tell("door-to-nowhere", message, plan.locate(door), hint, _make_group_key(plan, door, index, one_by_one))


def _make_group_key(plan: GridMap, cell: Cell, index: int, one_by_one: int) -> object:
    """Return the key by which the report groups messages. All those after the first `one_by_one` share a key."""
    return plan.locate(cell if index < one_by_one else next(iter(plan.squares))), min(index, one_by_one)


def _find_unreachable(plan: GridMap) -> Iterator[list[Cell]]:
    """Return the regions that have no entrance or stairs."""
    found = list(find_regions(plan.squares))
    entered = [any(plan.squares[cell].type in WAYS_IN for cell in region) for region in found]
    # With no way in drawn, the players start somewhere in the largest part.
    drawn = any(way_in and len(region) > 1 for region, way_in in zip(found, entered, strict=True))
    start = None if drawn else max(found, key=len)
    return (region for region, way_in in zip(found, entered, strict=True) if not way_in and region is not start)
