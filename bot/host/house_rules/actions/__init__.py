"""Pure changes to a server's house rules."""
