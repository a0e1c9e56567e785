"""What a layout works out from a card: {field} slots, {= expressions} and `when` conditions."""
