"""One change to one table, while it is being made."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from bot.games.protocol import Refusal
from bot.host.durations import MINUTE
from bot.host.engine.codec import NOTHING, raw
from bot.host.engine.edit import Fact, RecordEdit, Surroundings
from bot.host.engine.stopwatch import Stopwatch
from bot.host.house_rules.pace import is_live
from bot.host.house_rules.server import ServerRules
from bot.host.people.actor import Actor
from bot.host.people.quiet_hours import QuietHours
from bot.host.tables.model.posts import Admit, Board, Direct, Lobby, Notice, Scene
from bot.host.tables.model.reasons import CALLS, Call, Topic, Why
from bot.host.tables.model.secrets import Secrets
from bot.host.tables.model.table import Player, Status, Table
from bot.store.records import LogRow
from bot.store.results import ResultRow
from bot.wording import Code, say

# What ends a pause, a break, a vote or someone's part in a game is never refused as pestering.
_WAYS_OUT = (Call.RESUMED, Topic.BACK, Topic.VOTE_WITHDRAWN, Topic.LEFT, Topic.DECLINED, Topic.TOOK_OVER)


class RulesInForce(Fact, frozen=True):
    """The server's house rules."""


class RolePingClaimed(Fact, frozen=True):
    """Whether the server's role may be pinged now. Asking uses that up for an hour."""


class LimitReachedBy(Fact, frozen=True):
    """The most tables that a person may sit at, if they are at so many others already."""

    user: int


class Edit(RecordEdit[Table, Why]):
    """A table being changed, with the log rows and results that will be saved along with it."""

    def __init__(
        self, table: Table, surroundings: Surroundings, seen: Mapping[int, float] | None = None
    ) -> None:
        super().__init__(table, surroundings)
        self.table = table
        self.seen = seen or {}  # When each member last pressed something here that was not stored.
        self.state: Any = None
        self.secrets = Secrets()
        self.directs: list[Direct] = []  # They follow the posts, to which they link.
        self.log: list[LogRow] = []
        self.results: list[ResultRow] = []

    def stored(self) -> Table:
        if self.state is None:
            return self.table
        secrets = raw(self.secrets) if self.table.is_open and self.secrets != Secrets() else NOTHING
        return replace(self.table, state=raw(self.state), secrets=secrets)

    @property
    def server_rules(self) -> ServerRules:
        rules: ServerRules = self.know(RulesInForce())
        return rules

    def has_room(self, user: int) -> bool:
        return self.know(LimitReachedBy(user)) is None

    def require_room(self, user: int) -> None:
        if (most := self.know(LimitReachedBy(user))) is not None:
            raise Refusal(
                say(
                    "You're already at as many tables as this server allows ({most}). "
                    "Finish one or {leave} it first; {games} lists them.",
                    most=most,
                    leave=Code("/leave"),
                    games=Code("/games"),
                )
            )

    def quiet_hours(self, user: int | None) -> QuietHours | None:
        """The hours in which their pings are held. Whoever joins a live game is awake for it."""
        is_awake = is_live(self.table.terms.turn_time) and not self._keeps_quiet_hours(user)
        return None if is_awake else super().quiet_hours(user)

    def clock_stops(self, user: int | None) -> QuietHours | None:
        """The hours in which their clock is sure to stand still. At the Today pace there are none."""
        runs_on = self.table.terms.game_time and not self._keeps_quiet_hours(user)
        return None if runs_on else self.quiet_hours(user)

    def _keeps_quiet_hours(self, user: int | None) -> bool:
        return any(player.keeps_quiet_hours for player in self.table.players if player.member == user)

    def absent(self, users: Iterable[int]) -> list[int]:
        """Those who have pressed nothing at this table in the last minute, and so need calling."""
        presses = [*self.seen.items(), *((each.member, each.pressed_at) for each in self.table.players)]
        present = {user for user, at in presses if abs(self.now - at) <= MINUTE}
        return [user for user in users if user not in present]

    def ping(self, users: Iterable[int], why: Why) -> tuple[int, ...]:
        """Reach each person in the way that they chose. Returns those whom the post should mention."""
        is_wanted = self.table.has_pings or why is Topic.LOBBY_EXPIRED
        mentions, directs = self.reach(list(users) if is_wanted else [], why)
        self.directs += [Direct(why, user) for user in directs]
        return mentions

    def ping_slot(self, why: Why) -> Hashable:
        """Of a night's pings, the latest call to play, warning and piece of news are kept."""
        return why in CALLS, why is Topic.SEAT_AT_RISK

    def mind_new_quiet_hours(self, user: int) -> None:
        super().mind_new_quiet_hours(user)
        for seat in self.table.seats_of(user):
            self.mind_quiet_hours(self.table.players[seat])

    def mind_quiet_hours(self, player: Player) -> None:
        """A turn keeps the first quiet hours that it gets, or moving them would stop its clock for ever."""
        # With no deadline there is no clock to stop, and reminders stay a day apart.
        if (wait := player.wait) and wait.allowed and wait.watch.quiet is None:
            wait.watch = replace(wait.watch, quiet=self.clock_stops(player.member))

    def admit(self, users: Iterable[int]) -> None:
        """Adding someone to a thread notifies them. Whoever is left out comes in with their next mention."""
        if self.table.in_thread and (admitted := tuple(filter(self.may_ping_now, users))):
            self.posts.append(Admit(admitted))

    def notified_channel(self) -> int | None:
        """Where this change posts something that is neither a turn nor a way out."""
        table = self.table
        if not self.version:
            return table.home_id
        notices = [post for post in self.posts if isinstance(post, Notice | Board)]
        is_undo = any(isinstance(post, Scene) and post.undone_posts for post in self.posts)
        is_notice = bool(notices) and notices[0].why not in _WAYS_OUT and not self.log
        is_counted = table.is_open and (is_notice or (is_undo and not table.is_solo))
        return (table.channel_id or table.home_id) if is_counted else None

    def count_pestering(self, channel: int | None) -> None:
        """A game that goes on, or that is played to its end, was no pestering."""
        table, pestering = self.table, self.surroundings.pestering
        if self.results:
            pestering.forgive(table.home_id, table.id)
        if self.by and self.log and not channel:
            pestering.forgive(table.channel_id or table.home_id, table.id, but=self.by)
        super().count_pestering(channel)

    def announce(
        self,
        why: Why,
        *,
        by: Actor | None = None,
        about: int | None = None,
        seat: int | None = None,
        ping: Iterable[int] = (),
    ) -> None:
        self.posts.append(Notice(why, self.ping(ping, why), by.id if by else None, about, seat))

    def redraw_lobby(self) -> None:
        self.posts.append(Lobby())

    def stir(self) -> None:
        """Something has happened, so the table is not idle."""
        self.table.clocks.idle, self.table.clocks.is_warned = Stopwatch(self.now), False

    def require(self, status: Status) -> None:
        if self.table.fixture and self.table.status is Status.LOBBY:
            raise Refusal(say("This table is part of an event, and starts as soon as it has a thread."))
        if self.table.status is status:
            return
        if self.table.status is Status.LOBBY:
            raise Refusal(say("This game hasn't started yet."))
        raise Refusal(
            say("This game has already started.") if self.table.is_open else say("This game is over.")
        )

    def require_seat(self, actor: Actor) -> list[int]:
        if seats := self.table.seats_of(actor.id):
            return seats
        raise Refusal(say("You don't have a seat at this table."))
