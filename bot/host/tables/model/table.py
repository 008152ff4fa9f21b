"""A table as it is stored: who sits there, how the game stands, and every clock that is running."""

from collections.abc import Callable
from enum import StrEnum
from itertools import chain
from typing import Any

from msgspec import Raw, Struct

from bot.games.protocol import AnyGame, Refusal, Result, Seat
from bot.games.registry import GAMES
from bot.host.engine.codec import CODECS, Codec
from bot.host.engine.stopwatch import Stopwatch
from bot.host.house_rules.pace import Pace, TurnTime, is_live
from bot.host.tables.model.time_limit import TimeLimit
from bot.players.strengths import FACES, Strength
from bot.wording import Person, say

FORMAT = 3
NOTHING = Raw(b"null")


class Actor(Struct, frozen=True):
    """Whoever pressed, as Discord describes them at that moment."""

    id: int
    guild_id: int
    name: str
    is_moderator: bool = False
    roles: tuple[int, ...] = ()
    is_organizer: bool = False  # They may run events.
    language: str = "en"


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    CLOSED = "closed"


class Block(StrEnum):
    """Why the bot cannot post at a table."""

    PERMISSION = "permission"
    LOCKED = "locked"
    UNAVAILABLE = "unavailable"  # Discord has an outage of this server.


class Why(StrEnum):
    """The reason for a post or a ping that is not a turn's own."""

    TURN = "turn"
    REMINDER = "reminder"
    LAST_CALL = "last_call"
    NUDGE = "nudge"
    SHOWN = "shown"
    RESUMED = "resumed"
    INVITED = "invited"
    FULL = "full"
    AWAY = "away"
    HANDED_OVER = "handed_over"
    ALL_AWAY = "all_away"
    BACK = "back"
    LEFT = "left"
    REPLACED = "replaced"
    NEW_OPENER = "new_opener"
    ASKED = "asked"
    DECLINED = "declined"
    SEAT_TAKEN = "seat_taken"
    ASKER_BUSY = "asker_busy"
    ASKER_BARRED = "asker_barred"
    ASKED_TOO_LATE = "asked_too_late"
    TOOK_OVER = "took_over"
    SKIPPED = "skipped"
    RULES_LOCKED = "rules_locked"
    PACE = "pace"
    PAUSED = "paused"
    EXPIRING = "expiring"
    EXPIRED = "expired"
    DESERTED = "deserted"
    ENDED = "ended"
    GONE = "gone"
    NO_THREAD = "no_thread"
    FINISHED = "finished"
    HELD = "held"
    DMS_CLOSED = "dms_closed"
    LAST_ROUND = "last_round"
    SEAT_AT_RISK = "seat_at_risk"
    END_VOTE = "end_vote"
    VOTE_WITHDRAWN = "vote_withdrawn"
    VOTED_OUT = "voted_out"
    SEATED = "seated"
    CALLED_OFF = "called_off"


# Pings that call someone to their turn, and so are pointless once they have moved.
CALLS = (Why.TURN, Why.REMINDER, Why.LAST_CALL, Why.NUDGE, Why.RESUMED)


class Wait(Struct, omit_defaults=True):
    """One seat's turn or Night, from its start until it is over. It keeps the time that it began with."""

    watch: Stopwatch
    allowed: TurnTime
    called: bool = False
    reminders: int = 0
    standing_in: bool = False
    follows_plan: bool = False  # The computer takes this turn because the player asked it to.
    posts_before: int = 0  # The number of the latest outbox row when it began.


class Player(Struct, omit_defaults=True):
    """A seat's occupant. `member` controls the seat, and `computer` is set where nobody does."""

    name: str
    member: int | None = None
    is_guest: bool = False
    computer: Strength | None = None
    is_vacated: bool = False  # Its member left, so someone may ask for it.
    is_away: bool = False
    joined_late: bool = False
    missed: int = 0  # Deadlines in a row.
    decision: int = 0
    wait: Wait | None = None
    pressed_at: float = 0
    is_mid_turn: bool = False  # They have made a move in this turn, besides any that opened it.
    untold: list[Raw] = []  # The public events of the turn in progress.
    played_for: list[Raw] | None = None  # Those of their last turn, if the computer took it for them.
    last_turn_ended: int = 0  # How many events the game had seen by then.
    has_moved: bool = False  # By hand or by a plan. Before format 3, only `last_turn_ended` tells.
    keeps_quiet_hours: bool = False  # They joined at a pace that minded them, and it has since changed.
    warning: Stopwatch | None = None  # Runs from when they were told that their seat may be given away.
    warning_lasts: float = 0  # The fair go that it promised, which a faster pace does not shorten.
    voted_to_end_at: float | None = None
    has_paused: bool = False  # The present pause is theirs.
    first_row: int = 0  # Of the log. The seat's earlier moves were someone else's.

    @property
    def is_automatic(self) -> bool:
        """Whether the computer makes this seat's next move."""
        is_delegated = bool(self.wait and (self.wait.standing_in or self.wait.follows_plan))
        return self.member is None or self.is_away or is_delegated

    @property
    def has_played(self) -> bool:
        """Looking is not playing, and nor is handing the whole game to the computer, or leaving it."""
        return self.member is not None and (self.has_moved or self.last_turn_ended > 0)

    @property
    def face(self) -> str:
        return FACES[self.computer] if self.computer else ""


class HeldPing(Struct, frozen=True):
    user: int
    why: Why
    until: float


class Request(Struct, frozen=True):
    """Someone would like a vacated seat."""

    seat: Seat
    name: str
    asked_at: float = 0


class Fixture(Struct, frozen=True):
    """A table's place in a tournament. `round` and `number` count from 1, and the game may last `seconds`."""

    tournament_id: int
    round: int
    number: int
    seconds: int


class Table(Struct, kw_only=True, omit_defaults=True):
    """One lobby or game, as its snapshot stores it."""

    id: int
    guild_id: int
    home_id: int  # The channel that the lobby is in.
    channel_id: int | None  # Where the game is played; None until its thread has been made.
    parent_id: int | None = None  # Where the lobby is itself in a thread: that thread's channel.
    game_key: str
    status: Status
    opener: int
    players: list[Player]
    idle: Stopwatch

    # The house rules that it started with.
    preset: str
    rules: Raw
    turn_time: TurnTime
    is_locked: bool
    stands_in: bool
    allows_computers: bool
    allows_hints: bool
    keeps_pictures: bool
    allows_undo: bool = True

    game_time: int | None = None  # Set at the Today pace, where `limit` starts with the deal.
    usual_rules: Raw = NOTHING  # The house rules before the Today pace changed them.
    limit: TimeLimit | None = None
    is_dealt_in_turn: bool = True  # How an `auto` order of play was settled.

    invited: list[int] = []
    invite_only: bool = False
    expected: list[int] = []  # A rematch starts by itself once all of these have joined.
    open_hands: list[int] = []  # Members whose guests need not pass the device by day.
    barred: list[int] = []  # Who may not take a seat: they have held one, were removed, or emptied one.
    leavers: dict[int, Seat] = {}
    requests: dict[int, Request] = {}

    state: Raw = NOTHING  # Set only in the stored snapshot, so that no table in hand holds a secret.
    secrets: Raw = NOTHING  # The same.
    result: Result | None = None
    absent: list[Seat] = []  # Who came last for not playing. If that is everyone, the game was not counted.
    is_rated: bool = False
    moves: int = 0  # The number of the latest log row.
    undone: list[int] = []  # The log rows that were taken back.
    events: int = 0  # Not counting theirs.
    posts: int = 0  # The number of the latest outbox row.
    shown: list[Raw] = []  # The events of the latest post.
    unposted: list[Raw] = []  # Computer turns that will share a post.
    stood_in: list[Seat] = []

    is_paused: bool = False
    block: Block | None = None
    stopped_at: float | None = None
    held_pings: list[HeldPing] = []
    nudged_at: float = 0
    shown_at: float = 0
    is_warned: bool = False
    closed_for: Why | None = None
    rematch_id: int | None = None
    fixture: Fixture | None = None  # With one, the opener is the organizer, who may have no seat.
    language: str = "en"  # Of its posts.
    keeps_posts: bool = True
    is_archived: bool = False  # It has been over for a day, and its thread has been seen to.
    starts_with: int = 0  # The lobby starts by itself once so many seats are taken; never, at 0.

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_key]

    @property
    def codec(self) -> Codec:
        return CODECS[self.game_key]

    @property
    def pace(self) -> Pace:
        return Pace(self.turn_time, self.game_time)

    @property
    def settled_rules(self) -> Any:
        """As they were dealt, or in a lobby as they would be among friends."""
        is_in_turn = is_live(self.turn_time) if self.status is Status.LOBBY else self.is_dealt_in_turn
        return self.game.settled(self.codec.rules(self.rules), is_in_turn)

    @property
    def is_open(self) -> bool:
        return self.status in (Status.LOBBY, Status.PLAYING)

    @property
    def in_thread(self) -> bool:
        return self.channel_id != self.home_id

    @property
    def members(self) -> list[int]:
        """The people who hold seats, in seat order."""
        return [player.member for player in self.players if player.member and not player.is_guest]

    @property
    def is_solo(self) -> bool:
        """One member, perhaps with guests and computers: such a table has no clock."""
        return len(self.members) == 1

    @property
    def has_pings(self) -> bool:
        """Whoever chose to play alone is left in peace. Whoever was left alone must still hear of a turn."""
        was_shared = self.fixture is not None or any(player.is_vacated for player in self.players)
        return self.status is Status.LOBBY or not self.is_solo or was_shared

    @property
    def present(self) -> set[int]:
        """The members who are not away."""
        return {player.member for player in self.players if player.member and not player.is_away}

    @property
    def is_attended(self) -> bool:
        return bool(self.present)

    @property
    def is_running(self) -> bool:
        return self.status is Status.PLAYING and self.stopped_at is None and self.is_attended

    @property
    def awaited(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players) if player.wait]

    @property
    def awaited_people(self) -> list[Seat]:
        return [seat for seat in self.awaited if not self.players[seat].is_automatic]

    @property
    def computer_to_move(self) -> Seat | None:
        automatic = [seat for seat in self.awaited if self.players[seat].is_automatic]
        return automatic[0] if automatic and self.is_running else None

    def is_run_by(self, actor: Actor) -> bool:
        return actor.id == self.opener or actor.is_moderator or bool(self.fixture and actor.is_organizer)

    def require_opener(self, actor: Actor) -> None:
        if self.fixture and not self.is_run_by(actor):
            raise Refusal(say("At an event's table, only an organizer or a moderator can do that."))
        if not self.is_run_by(actor):
            raise Refusal(
                say(
                    "Only {opener}, who runs this table, or a moderator can do that.",
                    opener=Person(self.opener),
                )
            )

    def seats_of(self, user: int) -> list[Seat]:
        """The member's own seat and those of their guests."""
        return [seat for seat, player in enumerate(self.players) if player.member == user]

    def own_player(self, user: int) -> Player | None:
        """The member's own seat's occupant, as opposed to a guest of theirs."""
        return next((each for each in self.players if each.member == user and not each.is_guest), None)

    def waiting_for(self, user: int) -> list[Seat]:
        """Those of the member's seats that could move now, and are expected to."""
        return [seat for seat in self.seats_of(user) if seat in self.awaited_people and self.is_running]

    def members_at(self, seats: list[Seat]) -> list[int]:
        return list(dict.fromkeys(member for seat in seats if (member := self.players[seat].member)))

    def deadline(self, seat: Seat) -> float | None:
        player = self.players[seat]
        if not player.wait or player.wait.allowed is None or player.is_automatic or self.is_solo:
            return None
        if not self.is_running:
            return None
        deadline = player.wait.watch.reaches(player.wait.allowed)
        return min(deadline, self.limit.scored_at) if self.limit else deadline

    def set_clocks(self, change: Callable[[Stopwatch], Stopwatch]) -> None:
        """Change every stopwatch of the game in progress."""
        if self.limit:
            self.limit.watch = change(self.limit.watch)
        for player in self.players:
            if player.wait:
                player.wait.watch = change(player.wait.watch)
            if player.warning:
                player.warning = change(player.warning)

    def named(self) -> dict[int, bool]:
        """Everyone whom the snapshot names, and whether they are playing here now."""
        lists = (self.invited, self.expected, self.open_hands, self.barred, self.leavers, self.requests)
        others = chain([self.opener], *lists, (held.user for held in self.held_pings))
        return dict.fromkeys(filter(None, others), False) | dict.fromkeys(self.members, self.is_open)
