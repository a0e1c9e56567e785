"""Brings a kit's card lists up to date from their addresses, and says what changed."""

import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from printgen.model.diagnostic import AlreadyReported, KitError, Report
from printgen.pipeline.part_discovery import is_part_file
from printgen.pipeline.staging import replace_file
from printgen.source.file_access import Files, display_path
from printgen.source.kit import find_kit
from printgen.source.languages import is_translation
from printgen.source.tables import read_table
from printgen.source.tables.download import download_list
from printgen.source.tables.spec import ListSpec
from printgen.source.tables.table import ListTable
from printgen.source.validation import ValidationContext, validate
from printgen.source.yaml.loader import read_yaml
from printgen.source.yaml.nodes import MappingNode, Node

_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".ods")
_MAX_NAMES = 8


def pull_lists(kit: str, report: Report) -> Iterator[str]:
    """Download each of a kit's lists that has an address, and yield what changed in it. Errors go in `report`."""
    _, path = find_kit(kit)
    files = Files(path.parent, report)
    root = read_yaml(path, files)
    parts = root.get_value("parts") if isinstance(root, MappingNode) else None
    specs: list[ListSpec] = []
    for part in parts.values() if isinstance(parts, MappingNode) else ():
        with report.capture():
            node = read_yaml(files.find(part), files, part.at) if isinstance(part, str) and is_part_file(part) else part
            lists = (each for value in node.values() for each in _find_lists(value)) if isinstance(node, dict) else ()
            specs += [validate(ListSpec, each, ValidationContext(files, language)) for language, each in lists]
    if report.errors_seen:
        return
    if not specs:
        hint = "write cards: {file: cards.csv, from: ADDRESS}"
        raise KitError("pull-failed", "no list in this kit says where it comes from", root.at, hint)
    sources: dict[Path, str | None] = {}
    for spec in specs:
        with report.capture(spec.at()):
            target = Path(os.path.normpath(spec.file.at.source.path.parent / spec.file.strip().replace("\\", "/")))
            if target not in sources:
                sources[target] = spec.source
                yield f"{display_path(target)}: {_pull_list(spec, target, files)}"
            elif sources[target] != spec.source:
                message = f"{spec.file} is given two different addresses"
                raise KitError("pull-failed", message, spec.at("from"), "give each address a file of its own")


def _find_lists(node: Node) -> Iterator[tuple[str, MappingNode]]:
    """Yield a key's value if it is a list with an address: once for each language that it is given in."""
    if is_translation(node):
        yield from (found for each in node.values() for found in _find_lists(each))
    elif isinstance(node, MappingNode) and node.get_value("from") and node.get_value("file"):
        languages = {str(tag): None for each in node.values() if is_translation(each) for tag in each}
        yield from ((language, node) for language in languages or ["en"])


def _pull_list(spec: ListSpec, target: Path, files: Files) -> str:
    """Replace one file, if what is downloaded reads as a list."""
    assert spec.source
    files.check_allowed(target, spec.file, spec.file.at)
    if (suffix := target.suffix.lower()) not in _SUFFIXES:
        hint = f"end its name with one of {', '.join(_SUFFIXES)}"
        raise KitError("pull-failed", f"{spec.file} is not the name of a list", spec.file.at, hint)
    old = files.read(target, spec.file.at) if target.is_file() else None
    if (data := download_list(spec.source, suffix)) == old:
        return "no change"
    try:
        after = _parse_list(spec, target, data)
    except KitError as problem:
        message = f"what was downloaded is no list, so {spec.file} was left as it was: {problem.diagnostic.message}"
        raise KitError("pull-failed", message, spec.source.at, "check the address, and its tab") from None
    try:
        replace_file(target, data)
    except OSError as error:
        hint = "close any program that has it open"
        raise KitError("pull-failed", f"{spec.file} cannot be written: {error.strerror}", spec.file.at, hint) from error
    try:
        return _describe_changes(_parse_list(spec, target, old or b""), after)
    except KitError:
        return f"new, with {len(after.rows)} row{'s' * (len(after.rows) != 1)}"


def _parse_list(spec: ListSpec, target: Path, data: bytes) -> ListTable:
    """Read bytes as the list would be read. Faults in single rows are left for the build to report."""
    with TemporaryDirectory() as folder:
        (path := Path(folder, target.name)).write_bytes(data)
        files = Files(Path(folder), Report())
        try:
            return read_table(
                spec.model_copy(update={"file": spec.file.of(str(path), spec.file.at)}), ValidationContext(files)
            )
        except AlreadyReported:
            raise KitError("bad-table", "no row matches its header") from None
        except KitError as problem:
            raise KitError("bad-table", problem.diagnostic.message.replace(str(path), "it")) from None


def _describe_changes(before: ListTable, after: ListTable) -> str:
    """Name the columns and the rows that are new, changed or gone. A row is known by its first cell."""

    def count_rows(table: ListTable) -> Counter[tuple[str, frozenset[tuple[str, str]]]]:
        cells = (zip(table.header, row.cells, strict=False) for row in table.rows)
        kept = (frozenset(cell for cell in row if cell[1] and cell[0] in shared) for row in cells)
        return Counter(zip((next(filter(None, row.cells)) for row in table.rows), kept, strict=True))

    shared = set(before.header) & set(after.header)
    old, new = count_rows(before), count_rows(after)
    came, went = ([name for name, _ in rows.elements()] for rows in (new - old, old - new))
    changed = Counter(came) & Counter(went)
    groups = {
        "new": list((Counter(came) - changed).elements()),
        "changed": list(changed.elements()),
        "removed": list((Counter(went) - changed).elements()),
        "new columns": [str(name) for name in after.header if name and name not in shared],
        "removed columns": [str(name) for name in before.header if name and name not in shared],
    }
    lines = [
        f"\n  {what} ({len(names)}): {', '.join(' '.join(name.split())[:40] for name in names[:_MAX_NAMES])}"
        + "…" * (len(names) > _MAX_NAMES)
        for what, names in groups.items()
        if names
    ]
    return "updated" + ("".join(lines) or ", with the same rows")
