"""Locates the bundled content, fonts and kits."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries them inside the package; a checkout has them beside it.
ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent
CONTENT = ROOT / "content"
FONTS = ROOT / "fonts"


def list_bundled_kits() -> dict[str, Path]:
    """Return the kit.yaml of each bundled kit, by name."""
    return {path.parent.name: path for path in sorted(CONTENT.glob("kits/*/kit.yaml"))}


def list_bundled_themes() -> dict[str, Path]:
    """Return the file of each card theme, by name."""
    return {path.stem: path for path in sorted(CONTENT.glob("themes/*.yaml"))}
