"""Finds where a net's panels are joined, and so where it is cut and where it is folded."""

from collections.abc import Iterator
from functools import lru_cache

from printgen.model.diagnostic import KitError, suggest_name
from printgen.model.geometry import Edge, Polyline, list_edges
from printgen.model.lines import CutFoldLines, find_overlap, merge_segments
from printgen.model.net import Net, Panel
from printgen.model.polar import project_on_edge
from printgen.model.records import value_record


@value_record
class Hinge:
    """The stretches of one straight line that join `panel` to its parent. Along each, `panel` is on the right."""

    panel: Panel
    stretches: tuple[Edge, ...]


def signed_area(ring: Polyline) -> float:
    """Return the area of a ring: positive if it runs clockwise on the page."""
    return sum(ax * by - bx * ay for (ax, ay), (bx, by) in list_edges(ring)) / 2


def list_panel_edges(panel: Panel) -> list[Edge]:
    """Return every edge of a panel and its holes, each directed so that the panel is on its right."""
    rings = [(panel.outline, 1), *((hole, -1) for hole in panel.holes)]
    return [edge for ring, sign in rings for edge in list_edges(ring if signed_area(ring) * sign > 0 else ring[::-1])]


def find_hinges(net: Net) -> list[Hinge]:
    """Return a net's hinges, parents before children. Raise KitError if a panel is not properly joined."""
    root, *others = net.panels
    panels = {panel.name: panel for panel in net.panels}
    children: dict[str | None, list[Panel]] = {}
    for panel in others:
        if panel.parent is None:
            message = f"the panel {panel.name} is not joined to {root.name}"
            hint = "give it a hinge: the name of a panel that it touches. A separate piece needs glue or copies"
            raise KitError("fold-loose", message, panel.at, hint)
        if panel.parent not in panels:
            message = f'{panel.name} is hinged to "{panel.parent}", which is not a panel'
            raise KitError("fold-loose", message, panel.at, suggest_name(panel.parent, panels))
        children.setdefault(panel.parent, []).append(panel)
    found = list(_walk_hinges(root, children))
    if loose := [panel for group in children.values() for panel in group]:
        message = f"the panels {', '.join(panel.name for panel in loose)} are not joined to {root.name}"
        raise KitError("fold-loose", message, loose[0].at, "their hinges go round in a circle: hinge one to the rest")
    return found


def _walk_hinges(root: Panel, children: dict[str | None, list[Panel]]) -> Iterator[Hinge]:
    queue = [root]
    for parent in queue:
        for panel in children.pop(parent.name, []):
            queue.append(panel)
            yield Hinge(panel, _find_shared_edges(panel, parent))


@lru_cache(maxsize=1024)
def _find_shared_edges(panel: Panel, parent: Panel) -> tuple[Edge, ...]:
    theirs = list_panel_edges(parent)
    stretches = [common for mine in list_panel_edges(panel) for edge in theirs if (common := find_overlap(mine, edge))]
    if panel.along:
        stretches = [common for stretch in stretches if (common := find_overlap(stretch, panel.along))]
    if not stretches:
        message = f"{panel.name} is hinged to {parent.name}, but they share no edge"
        raise KitError("fold-hinge", message, panel.at, "move one so that they touch, or hinge it to another panel")
    if any(abs(project_on_edge(point, stretches[0])[1]) > 0.01 for stretch in stretches for point in stretch):
        message = f"{panel.name} touches {parent.name} along more than one line"
        raise KitError("fold-hinge", message, panel.at, "say which is the hinge with along: [[x, y], [x, y]]")
    return tuple(stretches)


def compute_net_lines(net: Net) -> CutFoldLines:
    """Return a net's cut and fold lines.

    Cuts are panel edges minus hinges: the outline of the merged panels would lose the slits.
    """
    joined = find_hinges(net)

    def merge_folds(sign: int) -> tuple[Polyline, ...]:
        return merge_segments(edge for hinge in joined if hinge.panel.angle * sign > 0 for edge in hinge.stretches)

    every_edge = (edge for panel in net.panels for edge in list_panel_edges(panel))
    return CutFoldLines(
        merge_segments(every_edge, (edge for hinge in joined for edge in hinge.stretches)),
        merge_folds(1),
        merge_folds(-1),
    )
