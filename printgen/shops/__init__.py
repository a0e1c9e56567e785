"""Exports a kit for a print shop or a virtual table. Each is a YAML profile in content/shops."""

from pathlib import Path

from printgen.source.bundled import CONTENT
from printgen.source.yaml.loader import read_bundled


def find_bundled_shops() -> dict[str, Path]:
    """Return the path of each bundled shop's profile, by name."""
    return {path.stem: path for path in sorted(CONTENT.glob("shops/*.yaml"))}


def list_shops() -> dict[str, str]:
    """Return a one-line description of each bundled shop, by name."""
    profiles = {name: read_bundled(path) for name, path in find_bundled_shops().items()}
    return {name: f"{profile['title']}: {profile['description']}" for name, profile in profiles.items()}
