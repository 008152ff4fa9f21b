"""An event's public posts: the sign-up, the standings, the podium, and a word to some of its players."""

from collections.abc import Sequence
from functools import partial

from bot.games.swiss.scoring import TieBreak, parted_by
from bot.host.tournaments import Creature, News, Stage, Tournament, Word
from bot.wording import joined, layout, say
from cogs.games.registry import FRONTENDS
from cogs.messages import text
from cogs.messages.tournament import parts
from cogs.messages.tournament.parts import control
from cogs.ui.ids import EventAct
from cogs.ui.pages import Control, Page, link_button
from cogs.ui.phrases import paragraph
from render.lettered import Lettered, by_artist
from render.protocol import Artist
from render.tournament import ROWS, Placing, draw_podium, draw_standings

MOST_LINKS = 9
ROOM_FOR_NAMES = 60  # In letters: two lines of small print on a phone.
MEDALS = ("🥇", "🥈", "🥉")

_TIE_BREAKS = {
    TieBreak.WINS: say("more wins"),
    TieBreak.OPPOSITION: say("stronger opponents"),
    TieBreak.TOTAL: say("higher scores"),
    TieBreak.SIGN_UP: say("signed up earlier"),
}
_WORDS = {
    News.SOON: layout("⏰ {}", say("It's nearly time! I'll call you to your table.")),
    News.MOVED: layout("🕰️ {}", say("An organizer has changed the start. Your sign-up still stands.")),
    News.PROMOTED: layout("🎉 {}", say("A place has come free, and it's yours.")),
    News.ADDED: layout(
        "🎉 {}", say("An organizer has added you. I'll call you to your table when your round begins.")
    ),
    News.REMOVED: layout("🚪 {}", say("An organizer has taken you out of this event.")),
    News.NO_ROOM: layout("🪑 {}", say("It has started, and no place came free. I'm sorry!")),
    News.DROPPED: layout(
        "😴 {}", say("You were away, so I'll leave you out of the next rounds unless you press **I'm back**.")
    ),
    News.PLACED: layout("🎉 {}", say("You made the podium. Magnificent!")),
}


def sign_up_page(tournament: Tournament, standings_url: str | None) -> Page:
    """An invitation, and once that has closed, a pointer to the standings."""
    if tournament.stage is not Stage.SIGN_UP:
        status = say("It has started!") if tournament.is_open else parts.state(tournament)
        links = [link_button(say("Go to the standings"), standings_url)] if standings_url else []
        mine = (
            [control(say("My table"), EventAct.MINE, tournament, style="main")] if tournament.is_open else []
        )
        return Page(paragraph(parts.heading(tournament), status), [[*mine, *links]])
    count, cap, waiting = len(tournament.entrants), tournament.setup.cap, len(tournament.waiting)
    is_held_up = tournament.missed_start_for or tournament.missing_permissions
    words = paragraph(
        parts.heading(tournament),
        paragraph(parts.start_line(tournament), parts.state(tournament))
        if is_held_up
        else parts.terms_in_words(tournament),
        layout("\n{}", parts.players_heading(tournament)),
        text.small(parts.first_names(tournament.entrants, ROOM_FOR_NAMES)) or say("Be the first!"),
        text.small(say("On the waiting list: {count}", count=waiting)) if waiting else None,
    )
    first_row = [
        control(
            say("Sign up") if count < cap else say("Join waiting list"), EventAct.JOIN, tournament, style="go"
        ),
        control(say("Withdraw"), EventAct.WITHDRAW, tournament),
    ]
    second_row = [
        control(say("Players"), EventAct.EVERYONE, tournament, 0),
        control(say("Rules"), EventAct.RULES, tournament),
        control(say("Manage"), EventAct.MANAGE, tournament),
    ]
    return Page(
        words, [first_row, second_row], by_artist(FRONTENDS[tournament.terms.game_key].artist, Artist.cover)
    )


def standings_page(tournament: Tournament) -> Page:
    rows = tournament.standings
    playing = [match for match in tournament.unscored if match.thread_id and tournament.is_open]
    links = [parts.table_link(tournament, match) for match in playing[:MOST_LINKS]]
    links += [f"+{len(playing) - MOST_LINKS}"] if playing[MOST_LINKS:] else []
    best = [row.player for row in rows if row.points]
    leaders = [
        layout("{} {}", medal, parts.name(tournament, each))
        for medal, each in zip(MEDALS, best, strict=False)
    ]
    words = paragraph(
        parts.heading(tournament),
        parts.state(tournament),
        text.small(joined(" · ", leaders)) if tournament.is_open else None,
        say("Playing: {tables}", tables=joined(" · ", links)) if links else None,
    )
    if tournament.stage is Stage.FINISHED:
        caption = say("Final standings")
    else:
        caption = say(
            "Round {round} of {rounds}", round=len(tournament.rounds), rounds=parts.round_count(tournament)
        )
    picture = Lettered(draw_standings, caption, _placings(tournament, ROWS), len(rows))
    return Page(words, _controls(tournament), picture)


def podium_page(tournament: Tournament, creatures: Sequence[Creature | None]) -> Page:
    """`creatures` has one for each step of the podium that is taken."""
    artist, rows, lines = FRONTENDS[tournament.terms.game_key].artist, tournament.standings, []
    first_tie = next((index for index in range(len(creatures)) if parts.tie_break(rows, index)), None)
    for index, (medal, row, creature) in enumerate(zip(MEDALS, rows, creatures, strict=False)):
        lines.append(
            layout("{} **{}** · {}", medal, parts.name(tournament, row.player), parts.points(row.points))
        )
        creature_name = text.small(artist.creature_name(*creature)) if creature else ""
        lines += [creature_name, parts.tie_break(rows, index) if index == first_tie else ""]
    figures = [partial(artist.figure, *creature) if creature else None for creature in creatures]
    picture = Lettered(draw_podium, _placings(tournament, len(creatures)), figures) if creatures else None
    words = paragraph(
        parts.heading(tournament), (parts.progress if picture else parts.state)(tournament), *lines
    )
    everyone = control(say("All standings"), EventAct.EVERYONE, tournament, 0)
    return Page(words, [[everyone, control(say("Manage"), EventAct.MANAGE, tournament)]], picture)


def word_page(tournament: Tournament, word: Word) -> Page:
    rows: list[list[Control]] = []
    if tournament.stage is Stage.FINISHED:
        rows = [[control(say("Standings"), EventAct.EVERYONE, tournament, 0)]]
    elif word.news is tournament.missed_start_for and tournament.is_open:
        rows = [[control(say("Change time"), EventAct.ASK_TIME, tournament)]]
    elif tournament.is_open and word.news is News.DROPPED:
        rows = [[control(say("I'm back"), EventAct.JOIN, tournament, style="go")]]
    elif tournament.is_open and word.news in (News.SOON, News.MOVED, News.PROMOTED, News.ADDED):
        rows = [[control(say("I can't make it"), EventAct.WITHDRAW, tournament)]]
    return Page(paragraph(_news(tournament, word), text.mentions(word.users)), rows, pings=word.users)


def direct_word_page(tournament: Tournament, word: Word, url: str) -> Page:
    """It carries a link and no other button: presses in direct messages all go to one shard."""
    words = paragraph(
        _news(tournament, word),
        say("You'll find that button under **My table**.") if word.news is News.DROPPED else None,
        text.small(say("`/settings` in the server stops these messages.")),
    )
    return Page(words, [[link_button(say("Go to the event"), url)]])


def brief_page(tournament: Tournament, pings: Sequence[int]) -> Page:
    """For when Discord refuses a post: no picture, and no word that anyone typed."""
    words = paragraph(
        layout("🏟️ {}", say("There's news of an event. Press **Show me** to see it.")), text.mentions(pings)
    )
    return Page(words, [[control(say("Show me"), EventAct.MINE, tournament, style="main")]], pings=pings)


def _news(tournament: Tournament, word: Word) -> str:
    if word.news not in _WORDS:  # A mishap or an ending.
        date = parts.start_line(tournament) if tournament.is_open else None
        series_end = text.small(parts.series_end(tournament)) if tournament.is_open else None
        return paragraph(parts.bold_title(tournament), date, parts.state(tournament), series_end)
    start = parts.progress(tournament) if word.news in (News.SOON, News.PROMOTED) else None
    if word.news is News.PLACED and (tournament.cut_short_for or tournament.series_end):
        start = parts.state(tournament)
    date = parts.start_line(tournament) if word.news is News.MOVED else None
    return paragraph(parts.bold_title(tournament), _WORDS[word.news], start, date)


def _controls(tournament: Tournament) -> list[list[Control]]:
    everyone = control(say("All standings"), EventAct.EVERYONE, tournament, 0)
    rest = [
        control(say("Rules"), EventAct.RULES, tournament),
        control(say("Manage"), EventAct.MANAGE, tournament),
    ]
    if not tournament.is_open:
        return [[everyone, *rest]]
    return [[control(say("My table"), EventAct.MINE, tournament, style="main"), everyone], rest]


def _placings(tournament: Tournament, most: int) -> list[Placing]:
    entrants, rows = tournament.entrants, tournament.standings
    return [
        Placing(
            parts.raw_name(entrants[row.player], row.player),
            row.points,
            row.wins,
            tie_break=_TIE_BREAKS[tie]
            if rows[index + 1 :] and (tie := parted_by(row, rows[index + 1]))
            else "",
            absence=parts.absence(entrants[row.player]),
        )
        for index, row in enumerate(rows[:most])
    ]
