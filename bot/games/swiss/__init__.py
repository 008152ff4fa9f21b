"""The rules of an event: who meets whom, and who is ahead. They know no game."""
