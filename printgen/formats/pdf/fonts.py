"""Embeds the letters that are used, and spells words in their codes with the kerning between them."""

import re
from functools import lru_cache
from io import BytesIO
from typing import Any

from reportlab.pdfbase.ttfonts import TTFont

from printgen.model.drawing import Face, Word

Spelling = tuple[tuple[str, str], ...]


@lru_cache(maxsize=32)
def _parsed(face: Face) -> Any:
    import hashlib

    # Named by content: reportlab takes two fonts of one name for the same font.
    name = f"{re.sub('[^A-Za-z0-9-]', '', face.name)[:40]}-{hashlib.sha256(face.data).hexdigest()[:6]}"
    font = TTFont(name, BytesIO(face.data), asciiReadable=False)
    font.face.name = name.encode()
    return font


class EmbeddedFonts(dict[Word, Spelling]):
    """Maps a word to its runs: a font subset's resource name, and the inside of a TJ array."""

    def __init__(self, file: Any) -> None:
        self._file = file
        self._fonts: dict[Face, Any] = {}
        self._letters: dict[Face, dict[str, tuple[str, str, float]]] = {}

    def __missing__(self, word: Word) -> Spelling:
        letters = self._letters.setdefault(word.face, {})
        runs: list[list[str]] = []
        for letter, advance in zip(word.text, word.advances, strict=True):
            subset, code, width = letters.get(letter) or self._add(word.face, letter)
            if not runs or runs[-1][0] != subset:
                runs.append([subset, ""])
            kern = round(width - advance * 1000, 1)
            runs[-1][1] += f"<{code}>{kern:g}" if kern else f"<{code}>"
        spelling = self[word] = tuple([(subset, codes.replace("><", "")) for subset, codes in runs])
        return spelling

    def _add(self, face: Face, letter: str) -> tuple[str, str, float]:
        if face not in self._fonts:
            new = _parsed(face)
            self._fonts[face] = next((f for f in self._fonts.values() if f.fontName == new.fontName), new)
        font = self._fonts[face]
        ((subset, code),) = font.splitString(letter, self._file)
        entry = font.getSubsetInternalName(subset, self._file), code.hex(), font.face.getCharWidth(ord(letter))
        self._letters[face][letter] = entry
        return entry

    def embed(self) -> None:
        for font in self._file.delayedFonts:
            font.addObjects(self._file)
