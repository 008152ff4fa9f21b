"""The last post, with the winner's portrait, and what is a press away from it: the scores and the film."""

from collections.abc import Sequence
from typing import Any

import discord

from bot.games.protocol import Result
from bot.host.model.table import Table
from bot.host.tournaments.tables import placed_first
from bot.wording import joined, layout, say, say_as
from cogs.games.registry import FRONTENDS
from cogs.messages import text
from cogs.messages.controls import closer_button, history_button
from cogs.messages.tournament.table_card import event_button
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import BRAND_COLOR, Control, Page, button
from cogs.ui.phrases import listed, marks, paragraph, points
from render.lettered import by_artist
from render.protocol import Artist, Moment

MOST_NAMED_WINNERS = 2


def final_page(table: Table, view: Any, pings: Sequence[int] = ()) -> Page:
    """It has no embed, which would stand between the winner and the buttons."""
    result, cast, frontend = _result_of(table), text.cast_of(table), FRONTENDS[table.game_key]
    winners, ending = result.winners, frontend.presenter.ending(view, cast)
    if len(winners) == 1:
        creature = layout("**{}**", frontend.artist.creature_name(view, winners[0]))
        ending += " " + say("Behold {creatures}!", creatures=creature)
    words = paragraph(
        "## " + verdict(table, result),
        _correction(table, result) or ending,
        text.small(
            joined(
                " · ",
                [layout("{} **{}**", cast.names[seat], result.totals[seat]) for seat in ranking(result)],
            )
        ),
        text.small(say("Thank you for playing, {names}!", names=text.mentions(pings))) if pings else None,
    )
    rematch = button(say("Rematch"), component_id(Act.REMATCH, table.id), "🔁", "go")
    rows = [[event_button(table) if table.fixture else rematch, closer_button(table)], afterthoughts(table)]
    return Page(words, rows, by_artist(frontend.artist, Artist.finale, view, cast.sitters), pings=pings)


def scores_page(table: Table, view: Any) -> Page:
    result, cast, frontend = _result_of(table), text.cast_of(table), FRONTENDS[table.game_key]
    scores = discord.Embed(color=BRAND_COLOR)
    for seat in ranking(result):
        name = layout("{} · {}", cast.names[seat], points(result.totals[seat]))
        lines = paragraph(*frontend.presenter.breakdown(view, seat, cast))
        scores.add_field(name=name, value=lines, inline=False)
    story = [button(frontend.story_title, component_id(Act.STORY, table.id))]
    rows = [story if frontend.presenter.story(view, cast) else [], afterthoughts(table, but=Act.SCORES)]
    return Page(layout("**{}**", say("Final scores")), rows, embeds=[scores])


def story_page(table: Table, view: Any) -> Page:
    frontend = FRONTENDS[table.game_key]
    story = frontend.presenter.story(view, text.cast_of(table))
    return Page(paragraph(layout("**{}**", frontend.story_title), *story), [afterthoughts(table)])


def film_page(table: Table, history: Sequence[tuple[Any, list[Any]]]) -> Page:
    moments, sitters = [Moment(*moment) for moment in history], text.cast_of(table).sitters
    film = by_artist(FRONTENDS[table.game_key].artist, Artist.film, moments, sitters)
    screen = discord.Embed(title=say("The whole game, turn by turn"), color=BRAND_COLOR)
    return Page("", [afterthoughts(table, but=Act.FILM)], embeds=[screen], inset=film)


def ranking(result: Result) -> list[int]:
    """Winners come first even without the highest total, which a whole monster need not have."""
    return sorted(
        range(len(result.totals)), key=lambda seat: (seat not in result.winners, -result.totals[seat])
    )


def afterthoughts(table: Table, but: Act | None = None) -> list[Control]:
    """With emoji, they would not fit one row on a phone."""
    film = say_as("the button that shows a game's animation", "Film")
    buttons = {
        Act.SCORES: button(say("Scores"), component_id(Act.SCORES, table.id)),
        Act.FILM: button(film, component_id(Act.FILM, table.id)),
        Act.HISTORY: history_button(table, None),
    }
    return [each for act, each in buttons.items() if act is not but]


def verdict(table: Table, result: Result) -> str:
    who = _named(table, result.winners)
    if len(result.winners) == 1:
        return "🏆 " + say("{name} wins!", name=who)
    return "🏆 " + say("{names} share the win!", names=who)


def _correction(table: Table, result: Result) -> str:
    """An event gives nothing for a game that the computer won for someone absent."""
    first = placed_first(table) if table.fixture else []
    if not first or set(result.winners) <= set(first):
        return ""
    names = _named(table, first)
    return "🏟️ " + say(
        "Absent players earn nothing in the event, so first place goes to {names}.", names=names
    )


def _named(table: Table, seats: Sequence[int]) -> str:
    names = text.cast_of(table).names
    return listed([names[seat] for seat in seats]) if len(seats) <= MOST_NAMED_WINNERS else marks(seats)


def _result_of(table: Table) -> Result:
    assert table.result is not None
    return table.result
