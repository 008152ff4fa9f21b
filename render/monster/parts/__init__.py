"""Body parts and the cards that show them."""
