"""Seats that change hands in a running game. The cards always stay with the seat."""

from msgspec.structs import replace

from bot.games.protocol import Refusal, Seat
from bot.host.actions import lobby
from bot.host.actions.closing import close
from bot.host.actions.waits import begin_wait
from bot.host.model.edit import Edit
from bot.host.model.posts import Admit
from bot.host.model.table import Actor, Request, Status, Why
from bot.players.strengths import Strength


def hand_over(edit: Edit, actor: Actor) -> None:
    """Play for me."""
    edit.require(Status.PLAYING)
    seats = edit.require_seat(actor)
    if all(edit.table.players[seat].is_away for seat in seats):
        raise Refusal("The computer is already playing for you.")
    send_away(edit, actor.id, Why.HANDED_OVER)


def send_away(edit: Edit, user: int, why: Why) -> None:
    table = edit.table
    for seat in table.seats_of(user):
        table.players[seat].is_away = True
    edit.drop_held_ping(user)
    edit.announce(why, about=user, ping=[user] if why is Why.AWAY else [])
    if not table.is_attended:
        edit.announce(Why.ALL_AWAY)


def come_back(edit: Edit, actor: Actor) -> None:
    table = edit.table
    edit.require(Status.PLAYING)
    seats = [seat for seat in edit.require_seat(actor) if table.players[seat].is_away]
    if not seats:
        raise Refusal("Your seat is already yours.")
    for seat in seats:
        table.players[seat].is_away, table.players[seat].missed = False, 0
        restart_wait(edit, seat)
    edit.drop_held_ping(actor.id)
    edit.stir()
    edit.announce(Why.BACK, about=actor.id)


def leave(edit: Edit, actor: Actor, status: Status) -> None:
    """`status` is what they took the table to be, so that a late Leave gives up no running game."""
    edit.require(status)
    edit.require_seat(actor)
    if status is Status.LOBBY:
        lobby.leave(edit, actor.id)
    else:
        vacate(edit, actor.id, Why.LEFT)


def vacate(edit: Edit, user: int, why: Why, by: Actor | None = None) -> None:
    """Hand a member's seat, and their guests', to the computer."""
    table = edit.table
    own = next(seat for seat in table.seats_of(user) if not table.players[seat].is_guest)
    if not table.players[own].joined_late:
        table.leavers = {**table.leavers, user: own}
    for seat in table.seats_of(user):
        table.players[seat] = replace(
            table.players[seat],
            name=lobby.computer_for(table, Strength.NORMAL).name,
            member=None,
            is_guest=False,
            is_away=False,
            computer=Strength.NORMAL,
            is_vacated=True,
            missed=0,
            pressed_at=0,
        )
    # Whoever empties a seat may not sit in it, or they could replace a player just to see the hand.
    table.barred = list(dict.fromkeys([*table.barred, user, *([by.id] if by else [])]))
    table.requests = {
        asker: request for asker, request in table.requests.items() if asker not in table.barred
    }
    table.open_hands = [member for member in table.open_hands if member != user]
    edit.drop_held_ping(user)
    if not table.members:
        close(edit, Why.DESERTED)
        return
    edit.announce(why, by=by, about=user, seat=own)
    if table.opener == user:
        following = [*range(own, len(table.players)), *range(own)]
        table.opener = table.members_at(following)[0]
        edit.announce(Why.NEW_OPENER, about=table.opener, ping=[table.opener] if table.requests else [])
    if not table.is_attended:
        edit.announce(Why.ALL_AWAY)
    edit.redraw_lobby()


def ask_for_seat(edit: Edit, actor: Actor, seat: Seat) -> None:
    table = edit.table
    edit.require(Status.PLAYING)
    if actor.id in table.members:
        raise Refusal("You already have a seat here.")
    if actor.id in table.barred:
        raise Refusal(
            "Seats are for newcomers: nobody who has had one here, emptied one or been turned down."
        )
    _require_vacated(edit, seat)
    if actor.id in table.requests:
        raise Refusal(f"You have already asked. It's up to <@{table.opener}> now.")
    table.requests = {**table.requests, actor.id: Request(seat, actor.name)}
    edit.announce(Why.ASKED, about=actor.id, seat=seat, ping=[table.opener])


def answer_request(edit: Edit, actor: Actor, user: int, agreed: bool) -> None:
    table = edit.table
    edit.require(Status.PLAYING)
    edit.table.require_opener(actor)
    if user == actor.id:
        raise Refusal(f"You can't let yourself in. That's up to <@{table.opener}>.")
    if (request := table.requests.get(user)) is None:
        raise Refusal("That has already been answered, or someone else has the seat.")
    table.requests = {asker: each for asker, each in table.requests.items() if asker != user}
    if not agreed:
        table.barred = [*table.barred, user]
        edit.announce(Why.DECLINED, by=actor, about=user)
        return
    _require_vacated(edit, request.seat)
    table.requests = {asker: each for asker, each in table.requests.items() if each.seat != request.seat}
    was_solo = table.is_solo
    table.players[request.seat] = replace(
        table.players[request.seat],
        name=request.name,
        member=user,
        computer=None,
        is_vacated=False,
        joined_late=True,
    )
    # At a solo table no clock was running, so nobody's time has been used.
    for seat in range(len(table.players)) if was_solo else [request.seat]:
        restart_wait(edit, seat)
    edit.stir()
    if table.in_thread:
        edit.posts.append(Admit((user,)))
    edit.announce(Why.TOOK_OVER, about=user, seat=request.seat, ping=[user])
    edit.redraw_lobby()


def _require_vacated(edit: Edit, seat: Seat) -> None:
    players = edit.table.players
    if seat not in range(len(players)) or not players[seat].is_vacated:
        raise Refusal("Someone else has taken that seat.")


def restart_wait(edit: Edit, seat: Seat) -> None:
    if wait := edit.table.players[seat].wait:
        begin_wait(edit, seat).called = wait.called
