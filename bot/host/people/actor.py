"""Whoever pressed."""

from msgspec import Struct


class Actor(Struct, frozen=True):
    """As Discord describes them at that moment."""

    id: int
    guild_id: int
    name: str
    is_moderator: bool = False
    roles: tuple[int, ...] = ()
    is_organizer: bool = False  # They may run any event.
    language: str = "en"
    creates_events: bool = False  # They may post events, and run their own.
