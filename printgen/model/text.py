"""Font faces, and text that has been shaped in one."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True, eq=False)
class FontFace:
    """One TrueType font file. `cap_height` is in ems."""

    name: str
    data: bytes = field(repr=False)
    cap_height: float


@dataclass(frozen=True, slots=True, eq=False)
class GlyphRun:
    """A run of letters in one face, with a glyph for each. Advances are in ems, kerning included."""

    face: FontFace
    text: str
    advances: tuple[float, ...]
    width: float
