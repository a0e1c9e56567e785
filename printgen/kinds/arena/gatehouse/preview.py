"""Draws a preview of a folded arena from several sides."""

from collections.abc import Callable

from printgen.model.drawing import Figure, join_figures
from printgen.model.geometry import translate
from printgen.model.piece import Part
from printgen.nets.projection import SHADOW, PosedPiece, draw_folded

_GAP = 10


def make_multi_view_preview(*shots: tuple[int, tuple[float, float]]) -> Callable[[Part], Figure]:
    """Return a function that draws a part from several viewpoints.

    Each shot is a pose and the angles to see it from. A third shot goes under the first two.
    """

    def draw_preview(part: Part) -> Figure:
        figures = [draw_folded([PosedPiece(part.pieces[0], pose=pose)], angles, SHADOW) for pose, angles in shots]
        placed, x = [], 0.0
        tallest = max(figure.box.h for figure in figures[:2])
        for index, figure in enumerate(figures):
            box = figure.box
            spot = (x, (tallest - box.h) / 2) if index < 2 else ((x - _GAP - box.w) / 2, tallest)
            placed.append(figure.transform(translate(spot[0] - box.x, spot[1] - box.y)))
            x += box.w + _GAP
        return join_figures(placed)

    return draw_preview
