"""`/daily`, and the buttons of its pages. The game itself is played on the usual panel."""

from functools import partial

from discord import app_commands

from bot.games.house_rules import preset_rules
from bot.host.daily import Invitation
from bot.wording import layout, say
from cogs.commands.panels import Panels
from cogs.games.registry import game_called
from cogs.interactions.reply import Reply
from cogs.interactions.router import on
from cogs.interactions.services import BaseCog, Interaction
from cogs.messages import daily as pages
from cogs.messages.lesson_page import lesson_page
from cogs.ui import access
from cogs.ui.ids import Act, component_id


class Daily(BaseCog):
    @app_commands.command(
        description="Play today's deal, the same for everyone here, against two computer players."
    )
    async def daily(self, interaction: Interaction) -> None:
        async with self.services.answer(interaction) as reply:
            await self.current(reply)

    @on(Act.DAILY)
    async def current(self, reply: Reply) -> None:
        if isinstance(current := await self.host.dailies.current(reply.actor), Invitation):
            await reply.show(pages.invitation_page(current))
        else:
            await self._show_table(reply, current)

    @on(Act.BEGIN_DAILY)
    async def begin(self, reply: Reply) -> None:
        await self._show_table(reply, await self.host.dailies.begin(reply.actor, reply.interaction.id))

    @on(Act.DAILY_RULES)
    async def rules(self, reply: Reply, game_key: str, page: int) -> None:
        rules = preset_rules(game := game_called(game_key))
        id_for = partial(component_id, Act.DAILY_RULES, game.key)
        await reply.show(
            lesson_page(game, rules, game.settled(rules, True), page, id_for, [pages.daily_button()])
        )

    @on(Act.DAILY_RESULTS)
    async def results(self, reply: Reply, daily_id: int, page: int) -> None:
        standing = await self.host.dailies.standing(daily_id, reply.actor)
        (page, shown), go = pages.on_page(standing, page), standing.go_of(reply.actor.id)
        assert go is not None
        await reply.show(
            pages.results_page(standing, go, page, await self.host.dailies.final_views(standing, shown))
        )

    @on(Act.SHOW_DAILY)
    async def show_everyone(self, reply: Reply, daily_id: int) -> None:
        rules = (await self.host.house_rules.of(reply.actor.guild_id)).table
        channels = rules.channels
        if channels and rules.daily_channel and rules.daily_channel not in channels:
            channels = (*channels, rules.daily_channel)
        access.require_may_show(reply.interaction, channels)
        await self.host.dailies.boast(daily_id, reply.actor, reply.channel_id, rules)
        await reply.aside(layout("📣 {}", say("Your result is in the channel. It gives nothing away.")))

    async def _show_table(self, reply: Reply, table_id: int) -> None:
        await self.host.tables.play_computers(table_id)
        await Panels(self.services).show_current(reply, table_id)
