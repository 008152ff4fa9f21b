"""Running totals and ratings, so that each game is rated once and not at every look.

They are only ever derived from the results, in the order that the games ended. Whatever upsets that
order, such as a deleted result or one that is saved late, has them worked out again from the start.
"""

import asyncio
from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import groupby
from math import inf, sqrt

import msgspec
from msgspec import Struct
from openskill.models import BradleyTerryFull

from bot.store.driver import Conflict
from bot.store.store import Store
from bot.store.tallies import Outcome

ALL_TIME = 0.0
_MODEL = BradleyTerryFull()  # Plackett-Luce can rate those who share a win below someone whom they beat.


class Skill(Struct, array_like=True):
    """Of rated games only."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0
    wins: int = 0

    @property
    def rating(self) -> int:
        """A cautious estimate that starts at 0, scaled to look like a familiar rating."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


class Tally(Struct):
    """Of the games that ended at `since` or later, by user."""

    since: float
    games: dict[int, int] = {}
    wins: dict[int, int] = {}
    skills: dict[int, Skill] = {}
    # Of the games in which members played against each other, rated or not.
    contests: dict[int, int] = {}
    contests_won: dict[int, int] = {}

    def add(self, game: Sequence[Outcome]) -> None:
        rated = [each for each in game if each.is_rated]
        _count(game, self.games, self.wins)
        if rated[1:] or len({each.place for each in game}) > 1:  # Teammates share a place.
            _count(game, self.contests, self.contests_won)
        if len(rated) < 2:  # It was not rated, or the others have had their data deleted.
            return
        skills = [self.skills.setdefault(each.user_id, Skill()) for each in rated]
        teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in skills]
        after = _MODEL.rate(teams, ranks=[each.place for each in rated])
        for each, skill, (rating,) in zip(rated, skills, after, strict=True):
            # The model adds up a duel with each rival. Their mean makes a game weigh the same at any table.
            skill.mu += (rating.mu - skill.mu) / (len(rated) - 1)
            skill.sigma = sqrt(skill.sigma**2 + (rating.sigma**2 - skill.sigma**2) / (len(rated) - 1))
            skill.games += 1
            skill.wins += each.place == 0


def _count(game: Sequence[Outcome], games: dict[int, int], wins: dict[int, int]) -> None:
    for each in game:
        games[each.user_id] = games.get(each.user_id, 0) + 1
        wins[each.user_id] = wins.get(each.user_id, 0) + (each.place == 0)


class Sheet(Struct):
    """`last` is when the latest game in it ended, and its table."""

    tallies: list[Tally] = []
    last: tuple[float, int] = (-1.0, 0)

    def since(self, start: float) -> Tally:
        return next(tally for tally in self.tallies if tally.since == start)

    def can_take(self, outcomes: Sequence[Outcome], starts: Collection[float]) -> bool:
        """Whether these come after all that it holds, and it has missed no game of any period."""
        kept = {tally.since for tally in self.tallies}
        first = outcomes[0][:2] if outcomes else (inf, 0)
        return first > self.last and all(start in kept or start > self.last[0] for start in starts)

    def take(self, outcomes: Sequence[Outcome], starts: Collection[float]) -> None:
        kept = {tally.since: tally for tally in self.tallies}
        self.tallies = [kept.get(start) or Tally(start) for start in starts]
        for key, rows in groupby(outcomes, key=lambda each: (each.ended_at, each.table_id)):
            self.last, game = key, list(rows)
            for tally in self.tallies:
                if game[0].ended_at >= tally.since:
                    tally.add(game)


async def sheet_of(store: Store, guild_id: int, game: str, starts: Collection[float] = ()) -> Sheet:
    """Up to date, with a tally for all time and from each of `starts`. With none, it keeps those it has."""
    version, stored = await store.tallies.load(guild_id, game)
    sheet = _read(stored)
    wanted = {ALL_TIME, *(starts or (tally.since for tally in (sheet or Sheet()).tallies))}
    outcomes = await store.tallies.untallied_outcomes(guild_id, game) if sheet else []
    if sheet and await store.tallies.version(guild_id, game) != version:
        return await sheet_of(store, guild_id, game, starts)  # Another process has taken games off the list.
    if sheet and sheet.can_take(outcomes, wanted):
        done = {each.table_id for each in outcomes}
    else:
        # In this order, a game that ends between the two reads is seen to be out of order the next time.
        done = set(await store.tallies.untallied_tables(guild_id, game))
        sheet, outcomes = Sheet(), await store.tallies.all_outcomes(guild_id, game)
    await asyncio.to_thread(sheet.take, outcomes, wanted)
    if outcomes or done:
        with suppress(Conflict):  # Another process was first, or someone's data has just been deleted.
            await store.tallies.save(guild_id, game, version, msgspec.json.encode(sheet), done)
    return sheet


def _read(stored: bytes | None) -> Sheet | None:
    with suppress(msgspec.DecodeError, UnicodeDecodeError):  # A damaged one is worked out again.
        return msgspec.json.decode(stored or b"", type=Sheet)
    return None
