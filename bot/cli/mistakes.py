"""A mistake by whoever typed the command."""


class Mistake(Exception):
    """Printed as one plain message, with exit status 2 and no traceback."""


class Setback(Exception):
    """Nobody's mistake, and it may pass by itself. One plain message too, but with exit status 1."""
