"""Discord: commands, panels, wording and delivery. No rule is decided here."""

from bot import old_names

old_names.install()
