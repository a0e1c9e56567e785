"""Draws the picture of each step: plain paper, with what moves or is glued in colour."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from printgen.art.context import RenderContext
from printgen.guide.steps import FoldStep
from printgen.model.assembly import AssembledObject
from printgen.model.color import Color
from printgen.model.drawing import Figure
from printgen.model.geometry import Point
from printgen.model.geometry3d import RigidTransform, Vector, add, average_vectors, dot
from printgen.model.net import LiesOn, Panel, Pose
from printgen.model.piece import Part
from printgen.nets.fold import fold_net
from printgen.nets.hinges import signed_area
from printgen.nets.projection import PosedPiece, draw_folded, make_screen, pose_objects

_PAPER = Color.from_hex("#e6dfd0")
_GLUE = Color.from_hex("#e8833a")
_MOVED = Color.from_hex("#f5d58c")
# How far a piece is drawn from its place, as it is about to be glued there.
_APART = 12
_MOST_CALLOUTS = 5


class StepPicture(NamedTuple):
    """A step's picture and caption. `callouts` are tabs' numbers, each at a point of the picture."""

    figure: Figure
    caption: str
    callouts: tuple[tuple[str, Point], ...] = ()


def format_numbers(numbers: Sequence[int]) -> str:
    """Write numbers as in "1, 2" or "3–6, 9"."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)


def draw_fold_step(posed: PosedPiece, step: FoldStep, render: RenderContext) -> StepPicture:
    net = posed.piece.net
    assert net
    bent = posed._replace(piece=replace(posed.piece, net=replace(net, poses=(Pose(angles=step.angles),))), pose=0)
    if step.joins:
        return draw_gluing([bent], step.joins, render)
    view = (net.view[0], -32) if step.action == "feet" else net.view
    tints = dict.fromkeys(step.moved, _GLUE if step.action == "feet" else _MOVED)
    return StepPicture(_draw_plain([bent], tints, view), render.get_label(f"steps.{step.action}"))


def draw_gluing(
    scene: Sequence[PosedPiece], joins: Sequence[LiesOn], render: RenderContext, new: Collection[str] = ()
) -> StepPicture:
    """Draw tabs and the faces that they go under, from where they show best. `new` panels are being added."""
    placed = {name: entry for posed in scene for name, entry in _place_panels(posed).items()}
    view = _choose_view(placed, joins)
    tints = dict.fromkeys(new or [join.target for join in joins], _MOVED) | {join.panel: _GLUE for join in joins}
    tabs = [placed[join.panel] for join in joins]
    callouts = tuple((str(tab.tab_number), make_screen(view).project(frame(_find_middle(tab)))) for tab, frame in tabs)
    numbers = format_numbers([tab.tab_number or 0 for tab, _ in tabs])
    caption = render.get_label("steps.glue-many" if joins[1:] else "steps.glue-one", numbers=numbers)
    return StepPicture(_draw_plain(scene, tints, view), caption, callouts * (len(callouts) <= _MOST_CALLOUTS))


def _choose_view(placed: Mapping[str, tuple[Panel, RigidTransform]], joins: Sequence[LiesOn]) -> tuple[float, float]:
    """Return the view, of a few from the side of the joins, in which they and the other panels are least edge-on."""
    outward: Vector = (0, 0, -0.01)
    for join in joins:
        tab = placed[join.panel][0]
        for name in (tab.parent or tab.name, join.target):
            outward = add(outward, placed[name][1].normal, 1 if tab.angle <= 0 else -1)
    around = math.degrees(math.atan2(-outward[0], outward[1]))
    above = math.degrees(math.atan2(-outward[2], math.hypot(*outward[:2])))
    weights = {name: math.sqrt(abs(signed_area(panel.outline))) for name, (panel, _) in placed.items()}
    whole = sum(weights.values())
    weights |= {name: whole / len(joins) / 2 for join in joins for name in (join.panel, join.target)}

    def measure_clarity(view: tuple[float, float]) -> float:
        eye = make_screen(view).normal
        return round(
            sum(weights[name] * math.sqrt(abs(dot(frame.normal, eye))) for name, (_, frame) in placed.items()), 3
        )

    tilts = (math.copysign(tilt, above + 40) for tilt in (24, min(58, max(38, abs(above)))))
    return max(((around + turn, tilt) for tilt in tilts for turn in (-15, 15, -38, 38)), key=measure_clarity)


def move_apart(posed: PosedPiece, others: Sequence[PosedPiece], joins: Sequence[LiesOn]) -> PosedPiece:
    """Return a piece moved a little away from the others: straight off their panel, if it is glued on only one."""
    mine, theirs = _find_center([posed]), _find_center(others)
    away = add(mine, theirs, -1)
    panels = {name: frame for other in others for name, (_, frame) in _place_panels(other).items()}
    if len(targets := {join.target for join in joins}) == 1 and (frame := panels.get(targets.pop())):
        away = add((0, 0, 0), frame.normal, frame.signed_distance(mine))
    shift = add((0, 0, 0), away, _APART / (math.hypot(*away) or 1))
    return posed._replace(place=RigidTransform(shift) @ posed.motion)


def draw_placing(part: Part, standing: Sequence[AssembledObject], new: Sequence[AssembledObject]) -> Figure:
    """Draw things in their places, with the new ones in colour."""
    assert part.assembly
    scene = [
        posed._replace(tints={"": color})
        for objects, color in ((standing, _PAPER), (new, _GLUE.lighten(0.25)))
        for posed in pose_objects(part, objects)
    ]
    return draw_folded(scene, part.assembly.view)


def draw_parts_apart(groups: Sequence[Sequence[PosedPiece]], view: tuple[float, float]) -> Figure:
    """Draw solids one above another in the order that they stand, with a gap where they are glued."""
    levels = sorted({round(_find_center(each)[2]) for each in groups}, reverse=True)
    scene = [
        posed._replace(
            place=RigidTransform((0, 0, -_APART * levels.index(round(_find_center(each)[2])))) @ posed.motion
        )
        for each in groups
        for posed in each
    ]
    return draw_folded(scene, view)


def _draw_plain(scene: Sequence[PosedPiece], tints: Mapping[str, Color], view: tuple[float, float]) -> Figure:
    return draw_folded([posed._replace(tints={"": _PAPER, **tints}) for posed in scene], view)


def _place_panels(posed: PosedPiece) -> dict[str, tuple[Panel, RigidTransform]]:
    if (net := posed.piece.net) is None:
        return {posed.piece.name: (Panel(posed.piece.name, posed.piece.box.corners), posed.motion)}
    frames = fold_net(net, net.poses[posed.pose].angles)
    return {panel.name: (panel, posed.motion @ frames[panel.name]) for panel in net.panels}


def _find_middle(panel: Panel) -> Point:
    import shapely

    middle = shapely.Polygon(panel.outline).centroid
    return middle.x, middle.y


def _find_center(scene: Sequence[PosedPiece]) -> Vector:
    corners = [frame(p) for posed in scene for panel, frame in _place_panels(posed).values() for p in panel.outline]
    return average_vectors(corners)
