"""The keys of layouts, themes and their elements."""
