"""`/stats`: my record and rivals, the server's leaderboards and champions, and an admin's say in them."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TypeVar

import discord
from discord import app_commands

from bot.games.protocol import Refusal
from bot.host.people import Actor
from bot.host.stats import Period
from bot.wording import say
from cogs.commands import stats_pages as pages
from cogs.commands.looking import GAME_CHOICES
from cogs.games.registry import game_called
from cogs.interactions.names import named
from cogs.interactions.reply import Reply
from cogs.interactions.router import on
from cogs.interactions.services import BaseCog, Interaction
from cogs.ui.ids import Act, component_id, number_in
from cogs.ui.pages import page_turners

T = TypeVar("T")


class Stats(BaseCog):
    @app_commands.command(
        name="stats", description="Your wins, your album of creatures, your rivals, and the leaderboard."
    )
    @app_commands.describe(
        game="Which game; leave it out for the one you play most", member="Whom to see your record against"
    )
    @app_commands.choices(game=GAME_CHOICES)
    async def stats_command(
        self, interaction: Interaction, game: str | None = None, member: discord.User | None = None
    ) -> None:
        async with self.services.answer(interaction) as reply:
            stats, actor = self.host.stats, reply.actor
            game_key = game or (await stats.most_played(actor.guild_id, actor.id)).key
            if member and member.id != actor.id:
                await self._show_rival(reply, game_key, member.id)
                return
            has_seasons = (await stats.season(actor.guild_id)).number > 1
            await self.stats_of(reply, game_key, Period.SEASON if has_seasons else Period.ALL_TIME)

    @on(Act.STATS)
    async def stats(self, reply: Reply, game_key: str) -> None:
        await self.stats_of(reply, game_key, Period.ALL_TIME)

    @on(Act.STATS_OF)
    async def stats_of(self, reply: Reply, game_key: str, period_key: str) -> None:
        game, period, actor = game_called(game_key), _period(period_key), reply.actor
        season = await self.host.stats.season(actor.guild_id)
        standing = await self.host.stats.standing(actor.guild_id, actor.id, game, period)
        names = await self._names(actor, (rank.user for rank in pages.ranks_shown(standing.ranks, actor.id)))
        is_admin = reply.interaction.permissions.manage_guild
        await reply.show(pages.stats_page(game, period, season, standing, actor, names, is_admin))

    @on(Act.RIVALS)
    async def rivals(self, reply: Reply, game_key: str) -> None:
        records = await self.host.stats.rivals.against_computers(reply.actor.guild_id, reply.actor.id)
        await reply.show(pages.rivals_page(game_called(game_key), records))

    @on(Act.PICK_RIVAL)
    async def pick_rival(self, reply: Reply, game_key: str) -> None:
        if not (user := number_in(reply.value)) or user == reply.actor.id:
            raise Refusal(say("Pick someone else from the list."))
        await self._show_rival(reply, game_key, user)

    @on(Act.CHAMPIONS)
    async def champions(self, reply: Reply, game_key: str, page: int) -> None:
        game, actor = game_called(game_key), reply.actor
        titles = pages.by_season(await self.host.stats.champions(actor.guild_id, game))
        shown, page, count = _page_of(titles, page, pages.SEASONS_A_PAGE)
        names = await self._names(actor, pages.ids_named(shown))
        await reply.show(pages.champions_page(game, shown, names, page, count))

    @on(Act.MANAGE_STATS)
    async def manage(self, reply: Reply, game_key: str, period_key: str, page: int) -> None:
        await self._show_tools(reply, game_key, period_key, page)

    @on(Act.HIDE)
    async def hide(self, reply: Reply, game_key: str, period_key: str, menu: int) -> None:
        name = await self._set_hidden(reply, True)
        await self._show_tools(reply, game_key, period_key, news=say("**{name}** is now hidden.", name=name))

    @on(Act.UNHIDE)
    async def unhide(self, reply: Reply, game_key: str, period_key: str) -> None:
        name = await self._set_hidden(reply, False)
        await self._show_tools(reply, game_key, period_key, news=say("**{name}** is shown again.", name=name))

    @on(Act.ASK_TO_END_SEASON)
    async def ask_to_end_season(self, reply: Reply, game_key: str, season: int) -> None:
        game, actor = game_called(game_key), _admin(reply)
        titles = pages.by_season(await self.host.stats.leaders(actor.guild_id, season))
        names = await self._names(actor, pages.ids_named(titles))
        await reply.show(pages.new_season_question(game, season, titles, names))

    @on(Act.END_SEASON)
    async def end_season(self, reply: Reply, game_key: str, season: int) -> None:
        game, actor = game_called(game_key), _admin(reply)
        titles = pages.by_season(await self.host.stats.end_season(actor.guild_id, season))
        names = await self._names(actor, pages.ids_named(titles))
        await reply.show(pages.new_season_page(game, season + 1, titles, names))

    async def _show_rival(self, reply: Reply, game_key: str, user: int) -> None:
        actor, igor = reply.actor, self.services.client.user
        if igor and user == igor.id:
            await self.rivals(reply, game_key)
            return
        records = await self.host.stats.rivals.against(actor.guild_id, actor.id, user)
        names = await self._names(actor, [user])
        await reply.show(
            pages.rival_page(game_called(game_key), records, named(actor.id, names), named(user, names))
        )

    async def _set_hidden(self, reply: Reply, is_hidden: bool) -> str:
        """Returns the name of whoever was picked."""
        actor = _admin(reply)
        if (user := number_in(reply.value)) is None:
            raise Refusal(say("Pick someone from the list."))
        await self.host.stats.set_hidden(actor.guild_id, user, is_hidden)
        return named(user, await self._names(actor, [user]))

    async def _show_tools(
        self, reply: Reply, game_key: str, period_key: str, page: int = 0, news: str | None = None
    ) -> None:
        actor, stats = _admin(reply), self.host.stats
        game, period = game_called(game_key), _period(period_key)
        standing = await stats.standing(actor.guild_id, actor.id, game, period)
        leaders = [rank.user for rank in standing.ranks[: pages.LEADERS_SHOWN]]
        hidden, page, count = _page_of(await stats.hidden(actor.guild_id), page, pages.HIDDEN_A_PAGE)
        turners = page_turners(page, count, partial(component_id, Act.MANAGE_STATS, game.key, period))
        season, names = await stats.season(actor.guild_id), await self._names(actor, [*leaders, *hidden])
        await reply.show(pages.manage_page(game, period, season, leaders, hidden, names, turners, news))

    async def _names(self, actor: Actor, users: Iterable[int]) -> dict[int, str]:
        others = [user for user in users if user != actor.id]
        return await self.services.names.of(actor.guild_id, others) | {actor.id: actor.name}


def _admin(reply: Reply) -> Actor:
    if not reply.interaction.permissions.manage_guild:
        raise Refusal(say("It takes the **Manage Server** permission to manage seasons and the leaderboard."))
    return reply.actor


def _period(key: str) -> Period:
    return next((period for period in Period if period == key), Period.ALL_TIME)


def _page_of(items: Sequence[T], page: int, size: int) -> tuple[Sequence[T], int, int]:
    """The items, the number of the nearest page that there is, and how many there are."""
    count = max(1, -(-len(items) // size))
    page = min(page, count - 1)
    return items[page * size : (page + 1) * size], page, count
