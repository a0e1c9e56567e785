"""Printer settings, the scale check and the legend of lines."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from printgen.draw.guides import guide, hatching
from printgen.draw.studio import Studio
from printgen.draw.text import Style
from printgen.guide.contents import counted
from printgen.guide.paging import Paging, written
from printgen.kinds.sheet.flow import Content
from printgen.kinds.sheet.look import Look
from printgen.kinds.sheet.prose import Heading, Listing, Prose
from printgen.kinds.sheet.slices import Block, Slice, Together
from printgen.model.color import GREY, INK, WHITE
from printgen.model.drawing import Drawing, Figure, Item, Path, group
from printgen.model.geometry import Box, move, turn
from printgen.model.net import Lands
from printgen.model.outline import Outline, joined, line, polygon, polyline, rect
from printgen.model.sheet import Press, Section

RULER = 80


@dataclass(frozen=True)
class _Keyed:
    """A small drawing, and on its right what it means."""

    figure: Figure
    text: str

    def slices(self, look: Look, width: float) -> list[Slice]:
        box, left = self.figure.box, self.figure.box.w + 3
        words = look.paragraph(self.text, width - left, replace(look.small, size=look.size * 0.95, valign="middle"))
        height = max(box.h, words.height)
        picture = group(self.figure.drawing, move(-box.x, height / 2 - box.center[1]))
        return [Slice(height, (picture, *words.draw(Box(left, 0, width - left, height))), 1 + box.h / 12)]


class _Ruler:
    def slices(self, look: Look, width: float) -> list[Slice]:
        ticks = (line((x, 0), (x, 3 if x % 10 == 0 else 2.1 if x % 5 == 0 else 1.3)) for x in range(RULER + 1))
        items: list[Item] = [
            Path(line((0, 0), (RULER, 0)), None, INK, 0.25, "mark"),
            Path(joined(ticks), None, INK, 0.15, "mark"),
        ]
        for x in range(0, RULER + 1, 10):
            items += look.studio.type.label(str(x), (x, 3.1), Style(7, align="center"))
        return [Slice(6.8, (group(items, move((width - RULER) / 2, 0)),), 2)]


def printing(paging: Paging, press: Press, studio: Studio) -> Block:
    def say(name: str, **values: object) -> str:
        return studio.label(f"guide.{name}", **values)

    sides = [say(f"two-sided-{press.edge}" if paging.two_sided else "one-sided")]
    sides += [say("blanks")] * paging.has_blanks
    backed = (piece.back for each in paging.sections if each.part.arrange == "grid" for piece in each.part.pieces)
    if press.sides in ("single", "fold") and any(backed):
        sides.append(say(f"cards-{press.sides}"))
    stocks = []
    for stock, runs in paging.by_stock().items():
        count = sum(map(len, runs))
        pages = say("one-page" if count == 1 else "many-page", pages=written(runs))
        # Label paper can come apart in a printer that turns it over.
        pages += f" {say('fronts-only')}" * (stock == "labels" and paging.two_sided)
        stocks.append([Prose(say(f"load-{stock}", sheets=counted(count // paging.step, "paper", studio), pages=pages))])
    steps: list[list[Block]] = [
        [Prose(say("actual-size", paper=press.paper.name))],
        [Prose(say("scale", length=RULER), keep=True), _Ruler()],
        [Prose(" ".join(sides))],
        [Prose(say("load"), keep=True), Listing(stocks, depth=1)],
    ]
    by_hand = [_Keyed(_turning(press.edge == "long", studio), say(f"by-hand-{press.edge}"))] * paging.two_sided
    return Together([Heading(say("printing")), Listing(steps, 1), *by_hand])


def _turning(long: bool, studio: Studio) -> Figure:
    """A sheet being turned over one of its edges."""
    across, along = (7.5, 10.6) if long else (7.5, 5.3)
    half = along / 2
    lifted = polygon([(0, -half), (-0.8 * across, -half - 1.6), (-0.8 * across, half - 0.4), (0, half)])
    arc = Outline("MC", (4.2, -half - 0.9, 3, -half - 4.4, -2, -half - 5, -4, -half - 3.1))
    head = polygon([(-5.1, -half - 2), (-4.6, -half - 4.2), (-2.9, -half - 2.5)])
    items = (
        Path(rect(Box(0, -half, across, along)), WHITE, INK, 0.25),
        Path(lifted, studio.color.lighter(0.8), INK, 0.25, round=True),
        Path(line((0, -half), (0, half)), None, INK, 0.7, "mark", round=True),
        Path(arc, None, INK, 0.4, "mark"),
        Path(head, INK, role="mark"),
    )
    box = Box(-6.5, -half - 4.8, across + 7, along + 5.2)
    return Figure(items, box) if long else Figure((group(items, turn(90)),), turn(90).box(box))


def legend(sections: Sequence[Section], studio: Studio) -> Content:
    """Of the lines that this kit has."""
    used = {role for each in sections for sheet in each.sheets for role, layer in sheet.lines.layers().items() if layer}
    nets = (piece.net for each in sections for piece in each.part.pieces if piece.net)
    if any(isinstance(claim, Lands) and not claim.exactly for net in nets for claim in net.poses[0].claims):
        used.add("tab")
    roles = [role for role in ("cut", "valley", "mountain", "tab") if role in used]
    keys = [_Keyed(Figure(_sample(role), Box(0, -1.8, 20, 3.6)), studio.label(f"guide.{role}")) for role in roles]
    return [Together([Heading(studio.label("guide.lines")), *keys])] if keys else []


def _sample(role: str) -> Drawing:
    if role == "tab":
        tab = (0, 1.5), (1.5, -1.5), (11.5, -1.5), (13, 1.5)
        return *hatching(tab, GREY), Path(polygon(tab), None, INK, 0.15, "mark")
    sample = guide(role, line((0, 0), (13, 0)))
    if role == "cut":
        return (sample,)
    dip = 1.3 if role == "valley" else -1.3
    return sample, Path(polyline([(15, -dip), (17.5, dip), (20, -dip)]), None, INK, 0.4, "mark", round=True)
