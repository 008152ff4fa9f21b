"""The pictures that teach the game."""
