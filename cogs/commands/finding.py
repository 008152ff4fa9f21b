"""Which table a command means."""

from bot.games.protocol import Refusal
from bot.host.host import Host
from bot.host.model.edit import Edit
from bot.host.model.table import Status, Table
from cogs.games.registry import game_commands
from cogs.interactions.reply import Reply
from cogs.interactions.services import Services
from cogs.messages import text
from cogs.outbox.delivery import LOBBY, SCENES, latest
from cogs.ui.pages import Control, link_button

NO_GAME = f"There's no game here. {game_commands()} starts one, and `/games` lists yours."


async def tables_here(host: Host, reply: Reply) -> list[Table]:
    """The likeliest first: mine in this channel, mine in its threads, anyone's in this channel."""
    actor, channel = reply.actor, reply.channel_id
    mine = [table for table in await host.tables_of(actor) if channel in (table.channel_id, table.home_id)]
    if in_channel := [table for table in mine if table.channel_id == channel]:
        return in_channel
    if mine or (table_id := await host.table_in(channel)) is None:
        return mine
    return [(await host.read(table_id, actor)).table]


async def table_here(host: Host, reply: Reply) -> Table:
    """For commands that change a table, where a guess could do harm: this channel's own comes first."""
    if (table_id := await host.table_in(reply.channel_id)) is not None:
        return (await host.read(table_id, reply.actor)).table
    tables = await tables_here(host, reply)
    if len(tables) > 1:
        raise Refusal(
            "You have several games in this channel's threads. Use the command in the one you mean."
        )
    if not tables:
        raise Refusal(NO_GAME)
    return tables[0]


async def bring_back_lobby(services: Services, table: Table) -> None:
    """Before pointing at a lobby. Discord does not say when a post is deleted, but an edit finds out."""
    if table.status is Status.LOBBY and not table.block:
        await services.host.apply_event(table.id, Edit.redraw_lobby)
        await services.outbox_worker.flush(table.id)


async def go_to_button(host: Host, guild_id: int, table_id: int, channel_id: int) -> Control:
    """A link to the table's latest post, or else to this channel."""
    post = latest(await host.outbox.sent(table_id), LOBBY, *SCENES)
    place = (post.channel_id, post.message_id) if post else (channel_id,)
    return link_button("Go to the game", text.link(guild_id, *place))
