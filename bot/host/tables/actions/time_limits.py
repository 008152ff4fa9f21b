"""Games that end by a stated time: the last round's warning, and scoring a game as it stands."""

from bot.host.tables.actions import play
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.log import Stop
from bot.host.tables.model.reasons import Topic
from bot.host.tables.model.table import Status, Table


def next_due(table: Table) -> float | None:
    """When the time limit next needs attention. It runs on while everyone is away."""
    limit = table.clocks.limit
    if limit is None or table.status is not Status.PLAYING or table.clocks.stopped_at is not None:
        return None
    return limit.scored_at if limit.is_warned else limit.warning_at


def ring(edit: Edit) -> None:
    table, due = edit.table, next_due(edit.table)
    if table.clocks.limit is None or due is None or due > edit.now:
        return
    if table.clocks.limit.scored_at <= edit.now:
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
