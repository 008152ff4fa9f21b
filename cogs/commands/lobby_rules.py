"""Picking and adjusting the house rules of one table, in its lobby."""

from collections.abc import Mapping
from typing import Any

from bot.games.protocol import Refusal
from bot.host.host import Host
from bot.host.house_rules import ServerRules, differences
from bot.host.people import Actor
from bot.host.tables import Status, Table, adjust, lobby
from bot.wording import say
from cogs.commands.house_rules.ids import MODAL_STEPS, EditorAction, Id
from cogs.commands.house_rules.pages import first_page, preset_choice, preset_menus, reset_all_button
from cogs.commands.house_rules.steps import take_step
from cogs.commands.house_rules.wording import Note, arrow, done
from cogs.interactions.reply import Ack, Reply
from cogs.interactions.router import on
from cogs.interactions.services import BaseCog
from cogs.messages import text
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import Page, button


class LobbyScope:
    title, warnings, note = say("Rules for this table"), "", Note()

    def __init__(self, host: Host, actor: Actor, server: ServerRules, table: Table) -> None:
        self.host, self.actor, self.server, self.table = host, actor, server, table
        self.section = table.game.key

    @property
    def rules(self) -> Any:
        return self.table.codec.rules(self.table.terms.rules)

    def id_for(self, step: EditorAction, key: str = "") -> str:
        return component_id(Id.ADJUST, self.table.id, step, key)

    def page(self) -> Page:
        table = self.table
        choices = [
            preset_choice(
                each,
                is_default=index == 0,
                is_selected=(each.name, each.rules) == (table.terms.preset, self.rules),
            )
            for index, each in enumerate(self.server.offers(table.game))
        ]
        presets = preset_menus(
            choices, [component_id(Act.PICK_PRESET, table.id, number) for number in (0, 1)]
        )
        lead = say(
            "This table plays by **{preset}** rules. Pick a preset, or change any rule.",
            preset=text.preset_name(table),
        )
        back = button(say("Table options"), component_id(Act.OPTIONS, table.id), "◀️")
        return first_page(self, "📜 " + self.title, lead, presets, [[reset_all_button(self), back]])

    async def set(self, values: Mapping[str, Any]) -> "LobbyScope":
        return self._after(await self.host.tables.act(self.table.id, self.actor, adjust, values))

    async def pick(self, key: str) -> Page:
        offer = self.server.preset(self.table.game, key)
        table = await self.host.tables.act(
            self.table.id, self.actor, lobby.set_rules, offer.name, offer.rules
        )
        return LobbyScope(self.host, self.actor, self.server, table).page()

    def _after(self, table: Table) -> "LobbyScope":
        scope = LobbyScope(self.host, self.actor, self.server, table)
        changes = [arrow(each) for each in differences(self.rules, scope.rules)]
        scope.note = done(changes, say("Saved for this table alone."))
        return scope


class LobbyRules(BaseCog):
    @on(Act.LOBBY_RULES)
    async def show(self, reply: Reply, table_id: int) -> None:
        await reply.show((await self._scope(reply, table_id)).page())

    @on(Act.PICK_PRESET)
    async def pick(self, reply: Reply, table_id: int, _menu: int) -> None:
        await reply.show(await (await self._scope(reply, table_id)).pick(reply.value))

    @on(Id.ADJUST, Ack.NONE)
    async def adjust(self, reply: Reply, table_id: int, step: str, key: str) -> None:
        await reply.acknowledge(Ack.NONE if step in MODAL_STEPS else Ack.PRIVATE)
        await take_step(reply, await self._scope(reply, table_id), step, key)

    async def _scope(self, reply: Reply, table_id: int) -> LobbyScope:
        table = (await self.host.tables.read(table_id, reply.actor)).table
        server = await self.host.house_rules.of(table.guild_id)
        table.require_opener(reply.actor)
        if table.status is not Status.LOBBY:
            raise Refusal(
                say("This lobby is no longer open, and a game keeps the rules that it started with.")
            )
        if table.terms.is_locked or server.is_locked(table.game):
            raise Refusal(lobby.LOCKED)
        return LobbyScope(self.host, reply.actor, server, table)
