"""Lines and buttons that an event's messages share."""

from collections.abc import Sequence

from bot.games.house_rules import preset_rules
from bot.games.swiss.scoring import Number, Standing, TieBreak, parted_by
from bot.host.engine import CODECS
from bot.host.house_rules import Terms, differences, rules_title
from bot.host.tournaments import (
    LONGEST_NAME,
    Entrant,
    Match,
    News,
    Presence,
    Repeat,
    SeriesEnd,
    Stage,
    Tournament,
    rounds,
)
from bot.wording import When, declared, joined, labeled, layout, say, say_as, say_count
from bot.wording.typed import JOINERS
from cogs.games.registry import FRONTENDS
from cogs.messages import pace_words, text
from cogs.ui import access
from cogs.ui.ids import EventAct, component_id
from cogs.ui.pages import Control, button
from cogs.ui.phrases import paragraph
from cogs.ui.screens import Style
from render.tournament import points_in_words

MISHAPS = {
    News.WAS_OFFLINE: layout("🕰️ {}", say("I was offline when it was due, so it hasn't started. I'm sorry!")),
    News.WAS_SHUT_OUT: layout("🕰️ {}", say("I lacked a permission when it was due, so it hasn't started.")),
    News.ENDED_EARLY: layout("🏁 {}", say("An organizer ended this event early.")),
    News.TOO_FEW_LEFT: layout("🏁 {}", say("Too few players were left for another round.")),
    News.NO_NEW_TIME: layout("🛑 {}", say("It missed its start and got no new time, so it is cancelled.")),
    News.CANCELLED: layout("🛑 {}", say("An organizer cancelled this event.")),
    News.TOO_FEW: layout(
        "🛑 {}", say("Too few players signed up, so this event is cancelled. Thank you for coming!")
    ),
    News.NO_THREADS: layout(
        "🛑 {}", say("Discord let me make no thread for a whole day, so this event is cancelled.")
    ),
    News.GONE: layout("🛑 {}", say("This event is cancelled, because I can no longer reach its channel.")),
}
_SERIES_ENDS = {
    SeriesEnd.STOPPED: say("An organizer has stopped the series, so this one is the last."),
    SeriesEnd.FLOPS: say("Three in a row had too few players, so this one is the last."),
    SeriesEnd.NO_ORGANIZER: say("The series has no organizer now, so this one is the last."),
    SeriesEnd.CHANNEL_BARRED: say("Games may no longer start in this channel, so this one is the last."),
}
_HELP = {
    (False, False): say("Hints and Undo are off."),
    (True, False): say("Hints are on, and Undo is off."),
    (False, True): say("Undo is on, and hints are off."),
    (True, True): say("Hints and Undo are on."),
}


def date_of(moment: float) -> str:
    """With the weekday, in the reader's own time zone and language."""
    return f"<t:{moment:.0f}:F>"


def start_line(tournament: Tournament) -> str | None:
    starts_at = tournament.starts_at
    return f"🗓️ **{date_of(starts_at)}** ({text.when(starts_at)})" if starts_at else None


def title(tournament: Tournament) -> str:
    terms = tournament.terms
    return text.safe(tournament.setup.name, 2 * LONGEST_NAME) or say(
        "Event: {game}", game=declared(terms.game.title)
    )


def heading(tournament: Tournament) -> str:
    return layout("### 🏟️ {}", title(tournament))


def bold_title(tournament: Tournament) -> str:
    return layout("**{}**", title(tournament))


def raw_name(entrant: Entrant, number: Number) -> str:
    if entrant.user is None:
        return say("Someone")
    return (
        entrant.name
        if text.plain(entrant.name, text.NAME_LIMIT).strip(JOINERS)
        else say("Player {number}", number=number + 1)
    )


def name(tournament: Tournament, number: Number) -> str:
    return text.safe(raw_name(tournament.entrants[number], number))


def points(count: float) -> str:
    return points_in_words(count)


def terms_in_words(tournament: Tournament) -> str:
    terms = tournament.terms
    length = say_count("{count} round", "{count} rounds", tournament.setup.rounds)
    return paragraph(
        layout("{} {}", FRONTENDS[terms.game_key].emoji, declared(terms.game.title))
        if tournament.setup.name
        else None,
        start_line(tournament),
        layout("🎲 {} · {}", length, say("tables of {size}", size=tournament.setup.table_size)),
        layout("⏳ {}", _pace(tournament)),
        text.small(say("A round lasts at most {time}.", time=text.duration(tournament.setup.round_time))),
        text.small(_HELP[terms.table_rules.hints, terms.table_rules.undo]),
        text.small(_preset(terms)) if _changes(terms) else None,
        text.small(_repeat(tournament)),
    )


def _pace(tournament: Tournament) -> str:
    """What a turn really gets, since whoever trusts the pace's own figure would miss their first."""
    pace, turn = tournament.terms.pace, tournament.first_turn_time
    if pace.game_time or turn == pace.turn_time:
        return pace_words.name_of(pace)
    return say("About {time} a turn", time=pace_words.roughly(turn))


def house_rules(terms: Terms) -> str:
    """Kept from the sign-up, where a game's rounds would be taken for the event's."""
    if not (changes := _changes(terms)):
        return ""
    game = layout("{} {}", FRONTENDS[terms.game_key].emoji, declared(terms.game.title))
    return paragraph(game, text.small(joined(" · ", [_preset(terms), *changes])))


def _preset(terms: Terms) -> str:
    title = rules_title(terms.game, terms.preset, CODECS[terms.game_key].rules(terms.rules))
    return layout("📜 {}", say("**{preset}** rules", preset=text.safe(title)))


def _changes(terms: Terms) -> list[str]:
    rules = differences(preset_rules(terms.game), CODECS[terms.game_key].rules(terms.rules))
    return [labeled(each.title, each.after) for each in rules]


def _repeat(tournament: Tournament) -> str:
    if not tournament.next_starts_at:
        return series_end(tournament)
    date = date_of(tournament.next_starts_at)
    if tournament.setup.repeat is Repeat.WEEKLY:
        return layout("🔁 {}", say("It repeats every week. The one after starts {date}.", date=date))
    return layout("🔁 {}", say("It repeats every month. The one after starts {date}.", date=date))


def series_end(tournament: Tournament) -> str:
    return layout("🔁 {}", _SERIES_ENDS[tournament.series_end]) if tournament.series_end else ""


def need(tournament: Tournament) -> str:
    """Any permissions that hold it up, or that were its end."""
    matters = tournament.is_open or tournament.cancelled_for in (News.NO_THREADS, News.NO_NEW_TIME)
    missing = tournament.missing_permissions
    return layout("🔒 {}", access.need_of(missing)) if missing and matters else ""


def state(tournament: Tournament) -> str:
    """Where it stands, with the reason and the date of any mishap or ending."""
    if tournament.stage is Stage.SIGN_UP and tournament.missed_start_for:
        until = When(rounds.given_up_at(tournament))
        way_on = say(
            "Sign-ups are kept. Unless an organizer gives it a new time, I cancel it {when}.", when=until
        )
        return paragraph(progress(tournament), need(tournament), text.small(way_on))
    if tournament.is_open:
        return paragraph(progress(tournament), need(tournament))
    dates = say(
        "It was set for {start}, and ended {end}.",
        start=date_of(tournament.starts_at or 0),
        end=f"<t:{tournament.changed_at:.0f}:f>",
    )
    early = tournament.cut_short_for if tournament.stage is Stage.FINISHED else None
    return paragraph(
        progress(tournament),
        MISHAPS[early] if early else None,
        need(tournament),
        text.small(dates),
        text.small(series_end(tournament)),
    )


def round_count(tournament: Tournament) -> int:
    return len(tournament.rounds) if tournament.cut_short_for else tournament.setup.rounds


def progress(tournament: Tournament) -> str:
    """Where it stands, in a line."""
    counts = {"round": len(tournament.rounds), "rounds": round_count(tournament)}
    if mishap := tournament.cancelled_for or tournament.missed_start_for:
        return MISHAPS[mishap]
    if tournament.stage is Stage.FINISHED:
        best = tournament.standings[:1]
        if not (best and best[0].points):
            return layout("🏁 {}", say("It's over, and since nobody played, there is no champion."))
        return layout("🏆 {}", say("**{name}** is the champion!", name=name(tournament, best[0].player)))
    if not tournament.rounds:
        return say("It starts {when}.", when=When(tournament.starts_at or 0))
    if not tournament.unscored:
        when = When(tournament.next_step_at)
        return layout(
            "☕ {}", say("Round {round} of {rounds} is over. The next begins {when}.", when=when, **counts)
        )
    if ends_at := tournament.round_ends_at:
        return layout(
            "⏳ {}",
            say("**Round {round} of {rounds}** ends {when} at the latest.", when=When(ends_at), **counts),
        )
    if tournament.missing_permissions:
        return layout("⏸️ {}", say("**Round {round} of {rounds}** can't begin yet.", **counts))
    return layout("🪑 {}", say("I'm setting up the tables of **round {round} of {rounds}**.", **counts))


def absence(entrant: Entrant) -> str:
    if entrant.has_withdrawn:
        return say_as("said of a player who chose to leave an event", "withdrew")
    away = say_as("said of a player who is left out of an event's rounds", "away")
    return "" if entrant.presence is Presence.IN else away


def tie_break(rows: Sequence[Standing], index: int) -> str:
    """What put this row above the next, if they have equal points."""
    if index + 1 >= len(rows):
        return ""
    ahead, behind = rows[index : index + 2]
    match parted_by(ahead, behind):
        case TieBreak.WINS:
            words = say("Ahead on wins, {first} to {second}", first=ahead.wins, second=behind.wins)
        case TieBreak.OPPOSITION:
            first, second = (f"{round(each.opposition, 2):g}" for each in (ahead, behind))
            words = say("Ahead on opponents' points, {first} to {second}", first=first, second=second)
        case TieBreak.TOTAL:
            words = say("Ahead on game scores, {first} to {second}", first=ahead.total, second=behind.total)
        case TieBreak.SIGN_UP:
            words = say("Ahead for signing up earlier")
        case None:
            return ""
    return text.small(layout("⚖️ {}", words))


def first_names(entrants: Sequence[Entrant], room: int) -> str:
    """As many as fit in so many letters, and a count of the rest."""
    names = list[str]()
    for number, entrant in enumerate(entrants):
        name = text.safe(raw_name(entrant, number))
        room -= len(name) + len(" · ")
        if names and room < 0:
            return joined(" · ", [*names, f"+{len(entrants) - number}"])
        names.append(name)
    return joined(" · ", names)


def players_heading(tournament: Tournament) -> str:
    count = len(tournament.entrants)
    return say("**Players** ({count} of {most})", count=count, most=max(tournament.setup.cap, count))


def table_link(tournament: Tournament, match: Match) -> str:
    """Of a table of the latest round."""
    label = say("Table {number}", number=tournament.matches.index(match) + 1)
    return (
        layout("[{}]({})", label, text.link(tournament.guild_id, match.thread_id))
        if match.thread_id
        else label
    )


def control(
    label: str, act: EventAct, tournament: Tournament, *arguments: int, style: Style = "plain"
) -> Control:
    return button(label, component_id(act, tournament.id, *arguments), style=style)
