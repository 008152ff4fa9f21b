"""Choosing which panel a member sees next, and gathering what it is made from."""

from bot.games.protocol import Announce, Refusal, Seat
from bot.host.actions import play
from bot.host.model.table import Actor, Status, Table
from bot.host.services.outbox import Worn
from bot.host.services.table_reader import TableReader
from cogs.games.registry import FRONTENDS
from cogs.interactions.reply import Reply
from cogs.interactions.services import Services
from cogs.messages import text
from cogs.messages.controls import play_button
from cogs.messages.notices import vacant_seat_buttons, why_closed
from cogs.messages.panel_page import PanelExtras, SeatContext, panel_page, pass_page
from cogs.messages.turn_post import board_page
from cogs.outbox.delivery import latest
from cogs.ui import access
from cogs.ui.pages import Page
from cogs.ui.phrases import paragraph
from cogs.ui.screens import Hint, Screen

UNEXPLAINED = "Discord won't let me post here. Try again in a while, or ask an admin to check my permissions"


class Panels:
    """Builds the panel that a member should see now."""

    def __init__(self, services: Services) -> None:
        self._services, self._host = services, services.host

    async def read(self, reply: Reply, table_id: int) -> tuple[TableReader, str]:
        """The table, and why the bot cannot post there if so. A press tells what the bot may do now."""
        reader = await self._host.read(table_id, reply.actor)
        table, interaction = reader.table, reply.interaction
        if reply.channel_id != reader.posts_in or not (table.block or table.status is Status.PLAYING):
            return reader, ""
        cause = access.obstacle(interaction.app_permissions, interaction.channel)
        if await access.keep_in_step(self._host, table, cause[0] if cause else None):
            reader = await self._services.once_posted(
                table_id
            )  # Only a post shows that Discord lets the bot in.
        return reader, _why_blocked(reader.table, reply)

    async def seat_context(self, reader: TableReader, actor: Actor, seat: Seat) -> SeatContext:
        if seat not in reader.table.seats_of(actor.id):
            raise Refusal("That button belongs to someone else's seat.")
        if not reader.has_begun:
            raise Refusal("This game hasn't started yet.")
        return SeatContext(reader, seat, actor, await reader.seat_view(seat))

    async def current(
        self, reader: TableReader, actor: Actor, *, holding: Seat | None = None, note: str = ""
    ) -> Page:
        """Where this member's play stands. `holding` is the seat whose player has the device, if known."""
        table, member = reader.table, actor.id
        if table.closed_for:
            return Page(why_closed(table.closed_for))
        if not reader.has_begun:
            return Page(
                note or "This game hasn't started yet. Its lobby has the buttons to join and to start."
            )
        if not (seats := table.seats_of(member)):
            board = board_page(reader)
            watching = (
                f"👀 You have no seat here, but do watch! `/{table.game_key}` starts a game of your own."
            )
            rows = [*board.rows, vacant_seat_buttons(table, member)]
            return Page(paragraph(watching, board.text), rows, board.picture)
        context = await self.seat_context(reader, actor, _next_seat(table, member, holding))
        if len(seats) > 1 and context.seat != holding and (context.is_dark or member not in table.open_hands):
            return pass_page(reader, member, context.seat, note)
        return await self.start_of(context, note=note)

    async def start_of(self, context: SeatContext, *, note: str = "", hint: Hint | None = None) -> Page:
        """The first screen of the seat's present decision."""
        context = await self._opened(context)
        screen = FRONTENDS[context.table.game_key].presenter.press(context.sight, "")
        assert isinstance(screen, Screen)
        with_recap = not hint and not context.table.players[context.seat].untold
        return await self.step(context, screen, note=note, hint=hint, with_recap=with_recap)

    async def step(
        self,
        context: SeatContext,
        screen: Screen,
        *,
        note: str = "",
        hint: Hint | None = None,
        with_recap: bool = False,
    ) -> Page:
        is_new = context.table.players[context.seat].is_guest or await context.reader.is_first_game(
            context.member
        )
        last_day = await self._last_day(context.table) if context.is_dark else None
        extras = PanelExtras(note=note, with_recap=with_recap, with_tip=is_new, hint=hint, last_day=last_day)
        return panel_page(context, screen, extras)

    async def carry_on(self, reply: Reply, table: Table, holding: Seat | None) -> None:
        """After a turn, or the deal: let the computers move, then show what is next, below their posts."""
        member = reply.actor.id
        if table.computer_to_move is not None:
            if holding is not None:
                await reply.show(
                    Page("🧪 Done! The computer is thinking…", [[play_button(table, "Refresh")]])
                )
            await self._host.play_computers(table.id)
        reader = await self._host.read(table.id)
        if reader.table.result:
            await reply.say("🏁 That's the end! The result is in the channel.")
        elif member in reader.table.members_at(reader.table.awaited_people):
            reader = await self._services.once_posted(table.id)
            why = _why_blocked(reader.table, reply)
            await reply.show_below(await self.current(reader, reply.actor, holding=holding, note=why))
            return
        elif holding is not None or reply.is_on_private_message:
            await reply.show(await self.current(reader, reply.actor, holding=holding))
        # A post that is refused takes its ping with it, so only the mover can know that the game has stopped.
        reader = await self._services.once_posted(table.id)
        if why := _why_blocked(reader.table, reply):
            await reply.show(await self.current(reader, reply.actor, holding=holding, note=why))

    async def _opened(self, context: SeatContext) -> SeatContext:
        """The seat once it has made any move that opening its turn stands for."""
        table, seat, actor = context.table, context.seat, context.actor
        if seat not in table.waiting_for(actor.id) or table.game.opening_move(context.known.view) is None:
            return context
        await self._host.act(table.id, actor, play.open_turn, seat)
        return await self.seat_context(await self._host.read(table.id), actor, seat)

    async def _last_day(self, table: Table) -> str | None:
        post = latest(await self._host.outbox.sent(table.id), Announce.TURN, Announce.BLACKOUT)
        if post is None or post.kind == Announce.BLACKOUT or post.worn != Worn.WHOLE:
            return None
        return text.link(table.guild_id, post.channel_id, post.message_id)


def _why_blocked(table: Table, reply: Reply) -> str:
    if not table.block:
        return ""
    cause = access.obstacle(reply.interaction.app_permissions, reply.interaction.channel)
    paused = "This game is paused" if table.is_open else "I can't post the result yet"
    return f"{paused}: {cause[1] if cause else UNEXPLAINED}."


def _next_seat(table: Table, member: int, holding: Seat | None) -> Seat:
    """An awaited seat before any other; among equals, whoever has the device, and then the member."""
    awaited = table.awaited_people
    return min(
        table.seats_of(member),
        key=lambda seat: (seat not in awaited, seat != holding, table.players[seat].is_guest),
    )
