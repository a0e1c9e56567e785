"""Reads values from another program's JSON, where any may be missing or of the wrong type."""

import json
import math
from typing import Any

from printgen.model.diagnostic import KitError, Position, Source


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


def to_list(value: Any) -> list[Any]:
    """Return `value` if it is a list, else an empty one."""
    return value if isinstance(value, list) else []


def to_point(value: Any) -> tuple[float, float] | None:
    """Return the point that `{x, y}` or `[x, y]` gives, or None. One that is absurdly far away is none."""
    pair = [value.get("x"), value.get("y")] if isinstance(value, dict) else to_list(value)
    x, y = map(to_number, [*pair, None, None][:2])
    return None if x is None or y is None or max(abs(x), abs(y)) > 1e9 else (x, y)


def to_points(value: Any) -> list[tuple[float, float]]:
    """Return the points in a list."""
    return [point for each in to_list(value) if (point := to_point(each))]


def parse_json(text: str | bytes, source: Source) -> object:
    """Parse a map's JSON, or say where it is damaged."""
    hint = "export or download the map again"
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        at = Position(source, error.lineno, error.colno)
        raise KitError("bad-map", f"{source.path.name} is damaged or cut short here", at, hint) from error
    except (ValueError, RecursionError) as error:
        raise KitError("bad-map", f"{source.path.name} is damaged", Position(source), hint) from error


def to_text(value: Any) -> str:
    """Return a text, or a list of texts, on one line."""
    parts = value if isinstance(value, list) else [value]
    texts = (" ".join(str(part).split()) for part in parts if isinstance(part, str | int))
    return " ".join(to_sentence(text) if len(parts) > 1 else text for text in texts if text.strip("-"))


def to_sentence(text: str) -> str:
    """Add a full stop, unless the text is empty or already ends in punctuation."""
    return text if not text or text[-1] in ".!?:;。" else text + "."
