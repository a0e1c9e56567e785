"""Draws a floor plan from above, for every style and for the key."""
