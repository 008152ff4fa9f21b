"""Reading what a host has typed, for `bot.cli.settings`."""
