"""Draws a box's artwork in the kit's colour, with its title and icon."""

from dataclasses import replace

from printgen.art.context import RenderContext
from printgen.art.edge_highlight import draw_edge_highlight
from printgen.art.joins import format_tab_number, paint_net_body
from printgen.art.line_styles import draw_glue_tab
from printgen.art.patterns import draw_pattern
from printgen.assets.icons import draw_icon
from printgen.kinds.box.layouts import draw_panel_layout
from printgen.kinds.box.nets import BLEED, BoxNet
from printgen.kinds.box.spec import BoxSpec
from printgen.kinds.common.card_layout.specs.layout import Layout
from printgen.model.color import INK, PARCHMENT, choose_text_color, darken_until_legible, luminance
from printgen.model.drawing import Drawing, Item, PathItem, group
from printgen.model.geometry import Box, rotate
from printgen.model.net import Net
from printgen.model.outline import circle, join_outlines, polygon, rect
from printgen.nets.hinges import compute_net_lines
from printgen.text.typesetter import MIN_FONT_SIZE, TextStyle, fits_in_box

# The artwork is designed for a box this wide, and scaled to suit.
_WIDTH = 65
_TITLE = TextStyle(22, "title", align="center", valign="middle", leading=1.05, min_size=MIN_FONT_SIZE)
_TEXT = TextStyle(12, align="center", valign="middle", min_size=MIN_FONT_SIZE)
# How far each narrow side's writing is turned on the sheet, to be upright when the box lies face up.
_TUCK_SIDES = {"left": 90, "right": -90, "lid": 180, "bottom": 180}
_LID_SIDES = {"left": 90, "right": -90, "top": 180, "bottom": 0}


class BoxPainter:
    """Draws the outside of a tuck box, a lid or a tray."""

    def __init__(self, spec: BoxSpec, count: int, render: RenderContext) -> None:
        self._spec, self._cards, self._render = spec, count, render
        self._name, self._icon = spec.name or render.title, spec.icon or render.icon or "card-random"
        self._count = render.get_label("box.card" if count == 1 else "box.cards", count=count)
        self._color = color = spec.color or render.color
        dark = luminance(color) < 0.3
        self._deep = color.darken(0.35) if dark else color.lighten(0.55)
        self._trim = color.lighten(0.62) if dark else darken_until_legible(color)
        self._ornament = color.lighten(0.13) if dark else color.darken(0.08)

    def draw_tuck_box(self, box: BoxNet) -> Drawing:
        return (
            *self._draw_background(box),
            *self._draw_front(box, "front"),
            *self._draw_back(box, "back"),
            *self._draw_sides(box, _TUCK_SIDES),
        )

    def draw_on_net(self, net: Net, bleed: float) -> Drawing:
        """Draw the tuck box on a shop's net, with no mark for cutting or gluing. Its ground goes past every flap."""
        box, ground = BoxNet(net, (), bleed), rect(net.bounds.inset(-bleed))
        return (
            PathItem(ground, self._color, role="decor"),
            *draw_pattern(self._spec.pattern, ground, self._ornament, 7),
            *self._draw_front(box, "front"),
            *self._draw_back(box, "back"),
            *self._draw_sides(box, {name: _TUCK_SIDES[name] for name in ("left", "right", "lid")}),
        )

    def draw_lid(self, lid: BoxNet) -> Drawing:
        return (
            *self._draw_background(lid),
            *self._draw_front(lid, "face"),
            *self._draw_sides(lid, _LID_SIDES),
        )

    def draw_tray(self, tray: BoxNet) -> Drawing:
        return *self._draw_background(tray), *self._draw_back(tray, "face")

    def _draw_background(self, box: BoxNet) -> Drawing:
        """Draw the colour, pattern and edging of the whole net, and its numbered glue tabs."""
        color, shown = self._color, [panel for panel in box.net.panels if panel.name not in box.glued]
        body = join_outlines(polygon(panel.outline) for panel in shown)
        tabs: list[Item] = []
        for number, name in enumerate(box.glued, 1):
            outline = box.net[name].outline
            tabs += draw_glue_tab(
                outline, format_tab_number(number, min(Box.around(outline).size)), self._render.typesetter
            )
        edging = draw_edge_highlight(compute_net_lines(box.net), color, 0.8)
        return (
            *paint_net_body(body, color, BLEED, tabs),
            *draw_pattern(self._spec.pattern, body, self._ornament, 7),
            *edging,
        )

    def _draw_name_plate(self, box: Box) -> Drawing:
        inset = min(1.0, box.h * 0.1)
        frame = PathItem(rect(box.inset(inset), 1), None, self._trim, 0.25, "decor")
        return PathItem(rect(box, 1.6), self._deep, INK, 0.3), frame

    def _draw_title(self, text: str, box: Box, size: float) -> Drawing:
        style = replace(_TITLE, size=max(MIN_FONT_SIZE, size), color=choose_text_color(self._deep))
        return self._render.typesetter.draw_fitted(text, box, style, hint="give the box a shorter name:")

    def _draw_layout(self, layout: Layout, box: BoxNet, name: str, angle: int = 0) -> Drawing:
        return draw_panel_layout(layout, box.net, name, angle, box.bleed, self._spec, self._cards, self._render)

    def _draw_front(self, box: BoxNet, name: str) -> Drawing:
        if self._spec.front:
            return self._draw_layout(self._spec.front, box, name)
        panel = Box.around(box.net[name].outline)
        spec, unit = self._spec, min(panel.w, panel.h) / _WIDTH
        inner = panel.inset(5 * unit)
        head = Box(inner.x, inner.y + 3 * unit, inner.w, min(17 * unit, inner.h * 0.25))
        foot = Box.centered((inner.center[0], inner.bottom - 3 * unit), max(17, 30 * unit), max(3.4, 6 * unit))
        middle = Box(inner.x, head.bottom + 2.5 * unit, inner.w, foot.y - head.bottom - 5 * unit)
        items = [
            *self._draw_name_plate(head),
            *self._draw_title(self._name, head.inset(2.6 * unit, 1.6 * unit), 24 * unit),
        ]
        if spec.image:
            frame = rect(middle, 1.6)
            picture = self._render.images.place(spec.image, middle, spec.fit)
            items += PathItem(frame, PARCHMENT), group(picture, clip=frame), PathItem(frame, None, INK, 0.35)
        else:
            radius = min(middle.w, middle.h) / 2
            disc = circle(middle.center, radius * 0.89)
            items += PathItem(circle(middle.center, radius), self._deep, self._trim, 0.5), PathItem(disc, PARCHMENT)
            items += *draw_pattern("rays", disc, PARCHMENT.darken(0.06)), PathItem(disc, None, INK, 0.35)
            emblem = Box.centered(middle.center, 1.25 * radius, 1.25 * radius)
            items.append(draw_icon(self._icon, emblem, darken_until_legible(self._color)))
        items.append(PathItem(rect(foot, foot.h / 2), PARCHMENT, INK, 0.3))
        style = replace(_TEXT, size=max(MIN_FONT_SIZE, 9 * unit), bold=True)
        return *items, *self._render.typesetter.draw_fitted(self._count, foot.inset(1, 0), style, spec.at("size"))

    def _draw_back(self, box: BoxNet, name: str) -> Drawing:
        if self._spec.back:
            return self._draw_layout(self._spec.back, box, name)
        panel = Box.around(box.net[name].outline)
        unit = min(panel.w, panel.h) / _WIDTH
        card, emblem = panel.inset(6 * unit, 8 * unit), self._icon
        if not self._spec.text:
            radius = 15 * unit
            medal = PathItem(circle(panel.center, radius), self._deep, self._trim, 0.5)
            return medal, draw_icon(emblem, Box.centered(panel.center, 1.3 * radius, 1.3 * radius), self._trim)
        ink = darken_until_legible(self._color)
        crest = Box(card.x, card.y + 4 * unit, card.w, 14 * unit)
        room = Box(card.x, crest.bottom, card.w, card.bottom - crest.bottom).inset(4 * unit, 3 * unit)
        paper = (
            PathItem(rect(card, 1.6), PARCHMENT, INK, 0.35),
            PathItem(rect(card.inset(1.2), 1), None, ink, 0.2, "decor"),
        )
        return *paper, draw_icon(emblem, crest, ink), *self._render.typesetter.draw_fitted(self._spec.text, room, _TEXT)

    def _draw_sides(self, box: BoxNet, turns: dict[str, int]) -> Drawing:
        """Draw the name on each narrow side that has room for it."""
        items: list[Item] = []
        for name, angle in turns.items():
            if self._spec.sides:
                items += self._draw_layout(self._spec.sides, box, name, angle)
                continue
            panel = Box.around(box.net[name].outline)
            w, h = (panel.h, panel.w) if angle % 180 else (panel.w, panel.h)
            plate = Box.centered(panel.center, w * 0.8, min(15, h * 0.72))
            room = plate.inset(2.5, plate.h * 0.14)
            style = replace(_TITLE, size=18, color=choose_text_color(self._deep))
            if room.w > 0 and fits_in_box(words := self._render.typesetter.shrink(self._name, room, style), room):
                items.append(group([*self._draw_name_plate(plate), *words.draw(room)], rotate(angle, panel.center)))
        return tuple(items)
