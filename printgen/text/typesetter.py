"""Breaks text into lines and sets it in a box. Cards, dice and rule sheets all come through here."""

import math
from dataclasses import replace

from printgen.model.diagnostic import Position, Report, get_position, quote_text
from printgen.model.drawing import Drawing
from printgen.model.geometry import PT, Box, Point, format_mm
from printgen.text.atoms import Atom
from printgen.text.fonts import FontLibrary
from printgen.text.markup import MarkupParser, RichText, normalize_text
from printgen.text.paragraph import Paragraph, TextLine
from printgen.text.segmentation import ChunkLine, Segmenter
from printgen.text.style import MIN_FONT_SIZE, SIZE_STEP, Align, TextStyle, VAlign
from printgen.text.vocabulary import Vocabulary

__all__ = [
    "MIN_FONT_SIZE",
    "Align",
    "Paragraph",
    "TextStyle",
    "Typesetter",
    "VAlign",
    "describe_overflow",
    "fits_in_box",
]

_BALANCING_TRIES = 5
# Allowances for rounding. A line may be `_SLACK` ems too long, so its width in millimetres is allowed more.
_SLACK = 1e-6
_WIDTH_SLACK = 100 * _SLACK


class Typesetter:
    """Wraps, shrinks and draws text.

    Faults are reported at `at`, or else where the text was typed if it is a `LocatedStr`.
    """

    def __init__(self, fonts: FontLibrary, language: str, report: Report) -> None:
        self._fonts, self._report = fonts, report
        self.markup = MarkupParser(language, Vocabulary())
        self._segmenter = Segmenter(fonts, self.markup, report)
        # Each entry holds the style that its key's id belongs to, so that the id is not used again.
        self._resized: dict[tuple[int, float], tuple[TextStyle, TextStyle]] = {}
        self._cap_heights: dict[str, float] = {}

    def forget_words(self) -> None:
        """Forget the measured words, and the fonts that texts named by file, so that their faults are told again."""
        self._segmenter = Segmenter(self._fonts, self.markup, self._report)
        self._cap_heights.clear()
        self._fonts.forget_named_files()

    def wrap(self, text: RichText, width: float, style: TextStyle, at: Position | None = None) -> Paragraph:
        """Break lines at `width`, without shrinking. A word that is wider sticks out: check the result's `width`."""
        at = at or get_position(text)
        return self._break_lines(self._segmenter.segment(text, style, at), width, style, at)

    def measure_width(self, text: RichText, style: TextStyle) -> float:
        """Return the width of `text` in millimetres, without wrapping."""
        return self.wrap(text, math.inf, style).width

    def find_missing_letters(self, text: str, style: TextStyle) -> set[str]:
        """Return the letters of `text` that cannot be set, without reporting them."""
        return self._segmenter.find_missing_letters(normalize_text(text).replace("\n", ""), style)

    def draw_label(self, text: str, anchor: Point, style: TextStyle, at: Position | None = None) -> Drawing:
        """Draw unwrapped text at a point, aligned as the style says. Nothing checks that it has room."""
        return self.wrap(text, math.inf, style, at).draw(Box(*anchor, 0, 0))

    def shrink(self, text: RichText, box: Box, style: TextStyle, at: Position | None = None) -> Paragraph:
        """Wrap `text` at the largest size that fits `box`, or at the style's smallest size if none does."""
        at = at or get_position(text)
        typed = self._segmenter.segment(text, style, at)
        best = self._wrap_at_largest_size(typed, box, style, at)
        return self._balance_lines(typed, best) if style.align == "center" and len(best.lines) > len(typed) else best

    def _balance_lines(self, typed: list[ChunkLine], best: Paragraph) -> Paragraph:
        """Rewrap to as many lines but narrower, so that centred text does not end on a lone word."""
        for _ in range(_BALANCING_TRIES):
            trial = self._break_lines(typed, best.width - 0.01, best.style, best.at)
            if len(trial.lines) > len(best.lines) or trial.width >= best.width:
                break
            best = trial
        return best

    def _wrap_at_largest_size(
        self, typed: list[ChunkLine], box: Box, style: TextStyle, at: Position | None
    ) -> Paragraph:
        best = self._break_lines(typed, box.w, style, at)
        if fits_in_box(best, box):
            return best
        floor = style.smallest_size
        best = self._break_lines(typed, box.w, self._resize(style, floor), at)
        if not fits_in_box(best, box):
            return best
        # Bisect, in steps above the smallest size: `low` fits and `high` does not.
        low, high = 0, math.ceil((style.size - floor) / SIZE_STEP)
        while high - low > 1:
            middle = (low + high) // 2
            trial = self._break_lines(typed, box.w, self._resize(style, floor + middle * SIZE_STEP), at)
            low, high, best = (middle, high, trial) if fits_in_box(trial, box) else (low, middle, best)
        return best

    def _resize(self, style: TextStyle, size: float) -> TextStyle:
        if (key := (id(style), size)) not in self._resized:
            self._resized[key] = style, replace(style, size=size)
        return self._resized[key][1]

    def draw_fitted(
        self, text: str, box: Box, style: TextStyle, at: Position | None = None, hint: str = "shorten it"
    ) -> Drawing:
        """Draw `text` shrunk to fit `box`, or report an error if it cannot."""
        paragraph = self.shrink(text, box, style, at)
        if fits_in_box(paragraph, box):
            return paragraph.draw(box)
        message = f"{quote_text(text)} {describe_overflow(paragraph, box)}"
        self._report.error("text-overflow", message, paragraph.at, hint)
        return ()

    def _break_lines(self, typed: list[ChunkLine], width: float, style: TextStyle, at: Position | None) -> Paragraph:
        room = width / (style.size * PT) + _SLACK
        lines: list[TextLine] = []
        for chunks, right_to_left in typed:
            atoms: list[Atom] = []
            used = 0.0
            last = chunks[0] if chunks else None
            if last is not None:
                for chunk in chunks[1:]:
                    if (further := used + last.advance) + chunk.width > room:
                        atoms += last.bare
                        lines.append(TextLine(atoms, used + last.width, right_to_left, True))
                        atoms, used = [], 0.0
                    else:
                        atoms += last.atoms
                        used = further
                    last = chunk
                atoms += last.bare
                used += last.width
            lines.append(TextLine(atoms, used, right_to_left))
        if style.font not in self._cap_heights:
            self._cap_heights[style.font] = next(self._fonts.find_faces(style.font, False, False)).cap_height
        return Paragraph(lines, style, self._cap_heights[style.font], at)


def fits_in_box(paragraph: Paragraph, box: Box) -> bool:
    # A single line needs no leading.
    height = paragraph.height if len(paragraph.lines) > 1 else paragraph.style.size * PT
    if paragraph.style.arc:
        height += paragraph.measure_bend(box.w)
    return height <= box.h + _SLACK and paragraph.width <= box.w + _WIDTH_SLACK


def describe_overflow(paragraph: Paragraph, box: Box) -> str:
    """Say by how much a paragraph overflows `box`, as the end of a sentence."""
    size = f"at {paragraph.style.size:g} pt"
    if paragraph.width > box.w + _WIDTH_SLACK:
        word, room = format_mm(round(paragraph.width, 1)), format_mm(round(box.w, 1))
        return f"has a word {word} mm wide {size}; the box is {room} mm wide"
    height = paragraph.measure_height(box.w)
    return f"needs {format_mm(round(height, 1))} mm {size}; the box has {format_mm(round(box.h, 1))} mm"
