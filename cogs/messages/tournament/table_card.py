"""The lobby message of an event's table. Its thread hangs from it, and a round may have many."""

from bot.host.tables import Fixture, Status, Table
from bot.host.tournaments import placed_first
from bot.wording import joined, layout, say
from cogs.messages import text
from cogs.messages.notice_words import why_closed
from cogs.ui.ids import EventAct, component_id
from cogs.ui.pages import Control, Page, button, link_button
from cogs.ui.phrases import NOT_COUNTED, listed, paragraph


def fixture_title(fixture: Fixture) -> str:
    return say("Round {round} · Table {number}", round=fixture.round, number=fixture.number)


def event_button(table: Table) -> Control:
    """It names the table and not the event, so that no search for the event's lost post finds this one."""
    return button(say("My event"), component_id(EventAct.OF_TABLE, table.id), "🏟️")


def table_card(table: Table, fixture: Fixture) -> Page:
    names, status = text.cast_of(table).names, ""
    if first := placed_first(table):
        status = layout("🏆 {}", say("Won by **{names}**!", names=listed([names[seat] for seat in first])))
    elif table.result:
        status = layout("🏁 {}", say("The game is over.") if table.result.winners else NOT_COUNTED)
    elif table.closed_for:
        status = why_closed(table.closed_for)
    elif table.status is Status.LOBBY:
        status = text.small(say("Play begins as soon as Discord gives me a thread."))
    thread = table.channel_id if table.status is Status.PLAYING else None
    links = [link_button(say("Go to the game"), text.link(table.guild_id, thread))] if thread else []
    words = paragraph(layout("**{}**", fixture_title(fixture)), joined(" · ", names), status)
    return Page(words, [[*links, event_button(table)]])
