"""The daily deal's pages and posts."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import Any

from bot.games.protocol import AnyGame
from bot.host.daily import SHELF, YOU, Go, Invitation, Ranked, Standing
from bot.host.tables import Table, TableReader
from bot.wording import declared, joined, layout, say, say_count
from cogs.games.registry import FRONTENDS
from cogs.messages import text
from cogs.messages.controls import play_button
from cogs.messages.final_post import afterthoughts, verdict
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import Control, Drawing, Page, button, page_turners
from cogs.ui.phrases import paragraph
from cogs.ui.screens import BACK_EMOJI
from render.daily import Exhibit, draw_shelf, signed
from render.lettered import Lettered, by_artist
from render.protocol import Artist

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def daily_button() -> Control:
    return button(say("Play today's deal"), component_id(Act.DAILY), "🗓️", "go")


def invitation_page(offer: Invitation) -> Page:
    finished = say_count(
        "{count} member has finished it.", "{count} members have finished it.", offer.finished
    )
    words = paragraph(
        _heading(offer.game),
        say(
            "Everyone here gets the same deal against the same two rivals. "
            "You have one try, with no hints or Undo."
        ),
        _small_print(finished if offer.finished else "", _streak(offer.streak), _next(offer.ends_at)),
    )
    row = [
        button(say("Deal me in"), component_id(Act.BEGIN_DAILY), "🎲", "go"),
        button(say("Rules"), component_id(Act.DAILY_RULES, offer.game.key, 0), "📖"),
    ]
    return Page(words, [row], by_artist(FRONTENDS[offer.game.key].artist, Artist.cover))


def unfinished_page(table: Table) -> Page:
    return Page(layout("🗓️ {}", say("Your daily deal is waiting for you.")), [[play_button(table)]])


def result_page(reader: TableReader, standing: Standing, go: Go, now: float) -> Page:
    table, is_todays = reader.table, now < standing.ends_at
    words = paragraph(
        layout("### {}", verdict(table)),
        say("Your lead over your best rival: **{lead}**", lead=signed(go.lead or 0)),
        _brain(standing) or say("Doctor Brain is still playing your seat."),
        _small_print(
            _streak(go.streak),
            _next(standing.ends_at) if is_todays else say("This was an earlier day's deal."),
        ),
    )
    row = [button(say("All results"), component_id(Act.DAILY_RESULTS, standing.id, 0), style="main")]
    if not go.is_shown:
        row.append(button(say("Show everyone"), component_id(Act.SHOW_DAILY, standing.id)))
    onward = [] if is_todays else [daily_button()]
    if standing.brains_lead is None:
        onward.append(button(say("Refresh"), component_id(Act.PLAY, table.id), "🔄"))
    artist = FRONTENDS[table.terms.game_key].artist
    picture = by_artist(artist, Artist.finale, reader.public_view, text.cast_of(table).sitters)
    return Page(words, [row, onward or afterthoughts(table)], picture)


def on_page(standing: Standing, page: int) -> tuple[int, list[Ranked]]:
    """The nearest page that there is, and who is on it."""
    page = max(0, min(page, ceil(len(standing.ranking) / SHELF) - 1))
    return page, standing.ranking[page * SHELF : (page + 1) * SHELF]


def results_page(standing: Standing, go: Go, page: int, views: Sequence[Any]) -> Page:
    shown, count = on_page(standing, page)[1], len(standing.ranking)
    rank = next(each.rank for each in standing.ranking if each.user == go.user)
    words = paragraph(
        layout("### 🗓️ {}", say("You are number {rank} of {count}.", rank=rank, count=count)),
        text.small(joined(" · ", [_line(each) for each in shown])),
    )
    turners = page_turners(page, ceil(count / SHELF), partial(component_id, Act.DAILY_RESULTS, standing.id))
    back = button(say("My result"), component_id(Act.PLAY, go.table_id), BACK_EMOJI)
    return Page(words, [turners, [back]], _shelf(standing.game, shown, views))


def boast_page(standing: Standing, go: Go) -> Page:
    """It has figures alone, so that it gives nothing away."""
    name, lead = text.safe(go.name), signed(go.lead or 0)
    words = paragraph(
        _heading(standing.game),
        say("**{name}** finished with a lead of **{lead}**.", name=name, lead=lead),
        _brain(standing),
        text.small(_streak(go.streak)),
    )
    return Page(words, [[daily_button()]])


def best_page(standing: Standing, shown: Sequence[Ranked], views: Sequence[Any]) -> Page:
    words = paragraph(
        layout("### 🗓️ {}", say("Yesterday's best creatures")),
        text.small(joined(" · ", [_line(each) for each in shown])),
        text.small(_brain(standing)),
    )
    return Page(words, [[daily_button()]], _shelf(standing.game, shown, views))


def brief_page(pings: Sequence[int]) -> Page:
    return Page(layout("🗓️ {}", say("There's a new deal every day.")), [[daily_button()]])


def _heading(game: AnyGame) -> str:
    return layout("### 🗓️ {}", say("Daily deal: {game}", game=declared(game.title)))


def _small_print(*sentences: str) -> str:
    return text.small(joined(" ", filter(None, sentences)))


def _brain(standing: Standing) -> str:
    if standing.brains_lead is None:
        return ""
    return say("Doctor Brain, in the same seat: **{lead}**", lead=signed(standing.brains_lead))


def _streak(days: int) -> str:
    return layout("🔥 {}", say_count("{count} day in a row.", "{count} days in a row.", days)) if days else ""


def _next(ends_at: int) -> str:
    return say("The next deal comes {when}.", when=text.when(ends_at))


def _line(each: Ranked) -> str:
    return layout(
        "{} {} **{}**", MEDALS.get(each.rank, f"#{each.rank}"), text.safe(each.name, 12), signed(each.lead)
    )


def _shelf(game: AnyGame, shown: Sequence[Ranked], views: Sequence[Any]) -> Drawing:
    figure = FRONTENDS[game.key].artist.figure
    exhibits = [
        Exhibit(each.rank, each.name, each.lead, partial(figure, view, YOU) if view else None)
        for each, view in zip(shown, views, strict=True)
    ]
    return Lettered(draw_shelf, exhibits)
