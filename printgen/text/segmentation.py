"""Splits text into chunks: measured runs of letters and symbols, between which a line may break."""

import re
from dataclasses import replace
from itertools import groupby, islice
from typing import NamedTuple

from printgen.assets.icon_archive import list_icon_names, suggest_icon
from printgen.model.diagnostic import Diagnostic, KitError, LocatedStr, Position, Report, find_near_misses, suggest_name
from printgen.source import limits
from printgen.text.atoms import Chunk, InlineFigure, join_chunks, make_chunk
from printgen.text.bidi import needs_bidi, resolve_levels
from printgen.text.fonts import FontLibrary
from printgen.text.line_breaks import can_break_between
from printgen.text.markup import MarkupParser, RichText, TextSpan
from printgen.text.scripts import is_right_to_left
from printgen.text.style import TextStyle, change_case
from printgen.text.words import LetterStyle, WordShaper, make_inline_symbol

# Stands for a symbol or a figure where Unicode's rules need a letter.
_OBJECT = "\ufffc"
_RECENT_TEXTS = 64
# The room beside a figure, in ems.
_FIGURE_GAP = 0.1


class ChunkLine(NamedTuple):
    """The chunks between two typed line breaks, in reading order."""

    chunks: list[Chunk]
    right_to_left: bool


class Segmenter:
    """Splits text into chunks, and reports unknown icons and letters. Each distinct word is measured once."""

    def __init__(self, fonts: FontLibrary, markup: MarkupParser, report: Report) -> None:
        self._fonts, self._markup, self._language, self._report = fonts, markup, markup.language, report
        self._shapers: dict[tuple[object, ...], WordShaper] = {}
        self._recent: dict[tuple[object, ...], tuple[str, list[ChunkLine]]] = {}

    def segment(self, text: RichText, style: TextStyle, at: Position | None) -> list[ChunkLine]:
        """Return the chunks of each line of `text`. A layout tries one text in several boxes, so the last are kept."""
        if not isinstance(text, str):
            return self._segment_text(text, style, at)
        # Equal texts may differ in their fields or their file, so only the same object counts.
        key = id(text), style.font, style.bold, style.italic, style.spacing, style.case, at is None
        if key in self._recent:
            return self._recent[key][1]
        errors, lines = self._report.errors_seen, self._segment_text(text, style, at)
        if self._report.errors_seen == errors:
            if len(self._recent) >= _RECENT_TEXTS:
                self._recent.clear()
            # The text is kept too, so that no other can be given its id.
            self._recent[key] = text, lines
        return lines

    def _segment_text(self, text: RichText, style: TextStyle, at: Position | None) -> list[ChunkLine]:
        if isinstance(text, str):
            limits.enforce(len(text), limits.TEXT_LETTERS, "this text", "letters", at)
            text = self._markup.parse(text, at)
        if self._markup.vocabulary.has_keywords:
            # printgen's own words have no position, and no keywords.
            text = [self._markup.style_keywords(line) if at or (line and line[0].at) else line for line in text]
        return [self._segment_line(spans, style, at) for spans in text]

    def find_missing_letters(self, text: str, style: TextStyle) -> set[str]:
        return self._get_shaper(TextSpan(""), style, 0).find_missing_letters(text)

    def _segment_line(self, spans: list[TextSpan], style: TextStyle, at: Position | None) -> ChunkLine:
        # Most lines are one run of words, perhaps bold or italic, with the span's other fields unset.
        text = spans[0].text if len(spans) == 1 and not style.case and not any(spans[0][3:]) else ""
        if text[:1].strip() and "</" not in text and not needs_bidi(text):
            return ChunkLine(_segment_words(text, self._get_shaper(spans[0], style, 0), at), False)
        base, runs = self._split_directions(spans)
        line: list[Chunk] = []
        before = " "
        for span, level in runs:
            shaper, text = self._get_shaper(span, style, level), _get_letters(span)
            if span.figure:
                new = [make_chunk((shaper.style.apply(InlineFigure(span.figure, span.figure.box.w + _FIGURE_GAP)),))]
            elif span.icon:
                new = self._segment_symbol(span.text, shaper, span.at or at)
            else:
                if case := (span.style and span.style.case) or style.case:
                    text = change_case(text, case, self._language, not before.isalnum())
                if "</" in text:
                    self._check_tags(span.text, span.at or at)
                new = _segment_words(text, shaper, span.at or at)
            # A change of style is no place to break a word. A chunk with nothing bare is a span's leading space.
            if line and new and line[-1].atoms is line[-1].bare:
                if not new[0].bare or not can_break_between(before, text[0]):
                    new[0] = join_chunks(line.pop(), new[0])
            elif new and not new[0].bare:
                del new[0]
            line += new
            before = text[-1:] or before
        return ChunkLine(line, base == 1)

    def _check_tags(self, text: str, at: Position | None) -> None:
        """Warn of a closing tag that is left in the text, since no style has its name."""
        if found := re.search(r"</(\w[\w-]*)>", text):
            name, own = found[1].lower(), self._markup.vocabulary.style_names
            hint = suggest_name(name, own) if own else f"add at the top of the kit: styles: {{{name}: {{bold: true}}}}"
            message = f'there is no style "{name}", so its tags are printed'
            self._report.add(Diagnostic("warning" if own else "note", "unknown-style", message, at, hint), name)

    def _split_directions(self, spans: list[TextSpan]) -> tuple[int, list[tuple[TextSpan, int]]]:
        """Return a line's level, and its spans cut wherever the direction changes, each with its own level."""
        letters = "".join(map(_get_letters, spans))
        if not needs_bidi(letters):
            return 0, [(span, 0) for span in spans]
        base, resolved = resolve_levels(letters, 1 if is_right_to_left(self._language) else None)
        levels, runs = iter(resolved), []
        for span in spans:
            start = 0
            for level, run in groupby(islice(levels, len(_get_letters(span)))):
                end = start + len(list(run))
                runs.append((span if span.icon else span._replace(text=span.text[start:end]), level))
                start = end
        return base, runs

    def _get_shaper(self, span: TextSpan, style: TextStyle, level: int) -> WordShaper:
        key = style.font, style.bold or span.bold, style.italic != span.italic, style.spacing, span.style, level
        if (shaper := self._shapers.get(key)) is None:
            letters = LetterStyle(*key[:4], level=level)
            if span.style:
                # The case is changed before the letters reach the shaper.
                changes = span.style._replace(case=None)._asdict()
                letters = letters._replace(**{name: value for name, value in changes.items() if value is not None})
            shaper = self._shapers[key] = WordShaper(letters, self._fonts, self._language, self._report)
        return shaper

    def _segment_symbol(self, name: str, shaper: WordShaper, at: Position | None) -> list[Chunk]:
        symbols = self._markup.vocabulary.symbols
        try:
            if symbol := symbols.find(LocatedStr.of(name, at) if at else name):
                return [make_chunk((shaper.style.apply(make_inline_symbol(symbol)),))]
        except KitError as problem:
            fault = problem.diagnostic
            # Without its file, :notes.png: may be meant as text.
            if fault.code == "missing-file":
                fault = replace(fault, severity="warning", hint=f"{fault.hint}. {_suggest_escape(name)}")
            self._report.add(fault, name)
        else:
            # A name close to an icon's is a typo, so an error. Anything else may be meant as text.
            own = find_near_misses(name, symbols.names, 1)
            report = self._report.error if find_near_misses(name, list_icon_names(), 1, 0.8) else self._report.warning
            hint = f"Did you mean {own[0]}?" if own else f"{suggest_icon(name)}."
            hint += f" {_suggest_escape(name)}"
            report("unknown-icon", f'there is no icon "{name}"', at, hint, cause=name)
        return _segment_words(f":{name}:", shaper, at)


def _suggest_escape(name: str) -> str:
    return f"To print it as it is, write \\:{name}:"


def _get_letters(span: TextSpan) -> str:
    return _OBJECT if span.icon or span.figure else span.text


def _segment_words(text: str, shaper: WordShaper, at: Position | None) -> list[Chunk]:
    """Return the chunks of `text`. Spaces in a row count as one, and the last word is given none unless typed."""
    known = shaper.known
    *words, last = text.split(" ")
    result: list[Chunk] = []
    for word in words:
        if word or not result:
            result += known.get(word) or shaper.measure_word(word, at)
    if last:
        result += known.get(last) or shaper.measure_word(last, at)
        end = result[-1]
        result[-1] = Chunk(end.bare, end.width, end.bare, end.width)
    return result
