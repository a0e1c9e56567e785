"""The nets of standees. Each is one strip, with the back upside down above the front."""

import math

from printgen.model.diagnostic import Position
from printgen.model.geometry import Box, list_edges, rotate
from printgen.model.net import EdgesMeet, FacesToward, LiesOn, Net, Panel, Pose

RIDGE = 3


def build_standing_net(width: float, height: float, at: Position | None) -> Net:
    """Return the net of a figure that folds into an upside-down T.

    The strip's end folds under both halves of the base and holds them flat.
    """
    w, h, cut = width, height, min(width, height) * 0.13
    figure = ((cut, 0), (w - cut, 0), (w, cut), (w, h), (0, h), (0, cut))
    over = rotate(180, (w / 2, 0))
    toe = Box(0, h, w, w / 2).corners
    panels = (
        Panel("front base", toe, layer=1, at=at),
        Panel("front", figure, "front base", 90, layer=1, step=2, at=at),
        Panel("back", over.map_points(figure), "front", -180, layer=1, step=1, at=at, tab_number=0),
        Panel("back base", over.map_points(toe), "back", 90, layer=1, step=2, at=at),
        Panel("underside", Box(0, -h - 1.5 * w, w, w).corners, "back base", -180, layer=1, step=3, at=at, tab_number=0),
    )
    constraints = (
        LiesOn("back", "front", exactly=True),
        LiesOn("front base", "underside"),
        LiesOn("back base", "underside"),
        FacesToward("front", "front", "front base"),
        FacesToward("back", "front", "back base"),
        FacesToward("underside", "back", "front"),
    )
    return Net(panels, (Pose(constraints=constraints),), view=(-24, 24))


def build_straddling_net(width: float, height: float, at: Position | None) -> Net:
    """Return the net of a marker whose two sides hang from a narrow ridge and lean in to pinch the wall."""
    front = Box(0, RIDGE / 2, width, height).corners
    back = rotate(180, (width / 2, 0)).map_points(front)
    angle = -90 - math.degrees(math.asin(RIDGE / 2 / height))
    panels = (
        Panel("ridge", Box(0, -RIDGE / 2, width, RIDGE).corners, at=at),
        Panel("front", front, "ridge", angle, at=at),
        Panel("back", back, "ridge", angle, at=at),
    )
    constraints = (
        EdgesMeet("front", "back", (list_edges(front)[2], list_edges(back)[2])),
        FacesToward("front", "back", "ridge"),
        FacesToward("back", "back", "ridge"),
    )
    return Net(panels, (Pose(constraints=constraints),), view=(-30, 24))
