"""Exporting and deleting what is kept about a person or a server."""
