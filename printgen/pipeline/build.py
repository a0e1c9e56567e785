"""Checks kits, and writes those that pass."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from printgen.assets.icons import use_symbols
from printgen.cache import is_caching
from printgen.formats import CUTTER_FORMATS, FORMATS, EncodedFiles, EncodeJob, encode
from printgen.model.drawing import Figure
from printgen.model.piece import Part
from printgen.pipeline.compiler import CompiledKit, compile_kit, relaxed_gc
from printgen.pipeline.options import Options
from printgen.pipeline.output import FileOwner, OutputFile, list_owners, write_output
from printgen.pipeline.result import KitResult
from printgen.text.markup import strip_markup

# Called with the share of the work that is done, from 0 to 1.
ProgressCallback = Callable[[float], None]
_COMPILE_SHARE = 0.3
_REPRINTS = ("changed", "selected")


def check_kit(argument: str | Path, options: Options) -> KitResult:
    """Compile a kit and return its result, writing nothing."""
    return compile_kit(argument, options, measure_only=True).to_result()


@relaxed_gc()
def build_kit(argument: str | Path, options: Options, progress: ProgressCallback | None = None) -> KitResult:
    """Compile a kit and, if it has no error, write its files."""
    kit = compile_kit(argument, options, reuse_parts=is_caching() and not (options.changed or options.cards))

    def is_replaced(owner: FileOwner) -> bool:
        if owner.format in _REPRINTS:
            # A reprint that is left from an earlier version of the kit must not be printed by mistake.
            asked = options.changed if owner.format == "changed" else options.cards
            return bool(asked) or ("pdf" in options.formats and not options.only and not options.cards)
        if options.cards:
            return False
        if options.only:
            return owner.format in options.formats and owner.part in options.only
        gone = bool(owner.part) and owner.part not in kit.file_names
        return owner.format in options.formats or (gone and owner.format in FORMATS)

    if kit.to_result().ok:
        with kit.report.capture():
            written = write_output(options.output, kit.name, _encode_with_progress(kit, progress), is_replaced)
            if kit.part_cache:
                kit.part_cache.save()
            whole = options.output / kit.name / "print.pdf"
            if whole not in written and whole.is_file() and not options.cards:
                message = "print.pdf is left from an earlier build, so it is stale if the kit has changed since"
                kit.report.note("stale-output", message, None, "build without --only and --format to renew it")
            elif whole in written and (names := " and ".join(_list_old_cutter_formats(kit, whole.parent))):
                message = f"the {names} files are left from an earlier build, so they are stale if the kit has changed"
                kit.report.note("stale-output", message, None, "before you cut, build them again with --format")
            return kit.to_result(written)
    return kit.to_result()


def _list_old_cutter_formats(kit: CompiledKit, folder: Path) -> list[str]:
    """Return the formats for cutting in which `folder` holds the kit's parts, but which this build did not write."""
    held = {owner.format for owner in list_owners(folder) if owner.part in kit.file_names}
    return sorted(held.intersection(CUTTER_FORMATS).difference(kit.options.formats))


def record_kit(argument: str | Path, options: Options) -> KitResult:
    """Compile a kit and, if it has no error, record its pieces as printed."""
    from printgen.pipeline.reprints import record_printed

    kit = compile_kit(argument, replace(options, changed=False, cards=()), place=False)
    if kit.path and not Path(argument).exists():
        message, hint = f"{kit.name} is bundled with printgen, so no record is kept in its folder", "make a copy first"
        kit.report.error("cannot-write", message, None, f"{hint}: printgen new {kit.name} my-game")
    if kit.to_result().ok:
        with kit.report.capture():
            return kit.to_result((record_printed(kit),))
    return kit.to_result()


def _encode_with_progress(kit: CompiledKit, progress: ProgressCallback | None) -> Iterator[OutputFile]:
    """Yield the kit's files, reporting progress.

    Each format of a part weighs as many sheets as the part has, and print.pdf as many as the whole kit.
    """
    sheets = {imposed.name: len(imposed.sheets) for imposed in kit.imposed_parts}
    total = sum(sheets.values()) * (len(set(kit.options.formats)) + 1)
    done: dict[FileOwner, int] = {}
    if progress:
        progress(_COMPILE_SHARE)
    for file in encode_kit(kit):
        yield file
        if progress and file.owner.part:
            one_sheet = file.owner.format in ("svg", "dxf")
            step = file.name.startswith("cut/") if one_sheet else sheets[file.owner.part]
            done[file.owner] = min(sheets[file.owner.part], done.get(file.owner, 0) + step)
            progress(_COMPILE_SHARE + (1 - _COMPILE_SHARE) * sum(done.values()) / total)
    if progress:
        progress(1)


def encode_kit(kit: CompiledKit) -> Iterator[OutputFile]:
    """Yield every output file of a kit, which must have no error."""
    assert kit.render and kit.settings
    title, language, formats = strip_markup(kit.render.title), kit.render.language, dict.fromkeys(kit.options.formats)
    yield from _encode_reprints(kit, title)
    if kit.options.cards:
        return
    has_print_pdf = "pdf" in formats and not kit.options.only
    print_pdf: list[bytes] | None = None
    for imposed in kit.imposed_parts:
        name, preview = kit.file_names[imposed.name], partial(_draw_part_preview, kit, imposed.part)
        job = EncodeJob(
            name, f"{title}: {strip_markup(imposed.title)}", language, kit.settings, imposed.sheets, preview
        )
        for format in formats:
            if format == "pdf" and has_print_pdf and len(kit.imposed_parts) == 1:
                from printgen.formats.pdf import encode_part_and_kit

                alone, print_pdf = encode_part_and_kit(job, kit.guide, title)
                yield OutputFile(f"{name}.pdf", alone, FileOwner(imposed.name, format))
                continue
            for path, data in _encode_part(kit, imposed.name, format, job):
                yield OutputFile(path, data, FileOwner(imposed.name, format))
        if "pdf" in formats:
            for ending, text in imposed.part.files.items():
                yield OutputFile(name + ending, text.encode(), FileOwner(imposed.name, "pdf"))
    for format in (format for format in formats if format in CUTTER_FORMATS and kit.shared_sheets):
        for path, data in encode(format, replace(job, name=kit.own_names["shared"], sheets=kit.shared_sheets)):
            yield OutputFile(path, data, FileOwner("", format))
    if has_print_pdf:
        from printgen.formats.pdf import encode_print_chunks

        print_pdf = print_pdf or encode_print_chunks(kit.printed_sheets, title, language, kit.settings, kit.guide)
        yield OutputFile("print.pdf", print_pdf, FileOwner("", "pdf"))


def _encode_part(kit: CompiledKit, name: str, format: str, job: EncodeJob) -> EncodedFiles:
    if not (kit.part_cache and (key := kit.part_cache.keys.get(name))):
        return encode(format, job)
    from printgen.pipeline.file_cache import fetch_or_encode

    return fetch_or_encode(format, job, key)


def _encode_reprints(kit: CompiledKit, title: str) -> Iterator[OutputFile]:
    assert kit.render and kit.settings
    for purpose, reprint in zip(_REPRINTS, (kit.changed, kit.selected), strict=True):
        if reprint and reprint.sheets:
            from printgen.formats.pdf import encode_print_chunks

            data = encode_print_chunks(reprint.sheets, f"{title}: {reprint.name}", kit.render.language, kit.settings)
            yield OutputFile(f"{reprint.name}.pdf", data, FileOwner("", purpose))
        if reprint and reprint.text:
            yield OutputFile(f"{reprint.name}.txt", reprint.text.encode(errors="replace"), FileOwner("", purpose))


def _draw_part_preview(kit: CompiledKit, part: Part) -> Figure:
    from printgen.previews import draw_preview

    with use_symbols(kit.symbols):
        return draw_preview(part)
