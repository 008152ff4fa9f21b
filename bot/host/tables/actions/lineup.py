"""Whether those in a lobby can be dealt in, and where each then sits."""

from collections.abc import Sequence

from more_itertools import interleave

from bot.games.protocol import FEWEST_SEATS, MOST_SEATS, Refusal
from bot.games.sides import SIDES, check_teams, table_sizes
from bot.host.tables.model.table import Player, Table
from bot.wording import say


def teams_lack(table: Table) -> str:
    """Why this lobby cannot be split into its teams, if it cannot."""
    try:
        check_teams(len(table.players), table.settled_rules)
    except Refusal as refusal:
        reason: str = refusal.args[0]
        return reason
    picks, room = [player.team for player in table.players], len(table.players) // SIDES
    if table.has_teams and max(map(picks.count, range(SIDES))) > room:
        return say("The teams are uneven, so someone must change sides.")
    return ""


def is_ready(table: Table) -> bool:
    return len(table.players) >= FEWEST_SEATS and not teams_lack(table)


def next_size(table: Table, at_least: int) -> int:
    return min((size for size in table_sizes(table.settled_rules) if size >= at_least), default=MOST_SEATS)


def starts_at(table: Table) -> int:
    """At how many players the lobby starts by itself; never, at 0. Teams may need more than was asked for."""
    wanted = table.lobby.starts_with
    return wanted and next_size(table, max(wanted, len(table.players) + 1))


def seat(table: Table, shuffled: Sequence[Player]) -> None:
    """Whoever picked no team fills one up. The first player's team goes first."""
    if not table.has_teams:
        table.players = list(shuffled)
        for player in shuffled:
            player.team = None
        return
    for player in shuffled:
        if player.team is None:
            player.team = min(range(SIDES), key=[each.team for each in shuffled].count)
    first = [player for player in shuffled if player.team == shuffled[0].team]
    second = [player for player in shuffled if player.team != shuffled[0].team]
    table.players = list(interleave(first, second))
