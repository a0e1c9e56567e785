"""A fold pattern: the one source of a piece's cuts, folds, proof and 3D view."""

from collections.abc import Mapping
from dataclasses import field
from typing import Literal

from printgen.model.diagnostic import Position
from printgen.model.geometry import Affine, Box, Edge, Polyline, mirror_x
from printgen.model.records import value_record

PanelSide = Literal["front", "back"]


@value_record
class Panel:
    """A flat polygon, hinged to its `parent` wherever they touch, or only `along` one line.

    `angle` is how far it turns, in degrees: positive for a valley fold, negative for a mountain fold.
    Where panels lie on one another, the higher `layer` is further out on its own front.
    Panels of a lower `step` are folded first. A glue tab has a `tab_number`: the one printed on it, or 0 for none.
    """

    name: str
    outline: Polyline
    parent: str | None = None
    angle: float = 0
    along: Edge | None = None
    holes: tuple[Polyline, ...] = ()
    layer: float = 0
    step: int = 1
    at: Position | None = None
    tab_number: int | None = None


@value_record
class EdgesMeet:
    """Requires that two panels touch along an edge once folded. If `edges` are given, those two must coincide."""

    panel: str
    other: str
    edges: tuple[Edge, Edge] | None = None


@value_record
class LiesOn:
    """Requires that `panel` lies flat on `target` and within it once folded. If `exactly`, it also covers it."""

    panel: str
    target: str
    exactly: bool = False


@value_record
class FacesToward:
    """Requires that this side of `panel` looks towards the panel `toward` once folded."""

    panel: str
    side: PanelSide
    toward: str


Constraint = EdgesMeet | LiesOn | FacesToward


@value_record
class Pose:
    """One finished shape of a net, and the constraints that it must meet.

    `angles` overrides the panels' angles. `preview_angles` does so in pictures only, to leave a door ajar.
    """

    name: str = ""
    constraints: tuple[Constraint, ...] = ()
    angles: Mapping[str, float] = field(default_factory=dict)
    preview_angles: Mapping[str, float] = field(default_factory=dict)


@value_record
class Net:
    """A tree of hinged panels that folds into one or more poses.

    The first panel has no parent. `ground` (the first, if not given) lies level with its side `up` on top. `view` is
    where pictures look from: degrees clockwise round the ground panel from its bottom edge, and degrees above the
    table.
    """

    panels: tuple[Panel, ...]
    poses: tuple[Pose, ...] = (Pose(),)
    ground: str | None = None
    up: PanelSide = "front"
    view: tuple[float, float] = (-28, 38)

    @property
    def bounds(self) -> Box:
        return Box.around(point for panel in self.panels for point in panel.outline)

    @property
    def flip(self) -> Affine:
        """The transform from the net's coordinates to those of its back. It is its own inverse."""
        return mirror_x(2 * self.bounds.center[0])

    def __getitem__(self, name: str) -> Panel:
        return {panel.name: panel for panel in self.panels}[name]
