"""Embeds fonts in a PDF as Type0 subsets, and encodes shaped text in their codes.

A code stands for a shape and a letter, so that ligatures and joined letters can be searched for.
"""

import re
import struct
import zlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any
from unicodedata import combining

from reportlab.pdfbase import pdfdoc

from printgen.formats.pdf.font_subset import GlyphShape, subset_font
from printgen.formats.pdf.objects import make_dictionary
from printgen.model.text import FontFace, GlyphRun
from printgen.text.shaping import load_font

_SYMBOLIC = 4
_WIDEST_KERN = 0.08
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")


class _FontSubset:
    """The codes that one face has in one file."""

    def __init__(self, face: FontFace, name: str) -> None:
        self.face, self.name, self._font = face, name, load_font(face)
        self._em: int = self._font.scale[0]
        self._space: int = self._font.get_nominal_glyph(ord(" ")) or 0
        self._codes: dict[tuple[GlyphShape, str], int] = {}
        self._letters: dict[tuple[int, str, float], str] = {}

    def encode(self, word: GlyphRun) -> str:
        if word.right_to_left:
            # A bracket is drawn as its mirror image, which readers turn back along with the letters.
            word = replace(word, letters=[letters.translate(_MIRRORED) for letters in word.letters])
        if not isinstance(word.letters, str):
            return "".join([_format_code(*code, advance) for code, advance in self._spell(word)]).replace("><", "")
        known = self._letters
        keys = zip(word.glyphs, word.letters, word.advances, strict=True)
        return "".join([known.get(key) or self._add_letter(*key) for key in keys]).replace("><", "")

    def _add_letter(self, glyph: int, letter: str, advance: float) -> str:
        natural = self._font.get_glyph_h_advance(glyph)
        shape = ((glyph, 0, 0),), natural if letter == " " else self._widen(natural, advance)
        shown = self._letters[glyph, letter, advance] = _format_code(*self._add_code(shape, letter), advance)
        return shown

    def _spell(self, word: GlyphRun) -> Iterator[tuple[tuple[str, float], float]]:
        """Yield the code of each letter with its own width, and the advance that it must have."""
        for cluster in word.split_clusters():
            parts = tuple((glyph, round(x * self._em), round(-y * self._em)) for glyph, x, y in cluster.place_glyphs())
            natural = sum(map(self._font.get_glyph_h_advance, cluster.glyphs))
            natural = natural if cluster.text == " " else self._widen(natural, cluster.width)
            # Each letter has a code, as readers expect: they turn right-to-left text round letter by letter.
            first, *others = list(_reverse_letters(cluster.text) if word.right_to_left else cluster.text)
            share = cluster.width / len(cluster.text)
            if others and (len(parts) > 1 or not self._space):
                natural //= len(cluster.text)
                blank: GlyphShape = (), natural
            else:
                # A ligature needs no glyph to be made: the space's stands for its other letters.
                blank = ((self._space, 0, 0),), self._font.get_glyph_h_advance(self._space)
                share = min(share, blank[1] / self._em)
            yield self._add_code((parts, natural), first), cluster.width - share * len(others)
            yield from ((self._add_code(blank, letter), share) for letter in others)

    def _widen(self, natural: int, advance: float) -> int:
        """Return a glyph's own width. That of a spaced letter takes in the gap, or readers would see a space there."""
        return round(advance * self._em) if advance - natural / self._em > _WIDEST_KERN else natural

    def _add_code(self, shape: GlyphShape, letters: str) -> tuple[str, float]:
        code = self._codes.setdefault((shape, letters), len(self._codes) + 1)
        return f"{code:04x}", self._measure(shape[1])

    def _measure(self, units: float) -> int:
        return round(units * 1000 / self._em)

    def make_dictionary(self, add_stream: Callable[..., Any], refer: Callable[[Any], Any]) -> Any:
        """Store the subset's streams, and return its font dictionary."""
        shapes = [shape for shape, _ in self._codes]
        data, glyphs = subset_font(self.face, shapes)
        tag = "".join(chr(ord("A") + zlib.crc32(data) // 26**place % 26) for place in range(6))
        name = f"/{tag}+{re.sub('[^A-Za-z0-9-]', '', self.face.name)[:40]}"
        extents = self._font.get_font_extents("ltr")
        box = struct.unpack_from(">4h", self._font.face.reference_table("head").data, 36)
        descriptor = make_dictionary(
            Type="/FontDescriptor",
            FontName=name,
            Flags=_SYMBOLIC,
            FontBBox=pdfdoc.PDFArray(list(map(self._measure, box))),
            ItalicAngle=0,
            Ascent=self._measure(extents.ascender),
            Descent=self._measure(extents.descender),
            CapHeight=round(self.face.cap_height * 1000),
            StemV=80,
            FontFile2=add_stream(data, Length1=len(data)),
        )
        descendant = make_dictionary(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo="<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            FontDescriptor=refer(descriptor),
            W=pdfdoc.PDFArray([1, pdfdoc.PDFArray([self._measure(advance) for _, advance in shapes])]),
            CIDToGIDMap=add_stream(struct.pack(f">{len(glyphs) + 1}H", 0, *glyphs)),
        )
        return make_dictionary(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=pdfdoc.PDFArray([refer(descendant)]),
            ToUnicode=add_stream(_make_unicode_cmap([letters for _, letters in self._codes]).encode()),
        )


class EmbeddedFonts(dict[GlyphRun, str]):
    """Maps a word to its codes and kerning, as they stand between the outer < and > of a TJ array."""

    def __init__(self) -> None:
        self._subsets: dict[FontFace, _FontSubset] = {}

    def __missing__(self, word: GlyphRun) -> str:
        if (subset := self._subsets.get(word.face)) is None:
            same = next((each for face, each in self._subsets.items() if face.data == word.face.data), None)
            name = f"F{len(set(self._subsets.values()))}"
            subset = self._subsets[word.face] = same or _FontSubset(word.face, name)
        encoded = self[word] = f">{subset.encode(word)}<".replace("><", "")
        return encoded

    def get_name(self, face: FontFace) -> str:
        """Return the resource name of a face, in which some word has been encoded."""
        return self._subsets[face].name

    def embed_subsets(self, file: Any, add_stream: Callable[..., Any]) -> None:
        """Write every subset to the file, once all pages are painted."""
        fonts, refer = file.idToObject[pdfdoc.BasicFonts].dict, file.Reference
        for subset in dict.fromkeys(self._subsets.values()):
            fonts[subset.name] = refer(subset.make_dictionary(add_stream, refer))


def _reverse_letters(text: str) -> str:
    """Return letters from last to first. Marks that follow one another keep their order, as pdfium expects."""
    runs = [("".join(run), is_mark) for is_mark, run in groupby(text, lambda letter: combining(letter) > 0)]
    return "".join(run if is_mark else run[::-1] for run, is_mark in reversed(runs))


def _format_code(code: str, width: float, advance: float) -> str:
    """Return a code for a TJ array, and after it the kerning that makes its `width` into `advance`."""
    kern = round(width - advance * 1000, 1)
    return f"<{code}>{kern:g}" if kern else f"<{code}>"


def _make_unicode_cmap(texts: list[str]) -> str:
    """Return the ToUnicode map for the codes from 1 up. A block may hold 100 entries."""
    entries = [f"<{code:04x}> <{text.encode('utf-16-be').hex()}>" for code, text in enumerate(texts, 1)]
    blocks = (entries[first : first + 100] for first in range(0, len(entries), 100))
    return "\n".join(
        (
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange\n<0000> <ffff>\nendcodespacerange",
            *("\n".join((f"{len(block)} beginbfchar", *block, "endbfchar")) for block in blocks),
            "endcmap CMapName currentdict /CMap defineresource pop end end",
        )
    )
