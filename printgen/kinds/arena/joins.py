"""Numbers glue tabs, and the places where they are glued."""

import shapely

from printgen.draw.guides import glue_tab, join_number
from printgen.draw.joins import tab_number
from printgen.kinds.arena.scene import Scene
from printgen.model.geometry import Box
from printgen.model.net import Side


def mark_join(scene: Scene, tab: str, target: str, number: int, two_sided: bool = True) -> None:
    """Print a number on a tab's front, where the glue goes, and on the side of `target` that it faces."""
    outline, type = scene.net[tab].outline, scene.studio.type
    text = tab_number(number, min(Box.around(outline)[2:]))
    scene.mark("front", glue_tab(outline, text, type))
    carry, middle = scene.folding.carry(tab, target), shapely.Polygon(outline).centroid
    side: Side = "back" if carry.determinant > 0 else "front"
    spot = carry((middle.x, middle.y))
    if side == "front" or two_sided:
        scene.mark(side, join_number(text, scene.net.flip(spot) if side == "back" else spot, type))
