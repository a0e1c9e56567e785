"""Makes the sheets of --changed and --card, and records a kit as printed."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from printgen.imposition.composer import make_sheets
from printgen.imposition.sharing import share_sheets
from printgen.model.diagnostic import KitError
from printgen.model.piece import Piece
from printgen.pipeline.compiled_kit import CompiledKit, Reprint
from printgen.pipeline.staging import replace_file
from printgen.reprints.change_list import format_change_list
from printgen.reprints.changes import find_changes, find_renumbered
from printgen.reprints.record import PrintRecord, describe_pieces, encode_record, locate_record, read_record
from printgen.reprints.selection import select_pieces
from printgen.source.file_access import display_path


def make_selected(kit: CompiledKit) -> Reprint:
    """Lay out every copy of the pieces that `options.cards` names."""
    chosen = select_pieces(kit.options.cards, kit.imposed_parts, kit.report)
    return _lay_out(kit, "selected", {piece: piece.copies for piece in chosen})


def make_changed(kit: CompiledKit) -> Reprint:
    """Lay out what differs from the kit's record."""
    assert kit.path and kit.render and kit.settings
    path, only = locate_record(kit.path), kit.options.only
    if (record := read_record(path, kit.render.validation.files)) is None:
        message = f"there is no {path.name}, so every piece counts as new"
        kit.report.warning("no-record", message, None, "run printgen printed each time that you have printed the kit")
        record = PrintRecord(pieces=[])
    printed = [entry for entry in record.pieces if not only or entry.part in only]
    described = describe_pieces(kit.imposed_parts, kit.settings.sides)
    current, changes = [entry for entry, _ in described], find_changes(described, printed)
    remarks = []
    if renumbered := find_renumbered(changes, current, printed):
        remarks.append(kit.render.get_label("reprints.renumbered", count=len(renumbered)))
        message = f"cards that show their number or the size of their deck changed with it: {len(renumbered):,} of them"
        hint = "add new cards at the end, and leave out card_count, to reprint fewer"
        kit.report.note("renumbered", message, first.at if (first := renumbered[0].piece) else None, hint)
    for name, now in _describe_options(kit).items():
        if (then := record.options.get(name, now)) != now and any(change.before for change in changes):
            message = f"{path.name} was recorded with {then}, and this build is with {now}, which changes pieces"
            kit.report.note("other-options", message, None, "give printgen printed the same options as printgen build")
    reprint = _lay_out(kit, "changed", {change.piece: change.copies for change in changes if change.piece})
    text = format_change_list(changes, (current, printed), kit.imposed_parts, reprint.sheets, remarks, kit.render)
    return replace(reprint, text=text)


def record_printed(kit: CompiledKit) -> Path:
    """Record the pieces of a kit that has no error, and return the record's path.

    With `options.only`, what was recorded of the other parts is kept. The file is replaced in one step.
    """
    assert kit.path and kit.render and kit.settings
    path, only = locate_record(kit.path), kit.options.only
    try:
        earlier = read_record(path, kit.render.validation.files)
    except KitError as problem:
        if only or problem.diagnostic.code != "bad-record":
            raise
        kit.report.note("bad-record", f"{path.name} was damaged, and is written afresh", problem.diagnostic.at)
        earlier = None
    pieces = [entry for entry in earlier.pieces if entry.part not in only] if earlier and only else []
    pieces += (entry for entry, _ in describe_pieces(kit.imposed_parts, kit.settings.sides))
    try:
        replace_file(path, encode_record(PrintRecord(options=_describe_options(kit), pieces=pieces)))
    except OSError as error:
        raise KitError("cannot-write", f"cannot write {display_path(path)}: {error.strerror}") from error
    return path


def _describe_options(kit: CompiledKit) -> dict[str, str]:
    assert kit.render and kit.settings
    return {
        "lang": f"--lang {kit.render.language}",
        "paper": f"{kit.settings.paper.name} paper",
        "ink_saver": "--ink-saver" if kit.options.ink_saver else "full colour",
        "backs": "--sides single" if kit.settings.sides == "single" else "card backs",
    }


def _lay_out(kit: CompiledKit, purpose: str, copies: Mapping[Piece, int]) -> Reprint:
    """Place these copies of the kit's pieces on sheets, as print.pdf would."""
    assert kit.render and kit.settings

    def keep(pieces: Iterable[Piece]) -> tuple[Piece, ...]:
        return tuple(replace(piece, copies=copies[piece]) for piece in dict.fromkeys(pieces) if copies.get(piece))

    name, imposed_parts = kit.own_names[purpose], []
    for imposed in kit.imposed_parts:
        part = replace(imposed.part, pieces=keep(imposed.part.pieces), extras=keep(imposed.part.extras))
        if part.pieces or part.extras:
            sheets = make_sheets(part, imposed.title, kit.settings, kit.render, imposed.name)
            imposed_parts.append(replace(imposed, part=part, sheets=sheets))
    alone = tuple(sheet for imposed in imposed_parts for sheet in imposed.sheets)
    sheets = alone if kit.is_separate else share_sheets(imposed_parts, name, kit.settings, kit.render)
    return Reprint(name, sheets, sum(copies.values()))
