"""Formats a command's closing summary: what it made, and what to do with it."""

from collections import Counter
from collections.abc import Sequence

from printgen.api import KitResult, Options
from printgen.source.file_access import display_path

_FOLDERS = {
    "svg": "the sheets as SVG",
    "cut": "lines for a cutting machine",
    "preview": "pictures of the parts",
    "cricut": "pictures for print-then-cut",
}


def format_count(number: int, thing: str) -> str:
    """Return a number with its noun, such as `3 sheets`."""
    return f"{number:,} {thing}{'s' * (number != 1)}"


def format_contents(kit: KitResult) -> str:
    """Return how many parts and sheets a kit has."""
    if kit.paper[:1].isdigit():
        sheets = f"{format_count(kit.sheets, 'sheet')} of {kit.paper}"
    else:
        sheets = format_count(kit.sheets, f"{kit.paper} sheet")
    return f"{format_count(len(kit.parts), 'part')} on {sheets}"


def format_error_count(kit: KitResult) -> str:
    return f"{format_count(sum(diagnostic.severity == 'error' for diagnostic in kit.diagnostics), 'error')} to mend"


def format_brief_summary(kit: KitResult, options: Options) -> str:
    """Return one line on a built kit."""
    return f"{kit.name}: {format_contents(kit)}, in {options.output / kit.name}"


def format_full_summary(kit: KitResult, options: Options) -> str:
    """Return the brief summary, then a line for each file or folder that was written."""
    names = [path.relative_to(options.output / kit.name) for path in kit.written]
    rows = [("print.pdf", "everything, with a guide first")] if "print.pdf" in map(str, names) else []
    rows += _describe_reprints(kit)
    names = [name for name in names if str(name) not in dict(rows)]
    pdfs = [str(name) for name in names if name.suffix == ".pdf"]
    for name, part in zip(pdfs, kit.parts, strict=False):
        things = format_count(part.pieces, "card" if part.noun == "card" else "piece")
        rows.append((name, f"{things} on {_format_sheets(part.sheets, part.two_sided)}"))
    rows += [
        (str(name), "to copy and edit by hand") for name in names if len(name.parts) == 1 and name.suffix != ".pdf"
    ]
    folders = Counter(name.parts[0] for name in names if len(name.parts) > 1)
    rows += [
        (f"{name}/", f"{_FOLDERS.get(name, name)}, {format_count(count, 'file')}") for name, count in folders.items()
    ]
    width = max((len(name) for name, _ in rows), default=0)
    return "\n".join(
        [format_brief_summary(kit, options), *(f"  {name:{width}}  {what}".rstrip() for name, what in rows)]
    )


def _format_sheets(number: int, two_sided: bool) -> str:
    return format_count(number, "two-sided sheet" if two_sided else "sheet")


def _describe_reprints(kit: KitResult) -> list[tuple[str, str]]:
    rows = []
    for each in kit.reprints:
        if each.sheets:
            sheets = _format_sheets(each.sheets, each.two_sided)
            rows.append((f"{each.name}.pdf", f"{format_count(each.pieces, 'piece')} on {sheets}"))
        if each.name.startswith("changed"):
            what = "what is new, changed and to be thrown away" if each.sheets else "there is nothing new to print"
            rows.append((f"{each.name}.txt", what))
    return rows


def format_record_summary(kit: KitResult) -> str:
    """Return what `printgen printed` recorded, and where."""
    pieces = format_count(sum(part.pieces for part in kit.parts), "piece")
    return f"{kit.name}: {pieces} recorded as printed, in {display_path(kit.written[0])}"


def format_print_advice(kits: Sequence[KitResult], options: Options, calibration: str) -> str:
    """Return the printer settings to use, and any sentence on the saved offset."""
    kits = [kit for kit in kits if kit.written]
    reprints = [each for kit in kits for each in kit.reprints if each.sheets]
    if options.changed or options.cards:
        has_pdf, two_sided = bool(reprints), any(each.two_sided for each in reprints)
    else:
        has_pdf = bool(kits) and "pdf" in options.formats
        two_sided = any(part.two_sided for kit in kits for part in kit.parts)
    lines = []
    if has_pdf:
        paper = " or ".join(dict.fromkeys(kit.paper for kit in kits))
        edge = "short" if options.sides == "short" else "long"
        sides = f"two-sided, turned on the {edge} edge" if two_sided else "one-sided"
        name = f"{reprints[0].name}.pdf " if reprints else "" if options.only else "print.pdf "
        which = f"a kit's {name}" if name and len(kits) > 1 else name
        lines.append(f'Print {which}on {paper} at 100% (not "fit to page"), {sides}.')
        lines += ["Once that is done, record it with printgen printed."] * options.changed
    if two_sided and calibration:
        lines.append(calibration)
    return "\n".join(lines)
