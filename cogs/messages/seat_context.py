"""What a seat's private pages are made from."""

from typing import Any

from msgspec import Struct

from bot.games.protocol import Seat
from bot.host.people import Actor
from bot.host.tables import SeatView, Status, Table, TableReader
from bot.wording import Language
from cogs.games.registry import FRONTENDS
from cogs.messages import text
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import SharedHand, Showing
from cogs.ui.screens import AnyPresenter, Sight


class SeatContext(Struct, frozen=True):
    """One seat at one moment, and the member who decides for it."""

    reader: TableReader
    seat: Seat
    actor: Actor
    known: SeatView
    sight: Sight[Any, Any]

    @property
    def table(self) -> Table:
        return self.reader.table

    @property
    def presenter(self) -> AnyPresenter:
        return FRONTENDS[self.table.terms.game_key].presenter

    @property
    def is_dark(self) -> bool:
        return self.presenter.is_dark(self.known.view)

    @property
    def has_guests(self) -> bool:
        return len(self.table.seats_of(self.actor.id)) > 1

    @property
    def is_hand_secret(self) -> bool:
        """Whether others who share the device must not see this seat's panel."""
        return self.has_guests and (self.is_dark or self.actor.id not in self.table.seating.open_hands)

    @property
    def can_choose(self) -> bool:
        return self.table.is_running and not self.table.players[self.seat].is_automatic

    @property
    def is_up(self) -> bool:
        return self.can_choose and self.seat in self.table.awaited

    @property
    def has_sealed(self) -> bool:
        """Whether its secret choice is made, and waits for the others'."""
        return self.can_choose and self.is_dark and not self.is_up

    @property
    def can_have_hint(self) -> bool:
        return self.table.terms.table_rules.hints and self.is_up and not self.is_dark

    @property
    def alerts(self) -> list[str]:
        """What has befallen the seat, and no panel has told yet."""
        is_news = self.known.unread and self.table.status is Status.PLAYING
        return self.presenter.alerts(self.sight, self.known.unread) if is_news else []

    @property
    def showing(self) -> Showing:
        return showing_of(self.reader, is_panel=True, secret_seat=self.seat if self.is_hand_secret else None)

    def id_of(self, name: Act, *rest: int | str) -> str:
        return component_id(name, self.table.id, self.seat, self.table.players[self.seat].decision, *rest)


def sight_of(reader: TableReader, seat: Seat, known: SeatView, language: Language) -> Sight[Any, Any]:
    table = reader.table
    return Sight(
        known.view,
        known.heard,
        text.cast_of(table),
        known.plan,
        table.terms.table_rules.hints,
        table.is_running and reader.undo_would_follow(seat, known),
        table.players[seat].is_pictures_only and FRONTENDS[table.terms.game_key].presenter.has_pictures_only,
        language,
    )


def showing_of(reader: TableReader, *, is_panel: bool = False, secret_seat: Seat | None = None) -> Showing:
    """For a private page that shows the boards as they stand."""
    table, view = reader.table, reader.public_view
    presenter, is_playing = FRONTENDS[table.terms.game_key].presenter, table.status is Status.PLAYING
    goes_dark = is_playing and presenter.goes_dark(view)
    is_face_up = goes_dark and not presenter.is_dark(view)
    hand = None
    if is_playing and secret_seat is not None:
        hand = SharedHand(secret_seat, _turns_beside(table, secret_seat))
    # Even in the dark, a panel may give its player a last look at the boards.
    must_be_covered = is_face_up or (goes_dark and is_panel) or hand is not None
    return Showing(table.id, is_panel, must_be_covered, is_face_up, hand)


def must_cover_now(reader: TableReader, showing: Showing) -> bool:
    """Whether night has fallen, its player's turn is over, or someone else on the device is called."""
    table, hand = reader.table, showing.hand
    if showing.is_face_up and FRONTENDS[table.terms.game_key].presenter.is_dark(reader.public_view):
        return True
    if hand is None:
        return False
    turns = _turns_beside(table, hand.seat)
    is_over = hand.seat in hand.turns and turns.get(hand.seat) != hand.turns[hand.seat]
    return is_over or any(seat != hand.seat and hand.turns.get(seat) != at for seat, at in turns.items())


def _turns_beside(table: Table, seat: Seat) -> dict[Seat, float]:
    """When each turn began that is awaited on this seat's device."""
    players = {each: table.players[each] for each in table.awaited_people}
    member = table.players[seat].member
    return {each: it.wait.watch.since for each, it in players.items() if it.wait and it.member == member}
