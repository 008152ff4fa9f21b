"""Whole games while Discord fails one request in five, and while every press races another."""

import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import aiohttp
import discord

from bot.cli.simulated.simulation import Simulation
from bot.cli.simulated.wire import NONCE_SECONDS, Request, refusal
from bot.store.store import Store

from .audit import Tally, audit
from .crowd import Crowd, Lineup
from .witness import Entry, FingerprintRenderer, Witness

OUTAGES_AFTER_LOST_POSTS = 0.25  # So that the retry comes when Discord has forgotten the nonce.


class Weather:
    def __init__(self, simulation: Simulation, witness: Witness, share: float, seed: int) -> None:
        self._simulation, self._witness, self._share, self._luck = simulation, witness, share, Random(seed)
        self._expired: set[str] = set()
        self._down_until = 0.0
        self.requests = self.failures = 0

    def __call__(self, request: Request, carry_out: Callable[[], Any]) -> Any:
        carry_out, luck = self._witness.watch(request, carry_out), self._luck
        route = request.path.split("/")
        if route[1] in ("interactions", "webhooks") and route[3] in self._expired:
            raise refusal(404, 10062 if route[1] == "interactions" else 10015)
        if self._simulation.seconds < self._down_until:
            raise refusal(503)
        self.requests += 1
        if luck.random() >= self._share:
            return carry_out()
        self.failures += 1
        match luck.choice(["5xx", "429", "time-out", "lost reply", "expired"]):
            case "429" if route[1] == "channels" and luck.random() < 0.5:
                raise discord.RateLimited(luck.uniform(31, 150))
            case "429":
                raise refusal(429)
            case "time-out":
                raise TimeoutError
            case "expired" if route[1] in ("interactions", "webhooks"):
                self._expired.add(route[3])
                raise refusal(404, 10062 if route[1] == "interactions" else 10015)
            case "lost reply" | "expired":
                carry_out()
                if request.body and "nonce" in request.body and luck.random() < OUTAGES_AFTER_LOST_POSTS:
                    self._down_until = self._simulation.seconds + 1.5 * NONCE_SECONDS
                raise luck.choice([TimeoutError(), aiohttp.ServerDisconnectedError(), ConnectionResetError()])
        raise refusal(luck.choice([500, 502, 503, 504]))


async def play_through(
    lineups: Sequence[Lineup], seed: int, failing: float = 0, racing: bool = False
) -> Tally:
    entries: list[Entry] = []
    with tempfile.TemporaryDirectory() as folder:
        open_store = partial(Store.open, Path(folder) / "igor.db")
        async with Simulation(open_store, seed=seed, renderer=FingerprintRenderer) as simulation:
            witness = Witness(simulation, entries.append)
            crowd = Crowd(simulation, witness, lineups, seed, racing)
            simulation.wire.meddle = weather = Weather(simulation, witness, failing, seed)
            with witness.watching_moves():
                await crowd.play(games_each=1)
            simulation.env.raise_errors()
            tally = await audit(simulation.host.store, entries)
    tally.stuck_games += len(lineups) - tally.games
    tally.raced_presses = crowd.raced_presses
    return tally + Tally(requests=weather.requests, failed_requests=weather.failures) if failing else tally
