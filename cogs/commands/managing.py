"""`/table`. Each command finds its table, and then does what the button of the same name does."""

from collections.abc import Callable

import discord
from discord import app_commands

from bot.games.protocol import Refusal
from bot.host.house_rules import pace_called
from bot.host.tables import Status, Table, ending, manage
from bot.wording import say
from cogs.commands.pace_options import HOURS_HELP, PACE_CHOICES, Hours, quiet_hours_warning
from cogs.commands.which_table import is_playing, table_meant
from cogs.interactions.reply import Reply
from cogs.interactions.router import on
from cogs.interactions.services import BaseCog, Interaction
from cogs.messages import text
from cogs.messages.confirmations import about_table, ending_page, replacing_question
from cogs.messages.listing import all_tables_page
from cogs.messages.pace_words import name_of, pace_code, pace_from
from cogs.messages.turn_post import EVERYONE_LATE
from cogs.ui.ids import Act, component_id
from cogs.ui.phrases import paragraph


class Managing(BaseCog):
    table = app_commands.Group(name="table", description="Look after the game in this channel.")

    async def _find(
        self, reply: Reply, act: Act, *arguments: int | str, fits: Callable[[Table], bool] | None = None
    ) -> Table | None:
        def id_for(table: Table) -> str:
            return component_id(act, table.id, *arguments)

        return await table_meant(self.host, reply, id_for, fits=fits, is_managing=True)

    async def _done(self, reply: Reply, table_id: int, words: str) -> None:
        await reply.show(about_table(await self.host.tables.read(table_id), words))

    @table.command(name="nudge", description="Remind whoever the game is waiting for.")
    async def nudge_command(self, interaction: Interaction) -> None:
        async with self.services.answer(interaction) as reply:
            if table := await self._find(reply, Act.NUDGE, fits=_has_playing(reply.actor.id)):
                await self.nudge(reply, table.id)

    @on(Act.NUDGE)
    async def nudge(self, reply: Reply, table_id: int) -> None:
        await self.host.tables.act(table_id, reply.actor, manage.nudge)
        # Always the same, since how someone takes their pings is their own business.
        words = say("Your nudge is on its way! Whether and when it pings is up to each player's settings.")
        await self._done(reply, table_id, "👉 " + words)

    @table.command(name="skip", description="Have the computer play this one turn for someone who is late.")
    @app_commands.describe(player="Whom to skip; leave it out for everyone else who is late")
    async def skip_command(self, interaction: Interaction, player: discord.User | None = None) -> None:
        async with self.services.answer(interaction) as reply:
            user, fits = (player.id, _has_playing(player.id)) if player else (EVERYONE_LATE, is_playing)
            if table := await self._find(reply, Act.SKIP, user, fits=fits):
                await self.skip(reply, table.id, user)

    @on(Act.SKIP)
    async def skip(self, reply: Reply, table_id: int, user: int) -> None:
        await self.host.tables.act(table_id, reply.actor, manage.skip, user or None)
        await self._done(reply, table_id, say("Skipped."))

    @table.command(
        name="replace",
        description="Give the seat of someone who has vanished to the computer, or a newcomer.",
    )
    @app_commands.describe(player="Whose seat to free")
    async def replace_command(self, interaction: Interaction, player: discord.User) -> None:
        async with self.services.answer(interaction) as reply:
            if table := await self._find(reply, Act.REPLACE, player.id, fits=_has_playing(player.id)):
                await self.replace(reply, table.id, player.id)

    @on(Act.REPLACE)
    async def replace(self, reply: Reply, table_id: int, user: int) -> None:
        await self.host.tables.act(table_id, reply.actor, manage.check_replacing, user)
        await reply.show(replacing_question(await self.host.tables.read(table_id), user))

    @on(Act.WARN)
    async def warn(self, reply: Reply, table_id: int, user: int) -> None:
        table = await self.host.tables.act(table_id, reply.actor, manage.warn, user)
        words = say(
            "I have posted a warning. If they aren't back {when}, use `/table replace` again.",
            when=text.when(manage.seat_kept_until(table, user) or 0),
        )
        await self._done(reply, table_id, words)

    @on(Act.FREE_SEAT)
    async def free_seat(self, reply: Reply, table_id: int, user: int) -> None:
        table = await self.host.tables.act(table_id, reply.actor, manage.replace, user)
        if table.is_open:
            words = say("The computer has the seat, and anyone new to the table can ask for it.")
        else:
            words = say("That was the last person at the table, so it is closed.")
        await self._done(reply, table_id, words)

    @table.command(name="pace", description="Change how long a turn, or the whole game, may take.")
    @app_commands.describe(pace="The new pace", hours=HOURS_HELP)
    @app_commands.choices(pace=PACE_CHOICES)
    async def pace_command(self, interaction: Interaction, pace: str, hours: Hours | None = None) -> None:
        async with self.services.answer(interaction) as reply:
            pace_called(pace, hours)  # A mistake is refused before they are asked which table.
            if table := await self._find(reply, Act.CHANGE_PACE, pace_code(pace, hours)):
                await self.pace(reply, table.id, pace_code(pace, hours))

    @on(Act.CHANGE_PACE)
    async def pace(self, reply: Reply, table_id: int, code: str) -> None:
        table = await self.host.tables.act(table_id, reply.actor, manage.set_pace, *pace_from(code))
        warning = await quiet_hours_warning(self.host, table, reply.actor.id)
        words = paragraph(say("The pace is changed. **{pace}.**", pace=name_of(table.pace)), warning)
        await self._done(reply, table_id, words)

    @table.command(name="pause", description="Pause the game and its clock.")
    async def pause_command(self, interaction: Interaction) -> None:
        async with self.services.answer(interaction) as reply:
            if table := await self._find(reply, Act.PAUSE, fits=is_playing):
                await self.pause(reply, table.id)

    @on(Act.PAUSE)
    async def pause(self, reply: Reply, table_id: int) -> None:
        await self.host.tables.act(table_id, reply.actor, manage.pause)
        await self._done(reply, table_id, say("Paused."))

    @table.command(name="resume", description="Carry on with a paused game.")
    async def resume_command(self, interaction: Interaction) -> None:
        async with self.services.answer(interaction) as reply:
            if table := await self._find(reply, Act.UNPAUSE, fits=lambda table: table.clocks.is_paused):
                await self.resume(reply, table.id)

    @on(Act.UNPAUSE)
    async def resume(self, reply: Reply, table_id: int) -> None:
        table = await self.host.tables.act(table_id, reply.actor, manage.resume)
        words = (
            say("The pause is over, but the game waits until I can post in it.")
            if table.clocks.block
            else say("Resumed.")
        )
        await self._done(reply, table_id, words)

    @table.command(name="end", description="End the game with no winner, or vote to. Asks first.")
    async def end_command(self, interaction: Interaction) -> None:
        async with self.services.answer(interaction) as reply:
            if table := await self._find(reply, Act.ASK_TO_END):
                await self.ask_to_end(reply, table.id)

    @on(Act.ASK_TO_END)
    async def ask_to_end(self, reply: Reply, table_id: int) -> None:
        reader = await self.host.tables.read(table_id, reply.actor)
        if not reader.table.is_open:
            raise Refusal(say("This game is already over."))
        table, actor = reader.table, reply.actor
        if not _has_playing(actor.id)(table) or (table.fixture and table.is_run_by(actor)):
            ending.require_may_end_alone(table, actor)
        elif not ending.may_end_alone(table, actor):
            ending.require_votable(table)
        await reply.show(ending_page(reader, actor, self.host.world.now()))

    @on(Act.END)
    async def end(self, reply: Reply, table_id: int) -> None:
        await self.host.tables.act(table_id, reply.actor, manage.end)
        await self._done(reply, table_id, say("The game is ended."))

    @on(Act.CLOSE_LOBBY)
    async def close_lobby(self, reply: Reply, table_id: int) -> None:
        await self.host.tables.act(table_id, reply.actor, ending.close_lobby)
        await self._done(reply, table_id, say("The lobby is closed."))

    @on(Act.VOTE_TO_END)
    async def vote(self, reply: Reply, table_id: int, to_end: bool) -> None:
        table = await self.host.tables.act(table_id, reply.actor, ending.vote, to_end)
        if not table.is_open:
            words = say("That makes a majority, so the game is ended.")
        else:
            words = (
                say("Your vote to end the game is in.")
                if to_end
                else say("Right you are: you want to play on.")
            )
        await self._done(reply, table_id, words)

    @table.command(name="list", description="For moderators: list every open table in this server.")
    async def list_command(self, interaction: Interaction) -> None:
        async with self.services.answer(interaction) as reply:
            await self.all_tables(reply, 0)

    @on(Act.ALL_TABLES)
    async def all_tables(self, reply: Reply, page: int) -> None:
        if not reply.actor.is_moderator:
            raise Refusal(say("That list is for moderators (Manage Messages). `/games` lists your own."))
        await reply.show(all_tables_page(await self.host.tables.in_channels(reply.actor.guild_id), page))


def _has_playing(user: int) -> Callable[[Table], bool]:
    return lambda table: table.status is Status.PLAYING and user in table.members
