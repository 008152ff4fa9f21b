"""Pure changes to one tournament."""
