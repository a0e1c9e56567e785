"""The guide's printing section: printer settings, and the ruler that checks the scale."""

from printgen.draw.studio import Studio
from printgen.draw.text import Style
from printgen.guide.contents import counted
from printgen.guide.legend import Keyed
from printgen.guide.paging import Paging, written
from printgen.kinds.sheet.look import Look
from printgen.kinds.sheet.prose import Heading, Listing, Prose
from printgen.kinds.sheet.slices import Block, Slice, Together
from printgen.model.color import INK, WHITE
from printgen.model.drawing import Figure, Item, Path, group
from printgen.model.geometry import Box, move, turn
from printgen.model.outline import Outline, joined, line, polygon, rect
from printgen.model.sheet import Press

_RULER = 80


class _Ruler:
    def slices(self, look: Look, width: float) -> list[Slice]:
        ticks = (line((x, 0), (x, 3 if x % 10 == 0 else 2.1 if x % 5 == 0 else 1.3)) for x in range(_RULER + 1))
        items: list[Item] = [
            Path(line((0, 0), (_RULER, 0)), None, INK, 0.25, "mark"),
            Path(joined(ticks), None, INK, 0.15, "mark"),
        ]
        for x in range(0, _RULER + 1, 10):
            items += look.studio.type.label(str(x), (x, 3.1), Style(7, align="center"))
        return [Slice(6.8, (group(items, move((width - _RULER) / 2, 0)),), 2)]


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
        [Prose(say("scale", length=_RULER), keep=True), _Ruler()],
        [Prose(" ".join(sides))],
        [Prose(say("load"), keep=True), Listing(stocks, depth=1)] if stocks[1:] else [*stocks[0]],
    ]
    by_hand = [Keyed(_turning(press.edge == "long", studio), say(f"by-hand-{press.edge}"))] * paging.two_sided
    return Together([Heading(say("printing")), Listing(steps, 1), *by_hand])


def _turning(long: bool, studio: Studio) -> Figure:
    """Draw a sheet being turned over one of its edges."""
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
