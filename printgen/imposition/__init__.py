"""Imposition: places pieces on sheets, lines up their backs, and adds printer's marks."""
