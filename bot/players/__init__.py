"""Computer players, and games among them."""
