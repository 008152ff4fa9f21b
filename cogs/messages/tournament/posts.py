"""An event's public posts: the sign-up, the standings, the podium, and a word to some of its players."""

from collections.abc import Sequence
from functools import partial

from bot.games.defaults import with_defaults
from bot.host.model.posts import News, Word
from bot.host.tournaments.model import Presence, Stage, Tournament
from bot.host.tournaments.service import Creature
from cogs.games.registry import FRONTENDS
from cogs.messages import text
from cogs.messages.tournament import parts
from cogs.messages.tournament.parts import control
from cogs.ui.ids import EventAct
from cogs.ui.pages import Control, Page, link_button
from cogs.ui.phrases import paragraph
from render.protocol import Artist
from render.tournament import ROWS, Placing, draw_podium, draw_standings

MOST_NAMES, MOST_LINKS = 12, 16
MEDALS = ("🥇", "🥈", "🥉")

_WORDS = {
    News.SOON: "⏰ It starts {when}! I'll call you to your table.",
    News.PROMOTED: "🎉 A place has come free, and it's yours. It starts {when}.",
    News.ADDED: "🎉 An organizer has added you. I'll call you to your table when your round begins.",
    News.REMOVED: "🚪 An organizer has taken you out of this event.",
    News.NO_ROOM: "🪑 It has started, and no place came free. I'm sorry!",
    News.DROPPED: "😴 You were away, so I'll leave you out of the next rounds unless you press **I'm back**.",
    News.PLACED: "🎉 You made the podium. Magnificent!",
    **parts.WHY_CANCELLED,
}


def sign_up_page(tournament: Tournament, standings_url: str | None) -> Page:
    """An invitation, and once that has closed, a pointer to the standings."""
    if tournament.stage is not Stage.SIGN_UP:
        status = "It has started!" if tournament.is_open else parts.progress(tournament)
        links = [link_button("Go to the standings", standings_url)] if standings_url else []
        mine = [control("My table", EventAct.MINE, tournament, style="main")] if tournament.is_open else []
        return Page(paragraph(parts.heading(tournament), status), [[*mine, *links]])
    count, cap, waiting = len(tournament.entrants), tournament.terms.cap, len(tournament.waiting)
    names = [parts.name(tournament, number) for number in range(min(count, MOST_NAMES))]
    words = paragraph(
        parts.heading(tournament),
        parts.terms_in_words(tournament),
        f"\n**Players** ({count} of {max(cap, count)})",
        " · ".join([*names, *([f"+{count - MOST_NAMES}"] if count > MOST_NAMES else [])]) or "Be the first!",
        f"On the waiting list: {waiting}" if waiting else None,
    )
    first_row = [
        control("Sign up" if count < cap else "Join waiting list", EventAct.JOIN, tournament, style="go"),
        control("Withdraw", EventAct.WITHDRAW, tournament),
    ]
    second_row = [
        control("Players", EventAct.EVERYONE, tournament, 0),
        control("Rules", EventAct.RULES, tournament),
        control("Manage", EventAct.MANAGE, tournament),
    ]
    return Page(words, [first_row, second_row], FRONTENDS[tournament.terms.game_key].artist.cover)


def standings_page(tournament: Tournament) -> Page:
    rows, matches = tournament.standings, tournament.matches
    playing = [match for match in tournament.unscored if match.thread_id and tournament.is_open]
    shown = (playing if tournament.unscored else matches)[:MOST_LINKS] if tournament.is_open else []
    links = " · ".join(parts.table_link(tournament, match, matches) for match in shown)
    if len(playing) > MOST_LINKS:
        links += f" · +{len(playing) - MOST_LINKS}"
    best = [row.player for row in rows if row.points]
    leaders = [f"{medal} {parts.name(tournament, each)}" for medal, each in zip(MEDALS, best, strict=False)]
    words = paragraph(
        parts.heading(tournament),
        parts.progress(tournament),
        text.small(" · ".join(leaders)),
        f"Playing: {links}" if playing else links,
    )
    if tournament.stage is Stage.FINISHED:
        caption = "Final standings"
    else:
        caption = f"Round {len(tournament.rounds)} of {tournament.terms.rounds}"
    picture = partial(draw_standings, caption, _placings(tournament, ROWS), len(rows))
    return Page(words, _controls(tournament), picture)


def podium_page(tournament: Tournament, creatures: Sequence[Creature | None]) -> Page:
    """`creatures` has one for each step of the podium that is taken."""
    artist = with_defaults(FRONTENDS[tournament.terms.game_key].artist, Artist)
    lines = []
    for medal, row, creature in zip(MEDALS, tournament.standings, creatures, strict=False):
        lines.append(f"{medal} **{parts.name(tournament, row.player)}** · {parts.points(row.points)}")
        lines.append(text.small(artist.creature_name(*creature)) if creature else "")
    top = [row.points for row in tournament.standings[: len(creatures) + 1]]
    if creatures and len(set(top)) < len(top):
        lines.append(text.small("Equal points are parted by the tie-breaks, which **Rules** explains."))
    figures = [partial(artist.figure, *creature) if creature else None for creature in creatures]
    picture = partial(draw_podium, _placings(tournament, len(creatures)), figures) if creatures else None
    words = paragraph(parts.heading(tournament), parts.progress(tournament), *lines)
    return Page(words, _controls(tournament), picture)


def word_page(tournament: Tournament, word: Word) -> Page:
    rows = [[control("Standings", EventAct.EVERYONE, tournament, 0)]] if word.news is News.PLACED else []
    if tournament.is_open and word.news is News.DROPPED:
        rows = [[control("I'm back", EventAct.JOIN, tournament, style="go")]]
    elif tournament.is_open and word.news in (News.SOON, News.PROMOTED, News.ADDED):
        rows = [[control("I can't make it", EventAct.WITHDRAW, tournament)]]
    return Page(paragraph(_news(tournament, word), text.mentions(word.users)), rows, pings=word.users)


def direct_word_page(tournament: Tournament, word: Word, url: str) -> Page:
    """It carries a link and no other button: presses in direct messages all go to one shard."""
    words = paragraph(
        _news(tournament, word),
        "You'll find that button under **My table**." if word.news is News.DROPPED else None,
        text.small("`/settings` in the server stops these messages."),
    )
    return Page(words, [[link_button("Go to the event", url)]])


def brief_page(tournament: Tournament, pings: Sequence[int]) -> Page:
    """For when Discord refuses a post: no picture, and no word that anyone typed."""
    words = paragraph("🏟️ There's news of an event. Press **Show me** to see it.", text.mentions(pings))
    return Page(words, [[control("Show me", EventAct.MINE, tournament, style="main")]], pings=pings)


def _news(tournament: Tournament, word: Word) -> str:
    news = _WORDS[word.news].format(when=text.when(tournament.starts_at or 0))
    return paragraph(f"**{parts.title(tournament)}**", news)


def _controls(tournament: Tournament) -> list[list[Control]]:
    mine = [control("My table", EventAct.MINE, tournament, style="main")] if tournament.is_open else []
    return [
        [*mine, control("All standings", EventAct.EVERYONE, tournament, 0)],
        [control("Rules", EventAct.RULES, tournament), control("Manage", EventAct.MANAGE, tournament)],
    ]


def _placings(tournament: Tournament, most: int) -> list[Placing]:
    entrants = tournament.entrants
    return [
        Placing(
            parts.raw_name(entrants[row.player], row.player),
            row.points,
            row.wins,
            is_out=tournament.is_open and entrants[row.player].presence is not Presence.IN,
        )
        for row in tournament.standings[:most]
    ]
