"""A member's own tables and seats: `/games`, `/leave`, and seats that change hands."""

from discord import app_commands

from bot.games.protocol import Refusal
from bot.host.tables import Status, Table, seats
from bot.wording import say
from cogs.commands.open_seats import MOST_LISTED, with_open_seats
from cogs.commands.pace_options import quiet_hours_warning
from cogs.commands.panels import Panels
from cogs.commands.which_table import one_of, tables_here
from cogs.interactions.reply import Ack, Reply
from cogs.interactions.router import on
from cogs.interactions.services import BaseCog, Interaction
from cogs.messages.confirmations import about_table, leaving_question
from cogs.messages.daily import unfinished_page
from cogs.messages.listing import leaving_page, my_games_page
from cogs.messages.tournament.player_pages import with_events
from cogs.ui.ids import Act, component_id

MOST_ENTRIES = 4  # Games, events and open seats, on one phone screen.


class Tables(BaseCog):
    @app_commands.command(description="List your games in this server, those waiting for you first.")
    async def games(self, interaction: Interaction) -> None:
        async with self.services.answer(interaction) as reply:
            await self.my_games(reply, 0)

    @on(Act.MY_GAMES)
    async def my_games(self, reply: Reply, page: int) -> None:
        actor = reply.actor
        tables, events = await self.host.tables.of_member(actor), await self.host.tournaments.of_member(actor)
        games = my_games_page(tables, actor.id, page)
        if events:
            games = with_events(games if tables else None, events, actor.id)
        elif not tables and (daily := await self.host.dailies.unfinished(actor)):
            games = unfinished_page(daily)
        room = min(MOST_LISTED, max(1, MOST_ENTRIES - len(tables) - len(events)))
        await reply.show(await with_open_seats(self.host, reply, games, room))

    @app_commands.command(
        description="Give up your seat in this game. The computer plays on with your cards."
    )
    async def leave(self, interaction: Interaction) -> None:
        async with self.services.answer(interaction) as reply:
            here = [each for each in await tables_here(self.host, reply) if reply.actor.id in each.members]
            if not here:  # From anywhere, since a game's own channel may be locked, or hidden from them.
                await self.games_to_leave(reply, 0)
            elif table := await one_of(reply, here, _id_to_leave):
                await self.ask_to_leave(reply, table.id)

    @on(Act.GAMES_TO_LEAVE)
    async def games_to_leave(self, reply: Reply, page: int) -> None:
        await reply.show(leaving_page(await self.host.tables.of_member(reply.actor), reply.actor.id, page))

    @on(Act.ASK_TO_LEAVE)
    async def ask_to_leave(self, reply: Reply, table_id: int) -> None:
        reader = await self.host.tables.read(table_id, reply.actor)
        if not reader.table.is_open or reply.actor.id not in reader.table.members:
            raise Refusal(say("You no longer have a seat at that table."))
        if reader.table.status is Status.LOBBY:
            await self.host.tables.act(table_id, reply.actor, seats.leave, Status.LOBBY)
            await reply.show(about_table(reader, say("You have left the lobby.")))
        else:
            await reply.show(leaving_question(reader))

    @on(Act.LEAVE)
    async def confirm_leave(self, reply: Reply, table_id: int) -> None:
        await self.host.tables.act(table_id, reply.actor, seats.leave, Status.PLAYING)
        await reply.say(say("You have left the game. Do come again!"))

    @on(Act.CANCEL)
    async def cancel(self, reply: Reply) -> None:
        await reply.say(say("Right you are. Nothing has changed."))

    @on(Act.ASK_FOR_SEAT, Ack.QUIET)
    async def ask_for_seat(self, reply: Reply, table_id: int, seat: int) -> None:
        table = await self.host.tables.act(table_id, reply.actor, seats.ask_for_seat, seat)
        if warning := await quiet_hours_warning(self.host, table, reply.actor.id):
            await reply.aside(warning)

    @on(Act.ANSWER, Ack.QUIET)
    async def answer(self, reply: Reply, table_id: int, asker: int, agreed: bool) -> None:
        await self.host.tables.act(table_id, reply.actor, seats.answer_request, asker, agreed)

    @on(Act.HAND_OVER_SEAT)
    async def hand_over(self, reply: Reply, table_id: int, seat: int) -> None:
        await self.host.tables.act(table_id, reply.actor, seats.hand_over, seat)
        await Panels(self.services).show_current(reply, table_id)

    @on(Act.COME_BACK_SEAT)
    async def come_back(self, reply: Reply, table_id: int, seat: int) -> None:
        await self.host.tables.act(table_id, reply.actor, seats.come_back, seat)
        await self.host.tables.play_computers(table_id)  # If everyone was away, others' turns may come first.
        await Panels(self.services).show_current(reply, table_id)


def _id_to_leave(table: Table) -> str:
    return component_id(Act.ASK_TO_LEAVE, table.id)
