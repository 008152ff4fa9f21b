"""Changing a table's pace, and how long a game should take at one.

Standard's `auto` order of play needs no help from the Today pace. That pace still speeds up rules that fix
an order, as all those that were stored before `auto` do.
"""

from math import inf
from typing import Any

from msgspec.structs import asdict, replace

from bot.games.protocol import FEWEST_SEATS, MOST_SEATS
from bot.host.engine.codec import NOTHING, raw
from bot.host.house_rules.pace import Pace, is_live
from bot.host.people.actor import Actor
from bot.host.tables.actions import waits
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.reasons import Topic
from bot.host.tables.model.table import Status, Table

SLOWEST_REPLY = 2 / 3  # Of a turn's time. The guess is that people answer at any moment up to then.
TURN_IN_PROGRESS = 1 / 4  # Of a game's time: the most that a turn keeps when the pace becomes Today.


def apply_pace(edit: Edit, pace: Pace) -> None:
    """Give a lobby this pace. Today brings the rules for one day, unless the rules are locked."""
    table = edit.table
    had_game_time, (table.terms.turn_time, table.terms.game_time) = table.terms.game_time, pace
    rules = table.codec.rules(table.terms.rules)
    if not pace.game_time:
        table.terms.rules, table.terms.usual_rules = raw(without_today(table, rules)), NOTHING
    elif not had_game_time:
        adopt_rules(table, rules)


def adopt_rules(table: Table, rules: Any) -> None:
    """Play by these rules, as the table's pace would have them."""
    table.terms.rules = raw(rules)
    if table.terms.game_time and not table.terms.is_locked:
        table.terms.rules, table.terms.usual_rules = raw(table.game.for_one_day(rules)), table.terms.rules


def without_today(table: Table, rules: Any) -> Any:
    """These rules, less what the Today pace changed at this table."""
    if table.terms.usual_rules == NOTHING:
        return rules
    usual = table.codec.rules(table.terms.usual_rules)
    one_day = asdict(table.game.for_one_day(usual))
    return replace(rules, **{name: value for name, value in asdict(usual).items() if value != one_day[name]})


def usual_length(table: Table, turn_time: int) -> float:
    """Of the game in this lobby, with a friend if none has joined. Computers keep nobody waiting."""
    game, people = table.game, max(FEWEST_SEATS, sum(not player.computer for player in table.players))
    seats = min(MOST_SEATS, people + sum(bool(player.computer) for player in table.players))
    rules = game.settled(without_today(table, table.codec.rules(table.terms.rules)), is_live(turn_time))
    waits_for_people = float(game.waits(seats, rules))
    if len(game.awaited(game.setup(seats, rules, 0).state)) > 1:
        # A round lasts as long as its slowest player, but whoever ended the last one carries straight on.
        racing = max(FEWEST_SEATS, len(table.members)) - 1
    else:
        racing, waits_for_people = 1, waits_for_people * people / seats
    return waits_for_people * turn_time * SLOWEST_REPLY * racing / (racing + 1)


def change_in_lobby(edit: Edit, actor: Actor, pace: Pace) -> None:
    table = edit.table
    others = [user for user in table.members if user != actor.id]
    told = _playing_in_quiet_hours(edit, others)
    _keep_quiet_hours(edit, actor, pace)
    apply_pace(edit, pace)
    edit.redraw_lobby()
    # They joined before there was anything to tell them. All are pinged, so that none is singled out.
    if _playing_in_quiet_hours(edit, others) - told:
        edit.announce(Topic.PACE, by=actor, ping=others)


def _playing_in_quiet_hours(edit: Edit, users: list[int]) -> set[int]:
    """Those whose quiet hours would fall inside a game at the Today pace, if it began now."""
    if not (game_time := edit.table.terms.game_time):
        return set()
    hours = {user: edit.quiet_hours(user) for user in users}
    return {
        user for user, quiet in hours.items() if quiet and quiet.fall_between(edit.now, edit.now + game_time)
    }


def change_in_play(edit: Edit, actor: Actor, pace: Pace) -> None:
    """A running game keeps its house rules."""
    table = edit.table
    _keep_quiet_hours(edit, actor, pace)
    if table.terms.game_time:
        table.clocks.limit = None
    table.terms.turn_time, table.terms.game_time = pace
    edit.secrets.forget_clocks()
    waits.start_game_time(edit)
    hurried = []
    for seat, player in enumerate(table.players):
        if not (wait := player.wait) or player.is_automatic:
            continue
        if pace.game_time and table.clocks.limit:
            most = int(pace.game_time * TURN_IN_PROGRESS)
            if wait.allowed is None or wait.watch.reaches(wait.allowed) > edit.now + most:
                waits.restart_wait(edit, seat, allowed=most)
                hurried.append(seat)
        # Otherwise a turn in progress only gains time, or a change of pace would be a way to skip someone.
        elif (waits.allowance(edit) or inf) > (wait.allowed or inf):
            waits.restart_wait(edit, seat)
    edit.announce(Topic.PACE, by=actor, ping=[user for user in table.members_at(hurried) if user != actor.id])
    edit.redraw_lobby()


def _keep_quiet_hours(edit: Edit, actor: Actor, pace: Pace) -> None:
    """Nobody's quiet hours are overridden by someone else's change of pace."""
    table = edit.table
    # In a lobby, whoever dislikes the Today pace is told, and can leave at no cost.
    overrides = is_live(pace.turn_time) or (pace.game_time and table.status is Status.PLAYING)
    is_slow = not is_live(table.terms.turn_time) and (not table.terms.game_time or is_live(pace.turn_time))
    for player in table.players:
        keeps = bool(overrides) and (is_slow or player.keeps_quiet_hours)
        player.keeps_quiet_hours = keeps and player.member not in (None, actor.id)
