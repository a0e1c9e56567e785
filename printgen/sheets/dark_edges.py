"""A pale band under the cuts of a sheet of cards so dark that the cuts could not be seen."""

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
    return _band(lines) if any(_hides_its_cut(each.piece) for each in placements) else ()


def _hides_its_cut(card: Piece) -> bool:
    ground = topmost(card.front, (card.box.x + 0.1, card.box.y + card.box.h / 2))
    return isinstance(ground, Color) and luminance(ground) < _DARK


@lru_cache(maxsize=4)
def _band(lines: Lines) -> Drawing:
    """Filled rather than stroked, so that a cutter's software that reads the PDF does not take it for a second cut."""
    strips = (rect(Box.around(segment).inset(-_WIDTH / 2)) for segment in segments(lines.cut))
    return (Path(joined(strips), GREY.lighter(0.55), role="decor"),)
