"""Part of the step to format 3. Before it, only a table's snapshot said which computer players sat there."""

import json
from contextlib import suppress

from bot.store.driver import Driver, Statement

TABLES_AT_ONCE = 500
_UNRATED = """
    SELECT id, snapshot FROM tables WHERE id > ? AND is_open = 0
    AND EXISTS (SELECT 1 FROM results WHERE table_id = tables.id AND is_rated = 0) ORDER BY id LIMIT ?"""
# Whoever left has no total, and loses. Among the rest, winners come first and then the higher total.
_SCORE = "CASE WHEN total IS NULL THEN -2000000 WHEN place = 0 THEN 1000000 ELSE total END"
_WON = 1_000_000
_ADD = f"""
    INSERT INTO rivalries (user_id, guild_id, game, rival_id, computer, wins, losses, draws)
    SELECT user_id, guild_id, game, 0, ?, CASE WHEN {_SCORE} > ? THEN 1 ELSE 0 END,
    CASE WHEN {_SCORE} < ? THEN 1 ELSE 0 END, CASE WHEN {_SCORE} = ? THEN 1 ELSE 0 END
    FROM results WHERE table_id = ?
    ON CONFLICT (user_id, guild_id, rival_id, computer, game) DO UPDATE SET
    wins = rivalries.wins + excluded.wins, losses = rivalries.losses + excluded.losses,
    draws = rivalries.draws + excluded.draws"""


async def games_against_computers(driver: Driver) -> Statement:
    """Counts those whose tables are still kept."""
    rows, last = [], -(2**63)
    while tables := await driver.fetch(_UNRATED, last, TABLES_AT_ONCE):
        for id, snapshot in tables:
            with suppress(ValueError, LookupError, TypeError, AttributeError):  # It is damaged.
                rows += [(strength, score, score, score, id) for strength, score in _best_scores(snapshot)]
        last = tables[-1][0]
    return Statement(_ADD, rows)


def _best_scores(snapshot: bytes) -> list[tuple[str, int]]:
    """Of each strength. The computer in a vacated seat is only finishing someone's game."""
    table, best = json.loads(snapshot), dict[str, int]()
    for seat, player in enumerate(table["players"]):
        if (strength := player.get("computer")) and not player.get("is_vacated"):
            score = _WON if seat in table["result"]["winners"] else int(table["result"]["totals"][seat])
            best[str(strength)] = max(score, best.get(strength, score))
    return [*best.items()]
