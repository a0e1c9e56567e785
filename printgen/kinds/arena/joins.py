"""Numbers glue tabs, and the places where they are glued."""

from collections.abc import Sequence

import shapely

from printgen.art.joins import format_tab_number
from printgen.art.line_styles import draw_glue_tab, draw_join_number
from printgen.kinds.arena.faces import FoldedNet
from printgen.kinds.arena.scene import ArenaScene
from printgen.model.geometry import Box
from printgen.model.net import PanelSide


def mark_join(
    scene: ArenaScene,
    tab: str,
    target: str,
    two_sided: bool = True,
    other: ArenaScene | None = None,
    copies: Sequence[FoldedNet] = (),
) -> None:
    """Print a tab's number on its front, where the glue goes, and on the side of `target` that it faces.

    `other` is the piece that `target` is on, if it is not the tab's. `copies` are all the places of the tab's piece.
    """
    panel, typesetter, other = scene.net[tab], scene.render.typesetter, other or scene
    text = format_tab_number(panel.tab_number or 0, min(Box.around(panel.outline).size))
    scene.add_marks("front", draw_glue_tab(panel.outline, text, typesetter))
    middle = shapely.Polygon(panel.outline).centroid
    for folded_net in copies or [scene.folded_net]:
        carry = folded_net.map_onto(tab, target, other.folded_net)
        side: PanelSide = "back" if carry.determinant > 0 else "front"
        spot = carry((middle.x, middle.y))
        if side == "front" or two_sided:
            other.add_marks(side, draw_join_number(text, other.net.flip(spot) if side == "back" else spot, typesetter))
