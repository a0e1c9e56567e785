"""The scenery kind: bundled models and the user's own meshes, unfolded."""

import math
from collections.abc import Sequence
from itertools import accumulate

from printgen.kinds import PartContext, make_each
from printgen.kinds.common.models import fold_model, measure_model
from printgen.kinds.common.solid_pieces import FoldedObject
from printgen.kinds.common.surface import Surface
from printgen.kinds.scenery.mesh import fold_mesh
from printgen.kinds.scenery.spec import SceneryItemSpec, ScenerySpec
from printgen.layout.banner import shorten_text
from printgen.model.assembly import AssembledObject, Assembly
from printgen.model.geometry import Box
from printgen.model.geometry3d import RigidTransform
from printgen.model.piece import Part
from printgen.nets.fold import list_folded_corners
from printgen.nets.projection import MOST_SHOWN
from printgen.source import limits
from printgen.text.markup import strip_markup

SPEC = ScenerySpec
_GAP = 12
_MOST_IN_A_ROW = 7


def make(spec: ScenerySpec, context: PartContext) -> Part:
    """Return the pieces of every item, and all their copies stood side by side."""
    count = sum(item.copies for item in spec.items)
    limits.enforce(count, limits.PIECES, "this part", "things", spec.at("items"))

    def fold_item(item: SceneryItemSpec, number: int) -> FoldedObject:
        title = shorten_text(strip_markup(item.name), 40) if item.name else None
        if item.mesh:
            return fold_mesh(item, item.mesh, title, context)
        assert item.model
        zoom = item.height / measure_model(item.model)[2] if item.height else 1
        surface = Surface.model_construct(texture=item.texture, color=item.color)
        return fold_model(
            item.model, context, copies=item.copies, zoom=zoom, surface=surface, title=title, at=item.at()
        )

    things = make_each(spec.items, fold_item, context.render.report)
    return Part(
        tuple(piece for thing in things for piece in thing.pieces),
        advice=(context.render.get_label("scenery.fold"),),
        facts={"items": count},
        assembly=Assembly(_stand_in_rows(things), view=(-20, 30), glued=False),
    )


def _stand_in_rows(things: Sequence[FoldedObject]) -> tuple[AssembledObject, ...]:
    """Stand every copy on the table: one of each thing, and then the second copies, and so on."""
    firsts = list(accumulate((len(thing.pieces) for thing in things), initial=0))
    sizes = [_measure_object(thing) for thing in things]
    order = sorted((copy, -sizes[n][1], n) for n, thing in enumerate(things) for copy in range(thing.pieces[0].copies))
    # The things that the preview will show are arranged with the tallest at the back.
    order[:MOST_SHOWN] = sorted(order[:MOST_SHOWN], key=lambda entry: entry[1:])
    across = min(_MOST_IN_A_ROW, math.ceil(math.sqrt(2.5 * len(order))))
    objects, y = [], 0.0
    for start in range(0, len(order), across or 1):
        row = [n for _, _, n in order[start : start + across]]
        x = -sum(sizes[n][0].w + _GAP for n in row) / 2
        # A row stands well in front of the last, so that it hides little of it.
        y += max(sizes[n][0].h + 1.3 * sizes[n][1] for n in row) + _GAP
        for n in row:
            box = sizes[n][0]
            objects.append(things[n].stand(firsts[n], RigidTransform((x - box.x + 0.36 * y, y - box.bottom, 0))))
            x += box.w + _GAP
    return tuple(objects)


def _measure_object(thing: FoldedObject) -> tuple[Box, float]:
    """Return the box that a thing covers on the table, and its height."""
    placed = zip(thing.pieces, thing.places, strict=True)
    corners = [corner for piece, place in placed if piece.net for corner in list_folded_corners(piece.net, place)]
    return Box.around((x, y) for x, y, _ in corners), round(-min(z for _, _, z in corners), 6)
