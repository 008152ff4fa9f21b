"""Igor, apart from Discord and the pictures."""
