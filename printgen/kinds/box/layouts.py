"""Draws the panels of a box with card layouts."""

import shapely

from printgen.art.context import RenderContext
from printgen.kinds.box.spec import BoxSpec
from printgen.kinds.common.card_layout.canvas import CardCanvas
from printgen.kinds.common.card_layout.faces import CardRenderer
from printgen.kinds.common.card_layout.scope import LayoutSetup
from printgen.kinds.common.card_layout.specs.layout import Layout
from printgen.kinds.common.card_list.fields import DeckCard
from printgen.model.diagnostic import KitError, LocatedStr, quote_text, suggest_name
from printgen.model.drawing import Drawing, group
from printgen.model.geometry import Box, rotate
from printgen.model.net import Net
from printgen.model.shapes import shape_to_outline


def draw_panel_layout(
    layout: Layout, net: Net, panel: str, angle: int, bleed: float, spec: BoxSpec, count: int, render: RenderContext
) -> Drawing:
    """Draw a layout on a panel, turned by `angle`. It runs past the panel's cut edges, but never onto another panel."""
    at, box = spec.at(), Box.around(net[panel].outline)
    assert at
    title, color = spec.name or render.title, (spec.color or render.color).hex
    given = {"name": title, "title": title, "text": spec.text, "icon": spec.icon or render.icon, "image": spec.image}
    given |= {"color": color, "card_count": str(count)}
    fields = {n: text if isinstance(text, LocatedStr) else LocatedStr.of(text, at) for n, text in given.items() if text}
    upright = Box.centered(box.center, box.h, box.w) if angle % 180 else box
    setup = LayoutSetup(render, fit=spec.fit if spec.is_given("fit") else None)
    faces = CardRenderer({"front": layout}, CardCanvas.of(upright, bleed), setup, at)
    setup.usage.found = set(given)
    for name, place in setup.usage.required.items():
        if name not in given:
            raise KitError("unknown-field", f"a box has no field {quote_text(name)}", place, suggest_name(name, given))
    (drawn,) = faces.draw_cards([DeckCard(title, fields, 1, at)])
    others = shapely.union_all([shapely.Polygon(each.outline) for each in net.panels if each.name != panel])
    window = shapely.Polygon(net[panel].outline).buffer(bleed, join_style="mitre").difference(others)
    return (group([group(drawn.front, rotate(angle, box.center))], clip=shape_to_outline(window)),)
