"""Checks a kit's decks against a shop's profile, and writes the files that the shop wants."""

from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from printgen.model.diagnostic import Report
from printgen.model.sheet import ImposedPart
from printgen.pipeline.compiler import CompiledKit, compile_kit, relaxed_gc
from printgen.pipeline.options import Options
from printgen.pipeline.output import FileOwner, OutputFile, write_output
from printgen.pipeline.result import KitResult, finalize_diagnostics
from printgen.shops.checks import check_deck, check_faces
from printgen.shops.notes import NOTES_FILE, format_ordering_notes
from printgen.shops.order import Order, make_order
from printgen.shops.proof import encode_proof_pdf
from printgen.shops.shop import Shop, load_shop
from printgen.text.markup import strip_markup

_ENCODERS = {"pdf": "printgen.shops.pdf_files", "png": "printgen.shops.png_files", "tts": "printgen.shops.tabletop"}


@relaxed_gc()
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
    with report.capture():
        profile = load_shop(shop, report, dpi, icc, url)
        return (_export_maps if profile.spec.format == "uvtt" else _export_decks)(argument, options, profile, report)
    return KitResult(Path(argument).stem, diagnostics=finalize_diagnostics(report, options.strict))


def _export_decks(argument: str | Path, options: Options, shop: Shop, report: Report) -> KitResult:
    kit = compile_kit(argument, replace(options, dpi=shop.dpi, draft=False), place=False, cards_only=True)
    for diagnostic in report:
        kit.report.add(diagnostic)
    kit.sections = _select_decks(kit)
    orders: dict[str, Order] = {}
    for deck in kit.sections:
        assert kit.render
        name = kit.file_names[deck.name]
        title = kit.render.get_label("shops.title", kit=strip_markup(kit.render.title), part=strip_markup(deck.title))
        at = kit.specs[deck.name].at
        check_deck(shop, deck.part, deck.name, kit.report, at)
        with kit.report.capture():
            orders[deck.name] = make_order(
                shop.with_default_url(options.output / kit.name / shop.name / name),
                deck.part,
                name,
                title,
                kit.render.language,
                at("size"),
            )
            check_faces(orders[deck.name], kit.report, at)
    files = ((part, file) for part, order in orders.items() for file in _encode_order(order, kit))
    return _write_files(kit, shop, files)


def _export_maps(argument: str | Path, options: Options, shop: Shop, report: Report) -> KitResult:
    from printgen.shops.uvtt import encode_uvtt_files

    kit = compile_kit(argument, replace(options, draft=False), place=False)
    for diagnostic in report:
        kit.report.add(diagnostic)
    hint = "Universal VTT holds maps: parts of kind dungeon"
    for name in (section.name for section in kit.sections if options.only and not section.part.maps):
        kit.report.error("not-a-map", f"--only {name}: this part is not a map", kit.specs[name].at("kind"), hint)
    kit.sections = [section for section in kit.sections if section.part.maps]
    if kit.spec and not kit.sections and not kit.report.errors_seen:
        kit.report.error("not-a-map", f"{kit.name} has no map to export", kit.spec.at("parts"), hint)
    files = (
        (section.name, (f"{shop.name}/{kit.file_names[section.name]}/{name}", data))
        for section in kit.sections
        for name, data in encode_uvtt_files(kit.file_names[section.name], section.part.maps)
    )
    return _write_files(kit, shop, files)


def _write_files(kit: CompiledKit, shop: Shop, files: Iterator[tuple[str, tuple[str, bytes]]]) -> KitResult:
    """Write each part's files, unless the kit has errors."""
    # The prefix keeps the shops named pdf and png apart from the build formats of those names.
    format, options = f"shop:{shop.name}", kit.options

    def is_replaced(owner: FileOwner) -> bool:
        return owner.format == format and (not options.only or owner.part in options.only)

    written: tuple[Path, ...] = ()
    if kit.to_result().ok:
        owned = (OutputFile(*file, FileOwner(part, format)) for part, file in files)
        with kit.report.capture():
            written = write_output(options.output, kit.name, owned, is_replaced)
    return kit.to_result(written)


def _select_decks(kit: CompiledKit) -> list[ImposedPart]:
    """Return the parts that are cards. Reports an error if there are none, or if --only names another part."""
    decks = [section for section in kit.sections if section.part.is_cards]
    hint = "shops print cards; for the rest, use printgen build"
    if kit.options.only:
        for name in (section.name for section in kit.sections if not section.part.is_cards):
            kit.report.error("not-a-deck", f"--only {name}: this part is not a deck", kit.specs[name].at("kind"), hint)
    elif kit.spec and not decks and not kit.report.errors_seen:
        kit.report.error("not-a-deck", f"{kit.name} has no deck to export", kit.spec.at("parts"), hint)
    return decks


def _encode_order(order: Order, kit: CompiledKit) -> Iterator[tuple[str, bytes]]:
    """Yield one deck's files: those to upload, then its ordering notes, then its proof."""
    assert kit.spec
    folder = f"{order.shop.name}/{order.name}"
    for name, data in import_module(_ENCODERS[order.shop.spec.format]).encode(order):
        yield f"{folder}/{name}", data
    yield f"{folder}/{NOTES_FILE}", format_ordering_notes(order, strip_markup(kit.spec.credits or ""))
    yield f"{folder}-proof.pdf", encode_proof_pdf(order)
