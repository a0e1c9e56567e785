"""Pieces to sheets: arranging, two sides, marks."""
