"""The building blocks of messages."""
