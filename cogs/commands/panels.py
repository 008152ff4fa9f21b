"""Choosing which panel a member sees next, and gathering what it is made from."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from bot.games.protocol import Refusal, Seat
from bot.host.people import Actor
from bot.host.tables import Status, Table, TableReader, play
from bot.wording import Channel, Language, joined, say
from cogs.commands.which_table import bring_back_lobby
from cogs.interactions.reply import Reply
from cogs.interactions.services import Services
from cogs.messages import daily
from cogs.messages.controls import play_button
from cogs.messages.notice_words import why_closed
from cogs.messages.notices import vacant_seat_buttons
from cogs.messages.panel_buttons import next_game_button
from cogs.messages.panel_page import PanelExtras, panel_page, pass_page, resting_page
from cogs.messages.seat_context import SeatContext, showing_of, sight_of
from cogs.messages.turn_post import board_page
from cogs.ui import access
from cogs.ui.pages import Page
from cogs.ui.phrases import paragraph
from cogs.ui.screens import Hint, Screen

UNEXPLAINED = say(
    "Discord won't let me post here. Try again in a while, or ask an admin to check my permissions."
)


class Panels:
    """Builds the panel that a member should see now."""

    def __init__(self, services: Services) -> None:
        self._services, self._host = services, services.host

    async def read(self, reply: Reply, table_id: int) -> tuple[TableReader, str]:
        """The table, and why the bot cannot post there if so. A press tells what the bot may do now."""
        reader = await self._host.tables.read(table_id, reply.actor)
        table, interaction = reader.table, reply.interaction
        if reply.channel_id != reader.posts_in or not (table.clocks.block or table.status is Status.PLAYING):
            return reader, ""
        cause = access.obstacle(interaction.app_permissions, interaction.channel)
        if await access.keep_in_step(self._host, table, cause[0] if cause else None):
            # Only a post shows that Discord lets the bot in.
            reader = await self._services.once_posted(table_id)
        return reader, _why_blocked(reader.table, reply)

    async def show_current(self, reply: Reply, table_id: int) -> None:
        reader, note = await self.read(reply, table_id)
        await bring_back_lobby(self._services, reader.table)
        await reply.show(await self.current(reader, reply.actor, note=note))

    async def seat_context(self, reader: TableReader, actor: Actor, seat: Seat) -> SeatContext:
        if seat not in reader.table.seats_of(actor.id):
            raise Refusal(say("That button belongs to someone else's seat."))
        if not reader.has_begun:
            raise Refusal(say("This game hasn't started yet."))
        known = await reader.seat_view(seat)
        return SeatContext(
            reader, seat, actor, known, sight_of(reader, seat, known, Language(actor.language))
        )

    async def current(
        self,
        reader: TableReader,
        actor: Actor,
        *,
        holding: Seat | None = None,
        note: str = "",
        after_turn: bool = False,
    ) -> Page:
        """Where this member's play stands. `holding` is the seat whose player has the device, if known."""
        table, member = reader.table, actor.id
        if table.closed_for:
            return Page(why_closed(table.closed_for))
        if table.daily_id and table.result:
            return await self._daily_result(reader, table.daily_id, actor)
        if not reader.has_begun:
            return Page(
                note or say("This game hasn't started yet. Its lobby has the buttons to join and to start.")
            )
        if not table.seats_of(member):
            board = board_page(reader)
            watching = "👀 " + say(
                "You have no seat here, but do watch! `/{game}` starts a game of your own.",
                game=table.terms.game_key,
            )
            rows = [*board.rows, vacant_seat_buttons(table, member)]
            return Page(paragraph(watching, board.text), rows, board.picture, showing=showing_of(reader))
        if watcher := await self._in_pictures(reader, actor, holding if after_turn else None):
            return await self.start_of(watcher, PanelExtras(note=note))
        context = await self.seat_context(reader, actor, _next_seat(table, member, holding))
        next_game = await self._next_game(table, actor) if after_turn and not context.is_up else None
        if context.is_hand_secret and after_turn and not context.is_up:
            return resting_page(reader, member, note, next_game)
        if context.is_hand_secret and context.seat != holding:
            return pass_page(reader, member, context.seat, note)
        return await self.start_of(context, PanelExtras(note=note, next_game=next_game))

    async def _in_pictures(self, reader: TableReader, actor: Actor, mover: Seat | None) -> SeatContext | None:
        """A guest who cannot read and has something to see: the finale, or the swap that they just sealed."""
        table = reader.table
        for seat in table.seats_of(actor.id):
            if table.players[seat].is_pictures_only and (table.result or seat == mover):
                context = await self.seat_context(reader, actor, seat)
                if context.sight.is_pictures_only and (table.result or context.has_sealed):
                    return context
        return None

    async def start_of(self, context: SeatContext, extras: PanelExtras | None = None) -> Page:
        """The first screen of the seat's present decision."""
        context = await self._opened(context)
        screen = context.presenter.press(context.sight, "")
        assert isinstance(screen, Screen)
        is_fresh = not context.table.players[context.seat].is_mid_turn
        return await self.step(context, screen, replace(extras or PanelExtras(), with_recap=is_fresh))

    async def at(self, context: SeatContext, code: str, hint: Hint | None = None, note: str = "") -> Page:
        """The screen that `code` stands for, or the first one if it no longer gives a screen."""
        with suppress(Refusal):
            if code and isinstance(screen := context.presenter.press(context.sight, code), Screen):
                return await self.step(context, screen, PanelExtras(code=code, hint=hint, note=note))
        return await self.start_of(context, PanelExtras(hint=hint, note=note))

    async def step(self, context: SeatContext, screen: Screen, extras: PanelExtras) -> Page:
        is_guest = context.table.players[context.seat].is_guest
        is_new = is_guest or await context.reader.is_first_game(context.actor.id)
        table, seat = context.table, context.seat
        page = panel_page(context, screen, replace(extras, with_tip=is_new))
        if context.alerts:
            await self._host.tables.act(table.id, context.actor, play.mark_read, seat, table.log.events)
        return page

    async def carry_on(self, reply: Reply, table: Table, holding: Seat | None) -> None:
        """After a turn, or the deal: let the computers move, then show what is next, below their posts."""
        actor = reply.actor
        show_next = partial(self.current, actor=actor, holding=holding, after_turn=holding is not None)
        if table.computer_to_move is not None:
            if holding is not None:
                await reply.show(
                    Page(
                        "🧪 " + say("Done! The computer is thinking…"), [[play_button(table, say("Refresh"))]]
                    )
                )
            await self._host.tables.play_computers(table.id)
        reader = await self._host.tables.read(table.id)
        if table.daily_id:  # There are no posts to follow.
            await reply.show(await show_next(reader))
            return
        if reader.table.result:
            await reply.show(await self._the_end(reader, reply))
        elif actor.id in reader.table.members_at(reader.table.awaited_people):
            reader = await self._services.once_posted(table.id)
            await reply.show_below(await show_next(reader, note=_why_blocked(reader.table, reply)))
            return
        elif holding is not None or reply.is_on_private_message:
            await reply.show(await show_next(reader))
        # A post that is refused takes its ping with it, so only the mover can know that the game has stopped.
        reader = await self._services.once_posted(table.id)
        if why := _why_blocked(reader.table, reply):
            await reply.show(await show_next(reader, note=why))

    async def _the_end(self, reader: TableReader, reply: Reply) -> Page:
        next_game = await self._next_game(reader.table, reply.actor)
        words = (
            say("That's the end! The result is in the channel.")
            if reply.channel_id == reader.posts_in
            else say("That's the end! The result is in {channel}.", channel=Channel(reader.posts_in))
        )
        page = Page("🏁 " + words, [[next_game_button(next_game)]] if next_game else [])
        if watcher := await self._in_pictures(reader, reply.actor, None):
            return replace(page, picture=(await self.start_of(watcher)).picture)
        return page

    async def _daily_result(self, reader: TableReader, daily_id: int, actor: Actor) -> Page:
        standing = await self._host.dailies.standing(daily_id, actor)
        go = standing.go_of(actor.id)
        assert go is not None
        return daily.result_page(reader, standing, go, self._host.world.now())

    async def _next_game(self, table: Table, actor: Actor) -> Table | None:
        """The most pressing of the other tables that wait for this member."""
        others = await self._host.tables.of_member(actor, but=table.id)
        return next((other for other in others if other.waiting_for(actor.id)), None)

    async def _opened(self, context: SeatContext) -> SeatContext:
        """The seat once it has made any move that opening its turn stands for."""
        table, seat, actor = context.table, context.seat, context.actor
        if not context.is_up or table.game.opening_move(context.known.view) is None:
            return context
        await self._host.tables.act(table.id, actor, play.open_turn, seat)
        return await self.seat_context(await self._host.tables.read(table.id), actor, seat)


def _why_blocked(table: Table, reply: Reply) -> str:
    if not table.clocks.block:
        return ""
    cause = access.obstacle(reply.interaction.app_permissions, reply.interaction.channel)
    paused = say("This game is paused.") if table.is_open else say("I can't post the result yet.")
    why = cause[1] if cause else access.advice_in_private_thread(reply.interaction.channel)
    return joined(" ", [paused, why or UNEXPLAINED])


def _next_seat(table: Table, member: int, holding: Seat | None) -> Seat:
    """An awaited seat before any other; among equals, whoever has the device, and then the member."""
    awaited = table.awaited_people
    return min(
        table.seats_of(member),
        key=lambda seat: (seat not in awaited, seat != holding, table.players[seat].is_guest),
    )
