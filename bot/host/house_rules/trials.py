"""Try it out: computer games under some rules, beside the same deals under Standard."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from math import sqrt
from typing import Any

from msgspec import Struct

from bot.games.house_rules import preset_rules
from bot.games.protocol import AnyGame, Refusal, Seat, check_seats
from bot.players.matches import Summary, play_many, summarize
from bot.players.strengths import Strength
from bot.players.workers import Workers
from bot.wording import say

__all__ = ["TURN_LIMIT", "USUAL_SEATS", "Summary", "Trial", "Trials"]

GAMES_WANTED = 300
USUAL_SEATS = 4
SECONDS = 7.5  # The rest of ten seconds is for the last deal, the chart and Discord.
PATIENCE_SECONDS = 60  # A worker that has not answered by then is stuck.
MOST_AT_ONCE = 2  # A third would wait for a worker, and answer late.

TURN_LIMIT = "turns"  # The ending of a game that ran out of turns.
DRAGGING = 0.2
UNFAIR_LEAD = 0.1


class Trial(Struct, frozen=True):
    tried: Summary
    standard: Summary | None = None  # None where Standard itself was tried.

    @property
    def dragging(self) -> float | None:
        """The share of games that reached the turn limit, if it is worth a warning."""
        share = self.tried.endings.get(TURN_LIMIT, 0)
        return share if share >= DRAGGING else None

    @property
    def dominant_seat(self) -> Seat | None:
        """One that wins ten points over its share, and by more than luck explains in so many games."""
        wins, fair = self.tried.wins, 1 / len(self.tried.wins)
        luck = 3 * sqrt(fair * (1 - fair) / self.tried.games)
        return wins.index(max(wins)) if max(wins) - fair >= max(UNFAIR_LEAD, luck) else None


class Trials:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._servers: set[int] = set()

    @contextmanager
    def bench(self, guild_id: int) -> Iterator[None]:
        """Hold the server's one place for a trial, or raise `Refusal`."""
        if guild_id in self._servers:
            raise Refusal(say("One experiment at a time! This server's will be over in a few seconds."))
        if len(self._servers) >= MOST_AT_ONCE:
            raise Refusal(say("Every bench in the lab is in use. Try again in ten seconds."))
        self._servers.add(guild_id)
        try:
            yield
        finally:
            self._servers.remove(guild_id)

    async def run(self, game: AnyGame, rules: Any, seats: int) -> Trial:
        """A slow machine plays fewer games, and answers as soon."""
        check_seats(seats)
        async with asyncio.timeout(PATIENCE_SECONDS):
            return await self._workers.run(compare, game, rules, seats, GAMES_WANTED, time.time() + SECONDS)


def compare(game: AnyGame, rules: Any, seats: int, games: int, until: float) -> Trial:
    """Stops at the time `until`, so a worker that was slow to start makes the answer no later."""
    sets, strengths = dict.fromkeys([rules, preset_rules(game)]), [Strength.NORMAL] * seats
    deals = []
    for matches in zip(*(play_many(game, each, strengths, games) for each in sets), strict=True):
        deals.append([match.result for match in matches])
        if time.time() >= until:
            break
    tried, *standard = map(summarize, zip(*deals, strict=True))
    return Trial(tried, *standard)
