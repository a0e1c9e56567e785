"""The arena kind: boards that fold up into walls and floors."""

from printgen.kinds import PartContext
from printgen.kinds.arena import gatehouse, panels, tray
from printgen.kinds.arena.spec import ArenaSpec
from printgen.kinds.common.specs import find_inapplicable_keys
from printgen.model.piece import Part

SPEC = ArenaSpec

_MAKERS = {"gatehouse": gatehouse.make, "tray": tray.make, "panels": panels.make}
_ONLY_FOR = {
    **dict.fromkeys(("fold", "wall"), ("gatehouse", "tray")),
    **dict.fromkeys(("width", "depth", "flap", "yard", "rim", "door"), ("gatehouse",)),
    **dict.fromkeys(("squares", "openings"), ("tray",)),
}
_ELSEWHERE = {
    "squares": "a gatehouse's floors follow from its width, depth and yard; add fold: tray for a tray",
    "openings": "a gatehouse has a door; add fold: tray for a tray",
    "door": "a tray has openings",
    "width": "a tray's size is set by squares: [columns, rows]",
    "depth": "a tray's size is set by squares: [columns, rows]",
}


def make(spec: ArenaSpec, context: PartContext) -> Part:
    """Build a gatehouse, a tray or the user's own panels, and report keys that do not apply to it."""
    own = spec.is_given("panels")
    sort, name = ("panels", "an arena with its own panels") if own else (spec.fold, f"a {spec.fold}")
    for each in filter(None, (spec, spec.inside, spec.outside)):
        for key in find_inapplicable_keys(each, sort, _ONLY_FOR):
            hint = "remove it" if own or key not in _ELSEWHERE else f"remove it: {_ELSEWHERE[key]}"
            context.render.report.error("unknown-key", f"{key} means nothing for {name}", each.at(key), hint)
    return _MAKERS[sort](spec, context)
