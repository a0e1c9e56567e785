"""Tells the names of picture files from other words, and splits off the part of a file that a name picks."""

import re

from printgen.model.diagnostic import LocatedStr

PICTURE_SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".avif", ".heic", ".heif"),
    *(".svg", ".svgz", ".pdf"),
)
_WITH_FRAGMENT = re.compile(r"(.*\.(?:svgz?|pdf))#([^/\\]+)", re.IGNORECASE)


def split_fragment(name: LocatedStr) -> tuple[LocatedStr, str]:
    """Split `sheet.svg#stone` or `cards.pdf#3` into the file and what follows the #, which is otherwise empty."""
    found = _WITH_FRAGMENT.fullmatch(name.strip())
    if not found or found[2].lower().endswith(PICTURE_SUFFIXES):
        return name, ""
    return LocatedStr.of(found[1], name.at), found[2].strip()


def is_picture_name(name: str) -> bool:
    """Return whether `name` is written like a picture file's, or a part of one."""
    return name.strip().lower().endswith(PICTURE_SUFFIXES) or bool(_WITH_FRAGMENT.fullmatch(name.strip()))
