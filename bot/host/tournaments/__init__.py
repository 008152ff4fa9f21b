"""Tournaments, which players know as events: sign-up, rounds of tables, and standings."""
