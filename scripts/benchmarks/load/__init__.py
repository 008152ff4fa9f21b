"""The real cogs, host, database and renderer under load, on the simulated Discord."""
