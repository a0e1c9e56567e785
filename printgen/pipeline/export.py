"""Checks a kit against a shop's profile, and writes the files that the shop or the virtual table wants."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path

from printgen.art.ink_saver import InkSaver
from printgen.assets.icons import use_symbols
from printgen.model.diagnostic import Diagnostic, Report
from printgen.model.geometry import Size
from printgen.model.piece import Part
from printgen.model.sheet import ImposedPart
from printgen.pipeline.compiler import CompiledKit, compile_kit, relaxed_gc
from printgen.pipeline.export_parts import compile_for_export, soften_warnings
from printgen.pipeline.options import Options
from printgen.pipeline.output import FileOwner, OutputFile, write_output
from printgen.pipeline.result import KitResult, finalize_diagnostics
from printgen.shops.job import ExportedPart, ExportJob, ShopFiles
from printgen.shops.shop import Shop, load_shop
from printgen.source.paintable_spec import PaintableSpec
from printgen.text.markup import strip_markup

# Each module has `prepare(job)`.
_FORMATS = {
    "pdf": "print_shops.order_files",
    "png": "print_shops.order_files",
    "tts": "virtual_tables.tts",
    "pcio": "virtual_tables.pcio",
    "screentop": "virtual_tables.screentop",
    "uvtt": "virtual_tables.uvtt_export",
}
# The share of the work that is done once the kit is compiled and checked.
_CHECKED = 0.25


@relaxed_gc()
def export_kit(
    argument: str | Path,
    options: Options,
    shop: str | Path,
    dpi: int | None = None,
    icc: Path | None = None,
    url: str | None = None,
    progress: Callable[[float], None] | None = None,
) -> KitResult:
    """Check a kit against a shop and, if it passes, write the shop's files.

    `shop` is a bundled shop's name, or a YAML file. The result's parts are those that were exported, whole or in part.
    `progress` is told the share that is done, from 0 to 1.
    """
    report, show_progress = Report(), progress or (lambda share: None)
    with report.capture():
        profile = load_shop(shop, report, dpi, icc, url)
        show_progress(0)
        options = replace(options, dpi=profile.dpi, draft=False)
        if profile.spec.format == "uvtt":
            kit, broken = compile_kit(argument, options, place=False), dict[str, Diagnostic]()
        else:
            kit, broken = compile_for_export(argument, options, profile.takes_only_cards)
        for diagnostic in report:
            kit.report.add(diagnostic)
        if not (kit.spec and kit.render):
            return kit.to_result()
        with use_symbols(kit.symbols):
            return _export_parts(argument, kit, profile, broken, show_progress)
    return KitResult(Path(argument).stem, diagnostics=finalize_diagnostics(report, options.strict))


def _export_parts(
    argument: str | Path,
    kit: CompiledKit,
    shop: Shop,
    broken: dict[str, Diagnostic],
    show_progress: Callable[[float], None],
) -> KitResult:
    assert kit.spec and kit.render
    options, title, credits = kit.options, strip_markup(kit.render.title), strip_markup(kit.spec.credits or "")
    parts = [_describe_part(argument, kit, imposed) for imposed in kit.imposed_parts]
    folder = options.output / kit.name / shop.name
    job = ExportJob(shop, kit.name, title, kit.render.language, credits, folder, not options.only, parts, kit.report)
    _omit_unmade_parts(kit, job, broken)
    files = import_module(f"printgen.shops.{_FORMATS[shop.spec.format]}").prepare(job)
    _report_findings(kit, job, [each for each in parts if each.name in job.exported])
    _report_omissions(kit, job)
    if not job.exported or not job.whole:
        _report_findings(kit, job, [each for each in parts if each.name not in job.exported])
    kit.imposed_parts = [imposed for imposed in kit.imposed_parts if imposed.name in job.exported]
    # The prefix keeps the shops named pdf and png apart from the build formats of those names.
    format = f"shop:{shop.name}"

    def is_replaced(owner: FileOwner) -> bool:
        # A list or a save of the whole kit would be stale once one part has changed.
        return owner.format == format and (job.whole or owner.part in ("", *options.only))

    written: tuple[Path, ...] = ()
    if kit.to_result().ok:
        show_progress(_CHECKED)
        before = [path for path in folder.glob("*.*") if path.is_file()]
        with kit.report.capture():
            written = write_output(
                options.output, kit.name, _name_files(files, job, format, show_progress), is_replaced
            )
            show_progress(1)
        if not job.whole and (gone := sorted(path.name for path in before if not path.exists())):
            message = f"{' and '.join(gone)} no longer matched the kit, and had to go"
            kit.report.note("left-out", message, None, "export without --only to make the whole again")
    return kit.to_result(written)


def _describe_part(argument: str | Path, kit: CompiledKit, imposed: ImposedPart) -> ExportedPart:
    assert kit.render
    name, title = imposed.name, strip_markup(imposed.title)
    heading = kit.render.get_label("shops.title", kit=strip_markup(kit.render.title), part=title)
    convert = InkSaver().convert if kit.options.ink_saver else lambda drawing: drawing
    spec = kit.specs[name]
    is_painted = isinstance(spec, PaintableSpec) and bool(spec.paint and spec.paint.front)
    remake = partial(_remake_part, argument, replace(kit.options, only=(name,)))
    return ExportedPart(
        name, kit.file_names[name], title, heading, imposed.part, spec.at, Report(), convert, remake, is_painted
    )


def _remake_part(argument: str | Path, options: Options, paper: Size) -> Part | None:
    """Return the one part that the options name, made on other paper, unless that fails."""
    kit = compile_kit(argument, replace(options, paper=f"{paper[0]:.2f}x{paper[1]:.2f}"), place=False)
    return None if kit.report.errors_seen else kit.imposed_parts[0].part


def _omit_unmade_parts(kit: CompiledKit, job: ExportJob, broken: dict[str, Diagnostic]) -> None:
    """Name the parts that have an error, and those that were not made because the shop prints only cards."""
    assert kit.spec
    for name, error in broken.items():
        message = f"{name} is left out, since it has an error: {error.message}"
        job.omit(name, "left-out", message, error.at, error.hint, job.get_label("left_error", name=name))
    if job.whole and job.shop.takes_only_cards and job.parts:
        for name in (name for name in kit.spec.parts if name not in kit.specs):
            message = f"{name} is left out: for {job.shop.spec.title}, printgen exports only cards"
            job.omit(name, "left-out", message, name.at, "", name)


def _report_findings(kit: CompiledKit, job: ExportJob, parts: list[ExportedPart]) -> None:
    """Add what the shop's checks found. In a part that is no deck, they are notes unless --only names it."""
    for each in parts:
        for diagnostic in soften_warnings(each.report, job.whole and not each.part.is_cards):
            kit.report.add(diagnostic)


def _report_omissions(kit: CompiledKit, job: ExportJob) -> None:
    """Add a note for each omission. It is an error if --only names the part, or if nothing else can be exported."""
    assert kit.spec
    decks, failed = {each.name for each in job.parts if each.part.is_cards}, kit.report.errors_seen
    for part, diagnostic, _ in job.omissions:
        is_error = part not in job.exported and (not job.whole or (part in decks and not job.exported))
        if is_error and diagnostic.code == "left-out":
            diagnostic = replace(diagnostic, code="not-a-deck")
        if is_error or not failed:
            kit.report.add(replace(diagnostic, severity="error") if is_error else diagnostic)
    if not job.exported and not any(report.errors_seen for report in (kit.report, *(p.report for p in job.parts))):
        if job.shop.spec.format == "uvtt":
            hint = "Universal VTT holds maps: parts of kind dungeon"
            kit.report.error("not-a-map", f"{kit.name} has no map to export", kit.spec.at("parts"), hint)
        else:
            what = "deck to export" if job.shop.takes_only_cards else f"part that {job.shop.spec.title} can make"
            hint = "to print it yourself, use printgen build"
            kit.report.error("not-a-deck", f"{kit.name} has no {what}", kit.spec.at("parts"), hint)


def _name_files(
    files: ShopFiles, job: ExportJob, format: str, show_progress: Callable[[float], None]
) -> Iterator[OutputFile]:
    """Yield the files under the shop's folder, and tell the progress as each part's first one comes."""
    done: set[str] = set()
    for part, name, data in files:
        if part not in done:
            done.add(part)
            show_progress(_CHECKED + (1 - _CHECKED) * len(done) / (len(job.exported) + 2))
        yield OutputFile(f"{job.shop.name}/{name}", data, FileOwner(part, format))
