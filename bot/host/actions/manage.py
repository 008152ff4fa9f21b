"""What `/table` can do to a running game. Each act is announced, and none shows a hand."""

from math import inf

from bot.games.protocol import Refusal, Seat
from bot.host.actions import lobby
from bot.host.actions.closing import announce_resumption, close, stop_or_start_clocks
from bot.host.actions.seats import restart_wait, vacate
from bot.host.model.edit import Edit
from bot.host.model.pace import DAY, MINUTE, TurnTime
from bot.host.model.posts import Board
from bot.host.model.table import Actor, Status, Table, Wait, Why

SHOW_AGAIN_AFTER = 5 * MINUTE


def fair_time(turn_time: TurnTime) -> float:
    """What everyone gets before they can be skipped: a quarter of the turn time, or else a day."""
    return DAY if turn_time is None else turn_time / 4


def nudge(edit: Edit, actor: Actor) -> None:
    table = edit.table
    _require_running(edit)
    edit.require_seat(actor)
    users = [user for user in table.members_at(table.awaited_people) if user != actor.id]
    if not users:
        raise Refusal("There's nobody to nudge: the table isn't waiting for anyone else.")
    if edit.now < (again := table.nudged_at + max(MINUTE, fair_time(table.turn_time))):
        raise Refusal(f"This table has just had a nudge. You can send another <t:{again:.0f}:R>.")
    table.nudged_at = edit.now
    edit.posts.append(Board(Why.NUDGE, edit.ping(users, Why.NUDGE), actor.id))


def show(edit: Edit, actor: Actor) -> None:
    edit.require(Status.PLAYING)
    edit.require_seat(actor)
    if edit.now < (again := edit.table.shown_at + SHOW_AGAIN_AFTER):
        raise Refusal(f"I have just posted the table. I can do it again <t:{again:.0f}:R>.")
    edit.table.shown_at = edit.now
    edit.posts.append(Board(Why.SHOWN, by=actor.id))


def skip(edit: Edit, actor: Actor, user: int | None) -> None:
    """Have the stand-in play this turn for `user`, or with None for all who have had their fair time."""
    table = edit.table
    _require_running(edit)
    edit.table.require_opener(actor)
    waits = _waits_for(table, user)
    if not waits:
        raise Refusal("The table isn't waiting for them." if user else "The table isn't waiting for anyone.")
    for seat in _overdue(edit, waits):
        waits[seat].standing_in = True
        edit.announce(Why.SKIPPED, by=actor, seat=seat)


def replace(edit: Edit, actor: Actor, user: int) -> None:
    table = edit.table
    edit.require(Status.PLAYING)
    edit.table.require_opener(actor)
    if user not in table.members:
        raise Refusal("They don't have a seat at this table.")
    players = [table.players[seat] for seat in table.seats_of(user)]
    if not any(player.is_away or player.missed for player in players):
        _require_running(edit)
        if not (waits := _waits_for(table, user)):
            raise Refusal("They aren't holding the game up, so they keep their seat.")
        _overdue(edit, waits)
    vacate(edit, user, Why.REPLACED, actor)


def set_pace(edit: Edit, actor: Actor, turn_time: TurnTime) -> None:
    table = edit.table
    if table.status is Status.LOBBY:
        lobby.set_pace(edit, actor, turn_time)
        return
    edit.require(Status.PLAYING)
    edit.table.require_opener(actor)
    if turn_time == table.turn_time:
        raise Refusal("That's already this table's pace.")
    table.turn_time = turn_time
    for seat, player in enumerate(table.players):
        # A turn in progress only ever gains time, or a change of pace would be a way to skip someone.
        if player.wait and (turn_time or inf) > (player.wait.allowed or inf):
            restart_wait(edit, seat)
    edit.announce(Why.PACE, by=actor)
    edit.redraw_lobby()


def pause(edit: Edit, actor: Actor) -> None:
    edit.require(Status.PLAYING)
    edit.table.require_opener(actor)
    if edit.table.is_paused:
        raise Refusal("This game is already paused.")
    edit.table.is_paused = True
    stop_or_start_clocks(edit)
    edit.stir()
    edit.announce(Why.PAUSED, by=actor)
    edit.redraw_lobby()


def resume(edit: Edit, actor: Actor) -> None:
    table = edit.table
    edit.require(Status.PLAYING)
    edit.table.require_opener(actor)
    if not table.is_paused:
        raise Refusal("This game isn't paused.")
    table.is_paused = False
    stop_or_start_clocks(edit)
    if not table.block:
        announce_resumption(edit, actor)
    edit.redraw_lobby()


def end(edit: Edit, actor: Actor) -> None:
    if not edit.table.is_open:
        raise Refusal("This game is already over.")
    edit.table.require_opener(actor)
    close(edit, Why.ENDED, actor)


def _require_running(edit: Edit) -> None:
    edit.require(Status.PLAYING)
    if edit.table.stopped_at is not None:
        raise Refusal("This game is paused, so nobody is late.")


def _waits_for(table: Table, user: int | None) -> dict[Seat, Wait]:
    players = {seat: table.players[seat] for seat in table.awaited_people}
    return {seat: each.wait for seat, each in players.items() if each.wait and user in (None, each.member)}


def _overdue(edit: Edit, waits: dict[Seat, Wait]) -> list[Seat]:
    fair_at = {seat: wait.watch.reaches(fair_time(wait.allowed)) for seat, wait in waits.items()}
    if (first := min(fair_at.values())) > edit.now:
        raise Refusal(f"Everyone gets a fair go first. You can do that <t:{first:.0f}:R>.")
    return [seat for seat, at in fair_at.items() if at <= edit.now]
