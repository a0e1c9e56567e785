"""Splits text into chunks: measured runs of letters and icons, between which a line may break."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import groupby

from printgen.assets.icons import list_icon_names, suggest_icon
from printgen.model.diagnostic import Position, Report, find_near_misses
from printgen.model.drawing import Figure
from printgen.model.text import FontFace, GlyphRun
from printgen.source import limits
from printgen.text import markup
from printgen.text.fonts import FontLibrary
from printgen.text.shaping import has_letter, shape_text

_CJK = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_BREAK_POINT = re.compile(rf"(?<=[^\W\d]{{2}}[-–—/])(?=[^\W\d]{{3}})|(?<=[{_CJK}。、，])(?=[{_CJK}])")
_NEEDS_SHAPING = re.compile("[\u0590-\u0dff\u0e00-\u109f\u1780-\u17ff\ufb1d-\ufdff\ufe70-\ufefc]")
_SPACE_WIDTHS = {" ": 1, markup.NO_BREAK: 1, markup.THIN_NO_BREAK: 0.65}


@dataclass(frozen=True, slots=True)
class InlineIcon:
    """An icon set in a line of text. `width` is in ems."""

    name: str
    width: float = 1.15
    face: None = None


@dataclass(frozen=True, slots=True)
class InlineFigure:
    """A drawing set in a line of text. `width` is in ems."""

    figure: Figure
    width: float
    face: None = None


Atom = GlyphRun | InlineIcon | InlineFigure


@dataclass(frozen=True, slots=True)
class Chunk:
    """A run of text that is never broken across lines.

    `atoms` and `advance` include the space that follows, if any; `bare` and `width` do not. Lengths are in ems.
    """

    atoms: tuple[Atom, ...]
    advance: float
    bare: tuple[Atom, ...]
    width: float


class Segmenter:
    """Splits text into chunks, and reports unknown icons and letters. Each distinct word is measured once."""

    def __init__(self, fonts: FontLibrary, language: str, report: Report) -> None:
        self._fonts, self._language, self._report = fonts, language, report
        self._known: dict[tuple[str, bool, bool], dict[str, list[Chunk]]] = {}
        self._faces: dict[tuple[str, bool, bool], dict[str, FontFace | None]] = {}

    def segment(
        self, text: markup.RichText, font: str, bold: bool, italic: bool, at: Position | None
    ) -> list[list[Chunk]]:
        """Return a list of chunks for each line of `text`."""
        if isinstance(text, str):
            limits.enforce(len(text), limits.TEXT_LETTERS, "this text", "letters", at)
            text = markup.parse_markup(text, self._language)
        lines = []
        for spans in text:
            line: list[Chunk] = []
            for span in spans:
                font_key = (font, bold or span.bold, italic != span.italic)
                if span.figure:
                    new = [_make_chunk(InlineFigure(span.figure, span.figure.box.w + 0.1))]
                else:
                    new = (self._segment_icon if span.icon else self._segment_words)(span.text, font_key, span.at or at)
                if line and new and line[-1].atoms is line[-1].bare:
                    new[0] = _join_chunks(line.pop(), new[0])
                elif new and not new[0].bare:
                    del new[0]
                line += new
            lines.append(line)
        return lines

    def _segment_icon(self, name: str, font_key: tuple[str, bool, bool], at: Position | None) -> list[Chunk]:
        if name in list_icon_names():
            return [_make_chunk(InlineIcon(name))]
        # A name close to an icon's is a typo, so an error. Anything else may be meant as text.
        report = self._report.error if find_near_misses(name, list_icon_names(), 1, 0.8) else self._report.warning
        hint = f"{suggest_icon(name)}. To print it as it is, write \\:{name}:"
        report("unknown-icon", f'there is no icon "{name}"', at, hint, cause=name)
        return self._segment_words(f":{name}:", font_key, at)

    def _segment_words(self, text: str, font_key: tuple[str, bool, bool], at: Position | None) -> list[Chunk]:
        known = self._known.setdefault(font_key, {})
        *words, last = text.split(" ")
        result: list[Chunk] = []
        for word in words:
            if word or not result:
                result += known.get(word) or self._measure_word(word, font_key, at)
        if last:
            result += known.get(last) or self._measure_word(last, font_key, at)
            end = result[-1]
            result[-1] = Chunk(end.bare, end.width, end.bare, end.width)
        return result

    def _measure_word(self, word: str, font_key: tuple[str, bool, bool], at: Position | None) -> list[Chunk]:
        errors = self._report.errors_seen
        chunks = []
        for syllables in _BREAK_POINT.split(word):
            atoms = self._shape_runs(syllables, font_key, at)
            width = sum([atom.width for atom in atoms])
            chunks.append(Chunk(atoms, width, atoms, width))
        end = chunks[-1]
        space = self._known[font_key].get("")
        (blank,) = space[0].atoms if space else self._shape_runs(" ", font_key, at)
        chunks[-1] = Chunk((*end.bare, blank), end.width + blank.width, end.bare, end.width)
        if word and not space:
            self._measure_word("", font_key, at)
        if self._report.errors_seen == errors:
            self._known[font_key][word] = chunks
        return chunks

    def choose_faces(self, text: str, font_key: tuple[str, bool, bool]) -> dict[str, FontFace | None]:
        """Return the font face for each letter seen so far, `text` included, or None where it cannot be set."""
        faces = self._faces.setdefault(font_key, {})
        for letter in set(text) - faces.keys():
            drawn = " " if letter in _SPACE_WIDTHS else letter
            candidates = (face for face in self._fonts.find_faces(*font_key) if has_letter(face, drawn))
            faces[letter] = next(candidates, None) if drawn.isprintable() and not _NEEDS_SHAPING.match(letter) else None
        return faces

    def _shape_runs(self, text: str, font_key: tuple[str, bool, bool], at: Position | None) -> tuple[Atom, ...]:
        atoms = []
        for face, run in groupby(text, self.choose_faces(text, font_key).__getitem__):
            letters = "".join(run)
            if face:
                atoms.append(_shape_with_spaces(face, letters))
            else:
                self._report_missing_glyph(letters, at)
        return tuple(atoms)

    def _report_missing_glyph(self, letters: str, at: Position | None) -> None:
        letter = letters[0]
        name = unicodedata.name(letter, "control character")
        shown = f'"{letter}" ' * letter.isprintable() + f"(U+{ord(letter):04X}, {name.lower()})"
        if _NEEDS_SHAPING.match(letter):
            message = f"the letter {shown} is from a script that printgen cannot yet set in the right order and forms"
            self._report.error("unsupported-script", message, at, "put this text in an image", cause=name.split()[0])
            return
        hint = "put a font that has it beside the kit, and add at the top: fonts: {extra: MyFont.ttf}"
        hint = hint if letter.isprintable() else "it is invisible: retype the text"
        self._report.error("missing-glyph", f"no font has the letter {shown}", at, hint, cause=name.split()[0])


def _shape_with_spaces(face: FontFace, letters: str) -> GlyphRun:
    """Shape `letters`, turning no-break spaces into plain ones of the right width so that the PDF is searchable."""
    if markup.NO_BREAK not in letters and markup.THIN_NO_BREAK not in letters:
        return shape_text(face, letters)
    word = shape_text(face, "".join(" " if letter in _SPACE_WIDTHS else letter for letter in letters))
    advances = tuple(
        advance * _SPACE_WIDTHS.get(letter, 1) for letter, advance in zip(letters, word.advances, strict=True)
    )
    return GlyphRun(face, word.text, advances, sum(advances))


def _make_chunk(atom: Atom) -> Chunk:
    atoms = (atom,)
    return Chunk(atoms, atom.width, atoms, atom.width)


def _join_chunks(first: Chunk, second: Chunk) -> Chunk:
    bare = first.bare + second.bare
    atoms = bare if second.atoms is second.bare else first.bare + second.atoms
    return Chunk(atoms, first.width + second.advance, bare, first.width + second.width)
