"""Every SQL statement and the migrations. Knows no game."""
