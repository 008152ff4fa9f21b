"""Panels and words for Hideous Abominations."""
