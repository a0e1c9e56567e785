"""Reprints: the record of what was printed, what has changed since, and the pieces that --card picks."""
