"""Posts about the table itself, and pings by direct message."""

from msgspec.structs import replace

from bot.host.tables import Direct, Notice, Status, Table, Topic
from bot.wording import layout, say, say_as
from cogs.messages import text
from cogs.messages.controls import come_back_button, find_game_button, play_button
from cogs.messages.notice_words import closed_dms, headline, notice_words
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import Control, Page, button, link_button
from cogs.ui.phrases import paragraph


def notice_page(table: Table, notice: Notice, made_at: float = 0) -> Page:
    words = notice_words(table, notice, made_at)
    unnamed = [user for user in notice.pings if text.mention(user) not in words]
    return Page(paragraph(words, text.mentions(unnamed)), [_controls(table, notice)], pings=notice.pings)


def _controls(table: Table, notice: Notice) -> list[Control]:
    why = notice.news or notice.why
    if table.status is Status.LOBBY and why is Topic.INVITED:
        return [button(say("Join"), component_id(Act.JOIN, table.id), style="main")]
    if why is Topic.LOBBY_EXPIRED:
        return [find_game_button()]
    if table.status is not Status.PLAYING:
        return []
    if why in (Topic.PAUSED, Topic.EXPIRING) and table.clocks.is_paused:
        return [resume_button(table)]
    if why in (Topic.AWAY, Topic.HANDED_OVER, Topic.ALL_AWAY, Topic.SEAT_AT_RISK):
        return [come_back_button(table, notice.seat)]
    if why is Topic.EXPIRING and not table.is_attended:
        return [come_back_button(table)]
    if why is Topic.END_VOTE:
        return [button(say("Have your say"), component_id(Act.ASK_TO_END, table.id), "🗳️")]
    if notice.why in (Topic.LEFT, Topic.REPLACED) and notice.seat is not None and not table.fixture:
        return [button(say("Ask for this seat"), component_id(Act.ASK_FOR_SEAT, table.id, notice.seat), "🙋")]
    if why in (Topic.SEAT_TAKEN, Topic.ASKER_BUSY) and notice.about:
        return vacant_seat_buttons(table, notice.about)
    if notice.why is Topic.ASKED and notice.about:
        return [
            button(say("Let them in"), component_id(Act.ANSWER, table.id, notice.about, True), style="go"),
            button(say("No thanks"), component_id(Act.ANSWER, table.id, notice.about, False)),
        ]
    calls_to_play = (
        Topic.TOOK_OVER,
        Topic.EXPIRING,
        Topic.HELD,
        Topic.DMS_CLOSED,
        Topic.LAST_ROUND,
        Topic.SEATED,
    )
    return [play_button(table)] if notice.why in calls_to_play else []


def resume_button(table: Table) -> Control:
    return button(
        say_as("carry on with a paused game", "Resume"), component_id(Act.UNPAUSE, table.id), "▶️", "go"
    )


def vacant_seat_buttons(table: Table, onlooker: int) -> list[Control]:
    """For whoever comes by after the notice of a vacated seat has scrolled away."""
    if table.status is not Status.PLAYING or table.fixture or onlooker in table.seating.barred:
        return []
    return [
        button(say("Ask for {name}'s seat", name=name), component_id(Act.ASK_FOR_SEAT, table.id, seat), "🙋")
        for seat, name in enumerate(text.cast_of(table).labels)
        if table.players[seat].is_vacated
    ]


def direct_page(table: Table, direct: Direct, url: str) -> Page:
    """It carries a link and no game buttons: presses in direct messages all go to one shard."""
    deadlines = [deadline for seat in table.seats_of(direct.user) if (deadline := table.deadline(seat))]
    words = paragraph(
        layout("**{}** · {}", headline(direct.why), text.title_of(table)),
        say("Your time is up {when}.", when=text.when(min(deadlines))) if deadlines else None,
        text.small(say("`/settings` in the server stops these messages.")),
    )
    return Page(words, [[link_button(say("Go to the game"), url)]])


def with_closed_dms(page: Page, user: int) -> Page:
    return replace(page, text=paragraph(page.text, layout("📪 {}", closed_dms(user))))
