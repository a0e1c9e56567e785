"""Reads YAML into a tree that keeps its positions, and explains its mistakes."""
