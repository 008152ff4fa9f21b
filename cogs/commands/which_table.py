"""Which table a command means."""

from collections.abc import Callable

from bot.games.protocol import Refusal
from bot.host.engine import Key
from bot.host.host import Host
from bot.host.tables import Edit, Status, Table
from bot.wording import say
from cogs.games.registry import game_commands
from cogs.interactions.reply import Reply
from cogs.interactions.services import Services
from cogs.messages import text
from cogs.messages.listing import which_table_page
from cogs.outbox.messenger import latest
from cogs.outbox.tidying import LOBBY, SCENES
from cogs.ui.pages import Control, link_button

NO_GAME = say(
    "There's no game here. {commands} starts one, and `/games` lists yours.", commands=game_commands()
)


def is_playing(table: Table) -> bool:
    return table.status is Status.PLAYING


async def table_meant(
    host: Host,
    reply: Reply,
    id_for: Callable[[Table], str],
    *,
    fits: Callable[[Table], bool] | None = None,
    is_managing: bool = False,
) -> Table | None:
    """The table that a command is about. Where several could be, this asks which, and returns None.

    `id_for` gives the id of a button that does the command at a table. A table that it `fits` comes first.
    A command that only looks reaches the member's tables in other channels too.
    """
    actor, tables = reply.actor, await tables_here(host, reply, fits, is_managing=is_managing)
    if not (tables or is_managing):
        tables = _preferring(fits, await host.tables.of_member(actor))
    if not tables:
        raise Refusal(NO_GAME)
    return await one_of(reply, tables, id_for)


async def tables_here(
    host: Host, reply: Reply, fits: Callable[[Table], bool] | None = None, *, is_managing: bool = False
) -> list[Table]:
    """Those played here or with their lobby here; of those, the member's own if they have any."""
    actor = reply.actor
    tables = _preferring(fits, await host.tables.at(actor.guild_id, reply.channel_id))
    if is_managing and actor.is_moderator:  # They could mean anyone's.
        return tables
    return _preferring(lambda table: actor.id in (table.opener, *table.members), tables)


async def one_of(reply: Reply, tables: list[Table], id_for: Callable[[Table], str]) -> Table | None:
    if len(tables) == 1:
        return tables[0]
    await reply.show(which_table_page(tables, reply.actor.id, id_for))
    return None


def _preferring(fits: Callable[[Table], bool] | None, tables: list[Table]) -> list[Table]:
    """If none fits, all are kept, so that the command can say what is wrong."""
    return [table for table in tables if fits is None or fits(table)] or tables


async def bring_back_lobby(services: Services, table: Table) -> None:
    """Before pointing at a lobby. Discord does not say when a post is deleted, but an edit finds out."""
    if table.status is Status.LOBBY and not table.clocks.block:
        await services.host.tables.apply_event(table.id, Edit.redraw_lobby)
        await services.outbox_worker.flush(table.key)


async def go_to_button(host: Host, guild_id: int, table_id: int, channel_id: int) -> Control:
    """A link to the table's latest post, or else to this channel."""
    post = latest(await host.outbox.sent(Key(Table.kind, table_id)), LOBBY, *SCENES)
    place = (post.channel_id, post.message_id) if post else (channel_id,)
    return link_button(say("Go to the game"), text.link(guild_id, *place))
