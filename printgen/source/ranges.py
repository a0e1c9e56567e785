"""Parses ranges of numbers, such as `1..4` or `12..0`."""

import re
from typing import Annotated, Any

from printgen.model.diagnostic import LocatedStr, Position, quote_text
from printgen.source import limits
from printgen.source.annotations import ReadWith
from printgen.source.field_types import require_scalar
from printgen.source.validation import InvalidValue

_WHOLE = r"([+-]?\d{1,6})"
_RUN = re.compile(rf"{_WHOLE} ?(?:\.{{2,3}}|…|-|–|to|à) ?{_WHOLE}", re.ASCII)


def parse_range(text: str) -> range:
    """Parse a range. Both ends are included, it may go down, and a single number counts from 1."""
    typed = " ".join(text.lower().replace("−", "-").split())
    if run := _RUN.fullmatch(typed):
        first, last = int(run[1]), int(run[2])
    elif re.fullmatch(r"0*[1-9]\d{0,8}", typed, re.ASCII):
        first, last = 1, int(typed)
    else:
        raise InvalidValue(
            f"cannot be {quote_text(text)}", "write how many, or the first and the last: 10, 1..4 or 12..0"
        )
    if abs(last - first) >= limits.RUN:
        raise InvalidValue(f"is over the limit of {limits.RUN:,} numbers", code="limit")
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)


def format_numeral(number: int | str, at: Position | None) -> LocatedStr:
    """Return one number of a range as it is printed, with a true minus sign. `at` is where the range was typed."""
    assert at
    return LocatedStr.of(str(number).replace("-", "−"), at)


def _read_range(value: Any) -> range:
    return parse_range(require_scalar(value))


Range = Annotated[range, ReadWith(_read_range, {"type": ["integer", "string"]})]
