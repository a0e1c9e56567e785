"""The result that every dungeon style returns."""

from dataclasses import dataclass

from printgen.model.piece import Piece
from printgen.source.maps.grid_map import CellRect


@dataclass(frozen=True)
class DungeonPieces:
    """A dungeon's pieces, with the squares that each covers (`areas`) and its name on the key (`labels`)."""

    pieces: tuple[Piece, ...]
    areas: tuple[CellRect, ...]
    labels: tuple[str, ...]
