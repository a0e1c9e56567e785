"""Frozen data and geometry, shared by every stage."""
