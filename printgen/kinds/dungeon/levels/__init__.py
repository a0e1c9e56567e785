"""A dungeon's levels: their floor plans, room numbers, notes and secrets."""
