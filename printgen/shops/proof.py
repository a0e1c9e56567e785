"""The proof sheet: each distinct face at its true size, with the shop's cut and safe margin drawn over it."""

from printgen.draw.fonts import Fonts
from printgen.draw.text import Style, Typesetter
from printgen.formats.pdf import plain_pdf
from printgen.model.color import GREY, WHITE, Color
from printgen.model.diagnostic import Report
from printgen.model.drawing import Drawing, Group, Item, Path, group, shared
from printgen.model.geometry import Box, Size, mm, move
from printgen.model.net import Side
from printgen.model.outline import Outline, line, rect
from printgen.model.sheet import Page, Paper
from printgen.shops.order import Card, Order, measures
from printgen.source.bundled import CONTENT
from printgen.source.files import Files
from printgen.source.labels import label

_TRIM, _SAFE = Color.of("#e0187a"), Color.of("#0077c8")
_MARGIN = 7.0
_HEADING = 15.0
_CAPTION = 6.0
_GAP = 2.0
_TITLE = Style(11, bold=True, valign="middle")
_SMALL = Style(7.5, valign="middle")


def proof_pdf(order: Order, paper: Paper) -> bytes:
    return plain_pdf(_Proof(order, paper).pages(), order.title)


def _guide(outline: Outline, color: Color) -> Drawing:
    """On a white line, so that it shows on any artwork."""
    dash = (1.5, 1.0) if color == _SAFE else ()
    return Path(outline, None, WHITE, 0.4, "mark", dash), Path(outline, None, color, 0.2, "mark", dash)


class _Proof:
    def __init__(self, order: Order, paper: Paper) -> None:
        self._order = order
        # Captions have a report of their own: a letter missing from one is no fault in the deck.
        report = Report()
        self._type = Typesetter(Fonts({}, Files(CONTENT, report)), order.language, report)
        self._cell = max(order.page[0], 30) + _GAP, order.page[1] + _CAPTION
        self._size = max((paper.width, paper.height), (paper.height, paper.width), key=self._capacity)
        if not self._capacity(self._size):
            width, height = self._cell
            self._size = max(width + 2 * _MARGIN, paper.width), height + 2 * _MARGIN + _HEADING

    def _grid(self, size: Size) -> tuple[int, int]:
        width, height = size[0] - 2 * _MARGIN + _GAP, size[1] - 2 * _MARGIN - _HEADING
        return int(width / self._cell[0] + 1e-6), int(height / self._cell[1] + 1e-6)

    def _capacity(self, size: Size) -> int:
        columns, rows = self._grid(size)
        return columns * rows

    def pages(self) -> list[Page]:
        order, (columns, rows) = self._order, self._grid(self._size)
        paper = rect(Box(0, 0, *order.page))
        lines = Path(paper, None, GREY.lighter(0.6), 0.1, "mark"), *_guide(rect(order.trim), _TRIM)
        over = shared(lines + (_guide(rect(order.safe), _SAFE) if order.shop.spec.safe else ()))
        left = (self._size[0] - columns * self._cell[0] + _GAP) / 2
        faces = list(order.faces().items())
        batches = [faces[first : first + columns * rows] for first in range(0, len(faces), columns * rows)]
        heading = shared(self._heading())
        pages = []
        for number, batch in enumerate(batches, 1):
            corner = self._size[0] - _MARGIN - 12, _MARGIN + 2
            items: list[Item] = [heading, *self._line(f"{number}/{len(batches)}", corner, 12)]
            for index, (page, (side, cards)) in enumerate(batch):
                row, column = divmod(index, columns)
                caption = self._line(self._caption(side, cards), (0, order.page[1] + 2.4), self._cell[0] - _GAP)
                place = move(left + column * self._cell[0], _MARGIN + _HEADING + row * self._cell[1])
                items.append(group((Group(page.drawing, clip=paper), over, *caption), place))
            pages.append(Page(self._size, tuple(items)))
        return pages

    def _label(self, name: str, /, **values: object) -> str:
        return label(f"shops.{name}", self._order.language, **values)

    def _caption(self, side: Side, cards: list[Card]) -> str:
        name = self._label("back_of", name=cards[0].name) if side == "back" else cards[0].name
        return f"{sum(card.copies for card in cards)} × {self._label('back') if side == 'back' and cards[1:] else name}"

    def _heading(self) -> Drawing:
        order, spec = self._order, self._order.shop.spec
        title = f"{order.title} · {self._label('proof', shop=spec.title)}"
        items = list(self._line(title, (_MARGIN, _MARGIN + 2), self._size[0] - 2 * _MARGIN - 16, _TITLE))
        legend: list[tuple[Color | None, str]] = [(_TRIM, self._label("trim", size=measures(order.trim[2:])))]
        if spec.safe:
            legend.append((_SAFE, self._label("safe", length=mm(spec.safe))))
        if spec.bleed:
            legend.append((None, self._label("bleed", length=mm(spec.bleed))))
        x, y = _MARGIN, _MARGIN + 8.5
        for color, words in legend:
            if color:
                items += _guide(line((x, y), (x + 6.5, y)), color)
                x += 8
            items += self._type.label(words, (x, y), _SMALL)
            x += self._type.width(words, _SMALL) + 6
        return tuple(items)

    def _line(self, text: str, start: tuple[float, float], room: float, style: Style = _SMALL) -> Drawing:
        """Cut short if it is too long."""
        text = " ".join(text.split())[:200]
        while (paragraph := self._type.wrap(text, 1e9, style)).width > room and len(text) > 4:
            text = text[:-3].rstrip() + "…"
        return paragraph.draw(Box(*start, 0, 0))
