"""The drawing of every tile design."""
