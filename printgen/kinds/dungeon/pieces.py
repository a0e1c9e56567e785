"""The result that every dungeon style returns."""

from typing import NamedTuple

from printgen.model.geometry import IDENTITY, Affine
from printgen.model.piece import Piece
from printgen.model.shapes import Shape


class PlacedPiece(NamedTuple):
    """A piece, its name on the key, and the `area` of the map that it stands for, in squares.

    `place` moves it to where it goes on the map, in millimetres. An `extra` is laid over the others, and not counted.
    """

    piece: Piece
    label: str
    area: Shape
    place: Affine = IDENTITY
    extra: bool = False
