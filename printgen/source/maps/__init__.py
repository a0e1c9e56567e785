"""Reads dungeon maps, typed as text or exported by other programs, into a `GridMap`."""
