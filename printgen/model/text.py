"""Font faces, and text that has been shaped in one."""

from collections.abc import Iterator, Sequence
from dataclasses import field
from itertools import pairwise

from printgen.model.geometry import Point
from printgen.model.records import record


@record
class FontFace:
    """One static font file. `cap_height` is in ems."""

    name: str
    data: bytes = field(repr=False)
    cap_height: float


@record
class GlyphRun:
    """Shaped text in one face. `text` is in reading order; the glyphs go from left to right. Lengths are in ems.

    A cluster is the glyphs that stand together for one or more letters, such as a ligature or a letter and its marks.
    `letters` has a cluster's letters at its first glyph, and "" at the others. `offsets` move glyphs right and down,
    and are left empty if none moves.
    """

    face: FontFace
    text: str
    glyphs: Sequence[int]
    letters: Sequence[str]
    advances: Sequence[float]
    width: float
    offsets: Sequence[Point] = ()
    right_to_left: bool = False

    def place_glyphs(self, x: float = 0) -> Iterator[tuple[int, float, float]]:
        """Yield each glyph and its position, for a run that starts at `x`."""
        for index, glyph in enumerate(self.glyphs):
            dx, dy = self.offsets[index] if self.offsets else (0, 0)
            yield glyph, x + dx, dy
            x += self.advances[index]

    def split_clusters(self) -> Iterator["GlyphRun"]:
        """Yield a run for each cluster, from left to right."""
        starts = [index for index, letters in enumerate(self.letters) if letters]
        for start, end in pairwise([*starts, len(self.glyphs)]):
            glyphs, letters, advances = self.glyphs[start:end], self.letters[start:end], self.advances[start:end]
            offsets = self.offsets[start:end]
            yield GlyphRun(self.face, letters[0], glyphs, letters, advances, sum(advances), offsets, self.right_to_left)
