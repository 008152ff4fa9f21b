"""Posts about the table itself, and pings by direct message."""

from bot.host.actions.deadlines import IDLE_LIFE
from bot.host.actions.ending import voters, votes_needed
from bot.host.actions.manage import seat_kept_until
from bot.host.actions.seats import MISSES_UNTIL_AWAY
from bot.host.model.posts import Direct, Notice
from bot.host.model.table import Status, Table, Why
from cogs.messages import text
from cogs.messages.controls import come_back_button, play_button
from cogs.messages.pace_words import name_of, standing
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import Control, Page, button, link_button
from cogs.ui.phrases import paragraph

_CLOSED = {
    Why.EXPIRED: "🕸️ This table sat idle for too long, so I have tidied it away.",
    Why.DESERTED: "🕸️ Everyone has left, so this table is closed.",
    Why.ENDED: "🛑 This table was closed.",
    Why.VOTED_OUT: "🛑 Most of the players voted to end this game, so it is over, with no winner.",
    Why.CALLED_OFF: "🛑 This game was called off by its event.",
    Why.GONE: "🛑 This table is closed, because I can no longer reach its channel.",
    Why.NO_THREAD: "🛑 I couldn't make a thread for this table, so it is closed. Try another channel.",
}

_NOTICES = {
    **_CLOSED,
    Why.ENDED: "🛑 {by} ended this game.",
    Why.INVITED: "✉️ {pings}, {by} invites you to a game!\n**{title}**",
    Why.FULL: "🎉 {about}, every seat is taken! Press **Start** in the lobby when you're ready.",
    Why.AWAY: "😴 {about} has missed {misses} turns in a row, so the computer is keeping the seat warm.",
    Why.HANDED_OVER: "🤖 The computer is playing for {about} until they come back.",
    Why.ALL_AWAY: "💤 Everyone is away, so the game waits for the first of you to return.",
    Why.BACK: "👋 {about} is back!",
    Why.LEFT: "🚪 {about} left. {seat} plays on with their cards, unless someone new takes the seat.",
    Why.REPLACED: "🚪 {by} gave {about}'s seat to {seat}, who plays on unless someone new takes it.",
    Why.NEW_OPENER: "👑 {about} runs this table now.",
    Why.ASKED: "🙋 {opener}, may {about} take over from {seat}?",
    Why.DECLINED: "{about}, {by} would rather keep the seats as they are.",
    Why.TOOK_OVER: "🎉 {about} has taken a seat. Welcome! Press **Play** to see your hand.",
    Why.SKIPPED: "⏭️ {by} had the computer play this turn for {seat}.",
    Why.PACE: "⏳ {by} changed the pace. **{pace}.**",
    Why.PAUSED: "⏸️ {by} paused the game, and the clock with it.",
    Why.EXPIRING: "🕸️ This game has been idle for nearly two weeks. Unless someone plays, it closes {expiry}.",
    Why.LAST_ROUND: "⏰ Last round! If the game isn't over {end}, I'll score it as it stands.",
    Why.PLAYED_OUT: "⏰ Time is up, so the computer is playing the remaining turns.",
    Why.SEAT_AT_RISK: "⚠️ {about}, {by} would like to give your seat away, which counts as last place. "
    "You can keep it by pressing **I'm back**. It is safe until {kept_until}.",
    Why.END_VOTE: "🗳️ {by} votes to end this game, with no winner. Votes: {votes} of the {needed} needed.",
    Why.VOTE_WITHDRAWN: "🗳️ {by} wants to play on after all.",
    Why.SEATED: "🏟️ Your table is ready! This game ends {end} at the latest.",
    Why.HELD: "🔔 {news}",
    Why.DMS_CLOSED: "📪 {news}\n{about}, your direct messages are closed to me, so from now on I'll mention "
    "you instead. `/settings` changes that.",
}

# For a notice about one of several seats on a device.
_ABOUT_A_SEAT = {
    Why.AWAY: "😴 {seat} has missed {misses} turns in a row, so the computer is keeping the seat warm.",
    Why.HANDED_OVER: "🤖 The computer is playing for {seat} until they come back.",
    Why.BACK: "👋 {seat} is back!",
}
_LEFT_AN_EVENT = "🚪 {about} is out of this game. {seat} plays on with their cards."
_EXPIRING_PAUSED = (
    "🕸️ This game has been paused for nearly two weeks. Unless it is resumed, it closes {expiry}."
)
_EXPIRING_UNATTENDED = (
    "🕸️ Everyone has been away for nearly two weeks. Unless one of you comes back, this game closes {expiry}."
)

_HEADLINES = {
    Why.TURN: "It's your turn!",
    Why.REMINDER: "It's still your turn.",
    Why.LAST_CALL: "Your time is nearly up!",
    Why.NUDGE: "A friendly nudge: it's your turn!",
    Why.RESUMED: "The game is back on, and it's your turn!",
    Why.INVITED: "You're invited!",
    Why.FULL: "Your lobby is full.",
    Why.AWAY: "The computer is keeping your seat warm.",
    Why.ASKED: "Someone would like a seat.",
    Why.TOOK_OVER: "The seat is yours!",
    Why.SEATED: "Your table is ready!",
    Why.NEW_OPENER: "You run this table now.",
    Why.EXPIRING: "Your game has stood still for so long that it will soon close.",
    Why.FINISHED: "The game is over.",
    Why.PACE: "Your table has a new pace.",
    Why.LAST_ROUND: "It's the last round before the game is scored!",
    Why.SEAT_AT_RISK: "Come back soon, or your seat may be given away.",
    Why.REPLACED: "Your seat has been given to the computer.",
    Why.END_VOTE: "There's a vote on ending your game.",
}


def why_closed(why: Why) -> str:
    return _CLOSED[why]


def _headline(why: Why | None) -> str:
    return _HEADLINES.get(why or Why.HELD, "There's news for you at this table.")


def notice_page(table: Table, notice: Notice, made_at: float = 0) -> Page:
    is_their_turn = notice.about and table.waiting_for(notice.about)
    warning = (player := table.own_player(notice.about or 0)) and player.warning
    words = _wording(table, notice).format(
        by=text.mention(notice.by),
        about=text.mention(notice.about),
        opener=text.mention(table.opener),
        pings=text.mentions(notice.pings) or "Psst",
        seat="" if notice.seat is None else text.cast_of(table).names[notice.seat],
        title=text.title_of(table),
        pace=name_of(table.pace),
        expiry=text.when(table.idle.reaches(IDLE_LIFE)),
        end=text.when(table.limit.ends_at) if table.limit else "",
        kept_until=text.clock_time(seat_kept_until(table, warning)) if warning else "",
        votes=len(voters(table, made_at)),
        needed=votes_needed(table),
        misses=MISSES_UNTIL_AWAY,
        news=_headline(notice.news or (Why.TURN if is_their_turn else None)),
    )
    unnamed = [user for user in notice.pings if text.mention(user) not in words]
    lines = paragraph(words, _about_pace(table) if notice.why is Why.PACE else "", text.mentions(unnamed))
    return Page(lines, [_controls(table, notice)], pings=notice.pings)


def _wording(table: Table, notice: Notice) -> str:
    if notice.why is Why.EXPIRING and table.is_paused:
        return _EXPIRING_PAUSED
    if notice.why is Why.EXPIRING and not table.is_attended:
        return _EXPIRING_UNATTENDED
    if table.fixture and notice.why in (Why.LEFT, Why.REPLACED):
        return _LEFT_AN_EVENT
    if notice.seat is not None and notice.why in _ABOUT_A_SEAT:
        return _ABOUT_A_SEAT[notice.why]
    return _NOTICES[notice.why]


def _about_pace(table: Table) -> str:
    if not table.game_time:
        return "Nobody loses time on a turn in progress."
    if table.status is Status.LOBBY:
        return "Its clock won't stop for anyone's quiet hours."
    return (
        paragraph(standing(table), "A turn in progress may have less time than it had.")
        if table.limit
        else ""
    )


def _controls(table: Table, notice: Notice) -> list[Control]:
    why = notice.news or notice.why
    if table.status is Status.LOBBY and why is Why.INVITED:
        return [button("Join", component_id(Act.JOIN, table.id), style="main")]
    if table.status is not Status.PLAYING:
        return []
    if why in (Why.PAUSED, Why.EXPIRING) and table.is_paused:
        return [resume_button(table)]
    if why in (Why.AWAY, Why.HANDED_OVER, Why.ALL_AWAY, Why.SEAT_AT_RISK):
        return [come_back_button(table, notice.seat)]
    if why is Why.EXPIRING and not table.is_attended:
        return [come_back_button(table)]
    if why is Why.END_VOTE:
        return [button("Have your say", component_id(Act.ASK_TO_END, table.id), "🗳️")]
    if notice.why in (Why.LEFT, Why.REPLACED) and notice.seat is not None and not table.fixture:
        return [button("Ask for this seat", component_id(Act.ASK_FOR_SEAT, table.id, notice.seat), "🙋")]
    if notice.why is Why.ASKED and notice.about:
        return [
            button("Let them in", component_id(Act.ANSWER, table.id, notice.about, True), style="go"),
            button("No thanks", component_id(Act.ANSWER, table.id, notice.about, False)),
        ]
    calls_to_play = (Why.TOOK_OVER, Why.EXPIRING, Why.HELD, Why.DMS_CLOSED, Why.LAST_ROUND, Why.SEATED)
    return [play_button(table)] if notice.why in calls_to_play else []


def resume_button(table: Table) -> Control:
    return button("Resume", component_id(Act.UNPAUSE, table.id), "▶️", "go")


def vacant_seat_buttons(table: Table, onlooker: int) -> list[Control]:
    """For whoever comes by after the notice of a vacated seat has scrolled away."""
    if table.status is not Status.PLAYING or table.fixture or onlooker in table.barred:
        return []
    return [
        button(f"Ask for {label}'s seat", component_id(Act.ASK_FOR_SEAT, table.id, seat), "🙋")
        for seat, label in enumerate(text.cast_of(table).labels)
        if table.players[seat].is_vacated
    ]


def direct_page(table: Table, direct: Direct, url: str) -> Page:
    """It carries a link and no game buttons: presses in direct messages all go to one shard."""
    deadlines = [deadline for seat in table.seats_of(direct.user) if (deadline := table.deadline(seat))]
    words = paragraph(
        f"**{_headline(direct.why)}** · {text.title_of(table)}",
        f"Your time is up {text.when(min(deadlines))}." if deadlines else None,
        text.small("`/settings` in the server stops these messages."),
    )
    return Page(words, [[link_button("Go to the game", url)]])
