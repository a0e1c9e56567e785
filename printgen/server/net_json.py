"""Nets and assemblies as data for the page, which folds them in the browser."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from printgen.model.assembly import Assembly
from printgen.model.drawing import Figure, group
from printgen.model.net import Net, Panel
from printgen.model.piece import Piece
from printgen.nets.fold import compute_preview_angles
from printgen.nets.hinges import find_hinges


def scene_to_json(
    pieces: Sequence[Piece], assembly: Assembly, register_figure: Callable[[Callable[[], Figure]], int]
) -> dict[str, Any]:
    """Return each piece that is placed, with the pictures of its two sides, and where its copies stand."""

    def describe_piece(piece: Piece) -> dict[str, Any]:
        outline, *holes = (ring[:-1] for ring in piece.silhouette.flatten(0.1))
        net = piece.net or Net((Panel(piece.name, outline, holes=tuple(holes)),))
        # Both sides in the net's own coordinates, so that a panel is at one place in the two pictures.
        sides = piece.front, piece.back and (group(piece.back, piece.flip),)
        return _net_to_json(net) | {
            "skins": [register_figure(partial(Figure, s, net.bounds)) if s else None for s in sides]
        }

    placed = {index: number for number, index in enumerate(dict.fromkeys(each.piece for each in assembly.placements))}
    return {
        "view": assembly.view,
        "nets": [describe_piece(pieces[index]) for index in placed],
        "placements": [
            {"net": placed[each.piece], "pose": each.pose, "place": each.place._asdict()}
            for each in assembly.placements
        ],
    }


def _net_to_json(net: Net) -> dict[str, Any]:
    """Return a net's panels and poses as JSON data.

    Parents come before their children. A pose's `stages` are every panel's angle at the end of each step.
    """
    joined = find_hinges(net)
    panels = [net.panels[0], *(hinge.panel for hinge in joined)]
    axes = [None, *(hinge.stretches[0] for hinge in joined)]
    number = {panel.name: index for index, panel in enumerate(panels)}
    steps = len({panel.step for panel in panels[1:]}) or 1
    return {
        "bounds": net.bounds,
        "ground": number[net.ground or panels[0].name],
        "up": net.up,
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
