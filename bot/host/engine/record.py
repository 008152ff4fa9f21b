"""What every kind of record has, as its snapshot stores it."""

from collections.abc import Mapping
from hashlib import shake_128
from typing import ClassVar, Generic, Self, TypeVar

from msgspec import Struct

from bot.host.people.actor import Actor
from bot.store.keys import Key

FORMAT = 3

W = TypeVar("W")  # The kind's reasons for a ping.


class HeldPing(Struct, Generic[W], frozen=True):
    user: int
    why: W
    until: float


class Record(Struct, Generic[W], kw_only=True, omit_defaults=True):
    kind: ClassVar[str]

    id: int
    guild_id: int
    posts: int = 0  # The number of the latest outbox row.
    held_pings: list[HeldPing[W]] = []

    @property
    def key(self) -> Key:
        return Key(self.kind, self.id)

    @property
    def is_open(self) -> bool:
        raise NotImplementedError

    def is_visible_to(self, actor: Actor) -> bool:
        """An id comes from a button, so it is input: people find only their own server's records."""
        return actor.guild_id == self.guild_id

    def named(self) -> Mapping[int, bool]:
        """Everyone whom the snapshot names, and whether they hold a seat in a game now."""
        raise NotImplementedError


class OutboxRow(Struct, frozen=True, tag=True, omit_defaults=True):
    """Something to announce. It holds only what everyone may know."""

    def without(self, user: int) -> Self | None:
        """With no trace of this person, or None if it has no point without them."""
        return self


def others(users: tuple[int, ...], user: int) -> tuple[int, ...]:
    return tuple(each for each in users if each != user)


def derived_id(owner_id: int, *path: int) -> int:
    """An id for a record that no command names: the same on every try, and above all of Discord's."""
    digest = shake_128(repr((owner_id, *path)).encode()).digest(8)
    return 1 << 62 | int.from_bytes(digest) >> 2
