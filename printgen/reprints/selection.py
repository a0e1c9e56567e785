"""Finds the pieces that --card names."""

import re
import unicodedata
from collections.abc import Sequence

from printgen.model.diagnostic import KitError, Report, quote_text, suggest_name
from printgen.model.piece import Piece
from printgen.model.sheet import ImposedPart
from printgen.reprints.record import number_pieces
from printgen.source.synonyms import remove_accents
from printgen.text.markup import strip_markup

_RANGE = re.compile(r"\s*(\d{1,9})\s*(?:(?:[-–]|\.\.)\s*(\d{1,9})\s*)?", re.ASCII)


def select_pieces(queries: Sequence[str], imposed_parts: Sequence[ImposedPart], report: Report) -> set[Piece]:
    """Return the pieces that the queries name. Titles are sought in every part, and numbers in any decks."""
    numbered = [each for each in imposed_parts if each.part.is_cards] or imposed_parts
    found: set[Piece] = set()
    for query in queries:
        with report.capture():
            ranges = [_RANGE.fullmatch(each) for each in query.split(",")]
            titled = _find_by_title(query, numbered if all(ranges) else imposed_parts)
            if titled and all(ranges):
                message = f"--card {query} is the title of a card, so it is not taken as a number"
                report.note("card-choice", message, None, f"for a card's number, write a range: {query}..{query}")
            if not titled and not all(ranges):
                names = [strip_markup(piece.name) for each in imposed_parts for _, piece in number_pieces(each)]
                message = f"--card: no piece is called {quote_text(query)}"
                raise KitError("unknown-card", message, None, suggest_name(query, dict.fromkeys(names)))
            found.update(titled)
            for match in filter(None, () if titled else ranges):
                found.update(_find_by_number(int(match[1]), int(match[2] or match[1]), numbered, report))
    return found


def _fold(text: str, loosely: bool) -> str:
    """Drop the differences of case, spacing and apostrophes, and `loosely` those of accents."""
    text = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return "".join((remove_accents(text) if loosely else text).split())


def _find_by_title(query: str, imposed_parts: Sequence[ImposedPart]) -> list[Piece]:
    named = [
        (strip_markup(piece.name), piece) for each in imposed_parts for _, piece in number_pieces(each) if piece.copies
    ]
    for loosely in (False, True):
        wanted = _fold(strip_markup(query), loosely)
        if found := [piece for name, piece in named if _fold(name, loosely) == wanted]:
            return found
    return []


def _find_by_number(first: int, last: int, imposed_parts: Sequence[ImposedPart], report: Report) -> list[Piece]:
    first, last = sorted((first, last))
    numbers = [(each.name, number, piece) for each in imposed_parts for number, piece in number_pieces(each)]
    if last > (highest := max(number for _, number, _ in numbers)) or first < 1:
        message = f"--card: there is no number {first if first < 1 else last}"
        raise KitError("unknown-card", message, None, f"they run from 1 to {highest}")
    found = [(name, piece) for name, number, piece in numbers if first <= number <= last]
    if len(parts := dict.fromkeys(name for name, _ in found)) > 1:
        message = f"--card takes its numbers in each of {', '.join(parts)}"
        report.note("card-choice", message, None, "to choose one of them, add --only")
    return [piece for _, piece in found]
