"""Lines and buttons that an event's messages share."""

from bot.games.house_rules import preset_rules
from bot.games.swiss.scoring import Number
from bot.host.engine import CODECS
from bot.host.house_rules import Pace, Terms, differences, rules_title
from bot.host.tournaments import LONGEST_NAME, Entrant, Match, News, Repeat, Stage, Tournament
from bot.wording import When, declared, joined, labeled, layout, say, say_count
from bot.wording.typed import JOINERS
from cogs.games.registry import FRONTENDS
from cogs.messages import pace_words, text
from cogs.ui.ids import EventAct, component_id
from cogs.ui.pages import Control, button
from cogs.ui.phrases import paragraph
from cogs.ui.screens import Style
from render.tournament import points_in_words

WHY_CANCELLED = {
    News.CANCELLED: layout("🛑 {}", say("An organizer cancelled this event.")),
    News.TOO_FEW: layout(
        "🛑 {}", say("Too few players signed up, so this event is cancelled. Thank you for coming!")
    ),
    News.NO_THREADS: layout(
        "🛑 {}", say("Discord let me make no thread for a whole day, so this event is cancelled.")
    ),
    News.GONE: layout("🛑 {}", say("This event is cancelled, because I can no longer reach its channel.")),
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
    rounds = say_count("{count} round", "{count} rounds", tournament.setup.rounds)
    return paragraph(
        layout("{} {}", FRONTENDS[terms.game_key].emoji, declared(terms.game.title))
        if tournament.setup.name
        else None,
        start_line(tournament),
        layout("🎲 {} · {}", rounds, say("tables of {size}", size=tournament.setup.table_size)),
        layout("⏳ {}", pace_words.name_of(Pace(terms.turn_time, terms.game_time))),
        text.small(say("A round lasts at most {time}.", time=text.duration(tournament.setup.round_time))),
        text.small(_HELP[terms.table_rules.hints, terms.table_rules.undo]),
        text.small(_preset(terms)) if _changes(terms) else None,
        text.small(_repeat(tournament)),
    )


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
        return ""
    date = date_of(tournament.next_starts_at)
    if tournament.setup.repeat is Repeat.WEEKLY:
        return layout("🔁 {}", say("It repeats every week. The one after starts {date}.", date=date))
    return layout("🔁 {}", say("It repeats every month. The one after starts {date}.", date=date))


def progress(tournament: Tournament) -> str:
    """Where it stands, in a line."""
    counts = {"round": len(tournament.rounds), "rounds": tournament.setup.rounds}
    if tournament.cancelled_for:
        return WHY_CANCELLED[tournament.cancelled_for]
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
    return layout("🪑 {}", say("I'm setting up the tables of **round {round} of {rounds}**.", **counts))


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
