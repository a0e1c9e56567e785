"""Card layouts: elements that are filled from a card's fields, placed and drawn. Decks, tokens and boxes use them."""
