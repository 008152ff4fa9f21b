"""How the computer judges Hideous Abominations."""
