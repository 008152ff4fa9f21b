"""Taking a turn: `/hand`, Play, and every button of the private panel."""

from typing import Any

from discord import app_commands

from bot.games.protocol import MOST_SEATS, Refusal
from bot.host.actions import lobby, play, seats
from bot.host.model.table import Status, Table
from bot.host.repository import NoSuchTable
from cogs.commands.finding import NO_GAME, bring_back_lobby, is_playing, tables_here
from cogs.commands.panels import Panels
from cogs.games.registry import FRONTENDS
from cogs.interactions.reply import Reply
from cogs.interactions.router import on
from cogs.interactions.services import BaseCog, Interaction, Services
from cogs.messages.confirmations import whose_seat_page
from cogs.messages.listing import my_games_page
from cogs.messages.options_page import options_page
from cogs.messages.panel_page import SeatContext, pass_page
from cogs.ui.ids import Act
from cogs.ui.screens import Moves, Planned, Screen


class Playing(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.panels = Panels(services)

    @app_commands.command(description="Open your private panel: see your hand and take your turn.")
    async def hand(self, interaction: Interaction) -> None:
        async with self.services.answer(interaction) as reply:
            here = await tables_here(self.host, reply, is_playing)
            mine = await self.host.tables_of(reply.actor)
            tables = [table for table in here if reply.actor.id in table.members] or mine or here
            if not tables:
                raise Refusal(NO_GAME)
            if tables[1:]:
                await reply.show(my_games_page(mine, reply.actor.id, page=0))
            else:
                await self.open(reply, tables[0].id)

    @on(Act.PLAY, is_play=True)
    async def open(self, reply: Reply, table_id: int) -> None:
        reader, note = await self.panels.read(reply, table_id)
        await bring_back_lobby(self.services, reader.table)
        await reply.show(await self.panels.current(reader, reply.actor, note=note))

    @on(Act.PASS_TO, is_play=True)
    async def pass_to(self, reply: Reply, table_id: int, seat: int) -> None:
        reader, note = await self.panels.read(reply, table_id)
        context = await self.panels.seat_context(reader, reply.actor, seat)
        await reply.show(pass_page(reader, context.member, seat, note))

    @on(Act.SEAT, is_play=True)
    async def take_device(self, reply: Reply, table_id: int, seat: int) -> None:
        reader, note = await self.panels.read(reply, table_id)
        await reply.show(
            await self.panels.start_of(await self.panels.seat_context(reader, reply.actor, seat), note=note)
        )

    @on(Act.CHOOSE, is_play=True)
    @on(Act.FOLLOW_HINT, is_play=True)
    async def choose(self, reply: Reply, table_id: int, seat: int, decision: int, code: str) -> None:
        code += ",".join(reply.values)
        for tries_left in reversed(range(MOST_SEATS)):
            reader, note = await self.panels.read(reply, table_id)
            try:
                play.check_press(reader.table, reply.actor, seat, decision)
                context = await self.panels.seat_context(reader, reply.actor, seat)
                outcome = FRONTENDS[reader.table.game_key].presenter.press(context.sight, code)
                if isinstance(outcome, Screen):
                    await reply.show(await self.panels.step(context, outcome))
                    return
                table = await self._save(context, outcome)
                break
            except NoSuchTable:
                raise
            except Refusal as refusal:
                if not (tries_left and isinstance(refusal, play.Overtaken)):
                    await self._refuse(reply, table_id, seat, note or str(refusal))
                    return
        if table.posts == reader.table.posts:  # Nothing to announce: the turn goes on.
            context = await self.panels.seat_context(await self.host.read(table_id), reply.actor, seat)
            await reply.show(await self.panels.start_of(context))
        else:
            await self.panels.carry_on(reply, table, holding=seat)

    async def _save(self, context: SeatContext, outcome: Any) -> Table:
        table, actor, seat = context.table, context.actor, context.seat
        decision = table.players[seat].decision
        if isinstance(outcome, Planned):
            return await self.host.act(table.id, actor, play.plan, seat, decision, outcome.move)
        moves = outcome.moves if isinstance(outcome, Moves) else [outcome]
        return await self.host.act(table.id, actor, play.make_moves, seat, decision, moves, seen=table.moves)

    @on(Act.HINT, is_play=True)
    async def hint(self, reply: Reply, table_id: int, seat: int, decision: int) -> None:
        reader, note = await self.panels.read(reply, table_id)
        try:
            play.check_press(reader.table, reply.actor, seat, decision)
            context = await self.panels.seat_context(reader, reply.actor, seat)
            if not context.can_have_hint:
                raise Refusal("There's no hint just now.")
        except Refusal as refusal:
            await self._refuse(reply, table_id, seat, note or str(refusal))
            return
        hint = FRONTENDS[reader.table.game_key].presenter.hint(context.sight, await reader.advice(seat))
        await reply.show(await self.panels.start_of(context, hint=hint))

    @on(Act.HAND_OVER)
    async def hand_over(self, reply: Reply, table_id: int) -> None:
        table = (await self.host.read(table_id, reply.actor)).table
        if len(table.seats_of(reply.actor.id)) > 1:  # The button doesn't say whose panel it was on.
            await reply.show(whose_seat_page(table, reply.actor.id))
            return
        await self.host.act(table_id, reply.actor, seats.hand_over)
        await self.open(reply, table_id)

    @on(Act.COME_BACK)
    async def come_back(self, reply: Reply, table_id: int) -> None:
        await self.host.act(table_id, reply.actor, seats.come_back)
        await self.host.play_computers(table_id)  # If everyone was away, others' turns may come first.
        await self.open(reply, table_id)

    @on(Act.OPEN_HANDS)
    async def open_hands(self, reply: Reply, table_id: int, is_open: bool) -> None:
        table = await self.host.act(table_id, reply.actor, lobby.set_open_hands, is_open)
        if table.status is Status.LOBBY:
            await reply.show(options_page(table, reply.actor))
        else:
            await self.open(reply, table_id)

    async def _refuse(self, reply: Reply, table_id: int, seat: int, why: str) -> None:
        reader = await self.host.read(table_id)
        if not reader.has_begun or not reader.table.seats_of(reply.actor.id):
            raise Refusal(why)
        await reply.show(await self.panels.current(reader, reply.actor, holding=seat, note=why))
