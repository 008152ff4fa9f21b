"""A table as it is stored: who sits there, how the game stands, and every clock that is running."""

from collections.abc import Callable
from enum import StrEnum
from itertools import chain
from typing import Any, ClassVar

from msgspec import Raw, Struct, field

from bot.games.protocol import AnyGame, Refusal, Result, Seat
from bot.games.sides import has_teams
from bot.host.engine.codec import NOTHING, Codec
from bot.host.engine.record import Record
from bot.host.engine.stopwatch import Stopwatch
from bot.host.house_rules.pace import Pace, TurnTime, is_live
from bot.host.house_rules.terms import Terms
from bot.host.people.actor import Actor
from bot.host.tables.model.parts import Clocks, Gathering, LogCounts, Posting, Seating
from bot.host.tables.model.reasons import Closure, Why
from bot.players.strengths import FACES, Strength
from bot.store.keys import TABLE
from bot.wording import Person, say


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    CLOSED = "closed"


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
    is_pictures_only: bool = False  # A guest who cannot read.
    computer: Strength | None = None
    is_vacated: bool = False  # Its member left, so someone may ask for it.
    is_away: bool = False
    joined_late: bool = False
    missed: int = 0  # Deadlines in a row.
    decision: int = 0
    wait: Wait | None = None
    pressed_at: float = 0
    is_mid_turn: bool = False  # They have made a move in this turn, besides any that opened it.
    untold: list[Raw] = []  # The public events of what the computer has played of the turn in progress.
    played_for: list[Raw] | None = None  # Those of their last turn, if the computer took it for them.
    last_turn_ended: int = 0  # How many events the game had seen by then.
    has_moved: bool = False  # By hand or by a plan. Before format 3, only `last_turn_ended` tells.
    keeps_quiet_hours: bool = False  # They joined at a pace that minded them, and it has since changed.
    warning: Stopwatch | None = None  # Runs from when they were told that their seat may be given away.
    warning_lasts: float = 0  # The fair go that it promised, which a faster pace does not shorten.
    voted_to_end_at: float | None = None
    has_paused: bool = False  # The present pause is theirs.
    first_row: int = 0  # Of the log. The seat's earlier moves were someone else's.
    team: int | None = None  # Their pick in a lobby. From the deal, set just if the game has teams.
    head_start: int = 0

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
    def is_no_show(self) -> bool:
        """They have not played, and it is not because their turn has yet to come or to run out."""
        let_a_turn_go = self.is_away or self.missed > 0 or self.played_for is not None
        return self.member is None or (let_a_turn_go and not self.has_played)

    @property
    def face(self) -> str:
        return FACES[self.computer] if self.computer else ""


class Fixture(Struct, frozen=True):
    """A table's place in a tournament. `round` and `number` count from 1, and the game may last `seconds`."""

    tournament_id: int
    round: int
    number: int
    seconds: int


class Table(Record[Why], kw_only=True):
    """One lobby or game, as its snapshot stores it."""

    kind: ClassVar[str] = TABLE

    home_id: int  # The channel that the lobby is in.
    channel_id: int | None  # Where the game is played; None until its thread has been made.
    parent_id: int | None = None  # Where the lobby is itself in a thread: that thread's channel.
    status: Status
    opener: int
    players: list[Player]
    fixture: Fixture | None = None  # With one, the opener is the organizer, who may have no seat.
    daily_id: int | None = None  # With one, it has no channel and no posts, and only its player sees it.

    terms: Terms
    clocks: Clocks
    lobby: Gathering = field(default_factory=Gathering)
    seating: Seating = field(default_factory=Seating)
    log: LogCounts = field(default_factory=LogCounts)
    posting: Posting = field(default_factory=Posting)

    state: Raw = NOTHING  # Set only in the stored snapshot, so that no table in hand holds a secret.
    secrets: Raw = NOTHING  # The same.
    is_dealt_in_turn: bool = True  # How an `auto` order of play was settled.
    is_rated: bool = False
    result: Result | None = None
    # Who came last for not playing. If that is everyone, the game was not counted.
    absent: list[Seat] = field(default_factory=list)
    closed_for: Closure | None = None
    rematch_id: int | None = None

    @property
    def game(self) -> AnyGame:
        return self.terms.game

    @property
    def codec(self) -> Codec:
        return self.terms.codec

    @property
    def pace(self) -> Pace:
        return self.terms.pace

    @property
    def settled_rules(self) -> Any:
        """As they were dealt, or in a lobby as they would be among friends."""
        is_in_turn = is_live(self.terms.turn_time) if self.status is Status.LOBBY else self.is_dealt_in_turn
        return self.game.settled(self.codec.rules(self.terms.rules), is_in_turn)

    @property
    def has_teams(self) -> bool:
        return has_teams(self.codec.rules(self.terms.rules))

    @property
    def is_each_for_themselves(self) -> bool:
        """With no teams and no head start, so that a result says who is the better player."""
        return not (self.has_teams or any(player.head_start for player in self.players))

    @property
    def is_open(self) -> bool:
        return self.status in (Status.LOBBY, Status.PLAYING)

    @property
    def in_thread(self) -> bool:
        return self.channel_id != self.home_id and not self.daily_id

    @property
    def members(self) -> list[int]:
        """The people who hold seats, in seat order."""
        return [player.member for player in self.players if player.member and not player.is_guest]

    @property
    def is_solo(self) -> bool:
        """One member, perhaps with guests and computers."""
        return len(self.members) == 1

    @property
    def has_deadlines(self) -> bool:
        """Someone who plays alone keeps nobody waiting, unless a round waits for their table."""
        return not self.is_solo or self.fixture is not None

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
        return self.status is Status.PLAYING and self.clocks.stopped_at is None and self.is_attended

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

    def is_visible_to(self, actor: Actor) -> bool:
        return super().is_visible_to(actor) and (not self.daily_id or actor.id == self.opener)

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
        if not player.wait or player.wait.allowed is None or player.is_automatic or not self.has_deadlines:
            return None
        if not self.is_running:
            return None
        deadline = player.wait.watch.reaches(player.wait.allowed)
        return min(deadline, self.clocks.limit.scored_at) if self.clocks.limit else deadline

    def set_clocks(self, change: Callable[[Stopwatch], Stopwatch]) -> None:
        """Change every stopwatch of the game in progress."""
        if self.clocks.limit:
            self.clocks.limit.watch = change(self.clocks.limit.watch)
        for player in self.players:
            if player.wait:
                player.wait.watch = change(player.wait.watch)
            if player.warning:
                player.warning = change(player.warning)

    def named(self) -> dict[int, bool]:
        """Everyone whom the snapshot names, and whether they are playing here now."""
        lists = (
            self.lobby.invited,
            self.lobby.expected,
            self.lobby.kept,
            self.seating.open_hands,
            self.seating.barred,
            self.seating.leavers,
            self.seating.requests,
        )
        others = chain([self.opener], *lists, (held.user for held in self.held_pings))
        return dict.fromkeys(filter(None, others), False) | dict.fromkeys(
            self.members, self.is_open and not self.daily_id
        )
