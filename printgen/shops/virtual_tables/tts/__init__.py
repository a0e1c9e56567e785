"""Exports a kit for Tabletop Simulator: a saved object for each part, and one save with the whole table."""

from dataclasses import replace

from printgen.formats.parallel import map_parallel
from printgen.shops.components import Component
from printgen.shops.job import ExportedPart, ExportJob, ShopFile, ShopFiles
from printgen.shops.order_notes import NOTES_FILE, TABLE_NOTES, format_ordering_notes, format_table_notes
from printgen.shops.print_shops.order import Order
from printgen.shops.print_shops.product_matching import order_deck
from printgen.shops.print_shops.proof import encode_proof_pdf
from printgen.shops.virtual_tables.tts.decks import count_atlases, make_deck
from printgen.shops.virtual_tables.tts.models import make_objects
from printgen.shops.virtual_tables.tts.objects import FILES_FOLDER, AssetStore, TableObject
from printgen.shops.virtual_tables.tts.save import ObjectGroup, arrange_part, encode_save, encode_saved_object

SAVE_FILE = "table.json"


def prepare(job: ExportJob) -> ShopFiles:
    decks: dict[ExportedPart, Order] = {}
    for each in job.parts:
        cards = [piece for piece in each.part.pieces if piece.copies and each.part.is_cards and not piece.secret]
        with each.report.capture():
            if cards and (deck := order_deck(job, each, cards)):
                decks[each] = deck
                if deck.shape not in ("rect", "round", "hexagon"):
                    message = (
                        f"the cards of {each.name} have a shape of their own, but the game shows them as rectangles"
                    )
                    each.report.note("shop-shape", message, each.at("shape"))
        if each in decks or not cards:
            job.exported.add(each.name)
    return _encode_files(job, decks)


def _encode_files(job: ExportJob, decks: dict[ExportedPart, Order]) -> ShopFiles:
    url = job.shop.with_default_url(job.folder / FILES_FOLDER).url
    groups: list[ObjectGroup] = []
    first_key = 1
    for each in (each for each in job.parts if each.name in job.exported):
        assets, objects = AssetStore(url, each.stem), list[tuple[TableObject, int]]()
        if order := decks.get(each):
            deck, atlases = make_deck(order, assets, first_key)
            objects, first_key = [(deck, 1)], first_key + count_atlases(order)
            yield from (ShopFile(each.name, f"{each.stem}/{name}", data) for name, data in atlases.items())
        objects += _make_other_objects(each, assets)
        groups.append(arrange_part(objects, job.get_label("secrets", name=each.title)))
        yield ShopFile(each.name, f"{each.stem}/{each.stem}.json", encode_saved_object(each.heading, groups[-1]))
        if order:
            yield ShopFile(each.name, f"{each.stem}/{NOTES_FILE}", format_ordering_notes(order, job.credits))
            yield ShopFile(each.name, f"{each.stem}-proof.pdf", encode_proof_pdf([order]))
        yield from (ShopFile(each.name, f"{FILES_FOLDER}/{name}", data) for name, data in assets.files.items())
    if job.whole:
        assets = AssetStore(url, "table top")
        yield ShopFile("", SAVE_FILE, encode_save(job.title, job.credits, groups, assets))
        yield from (ShopFile("", f"{FILES_FOLDER}/{name}", data) for name, data in assets.files.items())
        yield ShopFile("", TABLE_NOTES, format_table_notes(job))


def _make_other_objects(each: ExportedPart, assets: AssetStore) -> list[tuple[TableObject, int]]:
    """Return all of a part but its deck, each object with its number of copies."""

    def make_with_files(component: Component) -> tuple[list[TableObject], dict[str, bytes]]:
        own = replace(assets, files={})
        return make_objects(component, own), own.files

    others = [component for component in each.components if component.role != "card" or component.secret]
    objects = []
    for component, (made, files) in zip(others, map_parallel(make_with_files, others), strict=True):
        objects += [(one, component.copies) for one in made]
        assets.files |= files
    return objects
