"""Hideous Abominations."""
