"""Draws a pale band under the cut lines of cards so dark that the lines could not be seen."""

from collections.abc import Sequence
from functools import lru_cache

from printgen.model.color import GREY, Color, luminance
from printgen.model.drawing import Drawing, Path
from printgen.model.geometry import Box
from printgen.model.lines import Lines, segments
from printgen.model.outline import joined, rect
from printgen.model.piece import Piece
from printgen.model.sheet import Placement
from printgen.preflight.ground import topmost

_DARK = 0.08
_WIDTH = 0.36


def under_cuts(placements: Sequence[Placement], lines: Lines) -> Drawing:
    """Draw the band if any card on the sheet has a dark edge."""
    return _band(lines) if any(_hides_its_cut(each.piece) for each in placements) else ()


def _hides_its_cut(card: Piece) -> bool:
    ground = topmost(card.front, (card.box.x + 0.1, card.box.y + card.box.h / 2))
    return isinstance(ground, Color) and luminance(ground) < _DARK


@lru_cache(maxsize=4)
def _band(lines: Lines) -> Drawing:
    """Draw the band as a fill: cutter software that reads the PDF would take a stroke for a second cut."""
    strips = (rect(Box.around(segment).inset(-_WIDTH / 2)) for segment in segments(lines.cut))
    return (Path(joined(strips), GREY.lighter(0.55), role="decor"),)
