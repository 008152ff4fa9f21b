"""How long someone gets before others may act in their place."""

from math import inf

from msgspec.structs import replace

from bot.games.protocol import FEWEST_SEATS, Refusal
from bot.host.durations import DAY
from bot.host.engine.stopwatch import Stopwatch
from bot.host.house_rules.pace import TurnTime
from bot.host.people.actor import Actor
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.table import Table
from bot.wording import Person, When, say


def fair_time(turn_time: TurnTime) -> float:
    """What everyone gets before they can be skipped: a quarter of the turn time, or else a day."""
    return DAY if turn_time is None else turn_time / 4


def usual_turn(table: Table) -> TurnTime:
    """The turn time, or at the Today pace an even share of the game's."""
    return table.terms.game_time // waits_in(table) if table.terms.game_time else table.terms.turn_time


def waits_in(table: Table) -> int:
    return table.game.waits(max(FEWEST_SEATS, len(table.players)), table.settled_rules)


def require_opener_or_patience(edit: Edit, actor: Actor, watch: Stopwatch, at_most: float = inf) -> None:
    """Any seated player may do the opener's job, once `watch` shows that the opener has had a fair go.

    An organizer's job is never a player's.
    """
    table = edit.table
    if table.fixture or table.is_run_by(actor) or actor.id not in table.members:
        table.require_opener(actor)
        return
    edit.require_true_time()
    openers = replace(watch, quiet=edit.clock_stops(table.opener))
    if (free_at := openers.reaches(min(fair_time(usual_turn(table)), at_most))) > edit.now:
        raise Refusal(
            say(
                "Only {opener}, who runs this table, or a moderator can do that just yet. If they "
                "don't, any player can {when}.",
                opener=Person(table.opener),
                when=When(free_at),
            )
        )


def require_opener_unless_gone(table: Table, actor: Actor) -> None:
    """While the computer keeps the opener's seat for their missed turns, any seated player runs the table."""
    opener = table.own_player(table.opener)
    if table.fixture or not (actor.id in table.members and opener and opener.is_away and opener.missed):
        table.require_opener(actor)
