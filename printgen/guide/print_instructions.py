"""The guide's printing section: printer settings, and the ruler that checks the scale."""

from printgen.art.context import RenderContext
from printgen.guide.contents import format_count
from printgen.guide.legend import LegendEntry
from printgen.guide.page_numbers import PageNumbers, format_page_ranges
from printgen.layout.blocks import Block, KeepTogether, Slice
from printgen.layout.prose import Heading, ListBlock, Prose
from printgen.layout.style import DocumentStyle
from printgen.model.color import INK, WHITE
from printgen.model.drawing import Figure, Item, PathItem, group
from printgen.model.geometry import Box, rotate, translate
from printgen.model.outline import Outline, join_outlines, line, polygon, rect
from printgen.model.records import value_record
from printgen.model.sheet import PrintSettings
from printgen.text.typesetter import TextStyle

_RULER, _SHORT_RULER = 80, 50
_NARROW_PAPER = 120


@value_record
class _Ruler:
    length: int

    def make_slices(self, doc_style: DocumentStyle, width: float) -> list[Slice]:
        ticks = (line((x, 0), (x, 3 if x % 10 == 0 else 2.1 if x % 5 == 0 else 1.3)) for x in range(self.length + 1))
        items: list[Item] = [
            PathItem(line((0, 0), (self.length, 0)), None, INK, 0.25, "mark"),
            PathItem(join_outlines(ticks), None, INK, 0.15, "mark"),
        ]
        for x in range(0, self.length + 1, 10):
            items += doc_style.render.typesetter.draw_label(str(x), (x, 3.1), TextStyle(7, align="center"))
        return [Slice(6.8, (group(items, translate((width - self.length) / 2, 0)),), 2)]


def make_print_instructions(numbering: PageNumbers, settings: PrintSettings, render: RenderContext) -> Block:
    def get_label(name: str, **values: object) -> str:
        return render.get_label(f"guide.{name}", **values)

    sides = [get_label(f"two-sided-{settings.flip_edge}" if numbering.two_sided else "one-sided")]
    sides += [get_label("blanks")] * numbering.has_blanks
    backed = (piece.back for each in numbering.imposed_parts if each.part.is_cards for piece in each.part.pieces)
    if settings.sides in ("single", "fold") and any(backed):
        sides.append(get_label(f"cards-{settings.sides}"))
    stocks = []
    for stock, runs in numbering.group_by_stock().items():
        count = sum(map(len, runs))
        pages = get_label("one-page" if count == 1 else "many-page", pages=format_page_ranges(runs))
        # Label paper can come apart in a printer that turns it over.
        pages += f" {get_label('fronts-only')}" * (stock == "labels" and numbering.two_sided)
        stocks.append(
            [
                Prose(
                    get_label(
                        f"load-{stock}", sheets=format_count(count // numbering.step, "paper", render), pages=pages
                    )
                )
            ]
        )
    ruler = _Ruler(_RULER if settings.paper.width >= _NARROW_PAPER else _SHORT_RULER)
    steps: list[list[Block]] = [
        [Prose(get_label("actual-size", paper=settings.paper.name))],
        [Prose(get_label("scale", length=ruler.length), keep=True), ruler],
        [Prose(" ".join(sides))],
        [Prose(get_label("load"), keep=True), ListBlock(stocks, depth=1)] if stocks[1:] else [*stocks[0]],
    ]
    if settings.marks != "lines":
        steps.append([Prose(get_label(f"marks-{settings.marks}"))])
    by_hand = [
        LegendEntry(
            _draw_turning_sheet(settings.flip_edge == "long", render), get_label(f"by-hand-{settings.flip_edge}")
        )
    ] * numbering.two_sided
    return KeepTogether([Heading(get_label("printing")), ListBlock(steps, 1), *by_hand])


def _draw_turning_sheet(long: bool, render: RenderContext) -> Figure:
    """Draw a sheet being turned over one of its edges."""
    across, along = (7.5, 10.6) if long else (7.5, 5.3)
    half = along / 2
    lifted = polygon([(0, -half), (-0.8 * across, -half - 1.6), (-0.8 * across, half - 0.4), (0, half)])
    arc = Outline("MC", (4.2, -half - 0.9, 3, -half - 4.4, -2, -half - 5, -4, -half - 3.1))
    head = polygon([(-5.1, -half - 2), (-4.6, -half - 4.2), (-2.9, -half - 2.5)])
    items = (
        PathItem(rect(Box(0, -half, across, along)), WHITE, INK, 0.25),
        PathItem(lifted, render.color.lighten(0.8), INK, 0.25, round=True),
        PathItem(line((0, -half), (0, half)), None, INK, 0.7, "mark", round=True),
        PathItem(arc, None, INK, 0.4, "mark"),
        PathItem(head, INK, role="mark"),
    )
    box = Box(-6.5, -half - 4.8, across + 7, along + 5.2)
    return Figure(items, box) if long else Figure(items, box).transform(rotate(90))
