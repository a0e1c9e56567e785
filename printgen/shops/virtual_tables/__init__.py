"""Exports a kit to programs that play it on a screen."""
