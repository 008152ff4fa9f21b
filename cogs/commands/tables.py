"""Looking after tables: `/games`, `/leave`, `/table`, and seats that change hands."""

import discord
from discord import app_commands

from bot.games.protocol import Refusal
from bot.host.actions import manage, seats
from bot.host.model.pace import PACES
from bot.host.model.table import Status
from cogs.commands.finding import table_here, tables_here
from cogs.commands.lobbies import PACE_CHOICES
from cogs.interactions.reply import Ack, Reply
from cogs.interactions.router import on
from cogs.interactions.services import BaseCog, Interaction
from cogs.messages import text
from cogs.messages.controls import cancel_button
from cogs.messages.listing import all_tables_page, leaving_page, my_games_page
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import Page, button


class Tables(BaseCog):
    table = app_commands.Group(name="table", description="Look after the game in this channel.")

    @app_commands.command(description="List your games in this server, those waiting for you first.")
    async def games(self, interaction: Interaction) -> None:
        async with self.services.answer(interaction) as reply:
            await self.my_games(reply, 0)

    @on(Act.MY_GAMES)
    async def my_games(self, reply: Reply, page: int) -> None:
        await reply.show(my_games_page(await self.host.tables_of(reply.actor), reply.actor.id, page))

    @app_commands.command(
        description="Give up your seat in this game. The computer plays on with your cards."
    )
    async def leave(self, interaction: Interaction) -> None:
        async with self.services.answer(interaction) as reply:
            here = [each for each in await tables_here(self.host, reply) if reply.actor.id in each.members]
            if len(here) == 1:
                await self.ask_to_leave(reply, here[0].id)
            else:  # From anywhere, since a game's own channel may have been locked, or hidden from them.
                await reply.show(leaving_page(await self.host.tables_of(reply.actor), reply.actor.id, 0))

    @on(Act.GAMES_TO_LEAVE)
    async def games_to_leave(self, reply: Reply, page: int) -> None:
        await reply.show(leaving_page(await self.host.tables_of(reply.actor), reply.actor.id, page))

    @on(Act.ASK_TO_LEAVE)
    async def ask_to_leave(self, reply: Reply, table_id: int) -> None:
        table = (await self.host.read(table_id, reply.actor)).table
        if not table.is_open or reply.actor.id not in table.members:
            raise Refusal("You no longer have a seat at that table.")
        if table.status is Status.LOBBY:
            await self.host.act(table.id, reply.actor, seats.leave, Status.LOBBY)
            await reply.say("You have left the lobby.")
            return
        then = (
            "The table will close."
            if table.is_solo
            else "The computer takes your seat for good, and it counts as last place. "
            "If you only need a break, press **Play for me** on your panel instead."
        )
        yes = button("Leave the game", component_id(Act.LEAVE, table.id), style="danger")
        await reply.show(Page(f"Leave **{text.title_of(table)}**? {then}", [[yes, cancel_button("Stay")]]))

    @on(Act.LEAVE)
    async def confirm_leave(self, reply: Reply, table_id: int) -> None:
        await self.host.act(table_id, reply.actor, seats.leave, Status.PLAYING)
        await reply.say("You have left the game. Do come again!")

    @on(Act.CANCEL)
    async def cancel(self, reply: Reply) -> None:
        await reply.say("Right you are. Nothing has changed.")

    @on(Act.ASK_FOR_SEAT, Ack.QUIET)
    async def ask_for_seat(self, reply: Reply, table_id: int, seat: int) -> None:
        await self.host.sit(table_id, reply.actor, seats.ask_for_seat, seat)

    @on(Act.ANSWER, Ack.QUIET)
    async def answer(self, reply: Reply, table_id: int, asker: int, agreed: bool) -> None:
        await self.host.act(table_id, reply.actor, seats.answer_request, asker, agreed)

    @table.command(description="Remind whoever the game is waiting for.")
    async def nudge(self, interaction: Interaction) -> None:
        async with self.services.answer(interaction) as reply:
            await self.host.act((await table_here(self.host, reply)).id, reply.actor, manage.nudge)
            await reply.say("Nudged!")

    @table.command(description="Have the computer play this one turn for someone who is taking too long.")
    @app_commands.describe(player="Whom to skip; leave it out for everyone who is late")
    async def skip(self, interaction: Interaction, player: discord.User | None = None) -> None:
        async with self.services.answer(interaction) as reply:
            table = await table_here(self.host, reply)
            await self.host.act_with_clock(table.id, reply.actor, manage.skip, player.id if player else None)
            await reply.say("Skipped.")

    @table.command(description="Give the seat of someone who has vanished to the computer, or a newcomer.")
    @app_commands.describe(player="Whose seat to free")
    async def replace(self, interaction: Interaction, player: discord.User) -> None:
        async with self.services.answer(interaction) as reply:
            await self.host.act_with_clock(
                (await table_here(self.host, reply)).id, reply.actor, manage.replace, player.id
            )
            await reply.say("The computer has the seat, and anyone new to the table can ask for it.")

    @table.command(description="Change how long each turn may take.")
    @app_commands.describe(pace="The new pace")
    @app_commands.choices(pace=PACE_CHOICES)
    async def pace(self, interaction: Interaction, pace: str) -> None:
        async with self.services.answer(interaction) as reply:
            await self.host.act(
                (await table_here(self.host, reply)).id, reply.actor, manage.set_pace, PACES[pace]
            )
            await reply.say("The pace is changed.")

    @table.command(description="Pause the game and its clock.")
    async def pause(self, interaction: Interaction) -> None:
        async with self.services.answer(interaction) as reply:
            await self.host.act((await table_here(self.host, reply)).id, reply.actor, manage.pause)
            await reply.say("Paused.")

    @table.command(description="Carry on with a paused game.")
    async def resume(self, interaction: Interaction) -> None:
        async with self.services.answer(interaction) as reply:
            await self.host.act((await table_here(self.host, reply)).id, reply.actor, manage.resume)
            await reply.say("Resumed.")

    @table.command(description="End the game with no winner. Asks first.")
    async def end(self, interaction: Interaction) -> None:
        async with self.services.answer(interaction) as reply:
            table = await table_here(self.host, reply)
            table.require_opener(reply.actor)
            yes = button("End the game", component_id(Act.END, table.id), style="danger")
            question = f"End **{text.title_of(table)}** for everyone, with no winner? This can't be undone."
            await reply.show(Page(question, [[yes, cancel_button("Keep playing")]]))

    @on(Act.END)
    async def confirm_end(self, reply: Reply, table_id: int) -> None:
        await self.host.act(table_id, reply.actor, manage.end)
        await reply.say("The game is ended.")

    @table.command(name="list", description="For moderators: list every open table in this server.")
    async def list_tables(self, interaction: Interaction) -> None:
        async with self.services.answer(interaction) as reply:
            await self.all_tables(reply, 0)

    @on(Act.ALL_TABLES)
    async def all_tables(self, reply: Reply, page: int) -> None:
        if not reply.actor.is_moderator:
            raise Refusal("That list is for moderators (Manage Messages). `/games` lists your own.")
        await reply.show(all_tables_page(await self.host.tables_in(reply.actor.guild_id), page))
