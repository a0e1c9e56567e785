"""Makes the painted pieces of something built from solids: a block, a model or a mesh."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from printgen.art.joins import paint_net_body
from printgen.imposition.sheet_plan import CAPTION_ROOM
from printgen.kinds import PartContext
from printgen.kinds.common.glued_faces import GluePatch, draw_face_patches, iter_contacts
from printgen.kinds.common.net_marks import CAPTION_STYLE, NET_MARGIN, NetMarker, format_join_number
from printgen.kinds.common.skins import Skin, draw_skins
from printgen.model.assembly import AssembledObject, PiecePlacement
from printgen.model.diagnostic import Position
from printgen.model.drawing import Drawing, Item, PathItem, group
from printgen.model.geometry import Box
from printgen.model.geometry3d import RigidTransform
from printgen.model.net import LiesOn
from printgen.model.outline import join_outlines, polygon
from printgen.model.piece import Piece
from printgen.nets.net_builder import Unfolding
from printgen.nets.piece import make_net_piece
from printgen.nets.solid import NO_FEET, ClosedSolid, SolidFace
from printgen.nets.tab_shapes import measure_tab_depth
from printgen.nets.unfolder import unfold_solid
from printgen.source.square_names import format_column

_BLEED = 0.8
_FIDDLY = 2
_FEW_FACES = 24
_CAPTION_HEIGHT = 3.4
FacePainter = Callable[[SolidFace], Drawing]


class PaintedSolid(NamedTuple):
    """A solid, the skins that its faces name, and two painters that draw on a face in its own coordinates.

    `details` go over the skin. `squares` go over everything, even the user's painting.
    """

    solid: ClosedSolid
    skins: Mapping[str, Skin]
    details: FacePainter = lambda face: ()
    squares: FacePainter = lambda face: ()


@dataclass(frozen=True)
class FoldedObject:
    """The pieces of one thing, with the motion that takes each to its place in the solids' own space."""

    name: str
    pieces: tuple[Piece, ...]
    places: tuple[RigidTransform, ...]
    joins: tuple[LiesOn, ...]

    def stand(self, first: int, place: RigidTransform = RigidTransform()) -> AssembledObject:  # noqa: B008 (a tuple)
        """Return one copy, moved by `place`. `first` is the index of its first piece among the part's."""
        placements = (PiecePlacement(first + number, place @ own) for number, own in enumerate(self.places))
        return AssembledObject(self.name, tuple(placements), self.joins)


def dress_solid(solid: ClosedSolid, choose: Callable[[SolidFace], str | None]) -> ClosedSolid:
    """Return the solid with each face in the skin that `choose` names, or left open if that is None or `NO_FEET`."""
    skins = ((face, choose(face)) for face in solid.faces)
    return replace(
        solid, faces=tuple(replace(face, skin=skin or "", is_open=skin in (None, NO_FEET)) for face, skin in skins)
    )


def check_name(name: str, context: PartContext, at: Position | None) -> None:
    """Report a name's faults at `at`. The captions and the guide that print it do not know where it was typed."""
    context.render.typesetter.wrap(name, math.inf, CAPTION_STYLE, at)


def fold_solids(
    name: str,
    solids: Sequence[PaintedSolid],
    context: PartContext,
    *,
    copies: int = 1,
    at: Position | None = None,
    letter: str = "",
    patches: Sequence[GluePatch] = (),
) -> FoldedObject:
    """Unfold and paint solids that are glued into one thing. Where two of them touch, both are hatched and lettered.

    `letter` is printed on the tabs along an open face, and `patches` are where other things are glued on this one.
    """
    check_name(name, context, at)
    width, height = context.settings.printable_size
    spare = 2 * NET_MARGIN + _CAPTION_HEIGHT
    room = width - spare, height - spare - CAPTION_ROOM
    unfoldings: list[Unfolding] = []
    for number, each in enumerate(solids, 1):
        first = 1 + sum(len(done.joins) for done in unfoldings)
        unfoldings.append(unfold_solid(each.solid, room, at, first, f"solid {number} " * (len(solids) > 1)))
    contacts = iter_contacts([each.solid for each in solids])
    patches = [
        *patches,
        *(GluePatch(*contact, format_column(number).lower()) for number, contact in enumerate(contacts)),
    ]
    count, pieces = sum(len(each.pieces) for each in unfoldings), list[Piece]()
    for painted, unfolding in zip(solids, unfoldings, strict=True):
        covers = draw_skins(unfolding, painted.skins)
        for index in range(len(unfolding.pieces)):
            label = name + f" {len(pieces) + 1}/{count}" * (count > 1)
            piece = _paint_piece(label, painted, unfolding, index, covers, letter, patches, context)
            pieces.append(replace(piece, copies=copies, at=at))
    _report_small_tabs(name, unfoldings, context, at)
    joins = (join for each in unfoldings for join in each.joins if join.piece != join.target_piece)
    places = tuple(piece.place for each in unfoldings for piece in each.pieces)
    return FoldedObject(name, tuple(pieces), places, tuple(LiesOn(join.tab.name, join.target) for join in joins))


def _paint_piece(
    label: str,
    painted: PaintedSolid,
    unfolding: Unfolding,
    index: int,
    covers: Mapping[int, Item],
    letter: str,
    patches: Sequence[GluePatch],
    context: PartContext,
) -> Piece:
    (net, places, _), typesetter = unfolding.pieces[index], context.render.typesetter
    marker = NetMarker(net, typesetter)
    bleeds = list[Drawing]()
    artwork = list[Item]()
    overlay = list[Item]()
    for number, place in places.items():
        face = unfolding.solid.faces[number]
        shape = join_outlines(map(polygon, face.outlines))
        bleeds.append(paint_net_body(shape.transform(place), painted.skins[face.skin].tone, _BLEED, ()))
        artwork.append(group([covers[number], *painted.details(face)], place, shape))
        if marks := painted.squares(face) + draw_face_patches(patches, face, typesetter):
            overlay.append(group(marks, place, shape))
    tabs = [
        marker.draw_tab(join.tab.outline, format_join_number(join)) for join in unfolding.joins if join.piece == index
    ]
    tabs += [marker.draw_tab(panel.outline, letter) for panel in net.panels if panel.tab_number == 0]
    for join in (join for join in unfolding.joins if join.target_piece == index):
        text = format_join_number(join)
        # On a small net, the way that it folds shows where a tab goes, so a number need not mark the model.
        is_plain = join.piece == index and len(places) <= _FEW_FACES
        overlay += marker.draw_beside_edge(join.edge, text) or marker.draw_inside_edge(join.edge, text * (not is_plain))
    box = net.bounds
    if not (caption := marker.draw_caption_close(label)):
        words = typesetter.wrap(label, box.w + NET_MARGIN, CAPTION_STYLE)
        caption = words.draw(Box(box.x, box.bottom + NET_MARGIN, box.w + NET_MARGIN, words.height))
        box = box._replace(h=box.h + words.height + 0.4)
    # Only the stroke of the overrun is kept: its fill would cover a face's holes.
    overruns = (replace(inner, fill=None) for _, inner in bleeds if isinstance(inner, PathItem))
    front = (*(beyond for beyond, _ in bleeds), *tabs, *overruns, *artwork, *overlay, *caption)
    return replace(make_net_piece(label, net, front, bleed=NET_MARGIN, overlays=(tuple(overlay), ())), box=box)


def _report_small_tabs(name: str, unfoldings: Sequence[Unfolding], context: PartContext, at: Position | None) -> None:
    depths = [measure_tab_depth(join.tab.outline) for each in unfoldings for join in each.joins]
    if small := sum(depth < _FIDDLY for depth in depths):
        report = context.render.report
        message = f"{small} of the {len(depths)} tabs of {name} are under {_FIDDLY} mm deep, which is hard to glue"
        add_message = report.warning if small > len(depths) / 2 else report.note
        add_message("small-tabs", message, at, "make it larger, or give it fewer and larger faces")
