"""Records, leaderboards and seasons."""

from collections.abc import Callable, Collection
from datetime import UTC, datetime
from enum import StrEnum
from math import inf, nextafter

from msgspec import Struct
from msgspec.structs import replace

from bot.games.protocol import AnyGame, Refusal
from bot.games.registry import GAMES
from bot.host.engine.engine import Engine
from bot.host.engine.repository import Repository
from bot.host.stats.album import Album, Creature, creatures_in
from bot.host.stats.rivals import Rivals
from bot.host.stats.tallies import ALL_TIME, Skill, Tally, sheet_of
from bot.host.tables.model.edit import Edit
from bot.store.driver import Conflict
from bot.store.seasons import Champion as Champion
from bot.store.store import Store
from bot.wording import say

GAMES_TO_SETTLE = 5  # A rating is provisional until it rests on so many.
SETTLED_TO_RANK = 2  # A leaderboard goes by wins until so many ratings are not.


class Period(StrEnum):
    """Ratings start afresh in each. A month is a calendar month in UTC."""

    MONTH = "month"
    SEASON = "season"
    ALL_TIME = "all"


class Record(Struct, frozen=True):
    games: int
    wins: int
    best: Creature | None


class Rank(Struct, frozen=True):
    """`place` counts from 0, and equals share one. By rating, only rated games and wins are counted."""

    user: int
    rating: int
    games: int
    wins: int
    place: int = 0

    @property
    def is_provisional(self) -> bool:
        return self.games < GAMES_TO_SETTLE


class Season(Struct, frozen=True):
    number: int
    began_at: float


class Standing(Struct, frozen=True):
    """A period's leaderboard, and one member's record in it. Only that of all time has a best game."""

    record: Record
    is_hidden: bool
    ranks: list[Rank]
    is_by_wins: bool
    has_contests: bool


class Stats:
    """A server's leaderboards and seasons, as the cogs see them."""

    def __init__(self, engine: Engine, tables: Repository[Edit]) -> None:
        self._store, self._world, self._lock = engine.store, engine.world, engine.lock
        self.album, self.rivals = Album(engine, tables), Rivals(engine.store)

    async def season(self, guild_id: int) -> Season:
        """The first began with the server's first game."""
        number, ended_at = await self._store.seasons.last_ended(guild_id)
        return Season(number + 1, ended_at)

    async def standing(self, guild_id: int, user: int, game: AnyGame, period: Period) -> Standing:
        tally, hidden = await self._tally(guild_id, game, period), await self.hidden(guild_id)
        best = await _best(self._store, guild_id, user, game) if period is Period.ALL_TIME else None
        record, ranks = _record(tally, user, best), _ranks(tally, hidden)
        return Standing(record, user in hidden, ranks, _is_by_wins(tally), _has_contests(tally, hidden))

    async def best(self, guild_id: int, user: int, game: AnyGame) -> Creature | None:
        return await _best(self._store, guild_id, user, game)

    async def most_played(self, guild_id: int, user: int) -> AnyGame:
        tallies = {key: await self._tally(guild_id, game, Period.ALL_TIME) for key, game in GAMES.items()}
        return GAMES[max(tallies, key=lambda key: tallies[key].games.get(user, 0))]

    async def leaders(self, guild_id: int, season: int) -> list[Champion]:
        """Who would be champions if the season ended now. Refuses if it has ended already."""
        hidden, now = await self.hidden(guild_id), self._world.now()
        tallies = {key: await self._tally(guild_id, game, Period.SEASON) for key, game in GAMES.items()}
        leaders = [
            Champion(
                guild_id, season, now, key, rank.user, rank.rating, rank.wins if _is_by_wins(tally) else None
            )
            for key, tally in tallies.items()
            for rank in _ranks(tally, hidden)
            if rank.place == 0
        ]
        if season != (await self.season(guild_id)).number:
            raise _already_ended()
        return leaders

    async def end_season(self, guild_id: int, season: int) -> list[Champion]:
        """The next begins at once. A game counts in the season in which it ends."""
        champions = await self.leaders(guild_id, season)
        try:
            await self._store.seasons.end(guild_id, season, nextafter(self._world.now(), inf), champions)
        except Conflict:
            raise _already_ended() from None
        return champions

    async def champions(self, guild_id: int, game: AnyGame) -> list[Champion]:
        """The latest season's first. One who is hidden, or has deleted their data, has no id."""
        hidden = await self.hidden(guild_id)
        return [
            each._replace(user_id=None) if each.user_id in hidden else each
            for each in await self._store.seasons.champions(guild_id, game.key)
        ]

    async def hidden(self, guild_id: int) -> list[int]:
        return await self._store.seasons.hidden_in(guild_id)

    async def set_hidden(self, guild_id: int, user: int, is_hidden: bool) -> None:
        """Their games still count towards everyone's ratings."""
        await self._store.seasons.set_hidden(guild_id, user, is_hidden)

    async def _tally(self, guild_id: int, game: AnyGame, period: Period) -> Tally:
        today = datetime.fromtimestamp(self._world.now(), UTC)
        starts = {
            Period.MONTH: datetime(today.year, today.month, 1, tzinfo=UTC).timestamp(),
            Period.SEASON: (await self.season(guild_id)).began_at,
            Period.ALL_TIME: ALL_TIME,
        }
        async with self._lock(("tallies", guild_id, game.key)):
            sheet = await sheet_of(self._store, guild_id, game.key, starts.values())
        return sheet.since(starts[period])


def _already_ended() -> Refusal:
    return Refusal(say("A new season has begun since then, so nothing was changed."))


def _record(tally: Tally, user: int, best: Creature | None) -> Record:
    return Record(tally.games.get(user, 0), tally.wins.get(user, 0), best)


async def _best(store: Store, guild_id: int, user: int, game: AnyGame) -> Creature | None:
    row = await store.results.best(guild_id, user, game.key)
    return next(creatures_in([row] if row else []), None)


def _is_by_wins(tally: Tally) -> bool:
    return sum(skill.games >= GAMES_TO_SETTLE for skill in tally.skills.values()) < SETTLED_TO_RANK


def _has_contests(tally: Tally, hidden: Collection[int]) -> bool:
    """Anyone can beat Blob all night, so that counts only until one member has beaten another."""
    return any(wins for user, wins in tally.contests_won.items() if user not in hidden)


def _ranks(tally: Tally, hidden: Collection[int]) -> list[Rank]:
    return _by_wins(tally, hidden) if _is_by_wins(tally) else _by_rating(tally, hidden)


def _by_rating(tally: Tally, hidden: Collection[int]) -> list[Rank]:
    ranks = [Rank(user, skill.rating, skill.games, skill.wins) for user, skill in tally.skills.items()]
    return _placed([rank for rank in ranks if rank.user not in hidden], lambda rank: (rank.rating,))


def _by_wins(tally: Tally, hidden: Collection[int]) -> list[Rank]:
    """Ratings break ties. It is empty until someone on it has won."""
    played, won = (
        (tally.contests, tally.contests_won) if _has_contests(tally, hidden) else (tally.games, tally.wins)
    )
    ranks = [
        Rank(user, (tally.skills.get(user) or Skill()).rating, games, won[user])
        for user, games in played.items()
        if user not in hidden
    ]
    return _placed(ranks, lambda rank: (rank.wins, rank.rating)) if any(rank.wins for rank in ranks) else []


def _placed(ranks: list[Rank], merit: Callable[[Rank], tuple[int, ...]]) -> list[Rank]:
    places: dict[tuple[int, ...], int] = {}
    return [
        replace(rank, place=places.setdefault(merit(rank), index))
        for index, rank in enumerate(sorted(ranks, key=merit, reverse=True))
    ]
