"""How often each seat of `normal` players wins, under every built-in preset and at every table size.

Telling 8 points over a fair share from 10 takes thousands of games, too many for each test run. So they are
played once, by `scripts/uv run python -m tests.players.seat_shares`, and kept in seat_shares.jsonl.
"""

from itertools import islice
from math import sqrt
from pathlib import Path

import msgspec
from msgspec import Struct
from rich.progress import track

from bot.games.house_rules import preset_rules
from bot.games.protocol import FEWEST_SEATS, MOST_SEATS
from bot.games.registry import GAMES
from bot.players.matches import play_many, summarize
from bot.players.strengths import Strength

FILE = Path(__file__).with_suffix(".jsonl")
TABLES = [
    (key, preset, seats)
    for key, game in GAMES.items()
    for preset in game.presets
    for seats in range(FEWEST_SEATS, MOST_SEATS + 1)
]
UNFAIR_LEAD = 0.10
Z_99 = 2.33
BATCH, MOST_GAMES = 500, 10_000


class Shares(Struct):
    table: tuple[str, str, int]
    games: int
    wins: list[float]
    first_totals: tuple[int, ...]  # Of the first game. A change in play shows at one table or another.

    @property
    def lead_at_most(self):
        """What the best seat wins over its share, at the top of its one-sided 99% interval."""
        best = max(self.wins)
        return best - 1 / len(self.wins) + Z_99 * sqrt(best * (1 - best) / self.games)


def results_at(table):
    key, preset, seats = table
    matches = play_many(GAMES[key], preset_rules(GAMES[key], preset), [Strength.NORMAL] * seats, MOST_GAMES)
    return (match.result for match in matches)


def measure(table):
    """Play batch after batch, until the table is shown to be fair or the games run out."""
    to_come, results = results_at(table), []
    while True:
        results += islice(to_come, BATCH)
        wins = [round(share, 4) for share in summarize(results).wins]
        shares = Shares(table, len(results), wins, results[0].totals)
        if shares.lead_at_most < UNFAIR_LEAD or shares.games >= MOST_GAMES:
            return shares


def measured():
    return {each.table: each for each in msgspec.json.Decoder(Shares).decode_lines(FILE.read_bytes())}


if __name__ == "__main__":
    FILE.write_bytes(msgspec.json.Encoder().encode_lines(map(measure, track(TABLES, "Playing"))))
