"""`igor doctor`."""
