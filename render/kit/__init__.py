"""The drawing kit that both games share."""
