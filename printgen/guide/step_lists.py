"""Lists the pictured steps that make one thing, and those that stand several on a floor."""

import math
from collections.abc import Sequence

from printgen.art.context import RenderContext
from printgen.guide.step_pictures import (
    StepPicture,
    draw_fold_step,
    draw_gluing,
    draw_parts_apart,
    draw_placing,
    move_apart,
)
from printgen.guide.steps import list_fold_steps
from printgen.guide.thumbnails import ThumbnailPainter
from printgen.layout.banner import shorten_text
from printgen.model.assembly import AssembledObject
from printgen.model.net import LiesOn
from printgen.model.piece import Part, Piece
from printgen.nets.projection import PosedPiece, pose_objects
from printgen.previews import arrange_in_rows

_MOST_POSES = 3
# The most pictures of gluing: for one piece, and for all of a thing's pieces together.
_MOST_GLUINGS, _MOST_GLUINGS_IN_ALL = 8, 11
_MOST_PIECES_FOLDED = 6
_MOST_ADDITIONS = 12


def list_piece_steps(piece: Piece, pictures: ThumbnailPainter, render: RenderContext) -> list[StepPicture]:
    """Return the steps for a piece that is complete in itself, ending with each of its poses."""
    assert piece.net
    steps = [StepPicture(pictures.draw_flat(piece), render.get_label("steps.cut"))]
    steps += (draw_fold_step(PosedPiece(piece), step, render) for step in list_fold_steps(piece.net, _MOST_GLUINGS))
    for index, pose in enumerate(poses := piece.net.poses[:_MOST_POSES]):
        name = "guide.done-as" if pose.name and len(poses) > 1 else "guide.done"
        caption = render.get_label(name, pose=shorten_text(pose.name, 24))
        steps.append(StepPicture(pictures.draw_folded([PosedPiece(piece, pose=index)]), caption))
    return steps


def list_object_steps(
    part: Part, thing: AssembledObject, pictures: ThumbnailPainter, render: RenderContext
) -> list[StepPicture]:
    """Return the steps for a thing of one or more pieces: each is folded, and then they are glued together."""
    whole = pose_objects(part, [thing])
    # A piece that stands in several places is shown being folded only once.
    scene = list({posed.piece: posed for posed in reversed(whole)}.values())[::-1]
    flats = arrange_in_rows([pictures.draw_flat(posed.piece) for posed in scene], 1.1)
    steps = [StepPicture(flats, render.get_label("steps.cut" if len(scene) == 1 else "steps.cut-and-crease"))]
    most = min(_MOST_GLUINGS, max(2, _MOST_GLUINGS_IN_ALL // len(scene)))

    def name_pieces(picture: StepPicture, pieces: Sequence[PosedPiece]) -> StepPicture:
        which = ", ".join(posed.piece.name.removeprefix(thing.name).strip(" ,") for posed in pieces)
        caption = render.get_label("steps.of-piece", piece=shorten_text(which, 40), step=picture.caption)
        return picture._replace(caption=caption) if scene[1:] and which else picture

    for posed in scene:
        folds = list_fold_steps(posed.piece.net, most) if posed.piece.net else []
        if len(scene) > _MOST_PIECES_FOLDED:
            folds = [step for step in list_fold_steps(posed.piece.net, 1) if step.joins] if posed.piece.net else []
        for step in (step for step in folds if len(scene) == 1 or step.action != "crease"):
            steps.append(name_pieces(draw_fold_step(posed, step, render), [posed]))
    groups = _group_by_tabs(scene, thing.joins)
    for members in groups:
        size = math.ceil((len(members) - 1) / _MOST_ADDITIONS) or 1
        for start in range(1, len(members), size):
            old, new = members[:start], members[start : start + size]
            before, after = _list_panel_names(old), _list_panel_names(old + new)
            joins = [j for j in thing.joins if {j.panel, j.target} <= after and not {j.panel, j.target} <= before]
            picture = draw_gluing(
                [*old, *(move_apart(posed, old, joins) for posed in new)], joins, render, after - before
            )
            steps.append(name_pieces(picture, new))
    view = (-28.0, 28.0)
    if groups[1:]:
        steps.append(
            StepPicture(pictures.simplify_figure(draw_parts_apart(groups, view)), render.get_label("steps.together"))
        )
    return [*steps, StepPicture(pictures.draw_folded(whole, view), render.get_label("guide.done"))]


def _list_panel_names(scene: Sequence[PosedPiece]) -> set[str]:
    return {panel.name for posed in scene if posed.piece.net for panel in posed.piece.net.panels}


def _group_by_tabs(scene: Sequence[PosedPiece], joins: Sequence[LiesOn]) -> list[list[PosedPiece]]:
    """Group the pieces that tabs hold together, each after one that it is glued to."""
    owners = {name: index for index, posed in enumerate(scene) for name in _list_panel_names([posed])}
    links = [{owners[join.panel], owners[join.target]} for join in joins if {join.panel, join.target} <= owners.keys()]
    waiting, groups = list(range(len(scene))), []
    while waiting:
        members = [waiting.pop(0)]
        while found := [n for n in waiting if any(n in link and not link.isdisjoint(members) for link in links)]:
            members.append(waiting.pop(waiting.index(found[0])))
        groups.append([scene[index] for index in members])
    return groups


def list_placing_steps(part: Part, render: RenderContext) -> list[StepPicture]:
    """Return the steps in which each thing is glued on those before it."""
    assert part.assembly
    objects = part.assembly.objects
    size = math.ceil((len(objects) - 1) / _MOST_ADDITIONS)
    return [
        StepPicture(
            draw_placing(part, objects[:start], new := objects[start : start + size]),
            render.get_label("steps.place", name=" … ".join(dict.fromkeys((new[0].name, new[-1].name)))),
        )
        for start in range(1, len(objects), size)
    ]
