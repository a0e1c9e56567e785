"""Encodes a deck as PDF/X files."""

from printgen.formats import EncodedFiles
from printgen.formats.pdf.pdfx import encode_pdfx
from printgen.model.sheet import Page
from printgen.shops.print_shops.order import Order
from printgen.shops.spec import format_file_name


def encode(order: Order) -> EncodedFiles:
    spec, intent = order.shop.spec, order.shop.intent
    assert intent
    two_sided = any(card.back for card in order.cards)
    for pattern, sides in spec.files.items():
        # Among cards that have backs, one that has none gets a white page, which keeps the rest in step.
        pages = [
            card.get_face(side) or Page(order.page, ())
            for card in order.expand_copies()
            for side in sides
            if side == "front" or two_sided
        ]
        if pages:
            data = encode_pdfx(pages, order.trim, order.title, order.language, spec.standard, intent)
            yield format_file_name(pattern, part=order.name), data
