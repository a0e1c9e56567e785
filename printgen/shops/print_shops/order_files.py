"""Exports a kit to a shop that takes PDF or PNG files: each part's files and proof, and one order list."""

from importlib import import_module

from printgen.shops.job import ExportedPart, ExportJob, ShopFile, ShopFiles
from printgen.shops.order_notes import NOTES_FILE, ORDER_LIST, format_order_list, format_ordering_notes
from printgen.shops.print_shops.order import Order
from printgen.shops.print_shops.plain_pictures import encode_pictures, plan_pictures
from printgen.shops.print_shops.product_matching import order_components, order_deck
from printgen.shops.print_shops.proof import encode_proof_pdf

_ENCODERS = {"pdf": "printgen.shops.print_shops.pdf_files", "png": "printgen.shops.print_shops.png_files"}


def prepare(job: ExportJob) -> ShopFiles:
    orders: dict[ExportedPart, dict[str, Order]] = {}
    pictures = {each: plan_pictures(job, each) if job.shop.is_plain else {} for each in job.parts}
    for each in job.parts:
        found = orders[each] = {}
        with each.report.capture():
            cards = [piece for piece in each.part.pieces if piece.copies and each.part.is_cards]
            if cards and (deck := order_deck(job, each, cards)):
                found[each.stem] = deck
            if not job.shop.is_plain and (not cards or each.part.extras):
                found |= {f"{each.stem}/{name}": order for name, order in order_components(job, each).items()}
        if found or pictures[each]:
            job.exported.add(each.name)
    every = {folder: order for found in orders.values() for folder, order in found.items()}
    _check_total(job, list(every.values()))

    def encode_files() -> ShopFiles:
        for each in job.parts:
            yield from encode_pictures(job, each, pictures[each])
            for folder, order in orders[each].items():
                for name, data in import_module(_ENCODERS[job.shop.spec.format]).encode(order):
                    yield ShopFile(each.name, f"{folder}/{name}", data)
                yield ShopFile(each.name, f"{folder}/{NOTES_FILE}", format_ordering_notes(order, job.credits))
            if orders[each]:
                yield ShopFile(each.name, f"{each.stem}-proof.pdf", encode_proof_pdf(list(orders[each].values())))
        if job.whole and not job.shop.is_plain:
            yield ShopFile("", ORDER_LIST, format_order_list(job, orders))

    return encode_files()


def _check_total(job: ExportJob, orders: list[Order]) -> None:
    count, spec = sum(1 if order.role == "card" else order.sets or order.count for order in orders), job.shop.spec
    if spec.max_pieces and count > spec.max_pieces:
        message = f"this order has {count:,} things, but {spec.title} puts at most {spec.max_pieces:,} in a game"
        job.parts[0].report.note("too-many-cards", message, None, "order it as several games")
