"""Specs and helpers that several kinds share, so that no kind imports another."""
