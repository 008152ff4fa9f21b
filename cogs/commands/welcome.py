"""The one post that Igor makes unasked, on joining a server, and `/help`."""

from discord import app_commands

from cogs.commands.house_rules.first_steps import first_steps_page
from cogs.commands.house_rules.rule_scopes import admin
from cogs.interactions.reply import Reply
from cogs.interactions.router import on
from cogs.interactions.services import BaseCog, Interaction
from cogs.messages.welcome import commands_page, help_button, help_page
from cogs.ui.ids import Act


class Welcome(BaseCog):
    @app_commands.command(name="help", description="Meet Igor, start playing, and see every command.")
    async def help_command(self, interaction: Interaction) -> None:
        async with self.services.answer(interaction) as reply:
            await self.help(reply)

    @on(Act.HELP)
    async def help(self, reply: Reply) -> None:
        await reply.show(help_page(is_admin=reply.interaction.permissions.manage_guild))

    @on(Act.COMMANDS)
    async def list_commands(self, reply: Reply) -> None:
        await reply.show(commands_page())

    @on(Act.SET_UP)
    async def set_up(self, reply: Reply) -> None:
        admin(reply)
        await reply.show(first_steps_page(help_button()))
