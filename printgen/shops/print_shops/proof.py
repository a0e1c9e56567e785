"""The proof sheet: each distinct face at its true size, with the shop's cut and safe margin drawn over it."""

import math
from collections.abc import Sequence

from printgen.formats.pdf import encode_plain_pdf
from printgen.model.color import GREY, WHITE, Color
from printgen.model.diagnostic import Report
from printgen.model.drawing import Drawing, Group, Item, PathItem, group, make_shared_group
from printgen.model.geometry import Box, mirror_x, translate
from printgen.model.net import PanelSide
from printgen.model.outline import Outline, line, rect
from printgen.model.sheet import Page
from printgen.shops.print_shops.order import Order, OrderCard
from printgen.source.bundled import CONTENT
from printgen.source.file_access import Files
from printgen.text.fonts import FontLibrary
from printgen.text.typesetter import TextStyle, Typesetter

_TRIM, _SAFE = Color.from_hex("#e0187a"), Color.from_hex("#0077c8")
# Nine poker cards with their bleed, which no A4 sheet holds: the page is made to measure, for a screen.
_ROOM = 230, 320
_NARROWEST = 190
_MARGIN = 8.0
_HEADING = 15.0
_CAPTION = 7.0
_GAP = 3.0
_TITLE = TextStyle(11, bold=True, valign="middle")
_SMALL = TextStyle(7.5, valign="middle")
_NUMBER = TextStyle(7.5, align="right", valign="middle")


def encode_proof_pdf(orders: Sequence[Order]) -> bytes:
    """Return the proof of one part's orders."""
    # Captions have a report of their own: a letter missing from one is no fault in the deck.
    report = Report()
    typesetter = Typesetter(FontLibrary({}, Files(CONTENT, report)), orders[0].language, report)
    pages = (page for order in orders for page in _ProofPainter(order, typesetter).draw_pages())
    return encode_plain_pdf(pages, orders[0].title)


def _draw_guide_line(outline: Outline, color: Color) -> Drawing:
    """Draw a trim or safe line over a white one, so that it shows on any artwork."""
    dash = (1.5, 1.0) if color == _SAFE else ()
    return PathItem(outline, None, WHITE, 0.8, "mark", dash), PathItem(outline, None, color, 0.3, "mark", dash)


class _ProofPainter:
    """Lays out and draws the pages of one deck's proof."""

    def __init__(self, order: Order, typesetter: Typesetter) -> None:
        self._order, self._typesetter = order, typesetter
        self._cell = max(order.page[0], 30) + _GAP, order.page[1] + _CAPTION
        self._columns, most_rows = (max(1, int(room / cell)) for room, cell in zip(_ROOM, self._cell, strict=True))
        self._faces = list(order.group_by_face().items())
        self._rows = min(most_rows, math.ceil(len(self._faces) / self._columns))
        width = max(self._columns * self._cell[0] - _GAP, _NARROWEST)
        self._size = width + 2 * _MARGIN, self._rows * self._cell[1] + _HEADING + 2 * _MARGIN

    def draw_pages(self) -> list[Page]:
        order, columns, rows, faces = self._order, self._columns, self._rows, self._faces
        paper = rect(Box(0, 0, *order.page))
        lines = PathItem(paper, None, GREY.lighten(0.6), 0.1, "mark"), *_draw_guide_line(order.cut, _TRIM)
        over = make_shared_group(lines + (_draw_guide_line(order.safe, _SAFE) if order.shop.spec.safe else ()))
        overs = {"front": over, "back": group([over], mirror_x(order.page[0]))}
        left = (self._size[0] - columns * self._cell[0] + _GAP) / 2
        batches = [faces[first : first + columns * rows] for first in range(0, len(faces), columns * rows)]
        heading = make_shared_group(self._draw_heading())
        pages = []
        for number, batch in enumerate(batches, 1):
            corner = self._size[0] - _MARGIN, _MARGIN + 2
            items: list[Item] = [heading, *self._typesetter.draw_label(f"{number}/{len(batches)}", corner, _NUMBER)]
            for index, (page, (side, cards)) in enumerate(batch):
                row, column = divmod(index, columns)
                caption = self._draw_text_line(
                    self._format_caption(side, cards), (0, order.page[1] + 2.4), self._cell[0] - _GAP
                )
                place = translate(left + column * self._cell[0], _MARGIN + _HEADING + row * self._cell[1])
                items.append(group((Group(page.drawing, clip=paper), overs[side], *caption), place))
            pages.append(Page(self._size, tuple(items)))
        return pages

    def _format_caption(self, side: PanelSide, cards: list[OrderCard]) -> str:
        name = cards[0].name
        if side == "back":
            name = self._order.get_label("back") if len(cards) > 1 else self._order.get_label("back_of", name=name)
        return f"{sum(card.copies for card in cards)} × {name}"

    def _draw_heading(self) -> Drawing:
        order, spec = self._order, self._order.shop.spec
        title = f"{order.title} · {self._order.get_label('proof', shop=spec.title)}"
        title += f" · {order.size_name}" * bool(order.shop.product)
        items = list(self._draw_text_line(title, (_MARGIN, _MARGIN + 2), self._size[0] - 2 * _MARGIN - 16, _TITLE))
        legend: list[tuple[Color | None, str]] = [
            (_TRIM, self._order.get_label("trim", size=order.format_size(order.trim.size)))
        ]
        if spec.safe:
            legend.append((_SAFE, self._order.get_label("safe", length=order.format_length(spec.safe))))
        if spec.bleed:
            legend.append((None, self._order.get_label("bleed", length=order.format_length(spec.bleed))))
        x, y = _MARGIN, _MARGIN + 8.5
        for color, words in legend:
            if color:
                items += _draw_guide_line(line((x, y), (x + 6.5, y)), color)
                x += 8
            items += self._typesetter.draw_label(words, (x, y), _SMALL)
            x += self._typesetter.measure_width(words, _SMALL) + 6
        return tuple(items)

    def _draw_text_line(self, text: str, start: tuple[float, float], room: float, style: TextStyle = _SMALL) -> Drawing:
        """Draw one line of text, cut short if it is wider than `room`."""
        text = " ".join(text.split())[:200]
        while (paragraph := self._typesetter.wrap(text, 1e9, style)).width > room and len(text) > 4:
            text = text[:-3].rstrip() + "…"
        return paragraph.draw(Box(*start, 0, 0))
