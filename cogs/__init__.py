"""Discord: commands, panels, wording and delivery. No rule is decided here."""
