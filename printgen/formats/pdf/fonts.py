"""Embeds font subsets in a PDF, and encodes text in their character codes, with kerning."""

import re
from functools import lru_cache
from io import BytesIO
from typing import Any

from reportlab.pdfbase.ttfonts import TTFont

from printgen.model.text import FontFace, GlyphRun

EncodedRuns = tuple[tuple[str, str], ...]


@lru_cache(maxsize=32)
def _parse_font(face: FontFace) -> Any:
    import hashlib

    # Named by content: reportlab takes two fonts of one name for the same font.
    name = f"{re.sub('[^A-Za-z0-9-]', '', face.name)[:40]}-{hashlib.sha256(face.data).hexdigest()[:6]}"
    font = TTFont(name, BytesIO(face.data), asciiReadable=False)
    font.face.name = name.encode()
    return font


class EmbeddedFonts(dict[GlyphRun, EncodedRuns]):
    """Maps a word to its runs: a font subset's resource name, and the inside of a TJ array."""

    def __init__(self, file: Any) -> None:
        self._file = file
        self._fonts: dict[FontFace, Any] = {}
        self._letters: dict[FontFace, dict[str, tuple[str, str, float]]] = {}

    def __missing__(self, word: GlyphRun) -> EncodedRuns:
        letters = self._letters.setdefault(word.face, {})
        runs: list[list[str]] = []
        for letter, advance in zip(word.text, word.advances, strict=True):
            subset, code, width = letters.get(letter) or self._add_letter(word.face, letter)
            if not runs or runs[-1][0] != subset:
                runs.append([subset, ""])
            kern = round(width - advance * 1000, 1)
            runs[-1][1] += f"<{code}>{kern:g}" if kern else f"<{code}>"
        spelling = self[word] = tuple([(subset, codes.replace("><", "")) for subset, codes in runs])
        return spelling

    def _add_letter(self, face: FontFace, letter: str) -> tuple[str, str, float]:
        """Add a letter to a subset, and return the subset's name, the letter's code and its width."""
        if face not in self._fonts:
            new = _parse_font(face)
            self._fonts[face] = next((f for f in self._fonts.values() if f.fontName == new.fontName), new)
        font = self._fonts[face]
        ((subset, code),) = font.splitString(letter, self._file)
        entry = font.getSubsetInternalName(subset, self._file), code.hex(), font.face.getCharWidth(ord(letter))
        self._letters[face][letter] = entry
        return entry

    def embed_subsets(self) -> None:
        """Write every subset to the file, once all pages are painted."""
        for font in self._file.delayedFonts:
            subsets = {
                font.getSubsetInternalName(n, self._file): s for n, s in enumerate(font.state[self._file].subsets)
            }
            font.addObjects(self._file)
            objects = self._file.idToObject
            for name, letters in subsets.items():
                objects[objects[name[1:]].ToUnicode.name].content = _make_unicode_cmap(letters)


def _make_unicode_cmap(letters: list[int]) -> str:
    """Return a subset's ToUnicode map.

    reportlab's own map garbles letters beyond U+FFFF, and puts more than the 100 entries allowed in one block.
    """
    entries = [f"<{code:02x}> <{chr(n).encode('utf-16-be').hex()}>" for code, n in enumerate(letters) if n]
    blocks = (entries[first : first + 100] for first in range(0, len(entries), 100))
    return "\n".join(
        (
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange\n<00> <ff>\nendcodespacerange",
            *("\n".join((f"{len(block)} beginbfchar", *block, "endbfchar")) for block in blocks),
            "endcmap CMapName currentdict /CMap defineresource pop end end",
        )
    )
