"""Draws a box's artwork in the kit's colour, with its title and icon."""

from dataclasses import replace

from printgen.draw.guides import glue_tab
from printgen.draw.icons import icon
from printgen.draw.joins import painted_body, tab_number
from printgen.draw.patterns import pattern
from printgen.draw.piping import piping
from printgen.draw.studio import Studio
from printgen.draw.text import SMALLEST, Style, fits
from printgen.kinds.box.shapes import Carton
from printgen.kinds.box.spec import BoxSpec
from printgen.model.color import INK, PARCHMENT, deepened, legible_on, luminance
from printgen.model.drawing import Drawing, Item, Path, group
from printgen.model.geometry import Box, turn
from printgen.model.outline import circle, joined, polygon, rect
from printgen.nets.hinges import net_lines

BLEED = 1.2
# The artwork is designed for a box this wide, and scaled to suit.
_WIDTH = 65
_TITLE = Style(22, "title", align="center", valign="middle", leading=1.05, min_size=SMALLEST)
_TEXT = Style(12, align="center", valign="middle", min_size=SMALLEST)
# How far each narrow side's writing is turned on the sheet, to be upright when the box lies face up.
_TUCK_SIDES = {"left": 90, "right": -90, "lid": 180, "bottom": 180}
_LID_SIDES = {"left": 90, "right": -90, "top": 180, "bottom": 0}


class Painter:
    """Draws the outside of a tuck box, a lid or a tray."""

    def __init__(self, spec: BoxSpec, count: int, studio: Studio) -> None:
        self._spec, self._studio = spec, studio
        self._name, self._icon = spec.name or studio.title, spec.icon or studio.icon or "card-random"
        self._count = studio.label("box.card" if count == 1 else "box.cards", count=count)
        self._color = color = spec.color or studio.color
        dark = luminance(color) < 0.3
        self._deep = color.darker(0.35) if dark else color.lighter(0.55)
        self._trim = color.lighter(0.62) if dark else deepened(color)
        self._ornament = color.lighter(0.13) if dark else color.darker(0.08)

    def tuck_box(self, box: Carton) -> Drawing:
        front, back = (Box.around(box.net[name].outline) for name in ("front", "back"))
        return *self._ground(box), *self._front(front), *self._back(back), *self._sides(box, _TUCK_SIDES)

    def lid(self, lid: Carton) -> Drawing:
        return *self._ground(lid), *self._front(Box.around(lid.net["face"].outline)), *self._sides(lid, _LID_SIDES)

    def tray(self, tray: Carton) -> Drawing:
        return *self._ground(tray), *self._back(Box.around(tray.net["face"].outline))

    def _ground(self, box: Carton) -> Drawing:
        """Draw the colour, pattern and edging of the whole net, and its numbered glue tabs."""
        color, shown = self._color, [panel for panel in box.net.panels if panel.name not in box.glued]
        body = joined(polygon(panel.outline) for panel in shown)
        tabs: list[Item] = []
        for number, name in enumerate(box.glued, 1):
            outline = box.net[name].outline
            tabs += glue_tab(outline, tab_number(number, min(Box.around(outline)[2:])), self._studio.type)
        edging = piping(net_lines(box.net), color, 0.8)
        return *painted_body(body, color, BLEED, tabs), *pattern(self._spec.pattern, body, self._ornament, 7), *edging

    def _plate(self, box: Box) -> Drawing:
        inset = min(1.0, box.h * 0.1)
        frame = Path(rect(box.inset(inset), 1), None, self._trim, 0.25, "decor")
        return Path(rect(box, 1.6), self._deep, INK, 0.3), frame

    def _title(self, text: str, box: Box, size: float) -> Drawing:
        style = replace(_TITLE, size=max(SMALLEST, size), color=legible_on(self._deep))
        return self._studio.type.fit(text, box, style, hint="give the box a shorter name:")

    def _front(self, panel: Box) -> Drawing:
        spec, unit = self._spec, min(panel.w, panel.h) / _WIDTH
        inner = panel.inset(5 * unit)
        head = Box(inner.x, inner.y + 3 * unit, inner.w, min(17 * unit, inner.h * 0.25))
        foot = Box.centered((inner.center[0], inner.bottom - 3 * unit), max(17, 30 * unit), max(3.4, 6 * unit))
        middle = Box(inner.x, head.bottom + 2.5 * unit, inner.w, foot.y - head.bottom - 5 * unit)
        items = [*self._plate(head), *self._title(self._name, head.inset(2.6 * unit, 1.6 * unit), 24 * unit)]
        if spec.image:
            frame = rect(middle, 1.6)
            picture = self._studio.pictures.place(spec.image, middle, spec.fit)
            items += Path(frame, PARCHMENT), group(picture, clip=frame), Path(frame, None, INK, 0.35)
        else:
            radius = min(middle.w, middle.h) / 2
            disc = circle(middle.center, radius * 0.89)
            items += Path(circle(middle.center, radius), self._deep, self._trim, 0.5), Path(disc, PARCHMENT)
            items += *pattern("rays", disc, PARCHMENT.darker(0.06)), Path(disc, None, INK, 0.35)
            emblem = Box.centered(middle.center, 1.25 * radius, 1.25 * radius)
            items.append(icon(self._icon, emblem, deepened(self._color)))
        items.append(Path(rect(foot, foot.h / 2), PARCHMENT, INK, 0.3))
        style = replace(_TEXT, size=max(SMALLEST, 9 * unit), bold=True)
        return *items, *self._studio.type.fit(self._count, foot.inset(1, 0), style, spec.at("size"))

    def _back(self, panel: Box) -> Drawing:
        unit = min(panel.w, panel.h) / _WIDTH
        card, emblem = panel.inset(6 * unit, 8 * unit), self._icon
        if not self._spec.text:
            radius = 15 * unit
            medal = Path(circle(panel.center, radius), self._deep, self._trim, 0.5)
            return medal, icon(emblem, Box.centered(panel.center, 1.3 * radius, 1.3 * radius), self._trim)
        ink = deepened(self._color)
        crest = Box(card.x, card.y + 4 * unit, card.w, 14 * unit)
        room = Box(card.x, crest.bottom, card.w, card.bottom - crest.bottom).inset(4 * unit, 3 * unit)
        paper = Path(rect(card, 1.6), PARCHMENT, INK, 0.35), Path(rect(card.inset(1.2), 1), None, ink, 0.2, "decor")
        return *paper, icon(emblem, crest, ink), *self._studio.type.fit(self._spec.text, room, _TEXT)

    def _sides(self, box: Carton, turns: dict[str, int]) -> Drawing:
        """Draw the name on each narrow side that has room for it."""
        items: list[Item] = []
        for name, angle in turns.items():
            panel = Box.around(box.net[name].outline)
            w, h = (panel.h, panel.w) if angle % 180 else (panel.w, panel.h)
            plate = Box.centered(panel.center, w * 0.8, min(15, h * 0.72))
            room = plate.inset(2.5, plate.h * 0.14)
            style = replace(_TITLE, size=18, color=legible_on(self._deep))
            if room.w > 0 and fits(words := self._studio.type.shrink(self._name, room, style), room):
                items.append(group([*self._plate(plate), *words.draw(room)], turn(angle, panel.center)))
        return tuple(items)
