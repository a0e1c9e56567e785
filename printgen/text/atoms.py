"""The things that a line of text is made of. Widths are in ems of the text's size.

Every atom has a `face`, which is None except in a `GlyphRun`, so that a line is grouped by face without testing types.
"""

from printgen.assets.symbols import Symbol
from printgen.model.drawing import Figure
from printgen.model.paint import Paint
from printgen.model.records import record
from printgen.model.text import GlyphRun


@record
class InlineSymbol:
    """An icon, an emoji or a picture set in a line of text, drawn `size` ems wide and high."""

    symbol: Symbol
    width: float
    size: tuple[float, float]
    face: None = None


@record
class InlineFigure:
    """A drawing set in a line of text."""

    figure: Figure
    width: float
    face: None = None


PlainAtom = GlyphRun | InlineSymbol | InlineFigure


@record
class StyledAtom:
    """An atom with a colour, a size or a direction of its own. An odd `level` runs from right to left."""

    atom: PlainAtom
    width: float
    color: Paint | None = None
    scale: float = 1
    level: int = 0
    face: None = None


Atom = PlainAtom | StyledAtom


@record
class Chunk:
    """A run of text that is never broken across lines.

    `atoms` and `advance` are for the middle of a line, with any space that follows. `bare` and `width` are for its
    end, with no space but perhaps a hyphen. If the next span may be joined on, `atoms` is the same tuple as `bare`.
    """

    atoms: tuple[Atom, ...]
    advance: float
    bare: tuple[Atom, ...]
    width: float


def make_chunk(atoms: tuple[Atom, ...]) -> Chunk:
    width = sum([atom.width for atom in atoms])
    return Chunk(atoms, width, atoms, width)


def join_chunks(first: Chunk, second: Chunk) -> Chunk:
    bare = first.bare + second.bare
    atoms = bare if second.atoms is second.bare else first.bare + second.atoms
    return Chunk(atoms, first.width + second.advance, bare, first.width + second.width)
