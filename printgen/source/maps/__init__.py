"""Reads dungeon maps into a `FloorPlan`: a map of squares by way of a `GridMap`, any other by way of a `Sketch`."""
