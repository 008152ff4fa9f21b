"""`/houserules`."""

import discord
from discord import app_commands

from bot.games.protocol import Refusal
from bot.host.house_rules import RULES, TABLE, TITLES, changed
from bot.wording import ENGLISH
from cogs.commands.house_rules.files import Files
from cogs.commands.house_rules.history import History
from cogs.commands.house_rules.home import home_page
from cogs.commands.house_rules.ids import MODAL_STEPS, Id
from cogs.commands.house_rules.pages import group_page
from cogs.commands.house_rules.places import NOT_HERE, read_in_server, within_server
from cogs.commands.house_rules.presets import Presets
from cogs.commands.house_rules.rule_scopes import admin, scope_at
from cogs.commands.house_rules.setting import Suggestions, find_rule, suggest_rules, suggest_values
from cogs.commands.house_rules.steps import take_step
from cogs.interactions.reply import Ack, Reply
from cogs.interactions.router import on
from cogs.interactions.services import BaseCog, Interaction, Services


class HouseRulesCog(BaseCog):
    group = app_commands.Group(
        name="houserules",
        description="Set this server's house rules.",
        default_permissions=discord.Permissions(manage_guild=True),
    )

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.files, self.history = Files(self.host), History(self.host, services.names)
        for handlers in (self.files, self.history, Presets(self.host)):
            services.router.add(handlers)

    @group.command(
        name="panel", description="See and change every house rule, keep presets, and try them out."
    )
    @app_commands.describe(rules="Go straight to one game's rules, or to the table rules")
    @app_commands.choices(
        rules=[app_commands.Choice(name=ENGLISH(title), value=key) for key, title in TITLES.items()]
    )
    async def panel_command(self, interaction: Interaction, rules: str | None = None) -> None:
        async with self.services.answer(interaction) as reply:
            await (self.sheet(reply, rules) if rules else self.home(reply))

    @group.command(name="set", description="Change one house rule for new games in this server.")
    @app_commands.describe(rule="Which rule: type to search", value="Its new value")
    async def set_command(self, interaction: Interaction, rule: str, value: str) -> None:
        async with self.services.answer(interaction) as reply:
            admin(reply)
            key = find_rule(rule, reply.language)
            scope = await scope_at(self.host, reply, key.partition(".")[0])
            values = {RULES[key].key: read_in_server(interaction.guild, RULES[key], value, reply.language)}
            if (
                scope.section == TABLE
                and within_server(interaction.guild, changed(scope.rules, values), scope.rules)[1]
            ):
                raise Refusal(NOT_HERE)
            await reply.show(group_page(await scope.set(values), RULES[key].group))

    @set_command.autocomplete("rule")
    async def rules_like(self, interaction: Interaction, typed: str) -> Suggestions:
        return await suggest_rules(interaction, typed, await self.services.language_of(interaction))

    @set_command.autocomplete("value")
    async def values_like(self, interaction: Interaction, typed: str) -> Suggestions:
        return await suggest_values(interaction, typed, await self.services.language_of(interaction))

    @group.command(name="export", description="Get this server's house rules as a file.")
    async def export_command(self, interaction: Interaction) -> None:
        async with self.services.answer(interaction) as reply:
            await self.files.export(reply, "")

    @group.command(
        name="import", description="Load house rules from a file. I show the changes and ask first."
    )
    @app_commands.describe(file="A house-rules file, such as one from /houserules export")
    async def import_command(self, interaction: Interaction, file: discord.Attachment) -> None:
        async with self.services.answer(interaction) as reply:
            await self.files.offer(reply, file)

    @group.command(name="history", description="See who changed which house rule and when, and go back.")
    async def history_command(self, interaction: Interaction) -> None:
        async with self.services.answer(interaction) as reply:
            await self.history.show(reply, 0)

    @on(Id.HOME)
    async def home(self, reply: Reply) -> None:
        await reply.show(home_page(await self.host.house_rules.of(admin(reply).guild_id)))

    @on(Id.SHEET)
    async def sheet(self, reply: Reply, place: str) -> None:
        await reply.show((await scope_at(self.host, reply, place)).page())

    @on(Id.EDIT, Ack.NONE)
    async def edit(self, reply: Reply, place: str, step: str, key: str) -> None:
        await reply.acknowledge(Ack.NONE if step in MODAL_STEPS else Ack.PRIVATE)
        await take_step(reply, await scope_at(self.host, reply, place), step, key)
