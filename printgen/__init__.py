"""Printable board games from YAML."""

__version__ = "1.0.0"
