"""printed.json: which pieces of a kit were printed, and how many of each."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel, Field

from printgen.model.diagnostic import KitError, Position, Source
from printgen.model.piece import Piece
from printgen.model.sheet import ImposedPart, Sides
from printgen.reprints.digest import PieceDigester
from printgen.source import limits
from printgen.source.file_access import Files, display_path
from printgen.text.markup import strip_markup

RECORD_FORMAT = 1


class RecordedPiece(BaseModel, frozen=True):
    """One design of piece. `number` is its place in its part, from 1."""

    part: str
    number: int
    name: str
    copies: int = Field(ge=0)
    digest: str


class PrintRecord(BaseModel):
    """`options` are those that change how every piece looks, as they are typed."""

    format: int = RECORD_FORMAT
    options: dict[str, str] = {}
    pieces: list[RecordedPiece]


def locate_record(kit_file: Path) -> Path:
    """Return the path of a kit's record, whether or not it exists."""
    return kit_file.with_name("printed.json" if kit_file.name == "kit.yaml" else f"{kit_file.stem}.printed.json")


def number_pieces(imposed: ImposedPart) -> Iterator[tuple[int, Piece]]:
    """Yield each distinct piece of a part with its number: its place in its list if it has one, or else in the part."""
    for index, piece in enumerate(dict.fromkeys((*imposed.part.pieces, *imposed.part.extras)), 1):
        yield piece.origin.number if piece.origin else index, piece


def describe_pieces(imposed_parts: Iterable[ImposedPart], sides: Sides) -> list[tuple[RecordedPiece, Piece]]:
    """Return each piece that would be printed, with its entry for a record."""
    digester, found = PieceDigester(), []
    for imposed in imposed_parts:
        repeats = Counter((*imposed.part.pieces, *imposed.part.extras))
        for number, piece in number_pieces(imposed):
            if copies := piece.copies * repeats[piece]:
                printed = replace(piece, back=None) if sides == "single" and imposed.part.is_cards else piece
                name, digest = " ".join(strip_markup(piece.name).split()), digester.digest_piece(printed)
                entry = RecordedPiece(part=imposed.name, number=number, name=name, copies=copies, digest=digest)
                found.append((entry, piece))
    return found


def encode_record(record: PrintRecord) -> bytes:
    """Return a record as JSON with a line for each piece, which compares well between versions."""
    pieces = ",\n  ".join(json.dumps(piece.model_dump(), ensure_ascii=False) for piece in record.pieces)
    text = f'{{"format": {record.format}, "options": {json.dumps(record.options)}, "pieces": [\n  {pieces}\n]}}\n'
    return text.encode(errors="replace")


def read_record(path: Path, files: Files) -> PrintRecord | None:
    """Return the record at `path`, or None if there is none. A damaged or newer one is an error."""
    files.used.add(path)
    if not path.exists():
        return None
    source = Source(display_path(path), path)
    files.check_allowed(path, path.name, None)
    data = files.read(path, Position(source), limits.RECORD_BYTES)
    hint = "put back an earlier copy of it, or delete it and run printgen printed once everything is printed"
    try:
        typed = json.loads(data)
        if isinstance(version := typed["format"], int) and version > RECORD_FORMAT:
            message = f"{path.name} is in format {version}, and this printgen reads format {RECORD_FORMAT}"
            raise KitError("newer-format", message, Position(source), "update printgen")
        return PrintRecord.model_validate(typed)
    except json.JSONDecodeError as error:
        at = Position(source, error.lineno, error.colno)
        raise KitError("bad-record", f"{path.name} is damaged: it is not JSON from here on", at, hint) from error
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        message = f"{path.name} is damaged, or was not written by printgen printed"
        raise KitError("bad-record", message, Position(source), hint) from error
