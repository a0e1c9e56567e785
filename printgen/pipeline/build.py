"""Checks kits, and writes those that pass."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from printgen.formats import FORMATS, EncodeJob, encode
from printgen.model.drawing import Figure
from printgen.model.piece import Part
from printgen.pipeline.compiler import CompiledKit, compile_kit, relaxed_gc
from printgen.pipeline.options import Options
from printgen.pipeline.output import FileOwner, OutputFile, write_output
from printgen.pipeline.result import KitResult
from printgen.text.markup import strip_markup

# Called with the share of the work that is done, from 0 to 1.
ProgressCallback = Callable[[float], None]
_COMPILE_SHARE = 0.3


def check_kit(argument: str | Path, options: Options) -> KitResult:
    """Compile a kit and return its result, writing nothing."""
    return compile_kit(argument, options).to_result()


@relaxed_gc()
def build_kit(argument: str | Path, options: Options, progress: ProgressCallback | None = None) -> KitResult:
    """Compile a kit and, if it has no error, write its files."""
    kit = compile_kit(argument, options)

    def is_replaced(owner: FileOwner) -> bool:
        if options.only:
            return owner.format in options.formats and owner.part in options.only
        gone = bool(owner.part) and owner.part not in kit.file_names
        return owner.format in options.formats or (gone and owner.format in FORMATS)

    if kit.to_result().ok:
        with kit.report.capture():
            written = write_output(options.output, kit.name, encode_with_progress(kit, progress), is_replaced)
            if (whole := options.output / kit.name / "print.pdf") not in written and whole.is_file():
                message = "print.pdf is left from an earlier build, so it is stale if the kit has changed since"
                kit.report.note("stale-output", message, None, "build without --only and --format to renew it")
            return kit.to_result(written)
    return kit.to_result()


def encode_with_progress(kit: CompiledKit, progress: ProgressCallback | None) -> Iterator[OutputFile]:
    """Yield the kit's files, reporting progress.

    Each format of a part weighs as many sheets as the part has, and print.pdf as many as the whole kit.
    """
    sheets = {section.name: len(section.sheets) for section in kit.sections}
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
    for section in kit.sections:
        name, preview = kit.file_names[section.name], partial(_draw_part_preview, section.part)
        job = EncodeJob(
            name, f"{title}: {strip_markup(section.title)}", language, kit.settings, section.sheets, preview
        )
        for format in formats:
            for path, data in encode(format, job):
                yield OutputFile(path, data, FileOwner(section.name, format))
        if "pdf" in formats:
            for ending, text in section.part.files.items():
                yield OutputFile(name + ending, text.encode(), FileOwner(section.name, "pdf"))
    if "pdf" in formats and not kit.options.only:
        from printgen.formats.pdf import encode_print_pdf

        yield OutputFile("print.pdf", encode_print_pdf(kit.sheets, title, language, kit.settings), FileOwner("", "pdf"))


def _draw_part_preview(part: Part) -> Figure:
    from printgen.previews import draw_preview

    return draw_preview(part)
