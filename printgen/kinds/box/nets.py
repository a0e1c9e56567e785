"""Builds the nets of boxes. All are printed on the outside, so every fold is a mountain."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from printgen.model.diagnostic import Position
from printgen.model.geometry import Box, Polyline, list_edges
from printgen.model.net import Constraint, EdgesMeet, FacesToward, LiesOn, Net, Panel, Pose
from printgen.model.polar import sample_arc
from printgen.nets.tabs import make_tab

_TOP, _RIGHT, _BOTTOM, _LEFT = range(4)
BLEED = 1.2
_GLUE = 10
_TUCK = 14
_NOTCH = 9


@dataclass(frozen=True)
class BoxNet:
    """The net of a box. `glued` names its tabs in gluing order."""

    net: Net
    glued: tuple[str, ...]
    bleed: float = BLEED


def build_tuck_box_net(w: float, h: float, d: float, at: Position | None) -> BoxNet:
    """Build the net of a tuck box, with its four walls in a row.

    The bottom is glued shut, which takes less paper than a second tuck.
    """

    def make_wall(name: str, box: Box, parent: str | None, step: int) -> Panel:
        return Panel(name, box.corners, parent, -90 if parent else 0, step=step, at=at)

    def make_flap(name: str, parent: Panel, side: int, depth: float, taper: float, step: int) -> Panel:
        return replace(make_tab(name, parent, list_edges(parent.outline)[side], -90, depth, (taper, taper)), step=step)

    back = make_wall("back", Box(0, 0, w, h), None, 1)
    left = make_wall("left", Box(w, 0, d, h), "back", 1)
    front = make_wall("front", Box(w + d, 0, w, h), "left", 1)
    right = make_wall("right", Box(2 * w + d, 0, d, h), "front", 1)
    bottom = make_wall("bottom", Box(0, h, w, d), "back", 2)
    lid = make_wall("lid", Box(0, -d, w, d), "back", 3)
    glued = {
        make_flap("seam", back, _LEFT, min(_GLUE, d - 0.5), 60, 1): right,
        make_flap("left foot", left, _BOTTOM, min(_GLUE, w / 3), 45, 2): bottom,
        make_flap("front foot", front, _BOTTOM, min(_GLUE, d - 0.5), 45, 2): bottom,
        make_flap("right foot", right, _BOTTOM, min(_GLUE, w / 3), 45, 2): bottom,
    }
    dust = {
        make_flap(f"{side.name} flap", side, _TOP, min(18, w / 2 - 1, 1.2 * d), 80, 2): lid for side in (left, right)
    }
    tuck = Panel("tuck", _outline_tuck(w, -d, min(_TUCK, h / 3)), "lid", -90, layer=-1, step=2, at=at)
    notched = replace(
        front, outline=(front.outline[0], *_outline_thumb_notch(w + d + w / 2, min(_NOTCH, w / 5)), *front.outline[1:])
    )
    constraints: list[Constraint] = [
        EdgesMeet("right", "back", (list_edges(right.outline)[_RIGHT], list_edges(back.outline)[_LEFT])),
        EdgesMeet("bottom", "front", (list_edges(bottom.outline)[_BOTTOM], list_edges(front.outline)[_BOTTOM])),
        EdgesMeet("lid", "front", (list_edges(lid.outline)[_TOP], list_edges(front.outline)[_TOP])),
        # The tuck shows through the thumb notch, so the proof checks its sides and not where it lands.
        *(EdgesMeet("tuck", side) for side in ("left", "right")),
        *(LiesOn(each.name, target.name) for each, target in (glued | dust).items()),
        *(FacesToward(each, "back", "front") for each in ("back", "left", "right", "bottom", "lid")),
        *(FacesToward(each, "back", "back") for each in ("front", "tuck")),
    ]
    panels = (back, left, notched, right, bottom, lid, tuck, *_number_tabs(glued), *dust)
    pose = Pose(constraints=tuple(constraints))
    return BoxNet(Net(panels, (pose,), "back", "back", (-30, 42)), tuple(each.name for each in glued))


def _number_tabs(tabs: Iterable[Panel]) -> list[Panel]:
    return [replace(tab, tab_number=number) for number, tab in enumerate(tabs, 1)]


def _outline_thumb_notch(x: float, radius: float) -> Polyline:
    """Return the thumb notch: an arc shallower than a half circle, so that the tuck still covers it."""
    return sample_arc((x, -radius / 2), (radius, radius), 150, 30, 16)


def _outline_tuck(w: float, y: float, depth: float) -> Polyline:
    r = min(depth * 0.75, w / 3)
    left, right = (
        sample_arc((x, y - depth + r), (r, r), start, start + 90, 10) for x, start in ((r, 180), (w - r, 270))
    )
    return (0, y), *left, *right, (w, y)


def build_open_box_net(w: float, h: float, d: float, up: bool, at: Position | None) -> BoxNet:
    """Build the net of a face with four walls: a tray if its open side is `up`, or else a lid."""
    face = Panel("face", Box(0, 0, w, h).corners, at=at)
    places = {"left": Box(-d, 0, d, h), "right": Box(w, 0, d, h), "top": Box(0, -d, w, d), "bottom": Box(0, h, w, d)}
    walls = {
        name: Panel(name, box.corners, "face", -90, step=1 if name in ("left", "right") else 2, at=at)
        for name, box in places.items()
    }
    tabs = {
        make_tab(
            f"{end} {side} tab", walls[side], list_edges(walls[side].outline)[edge], -90, min(12, d, w / 2), (70, 70)
        ): end
        for end, edge in (("top", _TOP), ("bottom", _BOTTOM))
        for side in ("left", "right")
    }
    constraints: list[Constraint] = [LiesOn(each.name, end) for each, end in tabs.items()]
    constraints += [EdgesMeet(each.parent or "", end) for each, end in tabs.items()]
    constraints += [FacesToward("face", "back", "top"), *(FacesToward(name, "back", "face") for name in walls)]
    net = Net(
        (face, *walls.values(), *_number_tabs(tabs)),
        (Pose(constraints=tuple(constraints)),),
        up="back" if up else "front",
    )
    return BoxNet(net, tuple(each.name for each in tabs))
