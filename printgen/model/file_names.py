"""File names that are safe on every system."""

import re
import unicodedata
from collections.abc import Iterable

_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


def make_safe_names(names: Iterable[str], reserved: Iterable[str] = ()) -> list[str]:
    """Return a safe file name for each name, all distinct even where a disk ignores letter case."""
    taken = {name.casefold() for name in reserved}
    numbers: dict[str, int] = {}
    result = []
    for name in names:
        stem = re.sub(r"[^\w .'’+()&-]+", "-", unicodedata.normalize("NFC", name))
        stem = stem.encode()[:150].decode(errors="ignore").strip(" .-") or "untitled"
        stem = safe = "_" + stem if _DEVICES.match(stem) else stem
        while safe.casefold() in taken:
            numbers[stem] = numbers.get(stem, 1) + 1
            safe = f"{stem}-{numbers[stem]}"
        taken.add(safe.casefold())
        result.append(safe)
    return result


def is_yaml_name(name: str) -> bool:
    return name.strip().lower().endswith((".yaml", ".yml"))
