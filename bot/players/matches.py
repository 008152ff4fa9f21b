"""Whole games among computer players, and what they show about a set of rules."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from statistics import fmean
from typing import Any

from msgspec import Struct

from bot.games.protocol import AnyGame, Result
from bot.players.choose import choose
from bot.players.playout import Playout
from bot.players.strengths import Strength


class Match(Struct, frozen=True):
    """A finished game. `record` is what the game keeps besides its result."""

    result: Result
    record: Struct


class Summary(Struct, frozen=True):
    """Lengths are in turns of all seats together. Endings and wins are fractions of the games."""

    games: int
    mean_turns: float
    p95_turns: int
    most_turns: int
    endings: dict[str, float]  # The commonest first.
    wins: tuple[float, ...]  # By seat. A shared win is split, so they add up to 1.
    mean_totals: tuple[float, ...]

    @property
    def turns_each(self) -> float:
        return self.mean_turns / len(self.wins)


def play(game: AnyGame, rules: Any, strengths: Sequence[Strength], seed: int) -> Match:
    """One game, with a seat for each strength in that order."""
    start = game.setup(len(strengths), rules, seed)
    playout = Playout(game, start.state, start.events)
    luck = _derived(seed, "players")  # Not the deal's own seed, from which a player could imagine the truth.
    while (seat := playout.next_seat()) is not None:
        playout.apply(seat, choose(game, *playout.known_to(seat), strengths[seat], luck + playout.moves))
    result = game.result(playout.state)
    assert result is not None
    return Match(result, game.record(playout.state))


def play_many(
    game: AnyGame,
    rules: Any,
    strengths: Sequence[Strength],
    games: int,
    seed: int = 0,
    seconds: float | None = None,
) -> Iterator[Match]:
    """At least one game is played, and none is begun once `seconds` have passed."""
    began = time.monotonic()
    for number in range(games):
        yield play(game, rules, strengths, _derived(seed, number))
        if seconds is not None and time.monotonic() - began >= seconds:
            return


def summarize(results: Iterable[Result]) -> Summary:
    """Sum up at least one game."""
    games = list(results)
    seats, turns = range(len(games[0].totals)), sorted(result.turns for result in games)
    endings = Counter(result.ending for result in games)
    return Summary(
        games=len(games),
        mean_turns=fmean(turns),
        p95_turns=turns[(len(turns) * 95 - 1) // 100],
        most_turns=turns[-1],
        endings={ending: count / len(games) for ending, count in endings.most_common()},
        wins=tuple(fmean((seat in each.winners) / len(each.winners) for each in games) for seat in seats),
        mean_totals=tuple(fmean(result.totals[seat] for result in games) for seat in seats),
    )


def trial(
    game: AnyGame, rules: Any, seats: int, games: int, seed: int = 0, seconds: float | None = None
) -> Summary:
    """How `normal` players fare under some house rules. Made to be a job for `Workers.run`."""
    matches = play_many(game, rules, [Strength.NORMAL] * seats, games, seed, seconds)
    return summarize(match.result for match in matches)


def _derived(seed: int, purpose: int | str) -> int:
    """Neighboring seeds share no games."""
    return int.from_bytes(blake2b(f"{seed}/{purpose}".encode(), digest_size=7).digest())
