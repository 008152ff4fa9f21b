"""One change to one table, while it is being made. If anything raises, all of it is thrown away."""

from collections.abc import Iterable, Mapping
from typing import Any

from bot.games.protocol import Refusal
from bot.host.engine.pings import MOST_CALLS, MOST_NOTICES, Pestering
from bot.host.engine.stopwatch import QuietHours, Stopwatch
from bot.host.house_rules.pace import MINUTE, is_live
from bot.host.people.preferences import Ping, Preferences, read_preferences
from bot.host.tables.model.posts import Admit, Board, Direct, Lobby, Notice, Post, Scene
from bot.host.tables.model.secrets import Secrets
from bot.host.tables.model.table import CALLS, Actor, HeldPing, Status, Table, Why
from bot.host.world import World
from bot.store.results import ResultRow
from bot.store.tables import LogRow
from bot.wording import When, say

# What ends a pause, a break, a vote or someone's part in a game is never refused as pestering.
_WAYS_OUT = (Why.RESUMED, Why.BACK, Why.VOTE_WITHDRAWN, Why.LEFT, Why.DECLINED, Why.TOOK_OVER)


class Edit:
    """A table being changed, with the posts, log rows and results that will be saved along with it."""

    def __init__(
        self,
        table: Table,
        state: Any,
        settings: Mapping[int, bytes],
        world: World,
        seen: Mapping[int, float],
        pestering: Pestering,
    ) -> None:
        self.table, self.state, self.world, self.now = table, state, world, world.now()
        self.seen = seen  # When each member last pressed something here that was not stored.
        self.secrets = Secrets()
        self.posts: list[Post] = []
        self.directs: list[Direct] = []
        self.log: list[LogRow] = []
        self.results: list[ResultRow] = []
        self.by: int | None = None  # Whose press this is.
        self._settings, self._pestering = settings, pestering
        self._called: set[int] = set()
        self._notified: int | None = None

    def preferences(self, user: int | None) -> Preferences:
        return read_preferences(self._settings.get(user or 0))

    def quiet_hours(self, user: int | None) -> QuietHours | None:
        """The hours in which their pings are held. Whoever joins a live game is awake for it."""
        is_awake = is_live(self.table.turn_time) and not self._keeps_quiet_hours(user)
        return None if is_awake else self.preferences(user).quiet

    def clock_stops(self, user: int | None) -> QuietHours | None:
        """The hours in which their clock stands still. At the Today pace there are none."""
        runs_on = self.table.game_time and not self._keeps_quiet_hours(user)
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
        mentions = []
        for user in users if self.table.has_pings else ():
            how, quiet = self.preferences(user).ping, self.quiet_hours(user)
            if how is Ping.SILENCE:
                continue
            if until := (quiet and quiet.over_at(self.now)) or self._spared_until(user):
                self.hold(HeldPing(user, why, until))
                continue
            self._called.add(user)
            if how is Ping.DM:
                self.directs.append(Direct(why, user))
            else:
                mentions.append(user)
        return tuple(mentions)

    def admit(self, users: Iterable[int]) -> None:
        """Adding someone to a thread notifies them. Whoever is left out comes in with their next mention."""

        def may_be_pinged(user: int) -> bool:
            quiet, is_silent = self.quiet_hours(user), self.preferences(user).ping is Ping.SILENCE
            return not (is_silent or (quiet and quiet.over_at(self.now)) or self._spared_until(user))

        if self.table.in_thread and (admitted := tuple(filter(may_be_pinged, users))):
            self.posts.append(Admit(admitted))

    def _spared_until(self, user: int) -> float | None:
        if self.by in (None, user):
            return None
        seconds = self._pestering.seconds_to_wait(self.by or 0, user, MOST_CALLS)
        return self.now + seconds if seconds else None

    def _notified_channel(self) -> int | None:
        """Where this change posts something that is neither a turn nor a way out."""
        table = self.table
        if not table.posts:
            return table.home_id
        notices = [post for post in self.posts if isinstance(post, Notice | Board)]
        is_undo = any(isinstance(post, Scene) and post.undone_posts for post in self.posts)
        is_notice = bool(notices) and notices[0].why not in _WAYS_OUT and not self.log
        is_counted = table.is_open and (is_notice or (is_undo and not table.is_solo))
        return (table.channel_id or table.home_id) if is_counted else None

    def check_pestering(self) -> None:
        """Call it once the change is made, and before it is saved."""
        self._notified = channel = self._notified_channel() if self.by else None
        if seconds := self.by and channel and self._pestering.seconds_to_wait(self.by, channel, MOST_NOTICES):
            raise Refusal(
                say(
                    "Steady on! You have set off a lot of posts here. You can do that again {when}.",
                    when=When(self.now + seconds),
                )
            )

    def count_pestering(self) -> None:
        """Call it once the change is saved."""
        table, pestering = self.table, self._pestering
        if self.results:
            pestering.forgive(table.home_id, table.id)
        if self.by is None:
            return
        pestering.forgive(self.by, table.id)
        if self.log and not self._notified:
            pestering.forgive(table.channel_id or table.home_id, table.id, but=self.by)
        for audience in filter(None, {*self._called, self._notified} - {self.by}):
            pestering.count(self.by, audience, table.id)

    def hold(self, ping: HeldPing) -> None:
        """Of a night's pings, the latest call to play, warning and piece of news are kept."""

        def kind(held: HeldPing) -> tuple[int, bool, bool]:
            return held.user, held.why in CALLS, held.why is Why.SEAT_AT_RISK

        self.table.held_pings = [*(held for held in self.table.held_pings if kind(held) != kind(ping)), ping]

    def drop_held_ping(self, user: int) -> None:
        self.table.held_pings = [held for held in self.table.held_pings if held.user != user]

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
        self.table.idle, self.table.is_warned = Stopwatch(self.now), False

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
