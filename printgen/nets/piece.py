"""Makes a piece whose cuts and folds come from its net."""

from printgen.model.diagnostic import Position
from printgen.model.drawing import Drawing, make_shared_group
from printgen.model.geometry import Box
from printgen.model.net import Net, Panel
from printgen.model.outline import Outline, join_outlines, polygon
from printgen.model.piece import Piece
from printgen.nets.hinges import compute_net_lines


def make_panel_outline(panel: Panel) -> Outline:
    """Return a panel's outline with its holes, to be filled even-odd as clips are."""
    return join_outlines(map(polygon, (panel.outline, *panel.holes)))


def make_net_piece(
    name: str,
    net: Net,
    front: Drawing,
    back: Drawing | None = None,
    *,
    copies: int = 1,
    bleed: float = 0,
    caption: Box | None = None,
    at: Position | None = None,
    overlays: tuple[Drawing, Drawing] = ((), ()),
) -> Piece:
    """Make a piece from a net and its artwork.

    `front` is in the net's coordinates; `net.flip` takes those to the coordinates of `back`.
    """
    return Piece(
        name,
        net.bounds,
        # Shared, since a 3D view draws the whole artwork again for each panel.
        (make_shared_group(front),),
        compute_net_lines(net),
        None if back is None else (make_shared_group(back),),
        copies,
        bleed,
        join_outlines(map(make_panel_outline, net.panels)),
        net,
        caption,
        at,
        overlays=overlays,
    )
