"""Looking without touching: `/board`, Look closer, History and `/rules`."""

import asyncio
from functools import partial

from discord import app_commands
from msgspec.structs import replace

from bot.games.protocol import Refusal
from bot.games.registry import GAMES
from bot.host.durations import DAY
from bot.host.tables import Status, Table, TableReader, manage
from bot.wording import Channel, Code, declared, joined, layout, say
from cogs.commands.which_table import bring_back_lobby, go_to_button, one_of, table_meant, tables_here
from cogs.games.registry import FRONTENDS, game_called
from cogs.interactions.reply import Reply
from cogs.interactions.router import on
from cogs.interactions.services import BaseCog, Interaction
from cogs.messages.closer_page import closer_page
from cogs.messages.controls import history_button, open_button, play_button
from cogs.messages.final_post import film_page, scores_page, story_page
from cogs.messages.history_page import hidden_page, history_page, is_hidden, log_page, log_text
from cogs.messages.lesson_page import lesson_page
from cogs.messages.lobby_post import lobby_page
from cogs.messages.seat_context import showing_of
from cogs.messages.turn_post import board_page
from cogs.ui.ids import LATEST, Act, component_id
from cogs.ui.pages import Control, Page, button

GAME_CHOICES = [app_commands.Choice(name=game.title, value=key) for key, game in GAMES.items()]


class Looking(BaseCog):
    @app_commands.command(description="See the table as it stands now.")
    async def board(self, interaction: Interaction) -> None:
        async with self.services.answer(interaction) as reply:
            if ended := await self._ended_game_meant(reply):
                await self.history(reply, ended.id, LATEST, False)
            elif table := await table_meant(self.host, reply, lambda each: component_id(Act.BOARD, each.id)):
                await self.whole_table(reply, table.id)

    @on(Act.BOARD)
    async def whole_table(self, reply: Reply, table_id: int) -> None:
        reader = await self.host.tables.read(table_id, reply.actor)
        if not reader.has_begun:
            await bring_back_lobby(self.services, reader.table)
            way_there = await go_to_button(self.host, reader.table.guild_id, table_id, reader.table.home_id)
            await reply.show(Page(lobby_page(reader.table).text, [[way_there]]))
            return
        page, row = board_page(reader), [history_button(reader.table)]
        if _is_playing(reader.table, reply) and not reader.table.daily_id:
            row.append(button(say("Show everyone"), component_id(Act.SHOW_ALL, table_id), "📣"))
        await reply.show(replace(page, rows=[*page.rows, row], showing=showing_of(reader)))

    @on(Act.HISTORY)
    async def history(self, reply: Reply, table_id: int, position: int, onward: bool) -> None:
        reader = await self._begun(reply, table_id)
        ways = _way_back(reader.table, reply)
        if is_hidden(reader):
            await reply.show(hidden_page(ways))
            return
        # There may be nothing that way, if the turn that a button was made for has been taken back.
        entry = await reader.entry_near(position, onward=onward)
        if not (entry := entry or await reader.entry_near(position, onward=not onward)):
            raise Refusal(say("I can't read this game's history."))
        is_latest = await reader.entry_near(entry.position + 1, onward=True) is None
        await reply.show(history_page(reader, entry, is_latest, ways))

    @on(Act.LOG_FILE)
    async def log_file(self, reply: Reply, table_id: int) -> None:
        async def page() -> Page:
            reader = await self._begun(reply, table_id)
            if is_hidden(reader):
                return hidden_page(_way_back(reader.table, reply))
            file = await asyncio.to_thread(log_text, reader, await reader.entries(), reply.language)
            return log_page(reader, file)

        await reply.show_slow(page)

    @on(Act.SHOW_ALL)
    async def show_everyone(self, reply: Reply, table_id: int) -> None:
        table = await self.host.tables.act(table_id, reply.actor, manage.show)
        if table.clocks.block:
            await reply.say(say("I can't post in this game just now. I'll show the table as soon as I can."))
        else:
            await reply.say(
                say(
                    "There you are: the table is back in {channel}.",
                    channel=Channel(table.channel_id or table.home_id),
                )
            )

    @on(Act.CLOSER)
    async def closer(self, reply: Reply, table_id: int, seat: int, as_text: bool) -> None:
        reader = await self._begun(reply, table_id)
        table = reader.table
        if seat not in range(len(table.players)):
            seat = (table.seats_of(reply.actor.id) or table.awaited or [0])[0]
        ways = [*_way_back(table, reply), button(say("Whole table"), component_id(Act.BOARD, table_id), "🗺️")]
        view, showing = reader.public_view, showing_of(reader)
        presenter, own = FRONTENDS[table.terms.game_key].presenter, table.seats_of(reply.actor.id)
        # A last look is one seat's, so not for a shared device. As a panel, it closes when Play is pressed.
        if len(own) == 1 and presenter.is_dark(view):
            known = (await reader.seat_view(own[0])).view
            if presenter.is_last_look(known):
                view, showing = known, showing_of(reader, is_panel=True)
        page = closer_page(reader, seat, as_text, partial(component_id, Act.CLOSER, table_id), ways, view)
        await reply.show(replace(page, showing=showing))

    @on(Act.STORY)
    async def story(self, reply: Reply, table_id: int) -> None:
        reader = await self._finished(reply, table_id)
        await reply.show(story_page(reader.table, reader.public_view))

    @on(Act.SCORES)
    async def scores(self, reply: Reply, table_id: int) -> None:
        reader = await self._finished(reply, table_id)
        await reply.show(scores_page(reader.table, reader.public_view))

    @on(Act.FILM)
    async def film(self, reply: Reply, table_id: int) -> None:
        async def page() -> Page:
            reader = await self._finished(reply, table_id)
            return film_page(reader.table, await reader.history(), reply.actor.id)

        await reply.show_slow(page)

    @app_commands.command(name="rules", description="Learn a game in a minute, with pictures.")
    @app_commands.describe(game="Which game; leave it out for the one in this channel")
    @app_commands.choices(game=GAME_CHOICES)
    async def rules_command(self, interaction: Interaction, game: str | None = None) -> None:
        async with self.services.answer(interaction) as reply:

            def fits(table: Table) -> bool:
                return game in (None, table.terms.game_key)

            if tables := list(filter(fits, await tables_here(self.host, reply, fits))):
                if table := await one_of(reply, tables, _id_of_rules):
                    await self.rules(reply, table.id, table.terms.game_key, 0)
            elif game:
                await self.rules(reply, 0, game, 0)
            else:
                await reply.show(_which_game())

    @on(Act.RULES)
    async def rules(self, reply: Reply, table_id: int, game_key: str, page: int) -> None:
        reader = await self.host.tables.read(table_id, reply.actor) if table_id else None
        game = reader.table.game if reader else game_called(game_key)
        rules = (
            reader.rules
            if reader
            else (await self.host.house_rules.of(reply.actor.guild_id)).offer(game, None).rules
        )
        settled = reader.table.settled_rules if reader and reader.table.status is not Status.LOBBY else rules
        ways = _way_back(reader.table, reply) if reader else [open_button(game.key, say("Play it"))]
        await reply.show(
            lesson_page(
                game, rules, settled, page, partial(component_id, Act.RULES, table_id, game.key), ways
            )
        )

    async def _ended_game_meant(self, reply: Reply) -> Table | None:
        """This channel's last game, unless one is on here, or it is old and the member plays elsewhere."""
        host, actor = self.host, reply.actor
        if await host.tables.at(actor.guild_id, reply.channel_id):
            return None
        table = await host.tables.last_game_at(actor.guild_id, reply.channel_id)
        is_old = table is not None and table.clocks.idle.reaches(DAY) < host.world.now()
        return None if is_old and await host.tables.of_member(actor) else table

    async def _begun(self, reply: Reply, table_id: int) -> TableReader:
        reader = await self.host.tables.read(table_id, reply.actor)
        if not reader.has_begun:
            raise Refusal(say("This game hasn't started yet."))
        return reader

    async def _finished(self, reply: Reply, table_id: int) -> TableReader:
        reader = await self._begun(reply, table_id)
        if reader.table.result is None:
            raise Refusal(say("That story is told when the game is over."))
        return reader


def _id_of_rules(table: Table) -> str:
    return component_id(Act.RULES, table.id, table.terms.game_key, 0)


def _is_playing(table: Table, reply: Reply) -> bool:
    return table.status is Status.PLAYING and reply.actor.id in table.members


def _way_back(table: Table, reply: Reply) -> list[Control]:
    return [play_button(table)] if _is_playing(table, reply) or table.daily_id else []


def _which_game() -> Page:
    words = [
        layout(
            "**{} {}** · {}\n{}",
            FRONTENDS[key].emoji,
            declared(game.title),
            Code(f"/{key}"),
            FRONTENDS[key].presenter.pitch,
        )
        for key, game in GAMES.items()
    ]
    rows = [
        [
            open_button(key, say("Play {game}", game=declared(game.title))),
            button(say("Learn {game}", game=declared(game.title)), component_id(Act.RULES, 0, key, 0), "📖"),
        ]
        for key, game in GAMES.items()
    ]
    return Page(joined("\n\n", [say("Welcome to the lab! Which game shall it be?"), *words]), rows)
