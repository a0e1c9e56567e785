"""Decks the way a print shop wants them. Each shop is a YAML profile in content/shops."""

from pathlib import Path

from printgen.source.bundled import CONTENT
from printgen.source.tree import read_bundled


def bundled_shops() -> dict[str, Path]:
    return {path.stem: path for path in sorted(CONTENT.glob("shops/*.yaml"))}


def list_shops() -> dict[str, str]:
    """Each bundled shop's name, and a line on what it gets."""
    profiles = {name: read_bundled(path) for name, path in bundled_shops().items()}
    return {name: f"{profile['title']}: {profile['description']}" for name, profile in profiles.items()}
