"""Runs the stages: read, make pieces, place, check, encode, write."""
