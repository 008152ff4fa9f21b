"""Settings, the client and the subcommands: builds the rest and plugs it together."""
