"""Checks a kit's decks against a shop's profile, and writes the files that the shop wants."""

from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from printgen.draw.markup import plain
from printgen.model.diagnostic import Report
from printgen.model.sheet import Section
from printgen.pipeline.making import Kit, make_kit, seldom_collecting
from printgen.pipeline.options import Options
from printgen.pipeline.output import File, Owner, write
from printgen.pipeline.result import KitResult, judged
from printgen.shops.checks import check_deck, check_faces
from printgen.shops.notes import NOTES, ordering_notes
from printgen.shops.order import Order, make_order
from printgen.shops.proof import proof_pdf
from printgen.shops.shop import Shop, load_shop

_ENCODERS = {"pdf": "printgen.shops.pdf_files", "png": "printgen.shops.png_files", "tts": "printgen.shops.tabletop"}


@seldom_collecting()
def export_kit(
    argument: str | Path,
    options: Options,
    shop: str | Path,
    dpi: int | None = None,
    icc: Path | None = None,
    url: str | None = None,
) -> KitResult:
    """Check a kit's decks against a shop and, if they pass, write its files.

    `shop` is a bundled shop's name, or a YAML file. The result's parts are the decks.
    """
    report = Report()
    with report.catching():
        return _export(argument, options, load_shop(shop, report, dpi, icc, url), report)
    return KitResult(Path(argument).stem, diagnostics=judged(report, options.strict))


def _export(argument: str | Path, options: Options, shop: Shop, report: Report) -> KitResult:
    kit = make_kit(argument, replace(options, dpi=shop.dpi), place=False, cards_only=True)
    for diagnostic in report:
        kit.report.add(diagnostic)
    kit.sections = _decks(kit)
    orders: dict[str, Order] = {}
    for deck in kit.sections:
        assert kit.studio
        name = kit.file_names[deck.name]
        title = kit.studio.label("shops.title", kit=plain(kit.studio.title), part=plain(deck.title))
        at = kit.specs[deck.name].at
        check_deck(shop, deck.part, deck.name, kit.report, at)
        with kit.report.catching():
            orders[deck.name] = make_order(
                shop.hosted_in(options.output / kit.name / shop.name / name),
                deck.part,
                name,
                title,
                kit.studio.language,
                at("size"),
            )
            check_faces(orders[deck.name], kit.report, at)
    # The prefix keeps the shops named pdf and png apart from the build formats of those names.
    format = f"shop:{shop.name}"

    def renews(owner: Owner) -> bool:
        return owner.format == format and (not options.only or owner.part in options.only)

    written: tuple[Path, ...] = ()
    if kit.result().ok:
        files = (File(*file, Owner(part, format)) for part, order in orders.items() for file in _files(order, kit))
        with kit.report.catching():
            written = write(options.output, kit.name, files, renews)
    return kit.result(written)


def _decks(kit: Kit) -> list[Section]:
    """Return the parts that are cards. Reports an error if there are none, or if --only names another part."""
    decks = [section for section in kit.sections if section.part.arrange == "grid"]
    hint = "shops print cards; for the rest, use printgen build"
    if kit.options.only:
        for name in (section.name for section in kit.sections if section.part.arrange != "grid"):
            kit.report.error("not-a-deck", f"--only {name}: this part is not a deck", kit.specs[name].at("kind"), hint)
    elif kit.spec and not decks and not kit.report.errors_seen:
        kit.report.error("not-a-deck", f"{kit.name} has no deck to export", kit.spec.at("parts"), hint)
    return decks


def _files(order: Order, kit: Kit) -> Iterator[tuple[str, bytes]]:
    """Yield one deck's files: those to upload, then its ordering notes, then its proof."""
    assert kit.spec
    folder = f"{order.shop.name}/{order.name}"
    for name, data in import_module(_ENCODERS[order.shop.spec.format]).encode(order):
        yield f"{folder}/{name}", data
    yield f"{folder}/{NOTES}", ordering_notes(order, plain(kit.spec.credits or ""))
    yield f"{folder}-proof.pdf", proof_pdf(order)
