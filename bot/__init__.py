"""Igor, apart from Discord and the pictures."""

from bot import old_names

old_names.install()
