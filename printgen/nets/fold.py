"""Folds a net into three dimensions, by walking down its tree of hinges."""

from collections.abc import Mapping

from printgen.model.geometry3d import RigidTransform, Vector, rotate_about_hinge
from printgen.model.net import Net, Pose
from printgen.nets.hinges import find_hinges

PanelTransforms = dict[str, RigidTransform]
_TURNED_OVER = RigidTransform(x=(-1, 0, 0))


def fold_net(net: Net, angles: Mapping[str, float] | None = None) -> PanelTransforms:
    """Return each panel's place in space once folded. `angles` overrides the panels' angles.

    The ground panel stays in z = 0 with its upper side towards negative z.
    """
    angles = angles or {}
    frames = {net.panels[0].name: RigidTransform()}
    for hinge in find_hinges(net):
        panel = hinge.panel
        frames[panel.name] = frames[panel.parent or ""] @ rotate_about_hinge(
            hinge.stretches[0], angles.get(panel.name, panel.angle)
        )
    level = frames[net.ground or net.panels[0].name].inverse()
    if net.up == "back":
        level = _TURNED_OVER @ level
    return {name: level @ frame for name, frame in frames.items()}


def list_folded_corners(net: Net, place: RigidTransform) -> list[Vector]:
    """Return the corners of every panel, once the net is folded and moved by `place`."""
    frames = fold_net(net)
    return [(place @ frames[panel.name])(point) for panel in net.panels for point in panel.outline]


def compute_preview_angles(net: Net, pose: Pose, progress: float = 1) -> dict[str, float]:
    """Return the angles for a picture of the net between flat (0) and finished (1), folding step by step."""
    steps = sorted({panel.step for panel in net.panels[1:]})
    final = {panel.name: panel.angle for panel in net.panels} | dict(pose.angles) | dict(pose.preview_angles)
    return {
        panel.name: final[panel.name] * min(1, max(0, progress * len(steps) - steps.index(panel.step)))
        for panel in net.panels[1:]
    }
