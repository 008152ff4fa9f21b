"""Starting a game and making moves."""

from collections.abc import Sequence
from typing import Any

from bot.games.protocol import Announce, Refusal, Seat, Step
from bot.host.engine.codec import raw
from bot.host.house_rules.pace import is_live
from bot.host.people.actor import Actor
from bot.host.tables.actions import lineup, logbook, plans, results, scenes, undo, waits
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.log import Deal
from bot.host.tables.model.parts import Block
from bot.host.tables.model.table import Status, Table
from bot.wording import Code, Person, say

STALE = say("That button is from an earlier step, so nothing changed.")
_BLOCKS = {
    Block.LOCKED: say("This thread is locked, so the game is paused until a moderator unlocks it."),
    Block.PERMISSION: say("I can't post in this game's channel, so it is paused until an admin lets me."),
    Block.UNAVAILABLE: say("Discord is having trouble with this server, so the game is paused for now."),
}


class Overtaken(Refusal):
    """Another move landed after a press was worked out, so what it makes may not be what was meant."""

    def __init__(self) -> None:
        super().__init__(
            say("Someone else moved at that very moment, so nothing changed. Have another look!")
        )


def deal(edit: Edit) -> None:
    table = edit.table
    if not (table.fixture or table.daily_id):  # Those have settled who goes first.
        lineup.seat(table, [table.players[place] for place in edit.world.seating(len(table.players))])
    # Every table of an event plays alike, even one that has a single member left.
    table.is_dealt_in_turn = is_live(table.terms.turn_time) or (table.is_solo and not table.fixture)
    table.status = Status.PLAYING
    table.is_rated = len(table.members) == len(table.players) and table.is_each_for_themselves
    table.lobby.invited, table.lobby.expected, table.lobby.kept, table.held_pings = [], [], {}, []
    edit.redraw_lobby()
    if table.in_thread:
        # A block was about the channel above, which the game now leaves.
        table.clocks.block = table.clocks.stopped_at = None
    edit.admit(table.members)
    waits.start_game_time(edit)
    seats, rules, seed = len(table.players), table.settled_rules, edit.secrets.luck or edit.world.seed()
    given = tuple(player.head_start for player in table.players)
    head_starts = given if any(given) else ()
    step = table.game.setup(seats, rules, seed, head_starts)
    take_in(edit, None, Deal(seats, raw(rules), seed, head_starts), step)


def check_press(table: Table, actor: Actor, seat: Seat, decision: int) -> None:
    """Raise `Refusal` unless this member may decide for the seat, and the press is not stale."""
    if seat not in table.seats_of(actor.id):
        raise Refusal(say("That button belongs to someone else's seat."))
    if table.status is not Status.PLAYING:
        raise Refusal(say("This game hasn't started yet.") if table.is_open else say("This game is over."))
    if decision != table.players[seat].decision:
        raise Refusal(STALE)
    if table.clocks.block:
        raise Refusal(_BLOCKS[table.clocks.block])
    if table.clocks.is_paused:
        raise Refusal(
            say(
                "This game is paused. {opener} or a moderator can use {command}.",
                opener=Person(table.opener),
                command=Code("/table resume"),
            )
        )
    if table.players[seat].is_automatic:
        raise Refusal(say("The computer is playing for you just now."))


def move(edit: Edit, actor: Actor, seat: Seat, decision: int, move: Any) -> None:
    make_moves(edit, actor, seat, decision, [move], seen=edit.table.log.moves)


def make_moves(
    edit: Edit, actor: Actor, seat: Seat, decision: int, moves: Sequence[Any], *, seen: int
) -> None:
    """The moves of one press, all or none. `seen` is the latest log row when they were worked out."""
    table = edit.table
    check_press(table, actor, seat, decision)
    if seen != table.log.moves:
        raise Overtaken
    table.players[seat].missed, table.players[seat].has_moved = 0, True
    edit.drop_held_pings(actor.id)
    for each in moves:
        step = table.game.apply(edit.state, seat, each)
        point, posts = undo.point_before(edit, seat, each), len(edit.posts)
        table.players[seat].is_mid_turn = table.players[seat].wait is not None
        take_in(edit, seat, each, step)
        if point:
            undo.keep(edit, point, edit.posts[posts:])


def take_back(edit: Edit, actor: Actor, seat: Seat, decision: int) -> None:
    check_press(edit.table, actor, seat, decision)
    undo.take_back(edit, seat)


def open_turn(edit: Edit, actor: Actor, seat: Seat) -> None:
    """Make the move that opening a turn stands for, such as a roll, unless it has been made already."""
    table = edit.table
    if seat not in table.waiting_for(actor.id):
        return
    if (opening := table.game.opening_move(table.game.view(edit.state, seat))) is not None:
        # Looking is not playing: whoever only ever opens their turns is still missing them.
        take_in(edit, seat, opening, table.game.apply(edit.state, seat, opening))


def computer_move(edit: Edit, seat: Seat, decision: int, move: Any) -> None:
    table, player = edit.table, edit.table.players[seat]
    if not (table.is_running and player.wait and player.is_automatic and player.decision == decision):
        raise Refusal(STALE)
    step = table.game.apply(edit.state, seat, move)
    if player.wait.follows_plan and not player.is_away and table.game.result(step.state):
        plans.hand_back(edit, seat)  # Nobody asked for the end of the game.
        return
    player.has_moved |= move in plans.moves_of(table, edit.secrets, seat)
    take_in(edit, seat, move, step)


def mark_read(edit: Edit, actor: Actor, seat: Seat, events: int) -> None:
    """The seat's player has been shown what befell them among the game's first `events` events."""
    table = edit.table
    if seat in table.seats_of(actor.id):
        table.log.unread_from.pop(seat, None)
        if events < table.log.events:
            table.log.unread_from[seat] = events


def plan(edit: Edit, actor: Actor, seat: Seat, decision: int, move: Any) -> None:
    check_press(edit.table, actor, seat, decision)
    plans.add(edit, seat, move)


def plan_at_once(edit: Edit, actor: Actor, seat: Seat, decision: int, at_once: bool) -> None:
    check_press(edit.table, actor, seat, decision)
    plans.set_at_once(edit, seat, at_once)


def drop_plan(edit: Edit, actor: Actor, seat: Seat, decision: int) -> None:
    check_press(edit.table, actor, seat, decision)
    plans.drop(edit, seat)


def take_in(edit: Edit, seat: Seat | None, move: Any, step: Step[Any, Any]) -> None:
    """Bring the table up to date with a step. One that no seat made, such as the deal, passes None."""
    table = edit.table
    if table.game.result(step.state):
        step = results.judged(table, step)
    for other, each in enumerate(table.players):
        if each.member and any(event.befalls(other) for event in step.events):
            table.log.unread_from.setdefault(other, table.log.events)
    views = logbook.add_step(edit, seat, move, step)
    edit.secrets.undo = None
    plans.tidy(edit, seat, move)
    is_automatic = False
    if seat is not None:
        player = table.players[seat]
        player.decision += 1
        if step.beats[0].announce is Announce.NOT_YET:
            news = scenes.public(step.events)
            table.posting.untold = [*table.posting.untold, *news]
            player.untold = [*player.untold, *news] if player.is_automatic else []
            return
        is_automatic = player.is_automatic
        _end_turn(edit, seat, step)
    waits.update_waits(edit)
    plans.follow_those_due(edit)
    if result := table.game.result(edit.state):
        results.finish(edit, result, views[-1])
    scenes.post_step(edit, step, views, is_automatic=is_automatic)
    if result:
        edit.redraw_lobby()


def _end_turn(edit: Edit, seat: Seat, step: Step[Any, Any]) -> None:
    table, player = edit.table, edit.table.players[seat]
    if player.wait and player.wait.standing_in:
        table.posting.stood_in = [*table.posting.stood_in, seat]
    if player.wait and player.wait.follows_plan:
        plans.end_following(edit, seat)
    if not player.is_automatic:
        player.last_turn_ended, player.played_for = table.log.events, None
    elif player.member:
        player.played_for = [*player.untold, *scenes.public(step.beats[0].events)]
    player.wait, player.untold, player.is_mid_turn = None, [], False
