"""Pure changes to one table."""
