"""Reads values from another program's JSON, where any may be missing or of the wrong type."""

import math
from typing import Any


def to_number(value: Any) -> float | None:
    """Return a finite number, or None. Text is accepted, since donjon writes some numbers as text."""
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        return None
    try:
        found = float(value)
    except (ValueError, OverflowError):
        return None
    return found if math.isfinite(found) else None


def to_integer(value: Any) -> int | None:
    """Return a whole number, or None."""
    found = to_number(value)
    return int(found) if found is not None and found.is_integer() else None


def to_mapping(value: Any) -> dict[str, Any]:
    """Return `value` if it is a JSON object, else an empty one."""
    return value if isinstance(value, dict) else {}


def to_records(value: Any) -> list[dict[str, Any]]:
    """Return the objects in a list, or among the values of an object."""
    values = value if isinstance(value, list) else to_mapping(value).values()
    return [each for each in values if isinstance(each, dict)]


def to_text(value: Any) -> str:
    """Return a text, or a list of texts, on one line."""
    parts = value if isinstance(value, list) else [value]
    texts = (" ".join(str(part).split()) for part in parts if isinstance(part, str | int))
    return " ".join(to_sentence(text) if len(parts) > 1 else text for text in texts if text.strip("-"))


def to_sentence(text: str) -> str:
    """Add a full stop, unless the text is empty or already ends in punctuation."""
    return text if not text or text[-1] in ".!?:;。" else text + "."
