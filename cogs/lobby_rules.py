"""Picking the house rules of one table, in its lobby."""

from bot.host import lobby
from bot.host.house_rules.server import rules_of
from cogs import text
from cogs.ids import Act, component_id
from cogs.lab import LabCog
from cogs.pages import Page, menu
from cogs.reply import Reply
from cogs.router import on
from cogs.screens import Choice


class LobbyRules(LabCog):
    @on(Act.LOBBY_RULES)
    async def show(self, reply: Reply, table_id: int) -> None:
        table = (await self.host.look(table_id, reply.actor)).table
        offers = (await rules_of(self.host.store, table.guild_id)).offers(table.game)
        choices = [
            Choice(
                each.name, each.name, about=text.plain(each.about, 100), selected=each.name == table.preset
            )
            for each in offers
        ]
        await reply.show(
            Page(
                "📜 **House rules** for this table.",
                [[menu("Pick a preset", component_id(Act.PICK_PRESET, table_id), choices)]],
            )
        )

    @on(Act.PICK_PRESET)
    async def pick(self, reply: Reply, table_id: int) -> None:
        table = (await self.host.look(table_id, reply.actor)).table
        offer = (await rules_of(self.host.store, table.guild_id)).offer(table.game, reply.value)
        await self.host.act(table_id, reply.actor, lobby.set_rules, offer.name, offer.rules)
        await self.show(reply, table_id)
