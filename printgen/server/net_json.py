"""A net as data for page/fold.js, which folds it in the browser."""

from typing import Any

from printgen.model.net import Net
from printgen.nets.fold import compute_preview_angles
from printgen.nets.hinges import find_hinges


def net_to_json(net: Net) -> dict[str, Any]:
    """Return a net's panels and poses as JSON data.

    Parents come before their children. A pose's `stages` are every panel's angle at the end of each step.
    """
    joined = find_hinges(net)
    panels = [net.panels[0], *(hinge.panel for hinge in joined)]
    axes = [None, *(hinge.stretches[0] for hinge in joined)]
    number = {panel.name: index for index, panel in enumerate(panels)}
    steps = len({panel.step for panel in panels[1:]})
    return {
        "bounds": net.bounds,
        "ground": number[net.ground or panels[0].name],
        "up": net.up,
        "view": net.view,
        "panels": [
            {
                "name": panel.name,
                "rings": [panel.outline, *panel.holes],
                "parent": number.get(panel.parent or ""),
                "axis": axis,
                "layer": panel.layer,
            }
            for panel, axis in zip(panels, axes, strict=True)
        ],
        "poses": [
            {
                "name": pose.name,
                "stages": [
                    [angles.get(panel.name, 0) for panel in panels]
                    for angles in (compute_preview_angles(net, pose, step / steps) for step in range(steps + 1))
                ],
            }
            for pose in net.poses
        ],
    }
