"""A mistake by whoever typed the command."""


class Mistake(Exception):
    """Printed as one plain message, with exit status 2 and no traceback."""
