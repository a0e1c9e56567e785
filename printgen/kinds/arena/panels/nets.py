"""Builds the nets of a user's own panels."""

from dataclasses import replace

from printgen.kinds.arena.spec import ArenaSpec, PanelSpec
from printgen.model.diagnostic import AlreadyReported, KitError, LocatedStr, Report, quote_text, suggest_name
from printgen.model.geometry import Box
from printgen.model.graphs import iter_connected
from printgen.model.net import Constraint, EdgesMeet, LiesOn, Net, Panel, Pose


def build_panels_nets(spec: ArenaSpec, report: Report) -> list[Net]:
    """Build the net of each piece of the spec's `panels`, reporting every faulty panel before giving up."""
    errors, panels = report.errors_seen, []
    tabs = [name for name, panel in spec.panels.items() if panel.glue]
    for name, panel in spec.panels.items():
        with report.capture():
            panels.append(replace(_make_panel(name, panel), tab_number=tabs.index(name) + 1 if panel.glue else None))
        for other in (*panel.meets, *filter(None, [panel.glue])):
            if other not in spec.panels or other == name:
                others = [each for each in spec.panels if each != name]
                report.error(
                    "bad-value", f"there is no other panel {quote_text(other)}", other.at, suggest_name(other, others)
                )
    if report.errors_seen > errors:
        raise AlreadyReported
    panels.sort(key=lambda panel: panel.parent is not None)
    if not panels or panels[0].parent is not None:
        hint = "list one panel, usually the floor, with no hinge"
        raise KitError("fold-loose", "there is no panel for the others to be folded from", spec.at("panels"), hint)
    return [_build_net(spec, piece) for piece in _split_into_pieces(spec, panels)]


def _split_into_pieces(spec: ArenaSpec, panels: list[Panel]) -> list[list[Panel]]:
    """Split off each tree of panels that is glued to another, or has `copies`.

    Any other stays with the first, where the proof reports its missing hinge.
    """
    specs, pieces = {str(name): panel for name, panel in spec.panels.items()}, [panels]
    for root in [panel for panel in panels[1:] if panel.parent is None]:
        names = set(next(iter_connected([root.name], lambda name: (p.name for p in panels if p.parent == name))))
        is_glued = any(each.glue and (name in names) != (each.glue in names) for name, each in specs.items())
        if is_glued or specs[root.name].copies is not None:
            pieces.append([panel for panel in panels if panel.name in names])
            pieces[0] = [panel for panel in pieces[0] if panel.name not in names]
    return pieces


def _build_net(spec: ArenaSpec, panels: list[Panel]) -> Net:
    names = {panel.name for panel in panels}
    specs = {str(name): panel for name, panel in spec.panels.items() if name in names}
    constraints = list[Constraint]()
    for name, panel in specs.items():
        for other in (other for other in panel.meets if other not in specs):
            message = f"{name} and {other} are on different pieces, so meets cannot be checked"
            raise KitError("bad-value", message, other.at, "remove it: glue says how pieces are joined")
        if panel.is_given("place") and (not panel.glue or panel.glue in specs):
            raise KitError(
                "bad-value", "at is only for a tab that is glued on another piece", panel.at("at"), "remove it"
            )
        constraints += (EdgesMeet(name, other) for other in panel.meets)
        constraints += [LiesOn(name, panel.glue)] if panel.glue and panel.glue in specs else []
    ground = next((panel for panel in panels if specs[panel.name].squares), panels[0])
    pose, up = Pose(constraints=tuple(constraints)), specs[ground.name].squares or "front"
    return Net(_assign_layers(panels), (pose,), ground.name, up, _choose_view_angles(ground))


def _choose_view_angles(ground: Panel) -> tuple[float, float]:
    """Return the preview's angles. A long floor is seen from near one end, so that its wall does not hide it."""
    _, _, w, h = Box.around(ground.outline)
    return (-58 if w > 1.8 * h else -28), 44


def _make_panel(name: LocatedStr, spec: PanelSpec) -> Panel:
    outline = spec.rect.corners if spec.rect else spec.polygon
    if outline is None or (spec.rect and spec.polygon):
        message = f"the panel {name} needs either rect or polygon" + ", not both" * bool(outline)
        raise KitError(
            "bad-value" if outline else "missing-key", message, spec.at(), "write rect: [x, y, width, height]"
        )
    if len(outline) < 3:
        raise KitError("fold-outline", f"{name} needs three corners or more", spec.at("polygon"), "write [[x, y], ...]")
    if spec.glue and spec.squares:
        raise KitError(
            "bad-value", f"{name} cannot be both a tab and a floor", spec.at("glue"), "remove glue or squares"
        )
    if spec.hinge and spec.copies is not None:
        hint = "move it to the panel of this piece that has no hinge"
        raise KitError(
            "bad-value", f"copies is for a whole piece, and {name} is hinged to another panel", spec.at("copies"), hint
        )
    angle = spec.angle * (1 if spec.fold == "valley" else -1) if spec.hinge else 0
    along = (spec.along[0], spec.along[1]) if spec.along else None
    outline = outline[:-1] if outline[0] == outline[-1] else outline
    return Panel(name, outline, spec.hinge, angle, along, layer=-1 if spec.glue else 0, at=name.at)


def _assign_layers(panels: list[Panel]) -> tuple[Panel, ...]:
    """Give each panel its layer and its folding step.

    A panel folded through 180° lies on its parent, not in it. Tabs are folded last.
    """
    done = {panels[0].name: panels[0]}
    for _ in panels:
        for panel in panels:
            if panel.name not in done and (parent := done.get(panel.parent or "")):
                over = -parent.layer - panel.angle / 180 if abs(panel.angle) == 180 else 0
                layer = panel.layer or over or (parent.layer if panel.angle == 0 else 0)
                done[panel.name] = replace(panel, layer=layer, step=2 if panel.layer else 1)
    return tuple(done.get(panel.name, panel) for panel in panels)
