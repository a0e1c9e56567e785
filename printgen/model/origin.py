"""Where a card came from: its row in a list, and the layout elements that drew it. The editor reads these."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from printgen.model.diagnostic import LocatedStr, Position
from printgen.model.geometry import Box
from printgen.model.net import PanelSide
from printgen.model.records import record


class DrawnElement(NamedTuple):
    """A layout element as one face shows it.

    `kind` is the key that names its type, such as text or column. `box` is in the piece's coordinates, in millimetres.
    `at` is where its keys start, and `path` leads to them from the root of that file. An element that is reached
    through an alias has the path of its anchor. It is `arranged` if a row or a column places it. `scale` gives the
    millimetres on the card, across and down, for each one in its `box`. `fields` are those that it reads.
    """

    kind: str
    box: Box
    at: Position
    path: tuple[str | int, ...] = ()
    arranged: bool = False
    scale: tuple[float, float] = (1, 1)
    fields: tuple[str, ...] = ()


@record
class PieceOrigin:
    """The source of a piece that was drawn from a list by a layout.

    `row` is its row in the list's file, or its entry in the YAML, and `number` counts the list's cards from 1.
    `fields` are those that are filled, each with the position of its cell, or of the `by` or `defaults` that gave it.
    `list_elements` walks the layout again, so it costs nothing until it is called. It returns a face's elements from
    the bottom up, each before those that it holds.
    """

    row: Position
    number: int
    fields: Mapping[str, LocatedStr]
    list_elements: Callable[[PanelSide], list[DrawnElement]]
