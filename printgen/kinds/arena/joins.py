"""Numbers glue tabs, and the places where they are glued."""

import shapely

from printgen.art.joins import format_tab_number
from printgen.art.line_styles import draw_glue_tab, draw_join_number
from printgen.kinds.arena.scene import ArenaScene
from printgen.model.geometry import Box
from printgen.model.net import PanelSide


def mark_join(scene: ArenaScene, tab: str, target: str, number: int, two_sided: bool = True) -> None:
    """Print a number on a tab's front, where the glue goes, and on the side of `target` that it faces."""
    outline, type = scene.net[tab].outline, scene.render.typesetter
    text = format_tab_number(number, min(Box.around(outline)[2:]))
    scene.add_marks("front", draw_glue_tab(outline, text, type))
    carry, middle = scene.folding.map_onto(tab, target), shapely.Polygon(outline).centroid
    side: PanelSide = "back" if carry.determinant > 0 else "front"
    spot = carry((middle.x, middle.y))
    if side == "front" or two_sided:
        scene.add_marks(side, draw_join_number(text, scene.net.flip(spot) if side == "back" else spot, type))
