"""Shapes single words: chooses a font for each letter, and finds the emoji among them."""

import re
import string
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from printgen.assets.emoji import wants_color
from printgen.assets.symbols import Symbol, find_emoji
from printgen.model.diagnostic import Position, Report
from printgen.model.paint import Paint
from printgen.model.text import FontFace, GlyphRun
from printgen.text.atoms import Atom, Chunk, InlineSymbol, PlainAtom, StyledAtom, make_chunk
from printgen.text.fonts import FontLibrary
from printgen.text.line_breaks import SOFT_HYPHEN, split_word
from printgen.text.punctuation import NO_BREAK, THIN_NO_BREAK
from printgen.text.scripts import find_script, is_joined, remove_ignorables
from printgen.text.shaping import has_letter, shape_text

# As shares of a plain space.
_SPACE_WIDTHS = {" ": 1, NO_BREAK: 1, THIN_NO_BREAK: 0.65}
# A symbol's height in a line, and the room beside it, in ems.
_SYMBOL_SIZE, _SYMBOL_GAP = 1.05, 0.1
_WIDEST_SYMBOL = 8
# The invisible letters that change the shape of their neighbours.
_SHAPING_CONTROLS = "\u200c\u200d\u034f"
# Latin, Greek and Cyrillic letters and common punctuation: no marks, no emoji, nothing invisible.
_SIMPLE = re.compile("[ -~\u00a0-\u00ac\u00ae-\u02ff\u0370-\u0482\u2010-\u2027\u202f\u2212]*")
# The commonest letters and signs, none of which allows a line break.
_UNBROKEN = string.ascii_letters + string.digits + ".,:;!?()+’àâçéèêëîïôùûœÉ"


class LetterStyle(NamedTuple):
    """All that decides how a word is set. An odd `level` runs from right to left."""

    font: str
    bold: bool
    italic: bool
    spacing: float = 0
    color: Paint | None = None
    scale: float = 1
    level: int = 0

    def apply(self, atom: PlainAtom) -> Atom:
        if self.color is None and self.scale == 1 and not self.level:
            return atom
        return StyledAtom(atom, atom.width * self.scale, self.color, self.scale, self.level)


def make_inline_symbol(symbol: Symbol) -> InlineSymbol:
    height = _SYMBOL_SIZE * symbol.scale
    width = height * min(symbol.aspect, _WIDEST_SYMBOL)
    return InlineSymbol(symbol, width + _SYMBOL_GAP, (width, height))


def _decompose(letter: str) -> str:
    """Return the letters that a sign such as ℃, ㎡ or a full-width ! is made of, or "" if it has none."""
    kind, *codes = (unicodedata.decomposition(letter) if len(letter) == 1 else "").split() or [""]
    return "".join(chr(int(code, 16)) for code in codes) if kind in ("<compat>", "<square>", "<wide>") else ""


class WordShaper:
    """Shapes the words of one letter style. `known` has the chunks of each word so far, with a space after it."""

    def __init__(self, style: LetterStyle, fonts: FontLibrary, language: str, report: Report) -> None:
        self.style, self._fonts, self._language, self._report = style, fonts, language, report
        self.known: dict[str, list[Chunk]] = {}
        self._faces: dict[str, FontFace | None] = {}
        self._space = self._shape_atoms(" ", None)
        self._first_face = next(fonts.find_faces(style.font, style.bold, style.italic))
        is_plain = isinstance(self._space[0], GlyphRun)
        self._quick_letters = {letter for letter in _UNBROKEN if is_plain and has_letter(self._first_face, letter)}

    def measure_word(self, word: str, at: Position | None) -> list[Chunk]:
        """Return a word's chunks, and add them to `known` unless it has a fault, which each use must report."""
        if self._quick_letters.issuperset(word) and word:
            # Most words are plain letters of the first face, with nowhere to break.
            run = shape_text(self._first_face, word, self._language, False, self.style.spacing)
            self.known[word] = [Chunk((run, *self._space), run.width + self._space[0].width, (run,), run.width)]
            return self.known[word]
        errors = self._report.errors_seen
        chunks = []
        *pieces, last = split_word(word.replace(SOFT_HYPHEN, "") if is_joined(word) else word.strip(SOFT_HYPHEN))
        for piece in pieces:
            chunk = make_chunk(self._shape_atoms(piece, at))
            if piece.endswith(SOFT_HYPHEN):
                broken = make_chunk(self._shape_atoms(piece[:-1] + "-", at))
                chunk = Chunk(chunk.atoms, chunk.width, broken.atoms, broken.width)
            chunks.append(chunk)
        end = make_chunk(self._shape_atoms(last, at))
        space = self._choose_space(last)
        chunks.append(Chunk(end.bare + space, end.width + space[0].width, end.bare, end.width))
        if self._report.errors_seen == errors:
            self.known[word] = chunks
        return chunks

    def _choose_space(self, word: str) -> tuple[Atom, ...]:
        """Return the space to put after a word. A script such as Arabic or Tamil has its own font's."""
        face = self._choose_face(word[-1]) if word and find_script(word[-1]) else None
        return (self.style.apply(self._shape_run(face, " ")),) if face and has_letter(face, " ") else self._space

    def find_missing_letters(self, text: str) -> set[str]:
        return {letter for letters, source in self._split_runs(text) if source is None for letter in letters}

    def _shape_atoms(self, text: str, at: Position | None) -> tuple[Atom, ...]:
        atoms = []
        for letters, source in self._split_runs(text):
            if isinstance(source, FontFace):
                atoms.append(self.style.apply(self._shape_run(source, letters)))
            elif source:
                atoms.append(self.style.apply(self._measure_emoji(source, letters)))
            else:
                self._report_missing_glyph(letters[0], at)
        return tuple(atoms)

    def _split_runs(self, text: str) -> Iterator[tuple[str, FontFace | Symbol | None]]:
        """Yield runs of letters, each with its face or its emoji, or with None if it cannot be set."""
        if _SIMPLE.fullmatch(text):
            faces = self._faces
            for letter in set(text) - faces.keys():
                self._choose_face(letter)
            for face, letters in groupby(text, faces.__getitem__):
                yield "".join(letters), face
            return
        for (source, _), run in groupby(self._split_clusters(text), lambda each: (each[1], find_script(each[0][0]))):
            clusters = [cluster for cluster, _ in run]
            for each in clusters if isinstance(source, Symbol) else ["".join(clusters)]:
                yield each, source

    def _split_clusters(self, text: str) -> Iterator[tuple[str, FontFace | Symbol | None]]:
        """Yield each letter together with its marks, which look right only if they come from the same face."""
        from unicode_segmentation_rs import graphemes

        for cluster in graphemes(text, True):
            if not (seen := remove_ignorables(cluster)):
                continue
            face = self._choose_face(seen)
            if (face is None or wants_color(cluster)) and (emoji := find_emoji(cluster)):
                yield cluster, emoji
            elif face:
                yield "".join(each for each in cluster if each in seen or each in _SHAPING_CONTROLS), face
            elif (parts := _decompose(seen)) and (face := self._choose_face(parts)):
                yield parts, face
            else:
                # An emoji sequence that has no picture of its own is shown as its parts.
                joined = "\u200d" in cluster or wants_color(cluster)
                yield from ((each, (joined and find_emoji(each)) or self._choose_face(each)) for each in seen)

    def _choose_face(self, letters: str) -> FontFace | None:
        """Return the first face that has all these letters."""
        if letters not in self._faces:
            drawn = [" " if letter in _SPACE_WIDTHS else letter for letter in letters]
            faces = self._fonts.find_faces(self.style.font, self.style.bold, self.style.italic)
            able = (face for face in faces if all(has_letter(face, letter) for letter in drawn))
            self._faces[letters] = None if unicodedata.category(drawn[0]) in ("Cc", "Cs") else next(able, None)
            if face := self._faces[letters]:
                self._fonts.note_fallback(face, self.style.bold, self.style.italic)
        return self._faces[letters]

    def _shape_run(self, face: FontFace, letters: str) -> GlyphRun:
        """Shape `letters`. No-break spaces become plain ones of the right width, so that the PDF is searchable."""
        plain = letters.replace(NO_BREAK, " ").replace(THIN_NO_BREAK, " ")
        run = shape_text(face, plain, self._language, self.style.level % 2 == 1, self.style.spacing)
        if THIN_NO_BREAK not in letters:
            return run
        widths = [_SPACE_WIDTHS[letter] for letter in letters if letter in _SPACE_WIDTHS]
        shares = iter(widths[:: -1 if run.right_to_left else 1])
        advances = [
            advance * (next(shares) if each == " " else 1)
            for each, advance in zip(run.letters, run.advances, strict=True)
        ]
        return replace(run, advances=advances, width=sum(advances))

    def _measure_emoji(self, emoji: Symbol, letters: str) -> InlineSymbol:
        """Give an emoji the width that a font has for it, so that its colour never moves a line break."""
        seen = remove_ignorables(letters)
        if len(seen) > 1 or not (face := self._choose_face(seen)):
            return make_inline_symbol(emoji)
        width = shape_text(face, seen).width
        return InlineSymbol(emoji, width, (min(width, _SYMBOL_SIZE), _SYMBOL_SIZE))

    def _report_missing_glyph(self, letter: str, at: Position | None) -> None:
        name = unicodedata.name(letter, "control character")
        code = f"(U+{ord(letter):04X}, {name.lower()})"
        shown = f'"{letter}" {code}' if letter.isprintable() else code
        if letter == "\ufffd":
            hint = "it marks a letter that was lost when the file was saved: retype it"
        elif unicodedata.category(letter) == "Cc":
            hint = "it is invisible: retype the text"
        else:
            hint = "put a font that has it beside the kit, and add at the top: fonts: {extra: MyFont.ttf}"
        self._report.error("missing-glyph", f"no font has the letter {shown}", at, hint, cause=name.split()[0])
