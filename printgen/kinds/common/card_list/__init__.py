"""Card lists: rows, YAML entries or pictures, read as cards with fields. Decks, tokens, standees and dice use them."""
