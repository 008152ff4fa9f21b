"""Pictures of Hideous Abominations."""
