"""The album: looking through it, renaming a creature, and showing it or its film to everyone."""

from collections.abc import Awaitable, Callable
from functools import partial

from msgspec.structs import replace

from bot.games.protocol import Refusal
from bot.host.stats import Creature
from bot.wording import Language, say
from cogs.commands import album_pages as pages
from cogs.games.registry import game_called
from cogs.interactions.reply import Reply
from cogs.interactions.router import on
from cogs.interactions.services import BaseCog
from cogs.messages.final_post import film_page, show_film_button
from cogs.outbox.unqueued import post_at_once
from cogs.ui import access
from cogs.ui.ids import Act, number_in
from cogs.ui.pages import Drawn, Page


class Album(BaseCog):
    @on(Act.ALBUM)
    async def album(self, reply: Reply, table_id: int) -> None:
        stats, actor = self.host.stats, reply.actor
        if spread := await stats.album.open_at(actor, None if table_id == pages.NEWEST else table_id):
            await reply.show(pages.album_page(spread, actor))
        else:
            await reply.show(pages.empty_page((await stats.most_played(actor.guild_id, actor.id)).key))

    @on(Act.PICK_CREATURE)
    async def pick(self, reply: Reply) -> None:
        await self.album(reply, number_in(reply.value) or pages.NEWEST)

    @on(Act.BEST_CREATURE)
    async def best(self, reply: Reply, game_key: str) -> None:
        best = await self.host.stats.best(reply.actor.guild_id, reply.actor.id, game_called(game_key))
        await self.album(reply, best.table_id if best else pages.NEWEST)

    @on(Act.ASK_TO_RENAME)
    async def ask_to_rename(self, reply: Reply, table_id: int) -> None:
        await reply.show(pages.rename_page(await self._creature(reply, table_id), reply.actor))

    @on(Act.RENAME)
    async def rename(self, reply: Reply, table_id: int) -> None:
        names, number = pages.names_for(await self._creature(reply, table_id)), number_in(reply.value)
        if number is None or number >= len(names):
            raise Refusal(say("Pick a name from the list."))
        await self.host.stats.album.rename(reply.actor, table_id, number)
        await self.album(reply, table_id)

    @on(Act.ALBUM_FILM)
    async def film(self, reply: Reply, table_id: int) -> None:
        async def page() -> Page:
            rows = [[show_film_button(table_id), pages.back_to(table_id)]]
            return replace(await self._film(reply, table_id), rows=rows)

        await self._creature(reply, table_id)
        await reply.show_slow(page)

    @on(Act.SHOW_CREATURE)
    async def show_creature(self, reply: Reply, table_id: int) -> None:
        def draw(language: Language) -> Awaitable[Drawn]:
            page = replace(pages.portrait_post(creature, reply.actor), language=language)
            return self.services.renderer.finish_for(reply.actor.id, page)

        await self._show_everyone(reply, creature := await self._creature(reply, table_id), draw)

    @on(Act.SHOW_FILM)
    async def show_film(self, reply: Reply, table_id: int) -> None:
        async def page() -> Page:
            return pages.film_post(await self._film(reply, table_id), reply.actor)

        draw = partial(self.services.renderer.make_for, reply.actor.id, page)
        await self._show_everyone(reply, await self._creature(reply, table_id), draw)

    async def _creature(self, reply: Reply, table_id: int) -> Creature:
        """A game has results only once it is over, so nothing here can show one that is still dark."""
        return await self.host.stats.album.creature(reply.actor, table_id)

    async def _film(self, reply: Reply, table_id: int) -> Page:
        reader = await self.host.tables.read(table_id, reply.actor)
        return film_page(reader.table, await reader.history())

    async def _show_everyone(
        self, reply: Reply, creature: Creature, draw: Callable[[Language], Awaitable[Drawn]]
    ) -> None:
        actor, interaction = reply.actor, reply.interaction
        rules = (await self.host.house_rules.of(actor.guild_id)).table
        access.require_may_show(interaction, rules.channels)
        await self.host.stats.album.require_no_secret(creature)
        with self.host.stats.album.posting(actor, reply.channel_id, interaction.id):
            await post_at_once(interaction, await draw(Language(rules.language_for(actor.language))))
        await reply.aside("📣 " + say("There you are: everyone here can see it now."))
