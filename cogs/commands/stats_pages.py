"""The pages of `/stats`. Lists give names, as a mention that pings nobody may show as a bare number."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import groupby

from discord import ui

from bot.games.protocol import AnyGame
from bot.games.registry import GAMES
from bot.host.people import Actor
from bot.host.stats import GAMES_TO_SETTLE, Champion, Period, Rank, Rivalry, Season, Standing
from bot.host.tables import STRENGTHS
from bot.wording import declared, layout, listed, say, say_count
from cogs.commands.album_pages import album_id, name_of
from cogs.games.registry import FRONTENDS
from cogs.interactions.names import named
from cogs.messages import text
from cogs.messages.one_screen import height_of
from cogs.messages.panel_height import tallest_that_fits
from cogs.messages.rivalry_words import duel_in_words
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import Control, Page, button, menu, page_turners
from cogs.ui.phrases import paragraph, points
from cogs.ui.screens import Choice

LEADERS_SHOWN, SEASONS_A_PAGE, HIDDEN_A_PAGE, CHAMPIONS_NAMED = 10, 10, 25, 3
_MEDALS = ("🥇", "🥈", "🥉")
_PERIODS = {
    Period.MONTH: say("This month"),
    Period.SEASON: say("This season"),
    Period.ALL_TIME: say("All time"),
}

Names = Mapping[int, str]


def ranks_shown(ranks: Sequence[Rank], me: int, leaders: int = LEADERS_SHOWN) -> list[Rank]:
    return [rank for index, rank in enumerate(ranks) if index < leaders or rank.user == me]


def stats_page(
    game: AnyGame, period: Period, season: Season, standing: Standing, me: Actor, names: Names, is_admin: bool
) -> Page:
    periods = [
        button(label, _stats_id(game.key, each), style="main" if each is period else "plain")
        for each, label in _PERIODS.items()
    ]
    others = [
        button(declared(other.title), _stats_id(key, period), FRONTENDS[key].emoji)
        for key, other in GAMES.items()
        if key != game.key
    ]
    mine = [button(say("Album"), album_id()), button(say("Rivals"), component_id(Act.RIVALS, game.key))]
    if best := standing.record.best:  # A phone has no room for its picture beside a leaderboard.
        mine.append(button(say("Look closer"), component_id(Act.BEST_CREATURE, game.key)))
    if season.number > 1:
        others.append(button(say("Champions"), component_id(Act.CHAMPIONS, game.key, 0), "🏆"))
    if is_admin:
        manage = component_id(Act.MANAGE_STATS, game.key, period, 0)
        others.append(button(say("Manage"), manage, "🛠️"))
    record, rows = standing.record, [periods, mine, others]
    top = paragraph(
        layout("### {}", _title(game.key)),
        say("You: {games}, {wins}", games=_games(record.games), wins=_wins(record.wins)),
        say("Your best creature: **{name}**, {points}", name=name_of(best), points=points(best.total))
        if best
        else None,
        layout("\n**{}**", _heading(period, season)),
    )
    cuts = [(LEADERS_SHOWN, False), *((count, True) for count in range(LEADERS_SHOWN, len(_MEDALS) - 1, -1))]
    texts = [paragraph(top, _leaderboard(standing, me.id, names, *cut)) for cut in cuts]
    return Page(tallest_that_fits(texts, rows, 0, height_of), rows)


def _leaderboard(standing: Standing, me: int, names: Names, leaders: int, is_brief: bool) -> str:
    """If it `is_brief`, only the medalists have their wins and games."""
    ranks = ranks_shown(standing.ranks, me, leaders)
    medalists = [rank for rank in ranks if rank.place < len(_MEDALS)]
    rated = say(
        "Games with computers, guests, teams or head starts are not rated. Leaving counts as last place."
    )
    provisional = say_count(
        "A rating with a ? is provisional, until {count} rated game.",
        "A rating with a ? is provisional, until {count} rated games.",
        GAMES_TO_SETTLE,
    )
    by_wins = say_count(
        "It goes by wins until two people have played {count} rated game.",
        "It goes by wins until two people have played {count} rated games.",
        GAMES_TO_SETTLE,
    )
    if standing.has_contests:
        by_wins = say_count(
            "It goes by wins against members until two people have played {count} rated game.",
            "It goes by wins against members until two people have played {count} rated games.",
            GAMES_TO_SETTLE,
        )
    line = partial(_line_by_wins if standing.is_by_wins else _line, names=names)
    note = by_wins if standing.is_by_wins else provisional
    return paragraph(
        *(line(rank) for rank in medalists),
        *(text.small(line(rank, is_brief=is_brief)) for rank in ranks[len(medalists) :]),
        None if ranks else say("Nobody yet. Win a game to get on it!"),
        text.small(say("An admin has hidden you from the leaderboard.")) if standing.is_hidden else None,
        text.small(note) if any(standing.is_by_wins or rank.is_provisional for rank in ranks) else None,
        None if is_brief else text.small(rated),
    )


def _heading(period: Period, season: Season) -> str:
    if period is Period.SEASON:
        return say("Leaderboard of season {number}", number=season.number)
    return say("Leaderboard of this month") if period is Period.MONTH else say("Leaderboard of all time")


def _line(rank: Rank, names: Names, is_brief: bool = False) -> str:
    line = layout("{} · **{}**{}", _placed(rank, names), rank.rating, "?" if rank.is_provisional else "")
    return line if is_brief else layout("{} · {}", line, _wins_in_games(_wins(rank.wins), rank.games))


def _line_by_wins(rank: Rank, names: Names, is_brief: bool = False) -> str:
    wins = layout("**{}**", _wins(rank.wins))
    placed = _placed(rank, names, may_have_medal=rank.wins > 0)
    return layout("{} · {}", placed, wins if is_brief else _wins_in_games(wins, rank.games))


def _placed(rank: Rank, names: Names, may_have_medal: bool = True) -> str:
    place = _MEDALS[rank.place] if may_have_medal and rank.place < len(_MEDALS) else f"**{rank.place + 1}.**"
    return layout("{} {}", place, named(rank.user, names))


def _wins_in_games(wins: str, games: int) -> str:
    return say_count("{wins} in {count} game", "{wins} in {count} games", games, wins=wins)


def rivals_page(game: AnyGame, records: Sequence[Rivalry]) -> Page:
    """Against the computer players."""
    names = {key: layout("{} {}", face, name) for key, name, face in STRENGTHS}
    lines = []
    for key in _in_order(game, records):
        lines.append(layout("**{}**", _title(key)))
        lines += [
            text.small(
                layout(
                    "{} · {}",
                    names[each.computer],
                    _wins_in_games(layout("**{}**", _wins(each.wins)), each.games),
                )
            )
            for each in records
            if each.game == key
        ]
    none = say("You haven't finished a game against a computer player yet.")
    return _rivals_page(game, say("You and the computer players"), lines or [none])


def rival_page(game: AnyGame, records: Sequence[Rivalry], me: str, rival: str) -> Page:
    lines = []
    for key in _in_order(game, records):
        (each,) = [each for each in records if each.game == key]
        record = say(
            "Won {wins} · lost {losses} · tied {draws}", wins=each.wins, losses=each.losses, draws=each.draws
        )
        lines += [
            layout("**{}**", _title(key)),
            duel_in_words(me, rival, each.wins, each.losses),
            text.small(record),
        ]
    none = say("You two have no record yet. Games with teams or head starts don't count.")
    return _rivals_page(game, say("You and {name}", name=rival), lines or [none])


def _in_order(first: AnyGame, records: Sequence[Rivalry]) -> list[str]:
    return [key for key in dict.fromkeys([first.key, *GAMES]) if any(each.game == key for each in records)]


def _rivals_page(game: AnyGame, heading: str, lines: Sequence[str]) -> Page:
    anyone = ui.UserSelect[ui.View](
        custom_id=component_id(Act.PICK_RIVAL, game.key), placeholder=say("Your record against a member")
    )
    note = text.small(say("Finishing ahead of a rival is a win against them."))
    return Page(
        paragraph(layout("### ⚔️ {}", heading), *lines, note), [[anyone], [_back(game.key, Period.ALL_TIME)]]
    )


def by_season(champions: Sequence[Champion]) -> list[list[Champion]]:
    """Those who share a title are together."""
    return [list(shared) for _, shared in groupby(champions, key=lambda each: (each.season, each.game))]


def ids_named(titles: Sequence[Sequence[Champion]]) -> list[int]:
    return [each.user_id for shared in titles for each in shared[:CHAMPIONS_NAMED] if each.user_id]


def champions_page(
    game: AnyGame, titles: Sequence[Sequence[Champion]], names: Names, page: int, pages: int
) -> Page:
    lines = [
        layout(
            "🏆 {} · **{}**\n-# {} · <t:{:.0f}:D>",
            _holders(shared, names),
            shared[0].rating if shared[0].wins is None else _wins(shared[0].wins),
            say("Season {number}", number=shared[0].season),
            shared[0].ended_at,
        )
        for shared in titles
    ]
    words = paragraph(
        layout("### {}\n**{}**", _title(game.key), say("Champions")),
        *(lines or [say("No season has had a champion in this game yet.")]),
    )
    turners = page_turners(page, pages, partial(component_id, Act.CHAMPIONS, game.key))
    return Page(words, [[_back(game.key, Period.SEASON), *turners]])


def _holders(shared: Sequence[Champion], names: Names) -> str:
    first = [named(each.user_id, names) for each in shared[:CHAMPIONS_NAMED]]
    more = len(shared) - len(first)
    return listed([*first, say_count("{count} other", "{count} others", more)] if more else first)


def manage_page(
    game: AnyGame,
    period: Period,
    season: Season,
    leaders: Sequence[int],
    hidden: Sequence[int],
    names: Names,
    turners: Sequence[Control],
    news: str | None,
) -> Page:
    """The leaders have a menu of their own, as Discord's picker lacks anyone who has left the server."""

    def people(placeholder: str, id: str, users: Sequence[int]) -> list[Control]:
        choices = [
            Choice(text.plain(names.get(user, ""), text.NAME_LIMIT) or str(user), str(user)) for user in users
        ]
        return [menu(placeholder, id, choices)] if choices else []

    since = f" · <t:{season.began_at:.0f}:D>" if season.number > 1 else ""
    words = paragraph(
        news,
        layout("### 🛠️ {}{}", say("Season {number}", number=season.number), since),
        say("Someone who is hidden is on no leaderboard in this server. They can still play."),
    )
    anyone = ui.UserSelect[ui.View](
        custom_id=component_id(Act.HIDE, game.key, period, 1), placeholder=say("Hide any member")
    )
    new_season = component_id(Act.ASK_TO_END_SEASON, game.key, season.number)
    rows: list[list[Control]] = [
        people(say("Hide one of the leaders"), component_id(Act.HIDE, game.key, period, 0), leaders),
        [anyone],
        people(say("Show someone again"), component_id(Act.UNHIDE, game.key, period), hidden),
        [button(say("Start a new season"), new_season, "🏁"), _back(game.key, period), *turners],
    ]
    return Page(words, rows)


def new_season_question(
    game: AnyGame, season: int, titles: Sequence[Sequence[Champion]], names: Names
) -> Page:
    words = paragraph(
        say("**End season {number}, and start the next?** This can't be undone.", number=season),
        say("These will be kept as its champions:") if titles else say("It will have no champion."),
        *_by_game(titles, names),
        text.small(
            say("Season ratings start afresh in every game. This month and all time stay as they are.")
        ),
    )
    yes = button(say("Start a new season"), component_id(Act.END_SEASON, game.key, season), style="danger")
    return Page(words, [[yes, _back(game.key, Period.SEASON)]])


def new_season_page(game: AnyGame, season: int, titles: Sequence[Sequence[Champion]], names: Names) -> Page:
    words = paragraph("🏁 " + say("**Season {number} has begun!**", number=season), *_by_game(titles, names))
    return Page(words, [[_back(game.key, Period.SEASON)]])


def _by_game(titles: Sequence[Sequence[Champion]], names: Names) -> list[str]:
    return [layout("🏆 **{}** · {}", _holders(shared, names), _title(shared[0].game)) for shared in titles]


def _title(game_key: str) -> str:
    return layout("{} {}", FRONTENDS[game_key].emoji, declared(GAMES[game_key].title))


def _stats_id(game_key: str, period: Period) -> str:
    return component_id(Act.STATS_OF, game_key, period)


def _back(game_key: str, period: Period) -> Control:
    return button(say("Back"), _stats_id(game_key, period), "◀️")


def _games(count: int) -> str:
    return say_count("{count} game", "{count} games", count)


def _wins(count: int) -> str:
    return say_count("{count} win", "{count} wins", count)
