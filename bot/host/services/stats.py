"""Records and ratings. Ratings are worked out from the results when asked for, so nothing can drift."""

import asyncio
from collections import Counter
from itertools import groupby
from typing import Any

from msgspec import Struct
from openskill.models import PlackettLuce, PlackettLuceRating

from bot.games.protocol import AnyGame, Seat
from bot.host.model.codec import CODECS
from bot.store.store import Store


class Best(Struct, frozen=True):
    total: int
    seat: Seat
    seats: int
    view: Any


class Record(Struct, frozen=True):
    games: int
    wins: int
    best: Best | None


class Rank(Struct, frozen=True):
    user: int
    rating: int
    games: int
    wins: int


async def record_of(store: Store, guild_id: int, user: int, game: AnyGame) -> Record:
    games, wins = await store.results.games_and_wins(guild_id, user, game.key)
    row = await store.results.best(guild_id, user, game.key)
    best = Best(row.total or 0, row.seat, row.seats, CODECS[game.key].view(row.final_view)) if row else None
    return Record(games, wins, best)


async def leaderboard(store: Store, guild_id: int, game: AnyGame) -> list[Rank]:
    return await asyncio.to_thread(_rank, await store.results.rated(guild_id, game.key))


def _rank(results: list[tuple[int, int, int]]) -> list[Rank]:
    model = PlackettLuce()
    ratings: dict[int, PlackettLuceRating] = {}
    games, wins = Counter[int](), Counter[int]()
    for _, rows in groupby(results, key=lambda row: row[0]):
        places = {user: place for _, user, place in rows}
        if len(places) < 2:  # The others have had their data deleted.
            continue
        teams = model.rate(
            [[ratings.get(user) or model.rating()] for user in places], ranks=[*places.values()]
        )
        ratings.update({user: rating for user, (rating,) in zip(places, teams, strict=True)})
        games.update(places.keys())
        wins.update(user for user, place in places.items() if place == 0)
    # `ordinal` is a cautious estimate that starts at 0; it is scaled to look like a familiar rating.
    ranks = [
        Rank(user, round(1000 + 40 * each.ordinal()), games[user], wins[user])
        for user, each in ratings.items()
    ]
    return sorted(ranks, key=lambda rank: -rank.rating)
