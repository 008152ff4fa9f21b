"""One change to one record, while it is being made. If anything raises, all of it is thrown away."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from bot.host.engine.pestering import MOST_CALLS, REMEMBERED_FOR, Pestering
from bot.host.engine.record import HeldPing, OutboxRow, Record, W
from bot.host.people.preferences import Ping, Preferences, read_preferences
from bot.host.people.quiet_hours import QuietHours
from bot.host.world import World

R = TypeVar("R", bound=Record[Any])


class Fact(Struct, frozen=True):
    """Something that an action may need to know, and that is looked up only if it asks."""


class TrueTime(Fact, frozen=True):
    """That outages have been recorded, and the record's clocks put right."""


class SettingsOf(Fact, frozen=True):
    users: frozenset[int]


class NotLookedUp(Exception):
    """The repository looks the fact up, and makes the change again from the start."""

    def __init__(self, fact: Fact) -> None:
        self.fact = fact


class Surroundings(NamedTuple):
    world: World
    pestering: Pestering
    facts: Mapping[Fact, Any]


class Reached(NamedTuple):
    mentions: tuple[int, ...]
    directs: tuple[int, ...]


class RecordEdit(Generic[R, W]):
    """A record being changed, with the posts that will be saved along with it."""

    def __init__(self, record: R, surroundings: Surroundings) -> None:
        self.record, self.surroundings = record, surroundings
        self.world, self.now = surroundings.world, surroundings.world.now()
        self.version = 0  # The one that was read.
        self.named_before: Mapping[int, bool] = {}
        self.settings: dict[int, bytes | None] = {}  # Of those `named_before`, if they have any.
        self.by: int | None = None  # Whose press this is.
        self.posts: list[OutboxRow] = []
        # Records that this change makes. When a table among them ends, this record's timer rings.
        self.opened: list[RecordEdit[Any, Any]] = []
        self.scored: list[int] = []  # Tables that it opened earlier, and whose ends it has now counted.
        self.is_upkeep = False  # It is not what anyone pressed for, so no apology says that it went through.
        self._called: set[int] = set()

    def stored(self) -> R:
        return self.record

    def know(self, fact: Fact) -> Any:
        if fact not in self.surroundings.facts:
            raise NotLookedUp(fact)
        return self.surroundings.facts[fact]

    def require_true_time(self) -> None:
        """Call it before judging how much time someone has had."""
        self.know(TrueTime())

    def preferences(self, user: int | None) -> Preferences:
        self._meet([user] if user else [])
        return read_preferences(self.settings.get(user or 0))

    def _meet(self, users: Iterable[int]) -> None:
        if strangers := frozenset(users).difference(self.settings, self.named_before):
            self.settings |= self.know(SettingsOf(strangers))

    def quiet_hours(self, user: int | None) -> QuietHours | None:
        """The hours in which their pings are held."""
        return self.preferences(user).quiet

    def ping_slot(self, why: W) -> Hashable:
        """A person has one held ping in each slot, and a later ping in it replaces that."""
        return None

    def reach(self, users: Sequence[int], why: W) -> Reached:
        """Who is to be mentioned now, and who sent a direct message. Other pings are held, or dropped."""
        self._meet(users)
        record, slot, now = self.record, self.ping_slot(why), list[int]()
        record.held_pings = [
            held for held in record.held_pings if held.user not in users or self.ping_slot(held.why) != slot
        ]
        for user in users:
            if self.preferences(user).ping is Ping.SILENCE:
                continue
            if until := self._held_until(user):
                record.held_pings.append(HeldPing(user, why, until))
            else:
                now.append(user)
        self._called.update(now)
        directs = tuple(user for user in now if self.preferences(user).ping is Ping.DM)
        return Reached(tuple(user for user in now if user not in directs), directs)

    def may_ping_now(self, user: int) -> bool:
        return self.preferences(user).ping is not Ping.SILENCE and not self._held_until(user)

    def _held_until(self, user: int) -> float | None:
        if (until := self._quiet_until(user)) or self.by is None:
            return until
        seconds = self.surroundings.pestering.seconds_to_wait(self.by, user, MOST_CALLS)
        return self.now + seconds if seconds else None

    def _quiet_until(self, user: int) -> float | None:
        return quiet.over_at(self.now) if (quiet := self.quiet_hours(user)) else None

    def drop_held_pings(self, user: int) -> None:
        self.record.held_pings = [held for held in self.record.held_pings if held.user != user]

    def take_due_pings(self) -> list[HeldPing[W]]:
        due = [held for held in self.record.held_pings if held.until <= self.now]
        self.record.held_pings = [held for held in self.record.held_pings if held not in due]
        return due

    def mind_new_quiet_hours(self, user: int) -> None:
        until = self._quiet_until(user) or self.now
        self.record.held_pings = [
            replace(held, until=until) if held.user == user else held for held in self.record.held_pings
        ]

    def bring_held_pings_forward(self) -> None:
        """None is held for longer than it need be, as it would be once the machine's clock is put back."""
        self.record.held_pings = [
            replace(held, until=min(held.until, self._quiet_until(held.user) or self.now + REMEMBERED_FOR))
            for held in self.record.held_pings
        ]

    def notified_channel(self) -> int | None:
        """Where this change posts something that a person could set off again and again."""
        return None

    def check_pestering(self, channel: int | None) -> None:
        if self.by and channel:
            self.surroundings.pestering.require_room(self.by, channel, self.now)

    def count_pestering(self, channel: int | None) -> None:
        """Once the change is saved."""
        if self.by:
            self.surroundings.pestering.forgive(self.by, self.record.id)
            for audience in filter(None, {*self._called, channel} - {self.by}):
                self.surroundings.pestering.count(self.by, audience, self.record.id)
