"""Reads the paper size and the gap between cards, from a kit or from an option."""

import re
from typing import Annotated, Any

from printgen.model.diagnostic import find_near_misses, quote_text
from printgen.model.geometry import format_mm, format_size
from printgen.model.sheet import PAPERS, Paper
from printgen.source import limits
from printgen.source.annotations import ReadWith
from printgen.source.field_types import read_size, require_scalar
from printgen.source.quantities import parse_length
from printgen.source.validation import InvalidValue
from printgen.source.yaml.nodes import SequenceNode

_SIZE = re.compile(r'([\d.,]+)\s*(mm|cm|in|"|)\s*[x×*]\s*([\d.,]+)\s*(mm|cm|in|"|)')


def parse_paper(text: str) -> Paper:
    """Return the paper that `text` names, or whose size it gives as 200x300, in millimetres unless it has a unit."""
    if (name := text.strip().lower()) in PAPERS:
        return PAPERS[name]
    if not (found := _SIZE.fullmatch(name)):
        near = "".join(f"Did you mean {each}? " for each in find_near_misses(name, PAPERS, 1))
        hint = f"{near}Choose from {', '.join(PAPERS)}, or give a size in millimetres: 200x300"
        raise InvalidValue(f"cannot be {quote_text(text)}", hint)
    width, unit, height, last_unit = found.groups()
    short, long = sorted(
        (parse_length(width, unit or last_unit or "mm"), parse_length(height, last_unit or unit or "mm"))
    )
    size = format_size((short, long))
    if short < limits.PAPER_LEAST_MM or long > limits.PAPER_MOST_MM:
        message = f"must be from {limits.PAPER_LEAST_MM} to {limits.PAPER_MOST_MM:,} mm each way, not {size}"
        raise InvalidValue(message, "bare numbers are millimetres; for inches, write 8.5x11in")
    known = (paper for paper in PAPERS.values() if max(abs(paper.width - short), abs(paper.height - long)) < 0.01)
    return next(known, Paper(size, short, long))


def parse_card_gap(text: str) -> float:
    """Return the space between cards, in millimetres."""
    if not 0 <= (gap := parse_length(text)) <= limits.CARD_GAP_MM:
        raise InvalidValue(f"must be from 0 to {limits.CARD_GAP_MM} mm, not {format_mm(gap)} mm")
    return gap


def _read_paper(value: Any) -> str:
    text = "x".join(map(format_mm, read_size(value))) if isinstance(value, SequenceNode) else require_scalar(value)
    parse_paper(text)
    return text


_SCHEMA = {
    "anyOf": [
        {"type": "string", "enum": list(PAPERS)},
        {"type": "string", "pattern": r"^[0-9].*[x×].*[0-9]"},
        {"type": "array", "items": {"type": ["number", "string"]}, "minItems": 2, "maxItems": 2},
    ]
}
PaperSize = Annotated[str, ReadWith(_read_paper, _SCHEMA)]
CardGap = Annotated[
    float, ReadWith(lambda value: parse_card_gap(require_scalar(value)), {"type": ["number", "string"]})
]
