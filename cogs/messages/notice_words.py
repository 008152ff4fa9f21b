"""What each notice says."""

from bot.host.tables import (
    IDLE_LIFE,
    MISSES_UNTIL_AWAY,
    Call,
    Closure,
    Notice,
    Status,
    Table,
    Topic,
    Why,
    seat_kept_until,
    voters,
    votes_needed,
)
from bot.wording import layout, say, say_count
from cogs.messages import text
from cogs.messages.pace_words import end_time, name_of, standing
from cogs.ui.phrases import listed, paragraph

_CLOSED: dict[Why, str] = {
    Closure.EXPIRED: layout("🕸️ {}", say("This table sat idle for too long, so I have tidied it away.")),
    Closure.DESERTED: layout("🕸️ {}", say("Everyone has left, so this table is closed.")),
    Closure.ENDED: layout("🛑 {}", say("This table was closed.")),
    Closure.VOTED_OUT: layout(
        "🛑 {}", say("Most of the players voted to end this game, so it is over, with no winner.")
    ),
    Closure.CALLED_OFF: layout("🛑 {}", say("This game was called off by its event.")),
    Closure.GONE: layout("🛑 {}", say("This table is closed, because I can no longer reach its channel.")),
    Closure.NO_THREAD: layout(
        "🛑 {}", say("I couldn't make a thread for this table, so it is closed. Try another channel.")
    ),
}

_HEADLINES: dict[Why, str] = {
    Call.TURN: say("It's your turn!"),
    Call.REMINDER: say("It's still your turn."),
    Call.LAST_CALL: say("Your time is nearly up!"),
    Call.NUDGE: say("A friendly nudge: it's your turn!"),
    Call.RESUMED: say("The game is back on, and it's your turn!"),
    Topic.INVITED: say("You're invited!"),
    Topic.FULL: say("Your lobby is full."),
    Topic.AWAY: say("The computer is keeping your seat warm."),
    Topic.ASKED: say("Someone would like a seat."),
    Topic.TOOK_OVER: say("The seat is yours!"),
    Topic.SEATED: say("Your table is ready!"),
    Topic.NEW_OPENER: say("You run this table now."),
    Topic.EXPIRING: say("Your game has stood still for so long that it will soon close."),
    Topic.LOBBY_EXPIRED: say("Your lobby has closed, because its game never started."),
    Topic.FINISHED: say("The game is over."),
    Topic.PACE: say("Your table has a new pace."),
    Topic.LAST_ROUND: say("It's the last round before the game is scored!"),
    Topic.SEAT_AT_RISK: say("Come back soon, or your seat may be given away."),
    Topic.REPLACED: say("Your seat has been given to the computer."),
    Topic.END_VOTE: say("There's a vote on ending your game."),
    **dict.fromkeys(
        (Topic.DECLINED, Topic.SEAT_TAKEN, Topic.ASKER_BUSY, Topic.ASKER_BARRED, Topic.ASKED_TOO_LATE),
        say("You didn't get the seat that you asked for."),
    ),
}


def why_closed(why: Why) -> str:
    return _CLOSED[why]


def headline(why: Why | None) -> str:
    """For a ping that comes late, or by direct message."""
    return _HEADLINES.get(why or Topic.HELD, say("There's news for you at this table."))


def notice_words(table: Table, notice: Notice, made_at: float) -> str:
    return (
        _about_a_seat(table, notice)
        or _to_an_asker(notice)
        or _about_time(table, notice)
        or _about_the_table(table, notice, made_at)
        or why_closed(notice.why)
    )


def _about_a_seat(table: Table, notice: Notice) -> str | None:
    by, player, opener = text.mention(notice.by), text.mention(notice.about), text.mention(table.opener)
    seats = notice.seats if notice.seat is None else [notice.seat]
    seat = listed([text.cast_of(table).names[each] for each in seats]) if seats else ""
    name = seat or player  # A seat is named where the notice is about only one of those on a device.
    match notice.why:
        case Topic.AWAY:
            missed = say_count(
                "{name} has missed a turn, so the computer is keeping the seat warm.",
                "{name} has missed {count} turns in a row, so the computer is keeping the seat warm.",
                MISSES_UNTIL_AWAY,
                name=name,
            )
            return layout("😴 {}", missed)
        case Topic.HANDED_OVER:
            return layout("🤖 {}", say("The computer is playing for {name} until they come back.", name=name))
        case Topic.BACK:
            return layout("👋 {}", say("{name} is back!", name=name))
        case Topic.LEFT | Topic.REPLACED if table.fixture:
            return layout(
                "🚪 {}",
                say(
                    "{player} is out of this game. {seat} plays on with their cards.",
                    player=player,
                    seat=seat,
                ),
            )
        case Topic.LEFT:
            return layout(
                "🚪 {}",
                say(
                    "{player} left. {seat} plays on with their cards, unless someone new takes the seat.",
                    player=player,
                    seat=seat,
                ),
            )
        case Topic.REPLACED:
            return layout(
                "🚪 {}",
                say(
                    "{by} gave {player}'s seat to {seat}, who plays on unless someone new takes it.",
                    by=by,
                    player=player,
                    seat=seat,
                ),
            )
        case Topic.SEAT_AT_RISK:
            safe_until = seat_kept_until(table, notice.about or 0)
            return paragraph(
                layout(
                    "⚠️ {}",
                    say(
                        "{player}, {by} would like to give your seat away, which counts as last place. You "
                        "can keep it by pressing **I'm back**.",
                        player=player,
                        by=by,
                    ),
                ),
                say("It is safe until {time}.", time=text.clock_time(safe_until)) if safe_until else None,
            )
        case Topic.ASKED:
            return layout(
                "🙋 {}",
                say("{opener}, may {player} take over from {seat}?", opener=opener, player=player, seat=seat),
            )
        case Topic.TOOK_OVER:
            return layout(
                "🎉 {}",
                say("{player} has taken a seat. Welcome! Press **Play** to see your hand.", player=player),
            )
        case Topic.SKIPPED:
            return layout("⏭️ {}", say("{by} had the computer play this turn for {seat}.", by=by, seat=seat))
    return None


def _to_an_asker(notice: Notice) -> str | None:
    by, player = text.mention(notice.by), text.mention(notice.about)
    match notice.why:
        case Topic.DECLINED:
            return say("{player}, {by} would rather keep the seats as they are.", player=player, by=by)
        case Topic.SEAT_TAKEN:
            return say("Sorry, {player}: someone else got the seat that you asked for.", player=player)
        case Topic.ASKER_BUSY:
            return say(
                "{player}, you're at as many tables as this server allows. Finish or leave one, then ask "
                "for the seat again.",
                player=player,
            )
        case Topic.ASKER_BARRED:
            return say("{player}, you have freed a seat here, so you can no longer take one.", player=player)
        case Topic.ASKED_TOO_LATE:
            return say("Sorry, {player}: the game ended before you could take a seat.", player=player)
    return None


def _about_time(table: Table, notice: Notice) -> str | None:
    by, when = text.mention(notice.by), text.when(table.clocks.idle.reaches(IDLE_LIFE))
    end = text.when(table.clocks.limit.ends_at) if table.clocks.limit else ""
    match notice.why:
        case Topic.PACE:
            pace = name_of(table.pace)
            return paragraph(
                layout("⏳ {}", say("{by} changed the pace. **{pace}.**", by=by, pace=pace)),
                _what_the_pace_does(table),
            )
        case Topic.PAUSED:
            return layout("⏸️ {}", say("{by} paused the game, and the clock with it.", by=by))
        case Topic.EXPIRING if table.clocks.is_paused:
            return layout(
                "🕸️ {}",
                say(
                    "This game has been paused for nearly two weeks. Unless it is resumed, it closes {when}.",
                    when=when,
                ),
            )
        case Topic.EXPIRING if not table.is_attended:
            return layout(
                "🕸️ {}",
                say(
                    "Everyone has been away for nearly two weeks. Unless one of you comes back, this game"
                    " closes {when}.",
                    when=when,
                ),
            )
        case Topic.EXPIRING:
            return layout(
                "🕸️ {}",
                say(
                    "This game has been idle for nearly two weeks. Unless someone plays, it closes {when}.",
                    when=when,
                ),
            )
        case Topic.LAST_ROUND:
            return layout(
                "⏰ {}", say("Last round! If the game isn't over {end}, I'll score it as it stands.", end=end)
            )
        case Topic.SEATED:
            return layout("🏟️ {}", say("Your table is ready! This game ends {end} at the latest.", end=end))
    return None


def _what_the_pace_does(table: Table) -> str:
    if not table.terms.game_time:
        return say("Nobody loses time on a turn in progress.")
    if table.status is Status.LOBBY:
        return say("It waits out quiet hours only if it can still end in time.")
    if table.clocks.limit is None:
        return ""
    return paragraph(standing(table), say("A turn in progress may have less time than it had."))


def _about_the_table(table: Table, notice: Notice, made_at: float) -> str | None:
    by, player = text.mention(notice.by), text.mention(notice.about)
    is_their_turn = notice.about and table.waiting_for(notice.about)
    news = headline(notice.news or (Call.TURN if is_their_turn else None))
    match notice.why:
        case Topic.INVITED:
            return paragraph(
                layout("✉️ {}", say("{by} invites you to a game!", by=by)),
                layout("**{}**", text.title_of(table)),
            )
        case Topic.FULL:
            return layout(
                "🎉 {}",
                say(
                    "{player}, every seat is taken! Press **Start** in the lobby when you're ready.",
                    player=player,
                ),
            )
        case Topic.LOBBY_EXPIRED:
            closed = say("{player}, your lobby has closed, because its game never started.", player=player)
            return paragraph(layout("🕸️ {}", closed), text.small(text.title_of(table)))
        case Topic.ALL_AWAY:
            return paragraph(
                layout("💤 {}", say("Everyone is away, so the game waits for the first of you to return.")),
                end_time(table),
            )
        case Topic.RULES_LOCKED:
            return layout(
                "🔒 {}", say("An admin has locked the house rules, so this table now plays by the server's.")
            )
        case Topic.NEW_OPENER:
            return layout("👑 {}", say("{player} runs this table now.", player=player))
        case Closure.ENDED:
            return layout("🛑 {}", say("{by} ended this game.", by=by))
        case Topic.END_VOTE:
            votes = len(voters(table, made_at))
            return layout(
                "🗳️ {}",
                say(
                    "{by} votes to end this game, with no winner. Votes: {votes} of the {needed} needed.",
                    by=by,
                    votes=votes,
                    needed=votes_needed(table, made_at),
                ),
            )
        case Topic.VOTE_WITHDRAWN:
            return layout("🗳️ {}", say("{by} wants to play on after all.", by=by))
        case Topic.HELD:
            return layout("🔔 {}", news)
        case Topic.DMS_CLOSED:  # Only an earlier release queued one.
            return paragraph(layout("📪 {}", news), closed_dms(notice.about))
    return None


def closed_dms(user: int | None) -> str:
    return say(
        "{player}, your direct messages are closed to me, so from now on I'll mention you "
        "instead. `/settings` changes that.",
        player=text.mention(user),
    )
