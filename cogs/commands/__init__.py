"""Slash commands, and what their buttons do."""
