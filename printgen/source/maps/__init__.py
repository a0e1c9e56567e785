"""Dungeon maps: typed, or exported by other programs. Each is read into a `Plan`."""
