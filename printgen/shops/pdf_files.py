"""Encodes a deck as PDF/X files."""

from printgen.formats import Output
from printgen.formats.pdf.exchange import exchange_pdf
from printgen.model.sheet import Page
from printgen.shops.order import Order
from printgen.shops.spec import file_name


def encode(order: Order) -> Output:
    spec, intent = order.shop.spec, order.shop.intent
    assert intent
    two_sided = any(card.back for card in order.cards)
    for pattern, sides in spec.files.items():
        # Among cards that have backs, one that has none gets a white page, which keeps the rest in step.
        pages = [
            card.face(side) or Page(order.page, ())
            for card in order.slots()
            for side in sides
            if side == "front" or two_sided
        ]
        if pages:
            data = exchange_pdf(pages, order.trim, order.title, order.language, spec.standard, intent)
            yield file_name(pattern, part=order.name), data
