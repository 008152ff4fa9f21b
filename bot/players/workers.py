"""Computer players for a running bot: whatever takes long happens in another process."""

import asyncio
import logging
import os
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from bot.games.protocol import AnyGame, Event
from bot.players.choose import choose
from bot.players.pool import Pool
from bot.players.search import search
from bot.players.strengths import Strength

T = TypeVar("T")
log = logging.getLogger(__name__)

MOST_THINKERS = 4
JOBS_A_THINKER = 4  # A longer queue would keep people waiting.
SECONDS_A_TURN = 1.5  # Reached only on a slow or busy machine.
PATIENCE_SECONDS = 20.0  # A worker that has not answered by then is stuck.


class Workers:
    """`hard` and other jobs have processes of their own, so neither waits for the other."""

    def __init__(self) -> None:
        spare_cores = max(1, (os.cpu_count() or 1) - 1)
        self._thinkers = Pool(min(spare_cores, MOST_THINKERS))
        self._others = Pool(2)

    async def choose(
        self, game: AnyGame, view: Any, heard: Sequence[Event], strength: Strength, seed: int
    ) -> Any:
        """Always gives a move: `normal` stands in for a `hard` that is busy or fails."""
        if strength == Strength.HARD and self._thinkers.jobs < self._thinkers.size * JOBS_A_THINKER:
            try:
                return await self._thinkers.run(
                    search, game, view, heard, seed, SECONDS_A_TURN, seconds=PATIENCE_SECONDS
                )
            except Exception as error:
                cause = type(error).__name__  # Its words could quote a hand.
                log.warning("A hard computer player failed (%s), so a normal one moves in its place", cause)
        quick = Strength.NORMAL if strength == Strength.HARD else strength
        return await asyncio.get_running_loop().run_in_executor(None, choose, game, view, heard, quick, seed)

    async def run(self, function: Callable[..., T], *args: Any) -> T:
        """Do a picklable job. Raises what it raises, or `BrokenExecutor` if its process dies."""
        return await self._others.run(function, *args)

    def close(self) -> None:
        """Returns at once. Every worker exits, whatever it is doing."""
        self._thinkers.close()
        self._others.close()
