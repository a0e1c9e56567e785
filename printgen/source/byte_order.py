"""Tells which form of Unicode a text file is in."""

import codecs

_BOMS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def marked_encoding(data: bytes, stated: str | None = None) -> str | None:
    """What a byte order mark says, which outweighs what was `stated`."""
    return next((name for mark, name in _BOMS if data.startswith(mark)), stated or _wide(data))


def _wide(data: bytes) -> str | None:
    """UTF-16 with no byte order mark shows in the zero half of each Latin letter."""
    even, odd = data[:200:2], data[1:200:2]
    for name, zeros, others in (("utf-16-le", odd, even), ("utf-16-be", even, odd)):
        if zeros.count(0) > 0.7 * len(zeros) and 0 not in others:
            return name
    return None
