"""Dungeons of any size, for timing."""

import math
from pathlib import Path

# 50 squares of floor: a furnished room and the two ways out of it.
_ROOM = ("N.....c.#", "........#", "..o..o..{east}", "........#", "~~~.....#", "~~~~...b#", "####{south}####")


def write(path: Path, squares: int, style: str = "poster") -> Path:
    """A kit whose part `map` has `squares` squares of floor, rounded up to a multiple of 50."""
    count = math.ceil(squares / 50)
    across = math.ceil(math.sqrt(count))
    rows = []
    for first in range(0, count, across):
        rooms = range(first, min(first + across, count))
        ways = [{"east": "+" if n + 1 in rooms else ">", "south": "+" if n + across < count else ">"} for n in rooms]
        rows += ["#" + "".join(row.format(**each) for each in ways) for row in _ROOM]
    legend = "{c: chest, b: barrels, N: {note: Something stirs in the water.}}"
    head = f"parts:\n  map:\n    kind: dungeon\n    style: {style}\n    legend: {legend}\n    map: |\n"
    path.write_text(head + "".join(f"      {row}\n" for row in rows), "utf-8")
    return path
