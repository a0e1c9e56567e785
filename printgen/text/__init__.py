"""Fonts, shaping, markup and line breaking."""
