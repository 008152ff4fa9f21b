"""The last post: the winner's portrait, every score line by line, the secrets, and the film."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import discord

from bot.games.protocol import Result
from bot.host.model.posts import Scene
from bot.host.model.table import Table
from cogs.games.registry import FRONTENDS
from cogs.messages import text
from cogs.messages.controls import closer_button
from cogs.messages.tournament.table_card import event_button
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import ALL_EMBEDS_LIMIT, BRAND_COLOR, EMBED_TEXT_LIMIT, Page, button
from cogs.ui.phrases import listed, paragraph
from render.protocol import Moment
from render.words import counted


def final_page(table: Table, scene: Scene, history: Sequence[tuple[Any, list[Any]]]) -> Page:
    result, cast = table.result, text.cast_of(table)
    assert result is not None
    frontend, view = FRONTENDS[table.game_key], table.codec.view(scene.view)
    winners = listed([cast.names[seat] for seat in result.winners])
    creatures = listed([f"**{frontend.artist.creature_name(view, seat)}**" for seat in result.winners])
    words = paragraph(
        f"## 🏆 {winners} {'wins' if len(result.winners) == 1 else 'share the win'}!",
        f"{frontend.presenter.ending(view, cast)} Behold {creatures}!",
        f"Thank you for playing, {text.mentions(scene.pings)}!" if scene.pings else None,
    )

    scores = discord.Embed(title="Final scores", color=BRAND_COLOR)
    for seat in ranking(result):
        name = f"{cast.names[seat]} · {counted(result.totals[seat], 'point')}"
        scores.add_field(
            name=name, value=paragraph(*frontend.presenter.breakdown(view, seat, cast)), inline=False
        )
    embeds = [scores]
    rematch = button("Rematch", component_id(Act.REMATCH, table.id), "🔁", "go")
    controls = [event_button(table) if table.fixture else rematch, closer_button(table)]
    if story := paragraph(*frontend.presenter.story(view, cast)):
        if len(story) <= min(EMBED_TEXT_LIMIT, ALL_EMBEDS_LIMIT - len(scores) - len(frontend.story_title)):
            embeds.append(discord.Embed(title=frontend.story_title, description=story, color=BRAND_COLOR))
        else:
            controls.append(button(frontend.story_title, component_id(Act.STORY, table.id)))

    portrait = partial(frontend.artist.finale, view, cast.sitters)
    film = partial(frontend.artist.film, [Moment(*moment) for moment in history], cast.sitters)
    return Page(words, [controls], portrait, embeds, film, pings=scene.pings)


def ranking(result: Result) -> list[int]:
    """Winners come first even without the highest total, which a whole monster need not have."""
    return sorted(
        range(len(result.totals)), key=lambda seat: (seat not in result.winners, -result.totals[seat])
    )
