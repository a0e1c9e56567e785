"""What a style makes of a dungeon."""

from dataclasses import dataclass

from printgen.model.piece import Piece
from printgen.source.maps.plan import Area


@dataclass(frozen=True)
class Layout:
    """Each piece has its squares in `areas`, and its name for the key page in `labels`."""

    pieces: tuple[Piece, ...]
    areas: tuple[Area, ...]
    labels: tuple[str, ...]
