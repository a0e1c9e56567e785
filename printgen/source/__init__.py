"""Reads YAML, card lists and map files into validated values that know their file and line."""
