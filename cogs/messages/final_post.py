"""The last post, with the winner's portrait, and what is a press away from it: the scores and the film."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

import discord

from bot.games.protocol import Result
from bot.host.stats import Duel, Lead
from bot.host.tables import Table
from bot.wording import joined, layout, say, say_as
from cogs.games.registry import FRONTENDS
from cogs.messages import text
from cogs.messages.controls import closer_button, history_button
from cogs.messages.one_screen import first_that_fits
from cogs.messages.past_cast import cast_throughout
from cogs.messages.rivalry_words import lead_line
from cogs.messages.tournament.table_card import event_button
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import BRAND_COLOR, Control, Page, button
from cogs.ui.phrases import NOT_COUNTED, listed, mark, marks, paragraph, points, team_scores
from render.kit.screen import BOX
from render.lettered import by_artist
from render.protocol import Artist, Moment, in_order
from render.teams import teams_of

MOST_NAMED = 2
FILM = say_as("the button that shows a game's animation", "Film")
SHOW_EVERYONE = say("Show everyone")


def final_page(table: Table, view: Any, pings: Sequence[int] = (), lead: Duel | Lead | None = None) -> Page:
    """It has no embed, which would stand between the winner and the buttons."""
    result, cast, frontend = _result_of(table), text.cast_of(table), FRONTENDS[table.terms.game_key]
    winners, (ending, *absences) = result.winners, how_it_ended(table, view)
    endings = [joined(" ", [ending, *absences])]
    if len(winners) == 1 and not absences:  # The portrait has the creature's name too, so it may give way.
        creature = layout("**{}**", frontend.artist.creature_name(view, winners[0]))
        endings.insert(0, joined(" ", [ending, say("Behold {creatures}!", creatures=creature)]))
    thanks = say("Thank you for playing, {names}!", names=text.mentions(pings))
    foot = text.small(thanks if winners else text.mentions(pings)) if pings else None
    heading, sums = "## " + verdict(table), team_scores(result.totals, cast)
    *boards, by_marks = _scoreboards(table, view)
    if not table.is_each_for_themselves:  # A banner takes room, and the picture has the names.
        boards.append(by_marks)
    texts = [
        paragraph(heading, ending, sums, text.small(scores), rivalry, foot)
        for rivalry in dict.fromkeys([lead_line(table, lead), None])  # It gives way last of all.
        for scores in boards
        for ending in endings
    ]
    # Whoever is pinged must be named, however long that is. The picture and Scores have the rest.
    if pings:
        rests = [[endings[-1], sums, text.small(scores)] for scores in (boards[-1], by_marks)]
        rests += [[endings[-1], sums], [endings[-1]], []]
        texts += [paragraph(heading, *rest, text.small(text.mentions(pings))) for rest in rests]
    rematch = button(say("Rematch"), component_id(Act.REMATCH, table.id), "🔁", "go")
    story = button(frontend.story_label, component_id(Act.STORY, table.id))
    rows = [
        [
            event_button(table) if table.fixture else rematch,
            story if _has_story(table, view) else closer_button(table),
        ],
        afterthoughts(table),
    ]
    words = first_that_fits(table, texts, portrait_height(table), len(rows))
    return Page(words, rows, by_artist(frontend.artist, Artist.finale, view, cast.sitters), pings=pings)


def portrait_height(table: Table) -> int:
    """In px on a phone, at most. A banner can take it to the most that any picture gets."""
    return FRONTENDS[table.terms.game_key].portrait_height if table.is_each_for_themselves else BOX[1]


def _scoreboards(table: Table, view: Any) -> list[str]:
    """The totals, each beside what its seat did in secret, in ever fewer words."""
    presenter, cast, seats = FRONTENDS[table.terms.game_key].presenter, text.cast_of(table), ranking(table)
    totals = [layout("{} **{}**", cast.names[seat], _result_of(table).totals[seat]) for seat in seats]
    secrets = [presenter.unmask(view, seat, cast_throughout(table)) for seat in seats]
    tellings = [
        [
            layout("{} · {}", total, secret) if secret else total
            for total, secret in zip(totals, told, strict=True)
        ]
        for told in zip_longest(*secrets)
    ]
    run_together = [
        layout("{} ({})", total, told[-1]) if told else total
        for total, told in zip(totals, secrets, strict=True)
    ]
    by_marks = [
        joined(" ", [mark(seat), layout("**{}**", _result_of(table).totals[seat]), *told[-1:]])
        for seat, told in zip(seats, secrets, strict=True)
    ]
    return [*(paragraph(*lines) for lines in tellings), joined(" · ", run_together), joined(" · ", by_marks)]


def _has_story(table: Table, view: Any) -> bool:
    return bool(FRONTENDS[table.terms.game_key].presenter.story(view, text.cast_of(table)))


def scores_page(table: Table, view: Any) -> Page:
    result, cast, frontend = _result_of(table), text.cast_of(table), FRONTENDS[table.terms.game_key]
    scores = discord.Embed(color=BRAND_COLOR)
    for seat in ranking(table):
        name = layout("{} · {}", cast.names[seat], points(result.totals[seat]))
        lines = paragraph(*frontend.presenter.breakdown(view, seat, cast))
        scores.add_field(name=name, value=lines, inline=False)
    rows = [[closer_button(table)] if _has_story(table, view) else [], afterthoughts(table, but=Act.SCORES)]
    words = paragraph(layout("**{}**", say("Final scores")), team_scores(result.totals, cast))
    return Page(words, rows, embeds=[scores])


def story_page(table: Table, view: Any) -> Page:
    frontend = FRONTENDS[table.terms.game_key]
    story = frontend.presenter.story(view, cast_throughout(table))
    return Page(paragraph(layout("**{}**", frontend.story_title), *story), [afterthoughts(table)])


def film_page(table: Table, history: Sequence[tuple[Any, list[Any]]], viewer: int | None = None) -> Page:
    """A `viewer` whose creature is in it may show it to everyone."""
    moments, sitters = [Moment(*moment) for moment in history], text.cast_of(table).sitters
    film = by_artist(FRONTENDS[table.terms.game_key].artist, Artist.film, moments, sitters)
    screen = discord.Embed(title=say("The whole game, turn by turn"), color=BRAND_COLOR)
    players = [
        each.member
        for seat, each in enumerate(table.players)
        if seat not in table.absent and not each.is_guest
    ]
    show = [show_film_button(table.id)] if viewer and viewer in players else []
    return Page("", [show, afterthoughts(table, but=Act.FILM)], embeds=[screen], inset=film)


def show_film_button(table_id: int) -> Control:
    return button(SHOW_EVERYONE, component_id(Act.SHOW_FILM, table_id), "📣")


def ranking(table: Table) -> list[int]:
    """Winners come first even without the highest total, which a whole monster need not have."""
    result = _result_of(table)
    seats = in_order(range(len(result.totals)), result.totals, text.cast_of(table).sitters)
    return sorted(seats, key=lambda seat: seat not in result.winners)


def afterthoughts(table: Table, but: Act | None = None) -> list[Control]:
    """With emoji, they would not fit one row on a phone."""
    buttons = {
        Act.SCORES: button(say("Scores"), component_id(Act.SCORES, table.id)),
        Act.FILM: button(FILM, component_id(Act.FILM, table.id)),
        Act.HISTORY: history_button(table, None),
    }
    return [each for act, each in buttons.items() if act is not but]


def verdict(table: Table) -> str:
    if not (winners := _result_of(table).winners):
        return "🏁 " + say("Nobody played!")
    teams = teams_of(winners, text.cast_of(table).sitters)
    who = listed([team.title for team in teams]) if teams else _named(table, winners)
    if len(teams or winners) == 1:
        return "🏆 " + say("{name} wins!", name=who)
    return "🏆 " + say("{names} share the win!", names=who)


def how_it_ended(table: Table, view: Any) -> list[str]:
    if not _result_of(table).winners:
        return [NOT_COUNTED]
    ending = FRONTENDS[table.terms.game_key].presenter.ending(view, text.cast_of(table))
    if not table.absent:
        return [ending]
    absence = say(
        "Absent players come last, whatever they score: {names}.", names=_named(table, table.absent)
    )
    return [ending, absence]


def _named(table: Table, seats: Sequence[int]) -> str:
    names = text.cast_of(table).names
    return listed([names[seat] for seat in seats]) if len(seats) <= MOST_NAMED else marks(seats)


def _result_of(table: Table) -> Result:
    assert table.result is not None
    return table.result
