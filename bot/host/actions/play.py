"""Starting a game and making moves: the log row, the waits and the posts that follow."""

from collections.abc import Sequence
from typing import Any

from msgspec import Raw
from msgspec.structs import replace

from bot.games.protocol import Announce, Refusal, Result, Seat, Step
from bot.host.model.codec import Deal, LoggedBeat, encode, raw
from bot.host.model.edit import Edit
from bot.host.model.posts import Admit, Scene, Up
from bot.host.model.stopwatch import Stopwatch
from bot.host.model.table import Actor, Block, Player, Status, Table, Wait, Why
from bot.store.results import ResultRow
from bot.store.tables import LogRow

STALE = "That button is from an earlier step, so nothing changed."
_BLOCKS = {
    Block.LOCKED: "This thread is locked, so the game is paused until a moderator unlocks it.",
    Block.PERMISSION: "I can't post in this game's channel, so it is paused until an admin lets me.",
    Block.UNAVAILABLE: "Discord is having trouble with this server, so the game is paused for now.",
}


def deal(edit: Edit) -> None:
    table = edit.table
    table.players = [table.players[place] for place in edit.world.seating(len(table.players))]
    table.status, table.is_rated = Status.PLAYING, len(table.members) == len(table.players)
    table.invited, table.expected, table.held_pings = [], [], []
    edit.redraw_lobby()
    if table.in_thread:
        table.block = table.stopped_at = None  # That was about the channel above, which the game now leaves.
        edit.posts.append(Admit(tuple(table.members)))
    seats, seed = len(table.players), edit.world.seed()
    step = table.game.setup(seats, table.codec.rules(table.rules), seed)
    _take_in(edit, None, Deal(seats, table.rules, seed), step)


def check_press(table: Table, actor: Actor, seat: Seat, decision: int) -> None:
    """Raise `Refusal` unless this member may decide for the seat, and the press is not stale."""
    if seat not in table.seats_of(actor.id):
        raise Refusal("That button belongs to someone else's seat.")
    if table.status is not Status.PLAYING:
        raise Refusal("This game hasn't started yet." if table.is_open else "This game is over.")
    if decision != table.players[seat].decision:
        raise Refusal(STALE)
    if table.block:
        raise Refusal(_BLOCKS[table.block])
    if table.is_paused:
        raise Refusal(f"This game is paused. <@{table.opener}> or a moderator can use `/table resume`.")
    if table.players[seat].is_automatic:
        raise Refusal("The computer is playing for you just now.")


def move(edit: Edit, actor: Actor, seat: Seat, decision: int, move: Any) -> None:
    table = edit.table
    check_press(table, actor, seat, decision)
    table.players[seat].missed = 0
    edit.drop_held_ping(actor.id)
    _take_in(edit, seat, move, table.game.apply(edit.state, seat, move))


def computer_move(edit: Edit, seat: Seat, decision: int, move: Any) -> None:
    table, player = edit.table, edit.table.players[seat]
    if not (table.is_running and player.wait and player.is_automatic and player.decision == decision):
        raise Refusal(STALE)
    _take_in(edit, seat, move, table.game.apply(edit.state, seat, move))


def begin_wait(edit: Edit, seat: Seat) -> Wait:
    player = edit.table.players[seat]
    player.wait = Wait(Stopwatch(edit.now), edit.table.turn_time)
    mind_quiet_hours(edit, player)
    return player.wait


def mind_quiet_hours(edit: Edit, player: Player) -> None:
    """A turn keeps the first quiet hours that it gets, or moving them along would stop its clock for ever."""
    # With no deadline there is no clock to stop, and reminders stay a day apart.
    if (wait := player.wait) and wait.allowed and wait.watch.quiet is None:
        wait.watch = replace(wait.watch, quiet=edit.quiet_hours(player.member))


def post_computer_turns(edit: Edit) -> None:
    """Computer turns in a row share a post, which goes out when no computer is about to move."""
    table = edit.table
    if table.unposted and table.computer_to_move is None:
        _post(edit, Announce.TURN, raw(table.game.view(edit.state, None)), (), is_current=True)


def _take_in(edit: Edit, seat: Seat | None, move: Any, step: Step[Any, Any]) -> None:
    table, game, events = edit.table, edit.table.game, step.events
    views = [raw(game.view(beat.state, None)) for beat in step.beats]
    beats = [
        LoggedBeat(beat.announce, len(beat.events), view)
        for beat, view in zip(step.beats, views, strict=True)
    ]
    table.moves += seat is not None
    table.events += len(events)
    edit.log.append(LogRow(table.moves, seat, edit.now, encode(move), encode(events), encode(beats)))
    edit.state = step.state
    edit.stir()

    untold: list[Raw] = []
    was_automatic = False
    if seat is not None:
        player = table.players[seat]
        player.decision += 1
        if step.beats[0].announce is Announce.NOT_YET:
            player.untold = [*player.untold, *_public(events)]
            return
        if player.wait and player.wait.standing_in:
            table.stood_in = [*table.stood_in, seat]
        was_automatic, untold = player.is_automatic, player.untold
        player.wait, player.untold = None, []
        if not was_automatic:
            player.last_turn_ended = table.events

    _update_waits(edit, game.awaited(edit.state))
    if result := game.result(edit.state):
        _finish(edit, result, views[-1])
    for beat, view in zip(step.beats, views, strict=True):
        told, untold, is_last = [*untold, *_public(beat.events)], [], beat is step.beats[-1]
        if is_last and was_automatic and beat.announce is Announce.TURN:
            table.unposted = [*table.unposted, *told]
        else:
            _post(edit, beat.announce, view, told, is_current=is_last)
    if result:
        edit.redraw_lobby()


def _public(events: Sequence[Any]) -> list[Raw]:
    return [raw(event) for event in events if event.only is None]


def _update_waits(edit: Edit, awaited: Sequence[Seat]) -> None:
    for seat, player in enumerate(edit.table.players):
        if seat not in awaited:
            player.wait = None
        elif player.wait is None:
            begin_wait(edit, seat)


def _post(edit: Edit, announce: Announce, view: Raw, events: Sequence[Raw], *, is_current: bool) -> None:
    """Only a post of the current state says who is up, and pings."""
    table, stood_in = edit.table, tuple(edit.table.stood_in)
    up = tuple([Up(seat, table.deadline(seat)) for seat in table.awaited]) if is_current else ()
    pings: tuple[int, ...] = ()
    if announce is Announce.EDIT:
        table.shown = [*table.shown, *events]
    else:
        if announce is Announce.END:
            pings = edit.ping(table.members, Why.FINISHED)
        else:
            table.shown = [*table.unposted, *events]
            pings = edit.ping(newly_awaited(edit), Why.TURN) if is_current else ()
        table.unposted, table.stood_in = [], []
    told = events if announce is Announce.END else table.shown
    edit.posts.append(Scene(announce, view, tuple(told), up, pings, stood_in))


def newly_awaited(edit: Edit) -> list[int]:
    """Members not yet called to their turn, unless they pressed something here in the last minute."""
    table, seats = edit.table, []
    for seat in table.awaited_people:
        player = table.players[seat]
        if player.wait and not player.wait.called:
            player.wait.called = True
            seats.append(seat)
    return edit.absent(table.members_at(seats))


def _finish(edit: Edit, result: Result, final_view: Raw) -> None:
    table = edit.table
    table.status, table.result, table.requests = Status.FINISHED, result, {}
    others = [total for seat, total in enumerate(result.totals) if seat not in result.winners]

    def add(user: int, seat: Seat, place: int, total: int | None, is_rated: bool) -> None:
        head = (table.id, user, table.guild_id, table.game_key, seat, len(table.players))
        edit.results.append(ResultRow(*head, place, total, int(is_rated), edit.now, bytes(final_view)))

    for seat, (player, total) in enumerate(zip(table.players, result.totals, strict=True)):
        if player.member and not player.is_guest:
            place = 0 if seat in result.winners else 1 + sum(other > total for other in others)
            add(player.member, seat, place, total, table.is_rated and not player.joined_late)
    for user, seat in table.leavers.items():
        add(user, seat, len(table.players), None, table.is_rated)
