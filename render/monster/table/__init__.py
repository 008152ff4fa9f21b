"""The public picture after a turn."""
