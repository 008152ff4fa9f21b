"""The records that describe a table."""
