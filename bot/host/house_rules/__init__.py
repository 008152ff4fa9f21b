"""Reading, checking and keeping a server's house rules."""
