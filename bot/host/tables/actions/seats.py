"""Seats that change hands in a running game. The cards always stay with the seat."""

from msgspec.structs import replace

from bot.games.protocol import Refusal, Seat
from bot.host.engine.stopwatch import Stopwatch
from bot.host.people.actor import Actor
from bot.host.tables.actions import lobby
from bot.host.tables.actions.closing import close, turn_away
from bot.host.tables.actions.fair_go import require_opener_or_patience
from bot.host.tables.actions.waits import restart_wait, start_game_time
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.parts import Request
from bot.host.tables.model.reasons import Closure, Topic, Why
from bot.host.tables.model.table import Status, Table
from bot.players.strengths import Strength
from bot.wording import Person, say

MISSES_UNTIL_AWAY = 2


def hand_over(edit: Edit, actor: Actor, seat: Seat | None = None) -> None:
    """Play for me: in one seat, or with None in every seat on the member's device."""
    edit.require(Status.PLAYING)
    seats = _seats_meant(edit, actor, seat)
    if all(edit.table.players[seat].is_away for seat in seats):
        raise Refusal(say("The computer is already playing for you."))
    _send_away(edit, actor.id, seats, Topic.HANDED_OVER)


def stand_in(edit: Edit, seat: Seat, *, is_excused: bool = False) -> None:
    """The computer plays this turn, and keeps the seat of someone who goes on missing theirs."""
    player = edit.table.players[seat]
    if player.wait and player.member:
        player.wait.standing_in = True
        player.missed += not is_excused
        if player.missed >= MISSES_UNTIL_AWAY and not player.is_away:
            # Without their member, guests have no device.
            seats = [seat] if player.is_guest else edit.table.seats_of(player.member)
            _send_away(edit, player.member, seats, Topic.AWAY)


def _send_away(edit: Edit, user: int, seats: list[Seat], why: Why) -> None:
    table = edit.table
    for seat in seats:
        table.players[seat].is_away = True
    if not table.waiting_for(user):
        table.held_pings = [
            held for held in table.held_pings if held.user != user or held.why is Topic.SEAT_AT_RISK
        ]
    edit.announce(
        why, about=user, seat=_only_some(table, user, seats), ping=[user] if why is Topic.AWAY else []
    )
    if not table.is_attended:
        edit.announce(Topic.ALL_AWAY)


def come_back(edit: Edit, actor: Actor, seat: Seat | None = None) -> None:
    """I'm back: this also answers a warning that the seat may be given away."""
    table = edit.table
    edit.require(Status.PLAYING)
    players = {each: table.players[each] for each in _seats_meant(edit, actor, seat)}
    if not (seats := [each for each, player in players.items() if player.is_away or player.warning]):
        raise Refusal(say("Your seat is already yours."))
    for each in seats:
        player, was_away = players[each], players[each].is_away
        player.is_away, player.missed, player.warning = False, 0, None
        if was_away:
            restart_wait(edit, each)
    edit.drop_held_pings(actor.id)
    edit.stir()
    edit.announce(Topic.BACK, about=actor.id, seat=_only_some(table, actor.id, seats))


def _seats_meant(edit: Edit, actor: Actor, seat: Seat | None) -> list[Seat]:
    seats = edit.require_seat(actor)
    if seat is not None and seat not in seats:
        raise Refusal(say("That button belongs to someone else's seat."))
    return seats if seat is None else [seat]


def _only_some(table: Table, user: int, seats: list[Seat]) -> Seat | None:
    """The seat for a notice to name, where it is not about everyone on the member's device."""
    return seats[0] if len(seats) == 1 and seats != table.seats_of(user) else None


def leave(edit: Edit, actor: Actor, status: Status) -> None:
    """`status` is what they took the table to be, so that a late Leave gives up no running game."""
    edit.require(status)
    edit.require_seat(actor)
    if status is Status.LOBBY:
        lobby.leave(edit, actor.id)
    else:
        vacate(edit, actor.id, Topic.LEFT)


def vacate(edit: Edit, user: int, why: Why, by: Actor | None = None) -> None:
    """Hand a member's seat, and their guests', to the computer."""
    table = edit.table
    own = next(seat for seat in table.seats_of(user) if not table.players[seat].is_guest)
    if not table.players[own].joined_late:
        table.seating.leavers = {**table.seating.leavers, user: own}
    for seat in table.seats_of(user):
        edit.secrets.forget(seat)
        table.players[seat] = replace(
            table.players[seat],
            name=lobby.computer_for(table, Strength.NORMAL).name,
            member=None,
            is_guest=False,
            is_pictures_only=False,
            is_away=False,
            computer=Strength.NORMAL,
            is_vacated=True,
            missed=0,
            pressed_at=0,
            has_moved=False,
            keeps_quiet_hours=False,
            warning=None,
            voted_to_end_at=None,
            has_paused=False,
            first_row=table.log.moves + 1,
            is_mid_turn=False,
            played_for=None,
            last_turn_ended=0,
        )
    # Whoever empties a seat may not sit in it, or they could replace a player just to see the hand.
    table.seating.barred = list(dict.fromkeys([*table.seating.barred, user, *([by.id] if by else [])]))
    table.seating.open_hands = [member for member in table.seating.open_hands if member != user]
    edit.drop_held_pings(user)
    if not table.members:
        close(edit, Closure.DESERTED)
        return
    edit.announce(why, by=by, about=user, seat=own, ping=[user] if why is Topic.REPLACED else [])
    turn_away(
        edit, [asker for asker in table.seating.requests if asker in table.seating.barred], Topic.ASKER_BARRED
    )
    if table.opener == user and not table.fixture:
        following = [*range(own, len(table.players)), *range(own)]
        table.opener = table.members_at(following)[0]
        edit.announce(
            Topic.NEW_OPENER, about=table.opener, ping=[table.opener] if table.seating.requests else []
        )
    if not table.is_attended:
        edit.announce(Topic.ALL_AWAY)
    edit.redraw_lobby()


def ask_for_seat(edit: Edit, actor: Actor, seat: Seat) -> None:
    table = edit.table
    edit.require(Status.PLAYING)
    if actor.id in table.members:
        raise Refusal(say("You already have a seat here."))
    if table.fixture:
        raise Refusal(say("This table is part of an event, so its seats are only for those who were paired."))
    if actor.id in table.seating.barred:
        raise Refusal(
            say("Seats are for newcomers: nobody who has had one here, emptied one or been turned down.")
        )
    _require_vacated(edit, seat)
    if actor.id in table.seating.requests:
        raise Refusal(say("You have already asked. It's up to {opener} now.", opener=Person(table.opener)))
    edit.require_room(actor.id)
    table.seating.requests = {**table.seating.requests, actor.id: Request(seat, actor.name, edit.now)}
    edit.announce(Topic.ASKED, about=actor.id, seat=seat, ping=[table.opener])


def answer_request(edit: Edit, actor: Actor, user: int, agreed: bool) -> None:
    table = edit.table
    edit.require(Status.PLAYING)
    request = table.seating.requests.get(user)
    require_opener_or_patience(edit, actor, Stopwatch(request.asked_at if request else 0))
    if user == actor.id:
        raise Refusal(say("You can't let yourself in. That's up to {opener}.", opener=Person(table.opener)))
    if request is None:
        raise Refusal(say("That has already been answered, or someone else has the seat."))
    table.seating.requests = {asker: each for asker, each in table.seating.requests.items() if asker != user}
    if not agreed:
        table.seating.barred = [*table.seating.barred, user]
        edit.announce(Topic.DECLINED, by=actor, about=user, ping=[user])
        return
    _require_vacated(edit, request.seat)
    if not edit.has_room(user):
        edit.announce(Topic.ASKER_BUSY, about=user, ping=[user])
        return
    was_solo = table.is_solo
    table.players[request.seat] = replace(
        table.players[request.seat],
        name=request.name,
        member=user,
        computer=None,
        is_vacated=False,
        joined_late=True,
        first_row=table.log.moves + 1,
    )
    if was_solo:  # No clock was running, so nobody's time has been used.
        edit.secrets.forget_clocks()
        start_game_time(edit)
    for seat in range(len(table.players)) if was_solo else [request.seat]:
        restart_wait(edit, seat)
    edit.stir()
    edit.admit([user])
    edit.announce(Topic.TOOK_OVER, about=user, seat=request.seat, ping=[user])
    rivals = [asker for asker, each in table.seating.requests.items() if each.seat == request.seat]
    turn_away(edit, rivals, Topic.SEAT_TAKEN)
    edit.redraw_lobby()


def _require_vacated(edit: Edit, seat: Seat) -> None:
    players = edit.table.players
    if seat not in range(len(players)) or not players[seat].is_vacated:
        raise Refusal(say("Someone else has taken that seat."))
