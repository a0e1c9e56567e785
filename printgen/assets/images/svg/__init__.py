"""Reads SVG files, and converts them to drawings."""
