"""Lines and buttons that an event's messages share."""

from collections.abc import Sequence

from bot.games.house_rules import preset_rules
from bot.games.swiss.scoring import Number
from bot.host.model.codec import CODECS
from bot.host.model.pace import Pace
from bot.host.model.posts import News
from bot.host.services.house_rules.differences import differences
from bot.host.tournaments.calendar import Repeat
from bot.host.tournaments.model import Entrant, Match, Stage, Tournament
from bot.host.tournaments.planning import LONGEST_NAME
from cogs.games.registry import FRONTENDS
from cogs.messages import pace_words, text
from cogs.ui.ids import EventAct, component_id
from cogs.ui.pages import Control, button
from cogs.ui.phrases import paragraph
from cogs.ui.screens import Style
from render.tournament import points_in_figures
from render.words import counted

WHY_CANCELLED = {
    News.CANCELLED: "🛑 An organizer cancelled this event.",
    News.TOO_FEW: "🛑 Too few players signed up, so this event is cancelled. Thank you for coming!",
    News.NO_THREADS: "🛑 Discord let me make no thread for a whole day, so this event is cancelled.",
    News.GONE: "🛑 This event is cancelled, because I can no longer reach its channel.",
}
_HELP = {
    (False, False): "Hints and Undo are off.",
    (True, False): "Hints are on, and Undo is off.",
    (False, True): "Undo is on, and hints are off.",
    (True, True): "Hints and Undo are on.",
}
_REPEATS = {
    Repeat.WEEKLY: "🔁 It repeats every week. The one after starts {when}.",
    Repeat.MONTHLY: "🔁 It repeats every month. The one after starts {when}.",
}


def date_of(moment: float) -> str:
    """With the weekday, in the reader's own time zone and language."""
    return f"<t:{moment:.0f}:F>"


def title(tournament: Tournament) -> str:
    terms = tournament.terms
    return text.safe(terms.name, 2 * LONGEST_NAME) or f"Event: {terms.game.title}"


def heading(tournament: Tournament) -> str:
    return f"### 🏟️ {title(tournament)}"


def raw_name(entrant: Entrant, number: Number) -> str:
    return entrant.name if text.plain(entrant.name, text.NAME_LIMIT) else f"Player {number + 1}"


def name(tournament: Tournament, number: Number) -> str:
    return text.safe(raw_name(tournament.entrants[number], number))


def points(count: float) -> str:
    return f"{points_in_figures(count)} points"


def terms_in_words(tournament: Tournament) -> str:
    terms, starts_at = tournament.terms, tournament.starts_at
    rules = differences(preset_rules(terms.game), CODECS[terms.game_key].rules(terms.rules))
    changes = " · ".join(f"{each.title}: {each.after}" for each in rules)
    repeat = _REPEATS[terms.repeat] if terms.repeat else ""
    return paragraph(
        f"{FRONTENDS[terms.game_key].emoji} {terms.game.title}" if terms.name else None,
        f"🗓️ **{date_of(starts_at)}** ({text.when(starts_at)})" if starts_at else None,
        f"🎲 {counted(terms.rounds, 'round')} · tables of {terms.table_size}",
        f"⏳ {pace_words.name_of(Pace(terms.turn_time, terms.game_time))}",
        text.small(f"A round lasts at most {text.duration(terms.round_time)}."),
        text.small(_HELP[terms.allows_hints, terms.allows_undo]),
        text.small(f"📜 **{text.safe(terms.preset)}** rules · {changes}") if rules else None,
        text.small(repeat.format(when=date_of(at))) if (at := tournament.next_starts_at) else None,
    )


def progress(tournament: Tournament) -> str:
    """Where it stands, in a line."""
    number, rounds = len(tournament.rounds), tournament.terms.rounds
    if tournament.cancelled_for:
        return WHY_CANCELLED[tournament.cancelled_for]
    if tournament.stage is Stage.FINISHED:
        best = tournament.standings[:1]
        if not (best and best[0].points):
            return "🏁 It's over, and since nobody played, there is no champion."
        return f"🏆 **{name(tournament, best[0].player)}** is the champion!"
    if not tournament.rounds:
        return f"It starts {text.when(tournament.starts_at or 0)}."
    if not tournament.unscored:
        return f"☕ Round {number} of {rounds} is over. The next begins {text.when(tournament.next_step_at)}."
    if ends_at := tournament.round_ends_at:
        return f"⏳ **Round {number} of {rounds}** ends {text.when(ends_at)} at the latest."
    return f"🪑 I'm setting up the tables of **round {number} of {rounds}**."


def table_link(tournament: Tournament, match: Match, matches: Sequence[Match]) -> str:
    label = f"Table {matches.index(match) + 1}"
    return f"[{label}]({text.link(tournament.guild_id, match.thread_id)})" if match.thread_id else label


def control(
    label: str, act: EventAct, tournament: Tournament, *arguments: int, style: Style = "plain"
) -> Control:
    return button(label, component_id(act, tournament.id, *arguments), style=style)
