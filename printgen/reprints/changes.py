"""Compares a kit's pieces with its record."""

from collections import Counter, deque
from collections.abc import Callable, Hashable, Sequence
from typing import Literal, NamedTuple

from printgen.model.piece import Piece
from printgen.reprints.record import RecordedPiece

ChangeType = Literal["new", "changed", "more", "discard"]


class PieceChange(NamedTuple):
    """Copies to print, or to discard. A `changed` piece replaces the printed one, which `before` describes."""

    type: ChangeType
    entry: RecordedPiece
    copies: int
    piece: Piece | None = None
    before: RecordedPiece | None = None


def find_changes(current: Sequence[tuple[RecordedPiece, Piece]], printed: Sequence[RecordedPiece]) -> list[PieceChange]:
    """Return what to print and what to discard. A printed copy serves any piece that looks the same, wherever it is."""
    wanted, spare = [entry.copies for entry, _ in current], [entry.copies for entry in printed]

    def match_copies(get_key: Callable[[RecordedPiece], Hashable]) -> list[tuple[int, int, int]]:
        """Pair wanted copies with spare ones of the same key. Return the two indices and the count of each pairing."""
        waiting: dict[Hashable, deque[int]] = {}
        for old, entry in enumerate(printed):
            if spare[old]:
                waiting.setdefault(get_key(entry), deque()).append(old)
        pairs = []
        for new, (entry, _) in enumerate(current):
            while wanted[new] and (queue := waiting.get(get_key(entry))):
                count = min(wanted[new], spare[queue[0]])
                pairs.append((new, queue[0], count))
                wanted[new] -= count
                spare[queue[0]] -= count
                if not spare[queue[0]]:
                    queue.popleft()
        return pairs

    match_copies(lambda entry: (entry.part, entry.name, entry.digest))
    match_copies(lambda entry: entry.digest)
    # Pair the rest by name, as old and new versions. A design that is still in the kit has only lost copies.
    known, kept = {entry.digest for entry in printed}, {entry.digest for entry, _ in current}
    both = known & kept
    replaced = match_copies(lambda entry: id(entry) if entry.digest in both else (entry.part, entry.name))
    counts: Counter[int] = Counter()
    for new, _, count in replaced:
        counts[new] += count
    before = {new: printed[old] for new, old, _ in replaced}
    changes = []
    for new, (entry, piece) in enumerate(current):
        if counts[new]:
            changes.append(PieceChange("changed", entry, counts[new] + wanted[new], piece, before[new]))
        elif wanted[new]:
            changes.append(PieceChange("more" if entry.digest in known else "new", entry, wanted[new], piece))
    return changes + [
        PieceChange("discard", entry, count) for entry, count in zip(printed, spare, strict=True) if count
    ]


def find_renumbered(
    changes: Sequence[PieceChange], current: Sequence[RecordedPiece], printed: Sequence[RecordedPiece]
) -> list[PieceChange]:
    """Return the changed cards that show their own number or their deck's size, where that is no longer the same."""
    now, then = ({entry.part: entry.number for entry in entries} for entries in (current, printed))
    found = []
    for change in changes:
        if change.before and change.piece and (origin := change.piece.origin):
            moved = {"card_number"} if change.entry.number != change.before.number else set()
            moved |= {"card_count"} if now[change.entry.part] != then[change.entry.part] else set()
            elements = (element for side in ("front", "back") for element in origin.list_elements(side))
            if moved and any(moved.intersection(element.fields) for element in elements):
                found.append(change)
    return found
