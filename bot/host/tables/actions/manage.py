"""What `/table` can do to a running game. Each act is announced, and none shows a hand."""

from bot.games.protocol import Refusal, Seat
from bot.host.durations import MINUTE
from bot.host.engine.stopwatch import Stopwatch
from bot.host.house_rules.pace import Pace, TurnTime
from bot.host.people.actor import Actor
from bot.host.tables.actions import lobby, paces
from bot.host.tables.actions.closing import announce_resumption, close, stop_or_start_clocks
from bot.host.tables.actions.ending import require_may_end_alone
from bot.host.tables.actions.fair_go import (
    fair_time,
    require_opener_or_patience,
    require_opener_unless_gone,
    usual_turn,
)
from bot.host.tables.actions.seats import stand_in, vacate
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.posts import Board, Notice
from bot.host.tables.model.reasons import Call, Closure, Topic
from bot.host.tables.model.table import Status, Table, Wait
from bot.wording import Code, When, say

SHOW_AGAIN_AFTER = 5 * MINUTE


def nudge(edit: Edit, actor: Actor) -> None:
    table = edit.table
    _require_running(edit)
    edit.require_seat(actor)
    users = [user for user in table.members_at(table.awaited_people) if user != actor.id]
    if not users:
        raise Refusal(say("There's nobody to nudge: the table isn't waiting for anyone else."))
    if edit.now < (again := table.clocks.nudged_at + max(MINUTE, fair_time(usual_turn(table)))):
        raise Refusal(say("This table has just had a nudge. You can send another {when}.", when=When(again)))
    table.clocks.nudged_at = edit.now
    edit.posts.append(Board(Call.NUDGE, edit.ping(users, Call.NUDGE), actor.id))


def show(edit: Edit, actor: Actor) -> None:
    edit.require(Status.PLAYING)
    edit.require_seat(actor)
    if edit.table.daily_id:
        raise Refusal(say("The daily deal stays secret, since others have yet to play it."))
    if edit.now < (again := edit.table.clocks.shown_at + SHOW_AGAIN_AFTER):
        raise Refusal(say("I have just posted the table. I can do it again {when}.", when=When(again)))
    edit.table.clocks.shown_at = edit.now
    edit.posts.append(Board(Call.SHOWN, by=actor.id))


def skip(edit: Edit, actor: Actor, user: int | None) -> None:
    """Have the stand-in play this turn for `user`, or with None for all others who have had a fair go."""
    table = edit.table
    edit.require_true_time()
    _require_running(edit)
    if table.fixture:  # A rival must not be able to cost someone a turn.
        table.require_opener(actor)
    elif not table.is_run_by(actor):
        edit.require_seat(actor)
    if not (waits := _waits_for(table, user)):
        raise Refusal(
            say("The table isn't waiting for them.") if user else say("The table isn't waiting for anyone.")
        )
    others = {seat: wait for seat, wait in waits.items() if user or table.players[seat].member != actor.id}
    if not others:
        fair_at = min(map(_fair_go_ends, waits.values()))
        raise Refusal(
            say("The table is waiting only for you! Your own fair go runs out {when}.", when=When(fair_at))
        )
    late = _overdue(edit, others)
    edit.posts.append(Notice(Topic.SKIPPED, by=actor.id, seats=tuple(late)))
    for seat in late:
        stand_in(edit, seat)


def check_replacing(edit: Edit, actor: Actor, user: int) -> None:
    """Raise `Refusal` unless the next step can be taken: a warning, or after one the seat itself."""
    table = edit.table
    edit.require_true_time()
    edit.require(Status.PLAYING)
    require_opener_unless_gone(table, actor)
    if (player := table.own_player(user)) is None:
        raise Refusal(say("They don't have a seat at this table."))
    if user == actor.id:
        raise Refusal(say("That's your own seat! {command} gives it up.", command=Code("/leave")))
    _require_running(edit)
    if not (player.is_away or player.missed):
        if not (waits := _waits_for(table, user)):
            raise Refusal(say("They aren't holding the game up, so they keep their seat."))
        _overdue(edit, waits)
    if (free_at := seat_kept_until(table, user)) and free_at > edit.now:
        raise Refusal(
            say("They have been warned, and get a fair go first. You can do that {when}.", when=When(free_at))
        )


def warn(edit: Edit, actor: Actor, user: int) -> None:
    """Tell someone that their seat may be given away. Their fair go runs from when the ping goes out."""
    table = edit.table
    check_replacing(edit, actor, user)
    player = table.own_player(user)
    if player is None or seat_kept_until(table, user):
        raise Refusal(say("They have already been warned."))
    edit.announce(Topic.SEAT_AT_RISK, by=actor, about=user, ping=[user])
    held = [each.until for each in table.held_pings if (each.user, each.why) == (user, Topic.SEAT_AT_RISK)]
    player.warning = Stopwatch(edit.now, edit.quiet_hours(user)).stopped_for((edit.now, at) for at in held)
    # A turn that began at a slower pace keeps that pace's fair go.
    turns = [] if table.terms.game_time else [wait.allowed for wait in _waits_for(table, user).values()]
    player.warning_lasts = max(map(fair_time, [usual_turn(table), *turns]))


def replace(edit: Edit, actor: Actor, user: int) -> None:
    """Free the seat of someone who was warned, and has let a fair go pass without a press."""
    check_replacing(edit, actor, user)
    if not seat_kept_until(edit.table, user):
        raise Refusal(say("They haven't been warned since they were last here, so they keep their seat."))
    vacate(edit, user, Topic.REPLACED, actor)


def seat_kept_until(table: Table, user: int) -> float | None:
    """None unless they have been warned since their last press."""
    player = table.own_player(user)
    if not (player and player.warning) or player.pressed_at > player.warning.since:
        return None
    return player.warning.reaches(player.warning_lasts or fair_time(usual_turn(table)))


def set_pace(edit: Edit, actor: Actor, turn_time: TurnTime, game_time: int | None = None) -> None:
    table, pace = edit.table, Pace(turn_time, game_time)
    if table.fixture:
        raise Refusal(say("All the tables of an event keep the same pace."))
    if table.status is Status.LOBBY:
        lobby.set_pace(edit, actor, *pace)
        return
    edit.require(Status.PLAYING)
    require_opener_unless_gone(table, actor)
    if pace == table.pace:
        raise Refusal(say("That's already this table's pace."))
    if game_time and table.clocks.limit and not table.terms.game_time:
        raise Refusal(say("This game already has a time to end by."))
    paces.change_in_play(edit, actor, pace)


def pause(edit: Edit, actor: Actor) -> None:
    edit.require(Status.PLAYING)
    require_opener_unless_gone(edit.table, actor)
    if edit.table.clocks.is_paused:
        raise Refusal(say("This game is already paused."))
    edit.table.clocks.is_paused = True
    if player := edit.table.own_player(actor.id):
        player.has_paused = True
    stop_or_start_clocks(edit)
    edit.stir()
    edit.announce(Topic.PAUSED, by=actor)
    edit.redraw_lobby()


def resume(edit: Edit, actor: Actor) -> None:
    table = edit.table
    edit.require(Status.PLAYING)
    if not ((own := table.own_player(actor.id)) and own.has_paused):
        require_opener_or_patience(edit, actor, table.clocks.idle)
    if not table.clocks.is_paused:
        raise Refusal(say("This game isn't paused."))
    table.clocks.is_paused = False
    for player in table.players:
        player.has_paused = False
    stop_or_start_clocks(edit)
    if not table.clocks.block:
        announce_resumption(edit, actor)
    edit.redraw_lobby()


def end(edit: Edit, actor: Actor) -> None:
    if not edit.table.is_open:
        raise Refusal(say("This game is already over."))
    require_may_end_alone(edit.table, actor)
    close(edit, Closure.ENDED, actor)


def _require_running(edit: Edit) -> None:
    edit.require(Status.PLAYING)
    if edit.table.clocks.stopped_at is not None:
        raise Refusal(say("This game is paused, so nobody is late."))


def _waits_for(table: Table, user: int | None) -> dict[Seat, Wait]:
    players = {seat: table.players[seat] for seat in table.awaited_people}
    return {seat: each.wait for seat, each in players.items() if each.wait and user in (None, each.member)}


def _fair_go_ends(wait: Wait) -> float:
    return wait.watch.reaches(fair_time(wait.allowed))


def _overdue(edit: Edit, waits: dict[Seat, Wait]) -> list[Seat]:
    fair_at = {seat: _fair_go_ends(wait) for seat, wait in waits.items()}
    if (first := min(fair_at.values())) > edit.now:
        raise Refusal(say("Everyone gets a fair go first. You can do that {when}.", when=When(first)))
    return [seat for seat, at in fair_at.items() if at <= edit.now]
