"""Panels and hinges: cut lines, folding, the proof and the 3D view."""
