"""The keys of layouts and themes, and those that all elements share."""
