"""Records against other members and computer players, and who leads at a table."""

from msgspec import Struct

from bot.host.tables.model.table import Table
from bot.players.strengths import Strength
from bot.store.rivalries import Rivalry
from bot.store.store import Store

_COMPUTERS = 0


class Duel(Struct, frozen=True):
    """Two rivals' wins against each other. A member goes by their id."""

    rivals: tuple[int | Strength, int | Strength]
    wins: tuple[int, int]


class Lead(Struct, frozen=True):
    """Among more than two: whoever has most often finished ahead of the others. Nobody, if all are level."""

    leaders: list[int]


class Rivals:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def against(self, guild_id: int, user: int, rival: int) -> list[Rivalry]:
        """One for each game in which they have met."""
        return await self._store.rivalries.between(guild_id, [user], [rival])

    async def against_computers(self, guild_id: int, user: int) -> list[Rivalry]:
        """The weakest first."""
        found = await self.against(guild_id, user, _COMPUTERS)
        return [each for strength in Strength for each in found if each.computer == strength]

    async def lead_at(self, table: Table) -> Duel | Lead | None:
        """For a rematch's lobby, or the end of a game whose players had met before.

        Someone who is hidden from the leaderboard is not put on show here either.
        """
        users = table.members if table.result else table.lobby.expected
        if not users or table.fixture or not table.is_each_for_themselves:
            return None
        met = await self._store.rivalries.between(table.guild_id, users, users if users[1:] else [_COMPUTERS])
        met = [each for each in met if each.game == table.terms.game_key]
        if not users[1:]:
            strengths = {each.computer for each in table.players if each.computer and not each.is_vacated}
            met = [each for each in met if {each.computer} == strengths]
        had_met = any(each.games > bool(table.result) for each in met)
        if not had_met or set(users) & set(await self._store.seasons.hidden_in(table.guild_id)):
            return None
        if len(users) <= 2:
            first = min(met, key=lambda each: users.index(each.user_id))
            return Duel(
                (first.user_id, first.rival_id or Strength(first.computer)), (first.wins, first.losses)
            )
        margins = {
            user: sum(each.wins - each.losses for each in met if each.user_id == user) for user in users
        }
        return Lead([user for user in users if margins[user] == max(margins.values()) > 0])
