"""The few questions that every game answers, so that the host need know none of them."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from bot.wording import say

Seat = int
FEWEST_SEATS, MOST_SEATS = 2, 6


class Refusal(Exception):
    """A request that changed nothing. The message is for the player, and tells nothing they may not know."""


def check_seats(seats: int) -> None:
    if not FEWEST_SEATS <= seats <= MOST_SEATS:
        raise Refusal(
            say(
                "This game is for {fewest} to {most} players, not {seats}.",
                fewest=FEWEST_SEATS,
                most=MOST_SEATS,
                seats=seats,
            )
        )


class Event(Struct, frozen=True, tag=True, kw_only=True, omit_defaults=True):
    """Something that happened. Everyone hears of it, unless it is for `only` one seat."""

    only: Seat | None = None

    def reaches(self, seat: Seat | None) -> bool:
        return self.only is None or self.only == seat

    def befalls(self, seat: Seat) -> bool:
        """Whether it happens to this seat through no move of its own, so that its player must be told."""
        return False


class Announce(StrEnum):
    NOT_YET = "not_yet"  # The turn goes on; its public events wait for the next post.
    EDIT = "edit"  # The seat is done, and the latest post is brought up to date.
    TURN = "turn"  # A turn is over and gets a post.
    MILESTONE = "milestone"  # The start, nightfall or dawn: a post of its own.
    BLACKOUT = "blackout"  # A milestone before which all earlier posts are blanked.
    END = "end"


class Result(Struct, frozen=True):
    winners: tuple[Seat, ...]
    totals: tuple[int, ...]
    turns: int
    ending: str


def highest(totals: Sequence[int], contenders: Sequence[Seat]) -> tuple[Seat, ...]:
    """The contenders with the highest total among them."""
    best = max((totals[seat] for seat in contenders), default=0)
    return tuple(seat for seat in contenders if totals[seat] == best)


StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT")
RulesT = TypeVar("RulesT", contravariant=True)
EventT = TypeVar("EventT", bound=Event)


class Beat(Struct, Generic[StateT, EventT], frozen=True):
    """Events that are announced together, and the state that the announcement shows."""

    state: StateT
    events: tuple[EventT, ...]
    announce: Announce


class Step(Struct, Generic[StateT, EventT], frozen=True):
    """All that one move sets off: the last turn of a Day, say, and then nightfall."""

    beats: tuple[Beat[StateT, EventT], ...]

    @property
    def state(self) -> StateT:
        return self.beats[-1].state

    @property
    def events(self) -> tuple[EventT, ...]:
        return tuple(event for beat in self.beats for event in beat.events)


class Shapes(Struct, frozen=True):
    """The msgspec types, unions included, that a game's records are stored and loaded as.

    `upgrade` is given the JSON of a state or a view that does not fit its type, as an older format's may not.
    """

    state: Any
    move: Any
    view: Any
    event: Any
    rules: Any
    upgrade: Callable[[dict[str, Any]], dict[str, Any]] = dict


class Preset(Struct, frozen=True):
    """A built-in set of house rules. `rules` is written as in a house-rules file, and laid over Standard."""

    name: str
    about: str
    rules: dict[str, Any] = {}


class Game(Protocol[StateT, MoveT, ViewT, EventT, RulesT]):
    key: str
    title: str
    shapes: Shapes
    presets: Mapping[str, Preset]  # By lower-case key; "standard" comes first.

    def setup(
        self, seats: int, rules: RulesT, seed: int, head_starts: tuple[int, ...] = ()
    ) -> Step[StateT, EventT]:
        """Deal a new game. The same seed and moves give the same game on any Python version.

        `head_starts` has the points that each seat begins with, or is empty. The deal is the same.
        """

    def awaited(self, state: StateT) -> tuple[Seat, ...]:
        """Who owes a decision. Empty only when the game is over."""

    def view(self, state: StateT, seat: Seat | None) -> ViewT:
        """What `seat` may know. Onlookers pass None."""

    def legal_moves(self, view: ViewT) -> Sequence[MoveT]:
        """Every choice open to the view's seat, once each. A seat that is not awaited may still have some."""

    def apply(self, state: StateT, seat: Seat, move: MoveT) -> Step[StateT, EventT]:
        """Make a move, or raise `Refusal`. States are never changed in place."""

    def result(self, state: StateT) -> Result | None:
        """How the game ended, or None while it goes on."""

    def won_among(self, state: StateT, seats: Sequence[Seat]) -> StateT:
        """A finished game, with the winners that it has if only these seats may win. There may be none."""

    def imagine(self, view: ViewT, heard: Sequence[EventT], seed: int) -> StateT:
        """A state that fits what one seat sees and has heard, with the rest guessed from `seed`."""

    def waits(self, seats: int, rules: RulesT) -> int:
        """About how many times, one after another, a game waits for somebody."""

    def waits_left(self, state: StateT) -> int:
        """About how many of `waits` remain, this one included, judged only by what everyone can see."""

    def stop(self, state: StateT) -> Step[StateT, EventT]:
        """End a running game at any step and score it as it stands, with the ending `time`."""

    def record(self, state: StateT) -> Struct:
        """What a finished game's record holds besides its `Result`."""

    # The rest have defaults, so a game may leave them out.

    def settled(self, rules: RulesT, is_in_turn: bool) -> Any:
        """These rules with any `auto` order of play decided. `setup` and `waits` take one as in turn."""
        return rules

    def for_one_day(self, rules: RulesT) -> Any:
        """These rules, changed only in what makes people wait for each other less."""
        return rules

    def opening_move(self, view: ViewT) -> MoveT | None:
        """The move that a player makes just by opening their turn, such as a roll of the die."""
        return None

    def can_take_back(self, view: ViewT, move: MoveT) -> bool:
        """Whether this legal move is sure to show its player nothing new, so that it may be undone."""
        return False

    def is_enough_heard(self, view: ViewT, latest: Sequence[EventT]) -> bool:
        """Whether a panel, and a computer player that does not search, can do without any earlier event.

        A game that ever says so must `imagine` a state from those events alone.
        """
        return False

    def can_plan(self, view: ViewT, move: MoveT) -> bool:
        """Whether, as things stand, the view's seat could make this move later in this turn or its next."""
        return False


AnyGame = Game[Any, Any, Any, Any, Any]
