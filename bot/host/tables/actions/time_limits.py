"""Games that end by a stated time: the last round's warning, and scoring a game as it stands."""

from math import inf

from bot.host.tables.actions import play
from bot.host.tables.actions.fair_go import fair_time
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.log import Stop
from bot.host.tables.model.reasons import Topic
from bot.host.tables.model.table import Status, Table


def next_due(table: Table) -> float | None:
    """When the time limit next needs attention. It runs on while everyone is away."""
    limit = table.clocks.limit
    if limit is None or table.status is not Status.PLAYING or table.clocks.stopped_at is not None:
        return None
    return min(limit.scored_at if limit.is_warned else limit.warning_at, _given_up_at(table))


def _given_up_at(table: Table) -> float:
    """A round does not wait for a table that nobody came to, beyond a fair go after the turn in hand."""
    if not table.fixture or table.is_attended or any(player.has_played for player in table.players):
        return inf
    waits = [player.wait for player in table.players if player.wait]
    ends = (each.watch.reaches(each.allowed + fair_time(each.allowed)) for each in waits if each.allowed)
    return min(ends, default=inf)


def ring(edit: Edit) -> None:
    table, due = edit.table, next_due(edit.table)
    if table.clocks.limit is None or due is None or due > edit.now:
        return
    if min(table.clocks.limit.scored_at, _given_up_at(table)) <= edit.now:
        score_now(edit)
    elif table.computer_to_move is None:  # Or the stand-in's move may yet end the game.
        table.clocks.limit.is_warned = True
        edit.announce(Topic.LAST_ROUND, ping=table.members)


def score_now(edit: Edit) -> None:
    """End a running game, paused or not."""
    table = edit.table
    if table.status is not Status.PLAYING:
        return
    table.clocks.is_paused = False
    if not table.clocks.block:
        table.clocks.stopped_at = None
    play.take_in(edit, None, Stop(), table.game.stop(edit.state))
