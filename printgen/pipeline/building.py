"""Checks kits, and writes those that pass."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from printgen.draw.markup import plain
from printgen.formats import FORMATS, Job, encode
from printgen.formats.workers import in_parallel
from printgen.model.drawing import Figure
from printgen.model.piece import Part
from printgen.pipeline.making import Kit, make_kit, seldom_collecting
from printgen.pipeline.options import Options
from printgen.pipeline.output import File, Owner, write
from printgen.pipeline.result import KitResult

# Called with the share of the work that is done, from 0 to 1.
Progress = Callable[[float], None]
_MAKING = 0.3


def check_kit(argument: str | Path, options: Options) -> KitResult:
    """Compile a kit and return its result, writing nothing."""
    return make_kit(argument, options).result()


@seldom_collecting()
def build_kit(argument: str | Path, options: Options, progress: Progress | None = None) -> KitResult:
    """Compile a kit and, if it has no error, write its files."""
    kit = make_kit(argument, options)

    def renews(owner: Owner) -> bool:
        if options.only:
            return owner.format in options.formats and owner.part in options.only
        gone = bool(owner.part) and owner.part not in kit.file_names
        return owner.format in options.formats or (gone and owner.format in FORMATS)

    if kit.result().ok:
        with kit.report.catching():
            return kit.result(write(options.output, kit.name, _counted(kit, progress), renews))
    return kit.result()


def run_kits(
    work: Callable[[str | Path, Options], KitResult], kits: Sequence[str | Path], options: Options
) -> Iterator[KitResult]:
    """Run `work` on the kits in parallel, and yield their results in order."""
    return in_parallel(lambda kit: work(kit, options), kits)


def _counted(kit: Kit, progress: Progress | None) -> Iterator[File]:
    """Yield the kit's files, reporting progress.

    Each format of a part weighs as many sheets as the part has, and print.pdf as many as the whole kit.
    """
    sheets = {section.name: len(section.sheets) for section in kit.sections}
    total = sum(sheets.values()) * (len(set(kit.options.formats)) + 1)
    done: dict[Owner, int] = {}
    if progress:
        progress(_MAKING)
    for file in files(kit):
        yield file
        if progress and file.owner.part:
            one_sheet = file.owner.format in ("svg", "dxf")
            step = file.name.startswith("cut/") if one_sheet else sheets[file.owner.part]
            done[file.owner] = min(sheets[file.owner.part], done.get(file.owner, 0) + step)
            progress(_MAKING + (1 - _MAKING) * sum(done.values()) / total)
    if progress:
        progress(1)


def files(kit: Kit) -> Iterator[File]:
    """Yield every output file of a kit, which must have no error."""
    assert kit.studio and kit.press
    title, language, formats = plain(kit.studio.title), kit.studio.language, dict.fromkeys(kit.options.formats)
    for section in kit.sections:
        name, preview = kit.file_names[section.name], partial(_preview, section.part)
        job = Job(name, f"{title}: {plain(section.title)}", language, kit.press, section.sheets, preview)
        for format in formats:
            for path, data in encode(format, job):
                yield File(path, data, Owner(section.name, format))
        if "pdf" in formats:
            for ending, text in section.part.files.items():
                yield File(name + ending, text.encode(), Owner(section.name, "pdf"))
    if "pdf" in formats and not kit.options.only:
        from printgen.formats.pdf import print_job

        yield File("print.pdf", print_job(kit.sheets, title, language, kit.press), Owner("", "pdf"))


def _preview(part: Part) -> Figure:
    from printgen.previews import preview

    return preview(part)
