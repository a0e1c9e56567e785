"""Checks kits, and writes those that pass."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from printgen.draw.markup import plain
from printgen.formats import FORMATS, Job, encode
from printgen.model.drawing import Figure
from printgen.model.piece import Part
from printgen.pipeline.making import Kit, make_kit
from printgen.pipeline.options import Options
from printgen.pipeline.output import File, Owner, write
from printgen.pipeline.result import KitResult


def check_kit(argument: str | Path, options: Options) -> KitResult:
    return make_kit(argument, options).result()


def build_kit(argument: str | Path, options: Options) -> KitResult:
    kit = make_kit(argument, options)

    def renews(owner: Owner) -> bool:
        if options.only:
            return owner.format in options.formats and owner.part in options.only
        gone = bool(owner.part) and owner.part not in (section.name for section in kit.sections)
        return owner.format in options.formats or (gone and owner.format in FORMATS)

    if kit.result().ok:
        with kit.report.catching():
            return kit.result(write(options.output, kit.name, files(kit), renews))
    return kit.result()


def run_kits(
    work: Callable[[str | Path, Options], KitResult], kits: Sequence[str | Path], options: Options
) -> Iterator[KitResult]:
    """Each kit's result, in order."""
    for kit in kits:
        yield work(kit, options)


def files(kit: Kit) -> Iterator[File]:
    """Every file of a kit that has no error."""
    assert kit.studio and kit.press
    title, language, formats = plain(kit.studio.title), kit.studio.language, dict.fromkeys(kit.options.formats)
    for section in kit.sections:
        name = f"{title}: {plain(section.title)}"
        job = Job(
            kit.file_names[section.name], name, language, kit.press, section.sheets, partial(_preview, section.part)
        )
        for format in formats:
            for path, data in encode(format, job):
                yield File(path, data, Owner(section.name, format))
    if "pdf" in formats and not kit.options.only:
        from printgen.formats.pdf import print_job

        sheets = [*kit.guide, *(sheet for section in kit.sections for sheet in section.sheets)]
        yield File("print.pdf", print_job(sheets, title, language, kit.press), Owner("", "pdf"))


def _preview(part: Part) -> Figure:
    from printgen.previews import preview

    return preview(part)
