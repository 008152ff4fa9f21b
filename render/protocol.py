"""What each game's artist draws. Every call may run in a worker thread, beside others."""

from collections.abc import Iterable, Sequence
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct
from PIL import Image

from bot.games.protocol import Seat, highest
from bot.games.sides import by_side
from bot.wording import Language

ViewT = TypeVar("ViewT")
EventT = TypeVar("EventT")

ALT_TEXT_LIMIT = 1024
OTHER_NAMES = 24  # With a creature's own, they fill a menu.


class Picture(Struct, frozen=True):
    data: bytes
    suffix: str  # Such as "webp".
    alt: str  # At most ALT_TEXT_LIMIT characters.


class Sitter(Struct, frozen=True):
    """Whoever is in a seat. `name` is as they typed it; `computer` is "easy", "normal" or "hard"."""

    name: str
    computer: str | None = None
    is_absent: bool = False  # The game is over and they never played, so they come last.
    team: int | None = None  # Its place in `TEAMS`.
    head_start: int = 0


def side_sums(totals: Sequence[int], sitters: Sequence[Sitter]) -> list[int]:
    return by_side(totals, teams=sitters[0].team is not None)


def in_order(seats: Iterable[Seat], totals: Sequence[int], sitters: Sequence[Sitter]) -> list[Seat]:
    """The highest total first, and the absent last. Teammates stay together."""
    sums = side_sums(totals, sitters)
    return sorted(
        seats,
        key=lambda seat: (sitters[seat].is_absent, -sums[seat], sitters[seat].team or 0, -totals[seat], seat),
    )


def leading(totals: Sequence[int], sitters: Sequence[Sitter]) -> tuple[Seat, ...]:
    """Who wears a crown: nobody while all are level, and never someone absent."""
    present = [seat for seat in range(len(totals)) if not sitters[seat].is_absent]
    leaders = highest(side_sums(totals, sitters), present)
    return leaders if len(leaders) < len(totals) else ()


class Moment(Struct, Generic[ViewT, EventT], frozen=True):
    """The public view at the time of a post, and the public events that the post tells of."""

    view: ViewT
    events: Sequence[EventT]


class Artist(Protocol[ViewT, EventT]):
    def cover(self) -> Picture:
        """The lobby's picture."""

    def post(self, moment: Moment[ViewT, EventT], sitters: Sequence[Sitter]) -> Picture:
        """Every board, with what the events changed marked. They may span several turns, or be none."""

    def closer(self, view: ViewT, seat: Seat, sitters: Sequence[Sitter]) -> Picture:
        """One seat's board, large."""

    def describe(self, view: ViewT, seat: Seat, sitters: Sequence[Sitter]) -> str:
        """One seat's board and the shared table in plain text: enough to play by with a screen reader."""

    def finale(self, view: ViewT, sitters: Sequence[Sitter]) -> Picture:
        """The winners' portrait, with the other creatures beside it."""

    def film(self, history: Sequence[Moment[ViewT, EventT]], sitters: Sequence[Sitter]) -> Picture:
        """An animation of a finished game, which reads as a still from its first frame."""

    def creature_name(self, view: ViewT, seat: Seat) -> str:
        """A made-up name for a finished creature, drawn from its parts."""

    # The rest have defaults, so an artist may leave them out.

    def names_for(self, view: ViewT, seat: Seat) -> Sequence[str]:
        """Its own name, then up to `OTHER_NAMES` more. A choice is stored by its place, so none may move."""
        return [self.creature_name(view, seat)]

    def portrait(self, view: ViewT, seat: Seat, sitters: Sequence[Sitter], name_number: int) -> Picture:
        """One seat's finished creature, large, under one of `names_for`."""
        return self.closer(view, seat, sitters)

    def figure(self, view: ViewT, seat: Seat, width: int, height: int) -> Image.Image | None:
        """One seat's finished creature alone, standing on the bottom edge of a clear image of that size."""
        return None

    def in_language(self, language: Language) -> "Artist[ViewT, EventT]":
        """The same artist, lettering its pictures and writing their alt text in another language."""
        return self


AnyArtist = Artist[Any, Any]
