"""The rules: pure, and one package a game."""
