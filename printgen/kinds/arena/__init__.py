"""The arena kind: boards that fold up into walls and floors."""

from dataclasses import replace

from printgen.kinds import PartContext
from printgen.kinds.arena import blocks, gatehouse, panels, tray
from printgen.kinds.arena.spec import ArenaSpec
from printgen.kinds.common.specs import find_inapplicable_keys
from printgen.model.piece import Part
from printgen.source import limits

SPEC = ArenaSpec

_MAKERS = {"gatehouse": gatehouse.make, "tray": tray.make, "panels": panels.make, "blocks": blocks.make}
_ONLY_FOR = {
    "fold": ("gatehouse", "tray", "blocks"),
    "wall": ("gatehouse", "tray"),
    "outside": ("gatehouse", "tray", "panels"),
    "dimensions": ("gatehouse", "tray", "panels"),
    **dict.fromkeys(("width", "depth", "flap", "yard", "rim", "door"), ("gatehouse",)),
    "squares": ("tray", "blocks"),
    "openings": ("tray",),
    "blocks": ("blocks",),
}
_ELSEWHERE = {
    "squares": "a gatehouse's floors follow from its width, depth and yard; add fold: tray for a tray",
    "openings": "a gatehouse has a door; add fold: tray for a tray",
    "blocks": "they need fold: blocks",
    "door": "a tray has openings",
    "width": "a tray's size is set by squares: [columns, rows]",
    "depth": "a tray's size is set by squares: [columns, rows]",
}


def make(spec: ArenaSpec, context: PartContext) -> Part:
    """Build a gatehouse, a tray, blocks or the user's own panels, and report keys that do not apply to it."""
    own = spec.is_given("panels")
    sort = "panels" if own else "blocks" if spec.blocks and not spec.is_given("fold") else spec.fold
    name = {"panels": "an arena with its own panels", "blocks": "an arena of blocks"}.get(sort, f"a {sort}")
    for each in filter(None, (spec, spec.inside, spec.outside)):
        for key in find_inapplicable_keys(each, sort, _ONLY_FOR):
            hint = "remove it" if own or sort == "blocks" or key not in _ELSEWHERE else f"remove it: {_ELSEWHERE[key]}"
            context.render.report.error("unknown-key", f"{key} means nothing for {name}", each.at(key), hint)
    part = _MAKERS[sort](spec, context)
    limits.enforce(part.count * spec.copies, limits.PIECES, "this part", "pieces", spec.at("copies"))
    part = replace(part, pieces=tuple(replace(piece, copies=piece.copies * spec.copies) for piece in part.pieces))
    return replace(part, arrange="pack") if part.count > 1 else part
