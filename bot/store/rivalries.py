"""How each member has fared against each other member and computer player, as running totals."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from bot.store.base import Queries
from bot.store.driver import Statement
from bot.store.results import ResultRow


class Rivalry(NamedTuple):
    """A win is finishing ahead. The rival is a member, with no `computer`, or a strength, with no id."""

    user_id: int
    guild_id: int
    game: str
    rival_id: int
    computer: str
    wins: int
    losses: int
    draws: int

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws


_COLUMNS = ", ".join(Rivalry._fields)
_ADD = f"""
    INSERT INTO rivalries ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (user_id, guild_id, rival_id, computer, game) DO UPDATE SET
    wins = rivalries.wins + excluded.wins, losses = rivalries.losses + excluded.losses,
    draws = rivalries.draws + excluded.draws"""


def count_rivalries(results: Sequence[ResultRow], computer_places: Mapping[str, int]) -> Statement:
    """Takes in one game."""
    rivals = [(row.user_id, "", row.place) for row in results]
    rivals += [(0, str(strength), place) for strength, place in computer_places.items()]
    rows = [
        (me.user_id, me.guild_id, me.game, id, computer, *_outcome(me.place, place))
        for me in results
        for id, computer, place in rivals
        if id != me.user_id
    ]
    return Statement(_ADD, rows)


def _outcome(mine: int, theirs: int) -> tuple[int, int, int]:
    return int(mine < theirs), int(mine > theirs), int(mine == theirs)


class Rivalries(Queries):
    async def between(self, guild_id: int, users: Collection[int], rivals: Collection[int]) -> list[Rivalry]:
        """In every game. The rival 0 stands for all the computer players."""
        sql = f"""
            SELECT {_COLUMNS} FROM rivalries WHERE user_id IN ({", ".join("?" * len(users))})
            AND guild_id = ? AND rival_id IN ({", ".join("?" * len(rivals))})"""
        return [Rivalry(*row) for row in await self._fetch(sql, *users, guild_id, *rivals)]

    async def of_person(self, user_id: int) -> list[Rivalry]:
        sql = f"SELECT {_COLUMNS} FROM rivalries WHERE user_id = ? ORDER BY guild_id, game, computer, wins"
        return [Rivalry(*row) for row in await self._fetch(sql, user_id)]
