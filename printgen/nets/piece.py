"""Makes a piece whose cuts and folds come from its net."""

from printgen.model.diagnostic import Position
from printgen.model.drawing import Drawing, shared
from printgen.model.geometry import Box
from printgen.model.net import Net, Panel
from printgen.model.outline import Outline, joined, polygon
from printgen.model.piece import Piece
from printgen.nets.hinges import net_lines


def panel_shape(panel: Panel) -> Outline:
    """Return a panel's outline with its holes, to be filled even-odd as clips are."""
    return joined(map(polygon, (panel.outline, *panel.holes)))


def net_piece(
    name: str,
    net: Net,
    front: Drawing,
    back: Drawing | None = None,
    *,
    copies: int = 1,
    bleed: float = 0,
    caption: Box | None = None,
    at: Position | None = None,
) -> Piece:
    """Make a piece from a net and its artwork.

    `front` is in the net's coordinates; `net.flip` takes those to the coordinates of `back`.
    """
    return Piece(
        name,
        net.bounds,
        # Shared, since a 3D view draws the whole artwork again for each panel.
        (shared(front),),
        net_lines(net),
        None if back is None else (shared(back),),
        copies,
        bleed,
        joined(map(panel_shape, net.panels)),
        net,
        caption,
        at,
    )
