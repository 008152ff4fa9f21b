"""Taking a turn: `/hand`, Play, and every button of the private panel."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from discord import app_commands
from msgspec.structs import replace

from bot.games.protocol import MOST_SEATS, Refusal, Seat
from bot.host.engine import NoSuchRecord
from bot.host.tables import PlanOutcome, Status, lobby, play, seats
from bot.wording import say
from cogs.commands.panels import Panels
from cogs.commands.which_table import NO_GAME, is_playing, tables_here
from cogs.interactions.reply import Reply
from cogs.interactions.router import on
from cogs.interactions.services import BaseCog, Interaction, Services
from cogs.messages.closer_page import closer_page
from cogs.messages.listing import my_games_page
from cogs.messages.options_page import options_page
from cogs.messages.panel_buttons import resume_button
from cogs.messages.panel_page import PanelExtras, more_page, pass_page
from cogs.messages.seat_context import SeatContext
from cogs.ui import promises
from cogs.ui.ids import Act
from cogs.ui.screens import Menu, Moves, Planned, Screen


class Playing(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.panels = Panels(services)

    @app_commands.command(description="Open your private panel: see your hand and take your turn.")
    async def hand(self, interaction: Interaction) -> None:
        async with self.services.answer(interaction) as reply:
            here = await tables_here(self.host, reply, is_playing)
            mine = await self.host.tables.of_member(reply.actor)
            tables = [table for table in here if reply.actor.id in table.members] or mine
            if not tables:
                daily = await self.host.dailies.unfinished(reply.actor)
                tables = [daily] if daily else here
            if not tables:
                raise Refusal(NO_GAME)
            if tables[1:]:
                await reply.show(my_games_page(mine, reply.actor.id, page=0))
            else:
                await self.open(reply, tables[0].id)

    @on(Act.PLAY, is_play=True)
    @on(Act.REOPEN, is_play=True)
    @on(Act.HAND_OVER, is_play=True)  # Only on private panels of release 1.
    async def open(self, reply: Reply, table_id: int) -> None:
        await self.panels.show_current(reply, table_id)

    @on(Act.PASS_TO, is_play=True)
    async def pass_to(self, reply: Reply, table_id: int, seat: int) -> None:
        reader, note = await self.panels.read(reply, table_id)
        context = await self.panels.seat_context(reader, reply.actor, seat)
        await reply.show(pass_page(reader, context.actor.id, seat, note))

    @on(Act.SEAT, is_play=True)
    async def take_device(self, reply: Reply, table_id: int, seat: int) -> None:
        reader, note = await self.panels.read(reply, table_id)
        context = await self.panels.seat_context(reader, reply.actor, seat)
        await reply.show(await self.panels.start_of(context, PanelExtras(note=note)))

    @on(Act.CHOOSE, is_play=True)
    @on(Act.FOLLOW_HINT, is_play=True)
    async def choose(self, reply: Reply, table_id: int, seat: int, decision: int, code: str) -> None:
        code += ",".join(reply.values)
        await self._press(reply, table_id, seat, decision, partial(self._follow, reply, code))

    @on(Act.HINT, is_play=True)
    async def hint(self, reply: Reply, table_id: int, seat: int, decision: int) -> None:
        await self.hint_at(reply, table_id, seat, decision, "")

    @on(Act.HINT_AT, is_play=True)
    async def hint_at(self, reply: Reply, table_id: int, seat: int, decision: int, code: str) -> None:
        async def advise(context: SeatContext) -> None:
            if not context.can_have_hint:
                raise Refusal(say("There's no hint just now."))
            presenter, sight, move = context.presenter, context.sight, await context.reader.advice(seat)
            hint = presenter.hint(sight, move)
            shown = code or hint.screen
            onward = promises.sealed(presenter, sight, _onward(context, shown, hint.code), move)
            await reply.show(await self.panels.at(context, shown, replace(hint, code=onward)))

        await self._press(reply, table_id, seat, decision, advise)

    @on(Act.UNDO, is_play=True)
    async def undo(self, reply: Reply, table_id: int, seat: int, decision: int) -> None:
        async def take_back(context: SeatContext) -> None:
            table = await self.host.tables.act(table_id, reply.actor, play.take_back, seat, decision)
            # Once a turn is over, a shared device may already be in the next player's hands.
            if context.is_hand_secret and table.posts != context.table.posts:
                await reply.show(pass_page(await self.host.tables.read(table_id), reply.actor.id, seat))
            else:
                await self._show_start(reply, table_id, seat)

        # Undo is also on the page that covers a shared device, where anyone could press it.
        await self._press(reply, table_id, seat, decision, take_back, has_device=False)

    @on(Act.PLAY_PLAN, is_play=True)
    async def play_plan(self, reply: Reply, table_id: int, seat: int, decision: int) -> None:
        async def play_it(context: SeatContext) -> None:
            reader, known = context.reader, context.known
            if (move := reader.planned_move_due(seat, known)) is None:
                raise Refusal(say("Your plan can't be played just now."))
            if reader.plan_outcome(seat, known) is PlanOutcome.ENDS_GAME:  # Its preview says so, and asks.
                hint = context.presenter.hint(context.sight, move)
                await reply.show(await self.panels.at(context, hint.screen or hint.code))
            else:
                await self._make(reply, context, [move])

        await self._press(reply, table_id, seat, decision, play_it)

    @on(Act.PLAN_AT_ONCE, is_play=True)
    async def plan_at_once(self, reply: Reply, table_id: int, seat: int, decision: int, is_on: bool) -> None:
        async def ask_for_it(_: SeatContext) -> None:
            table = await self.host.tables.act(
                table_id, reply.actor, play.plan_at_once, seat, decision, is_on
            )
            if table.players[seat].is_automatic:
                await self.panels.carry_on(reply, table, holding=seat)
            else:
                await self._show_start(reply, table_id, seat)

        await self._press(reply, table_id, seat, decision, ask_for_it)

    @on(Act.DROP_PLAN, is_play=True)
    async def drop_plan(self, reply: Reply, table_id: int, seat: int, decision: int) -> None:
        async def drop(_: SeatContext) -> None:
            await self.host.tables.act(table_id, reply.actor, play.drop_plan, seat, decision)
            await self._show_start(reply, table_id, seat)

        await self._press(reply, table_id, seat, decision, drop)

    @on(Act.MORE, is_play=True)
    async def more(
        self, reply: Reply, table_id: int, seat: int, decision: int, subject: int, code: str
    ) -> None:
        context, code = await self._looking(reply, table_id, seat, decision, code)
        await reply.show(more_page(context, code, subject))

    @on(Act.RESUME, is_play=True)
    async def resume(self, reply: Reply, table_id: int, seat: int, decision: int, code: str) -> None:
        context, code = await self._looking(reply, table_id, seat, decision, code)
        if context.table.closed_for or (
            context.has_guests and decision != context.table.players[seat].decision
        ):
            await self.open(reply, table_id)
        else:
            await reply.show(await self.panels.at(context, code))

    @on(Act.PICTURES_ONLY, is_play=True)
    async def pictures_only(self, reply: Reply, table_id: int, seat: int, decision: int, is_on: bool) -> None:
        await self.host.tables.act(table_id, reply.actor, lobby.set_pictures_only, seat, is_on)
        await self.resume(reply, table_id, seat, decision, "")

    @on(Act.CLOSER_AT)
    async def closer(
        self, reply: Reply, table_id: int, seat: int, decision: int, subject: int, as_text: bool, code: str
    ) -> None:
        context, code = await self._looking(reply, table_id, seat, decision, code)
        known = context.known.view
        page = closer_page(
            context.reader,
            subject if subject < len(context.table.players) else seat,
            as_text,
            lambda other, as_text: context.id_of(Act.CLOSER_AT, other, as_text, code),
            [resume_button(context, code)],
            known if context.presenter.is_last_look(known) else context.reader.public_view,
        )
        await reply.show(replace(page, showing=context.showing))

    @on(Act.COME_BACK)
    async def come_back(self, reply: Reply, table_id: int) -> None:
        await self.host.tables.act(table_id, reply.actor, seats.come_back)
        await self.host.tables.play_computers(table_id)  # If everyone was away, others' turns may come first.
        await self.open(reply, table_id)

    @on(Act.OPEN_HANDS)
    async def open_hands(self, reply: Reply, table_id: int, is_open: bool) -> None:
        table = await self.host.tables.act(table_id, reply.actor, lobby.set_open_hands, is_open)
        if table.status is Status.LOBBY:
            await reply.show(options_page(table, reply.actor))
        else:
            await self.open(reply, table_id)

    async def _press(
        self,
        reply: Reply,
        table_id: int,
        seat: int,
        decision: int,
        answer: Callable[[SeatContext], Awaitable[None]],
        *,
        has_device: bool = True,
    ) -> None:
        """Answer a press that decides for a seat: afresh, if another move overtakes it."""
        for tries_left in reversed(range(MOST_SEATS)):
            reader, note = await self.panels.read(reply, table_id)
            try:
                play.check_press(reader.table, reply.actor, seat, decision)
                await answer(await self.panels.seat_context(reader, reply.actor, seat))
            except NoSuchRecord:
                raise
            except Refusal as refusal:
                if tries_left and isinstance(refusal, play.Overtaken):
                    continue
                await self._refuse(reply, table_id, seat if has_device else None, note or str(refusal))
            return

    async def _follow(self, reply: Reply, sealed: str, context: SeatContext) -> None:
        """Do what one of the game's own codes stands for, unless that is no longer what it promised."""
        table, seat, presenter, sight = context.table, context.seat, context.presenter, context.sight
        match outcome := presenter.press(sight, code := promises.unsealed(sealed)):
            case _ if promises.is_broken(presenter, sight, sealed, outcome):
                before = promises.step_before(presenter, sight, code)
                await reply.show(await self.panels.at(context, before, note=promises.BROKEN))
            case Screen():
                await reply.show(await self.panels.step(context, outcome, PanelExtras(code=code)))
            case Planned(move=move):
                await self.host.tables.act(
                    table.id, reply.actor, play.plan, seat, table.players[seat].decision, move
                )
                await self._show_start(reply, table.id, seat)
            case _:
                await self._make(reply, context, outcome.moves if isinstance(outcome, Moves) else [outcome])

    async def _make(self, reply: Reply, context: SeatContext, moves: Sequence[Any]) -> None:
        before, seat = context.table, context.seat
        decision = before.players[seat].decision
        table = await self.host.tables.act(
            before.id, reply.actor, play.make_moves, seat, decision, moves, seen=before.log.moves
        )
        if table.players[seat].is_mid_turn:
            await self._show_start(reply, table.id, seat)
        else:
            await self.panels.carry_on(reply, table, holding=seat)

    async def _show_start(self, reply: Reply, table_id: int, seat: int) -> None:
        context = await self.panels.seat_context(await self.host.tables.read(table_id), reply.actor, seat)
        await reply.show(await self.panels.start_of(context))

    async def _looking(
        self, reply: Reply, table_id: int, seat: int, decision: int, code: str
    ) -> tuple[SeatContext, str]:
        """For a press that changes nothing. A half-made choice is dropped once its decision is past."""
        context = await self.panels.seat_context(
            await self.host.tables.read(table_id, reply.actor), reply.actor, seat
        )
        return context, code if decision == context.table.players[seat].decision else ""

    async def _refuse(self, reply: Reply, table_id: int, holding: Seat | None, why: str) -> None:
        reader = await self.host.tables.read(table_id)
        if not reader.has_begun or not reader.table.seats_of(reply.actor.id):
            raise Refusal(why)
        await reply.show(await self.panels.current(reader, reply.actor, holding=holding, note=why))


def _onward(context: SeatContext, shown: str, hinted: str) -> str:
    """The code of Do that. On the very step that asks about the hint's move, it is the answer yes."""
    with suppress(Refusal):
        here, there = (context.presenter.press(context.sight, code) for code in (shown, hinted))
        if isinstance(here, Screen) and isinstance(there, Screen) and here.rows == there.rows:
            buttons = [each for row in here.rows if not isinstance(row, Menu) for each in row]
            return next((each.code for each in buttons if each.style == "go"), hinted)
    return hinted
